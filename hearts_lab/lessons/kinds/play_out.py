"""Exercises in which the learner plays cards towards a goal."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from hearts_lab.draw.scene import Scene
from hearts_lab.engine import rulings
from hearts_lab.engine.cards import Card, in_order
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import turn_in
from hearts_lab.lessons.kinds.base import Attempt, Outcome
from hearts_lab.table import base
from hearts_lab.table import wording as commentary
from hearts_lab.words.english import listed
from hearts_lab.words.user_input import one_of

# What each kind of goal measures in a finished line, for the learner in seat 0.
_MEASURES: dict[str, Callable[[Game], int]] = {
    "tricks": lambda game: sum(trick.winner == 0 for trick in game.deal.tricks),
    "points": lambda game: sum(trick.points for trick in game.deal.tricks if trick.winner == 0),
    "hearts_broken": lambda game: game.deal.hearts_broken,
    # Somebody else's moon is neither the learner's own nor a moon stopped.
    "moon": lambda game: {0: True, None: False}.get(game.deal.shooter, -1),
    "win": lambda game: 0 in game.winners,
}


class PlayOut(Attempt):
    """With no goal, any legal card will do, and the way to fail is to click an illegal one."""

    def outcomes(self) -> Iterator[Outcome]:
        start = self._after_replies(self.exercise.position)
        if start.phase == "pass":
            raise ValueError("It starts with a pass. Give 'hands' with no 'direction'.")
        if self._is_finished(start):
            raise ValueError("It is over before the first hand has a card to play.")
        return self._lines(start, [])

    def why_unsolvable(self) -> str:
        moon = " For a moon, 'taken' must hold the other points." * ("moon" in self.exercise.goal)
        return f"No way of playing the first hand meets the goal.{moon}"

    def _lines(self, deal: Deal, clicks: Sequence[tuple[str, Any]]) -> Iterator[Outcome]:
        if self._is_finished(deal):
            shown = [str(Card(value)) if action == "card" else value for action, value in clicks]
            yield Outcome(clicks, self._meets_goal(deal), " ".join(shown))
        elif deal.phase == "moon":
            for choice in ("add", "subtract"):
                yield from self._lines(deal.choose_moon(choice), [*clicks, ("moon", choice)])
        else:
            for card in deal.hands[0]:
                line = [*clicks, ("card", card.code)]
                if not deal.why_not(card):
                    yield from self._lines(self._after_replies(deal.play(card)), line)
                elif not self.exercise.goal:
                    yield Outcome(line, False, str(card))

    def _restart(self) -> None:
        super()._restart()
        for key, value in self.exercise.goal.items():
            one_of(_MEASURES, key, "goal")
            if not isinstance(value, int):
                raise ValueError(f"The goal {key!r} must be a number, true or false.")
        self._deal = self._after_replies(self.exercise.position)
        self._played: list[Card] = []
        self._permission = ""

    def _answer(self, action: str, value: Any) -> Iterator[Scene]:
        deal = self._now
        if action == "moon":
            deal = deal.choose_moon(value)
        else:
            card = Card(value)
            if refusal := deal.view(0).why_not(card):
                lesson = self.exercise.why.get(card.code, "")
                raise IllegalMove(refusal.rule, f"{refusal} {lesson}".strip())
            self._permission = rulings.reason_for(card, turn_in(deal.view(0)))
            self._played.append(card)
            yield from self._shown(deal := deal.play(card))
        for reply in self._replies(deal):
            yield from self._shown(deal := reply)
        self._deal = deal
        if self._is_finished(deal):
            self._verdict = self._feedback(self._meets_goal(deal), self._result(), self._played)

    def _shown(self, deal: Deal) -> Iterator[Scene]:
        yield self._played_scene(deal, pause=not (self._is_finished(deal) or deal.turn == 0))

    def _asking(self) -> Scene:
        deal = self._now
        if deal.phase == "moon":
            return commentary.moon_prompt(deal, self.names)
        scene = base.ready_to_play(deal.view(0), show_legal=self.exercise.lit)
        if self.exercise.lit:
            scene["lit"] = scene["playable"]
        if self._played:
            next_up = "Your turn." if deal.trick.cards else "Now you lead."
            scene["message"] = f"{self._last_trick(deal)} {next_up}"
            scene["buttons"] = [{"label": "Start again", "action": "again"}]
        return scene

    def _last_trick(self, deal: Deal) -> str:
        trick = deal.tricks[-1]
        worth = f", with {commentary.points(trick.points)}" if trick.points else ""
        return f"{self.names[trick.winner]} took the last trick{worth}."

    def _replies(self, deal: Deal) -> Iterator[Deal]:
        """Each opponent plays the first legal card of its hand, as that was typed."""
        while (seat := deal.turn) and not self._is_finished(deal):
            if deal.phase == "moon":
                yield (deal := deal.choose_moon("add"))
            else:
                preferred, legal = in_order(self.exercise.hands[seat]), deal.legal_cards()
                yield (deal := deal.play(next(card for card in preferred if card in legal)))

    def _after_replies(self, deal: Deal) -> Deal:
        return [deal, *self._replies(deal)][-1]

    def _is_finished(self, deal: Deal) -> bool:
        if deal.phase == "over" or len(deal.tricks) == self.exercise.tricks:
            return True
        # There is no use in playing on once too many tricks have got away.
        lost = sum(trick.winner != 0 for trick in deal.tricks)
        length = self.exercise.tricks or len(deal.setup.hands[0])
        return bool(length - lost < self.exercise.goal.get("tricks", 0))

    def _game(self, deal: Deal) -> Game:
        return Game.new(totals=self.exercise.totals, deal=deal)

    def _meets_goal(self, deal: Deal) -> bool:
        goal, game = self.exercise.goal, self._game(deal)
        return all(_MEASURES[key](game) == goal[key] for key in goal)

    def _result(self) -> str:
        """What happened, in the goal's own terms."""
        deal, goal, game = self._now, self.exercise.goal, self._game(self._now)
        if "win" in goal:
            if not game.winners:
                totals = (
                    f"{commentary.within(n)} {t}"
                    for n, t in zip(self.names, game.totals, strict=True)
                )
                return f"The totals are now {listed(totals)}, so the game goes on."
            return commentary.game_result(game, self.names)
        if "moon" in goal and deal.phase == "over":
            return commentary.deal_result(deal, self.names)
        if "points" in goal:
            return f"You took {commentary.points(_MEASURES['points'](game))}."
        if "hearts_broken" in goal:
            return f"Hearts are {'now' if deal.hearts_broken else 'still not'} broken."
        winner = commentary.why_it_wins(deal.tricks[-1], self.names)
        return winner if goal or self.exercise.guided else self._permission
