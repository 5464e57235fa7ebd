"""What the counting drill can ask between two tricks. Each answer comes from seat 0's view."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from hearts_lab.engine.cards import QUEEN_OF_SPADES, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import shown_voids
from hearts_lab.engine.view import View
from hearts_lab.lessons.clues import trick_in_words
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.deductions import Deduction, HowManyAreOut, WhoCouldHold, WhoIsVoid
from hearts_lab.lessons.kinds.questions import Answer
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import listed, spaced
from hearts_lab.words.player_names import Names

NAMES = Names.usual(4)
_OTHERS = (1, 2, 3)
_OPTIONS_IN_A_ROW = 5
_TRICKS_TO_LOSE_TRACK = 5
_SHE_HAS_GONE = "She has gone"

Evidence = list[tuple[str, str]]


class CountingQuestion(NamedTuple):
    words: str
    options: list[str]
    answer: str
    working: str
    evidence: Evidence  # shown after a wrong answer
    is_dull: bool = False  # It takes little or no noticing.


# It is given the suit to ask about, and gives None if there is no fair question.
Asker = Callable[[Deal, str, Random], CountingQuestion | None]


def how_many(deal: Deal, suit: str, rng: Random) -> CountingQuestion:
    view = deal.view(0)
    out, working = _worked_out(HowManyAreOut, deal, suit)
    most = len(view.rules.deck.of_suit(suit) - view.hand)
    return CountingQuestion(
        words=HowManyAreOut.prompt.format(about=SUIT_NAMES[suit]),
        options=_options_around(out, range(most + 1), rng),
        answer=out,
        working=f"{working} That leaves {out}.",
        evidence=_where_the_suit_went(view, suit),
    )


def how_many_played(deal: Deal, suit: str, rng: Random) -> CountingQuestion:
    view = deal.view(0)
    not_held = view.rules.deck.of_suit(suit) - view.hand
    played = not_held - view.unseen
    return CountingQuestion(
        words=f"How many {SUIT_NAMES[suit]} have been played, counting your own?",
        options=_options_around(str(len(played)), range(len(not_held) + 1), rng),
        answer=str(len(played)),
        working=_worked_out(HowManyAreOut, deal, suit).working,
        evidence=_where_the_suit_went(view, suit),
    )


def highest_out(deal: Deal, suit: str, rng: Random) -> CountingQuestion | None:
    view = deal.view(0)
    out, not_held = view.unseen.of_suit(suit), view.rules.deck.of_suit(suit) - view.hand
    if not out:
        return None
    highest = out[-1]
    gone_above = [card for card in not_held if card.rank > highest.rank]
    working = f"{highest} is the highest that is out."
    if gone_above:
        working += f" {listed(gone_above)} {'has' if len(gone_above) == 1 else 'have'} gone."
    return CountingQuestion(
        words=f"Which is the highest {SINGULAR_SUIT_NAMES[suit]} that the others still hold?",
        options=_options_around(str(highest), not_held, rng),
        answer=str(highest),
        working=working,
        evidence=_where_the_suit_went(view, suit),
        is_dull=not gone_above,
    )


def how_many_lower(deal: Deal, suit: str, rng: Random) -> CountingQuestion | None:
    """Which is what says whether a card is still an exit."""
    view = deal.view(0)
    if not view.hand.of_suit(suit):
        return None
    own = rng.choice(view.hand.of_suit(suit))
    below = Cards(card for card in view.rules.deck.of_suit(suit) if card.rank < own.rank)
    not_held, out = below - view.hand, below & view.unseen
    if len(not_held) < 3:
        return None
    return CountingQuestion(
        words=f"How many {SUIT_NAMES[suit]} lower than your {own} do the others hold?",
        options=_options_around(str(len(out)), range(len(not_held) + 1), rng),
        answer=str(len(out)),
        working=f"Below {own}, they hold {listed(out) if out else 'none'}.",
        evidence=_where_the_suit_went(view, suit),
        is_dull=out == not_held,
    )


def who_is_void(deal: Deal, suit: str, rng: Random) -> CountingQuestion | None:
    view = deal.view(0)
    void = _shown_void(view, suit)
    who, working = _worked_out(WhoIsVoid, deal, suit)
    options = ["Nobody", *_groups_of_others((1, 2), "and")]
    # The answer mustn't rest on anything but the discards, which are what the evidence shows.
    if who not in options or who != listed(NAMES.of(void) or ["Nobody"]):
        return None
    return CountingQuestion(
        words=WhoIsVoid.prompt.format(about=SUIT_NAMES[suit]),
        options=options,
        answer=who,
        working=f"{working} {_who_did_not_follow(view, suit)}",
        evidence=_tricks_led_in(view, suit),
        is_dull=not void,
    )


def where_is_the_queen(deal: Deal, suit: str, rng: Random) -> CountingQuestion | None:
    view = deal.view(0)
    if suit != QUEEN_OF_SPADES.suit or QUEEN_OF_SPADES in view.hand:
        return None
    words = f"Where can {QUEEN_OF_SPADES} be? Name everyone who might hold her."
    options = [*_groups_of_others((1, 2, 3), "or"), _SHE_HAS_GONE]
    for number, trick in enumerate(view.tricks, start=1):
        if QUEEN_OF_SPADES in trick.cards:
            working = f"She fell in trick {number}, to {NAMES.mid_sentence(trick.winner)}."
            evidence = [(f"Trick {number}", trick_in_words(trick, NAMES))]
            return CountingQuestion(words, options, _SHE_HAS_GONE, working, evidence, is_dull=True)
    who, working = _worked_out(WhoCouldHold, deal, QUEEN_OF_SPADES.code)
    void = _shown_void(view, suit)
    if who != listed(NAMES.of(seat for seat in _OTHERS if seat not in void), "or"):
        return None
    working = f"She hasn't been played. {_who_did_not_follow(view, suit)} So {working}"
    is_too_soon = not void and len(view.tricks) < _TRICKS_TO_LOSE_TRACK
    return CountingQuestion(words, options, who, working, _tricks_led_in(view, suit), is_too_soon)


def _worked_out(kind: type[Deduction], deal: Deal, about: str) -> Answer:
    exercise = Exercise("counting", kind.kind, deal.rules, deal, "", "", {"about": about})
    return kind(exercise).work_out()


def _options_around(answer: str, in_order: Sequence[object], rng: Random) -> list[str]:
    """A few neighbours, with the answer anywhere among them."""
    options = [str(option) for option in in_order]
    first = options.index(answer) - rng.randrange(_OPTIONS_IN_A_ROW)
    first = max(0, min(first, len(options) - _OPTIONS_IN_A_ROW))
    return options[first : first + _OPTIONS_IN_A_ROW]


def _groups_of_others(sizes: Sequence[int], joint: str) -> list[str]:
    groups = [group for size in sizes for group in combinations(_OTHERS, size)]
    return [listed(NAMES.of(group), joint) for group in groups]


def _shown_void(view: View, suit: str) -> list[int]:
    voids = shown_voids(view.tricks)
    return [seat for seat in _OTHERS if (seat, suit) in voids]


def _who_did_not_follow(view: View, suit: str) -> str:
    voids = shown_voids(view.tricks)
    discards = [f"{NAMES[seat]} threw {voids[seat, suit]}" for seat in _shown_void(view, suit)]
    if discards:
        return f"{listed(discards)} when {SUIT_NAMES[suit]} were led."
    return f"None of them has failed to follow suit in {SUIT_NAMES[suit]}."


def _tricks_led_in(view: View, suit: str) -> Evidence:
    return [
        (f"Trick {number}", trick_in_words(trick, NAMES))
        for number, trick in enumerate(view.tricks, start=1)
        if trick.suit_led == suit
    ]


def _where_the_suit_went(view: View, suit: str) -> Evidence:
    evidence = []
    for number, trick in enumerate(view.tricks, start=1):
        if played := [card for card in trick.cards if card.suit == suit]:
            evidence.append((f"Trick {number}", spaced(played)))
    evidence.append(("You hold", spaced(view.hand.of_suit(suit)) or "none"))
    evidence.append(("Still out", spaced(view.unseen.of_suit(suit)) or "none"))
    return evidence
