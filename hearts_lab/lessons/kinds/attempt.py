"""One learner's tries at an exercise with right and wrong answers: hints, results and retrying."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from hearts_lab.draw.felt import codes, felt_as_text
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.view import View
from hearts_lab.lessons import stated_facts
from hearts_lab.lessons.clues import remembered_and_still_out
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.base import Result
from hearts_lab.lessons.kinds.course_progress import CourseProgress
from hearts_lab.lessons.kinds.proof import WELL_DONE, Provable
from hearts_lab.lessons.kinds.proof import Outcome as Outcome
from hearts_lab.lessons.pictures import deal_scene
from hearts_lab.storage.progress import NOT_SAVED, why_not_saved
from hearts_lab.table import wording
from hearts_lab.table.base import remark
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import (
    Button,
    CheckCards,
    Click,
    ClickCard,
    PassCards,
    Press,
    Refused,
    Scene,
)
from hearts_lab.table.scenes import CARD_PAUSE, TRICK_PAUSE

NOT_THE_LEARNERS_TURN = "It isn't the first hand's turn to play. Give the cards so far as 'played'."
_SOLVED_BEFORE = "You have solved this one. Do it again, or go on."
_ONLY_THE_ANSWER = "That is the answer."
_NEXT_BUTTON = button("Next ↓", "scroll", main=True)
_NO_PRAISE: Scene = {"verdict": "Solved with help."}


class Attempt(Provable):
    """A new kind writes `outcomes`, `ask`, `take_answer` and `paper_form`."""

    can_show_failure: ClassVar[bool] = False  # with its own `show_failure`
    # For a wrong answer of which nothing else is said. It mustn't give the right one away.
    nudge: ClassVar[str] = "Try another answer."

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise)
        self._progress = CourseProgress(exercise.name)
        self.is_untouched = True
        self.was_helped = False
        self._forget_what_was_shown()
        self.was_right_first_time: bool | None = None  # and with no hint
        self._restart()

    def _restart(self) -> None:
        self._deal = self.exercise.deal
        self.result = None
        self._hints_given = 0
        self._hands_turned_up = False
        self._failure_shown = False

    def _forget_what_was_shown(self) -> None:
        self._lit_by_hints: set[str] = set()
        self._was_shown_the_move = False  # and so has earned no praise for it

    @property
    def _current_deal(self) -> Deal:
        return self._deal or self.exercise.position

    @property
    def has_ended(self) -> bool:
        """This try has, rightly or wrongly."""
        return self.result is not None and self.result.is_final

    # What each kind provides

    @abstractmethod
    def take_answer(self, click: Click) -> Iterable[Scene] | None:
        """Call `conclude` or `let_try_again`. Yield any scenes that are to be shown first."""

    def show_failure(self) -> Iterable[Scene]:
        """Play on from a wrong answer, for the kinds in which its harm isn't plain already."""
        return []

    # What a kind calls, from `take_answer`

    def conclude(
        self, right: bool, fact: str, answers: Sequence[Card | str] = (), shown: Scene | None = None
    ) -> None:
        """End this try. The author's words about these `answers` follow the `fact`."""
        shown = shown or {}
        if right and self._was_shown_the_move:
            shown = _NO_PRAISE | shown
        self._give(Result(right, self._with_comment(right, fact, answers), shown))

    def let_try_again(
        self, fact: str, answers: Sequence[Card | str] = (), shown: Scene | None = None
    ) -> None:
        """Say that an answer is wrong, and leave the exercise open."""
        words = self._with_comment(False, fact, answers)
        self._give(Result(False, words, shown or {}, is_final=False))

    def _with_comment(self, right: bool, fact: str, answers: Sequence[Card | str]) -> str:
        if right:
            otherwise = _ONLY_THE_ANSWER if self._was_shown_the_move else WELL_DONE
            return f"{fact} {self.comments.on_right(answers)}".strip() or otherwise
        return f"{fact} {self.comments.on_wrong(answers)}".strip() or self.nudge

    def _give(self, result: Result) -> None:
        self.result = result
        if self.was_right_first_time is None:
            self.was_right_first_time = result.right and not self.was_helped
            if not result.right:
                self._bring_back(f"exercise {self.exercise.name}")

    # Clicks

    def _respond(self, click: Click) -> Iterator[Scene]:
        self.is_untouched = False
        if not self.has_ended:
            self.result = None
        try:
            yield from self._carry_out(click)
        finally:
            if self.keeps_progress:
                self._progress.save()

    def _carry_out(self, click: Click) -> Iterator[Scene]:
        if click == Press("again"):
            # After a wrong answer, the hints that led up to it still count.
            if self.is_solved:
                self.was_helped = False
                self._forget_what_was_shown()
            self._restart()
        elif click == Press("show-answer") and self.has_an_answer_to_show:
            if self.has_ended:
                self._restart()
            yield from self._show_the_answer()
        elif click == Press("watch") and self._has_failure_to_show:
            self._failure_shown = True
            yield from self.show_failure()
        elif self.has_ended:
            return
        elif click == Press("hint"):
            yield from self._give_hint()
        else:
            cards = codes(_cards_in(click))
            if cards and self._lit_by_hints.issuperset(cards):
                self._was_shown_the_move = True
            yield from self.take_answer(click) or []
            self._note_progress()

    @property
    def _has_failure_to_show(self) -> bool:
        has_failed = self.has_ended and not self.is_solved
        return self.can_show_failure and has_failed and not self._failure_shown

    # The learner's progress

    def join_the_course(self) -> None:
        super().join_the_course()
        try:
            self._progress.look_up()
        except NOT_SAVED as error:
            self.add_notice(why_not_saved(error))

    def _bring_back(self, question: str) -> None:
        if self.keeps_progress:
            self._progress.add_miss(question)

    def _note_progress(self) -> None:
        if self.keeps_progress and self.is_solved:
            self._progress.add_result("helped" if self.was_helped else "solved")
        elif self.keeps_progress:
            self._progress.add_result("tried")

    # Hints

    @property
    def _next_hint_is_the_answer(self) -> bool:
        return not self.is_in_an_assignment and self._hints_given >= len(self.exercise.hints)

    def _give_hint(self) -> Iterator[Scene]:
        """The author's hints one by one, and then the answer. In an assignment they go round."""
        hints = self.exercise.hints
        if self._next_hint_is_the_answer:
            yield from self._show_the_answer()
        elif not hints:
            raise Refused
        else:
            self._remark = remark(hints[self._hints_given % len(hints)], "hint")
            self._lit_by_hints.update(self._remark["lit"])
            self.was_helped = True
            self._hints_given += 1

    @property
    def has_an_answer_to_show(self) -> bool:
        return not self.is_in_an_assignment and not self.is_solved

    def _show_the_answer(self) -> Iterator[Scene]:
        if not self.has_an_answer_to_show:
            raise Refused
        yield from self._think_about_the_answer()
        self._remark = self._give_away_answer()
        self.was_helped = self._was_shown_the_move = True
        self._hints_given = len(self.exercise.hints)

    def _think_about_the_answer(self) -> Iterable[Scene]:
        """The scenes to show meanwhile, for the kinds in which that takes a while."""
        return []

    def _give_away_answer(self) -> Scene:
        return remark(f"One answer is: {self._one_answer()}. Try it, to see why.", "hint")

    def _one_answer(self) -> str:
        if self.exercise.best:
            return self.as_answer(self.exercise.best)
        return self.solutions()[0].answer

    def worked_answer(self) -> tuple[Outcome, str]:
        """One right answer, and the table's words on it. They praise nobody, and may be empty."""
        solutions, best = self.solutions(), self._one_answer()
        solution = next((each for each in solutions if each.answer == best), solutions[0])
        table = self._after([])
        table._was_shown_the_move = True
        for click in solution.clicks:
            list(table.handle(click))
        assert table.result
        return solution, table.result.words.removesuffix(_ONLY_THE_ANSWER)

    def _hint_button(self) -> Button:
        # Each has its own id, so that a double click doesn't take two steps.
        if self._next_hint_is_the_answer:
            return button("Show the answer", "hint", id="show-answer")
        if self._hints_given:
            return button("Another hint", "hint", id="another-hint")
        return button("Hint", "hint")

    # Scenes

    def _resting_scene(self) -> Scene:
        scene = self.picture() | self._heading()
        if self._progress.notice:
            scene["notice"] = self._progress.notice
        if self.has_ended:
            scene |= {"turn": None, "buttons": self._buttons_at_the_end()}
        else:
            scene |= self._question()
        if self.result:
            scene |= self.result.as_scene()
        return scene

    def _question(self) -> Scene:
        """The kind's own, with what every kind adds."""
        scene = self.ask().copy()
        buttons = list(scene.get("buttons", []))
        if self._progress.solved and self.is_untouched:
            scene["message"] = f"{scene.get('message', '')} {_SOLVED_BEFORE}".strip()
            buttons.append(_NEXT_BUTTON)
        elif self.exercise.hints:
            buttons.append(self._hint_button())
        return scene | {"buttons": buttons}

    def _buttons_at_the_end(self) -> list[Button]:
        if self.is_solved:
            again = button("Do it again", "again", main=False)
            return [again, _NEXT_BUTTON] if self.keeps_progress else [again]
        buttons = [button("Try again", "again", main=True)]
        if self._has_failure_to_show:
            buttons.append(button("Watch it fail", "watch"))
        return buttons

    def picture(self) -> Scene:
        """The cards, without the words around them."""
        return self._draw_deal(self._current_deal)

    def _draw_deal(self, deal: Deal) -> Scene:
        all_face_up = self._hands_turned_up or (self.exercise.open and not self.hides_other_hands)
        return deal_scene(self.exercise, deal, self.names, all_face_up=all_face_up)

    def _show_last_card(self, deal: Deal, *, pause: bool = True) -> Scene:
        wait = TRICK_PAUSE if trick_just_finished(deal) else CARD_PAUSE
        said: Scene = {
            "message": wording.last_play(deal, self.names),
            "pause": wait if pause else 0,
        }
        return self._draw_deal(deal) | self._heading() | said

    def _heading(self) -> Scene:
        exercise = self.exercise
        scene: Scene = {"layout": "lesson", "title": exercise.title, "prompt": exercise.prompt}
        if solved := self._progress.solved:
            scene["badge"] = "Solved" if solved == "solved" else "Solved with hints"
        facts = self.facts() if self.is_in_an_assignment else []
        if self.hides_other_hands:
            scene["clues"] = facts + self._clues(exercise.position.view(0))
        elif facts:
            scene["clues"] = facts
        return scene

    def _clues(self, view: View) -> list[tuple[str, str]]:
        return remembered_and_still_out(view, self.names)

    def _facts_on_the_turn(self) -> list[tuple[str, str]]:
        return stated_facts.the_turn(self.exercise, self._current_deal)

    def _notes_on_the_turn(self) -> list[str]:
        return stated_facts.notes_on_the_turn(self.exercise, self._current_deal, self.names)

    def __repr__(self) -> str:
        """What is on the screen, and never the answer.

        The count of legal cards is there so that a changed rule fails a notebook's test.
        """
        lines = [super().__repr__(), *felt_as_text(self.picture())]
        if self._deal and (legal := self._deal.view(0).legal_cards()):
            lines.append(f"Legal cards: {len(legal)} of {len(self._deal.hands[0])}")
        return "\n".join(lines)


def _cards_in(click: Click) -> Sequence[Card]:
    if isinstance(click, PassCards | CheckCards):
        return click.cards
    return [click.card] if isinstance(click, ClickCard) else []
