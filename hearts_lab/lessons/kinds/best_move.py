"""Choices with the other hands hidden, judged by trying them in many layouts that fit the view."""

from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple

from hearts_lab.coach.answers import show_me
from hearts_lab.coach.comparisons import Comparison
from hearts_lab.coach.lines import Line, Lines
from hearts_lab.coach.reasons import reason_for
from hearts_lab.coach.scope import can_advise
from hearts_lab.coach.verdicts import Verdict, judge
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import NO_CARDS, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import direction_of_deal
from hearts_lab.engine.moves import Pass, cards_in, move_with
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.view import View
from hearts_lab.lessons.kinds.attempt import NOT_THE_LEARNERS_TURN, Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm, Result
from hearts_lab.long_work.steps import Steps, finish
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import move_for, remark
from hearts_lab.table.coaching.thinking import while_thinking
from hearts_lab.table.protocol import Button, Click, ClickCard, PassCards, Scene
from hearts_lab.table.show_me import WATCH_AGAIN, Story
from hearts_lab.words.english import listed, spaced
from hearts_lab.words.user_input import quoted

_TRYING = "Trying it out…"
_SOUND_GRADES = ("good", "great")


class Judgement(NamedTuple):
    right: bool
    words: str  # the coach's, which the author's follow


class BestMove(Attempt):
    """A move is accepted unless a review would call it a mistake."""

    keys: ClassVar = {"idea": str, "also": dict}
    is_simulated = True
    comments_are_on_named_moves = True
    hides_other_hands = True
    can_show_failure = True
    _move = NO_CARDS  # the learner's, once it is made
    _story: Story | None  # once its failure has been watched

    def _make_move(self, deal: Deal, move: Cards) -> Deal:
        return deal.apply(move_with(move, self._view))

    @property
    def _view(self) -> View:
        if not can_advise(self.exercise.rules):
            raise ValueError(
                "The coach can't judge a move with trumps, or with no points. Use another kind."
            )
        return self.exercise.view_of(self.exercise.position)

    def verdict_on(self, move: Cards) -> Verdict:
        evaluation, made = finish(self.coach.judging(self._view, move))
        return judge(evaluation, made, self.names, self.voice)

    def prove(self) -> None:
        super().prove()
        self._check_the_idea()

    def _check_the_idea(self) -> None:
        """An author who names the idea has to agree with the coach."""
        claimed = self.exercise.task.get("idea")
        if claimed and (idea := self.verdict_on(Cards(self.exercise.tempting)).idea) != claimed:
            raise ValueError(f"The coach's idea here is {idea!r}, not {claimed!r}.")

    def paper_form(self) -> PaperForm:
        points = ", ".join(wording.numbers_by_name(self._view.points, self.names))
        notes = [*self._notes_on_the_turn(), f"Points so far: {points}."]
        return PaperForm("Circle your choice.", notes=notes)

    def take_answer(self, click: Click) -> Iterator[Scene]:
        chosen = move_for(click, self._view)
        deal, move = self.exercise.position.apply(chosen), cards_in(chosen)
        shown: Scene = {"picked": codes(move)} if isinstance(chosen, Pass) else {}
        trying: Scene = {"message": _TRYING, "pause": 0}
        backdrop = self._draw_deal(deal) | self._heading() | shown | trying
        yield backdrop
        yield from while_thinking(self.coach.judging(self._view, move), backdrop, lambda: _TRYING)
        self._deal = deal
        self._move = move
        right, fact = self._judgement_of(move)
        self.conclude(right, fact, move, shown | {"lit": []})

    def _judgement_of(self, move: Cards) -> Judgement:
        verdict = self.verdict_on(move)
        if verdict.is_mistake:
            fact = verdict.harm
        elif self.comments.on_right(move):
            fact = ""
        elif words := self._on_another_sound_move(move):
            fact = words
        elif verdict.grade == "slip":
            fact = f"That is close enough. {verdict.text}"
        elif self._was_shown_the_move and verdict.grade in _SOUND_GRADES:
            fact = f"Why {listed(move)}: {self._reason_without_praise(verdict, move)}"
        else:
            fact = verdict.text
        return Judgement(not verdict.is_mistake, fact)

    def _on_another_sound_move(self, move: Cards) -> str:
        """The author's words on a move that is accepted, though it isn't their `best`."""
        by_card: dict[str, str] = self.exercise.task.get("also", {})
        return " ".join(words for card, words in by_card.items() if Card(card) in move)

    def _reason_without_praise(self, verdict: Verdict, move: Cards) -> str:
        _, made = finish(self.coach.judging(self._view, move))
        purpose = f"{verdict.standpoint.purpose(made).clause}."
        # A pass's harm says how to mend it, which makes no sense unless that pass was made.
        if verdict.pair is None or self._view.phase == "pass":
            return purpose
        return f"{purpose} {self.verdict_on(verdict.pair.other.cards).harm}".strip()

    def _think_about_the_answer(self) -> Iterator[Scene]:
        judging = self.coach.judging(self._view, Cards(self._one_answer()))
        yield from while_thinking(judging, self.picture() | self._heading())

    def _give_away_answer(self) -> Scene:
        move = Cards(self._one_answer())
        verdict = self.verdict_on(move)
        if verdict.grade not in _SOUND_GRADES:
            return super()._give_away_answer()
        words = f"One answer is: {move}. Why: {self._reason_without_praise(verdict, move)}"
        return remark(words, "hint") | {"lit": codes(move)}

    def show_failure(self) -> Iterator[Scene]:
        backdrop = self.picture() | self._heading()
        lines = yield from while_thinking(self._finding_lines(), backdrop)
        self._story = story = Story(lines, self.names)
        self._hands_turned_up = True
        yield from self._play(story, lines.better_line)
        yield from self._play(story, lines.worse_line)

    def _play(self, story: Story, line: Line) -> Iterator[Scene]:
        buttons: Scene = {"buttons": self._buttons_at_the_end()}
        for deal, said in story.moments(line):
            yield self._draw_deal(deal) | self._heading() | buttons | said
        self._deal, said = story.last_moment(line)
        after_better, after_worse, how_often = story.paragraphs()
        words = f"{after_worse} There was a better choice. {after_better} {how_often}"
        if line.move != self._move:  # The words begin with the cards that are on show.
            words = f"There was a better choice. {after_better} {after_worse} {how_often}"
        self.result = Result(False, words, {"lit": said["lit"]})

    def _restart(self) -> None:
        super()._restart()
        self._story = None

    def _carry_out(self, click: Click) -> Iterator[Scene]:
        if self._story and click in WATCH_AGAIN:
            yield from self._play(self._story, self._story.line_asked_for(click))
        else:
            yield from super()._carry_out(click)

    def _buttons_at_the_end(self) -> list[Button]:
        watch_again = self._story.buttons() if self._story else []
        return [*super()._buttons_at_the_end(), *watch_again]

    def _finding_lines(self) -> Steps[Lines]:
        view = self._view
        evaluation, made = yield from self.coach.judging(view, self._move)
        pair = Comparison(view, self.names, evaluation.best, made)
        return (yield from show_me(self.coach, pair))


class BestCard(BestMove):
    """In an assignment it has `verdicts`, which it goes by in place of the coach."""

    kind = "best-card"
    prompt = "Find the best card."
    keys: ClassVar = {**BestMove.keys, "verdicts": dict}

    def verdicts(self) -> dict[str, dict[str, Any]]:
        """The coach's on each legal card, for a hand-out to carry."""
        return {card.code: self._for_a_student(card)._asdict() for card in self._view.legal_cards()}

    def _for_a_student(self, card: Card) -> Judgement:
        verdict = self.verdict_on(Cards(card))
        if verdict.is_mistake and verdict.pair:  # Its figures would name the better card.
            return Judgement(False, reason_for(verdict.pair).harm)
        return self._judgement_of(Cards(card))

    def as_understood(self) -> str:
        view = self.exercise.position.view(0)
        after = f", after {spaced(view.trick.cards)}" if view.trick.cards else " to lead"
        return f"Find the best card{after}, from {view.legal_cards()}."

    @property
    def _has_verdicts(self) -> bool:
        return "verdicts" in self.exercise.task

    def _judgement_of(self, move: Cards) -> Judgement:
        if not self._has_verdicts:
            return super()._judgement_of(move)
        match self.exercise.task["verdicts"].get(move[0].code):
            case {"right": bool(right), "words": str(words), **others} if not others:
                return Judgement(right, words)
        raise ValueError(
            f"Its 'verdicts' have no {move[0].code} = {{ right = true or false, words = \"…\" }}. "
            "Leave 'verdicts' out, and the coach writes them."
        )

    def prove_the_key(self) -> None:
        legal = codes(self.exercise.position.view(0).legal_cards())
        for code in self.exercise.task.get("verdicts", {}):
            if code not in legal:
                raise ValueError(f"Its 'verdicts' have {quoted(code)}, which can't be played.")
        list(self.outcomes())  # This refuses a verdict that is missing.
        super().prove_the_key()

    def _check_the_idea(self) -> None:
        if not self._has_verdicts:
            super()._check_the_idea()

    def take_answer(self, click: Click) -> Iterator[Scene]:
        if not self._has_verdicts:
            yield from super().take_answer(click)
            return
        chosen = move_for(click, self._view)
        self._deal, move = self.exercise.position.apply(chosen), cards_in(chosen)
        right, words = self._judgement_of(move)
        self.conclude(right, words, move, {"lit": []})

    @property
    def _has_failure_to_show(self) -> bool:
        return not self._has_verdicts and super()._has_failure_to_show

    def outcomes(self) -> Iterator[Outcome]:
        for card in self.exercise.position.view(0).legal_cards():
            yield Outcome([ClickCard(card)], self._judgement_of(Cards(card)).right, str(card))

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
