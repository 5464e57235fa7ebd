"""Making fresh puzzles, from deals that the network plays.

Each is an exercise, and is kept only once it is proved.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hearts_lab.bots.levels import bot
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import cards_of
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import shown_voids
from hearts_lab.engine.inference import possible_holders
from hearts_lab.engine.rules import Rules
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.deductions import WhoCouldHold
from hearts_lab.lessons.kinds.ending import Ending
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

_RULES = Rules()
_NAMES = Names.usual(4)
_SEATS = range(4)
_DEALS_AT_ONCE = 200
# Endings start after this many tricks. Any earlier, and the solver can keep a learner waiting.
_TRICKS_BEFORE_AN_ENDING = 9


class _PlayedDeal(NamedTuple):
    """A whole deal after its pass."""

    hands: list[Cards]
    cards: list[Card]  # in the order of their playing

    def after(self, tricks: int, seat: int = 0) -> Deal:
        """With the table turned, so that this seat is seat 0."""
        deal = Deal.from_hands(self.hands[seat:] + self.hands[:seat])
        for card in self.cards[: 4 * tricks]:
            deal = deal.play(card)
        return deal

    def seats_with_points_after(self, tricks: int) -> set[int]:
        return {seat for seat, points in enumerate(self.after(tricks).points) if points}

    def ending_for(self, seat: int, tricks_gone: int) -> Deal:
        """At this seat's next turn, with the earlier tricks left out of its history."""
        deal = self.after(tricks_gone, seat)
        ending = Deal.from_hands(deal.hands, leader=deal.turn, taken=deal.taken)
        return self.until_seat_0(ending, tricks_gone)

    def until_seat_0(self, deal: Deal, tricks_gone: int) -> Deal:
        cards = iter(self.cards[4 * tricks_gone :])
        while deal.turn != 0:
            deal = deal.play(next(cards))
        return deal


def _endless_deals(rng: np.random.Generator) -> Iterator[_PlayedDeal]:
    while True:
        batch = Batch.shuffled(_RULES, _DEALS_AT_ONCE, rng.choice(_RULES.passing), rng)
        while batch.pickers:
            batch.move(network.best_cards(batch))
        hands, plays = batch.hands.copy(), []
        while batch.cards_left:
            plays.append(network.best_cards(batch))
            batch.move(plays[-1])
        for deal in range(batch.size):
            cards = [cards_of(masks[deal])[0] for masks in plays]
            yield _PlayedDeal([cards_of(hand) for hand in hands[:, deal]], cards)


def _ending_puzzle(
    deal: Deal, goal: dict[str, int], title: str, prompt: str, hint: str, *, must_surprise: bool
) -> Iterator[Exercise]:
    """A puzzle, if some cards reach the goal and some fail. To surprise, the obvious one fails."""
    view = deal.view(0)
    legal = view.legal_cards()
    if len(legal) < 2:
        return
    puzzle = Exercise("puzzle", "ending", _RULES, deal, title, prompt, {"goal": goal}, hints=[hint])
    table = Ending(puzzle)
    winning = table.winning_cards(deal)
    losing = legal - winning
    if not winning or not losing:
        return
    if must_surprise:
        tempting = bot("beginner").choose_card(view)
        if tempting in winning:
            return
    else:
        tempting = max(losing, key=lambda card: card.rank)
    best = winning[0]
    which = f"Only {best}" if len(winning) == 1 else listed(winning, "or")
    explanation = (
        f"{which} was sure to work as your first card: {table.how_it_works(deal.play(best))}. "
        f"Starting with {tempting} fails: {table.how_it_fails(deal.play(tempting))}."
    )
    yield replace(puzzle, right=explanation, tempting=tempting.code, best=best.code)


def _no_points(played: _PlayedDeal) -> Iterator[Exercise]:
    if len(played.seats_with_points_after(_TRICKS_BEFORE_AN_ENDING)) < 2:
        return  # Somebody could be shooting the moon.
    for seat in _SEATS:
        yield from _ending_puzzle(
            played.ending_for(seat, _TRICKS_BEFORE_AN_ENDING),
            goal={"points": 0},
            title="Get clear",
            prompt="Take no more points.",
            hint="Find your cards that could be made to win a trick. How can you be rid of them?",
            must_surprise=True,
        )


def _shoot_the_moon(played: _PlayedDeal) -> Iterator[Exercise]:
    for tricks_gone in (_TRICKS_BEFORE_AN_ENDING, _TRICKS_BEFORE_AN_ENDING + 1):
        takers = played.seats_with_points_after(tricks_gone)
        if len(takers) == 1:
            yield from _ending_puzzle(
                played.ending_for(takers.pop(), tricks_gone),
                goal={"moon": True},
                title="Shoot",
                prompt="You have every point so far. Shoot the moon.",
                hint="You may lose a trick, but only one that nobody can put a point on.",
                must_surprise=False,
            )


def _stop_the_moon(played: _PlayedDeal) -> Iterator[Exercise]:
    takers = played.seats_with_points_after(_TRICKS_BEFORE_AN_ENDING)
    if len(takers) != 1:
        return
    (shooter,) = takers
    for seat in _SEATS:
        if seat == shooter:
            continue
        deal = played.ending_for(seat, _TRICKS_BEFORE_AN_ENDING)
        if deal.shooter is None:
            yield from _ending_puzzle(
                deal,
                goal={"moon": False},
                title="Stop the moon",
                prompt=f"{_NAMES[(shooter - seat) % 4]} has every point so far. Stop the moon.",
                hint="One point for anybody else is enough. "
                "Which of your cards can win a trick that has one?",
                must_surprise=True,
            )


def _give_the_queen(played: _PlayedDeal) -> Iterator[Exercise]:
    takers = played.seats_with_points_after(_TRICKS_BEFORE_AN_ENDING)
    for seat, hand in enumerate(played.after(_TRICKS_BEFORE_AN_ENDING).hands):
        if QUEEN_OF_SPADES not in hand:
            continue
        deal = played.ending_for(seat, _TRICKS_BEFORE_AN_ENDING)
        for target in (1, 2, 3):
            if takers <= {(seat + target) % 4}:
                continue  # That could be giving them a moon.
            name = _NAMES[target]
            yield from _ending_puzzle(
                deal,
                goal={"queen": target},
                title="Take aim",
                prompt=f"{name} is winning the game. Make {name} take Q♠.",
                hint=f"Find a trick that {name} can't avoid winning, and be void in its suit.",
                # Where she can't be played yet, any way to aim her is worth finding.
                must_surprise=QUEEN_OF_SPADES in deal.legal_cards(),
            )


def _read_the_table(played: _PlayedDeal) -> Iterator[Exercise]:
    options = ["Fox", "Owl", "Hare", "Fox or Owl", "Fox or Hare", "Owl or Hare"]
    idea = "Whoever doesn't follow suit has none of that suit, then or later."
    for seat in _SEATS:
        deal = played.until_seat_0(played.after(7, seat), tricks_gone=7)
        voids = shown_voids(deal.tricks)
        if len(voids) < 2:
            continue
        holders = possible_holders(deal.view(0))
        queen_then_highest = sorted(holders, key=lambda card: (card != QUEEN_OF_SPADES, -card.rank))
        for card in queen_then_highest[:4]:
            not_void = {other for other in (1, 2, 3) if (other, card.suit) not in voids}
            # The answer mustn't rest on anything but the voids, which are what the clues show.
            if holders[card] == not_void and len(not_void) < 3:
                yield Exercise(
                    name="puzzle",
                    kind="holder",
                    rules=_RULES,
                    deal=deal,
                    title="Read the table",
                    prompt=WhoCouldHold.prompt.format(about=card),
                    task={"about": card.code, "options": options},
                    right=idea,
                    wrong=f"Look for the tricks in which {SUIT_NAMES[card.suit]} were led.",
                    hints=[idea],
                )


THEMES: dict[str, Callable[[_PlayedDeal], Iterator[Exercise]]] = {
    "no-points": _no_points,
    "shoot-the-moon": _shoot_the_moon,
    "stop-the-moon": _stop_the_moon,
    "give-the-queen": _give_the_queen,
    "read-the-table": _read_the_table,
}


def fresh_puzzle(theme: str, seed: int) -> Exercise:
    deals = _endless_deals(np.random.default_rng(abs(seed)))
    found = next(puzzle for played in deals for puzzle in THEMES[theme](played))
    return replace(found, title=f"{found.title} no. {seed}")
