"""The kind in which the learner picks a pass that meets a goal."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any, ClassVar, NamedTuple

from hearts_lab.engine.cards import NO_CARDS, Card, Cards, as_listed
from hearts_lab.engine.dealing import direction_of_deal
from hearts_lab.engine.facts import suits_emptied
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.attempt import Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.table import scenes, wording
from hearts_lab.table.protocol import Click, PassCards, Refused, Scene
from hearts_lab.words.card_names import SUIT_NAMES, read_suit
from hearts_lab.words.english import listed
from hearts_lab.words.user_input import one_of, quoted


class PassGoal(NamedTuple):
    to_pass: Cards
    to_keep: Cards
    voids: tuple[str, ...]  # if there are any, the pass has to empty one of these suits


def _read_goal(typed: Mapping[str, Any], hand: Cards) -> PassGoal:
    goal = {one_of(("pass", "keep", "void"), key, "goal"): typed[key] for key in typed}
    for key in goal.keys() - {"void"}:
        if not Cards(goal[key]):
            raise ValueError(f"The goal {key!r} names no card.")
        if strangers := Cards(goal[key]) - hand:
            raise ValueError(f"The goal {key!r} names {listed(strangers)}, not in the first hand.")
    voids = _read_voids(goal["void"], hand) if "void" in goal else ()
    return PassGoal(Cards(goal.get("pass", "")), Cards(goal.get("keep", "")), voids)


def _read_voids(typed: object, hand: Cards) -> tuple[str, ...]:
    if typed is True:
        return tuple(suit for suit in SUIT_NAMES if hand.of_suit(suit))
    if not isinstance(typed, str):
        raise ValueError(f"The goal 'void' must be true or a suit, not {quoted(typed)}.")
    suit = read_suit(typed)
    if not hand.of_suit(suit):
        raise ValueError(f"The first hand has no {SUIT_NAMES[suit]} to begin with.")
    return (suit,)


class PickPass(Attempt):
    """The goal names cards to `pass` or cards to `keep`, or asks for a `void`."""

    kind = "pass"
    prompt = "Choose your pass."
    keys: ClassVar = {"goal": dict}
    uses_the_deals_number = True

    @classmethod
    def default_direction(cls, rules: Rules, number: int, version: int) -> Direction:
        return "left" if version == 1 else direction_of_deal(rules, number)

    def __init__(self, exercise: Exercise) -> None:
        deal = exercise.position
        if deal.phase != "pass" or any(deal.passed):
            raise ValueError(
                "There is no pass to choose in this deal. Give it a 'direction', and no 'leader'."
            )
        if "number" in exercise.given:
            number = exercise.number
            if direction_of_deal(deal.rules, number) != deal.direction:
                raise ValueError(f"Its direction, {deal.direction!r}, isn't that of deal {number}.")
        self._hand = deal.hands[0]
        self._goal = _read_goal(exercise.task.get("goal", {}), self._hand)
        super().__init__(exercise)

    def outcomes(self) -> Iterator[Outcome]:
        """A wrong one and the right ones come first, as there can be too many to reach the end."""
        wrong = (picked for picked in self._passes_from(self._hand) if self._fault_in(picked))
        if any(self._goal) and (first := next(wrong, None)):
            yield Outcome([PassCards(first)], False, str(first))
        for picked in self._right_passes():
            yield Outcome([PassCards(picked)], True, str(picked))
        for picked in wrong:
            yield Outcome([PassCards(picked)], False, str(picked))

    def _passes_from(self, cards: Cards, along_with: Cards = NO_CARDS) -> Iterator[Cards]:
        room = self.exercise.rules.pass_count - len(along_with)
        if room >= 0:
            for picked in combinations(cards - along_with, room):
                yield along_with | picked

    def _right_passes(self) -> Iterator[Cards]:
        goal, seen = self._goal, set()
        for suit in [self._hand.of_suit(suit) for suit in goal.voids] or [NO_CARDS]:
            for picked in self._passes_from(self._hand - goal.to_keep, goal.to_pass | suit):
                if picked not in seen and not self._fault_in(picked):
                    seen.add(picked)
                    yield picked

    def prove_the_key(self) -> None:
        if next(self._right_passes(), None) is None:
            raise ValueError("It has no solution. No pass from the first hand meets the goal.")
        super().prove_the_key()

    def prove(self) -> None:
        if not any(self._goal) and not self.exercise.guided:
            raise ValueError("It can't be failed. Give it a 'goal', or mark it 'guided = true'.")
        super().prove()

    def is_right(self, typed: str) -> bool | None:
        picked = Cards(typed)
        if picked - self._hand or len(picked) != self.exercise.rules.pass_count:
            return None
        return self._fault_in(picked) is None

    def wrong_answers(self) -> Iterator[Card | str]:
        return iter(self._hand if self._goal.voids else self._goal.to_pass | self._goal.to_keep)

    def as_understood(self) -> str:
        goal, sentences = self._goal, [self._which_way()]
        if goal.to_pass:
            sentences.append(f"Pass {listed(goal.to_pass)}.")
        if goal.to_keep:
            sentences.append(f"Keep {listed(goal.to_keep)}.")
        if goal.voids:
            suits = listed((SUIT_NAMES[suit] for suit in goal.voids), "or")
            sentences.append(f"Make a void in {suits}.")
        return " ".join(sentences)

    def _which_way(self) -> str:
        return wording.pass_prompt(self.exercise.position.view(0), self.names)

    def paper_form(self) -> PaperForm:
        return PaperForm("Circle your pass.", notes=[self._which_way()])

    def ask(self) -> Scene:
        return scenes.ready_to_pass(self.exercise.position.view(0))

    def take_answer(self, click: Click) -> Iterator[Scene]:
        if not isinstance(click, PassCards):
            raise Refused
        deal = self.exercise.position.pass_cards(0, click.cards)
        if fault := self._fault_in(Cards(click.cards)):
            fact, cards = fault
            self.let_try_again(fact, cards)
            return
        # Each opponent passes the first cards of its hand, as that was typed.
        for seat, hand in enumerate(self.exercise.typed_hands[1:], start=1):
            deal = deal.pass_cards(seat, as_listed(hand)[: deal.rules.pass_count])
        self._deal = deal
        self.conclude(True, wording.cards_received(deal.view(0), self.names))
        yield self._resting_scene() | {"motion": "pass", "pause": 0}

    def _fault_in(self, picked: Cards) -> tuple[str, Cards] | None:
        """What is wrong with a pass, and the cards concerned."""
        goal = self._goal
        if lost := goal.to_keep & picked:
            return f"That gives away {listed(lost)}.", lost
        if stuck := goal.to_pass - picked:
            return f"That leaves you holding {listed(stuck)}.", stuck
        if not goal.voids or set(goal.voids) & set(suits_emptied(self._hand, picked)):
            return None
        if len(goal.voids) == 1:
            return f"That leaves you holding {SUIT_NAMES[goal.voids[0]]}.", picked
        return "That doesn't empty any suit.", picked
