"""Choices with the other hands hidden, judged by trying them in many layouts that fit the view."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from hearts_lab.bots.levels import choose_move, first_choice
from hearts_lab.coach.advice import Verdict, judge
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import NO_CARDS, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import direction_of_deal
from hearts_lab.engine.facts import could_end_the_game, due_seats, trick_just_finished
from hearts_lab.engine.moves import Pass, cards_in, move_with
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.view import View
from hearts_lab.lessons.kinds.attempt import NOT_THE_LEARNERS_TURN, Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm, Result
from hearts_lab.long_work.steps import finish
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import move_for
from hearts_lab.table.coaching import while_thinking
from hearts_lab.table.protocol import Click, ClickCard, PassCards, Scene
from hearts_lab.words.english import as_points

_TRYING = "Trying it out…"


class BestMove(Attempt):
    """A move is accepted unless a review would call it a mistake."""

    keys: ClassVar = {"idea": str}
    is_simulated = True
    comments_are_on_named_moves = True
    hides_other_hands = True
    can_show_failure = True
    _move = NO_CARDS  # the learner's, once it is made

    def _make_move(self, deal: Deal, move: Cards) -> Deal:
        return deal.apply(move_with(move, self._view))

    @property
    def _view(self) -> View:
        if self.exercise.rules.trumps:
            raise ValueError("The coach can't judge a move with trumps. Use another kind.")
        return self.exercise.view_of(self.exercise.position)

    def verdict_on(self, move: Cards) -> Verdict:
        evaluation, made = finish(self.coach.judging(self._view, move))
        return judge(evaluation, made, self.names)

    def prove(self) -> None:
        """An author who names the idea has to agree with the coach."""
        super().prove()
        claimed = self.exercise.task.get("idea")
        if claimed and (idea := self.verdict_on(Cards(self.exercise.tempting)).idea) != claimed:
            raise ValueError(f"The coach's idea here is {idea!r}, not {claimed!r}.")

    def paper_form(self) -> PaperForm:
        return PaperForm("Circle your choice.")

    def take_answer(self, click: Click) -> Iterator[Scene]:
        chosen = move_for(click, self._view)
        deal, move = self.exercise.position.apply(chosen), cards_in(chosen)
        shown: Scene = {"picked": codes(move)} if isinstance(chosen, Pass) else {}
        trying: Scene = {"message": _TRYING, "pause": 0}
        backdrop = self._draw_deal(deal) | self._heading() | shown | trying
        yield backdrop
        yield from while_thinking(self.coach.judging(self._view, move), backdrop, lambda: _TRYING)
        verdict = self.verdict_on(move)
        self._deal = deal
        self._move = move
        if verdict.is_mistake:
            fact = verdict.harm
        elif self.comments.on_right(move):
            fact = ""
        elif verdict.grade == "slip":
            fact = f"That is close enough. {verdict.text}"
        else:
            fact = verdict.text
        self.conclude(not verdict.is_mistake, fact, move, shown | {"lit": []})

    def show_failure(self) -> Iterator[Scene]:
        layout, line, better_line = self._a_layout_where_it_fails()
        self._hands_turned_up = True
        opening: Scene = {"message": "Here is one way that the cards could lie.", "pause": 2500}
        yield self._draw_deal(layout) | self._heading() | opening
        tricks = [deal for deal in line if trick_just_finished(deal)]
        if could_end_the_game(self._view):
            ending = (
                f"Here {self._state_of_the_game(line[-1])}. "
                f"After the best choice, {self._state_of_the_game(better_line[-1])}."
            )
        else:
            tricks = _until_the_damage_is_done(tricks)
            ending = (
                f"Here it ends with {_final_score(line)} for you. "
                f"The best choice would have had {_final_score(better_line)}."
            )
        self._deal = tricks[-1]
        for deal in tricks[:-1]:
            yield self._show_last_card(deal)
        self.result = Result(False, ending, {"lit": []})

    def _a_layout_where_it_fails(self) -> tuple[Deal, list[Deal], list[Deal]]:
        """With its play after the learner's move, and after the best one."""
        best = finish(self.coach.evaluating(self._view)).best.cards
        # A replay can stray from its trial, so the first layout doesn't always show the harm.
        for hands in self.coach.trials.layouts_that_show_the_harm(self._view, best, self._move):
            layout = replace(self.exercise.position, hands=hands)
            if layout.phase == "pass":
                # What the others have picked already was picked from other hands.
                layout = replace(layout, passed=(NO_CARDS,) * len(hands))
            line = self._play_out(layout, self._move)
            better_line = self._play_out(layout, best)
            if self._how_well_it_went(line[-1]) < self._how_well_it_went(better_line[-1]):
                break
        return layout, line, better_line

    def _how_well_it_went(self, finished: Deal) -> float:
        assert finished.scores is not None
        if not could_end_the_game(self._view):
            return -finished.scores[0]
        game = self.exercise.game_at(finished)
        if game.winners:
            return math.inf if 0 in game.winners else -math.inf
        return min(game.totals[1:]) - game.totals[0]

    def _state_of_the_game(self, finished: Deal) -> str:
        game = self.exercise.game_at(finished)
        totals = ", ".join(wording.numbers_by_name(game.totals, self.names))
        if not game.winners:
            return f"the game goes on ({totals})"
        return f"{'you win' if 0 in game.winners else 'you lose'} the game ({totals})"

    def _play_out(self, layout: Deal, move: Cards) -> list[Deal]:
        """Every position from this move to the end, played by the network of the trials."""
        line = [self._make_move(layout, move)]
        while seats := due_seats(line[-1]):
            view = self.exercise.view_of(line[-1], seats[0])
            line.append(line[-1].apply(choose_move(first_choice(), view)))
        return line


def _until_the_damage_is_done(tricks: list[Deal]) -> list[Deal]:
    """As far as the last trick that changes the learner's score."""
    if tricks[-1].shooter is not None:
        return tricks
    points = [deal.points[0] for deal in tricks]
    return tricks[: points.index(points[-1]) + 1]


def _final_score(line: list[Deal]) -> str:
    scores = line[-1].scores
    assert scores is not None
    return as_points(scores[0])


class BestCard(BestMove):
    kind = "best-card"
    prompt = "Find the best card."

    def outcomes(self) -> Iterator[Outcome]:
        for card in self.exercise.position.view(0).legal_cards():
            yield Outcome([ClickCard(card)], not self.verdict_on(Cards(card)).is_mistake, str(card))

    def why_unsolvable(self) -> str:
        return NOT_THE_LEARNERS_TURN

    def ask(self) -> Scene:
        return scenes.ready_to_play(self.exercise.position.view(0))


class BestPass(BestMove):
    """There are too many passes to try them all, so the proof tries the author's two."""

    kind = "best-pass"
    prompt = "Choose the best pass."

    @classmethod
    def default_direction(cls, rules: Rules, number: int, version: int) -> Direction:
        return direction_of_deal(rules, number)

    def outcomes(self) -> Iterator[Outcome]:
        exercise = self.exercise
        if not (exercise.position.phase == "pass" and exercise.best and exercise.tempting):
            raise ValueError("It needs a pass to make, a 'best' one and a 'tempting' one.")
        for move in (Cards(exercise.best), Cards(exercise.tempting)):
            self._make_move(exercise.position, move)  # This refuses a pass that can't be made.
            yield Outcome([PassCards(move)], not self.verdict_on(move).is_mistake, str(move))

    def solutions(self) -> list[Outcome]:
        best = Cards(self.exercise.best)
        return [Outcome([PassCards(best)], True, str(best))]

    def ask(self) -> Scene:
        return scenes.ready_to_pass(self.exercise.position.view(0))
