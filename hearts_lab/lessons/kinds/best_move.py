"""Choices with the other hands hidden, judged by trying them in many layouts that fit the view."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from hearts_lab.bots import bot, moved_by
from hearts_lab.bots.expert import Expert
from hearts_lab.bots.search import layouts as worlds
from hearts_lab.bots.search.lookahead import Trials, difference
from hearts_lab.bots.search.masks import Array, cards_of
from hearts_lab.coach.reviews import is_mistake
from hearts_lab.draw.scene import Scene, codes
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.view import View
from hearts_lab.lessons.kinds.base import Attempt, Outcome
from hearts_lab.table import base
from hearts_lab.table import wording as commentary
from hearts_lab.words.english import listed

_BUDGET = 200_000


class Finding(NamedTuple):
    """How a move compares with the best one."""

    best: Cards
    cost: float
    wrong: bool
    layouts: int
    typical: Array  # a layout in which it goes as badly as it usually does when it goes badly


@lru_cache(maxsize=32)
def compared(view: View, moves: tuple[Cards, ...], seed: int = 0) -> dict[Cards, Finding]:
    trials = Trials(view, moves, _BUDGET, worlds.generator(view, seed, "exercise"))
    gains, scores, findings = trials.gains, trials.scores, {}
    best = int(gains.mean(axis=1).argmax())
    for place, move in enumerate(moves):
        cost, error = map(float, difference(gains[best], gains[place]))
        harm = scores[place] - scores[best]
        typical = np.argsort(-harm, kind="stable")[int((harm > 0).sum()) // 3]
        wrong = is_mistake(cost, error)
        findings[move] = Finding(moves[best], cost, wrong, len(harm), trials.hands[:, typical])
    return findings


class Judged(Attempt):
    """A move is accepted unless it is a clear mistake, as a review would define one."""

    hidden = True

    def finding(self, move: Cards, seed: int = 0) -> Finding:
        view = self.exercise.position.view(0)
        if view.phase == "pass":
            # There are too many passes to try them all, so the author names one to measure by.
            moves = tuple(dict.fromkeys([Cards(self.exercise.best), move]))
        else:
            moves = tuple(map(Cards, view.legal_cards()))
        return compared(view, moves, seed)[move]

    def outcomes(self) -> Iterator[Outcome]:
        deal, exercise = self.exercise.position, self.exercise
        passing = exercise.kind == "best-pass"
        if passing and not (deal.phase == "pass" and exercise.best and exercise.tempting):
            raise ValueError("It needs a pass to make, a 'best' one and a 'tempting' one.")
        for move in map(
            Cards, (exercise.best, exercise.tempting) if passing else deal.legal_cards()
        ):
            click = ("pass", codes(move)) if passing else ("card", move[0].code)
            self._after(*click)
            yield Outcome([click], not self.finding(move).wrong, str(move))

    def solutions(self) -> list[Outcome]:
        if self.exercise.kind == "best-card":
            return super().solutions()
        best = Cards(self.exercise.best)  # Passes are measured by it, so it needs no trial.
        return [Outcome([("pass", codes(best))], True, str(best))]

    def check(self) -> None:
        super().check()
        view = self.exercise.position.view(0)
        if view.phase == "pass":
            best, experts = Cards(self.exercise.best), Expert(0).choose(view)
            if compared(view, tuple(dict.fromkeys([best, experts])))[best].wrong:
                raise ValueError(f"Its best pass is clearly worse than the expert's, {experts}.")

    def _after(self, action: str, value: Any) -> Deal:
        deal = self.exercise.position
        if action == "pass":
            return deal.pass_cards(0, value)
        base.insist_on(deal.view(0), value)
        return deal.play(value)

    def _asking(self) -> Scene:
        view = self.exercise.position.view(0)
        return (base.ready_to_pass if view.phase == "pass" else base.ready_to_play)(view)

    def _answer(self, action: str, value: Any) -> Iterator[Scene]:
        deal, move = self._after(action, value), Cards(value)
        chosen: Scene = {"picked": codes(move)} if action == "pass" else {}
        yield self._seen(deal) | self._words() | chosen | {"message": "Trying it out…", "pause": 0}
        self._deal, self._move, found = deal, move, self.finding(move)
        tried = f"Over {found.layouts:,} ways that the other cards could lie"
        fact = f"{tried}, nothing was clearly better."
        if found.wrong:
            fact = f"{tried}, that cost about {commentary.points(round(found.cost))} extra."
        elif self.exercise.best and move != Cards(self.exercise.best):
            fact = f"That is about as good as {listed(Cards(self.exercise.best))}."
        self._verdict = self._feedback(not found.wrong, fact, move) | chosen | {"lit": []}

    def _failure(self) -> Iterator[Scene]:
        found = self.finding(self._move)
        layout = replace(self.exercise.position, hands=tuple(map(cards_of, found.typical)))
        line, better = self._played_out(layout, self._move), self._played_out(layout, found.best)
        yours, best = (commentary.points((ends[-1].scores or [0])[0]) for ends in (line, better))
        self._face_up = True
        said: Scene = {"message": "Here is one way that the cards could lie.", "pause": 2500}
        yield self._seen(layout) | self._words() | said
        tricks = [deal for deal in line if deal.tricks and not deal.trick.cards]
        # The tricks after the damage is done would only be a wait.
        done = [deal.points[0] for deal in tricks].index(tricks[-1].points[0])
        *passing, self._deal = tricks if line[-1].shooter is not None else tricks[: done + 1]
        yield from map(self._played_scene, passing)
        result = f"Here it ends with {yours} for you. The best choice would have had {best}."
        self._verdict = base.remark(f"{result} {self.exercise.wrong}".strip(), "wrong") | {
            "lit": []
        }

    def _played_out(self, deal: Deal, move: Cards) -> list[Deal]:
        player = bot("skilled")
        deal = deal.pass_cards(0, move) if deal.phase == "pass" else deal.play(move[0])
        line = [deal]
        while deal.phase != "over":
            seat = deal.passed.index(Cards()) if deal.turn is None else deal.turn
            line.append(deal := moved_by(player, deal, seat))
        return line
