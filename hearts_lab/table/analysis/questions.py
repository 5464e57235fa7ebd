"""What the board shows and asks, at each stage of entering a deal."""

from collections.abc import Callable

from hearts_lab.draw.felt import codes, fanned
from hearts_lab.engine import one_hand
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import all_plays, moon_value_in, trick_just_finished
from hearts_lab.engine.passing import USUAL_DIRECTIONS, giver_to, receiver_from
from hearts_lab.table import scenes, wording
from hearts_lab.table.analysis.entries import Entries
from hearts_lab.table.controls import button, choice_group, deck_buttons
from hearts_lab.table.protocol import Aside, ButtonGroup, Scene
from hearts_lab.words.english import counted, listed
from hearts_lab.words.player_names import Names


def scene_for(entries: Entries, names: Names) -> Scene:
    if entries.stage == "hand":
        return _ask_for_the_hand(entries, names)
    questions: dict[str, Callable[[Entries, Names], Scene]] = {
        "pass": _ask_for_the_pass,
        "received": _ask_what_was_received,
        "leader": _ask_who_leads,
        "play": _ask_for_a_card,
        "moon": _ask_how_the_moon_scores,
        "over": _give_the_result,
    }
    view = entries.view
    felt = scenes.position(view, names, hold_trick=True) | scenes.public_knowledge(view)
    if entries.stage == "leader":
        del felt["next"]  # The stand-in's leader is made up.
    return felt | questions[entries.stage](entries, names)


def is_your_move(entries: Entries) -> bool:
    return entries.stage == "pass" or (entries.stage in ("play", "moon") and entries.view.turn == 0)


def _ask_for_the_hand(entries: Entries, names: Names) -> Scene:
    size, picked = entries.cards_wanted, entries.picked
    message = f"Click your {size} cards, or type them."
    if picked:
        message = (
            f"You have given {len(picked)} of your {size} cards. Click one again to take it out."
        )
    scene: Scene = {
        "names": list(names),
        "you": 0,
        "bottom": 0,
        "hands": [fanned(picked), *[size] * (len(names) - 1)],
        "dealt": size,
        "trick": [],
        "status": [(f"Deal {entries.number}", False)],
        "active": codes(picked),
        "message": message,
        "entry": "Your cards",
        "aside": _deck("Your hand", entries, used=picked) | {"choices": [_directions(entries)]},
    }
    if entries.totals:
        scene["totals"] = list(entries.totals)
    return scene


def _ask_for_the_pass(entries: Entries, names: Names) -> Scene:
    view = entries.view
    receiver = names[receiver_from(0, view.direction, len(names))]
    cards = counted(entries.cards_wanted, "card")
    return {
        "active": codes(view.hand),
        "picked": codes(entries.picked),
        "message": f"Click the {cards} that you pass to {receiver}, or a row of the list.",
        "entry": "Cards passed",
        "aside": {"title": "Your pass", "choices": [_directions(entries)]},
    }


def _ask_what_was_received(entries: Entries, names: Names) -> Scene:
    view = entries.view
    giver = names[giver_to(0, view.direction, len(names))]
    message = f"Which {counted(entries.cards_wanted, 'card')} did {giver} pass you?"
    if entries.picked:
        message += f" So far: {listed(entries.picked)}."
    return {
        "picked": codes(view.passed),
        "message": message,
        "entry": "Cards received",
        "aside": _deck(f"From {giver}", entries, used=view.hand | entries.picked),
    }


def _ask_who_leads(entries: Entries, names: Names) -> Scene:
    seats = {seat: names[seat] for seat in one_hand.possible_leaders(entries.view)}
    choices = [choice_group("Led by", "leader", seats, None)]
    if entries.direction == "hold":
        choices.append(_directions(entries))
    message = f"Who leads the first trick? {names[1]} is the player on your left."
    return {
        "turn": None,
        "message": message,
        "aside": {"title": "The first lead", "choices": choices},
    }


def _ask_for_a_card(entries: Entries, names: Names) -> Scene:
    view = entries.view
    assert view.turn is not None
    so_far = f"{wording.last_play(entries.known_deal, names)} " if trick_just_finished(view) else ""
    scene: Scene = {"entry": "Cards played"}
    if view.turn == 0:
        aside: Aside = {"title": "Your turn"}
        message = so_far + wording.turn_prompt(view)
        return scene | scenes.ready_to_play(view) | {"message": message, "aside": aside}
    name, verb = names[view.turn], "play" if view.trick.cards else "lead"
    seen = view.hand | [card for _, card in all_plays(view)]
    message = f"{so_far}Which card did {name} {verb}?"
    return scene | {"message": message, "aside": _deck(f"{name}'s card", entries, used=seen)}


def _ask_how_the_moon_scores(entries: Entries, names: Names) -> Scene:
    view = entries.view
    assert view.turn is not None
    if view.turn == 0:
        return scenes.ready_to_score_moon(view, names) | {"aside": {"title": "Your moon"}}
    name, value = names[view.turn], moon_value_in(view)
    return {
        "message": f"{wording.moon_shot(view.turn, names)} What did {name} choose?",
        "buttons": [
            button(f"{value} to the others", "moon", "add"),
            button(f"{value} off {name}'s total", "moon", "subtract"),
        ],
    }


def _give_the_result(entries: Entries, names: Names) -> Scene:
    deal, totals = entries.known_deal, entries.totals_after
    assert deal.scores is not None
    message = wording.deal_result(deal, names)
    if entries.winners:
        message += f" {wording.victory(entries.winners, totals, names)}"
    buttons = [
        button("New game" if entries.winners else "Next deal", "next"),
        button("Review", "review", (0, 1), main=True),
    ]
    return {
        "points": list(deal.scores),
        "totals": list(totals),
        "message": message,
        "buttons": buttons,
    }


def _deck(title: str, entries: Entries, used: Cards) -> Aside:
    """Every card can be clicked, so that an impossible one gets its reason."""
    return {"title": title, "deck": deck_buttons(entries.rules, used)}


def _directions(entries: Entries) -> ButtonGroup:
    usual = USUAL_DIRECTIONS[entries.rules.players]
    labels = {way: "none" if way == "hold" else way.replace("-", " ") for way in usual}
    return choice_group("Pass", "direction", labels, entries.direction)
