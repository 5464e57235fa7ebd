"""Holding to a plan through a deal. It changes only when something has happened, and says what."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hearts_lab.coach.evaluation import Evaluation
from hearts_lab.coach.positions import (
    high_spades,
    higher_cards,
    holds_the_queen,
    lone_shooter,
    lower_cards,
    queen_is_hidden,
)
from hearts_lab.coach.trouble import Danger, Trouble, exits_in, harm_from, way_out_for
from hearts_lab.coach.voices import Voice
from hearts_lab.engine.cards import Card
from hearts_lab.engine.facts import all_plays, all_tricks, is_costly, possible_shooters, shown_voids
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

Aim = Literal["duck", "shoot", "stop"]

_NO_HARM, _SMALL_HARM = 0.05, 0.8  # points


class Told(NamedTuple):
    """A plan that a player has been given."""

    view: View
    aim: Aim
    trouble: Trouble

    def came_before(self, view: View) -> bool:
        """In the same deal, and in the line of play that has led here."""
        then, plays = self.view, all_plays(view)
        if then.seat != view.seat or view.phase == "pass" or then.rules != view.rules:
            return False
        own_cards = view.hand | [card for seat, card in plays if seat == view.seat]
        if then.phase == "pass":
            return then.hand == (own_cards - view.received) | view.passed
        plays_then = all_plays(then)
        is_the_same_line = len(plays_then) < len(plays) and plays[: len(plays_then)] == plays_then
        return is_the_same_line and then.hand & own_cards == then.hand


def carried_on(earlier: Told, evaluation: Evaluation, fresh: Trouble) -> Trouble:
    """The trials differ a little from turn to turn, and that alone is no cause to change."""
    view = evaluation.view
    dangers = [
        Danger(card, way_out_for(card, evaluation, way_out))
        for card, way_out in earlier.trouble.dangers
        if card in view.hand and not _has_become_safe(card, earlier.view, evaluation)
    ]
    has_none_left = not dangers
    for place, danger in enumerate(fresh.dangers):
        card = danger.card
        if card in earlier.trouble.cards:
            continue
        has_a_cause = card not in earlier.view.hand or _what_made_it_a_danger(
            card, earlier.view, view
        )
        if has_a_cause or (has_none_left and harm_from(card, evaluation) >= _SMALL_HARM):
            dangers.insert(place, danger)
    trouble = Trouble(tuple(dangers))
    old_exits = exits_in(view, (earlier.trouble.exits & view.hand) - trouble.cards)
    return trouble._replace(exits=old_exits or fresh.exits - trouble.cards)


def _has_become_safe(card: Card, then: View, evaluation: Evaluation) -> bool:
    has_a_cause = bool(_why_it_is_safe(card, then, evaluation.view))
    return harm_from(card, evaluation) < (_SMALL_HARM if has_a_cause else _NO_HARM)


def what_changed(earlier: Told, now: Told, names: Names, voice: Voice) -> str:
    """The most important thing, in a sentence. It is empty if the plan stands."""
    return next(_changes(earlier, now, names, voice), "")


def _changes(earlier: Told, now: Told, names: Names, voice: Voice) -> Iterator[str]:
    then, view = earlier.view, now.view
    if earlier.aim != now.aim:
        yield _new_aim(earlier.aim, now, names, voice)
    if now.aim == "shoot":
        return
    old, new = earlier.trouble.cards, now.trouble.cards
    for card in (old & view.hand) - new:
        if (cause := _why_it_is_safe(card, then, view)) and not new.of_suit(card.suit):
            yield f"{cause}, so {card} is safer now."
    for card, _ in now.trouble.dangers:
        if card in old:
            continue
        if card not in then.hand:
            yield f"You were passed {card}, which is a new danger."
        if cause := _what_made_it_a_danger(card, then, view, names):
            yield f"{cause}, so {card} is a danger now."
        if gone := old - view.hand:
            yield f"You are rid of {listed(gone)}, so watch {card} now."
        yield f"With fewer cards left, {card} is a danger now."
    for card in (old & view.hand) - new:
        yield f"With the cards that have gone, {card} is less of a danger."
    for card in (earlier.trouble.exits & view.hand) - now.trouble.exits:
        if len(view.hand) > 2 and not higher_cards(card, view.unseen):
            suit = SINGULAR_SUIT_NAMES[card.suit]
            yield f"No higher {suit} is left, so {card} would win if you led it."


def _new_aim(old_aim: Aim, now: Told, names: Names, voice: Voice) -> str:
    view, to_shoot = now.view, f"to {voice.moon()}"
    shooters = possible_shooters(view)
    if old_aim == "shoot" and view.seat not in shooters:
        return f"Somebody else has taken a point, so give up trying {to_shoot}."
    if old_aim == "shoot":
        return f"It has become too hard {to_shoot}, so give that up."
    if now.aim == "shoot":
        return f"Nobody else has a point, and your cards are strong, so now try {to_shoot}."
    if now.aim == "stop" and (shooter := lone_shooter(view)) is not None:
        return f"{names[shooter]} has every point so far, so now you have to stop that."
    if now.aim == "stop":
        return f"Nobody has a point yet, and somebody may try {to_shoot}."
    if not set(shooters) - {view.seat}:
        return f"No opponent can {voice.moon()} now, so go back to losing tricks."
    return f"Nobody looks likely {to_shoot} now, so go back to losing tricks."


def _why_it_is_safe(card: Card, then: View, view: View) -> str:
    she_was_in_play = queen_is_hidden(then) or holds_the_queen(then)
    she_has_gone = not (queen_is_hidden(view) or holds_the_queen(view))
    if card in high_spades(view) and she_was_in_play and she_has_gone:
        return "The queen has gone"
    suit = SINGULAR_SUIT_NAMES[card.suit]
    if is_costly(card, view.rules):
        return ""
    if higher_cards(card, view.unseen) and not lower_cards(card, view.unseen):
        return f"Every {suit} still out is higher"
    if then.unseen.of_suit(card.suit) and not view.unseen.of_suit(card.suit):
        return f"Nobody else can lead a {suit}"
    if received := lower_cards(card, view.received - then.hand - then.received):
        return f"You were passed {received[0]}"
    return ""


def _what_made_it_a_danger(card: Card, then: View, view: View, names: Names | None = None) -> str:
    names = names or Names.usual(view.rules.players, view.seat)
    suit = SINGULAR_SUIT_NAMES[card.suit]
    known_then = shown_voids(all_tricks(then))
    for seat, void_suit in shown_voids(all_tricks(view)):
        if void_suit == card.suit and seat != view.seat and (seat, void_suit) not in known_then:
            return f"{names[seat]} has run out of {SUIT_NAMES[card.suit]}"
    if lower_cards(card, then.hand) and not lower_cards(card, view.hand):
        return f"You have no lower {suit} left"
    if higher_cards(card, then.unseen) and not higher_cards(card, view.unseen):
        return f"No higher {suit} is still out"
    return ""
