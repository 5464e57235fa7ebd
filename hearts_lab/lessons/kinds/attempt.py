"""What the kinds with right and wrong answers share: hints, feedback and retrying."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import ClassVar, NamedTuple

from hearts_lab.draw.felt import felt_as_text, trumps_status
from hearts_lab.engine.cards import FULL_DECK, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.lessons.clues import remembered_play
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.lessons.kinds.progress_notes import ProgressNotes
from hearts_lab.lessons.kinds.proof import (
    MOST_OUTCOMES,
    prove_it_can_be_solved,
    prove_its_authors_claims,
    within_the_limit,
)
from hearts_lab.storage.progress import exercise_result, why_not_saved
from hearts_lab.storage.progress_lines import ExerciseResult
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import remark
from hearts_lab.table.protocol import (
    Button,
    CheckCards,
    ChooseOption,
    Click,
    ClickCard,
    PassCards,
    Press,
    Refused,
    Scene,
)
from hearts_lab.table.scenes import CARD_PAUSE, TRICK_PAUSE
from hearts_lab.words.user_input import folded

NOT_THE_LEARNERS_TURN = "It isn't the first hand's turn to play. Give the cards so far as 'played'."
_SOLVED_BEFORE = "You have solved this one. Do it again, or go on."
_NEXT_BUTTON: Button = {"label": "Next ↓", "action": "scroll", "main": True}


class Outcome(NamedTuple):
    """One complete way to answer."""

    clicks: Sequence[Click]
    right: bool
    answer: str  # in words


class Attempt(Kind):
    """A new kind writes `outcomes`, `ask`, `take_answer` and `paper_form`."""

    verdict: Scene  # what is said once the attempt has ended
    can_show_failure: ClassVar[bool] = False  # with its own `show_failure`
    # Whether the author's `right` is about `best` alone, and `wrong` about `tempting` alone.
    comments_are_on_named_moves: ClassVar[bool] = False

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise)
        self._solved_before: ExerciseResult | None = None  # with hints or without
        self._is_untouched = True
        self._was_helped = False
        self._notes = ProgressNotes()
        self.was_right_first_time: bool | None = None  # and with no hint
        self._restart()

    # What each kind provides

    @abstractmethod
    def outcomes(self) -> Iterator[Outcome]:
        """Every way to answer, from the start."""

    @abstractmethod
    def ask(self) -> Scene:
        """What can be clicked, while the exercise is still open."""

    @abstractmethod
    def take_answer(self, click: Click) -> Iterable[Scene] | None:
        """Call `conclude` or `let_try_again`. Yield any scenes that are to be shown first."""

    def why_unsolvable(self) -> str:
        """For the exercise's author."""
        return ""

    def show_failure(self) -> Iterable[Scene]:
        """Play on from a wrong answer, for the kinds in which its harm isn't plain already."""
        return []

    def as_answer(self, typed: str) -> str:
        """An answer that the author typed, spelt as an `Outcome` spells it."""
        return str(Cards(typed))

    def is_right(self, typed: str) -> bool | None:
        """Of an answer that the author typed. It is None if there is no such answer."""
        answer = self.as_answer(typed)
        for outcome in within_the_limit(self.outcomes()):
            if outcome.answer == answer:
                return outcome.right
        return None

    def wrong_answers(self) -> Iterator[Card | str]:
        """Each card or option that the author's `why` could be said of."""
        for outcome in islice(self.outcomes(), MOST_OUTCOMES):
            for click in [] if outcome.right else outcome.clicks:
                if isinstance(click, ClickCard):
                    yield click.card
                elif isinstance(click, ChooseOption):
                    yield click.option
                elif isinstance(click, PassCards | CheckCards):
                    yield from click.cards

    def key_in_why(self, answer: Card | str) -> str | None:
        """However the author typed it."""
        for key in self.exercise.why:
            if isinstance(answer, str) and folded(key) == folded(answer):
                return key
            with suppress(ValueError):
                if Card(key) is answer:
                    return key
        return None

    # What a kind calls, from `take_answer`

    def conclude(self, right: bool, fact: str, answers: Iterable[Card | str] = ()) -> None:
        """End the attempt. The author's words about these `answers` follow the `fact`."""
        self.verdict = self._feedback(right, fact, answers)
        self._note_first_answer(right)

    def let_try_again(self, fact: str, answers: Iterable[Card | str] = ()) -> None:
        """Say that an answer is wrong, and leave the exercise open."""
        self._remark = self._feedback(False, fact, answers)
        self._note_first_answer(right=False)

    # The proof

    def solutions(self) -> list[Outcome]:
        return [outcome for outcome in islice(self.outcomes(), MOST_OUTCOMES) if outcome.right]

    def prove_the_key(self) -> None:
        prove_it_can_be_solved(self)

    def prove(self) -> None:
        self.prove_the_key()
        prove_its_authors_claims(self)

    # Clicks

    def _restart(self) -> None:
        self._deal = self.exercise.deal
        self.verdict = {}
        self._hints_given = 0
        self._hands_turned_up = False
        self._failure_shown = False

    @property
    def _current_deal(self) -> Deal:
        return self._deal or self.exercise.position

    def _respond(self, click: Click) -> Iterator[Scene]:
        self._is_untouched = False
        try:
            yield from self._carry_out(click)
        finally:
            self._notes.save()

    def _carry_out(self, click: Click) -> Iterator[Scene]:
        if click == Press("again"):
            # After a wrong answer, the hints that led up to it still count.
            if self.verdict.get("tone") == "right":
                self._was_helped = False
            self._restart()
        elif click == Press("watch") and self._has_failure_to_show:
            self._failure_shown = True
            yield from self.show_failure()
        elif self.verdict:
            return
        elif click == Press("hint"):
            self._give_hint()
        else:
            yield from self.take_answer(click) or []
            self._note_progress()

    @property
    def _has_failure_to_show(self) -> bool:
        was_wrong = self.verdict.get("tone") == "wrong"
        return self.can_show_failure and was_wrong and not self._failure_shown

    def join_the_course(self) -> None:
        super().join_the_course()
        try:
            result = exercise_result(self.exercise.name)
        except (OSError, ValueError) as error:
            self._remark["notice"] = why_not_saved(error)
            return
        if result != "tried":
            self._solved_before = result

    def _note_first_answer(self, right: bool) -> None:
        if self.was_right_first_time is None:
            self.was_right_first_time = right and not self._was_helped
            if not right:
                self._bring_back(f"exercise {self.exercise.name}")

    def _bring_back(self, question: str) -> None:
        if self.keeps_progress:
            self._notes.add_miss(question)

    def _note_progress(self) -> None:
        if not self.keeps_progress:
            return
        result: ExerciseResult = "tried"
        if self.verdict.get("tone") == "right":
            result = "helped" if self._was_helped else "solved"
        if result != "tried" and self._solved_before != "solved":
            self._solved_before = result
        self._notes.add_result(self.exercise.name, result)

    @property
    def _next_hint_is_the_answer(self) -> bool:
        return not self.is_in_an_assignment and self._hints_given >= len(self.exercise.hints)

    def _give_hint(self) -> None:
        """The author's hints one by one, and then the answer. In an assignment they go round."""
        hints = self.exercise.hints
        if self._next_hint_is_the_answer:
            self._remark = self._give_away_answer()
        elif not hints:
            raise Refused
        else:
            self._remark = remark(hints[self._hints_given % len(hints)], "hint")
        self._was_helped = True
        self._hints_given += 1

    def _give_away_answer(self) -> Scene:
        return remark(f"One answer is: {self._one_answer()}.", "hint")

    def _one_answer(self) -> str:
        if self.exercise.best:
            return self.as_answer(self.exercise.best)
        return self.solutions()[0].answer

    def _feedback(self, right: bool, fact: str, answers: Iterable[Card | str] = ()) -> Scene:
        """What the engine says happened, then what the exercise's author says about it."""
        answers = list(answers)
        if right:
            comment = (
                self.exercise.right if self._is_the_authors(self.exercise.best, answers) else ""
            )
            return remark(f"{fact} {comment}".strip() or "Well done.", "right")
        text = f"{fact} {self._authors_comment(answers)}".strip()
        return remark(text or "Try another answer.", "wrong")

    def _authors_comment(self, wrong_answers: Sequence[Card | str]) -> str:
        for answer in wrong_answers:
            if key := self.key_in_why(answer):
                return self.exercise.why[key]
        is_about_it = self._is_the_authors(self.exercise.tempting, wrong_answers)
        return self.exercise.wrong if is_about_it else ""

    def _is_the_authors(self, named_move: str, answers: Sequence[Card | str]) -> bool:
        """Whether what the author wrote with this move in mind may be said of these answers."""
        if not (self.comments_are_on_named_moves and named_move):
            return True
        return Cards(answers) == Cards(named_move)

    # Scenes

    def _resting_scene(self) -> Scene:
        scene = self.picture() | self._heading()
        if self._notes.trouble:
            scene["notice"] = self._notes.trouble
        if self.verdict:
            return scene | self.verdict | {"turn": None, "buttons": self._buttons_after_verdict()}
        scene |= self.ask()
        if self._solved_before and self._is_untouched:
            scene["message"] = f"{scene.get('message', '')} {_SOLVED_BEFORE}".strip()
            scene["buttons"] = [*scene.get("buttons", []), _NEXT_BUTTON]
        elif self.exercise.hints:
            scene["buttons"] = [*scene.get("buttons", []), self._hint_button()]
        else:
            scene.setdefault("buttons", [])
        return scene

    def _hint_button(self) -> Button:
        # Each has its own id, so that a double click doesn't take two steps.
        if self._next_hint_is_the_answer:
            return {"label": "Show me", "action": "hint", "id": "show-answer"}
        if self._hints_given:
            return {"label": "Another hint", "action": "hint", "id": "another-hint"}
        return {"label": "Hint", "action": "hint"}

    def _buttons_after_verdict(self) -> list[Button]:
        if self.verdict["tone"] == "right":
            again: Button = {"label": "Do it again", "action": "again", "main": False}
            return [again, _NEXT_BUTTON] if self.keeps_progress else [again]
        buttons: list[Button] = [{"label": "Try again", "action": "again", "main": True}]
        if self._has_failure_to_show:
            buttons.append({"label": "Watch it fail", "action": "watch"})
        return buttons

    def picture(self) -> Scene:
        """The cards, without the words around them."""
        return self._draw_deal(self._current_deal)

    def _draw_deal(self, deal: Deal) -> Scene:
        exercise = self.exercise
        all_face_up = self._hands_turned_up or (exercise.open and not self.hides_other_hands)
        open_hands = deal.hands if all_face_up else None
        scene = scenes.position(deal.view(0), self.names, open_hands, hold_trick=True)
        if deal.scores and deal.shooter is not None:
            scene["points"] = list(deal.scores)
        if exercise.totals:
            scene["totals"] = list(Game.new(totals=exercise.totals, deal=deal).totals)
        if "points" in exercise.hide:
            del scene["points"]
        if "status" in exercise.hide:
            scene["status"] = trumps_status(exercise.rules)
        return scene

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
        if self._solved_before:
            scene["badge"] = "Solved" if self._solved_before == "solved" else "Solved with hints"
        if self.hides_other_hands:
            scene["clues"] = self._clues(exercise.position.view(0))
        if self.is_in_an_assignment and (facts := self.facts()):
            scene["clues"] = [*facts, *scene.get("clues", [])]
        return scene

    def _clues(self, view: View) -> list[tuple[str, str]]:
        """What a learner who had watched the whole deal would remember, and what is still out."""
        clues = remembered_play(view, self.names)
        is_all_the_rest = view.phase == "pass" and view.hand | view.unseen == FULL_DECK
        if view.unseen and not is_all_the_rest:
            clues.append(("Still out", wording.suit_by_suit(view.unseen)))
        return clues

    def __repr__(self) -> str:
        """What is on the screen, and never the answer.

        The count of legal cards is there so that a changed rule fails a notebook's test.
        """
        lines = [super().__repr__(), *felt_as_text(self.picture())]
        if self._deal and (legal := self._deal.view(0).legal_cards()):
            lines.append(f"Legal cards: {len(legal)} of {len(self._deal.hands[0])}")
        return "\n".join(lines)

    # On paper

    def answer_key(self) -> tuple[str, str]:
        solutions = self.solutions()
        answers = "; or ".join(solution.answer for solution in solutions[:8])
        if len(solutions) > 8:
            answers += "; and others"
        for click in solutions[0].clicks:
            list(self.handle(click))
        return f"Answer: {answers}.", self.scene()["message"]

    def _notes_on_the_turn(self) -> list[str]:
        """What the screen shows with its status line, and by marking a seat."""
        deal = self._current_deal
        notes = []
        if "status" not in self.exercise.hide and deal.phase == "play":
            notes.append(wording.state_of_hearts(deal.hearts_broken))
        if deal.phase == "play" and not deal.trick.cards:
            notes.append(f"{self.names.does(deal.trick.leader, 'lead')}.")
        return notes
