"""How the class did at each question, and its commonest mistake as a table for the projector."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts_lab.classroom.grading import Grades
from hearts_lab.engine.cards import Cards
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds import kind_named, table_for
from hearts_lab.table.base import Table
from hearts_lab.table.protocol import (
    CheckCards,
    ChooseMoon,
    ChooseOption,
    Click,
    ClickCard,
    PassCards,
    Scene,
)
from hearts_lab.words.english import counted
from hearts_lab.words.user_input import folded


def label_of(exercise: Exercise) -> str:
    """Its title, and its name too where that differs, since a column of marks goes by the name."""
    if folded(exercise.title) == folded(exercise.name.rpartition("/")[2].replace("-", " ")):
        return exercise.title
    return f"{exercise.title} [{exercise.name}]"


class QuestionResults(NamedTuple):
    exercise: Exercise
    students: int
    right_first_time: int
    wrong_answer: tuple[Click, ...]  # the commonest, if there was any
    gave_it: int
    still_wrong: tuple[str, ...] = ()  # students' names
    solved_later: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return label_of(self.exercise)

    @property
    def heading(self) -> str:
        """For words to follow."""
        return self.label if self.label.endswith(("?", "!", ".", ":")) else f"{self.label}:"

    @property
    def slipped(self) -> int:
        return len(self.still_wrong) + len(self.solved_later)

    @property
    def to_whom(self) -> str:
        """It is to be taught again, if to anybody. This names no student."""
        if self.slipped > max(1, self.students / 2):
            return "to the whole class"
        return f"to {counted(self.slipped, 'student')}" if self.slipped else ""

    @property
    def names(self) -> str:
        groups = {"Still wrong": self.still_wrong, "Solved later": self.solved_later}
        return " ".join(f"{label}: {'; '.join(who)}." for label, who in groups.items() if who)

    @property
    def how_many_were_right(self) -> str:
        right = f"{self.right_first_time} of {self.students} right first time"
        not_done = self.students - self.right_first_time - self.slipped
        return f"{right}, {not_done} not done" if not_done else right

    @property
    def what_went_wrong(self) -> str:
        if not self.wrong_answer:
            return "no wrong answers"
        words = f"{self.gave_it} answered {', then '.join(map(_in_words, self.wrong_answer))}"
        match self.wrong_answer:
            case (CheckCards(picked),) if self.exercise.kind == "legal":
                if left_out := self.exercise.position.view(0).legal_cards() - Cards(picked):
                    words += f", leaving out {left_out}"
        return words

    def __str__(self) -> str:
        return f"{self.heading} {self.how_many_were_right}; {self.what_went_wrong}"


def question_results(grades: Grades) -> list[QuestionResults]:
    """For each exercise that is marked as right or wrong. The most in need of teaching is first."""
    found = []
    for name, exercise in grades.assignment.exercises.items():
        kind = kind_named(exercise.kind)
        marks = {row.name: row.marks[name] for row in grades.rows if row.marks[name] != "unmarked"}
        if not marks or kind.is_marked_by_score or kind.takes_a_sentence:
            continue
        wrong_answers = grades.wrong_answers[name]
        answer, count = wrong_answers.most_common(1)[0] if wrong_answers else ((), 0)
        right, wrong, later = (
            tuple(student for student in marks if marks[student] == mark)
            for mark in ("first time", "wrong", "later")
        )
        found.append(QuestionResults(exercise, len(marks), len(right), answer, count, wrong, later))
    return sorted(found, key=lambda each: (-each.slipped, -len(each.still_wrong)))


def _in_words(click: Click) -> str:
    match click:
        case ClickCard(card):
            return str(card)
        case PassCards(cards) | CheckCards(cards):
            return str(Cards(cards))
        case ChooseOption(words) | ChooseMoon(words):
            return words
    raise ValueError(f"{click} is no answer.")


class CommonestMistake(Table):
    """The exercise just after that answer, for the class to go on from. It names no student."""

    def __init__(self, results: QuestionResults) -> None:
        super().__init__()
        self._title = f"{results.heading} {results.what_went_wrong}"
        self._table = table_for(results.exercise)
        self._table.is_in_an_assignment = True
        for click in results.wrong_answer:
            list(self._table.handle(click))

    def _respond(self, click: Click) -> Iterator[Scene]:
        for scene in self._table.handle(click):
            yield self._for_the_projector(scene)

    def _resting_scene(self) -> Scene:
        return self._for_the_projector(self._table.scene())

    def _for_the_projector(self, scene: Scene) -> Scene:
        return scene | {"title": self._title, "large": True}

    def __repr__(self) -> str:
        return self._title
