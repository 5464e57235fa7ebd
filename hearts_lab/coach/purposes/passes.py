"""What a pass does: the hand that it leaves, and why that is a good one to hold."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts_lab.coach.choices import Choice, Ease, Purpose
from hearts_lab.coach.odd_passes import is_a_surprise
from hearts_lab.coach.positions import (
    ENOUGH_GUARDS,
    guards,
    high_spades,
    holds_the_queen,
    is_high,
    is_low,
    queen_is_hidden,
)
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Cards
from hearts_lab.engine.facts import is_costly, value_of
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted, counted_in_words, listed


class Gain(NamedTuple):
    """One thing that is better about the hand, after the pass."""

    left: str  # to follow "that leaves"
    lesson: str
    ease: Ease = Ease.TEXTBOOK


def purposes(choice: Choice) -> Iterator[Purpose]:
    gains = gains_from(choice.view, choice.move.cards)
    clause = f"that leaves {listed(gain.left for gain in gains)}"
    is_odd = is_a_surprise(choice.view, choice.move.cards)
    yield Purpose(clause, Ease.OBSCURE if is_odd else max(gain.ease for gain in gains))


def gains_from(view: View, passed: Cards) -> list[Gain]:
    """One for each suit that cards are passed from, with the most telling first."""
    suits = [suit for suit in "SHDC" if passed.of_suit(suit)]
    gains = [next(_gains_in(suit, view, passed)) for suit in suits]
    return sorted(gains, key=lambda gain: gain.ease)


def low_spades(count: int) -> str:
    return f"only {counted_in_words(count, 'low spade')}" if count else "no low spade"


def _gains_in(suit: str, view: View, passed: Cards) -> Iterator[Gain]:
    gone, left = passed.of_suit(suit), (view.hand - passed).of_suit(suit)
    name, names = SINGULAR_SUIT_NAMES[suit], SUIT_NAMES[suit]
    if suit == "S":
        yield from _gains_in_spades(view, passed)
    for card in gone:
        if is_costly(card, view.rules):
            value = counted(value_of(card, view.rules), "point")
            yield Gain(f"no {card}", f"{card} costs {value} if you win it.")
    if not left:
        yield Gain(f"no {names}", f"You can throw high cards away when {names} are led.")
    if all(is_low(card, view) for card in left) and not is_low(gone[-1], view):
        only_low = f"only low {names}" if len(left) > 1 else f"only a low {name}"
        yield Gain(only_low, f"Low {names} lose tricks, while high ones win points.")
    if len(left) <= 2:
        lesson = f"Once {names} run out, you can throw high cards away."
        yield Gain(f"only {counted_in_words(len(left), name)}", lesson, Ease.TAKES_THOUGHT)
    if is_high(gone[-1], view):
        ease = Ease.TAKES_THOUGHT if gone[-1] > left[-1] else Ease.OBSCURE
        yield Gain(f"fewer high {names}", f"High {names} win tricks, and the points in them.", ease)
    lesson = f"The fewer {names} you hold, the fewer can be made to win."
    yield Gain(f"fewer {names}", lesson, Ease.OBSCURE)


def _too_few(count: int) -> str:
    if not count:
        return "You have no low spade to protect her."
    are = "is" if count == 1 else "are"
    return f"{counted_in_words(count, 'low spade').capitalize()} {are} too few to protect her."


def _gains_in_spades(view: View, passed: Cards) -> Iterator[Gain]:
    count = len(guards(view))
    if holds_the_queen(view) and QUEEN_OF_SPADES in passed:
        if count < ENOUGH_GUARDS:
            yield Gain("no Q♠", _too_few(count))
        yield Gain("no Q♠", "Now she can only reach you if you win her.", Ease.TAKES_THOUGHT)
    if queen_is_hidden(view) and (catchers := high_spades(view) & passed):
        lesson = f"{listed(catchers, 'or')} could be made to win the queen."
        if is_costly(catchers[-1], view.rules):
            value = counted(value_of(catchers[-1], view.rules), "point")
            lesson = f"{catchers[-1]} costs {value} if you win it."
        if catchers == high_spades(view):
            yield Gain("no high spade", lesson)
        yield Gain("one high spade fewer", lesson, Ease.TAKES_THOUGHT)
