"""Fresh puzzles: positions from deals that `skilled` plays, kept only once they are proved."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import count
from typing import NamedTuple

import numpy as np

from hearts_lab.bots import bot
from hearts_lab.bots.inference import possible_holders
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import BITS
from hearts_lab.draw.scene import NAMES
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import Rules
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.ending import Ending
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import listed
from hearts_lab.words.user_input import one_of

_RULES, _SEATS, _DEALS_AT_ONCE = Rules(), range(4), 200
_CARDS = {bit: card for card, bit in BITS.items()}


class Played(NamedTuple):
    """A whole deal after its pass: each card with the seat that played it."""

    plays: list[tuple[int, Card]]

    def seen_by(self, seat: int, first_trick: int, tricks: int) -> Deal:
        """From one trick on, with this seat as seat 0, at its turn after some more tricks."""
        plays = [((player - seat) % 4, card) for player, card in self.plays]
        start, taken = 4 * first_trick, [list[Card]() for _ in _SEATS]
        for place in range(0, start, 4):
            taken[plays[place + 4][0]] += [card for _, card in plays[place : place + 4]]
        hands = [[card for player, card in plays[start:] if player == s] for s in _SEATS]
        deal = Deal.from_hands(hands, leader=plays[start][0] if start else None, taken=taken)
        end = start + 4 * tricks
        end += [player for player, _ in plays[end:]].index(0)
        return reduce(Deal.play, (card for _, card in plays[start:end]), deal)

    def takers(self, tricks: int) -> set[int]:
        """Who has taken points in the first few tricks."""
        cards = enumerate(self.plays[: 4 * tricks])
        return {self.plays[n // 4 * 4 + 4][0] for n, (_, c) in cards if c in _RULES.card_points}

    def holds_queen(self, seat: int, tricks: int) -> bool:
        return (seat, QUEEN_OF_SPADES) in self.plays[4 * tricks :]


def _real_play(rng: np.random.Generator) -> Iterator[Played]:
    while True:
        batch, moves = Batch.shuffled(_RULES, _DEALS_AT_ONCE, rng.choice(_RULES.passing), rng), []
        while batch.cards_left:
            cards = network.best_cards(batch)
            moves += [] if batch.pickers else [(batch.turn, cards)]
            batch.move(cards)
        for n in range(batch.size):
            yield Played([(int(seats[n]), _CARDS[int(cards[n])]) for seats, cards in moves])


def _ending(
    deal: Deal, goal: dict[str, int], title: str, prompt: str, idea: str, *, picky: bool = True
) -> Iterator[Exercise]:
    """A puzzle, if some cards reach the goal and some fail. If `picky`, the obvious one fails."""
    view = deal.view(0)
    if len(legal := view.legal_cards()) < 2:
        return
    puzzle = Exercise("puzzle", "ending", title, prompt, _RULES, deal, [], goal=goal, hints=[idea])
    table = Ending(puzzle)
    winning, obvious = table.winning_cards(deal), bot("beginner").choose_card(view)
    if not picky:
        obvious = max(legal - winning or legal, key=lambda card: card.rank)
    if winning and obvious not in winning:
        alone = "Only " if len(winning) == 1 else ""
        reason = table.how_it_works(deal.play(winning[0]))
        right = f"{alone}{listed(winning, 'or')} was sure to work. After {winning[0]}, {reason}"
        right += f". {obvious} fails: {table.how_it_fails(deal.play(obvious))}."
        yield replace(puzzle, right=right, tempting=obvious.code, best=winning[0].code)


def _no_points(played: Played) -> Iterator[Exercise]:
    idea = "Find your cards that could be made to win a trick. How can you be rid of them?"
    for seat in _SEATS if len(played.takers(9)) > 1 else ():
        deal = played.seen_by(seat, 9, 0)
        yield from _ending(deal, {"points": 0}, "Get clear", "Take no more points.", idea)


def _shoot(played: Played) -> Iterator[Exercise]:
    prompt = "You have every point so far. Shoot the moon."
    idea = "You may lose a trick, but only one that nobody can put a point on."
    for tricks in (9, 10):  # Any earlier, and the solver can keep a learner waiting.
        if len(takers := played.takers(tricks)) == 1:
            yield from _ending(
                played.seen_by(min(takers), tricks, 0),
                {"moon": True},
                "Shoot",
                prompt,
                idea,
                picky=False,
            )


def _stop(played: Played) -> Iterator[Exercise]:
    idea = "One point for anybody else is enough. Which of your cards can win a trick that has one?"
    if len(takers := played.takers(9)) == 1:
        for seat in sorted({*_SEATS} - takers):
            prompt = f"{NAMES[(min(takers) - seat) % 4]} has every point so far. Stop the moon."
            deal = played.seen_by(seat, 9, 0)
            if _RULES.card_points.total([*deal.view(0).unseen, *deal.hands[0], *deal.trick.cards]):
                yield from _ending(deal, {"moon": False}, "Stop the moon", prompt, idea)


def _queen(played: Played) -> Iterator[Exercise]:
    for seat in (seat for seat in _SEATS if played.holds_queen(seat, 9)):
        deal = played.seen_by(seat, 9, 0)
        for target, name in enumerate(NAMES[1:4], start=1):
            if played.takers(9) <= {(seat + target) % 4}:
                continue  # That could be giving them a moon.
            prompt = f"{name} is winning the game. Make {name} take Q♠."
            idea = f"Find a trick that {name} can't avoid winning, and be void in its suit."
            # Where she can't be played yet, any way to aim her is worth finding.
            goal, picky = {"queen": target}, QUEEN_OF_SPADES in deal.legal_cards()
            yield from _ending(deal, goal, "Take aim", prompt, idea, picky=picky)


def _reading(played: Played) -> Iterator[Exercise]:
    options = ["Fox", "Owl", "Hare", "Fox or Owl", "Fox or Hare", "Owl or Hare"]
    idea = "Whoever doesn't follow suit has none of that suit, then or later."
    for seat in _SEATS:
        deal = played.seen_by(seat, 0, 7)
        view, holders = deal.view(0), possible_holders(deal.view(0))
        # The answer mustn't rest on anything but the voids, which are what the clues show.
        voids = {(s, t.suit_led) for t in view.tricks for s, c in t.plays if c not in t.contenders}
        for card in sorted(holders, key=lambda card: (card != QUEEN_OF_SPADES, -card.rank))[:4]:
            by_voids = {s for s in (1, 2, 3) if (s, card.suit) not in voids}
            if holders[card] == by_voids and len(by_voids) < 3 and len(voids) > 1:
                prompt = f"Who could hold {card}? Name everyone who might."
                wrong = f"Look for the tricks in which {SUIT_NAMES[card.suit]} were led."
                puzzle = Exercise("puzzle", "holder", "Read the table", prompt, _RULES, deal, [])
                puzzle = replace(puzzle, about=card.code, options=options)
                yield replace(puzzle, hints=[idea], right=idea, wrong=wrong)


THEMES: dict[str, Callable[[Played], Iterator[Exercise]]] = {
    "no-points": _no_points,
    "shoot-the-moon": _shoot,
    "stop-the-moon": _stop,
    "give-the-queen": _queen,
    "read-the-table": _reading,
}


def puzzles(theme: str | None, seed: int) -> Iterator[Exercise]:
    """The puzzle of this seed, then that of the next, for ever. With no theme, they take turns."""
    chosen = theme if theme is None else one_of(THEMES, "-".join(str(theme).split()), "theme")
    for number in count(seed):
        find = THEMES[chosen or list(THEMES)[number % len(THEMES)]]
        deals = _real_play(np.random.default_rng(abs(number)))
        found = next(puzzle for played in deals for puzzle in find(played))
        yield replace(found, title=f"Puzzle {number}: {found.title}")
