"""Endings with open hands. The solver judges every card, and plays the best defence.

Which card the defence picks must never change: a hand-in is graded by playing against it again.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, ClassVar

from hearts_lab.bots.levels import bot
from hearts_lab.coach.solver import Search, TrickCost
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import (
    all_plays,
    cards_in_play,
    due_seats,
    last_card,
    possible_shooters,
    value_of,
)
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick
from hearts_lab.lessons import stated_facts
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.attempt import Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.table import scenes
from hearts_lab.table.base import check_card, remark
from hearts_lab.table.protocol import Click, ClickCard, Refused, Scene
from hearts_lab.words.english import counted, listed, with_minus
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import one_of, quoted, whole_number

_AGAINST_YOU = "The others play their best against you."


@dataclass(frozen=True)
class Goal:
    """What an ending is played for: a cost for each trick, and the most that they may cost."""

    start: Deal
    cost: TrickCost
    allowed: int
    in_words: str

    def left(self, deal: Deal) -> int:
        """What the tricks still to come may cost."""
        played = deal.tricks[len(self.start.tricks) :]
        return self.allowed - sum(self.cost(trick.winner, trick.cards) for trick in played)

    def is_decided(self, deal: Deal) -> bool:
        """Whether it is missed for good, or is met whoever takes the cards that are left."""
        left, cards = self.left(deal), cards_in_play(deal.view(0))
        # A bonus, such as the jack of diamonds, may yet bring the cost down again.
        bonuses = [card for card in cards if self.cost(0, [card]) < 0]
        if left < self.cost(0, bonuses):
            return True
        if deal.trick.cards:
            return False
        return all(self.cost(seat, cards - bonuses) <= left for seat in range(deal.rules.players))


def _read_goal(typed: Mapping[str, Any], start: Deal) -> Goal:
    if len(typed) != 1:
        raise ValueError("An ending has one goal: 'points', 'moon' or 'queen'.")
    ((key, value),) = typed.items()
    name = one_of(("points", "moon", "queen"), key, "goal")
    if name == "points":
        return _points_goal(value, start)
    if name == "queen":
        return _queen_goal(value, start)
    return _moon_goal(value, start)


def _points_goal(typed_most: object, start: Deal) -> Goal:
    def cost(winner: int, cards: Sequence[Card]) -> int:
        return start.rules.card_points.total(cards) if winner == 0 else 0

    most = whole_number(typed_most, "The goal 'points'")
    return Goal(start, cost, most, f"Take at most {with_minus(counted(most, 'point'))}")


def _queen_goal(typed_seat: object, start: Deal) -> Goal:
    last_seat = start.rules.players - 1
    target = whole_number(typed_seat, "The seat that is to take the queen", 1, last_seat)
    if QUEEN_OF_SPADES not in cards_in_play(start.view(0)):
        raise ValueError("Nobody holds the queen.")

    def cost(winner: int, cards: Sequence[Card]) -> int:
        return 1 if QUEEN_OF_SPADES in cards and winner != target else 0

    return Goal(start, cost, 0, f"Make {Names.usual(start.rules.players)[target]} take Q♠")


def _moon_goal(to_shoot: object, start: Deal) -> Goal:
    if not isinstance(to_shoot, bool):
        raise ValueError(f"The goal 'moon' must be true or false, not {quoted(to_shoot)}.")
    rules, view = start.rules, start.view(0)
    opponents = set(range(1, rules.players))
    if to_shoot:
        if 0 not in possible_shooters(view):
            raise ValueError(
                "For a moon, the first player must have 'taken' every penalty card that has gone."
            )
        return Goal(start, _penalties_taken_by(opponents, rules), 0, "Shoot the moon")
    shooters = opponents.intersection(possible_shooters(view))
    if len(shooters) != 1:
        raise ValueError(
            "For a moon, one opponent must have 'taken' every penalty card that has gone."
        )
    all_but_one_point = _penalties_in(cards_in_play(view), rules) - 1
    return Goal(start, _penalties_taken_by(shooters, rules), all_but_one_point, "Stop the moon")


def _penalties_taken_by(seats: set[int], rules: Rules) -> TrickCost:
    def cost(winner: int, cards: Sequence[Card]) -> int:
        return _penalties_in(cards, rules) if winner in seats else 0

    return cost


def _penalties_in(cards: Sequence[Card], rules: Rules) -> int:
    return sum(max(value_of(card, rules), 0) for card in cards)


@lru_cache(maxsize=64)
def _solver_for(start: Deal, goal: tuple[str, int]) -> Callable[[Deal], Mapping[Card, int]]:
    """What each card costs in a position. A whole class's hand-ins share the work."""
    return cache(Search(start, 0, _read_goal(dict([goal]), start).cost).costs)


@lru_cache(maxsize=64)
def _solver_without_bonuses(start: Deal) -> Callable[[Deal], Mapping[Card, int]]:
    return cache(Search(start, 0, _penalties_taken_by({0}, start.rules)).costs)


class Ending(Attempt):
    kind = "ending"
    keys: ClassVar = {"goal": dict}
    can_show_failure = True
    comments_are_on_named_moves = True

    def __init__(self, exercise: Exercise) -> None:
        start = exercise.position
        if start.phase != "play" or start.turn != 0:
            raise ValueError("It must start at the first hand's turn. Use 'leader' and 'played'.")
        if not exercise.open:
            raise ValueError("An ending has open hands, so it can't have 'open = false'.")
        self._typed_goal = exercise.task.get("goal", {})
        self._goal = _read_goal(self._typed_goal, start)
        self._costs = _solver_for(start, *self._typed_goal.items())
        super().__init__(exercise)

    def winning_cards(self, deal: Deal) -> Cards:
        """The cards after which the goal can still be forced."""
        costs = self._costs(deal)
        return Cards(card for card in costs if costs[card] <= self._goal.left(deal))

    def outcomes(self) -> Iterator[Outcome]:
        """One for each first card."""
        start = self.exercise.position
        winning = self.winning_cards(start)
        for card in start.legal_cards():
            if card in winning:
                played = [last_card(deal) for deal in self._best_line(start.play(card))]
                clicks = [ClickCard(own) for own in played if own in start.hands[0]]
                yield Outcome(clicks, True, str(card))
            else:
                yield Outcome([ClickCard(card)], False, str(card))

    def why_unsolvable(self) -> str:
        return "The best defence beats every card."

    def paper_form(self) -> PaperForm:
        return PaperForm("Circle the card that you play now.", notes=self._notes_on_the_turn())

    def as_understood(self) -> str:
        goal = self._goal.in_words
        if "points" in self._typed_goal:
            goal += stated_facts.where_counting_starts(self._goal.start)
        return f"{goal}. {_AGAINST_YOU}"

    def facts(self) -> list[tuple[str, str]]:
        # Any other goal is left to the prompt, as finding it may be part of the task.
        goal = self.as_understood() if "points" in self._typed_goal else _AGAINST_YOU
        return [
            *super().facts(),
            *self._facts_on_the_turn(),
            *stated_facts.points_taken(self._goal.start, self.names),
            ("Goal", goal),
        ]

    def how_it_fails(self, deal: Deal) -> str:
        """The trick that does the damage, when both sides play their best from here."""
        return self._describe_trick(self._best_line(deal)[-1].tricks[-1])

    def how_it_works(self, deal: Deal) -> str:
        """The last trick with points in it, or the order of play if there is none."""
        if self._typed_goal == {"moon": True}:
            return "nobody else can win a trick with a point in it"
        end = self._best_line(deal)[-1]
        tricks = end.tricks[len(self.exercise.position.tricks) :]
        with_points = [trick for trick in tricks if trick.points]
        if with_points and "points" not in self._typed_goal:
            return self._describe_trick(with_points[-1])
        if winners := [trick.winning_card for trick in tricks if trick.winner == 0]:
            return f"you win only with {listed(winners)}, when no points can fall"
        return "you never have to win a trick"

    def _describe_trick(self, trick: Trick) -> str:
        taker = self.names.does(trick.winner, "take", mid_sentence=True)
        scoring_cards = [card for card in trick.cards if card in trick.rules.card_points]
        result = f"{trick.winning_card} wins, and {taker} {listed(scoring_cards or ['the trick'])}"
        if trick.winner == trick.leader:
            return result
        return f"{trick.cards[0]} is led, {result}"

    def _best_card(self, deal: Deal) -> Card:
        """For either side. Among equals it is `beginner`'s choice, or else the first."""
        (seat,) = due_seats(deal)
        costs = self._costs(deal) if seat == 0 else self._costs_for_the_defence(deal)
        best_cost = min(costs.values()) if seat == 0 else max(costs.values())
        equals = [card for card in costs if costs[card] == best_cost]
        natural = bot("beginner").choose_card(deal.view(seat))
        return natural if natural in equals else equals[0]

    def _costs_for_the_defence(self, deal: Deal) -> Mapping[Card, int]:
        """Version 1's hand-ins were played against a defence that took no notice of bonuses.

        It still doesn't, for as long as the goal is sure to be met without them.
        """
        start = self._goal.start
        has_a_bonus = any(points < 0 for points in start.rules.card_points.values())
        if self.exercise.version == 1 and "points" in self._typed_goal and has_a_bonus:
            costs = _solver_without_bonuses(start)(deal)
            without_bonuses = replace(self._goal, cost=_penalties_taken_by({0}, start.rules))
            if max(costs.values()) <= without_bonuses.left(deal):
                return costs
        return self._costs(deal)

    def _best_line(self, deal: Deal) -> list[Deal]:
        """This position, and each that follows until the goal is met or missed."""
        line = [deal]
        while not self._goal.is_decided(deal):
            deal = deal.play(self._best_card(deal))
            line.append(deal)
        return line

    def ask(self) -> Scene:
        deal = self._current_deal
        scene = scenes.ready_to_play(deal.view(0))
        if deal is not self.exercise.position:
            next_up = "your turn" if deal.trick.cards else "you lead"
            praise = "" if self._was_shown_the_move else "Good. "
            scene["message"] = f"{praise}Keep going: {next_up}."
        return scene

    def take_answer(self, click: Click) -> Iterator[Scene]:
        if not isinstance(click, ClickCard):
            raise Refused
        card, before = click.card, self._current_deal
        check_card(before.view(0), card)
        self._deal = before.play(card)
        if card not in self.winning_cards(before):
            fact = f"After {card}, the best defence beats you: {self.how_it_fails(self._deal)}."
            # The author's comments are on the first card.
            first_card = [card] if before is self.exercise.position else []
            self.conclude(False, fact, first_card, {"lit": [], "refused": card.code})
            return
        while not self._goal.is_decided(self._deal):
            if self._deal.turn == 0:
                return
            yield self._show_last_card(self._deal)
            self._deal = self._deal.play(self._best_card(self._deal))
        self._praise()

    def _praise(self) -> None:
        start = self.exercise.position
        _, first_card = all_plays(self._current_deal)[len(all_plays(start))]
        fact = ""
        if not self.comments.are_about(self.exercise.best, [first_card]):
            fact = f"Starting with {first_card} works, and so does {Card(self.exercise.best)}."
        self.conclude(True, fact, [first_card], {"lit": []})

    def show_failure(self) -> Iterator[Scene]:
        line = self._best_line(self._current_deal)
        self._deal = line[-1]
        for deal in line[:-1]:
            yield self._show_last_card(deal)

    def _give_away_answer(self) -> Scene:
        cards = self.winning_cards(self._current_deal)
        return remark(f"Play {listed(cards, 'or')}, to see why.", "hint") | {"lit": codes(cards)}
