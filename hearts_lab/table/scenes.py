"""Parts of scenes that several tables share. A table joins them with `|`."""

import sys
from collections.abc import Sequence
from typing import Protocol, cast

from hearts_lab.draw.felt import coded_plays, codes, felt_for
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import (
    all_tricks,
    halvings,
    last_card,
    moon_value_in,
    shown_voids,
    trick_just_finished,
)
from hearts_lab.engine.game import Game
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.table import wording
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Moment, Scene
from hearts_lab.table.rulebook import rules_in_words
from hearts_lab.words.english import pass_name
from hearts_lab.words.player_names import Names

# How long each kind of scene stays before the next, in milliseconds at normal speed.
CARD_PAUSE, TRICK_PAUSE, SWEEP_PAUSE, MOMENT_PAUSE = 600, 1300, 450, 1500

DEALING: Scene = {"message": "Dealing…", "motion": "deal", "pause": 1100}


# The position


def position(
    view: View, names: Names, open_hands: Sequence[Cards] | None = None, *, hold_trick: bool = False
) -> Scene:
    """The felt alone, as a scene to add to."""
    return cast(Scene, felt_for(view, names, open_hands, hold_trick=hold_trick))


def game_position(game: Game, view: View, names: Names, *, hold_trick: bool) -> Scene:
    scene = position(view, names, hold_trick=hold_trick)
    scene["status"].insert(0, which_deal(game))
    scene["layout"] = "game"
    return scene


def which_deal(game: Game, called: str = "") -> tuple[str, bool]:
    """The first fact of the status line. `called` takes the place of the deal's number."""
    words, deal = called or f"Deal {len(game.deals)}", game.deal
    if deal.phase == "pass" or (deal.direction == "hold" and not deal.tricks):
        words += f": {pass_name(deal.direction)}"
    return words, False


# What can be looked up


def score_sheet(game: Game) -> Scene:
    scene: Scene = {
        "sheet": [list(deal.scores) for deal in game.deals if deal.scores],
        "sheet_start": list(game.starting_totals),
        "winners": list(game.winners),
    }
    if game.rules.reset_on_target:
        scene["sheet_halved"] = [
            (row, seat, points)
            for row, by_seat in enumerate(halvings(game))
            for seat, points in by_seat.items()
        ]
    return scene


def public_knowledge(view: View) -> Scene:
    """What anybody who had watched closely would know."""
    played = [card for trick in all_tricks(view) for card in trick.cards]
    gone_before_the_position = view.rules.deck - view.hand - view.unseen - played
    voids = [""] * view.rules.players
    for seat, suit in sorted(shown_voids(all_tricks(view))):
        voids[seat] += suit
    scene: Scene = {
        "rules": rules_in_words(view.rules),
        "deck": codes(view.rules.deck),
        "gone": codes([*gone_before_the_position, *played]),
        "voids": voids,
    }
    if view.tricks:
        scene["last_trick"] = coded_plays(view.tricks[-1])
        scene["last_winner"] = view.tricks[-1].winner
    return scene


# What a player is asked


def ready_to_play(view: View, *, show_legal: bool = True) -> Scene:
    """Every card in the hand can be clicked, so that an illegal one gets its reason."""
    legal = view.legal_cards()
    dimmed = codes(view.hand - legal) if show_legal else []
    # A reload ends a browser's own Python, so there a card mustn't move before it has been saved.
    playable = [] if sys.platform == "emscripten" else codes(legal)
    return {"active": codes(view.hand), "playable": playable, "dimmed": dimmed}


def ready_to_pass(view: View) -> Scene:
    label = pass_name(view.direction).capitalize()
    return {
        "active": codes(view.hand),
        "pick": view.rules.pass_count,
        "buttons": [button(label, "pass", main=True, takes_picks=True)],
    }


def ready_to_score_moon(view: View, names: Names) -> Scene:
    """For the shooter's view."""
    value = moon_value_in(view)
    return {
        "message": f"{wording.moon_explained(view.seat, names)} Choose how it scores.",
        "buttons": [
            button(f"Add {value} to the others", "moon", "add"),
            button(f"Take {value} off my total", "moon", "subtract"),
        ],
    }


def ready_to_move(view: View, names: Names) -> Scene:
    """What a player in a game can click when their move is due, and what they are told."""
    if view.phase == "pass":
        return ready_to_pass(view) | {"message": wording.pass_prompt(view, names)}
    if view.phase == "moon":
        return ready_to_score_moon(view, names)
    message = wording.turn_prompt(view)
    if view.received and not view.tricks:
        message = f"{wording.cards_received(view, names)} {message}"
    return ready_to_play(view) | {"message": message}


# Showing a move


def pass_arrives(view: View, names: Names) -> Scene:
    return {"message": wording.cards_received(view, names), "motion": "pass", "pause": 1500}


class DrawTable(Protocol):
    def __call__(self, *, hold_trick: bool) -> Scene: ...


def between(before: Game, after: Game, seat: int, names: Names, draw: DrawTable) -> list[Scene]:
    """What a seat is shown of one move, or of a new deal. `draw` gives the table as it is after."""
    was, deal = before.deal, after.deal
    if len(before.deals) < len(after.deals):
        return [draw(hold_trick=False) | DEALING]
    if was.phase == "pass" and deal.phase != "pass":
        return [draw(hold_trick=False) | pass_arrives(deal.view(seat), names)]
    if sum(map(len, was.hands)) == sum(map(len, deal.hands)) + 1:
        return _card_played(was, deal, seat, names, draw)
    return []


def _card_played(
    before: Deal, after: Deal, seat: int, names: Names, draw: DrawTable
) -> list[Scene]:
    """The card on the table and then, if it finished a trick, the table with that swept up."""
    message = wording.last_play(after, names)
    finished = trick_just_finished(after)
    pause = TRICK_PAUSE if finished else CARD_PAUSE
    shown = draw(hold_trick=True) | {"message": message, "pause": pause}
    if moment := _moment(before, after, names):
        shown["moment"] = moment
        shown["pause"] = 2 * MOMENT_PAUSE if moment[0] == "moon" else MOMENT_PAUSE
    if (shooter := _new_shooter(before, after)) is not None:
        shown["mood"] = shooter, "grin"
    elif finished and _is_caught_by_the_queen(finished, after):
        shown["mood"] = finished.winner, "wince"
    scenes = [shown]
    if finished:
        scenes.append(draw(hold_trick=False) | {"message": message, "pause": SWEEP_PAUSE})
    if after.phase == "play" and after.turn == seat:
        scenes[-1]["pause"] = 0
    return scenes


def _new_shooter(before: Deal, after: Deal) -> int | None:
    """The seat whose moon the latest card has completed."""
    return after.shooter if before.shooter is None else None


def _is_caught_by_the_queen(trick: Trick, deal: Deal) -> bool:
    """On the way down she is welcome."""
    is_costly = QUEEN_OF_SPADES in deal.rules.penalty_cards and deal.leg == "up"
    return is_costly and QUEEN_OF_SPADES in trick.cards


def _moment(before: Deal, after: Deal, names: Names) -> Moment | None:
    """What makes the latest card special, if anything does."""
    if (shooter := _new_shooter(before, after)) is not None:
        return "moon", wording.moon_shot(shooter, names)
    if last_card(after) == QUEEN_OF_SPADES and QUEEN_OF_SPADES in after.rules.penalty_cards:
        return "queen", "The queen falls"
    if after.rules.must_break_hearts and after.hearts_broken and not before.hearts_broken:
        return "hearts", "Hearts are broken"
    return None
