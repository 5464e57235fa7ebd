"""Endings with open hands. The solver judges every card, and plays the best defence."""

from collections.abc import Iterator
from typing import Any

from hearts_lab.bots import bot
from hearts_lab.coach.solver import Search
from hearts_lab.draw.scene import Scene, codes
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.trick import Trick
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.goals import read_goal
from hearts_lab.lessons.kinds.base import Attempt, Outcome
from hearts_lab.table import base
from hearts_lab.table import wording as commentary
from hearts_lab.words.english import listed


class Ending(Attempt):
    def __init__(self, exercise: Exercise) -> None:
        start = exercise.position
        if start.phase != "play" or start.turn != 0:
            raise ValueError("It must start at the first hand's turn. Use 'leader' and 'played'.")
        self._goal = read_goal(exercise.goal, start)
        self._search = Search(start, 0, self._goal.cost)
        super().__init__(exercise)

    def winning_cards(self, deal: Deal) -> Cards:
        costs = self._search.costs(deal)
        return Cards(card for card in costs if costs[card] <= self._goal.left(deal))

    def outcomes(self) -> Iterator[Outcome]:
        """One for each first card."""
        start = self.exercise.position
        winning = self.winning_cards(start)
        for card in start.legal_cards():
            line = self._best_line(start.play(card)) if card in winning else [start.play(card)]
            played = [commentary.last_card(deal) for deal in line]
            clicks = [("card", mine.code) for mine in played if mine in start.hands[0]]
            yield Outcome(clicks, card in winning, str(card))

    def why_unsolvable(self) -> str:
        return "The best defence beats every card."

    def how_it_fails(self, deal: Deal) -> str:
        """The trick that does the damage, when both sides play their best from here."""
        return self._told(self._goal.fatal_trick(self._best_line(deal)), deal)

    def how_it_works(self, deal: Deal) -> str:
        """The last trick with points in it, or the order of play if there is none."""
        if self.exercise.goal == {"moon": True}:
            return "nobody else can win a trick with a point in it"
        line = self._best_line(deal)[-1]
        tricks = line.tricks[len(self.exercise.position.tricks) :]
        scoring = [trick for trick in tricks if trick.points]
        if scoring and "points" not in self.exercise.goal:
            return self._told(scoring[-1], deal)
        won = [trick.winning_card for trick in tricks if trick.winner == 0]
        if won:
            return f"you win only with {listed(won)}, when no points can fall"
        return "you never have to win a trick"

    def _told(self, trick: Trick, deal: Deal) -> str:
        taker = commentary.does(self.names[trick.winner], "take").replace("You", "you")
        cards = listed(card for card in trick.cards if card in deal.rules.penalty_cards)
        when = f"{trick.cards[0]} is led, " * (trick.cards[0] != trick.winning_card)
        return f"{when}{trick.winning_card} wins, and {taker} {cards}"

    def _best_card(self, deal: Deal) -> Card:
        """For either side. Among equals, the one that looks natural."""
        costs, natural = (
            self._search.costs(deal),
            bot("beginner").choose_card(deal.view(deal.turn or 0)),
        )
        sign = 1 if deal.turn else -1
        return max(costs, key=lambda card: (sign * costs[card], card == natural))

    def _is_decided(self, deal: Deal) -> bool:
        return self._goal.left(deal) < 0 or (not deal.trick.cards and self._goal.is_safe(deal))

    def _best_line(self, deal: Deal) -> list[Deal]:
        line = [deal]
        while not self._is_decided(deal):
            line.append(deal := deal.play(self._best_card(deal)))
        return line

    def _asking(self) -> Scene:
        deal = self._now
        scene = base.ready_to_play(deal.view(0))
        if deal is not self.exercise.position:
            scene["message"] = "Good. Keep going: " + (
                "your turn." if deal.trick.cards else "you lead."
            )
        return scene

    def _answer(self, action: str, value: Any) -> Iterator[Scene]:
        card, before = Card(value), self._now
        base.insist_on(before.view(0), card.code)
        deal = self._deal = before.play(card)
        if card not in self.winning_cards(before):
            fact = f"After {card}, the best defence beats you: {self.how_it_fails(deal)}."
            self._verdict = self._feedback(False, fact, [card]) | {"lit": [], "refused": card.code}
            return
        while deal.turn and not self._is_decided(deal):
            yield self._played_scene(deal)
            deal = self._deal = deal.play(self._best_card(deal))
        if self._is_decided(deal):
            self._verdict = self._feedback(True, "") | {"lit": []}

    def _failure(self) -> Iterator[Scene]:
        *passing, self._deal = self._best_line(self._now)
        yield from map(self._played_scene, passing)

    def _solution_hint(self) -> Scene:
        cards = self.winning_cards(self._now)
        return base.remark(f"Play {listed(cards, 'or')}.", "hint") | {"lit": codes(cards)}
