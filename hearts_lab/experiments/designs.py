"""Each claim about strategy that `experiment` can test, as the rows of its plot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import (
    HEARTS,
    QUEEN,
    SUIT_MASKS,
    Array,
    count_cards,
    mask_of,
    only_if,
    or_else,
    overlap,
    union,
)
from hearts_lab.engine.cards import FULL_DECK, Cards
from hearts_lab.engine.passing import Direction
from hearts_lab.experiments import bot_habits
from hearts_lab.experiments.bot_habits import GUARDS, Habit, Pick, highest, lowest
from hearts_lab.experiments.deal_set import DealSet, HandFilter
from hearts_lab.words.english import counted

_ACES_AND_KINGS = mask_of(card for card in FULL_DECK if card.rank >= 13)
_LOW_HEARTS = mask_of(Cards("2H 3H 4H 5H"))
_MIDDLING_HEARTS = mask_of(Cards("6H 7H 8H 9H TH"))
_ACE_OF_HEARTS = mask_of(Cards("AH"))
_DIAMONDS = SUIT_MASKS["D"]

Rows = Iterator[tuple[str, Array]]  # each row's label, and its result in each deal


def _percent(happened: Iterable[Array]) -> Array:
    """100 where it happened and 0 where it didn't, so that the mean is a percentage."""
    percentages: Array = np.where(np.concatenate(list(happened)), 100, 0)
    return percentages


def _ducking(deals: DealSet) -> Rows:
    for label, habit in {
        "Discard high, not low": bot_habits.discarding,
        "Duck high, not low": bot_habits.ducking,
        "Last to a free trick, play high": bot_habits.last_to_a_free_trick,
    }.items():
        yield label, deals.points_saved(habit(highest), habit(lowest))


def _queen_with_guards(least: int, most: int = 10) -> HandFilter:
    def wanted(hands: Array) -> Array:
        guards = count_cards(hands & GUARDS)
        fits: Array = ((hands & QUEEN) != 0) & (least <= guards) & (guards <= most)
        return fits

    return wanted


def _guards(deals: DealSet) -> Rows:
    for label, wanted in {
        "No guard": _queen_with_guards(0, 0),
        "1 guard": _queen_with_guards(1, 1),
        "2 guards": _queen_with_guards(2, 2),
        "3 guards": _queen_with_guards(3, 3),
        "4 or more": _queen_with_guards(4),
    }.items():
        batches = deals.play(wanted=wanted, direction="hold")
        yield label, _percent((batch.taken[0] & QUEEN) != 0 for batch in batches)


_PASS_THE_QUEEN = bot_habits.passing(lambda cards: cards & QUEEN)
_KEEP_THE_QUEEN = bot_habits.passing(lambda cards: cards & ~QUEEN)


def _passing_tips(deals: DealSet) -> Rows:
    at_random = bot_habits.passing_at_random

    def queen_first(batch: Batch, legal: Array) -> Array:
        if not batch.pickers:
            return legal
        return or_else(legal & QUEEN, at_random(batch, legal))

    holding_her = _queen_with_guards(0)
    yield "Pass the queen, if you hold her", deals.points_saved(queen_first, at_random, holding_her)
    yield "Pass your three highest", deals.points_saved(bot_habits.passing(highest), at_random)
    yield "Make a void", deals.points_saved(bot_habits.passing(bot_habits.shortest_suit), at_random)


def _passing_the_queen(deals: DealSet) -> Rows:
    for label, wanted in {
        "Pass her, with 0 or 1 guard": _queen_with_guards(0, 1),
        "Pass her, with 3 or more guards": _queen_with_guards(3),
    }.items():
        yield label, deals.points_saved(_PASS_THE_QUEEN, _KEEP_THE_QUEEN, wanted)


def _passing_and_moons(deals: DealSet) -> Rows:
    def has_the_ace_and_more(hands: Array) -> Array:
        kinds = _ACE_OF_HEARTS, _MIDDLING_HEARTS, _LOW_HEARTS
        has_each: Array = np.all([overlap(hands, hearts) for hearts in kinds], axis=0)
        return has_each

    def passing_one_heart(among: np.uint64) -> Habit:
        def habit(batch: Batch, legal: Array) -> Array:
            if not batch.pickers:
                return legal
            has_picked_one = overlap(batch.passed[0], HEARTS)
            return np.where(has_picked_one, legal & ~HEARTS, highest(legal & among))

        return habit

    for label, habit in {
        "Pass A♥": passing_one_heart(_ACE_OF_HEARTS),
        "Pass no heart": bot_habits.passing(lambda cards: cards & ~HEARTS),
        "Keep A♥, pass a middling heart": passing_one_heart(_MIDDLING_HEARTS),
    }.items():
        batches = deals.play(habit, has_the_ace_and_more)
        yield label, _percent(batch.shot_the_moon[1] for batch in batches)


def _leads(deals: DealSet) -> Rows:
    def saved_by_avoiding(suits: Callable[[Batch], Array]) -> Array:
        avoiding = bot_habits.leading(lambda batch, cards: cards & ~suits(batch))
        choosing = bot_habits.leading(lambda batch, cards: cards & suits(batch))
        return deals.points_saved(avoiding, choosing)

    def in_last_six_tricks(pick: Pick) -> Habit:
        return bot_habits.leading(lambda batch, cards: only_if(batch.cards_left <= 24, pick(cards)))

    yield "Don't lead a dead suit", saved_by_avoiding(bot_habits.dead_suits)
    yield "Don't lead into a known void", saved_by_avoiding(bot_habits.suits_with_a_void)
    low, high = in_last_six_tricks(lowest), in_last_six_tricks(highest)
    yield "Late on, lead low, not high", deals.points_saved(low, high)


def _moons_shot(batches: Iterator[Batch]) -> Array:
    return _percent(batch.shot_the_moon[0] for batch in batches)


def _moon_watch(deals: DealSet) -> Rows:
    yield (
        "The others only duck",
        _moons_shot(deals.play(bot_habits.always_ducking, seats=(1, 2, 3))),
    )
    yield "The others play well", _moons_shot(deals.play())


def _moon_hands(deals: DealSet) -> Rows:
    def holding(counts: Sequence[int]) -> HandFilter:
        return lambda hands: np.isin(count_cards(hands & _ACES_AND_KINGS), counts)

    for label, counts in {"0 to 2": range(3), "3": [3], "4 or more": range(4, 9)}.items():
        yield f"{label} aces and kings", _moons_shot(deals.play(wanted=holding(counts)))


def _luck(deals: DealSet) -> Rows:
    scores = np.hstack([batch.scores() for batch in deals.play(bot_habits.always_ducking)])
    # The weaker player is in seat 0, and the one to compare with is opposite.
    gaps = scores[0] - scores[2]
    for length in (1, 10, 40):
        matches = len(gaps) // length
        gap_by_match = gaps[: matches * length].reshape(matches, length).sum(axis=1)
        yield f"After {counted(length, 'deal')}", _percent([gap_by_match < 0])


def _first_tricks(deals: DealSet) -> Rows:
    high, low = (bot_habits.to_the_first_trick(pick) for pick in (highest, lowest))
    yield "To the first trick, play high", deals.points_saved(high, low)
    spades = bot_habits.leading_with_only_guards(lambda cards: cards & GUARDS)
    others = bot_habits.leading_with_only_guards(lambda cards: cards & ~GUARDS)
    yield "With no high spade, lead spades", deals.points_saved(spades, others)
    short = bot_habits.leading_early(bot_habits.shorter_of_clubs_and_diamonds)
    long = bot_habits.leading_early(bot_habits.longer_of_clubs_and_diamonds)
    yield "With Q♠, lead a short suit early", deals.points_saved(short, long, _queen_with_guards(3))


def _what_a_pass_says(deals: DealSet) -> Rows:
    batches = list(deals.after_the_pass())
    passed = np.hstack([count_cards(batch.passed & _DIAMONDS) for batch in batches])
    is_void = np.hstack([(batch.hands & _DIAMONDS) == 0 for batch in batches])
    for count in range(4):
        yield f"Passed you {counted(count, 'diamond')}", _percent([is_void[passed == count]])


def _pass_directions(deals: DealSet) -> Rows:
    directions: Sequence[Direction] = ("left", "across", "right")
    for direction in directions:
        batches = deals.play(_PASS_THE_QUEEN, _queen_with_guards(0, 2), direction=direction)
        yield f"Pass her {direction}", _percent((batch.taken[0] & QUEEN) != 0 for batch in batches)


def _hearts(deals: DealSet) -> Rows:
    def has_high_and_low(hands: Array) -> Array:
        has_both: Array = ((hands & _LOW_HEARTS) != 0) & ((hands & HEARTS & ~_LOW_HEARTS) != 0)
        return has_both

    keep = bot_habits.passing(lambda cards: cards & ~_LOW_HEARTS)
    give = bot_habits.passing(lambda cards: cards & _LOW_HEARTS)
    yield "Never pass a low heart", deals.points_saved(keep, give, has_high_and_low)
    others = bot_habits.discarding(lambda cards: cards & ~_LOW_HEARTS)
    low_hearts = bot_habits.discarding(lambda cards: cards & _LOW_HEARTS)
    yield "Never discard a low heart", deals.points_saved(others, low_hearts, has_high_and_low)
    low = bot_habits.leading(lambda _, cards: lowest(cards & HEARTS))
    high = bot_habits.leading(lambda _, cards: highest(cards & HEARTS))
    yield "Lead hearts low, not high", deals.points_saved(low, high, has_high_and_low)


def _rounds(deals: DealSet) -> Rows:
    lengths = np.hstack([count_cards(batch.hands & _DIAMONDS) for batch in deals.after_the_pass()])
    shortest_of_the_others = lengths[1:].min(axis=0)
    for held in (3, 5):
        shortest = shortest_of_the_others[lengths[0] == held]
        for number in (1, 2, 3):
            yield f"You hold {held}: round {number}", _percent([shortest < number])


def _trumps(deals: DealSet) -> Rows:
    """The network has never played with trumps, so everybody plays at random."""
    winning_cards = {}
    for rule, trumps in {"no trumps": None, "hearts trumps": "H"}.items():
        batches = deals.under(trumps=trumps).play(bot_habits.at_random, seats=range(4))
        winning_cards[rule] = np.hstack([union(batch.taken & batch.played) for batch in batches])
    for card in Cards("AC 2H"):
        for rule, winners in winning_cards.items():
            yield f"{card}, {rule}", _percent([overlap(winners, mask_of([card]))])


def _breaking_hearts(deals: DealSet) -> Rows:
    for label, is_in_force in {"With the rule": True, "Without it": False}.items():
        batches = deals.under(must_break_hearts=is_in_force).play(tricks=3)
        yield label, _percent(overlap(union(batch.taken), HEARTS) for batch in batches)


def _first_trick_ban(deals: DealSet) -> Rows:
    for label, is_in_force in {"With the ban": True, "Without it": False}.items():
        batches = deals.under(points_on_first_trick=not is_in_force).play(tricks=1)
        yield label, _percent(overlap(union(batch.taken), HEARTS | QUEEN) for batch in batches)


class _Design(NamedTuple):
    rows: Callable[[DealSet], Rows]
    deals: int  # in each run, unless the reader asks for more
    runs: int
    percentage_of: str | None = None  # what its rows measure, if they aren't tips that save points


EXPERIMENTS = {
    "ducking": _Design(_ducking, 2500, 6),
    "guards": _Design(_guards, 1000, 5, "deals in which you take Q♠ yourself"),
    "passing-tips": _Design(_passing_tips, 1200, 6),
    "passing-the-queen": _Design(_passing_the_queen, 1800, 4),
    "passing-and-moons": _Design(_passing_and_moons, 3000, 3, "deals in which the receiver shoots"),
    "leads": _Design(_leads, 1000, 6),
    "moon-watch": _Design(_moon_watch, 2000, 2, "deals in which you shoot the moon"),
    "moon-hands": _Design(_moon_hands, 1500, 3, "deals in which you shoot the moon"),
    "luck": _Design(_luck, 6000, 1, "times that the weaker player is ahead"),
    "first-tricks": _Design(_first_tricks, 2000, 6),
    "what-a-pass-says": _Design(_what_a_pass_says, 3000, 1, "times that the giver has none left"),
    "pass-directions": _Design(_pass_directions, 3000, 3, "deals in which you take Q♠ after all"),
    "hearts": _Design(_hearts, 1500, 6),
    "rounds": _Design(_rounds, 6000, 1, "deals in which somebody can't follow suit"),
    "trumps": _Design(_trumps, 3000, 2, "deals, played at random, in which it wins a trick"),
    "breaking-hearts": _Design(_breaking_hearts, 2000, 2, "deals with a heart in tricks 1 to 3"),
    "first-trick-ban": _Design(_first_trick_ban, 2000, 2, "deals with points in the first trick"),
}
