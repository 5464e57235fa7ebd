"""The levels of the counting drill, and a deal for one: where it stops, and what it asks."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from hearts_lab.bots.levels import bot, take_turn
from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import Rules
from hearts_lab.puzzles.counting_questions import (
    Asker,
    CountingQuestion,
    highest_out,
    how_many,
    how_many_lower,
    how_many_played,
    where_is_the_queen,
    who_is_void,
)

QUESTIONS_IN_A_DEAL = 5
_FIRST_STOP, _QUEEN_HIDES_FOR, _LAST_STOP = 2, 8, 11  # in tricks played
_NO_PASS = Rules(passing=("hold",))


class Level(NamedTuple):
    suits: Sequence[str]  # The deals take these sets in turn.
    askers: Sequence[Asker]
    what_to_do: str
    card_pause: int  # milliseconds


_THE_MAIN_THREE = (how_many, who_is_void, where_is_the_queen)
_COUNT = "Count them as they fall, and take away your own: the rest of the 13 are out."
_NOTICE = "Count them, notice who doesn't follow, and look out for Q♠."
_TOP_CARDS = "Count them, notice who doesn't follow, and remember the top cards."
_EVERY_CARD = "The cards come faster, and the low ones matter too."
LEVELS = {
    1: Level(["C", "D", "S", "H"], [how_many, how_many_played], _COUNT, 800),
    2: Level(["S"], _THE_MAIN_THREE, _NOTICE, 800),
    3: Level(["SH"], _THE_MAIN_THREE, _NOTICE, 800),
    4: Level(["SHC", "SHD"], [*_THE_MAIN_THREE, highest_out], _TOP_CARDS, 800),
    5: Level(["SHCD"], [*_THE_MAIN_THREE, highest_out], _TOP_CARDS, 800),
    6: Level(["SHCD"], [*_THE_MAIN_THREE, highest_out, how_many_lower], _EVERY_CARD, 600),
}


class CountingDeal(NamedTuple):
    suits: str  # to watch
    positions: list[Deal]  # by the number of cards played
    stops: list[tuple[int, CountingQuestion]]  # each after that many cards


def counting_deal(seed: int, level: int) -> CountingDeal:
    """The first of this seed's deals in which the suits to watch fall often enough."""
    rng = Random(f"{seed} {level}")
    suits = LEVELS[level].suits[seed % len(LEVELS[level].suits)]
    # In most deals she falls early, and then there is nothing to work out.
    queen_must_hide = where_is_the_queen in LEVELS[level].askers and rng.random() < 0.75
    for number in count(1):
        positions = _played_out(Deal.shuffled(_NO_PASS, seed=seed, number=number))
        late_on = positions[4 * _QUEEN_HIDES_FOR].view(0)
        if queen_must_hide and QUEEN_OF_SPADES not in late_on.unseen:
            continue
        with_news = [
            tricks
            for tricks, trick in enumerate(positions[-1].tricks, start=1)
            if tricks >= _FIRST_STOP and any(card.suit in suits for card in trick.cards)
        ]
        if len(with_news) >= QUESTIONS_IN_A_DEAL:
            break
    stops = [4 * tricks for tricks in _spread_out(with_news, rng)]
    questions = _questions_at([positions[stop] for stop in stops], suits, LEVELS[level], rng)
    return CountingDeal(suits, positions, list(zip(stops, questions, strict=True)))


def _played_out(deal: Deal) -> list[Deal]:
    """`beginner` never changes its play, and needs no NumPy."""
    positions, player = [deal], bot("beginner")
    while len(deal.tricks) < _LAST_STOP:
        assert deal.turn is not None
        deal = take_turn(player, deal, deal.turn)
        positions.append(deal)
    return positions


def _spread_out(tricks: list[int], rng: Random) -> list[int]:
    """One from each fifth of them."""
    ends = [len(tricks) * part // QUESTIONS_IN_A_DEAL for part in range(QUESTIONS_IN_A_DEAL + 1)]
    return [rng.choice(tricks[start:end]) for start, end in pairwise(ends)]


def _questions_at(
    stops: list[Deal], suits: str, level: Level, rng: Random
) -> list[CountingQuestion]:
    """Each is on a suit that has been played since it was last asked about."""
    questions: list[CountingQuestion] = []
    times_used: Counter[Asker | str] = Counter()
    tricks_when_asked = dict.fromkeys(suits, 0)
    for deal in stops:
        choices = []
        for suit in suits:
            since = deal.tricks[tricks_when_asked[suit] :]
            if not any(card.suit == suit for trick in since for card in trick.cards):
                continue
            for asker in level.askers:
                if question := asker(deal, suit, rng):
                    # A dull one has to come up sometimes, or its answer could be ruled out.
                    staleness = times_used[asker] + times_used[suit] / 2 + question.is_dull
                    is_a_repeat = any(_repeats(question, earlier) for earlier in questions)
                    order = is_a_repeat, staleness + 1.5 * rng.random()
                    choices.append((order, asker, suit, question))
        _, asker, suit, question = min(choices, key=lambda choice: choice[0])
        times_used.update([asker, suit])
        tricks_when_asked[suit] = len(deal.tricks)
        questions.append(question)
    return questions


def _repeats(question: CountingQuestion, earlier: CountingQuestion) -> bool:
    is_the_same = (question.words, question.answer) == (earlier.words, earlier.answer)
    return is_the_same or question.evidence == earlier.evidence
