"""The questions that can be asked of any position. Each shows only what one seat can see."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from hearts_lab.classroom.live.question import Question
from hearts_lab.coach.advice import advise
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.exact_chances import chances
from hearts_lab.coach.scope import can_advise
from hearts_lab.coach.verdicts import judge
from hearts_lab.coach.voices import voice_for
from hearts_lab.draw.felt import codes, fanned, trumps_status
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.inference import possible_holders
from hearts_lab.engine.view import View
from hearts_lab.lessons.clues import remembered_and_still_out
from hearts_lab.long_work.steps import finish
from hearts_lab.table import scenes, wording
from hearts_lab.table.demo import panels
from hearts_lab.table.demo.chances_panel import card_to_ask_about, out_of
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.settings import ABOUT_HIDDEN_CARDS
from hearts_lab.table.protocol import Scene
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names


class Offer(NamedTuple):
    """A question is only worked out once it has been chosen, as the coach takes a while."""

    title: str
    question: Callable[[], Question]


def offers_on(table: DemoTable) -> Iterator[Offer]:
    onlooker, mover, names = table.onlookers_view, table.movers_view, table.names
    about = Card(table.display.about)
    is_about_hidden_cards = table.display.ask in ABOUT_HIDDEN_CARDS
    if trick_just_finished(onlooker) and not is_about_hidden_cards:
        yield _offer("Which card wins?", _winner, onlooker, names)
    if table.hides_the_winner:
        return  # Any other question would show who is to lead, and who has the points.
    if mover and mover.phase == "play":
        yield _offer("Which cards may be played?", _legal, mover, names)
    if mover and (mover.phase == "pass" or len(mover.legal_cards()) > 1):
        yield offer_of_a_move(mover, names)
    # With every hand on show, another card doesn't stand in for one that has gone.
    has_a_card = about in onlooker.unseen or (onlooker.unseen and table.display.seat is not None)
    if has_a_card and len(names) > 2:
        card = card_to_ask_about(onlooker.unseen, about)
        yield _offer(f"Who could hold {card}?", partial(_holders, card), onlooker, names)
        likeliest = partial(_likeliest, card)
        yield _offer(f"Who is likeliest to hold {card}?", likeliest, onlooker, names)


def offer_of_a_move(view: View, names: Names) -> Offer:
    if view.phase == "pass":
        return _offer("What would you pass?", _best_pass, view, names)
    verb = "play" if view.trick.cards else "lead"
    return _offer(f"What would you {verb}?", _best_card, view, names)


def _offer(title: str, ask: Callable[[View, Names], Question], view: View, names: Names) -> Offer:
    def question() -> Question:
        asked = ask(view, names)
        asked["scene"] |= {"title": title, "prompt": asked["scene"]["prompt"].strip()}
        return asked

    return Offer(title, question)


def _winner(view: View, names: Names) -> Question:
    trick = view.tricks[-1]
    scene = scenes.position(view, names, hold_trick=True)
    # These would give the answer away. And with no hand on show, only the trick invites a tap.
    del scene["winner"]
    scene.pop("points", None)
    scene.pop("tricks", None)
    scene.pop("totals", None)
    scene |= {"turn": None, "status": trumps_status(view.rules), "hands": list(view.hand_sizes)}
    scene["prompt"] = f"{names[trick.leader]} led {trick.cards[0]}."
    answer: Scene = {"message": wording.why_it_wins(trick, names), "winner": trick.winner}
    return _on_cards(scene, codes(trick.cards), None, [[trick.winning_card]], answer)


def _legal(view: View, names: Names) -> Question:
    scene = _seen_from(view, names)
    scene["prompt"] += " Pick every card that you may play."
    if view.first_trick:
        scene["clues"] = [("Now", "This is the first trick.")]
    answer: Scene = {"message": panels.what_is_legal(view, names)}
    return _on_cards(scene, fanned(view.hand), 0, [view.legal_cards()], answer)


def _best_card(view: View, names: Names) -> Question:
    legal = view.legal_cards()
    scene = _with_clues(view, names) | {"dimmed": codes(view.hand - legal)}
    if not can_advise(view.rules):
        return _with_no_answer(scene, fanned(legal), None)
    evaluation, voice = finish(Coach.thorough().evaluating(view)), voice_for(plain=True)
    sound = [
        Cards(card)
        for card in legal
        if (made := evaluation.find(Cards(card))) is None
        or not judge(evaluation, made, names, voice).is_mistake
    ]
    advice = advise(evaluation, names, voice)
    words = f"The coach says: {advice.text}"
    if others := Cards(cards[0] for cards in sound) - advice.cards:
        words += f" Even so, {listed(others, 'or')} is no mistake."
    return _on_cards(scene, fanned(legal), None, sound, {"message": words})


def _best_pass(view: View, names: Names) -> Question:
    scene, count = _with_clues(view, names), view.rules.pass_count
    scene["prompt"] += f" {wording.pass_prompt(view, names)}"
    if not can_advise(view.rules):
        return _with_no_answer(scene, fanned(view.hand), count)
    advice = advise(finish(Coach.thorough().evaluating(view)), names, voice_for(plain=True))
    answer: Scene = {"message": f"The coach says: {advice.text} Other passes may be as good."}
    question = _on_cards(scene, fanned(view.hand), count, [advice.cards], answer)
    return question | {"others_are_wrong": False}


def _with_no_answer(scene: Scene, cards: list[str], pick: int | None) -> Question:
    answer: Scene = {"message": "The coach knows only Hearts, so this one is for you to argue."}
    return _on_cards(scene, cards, pick, [], answer) | {"others_are_wrong": False}


def _holders(card: Card, view: View, names: Names) -> Question:
    seats = possible_holders(view)[card]
    question = _on_players(view, names, seats, panels.who_could_hold(card, view, names))
    question["scene"]["prompt"] += " Pick everyone who might."
    return question


def _likeliest(card: Card, view: View, names: Names) -> Question:
    counted = chances(view)
    by_seat = counted.holds(card)
    seats = [seat for seat in _opponents(view) if by_seat[seat] == max(by_seat)]
    each = [
        f"{names[seat]}: {out_of(by_seat[seat], counted.layouts)}." for seat in _opponents(view)
    ]
    words = " ".join(
        [f"Of all the ways for the cards to lie, how many give {card} to each?", *each]
    )
    question = _on_players(view, names, seats, words)
    question["scene"]["prompt"] += " If it is a tie, pick everyone in it."
    return question


def _opponents(view: View) -> list[int]:
    return [seat for seat in range(view.rules.players) if seat != view.seat]


def _seen_from(view: View, names: Names, *, hold_trick: bool = False) -> Scene:
    scene = scenes.position(view, names, hold_trick=hold_trick)
    scene["prompt"] = "" if names.you == view.seat else f"You are {names[view.seat]}."
    return scene


def _with_clues(view: View, names: Names, *, hold_trick: bool = False) -> Scene:
    scene = _seen_from(view, names, hold_trick=hold_trick)
    return scene | {"clues": remembered_and_still_out(view, names)}


def _on_cards(
    scene: Scene, cards: list[str], pick: int | None, right: Iterable[Sequence[Card]], answer: Scene
) -> Question:
    return {
        "scene": scene,
        "choices": {code: str(Card(code)) for code in cards},
        "is_on_cards": True,
        "pick": pick,
        "right": [[code for code in cards if Card(code) in vote] for vote in right],
        "others_are_wrong": True,
        "answer": answer,
    }


def _on_players(view: View, names: Names, right: Iterable[int], words: str) -> Question:
    return {
        "scene": _with_clues(view, names, hold_trick=True),
        "choices": {name: name for name in names.of(_opponents(view))},
        "is_on_cards": False,
        "pick": 0,
        "right": [names.of(right)],
        "others_are_wrong": True,
        "answer": {"message": words},
    }
