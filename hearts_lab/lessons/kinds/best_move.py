"""Choices with the other hands hidden, judged by trying them in many layouts that fit the view."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from hearts_lab.bots.levels import bot, take_turn
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import NO_CARDS, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import due_seats, trick_just_finished
from hearts_lab.lessons.kinds.attempt import NOT_THE_LEARNERS_TURN, Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.table import scenes
from hearts_lab.table.base import check_card, remark
from hearts_lab.table.protocol import Click, ClickCard, PassCards, Refused, Scene
from hearts_lab.words.english import as_points, listed

if TYPE_CHECKING:
    from hearts_lab.coach.comparisons import Comparison


class BestMove(Attempt):
    """A move is accepted unless it is a clear mistake, as a review would define one."""

    is_simulated = True
    hides_other_hands = True
    can_show_failure = True
    _move = NO_CARDS  # the learner's, once it is made

    @abstractmethod
    def _rivals_of(self, move: Cards) -> Iterable[Cards]:
        """The moves that it is tried among, itself included."""

    @abstractmethod
    def _make_move(self, deal: Deal, move: Cards) -> Deal: ...

    def compare(self, move: Cards, seed: int = 0) -> "Comparison":
        return self._compare_among(self._rivals_of(move), seed)[move]

    def _compare_among(self, moves: Iterable[Cards], seed: int = 0) -> dict[Cards, "Comparison"]:
        from hearts_lab.coach.comparisons import compare_moves  # loads NumPy

        if self.exercise.rules.trumps:
            raise ValueError("The coach can't judge a move with trumps. Use another kind.")
        distinct_moves = tuple(dict.fromkeys(moves))
        return compare_moves(self.exercise.position.view(0), distinct_moves, seed)

    def paper_form(self) -> PaperForm:
        return PaperForm("Circle your choice.")

    def _judge(self, move: Cards, shown: Scene) -> Iterator[Scene]:
        """`shown` is anything that has to be added to a scene, for the move to be seen in it."""
        deal = self._make_move(self.exercise.position, move)
        thinking: Scene = {"message": "Trying it out…", "pause": 0}
        yield self._draw_deal(deal) | self._heading() | shown | thinking
        comparison = self.compare(move)
        tried = f"Over {comparison.layouts:,} ways that the other cards could lie"
        authors_best = Cards(self.exercise.best)
        if comparison.is_mistake:
            fact = f"{tried}, that cost about {as_points(round(comparison.cost))} extra."
        elif authors_best and move != authors_best:
            fact = f"That is about as good as {listed(authors_best)}."
        else:
            fact = f"{tried}, nothing was clearly better."
        self._deal = deal
        self._move = move
        self.conclude(not comparison.is_mistake, fact, move)
        self.verdict |= shown | {"lit": []}

    def show_failure(self) -> Iterator[Scene]:
        comparison = self.compare(self._move)
        layout = replace(self.exercise.position, hands=comparison.typical_hands)
        line = self._play_out(layout, self._move)
        better_line = self._play_out(layout, comparison.best)
        self._hands_turned_up = True
        opening: Scene = {"message": "Here is one way that the cards could lie.", "pause": 2500}
        yield self._draw_deal(layout) | self._heading() | opening
        tricks = _until_the_damage_is_done(line)
        self._deal = tricks[-1]
        for deal in tricks[:-1]:
            yield self._show_last_card(deal)
        result = (
            f"Here it ends with {_final_score(line)} for you. "
            f"The best choice would have had {_final_score(better_line)}."
        )
        self.verdict = remark(f"{result} {self.exercise.wrong}".strip(), "wrong") | {"lit": []}

    def _play_out(self, layout: Deal, move: Cards) -> list[Deal]:
        """Every position from this move to the end, played as it was in the trials."""
        from hearts_lab.bots.trained import FirstChoice  # loads NumPy

        line = [self._make_move(layout, move)]
        while seats := due_seats(line[-1]):
            line.append(take_turn(FirstChoice(), line[-1], seats[0]))
        return line


def _until_the_damage_is_done(line: list[Deal]) -> list[Deal]:
    """The end of each trick, as far as the last that changes the learner's score."""
    tricks = [deal for deal in line if trick_just_finished(deal)]
    if line[-1].shooter is not None:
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
            yield Outcome([ClickCard(card)], not self.compare(Cards(card)).is_mistake, str(card))

    def why_unsolvable(self) -> str:
        return NOT_THE_LEARNERS_TURN

    def _rivals_of(self, move: Cards) -> list[Cards]:
        return [Cards(card) for card in self.exercise.position.legal_cards()]

    def _make_move(self, deal: Deal, move: Cards) -> Deal:
        return deal.play(move[0])

    def ask(self) -> Scene:
        return scenes.ready_to_play(self.exercise.position.view(0))

    def take_answer(self, click: Click) -> Iterator[Scene]:
        if not isinstance(click, ClickCard):
            raise Refused
        check_card(self.exercise.position.view(0), click.card)
        return self._judge(Cards(click.card), shown={})


class BestPass(BestMove):
    """There are too many passes to try them all, so the author names a `best` to measure by."""

    kind = "best-pass"
    prompt = "Choose the best pass."
    default_direction = "left"

    def outcomes(self) -> Iterator[Outcome]:
        exercise = self.exercise
        if not (exercise.position.phase == "pass" and exercise.best and exercise.tempting):
            raise ValueError("It needs a pass to make, a 'best' one and a 'tempting' one.")
        for move in (Cards(exercise.best), Cards(exercise.tempting)):
            self._make_move(exercise.position, move)  # This refuses a pass that can't be made.
            yield Outcome([PassCards(move)], not self.compare(move).is_mistake, str(move))

    def solutions(self) -> list[Outcome]:
        best = Cards(self.exercise.best)  # Passes are measured by it, so it needs no trial.
        return [Outcome([PassCards(best)], True, str(best))]

    def prove(self) -> None:
        super().prove()
        best = Cards(self.exercise.best)
        experts = bot("expert").choose_pass(self.exercise.position.view(0))
        if self._compare_among([best, experts])[best].is_mistake:
            raise ValueError(f"Its best pass is clearly worse than the expert's, {experts}.")

    def _rivals_of(self, move: Cards) -> list[Cards]:
        return [Cards(self.exercise.best), move]

    def _make_move(self, deal: Deal, move: Cards) -> Deal:
        return deal.pass_cards(0, move)

    def ask(self) -> Scene:
        return scenes.ready_to_pass(self.exercise.position.view(0))

    def take_answer(self, click: Click) -> Iterator[Scene]:
        if not isinstance(click, PassCards):
            raise Refused
        move = Cards(click.cards)
        return self._judge(move, shown={"picked": codes(move)})
