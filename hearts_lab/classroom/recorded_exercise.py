"""One exercise of an assignment. Only its clicks are kept: the rest is played again.

A student's screen and the teacher's grading both use this class, so they give the same mark.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.click_words import click_for_word, word_after_a_mend, word_for_click
from hearts_lab.classroom.hand_ins import HandIn, write_hand_in
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds import table_for
from hearts_lab.table.base import Table
from hearts_lab.table.protocol import Click, ClickCard, Press, Refused, Scene
from hearts_lab.table.show_me import WATCH_AGAIN
from hearts_lab.words.user_input import folded, quoted, unknown_name

# For a whole deal, the mark is its score.
Mark = (
    Literal["first time", "later", "wrong", "unfinished", "written", "unreadable", "unmarked", ""]
    | int
)

_BADGES: dict[Mark, str] = {"first time": "Right first time", "later": "Solved", "written": "Saved"}


class RecordedExercise(Table):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.exercise = exercise
        self._table = table_for(exercise)
        self._table.is_in_an_assignment = True
        self.clicks: list[str] = []  # as a hand-in's words
        self.done = bool(exercise.fault)  # There is nothing to do in one that is set aside.
        self.first_wrong_answer: tuple[Click, ...] = ()  # from the start of that try
        self.tries = 0  # the answers that were found wrong, and the one that was right
        self._this_try: tuple[Click, ...] = ()
        self._has_slipped = False  # by a wrong answer, an illegal card, a hint or a fresh start

    @property
    def is_marked_by_score(self) -> bool:
        return self._table.is_marked_by_score

    @property
    def prompt_beside_the_table(self) -> str:
        """A whole deal's table is a game's, which has no room for one. Any other shows its own."""
        if self.is_marked_by_score:
            return f"{self.exercise.prompt} You get one go, with no undo."
        return ""

    @property
    def sentence(self) -> str:
        """The latest that the student has written, in an `explain`."""
        return self._table.sentence

    @property
    def mark(self) -> Mark:
        if self.exercise.fault:
            return "unmarked"
        if self._table.score is not None:
            return self._table.score
        if self.sentence:
            return "written"
        if self.done:
            return "later" if self._has_slipped else "first time"
        if self._has_slipped:
            return "wrong"
        return "unfinished" if self.clicks else ""

    def replay(self, word: str) -> None:
        """Make a click again, from its word in a hand-in."""
        if self.exercise.fault:
            self.clicks.append(word)  # so that the hand-in loses nothing
            return
        if self._table.takes_a_sentence:
            list(self.handle(click_for_word(word, self.scene())))
            if self.refusal:
                raise ValueError(self.refusal)
            return
        if self.done and not self.is_marked_by_score:
            return  # A key that has been corrected since had called this answer wrong.
        if self.done:
            raise ValueError(f"{quoted(word)} comes after it was finished.")
        if folded(word) == "hint" and not self.exercise.hints and not self.is_marked_by_score:
            # Hints are wording, so the teacher may have taken them out since.
            self.clicks.append("hint")
            self._has_slipped = True
            return
        if folded(word) == "again" and self.clicks and not self.is_marked_by_score:
            # A key that has been corrected since may have ended a try that would now go on.
            list(self._table.handle(Press("again")))
            self.clicks.append("again")
            self._note_how_it_went(Press("again"))
            return
        clicks_before = len(self.clicks)
        list(self.handle(click_for_word(word, self.scene())))
        if len(self.clicks) == clicks_before:
            raise ValueError(f"{quoted(word)} can't be played there. {self._table.refusal}")

    def _respond(self, click: Click) -> Iterator[Scene]:
        if self._table.takes_a_sentence:
            self._take_sentence(click)
            return
        if self.done or click in (Press("watch"), *WATCH_AGAIN):
            yield from self._table.handle(click)
            return
        before = self._table.scene()
        try:
            word = word_for_click(click, before)
            # What is done is what grading will do. So a click that wasn't on offer is refused.
            click = click_for_word(word, before)
        except ValueError:
            raise Refused from None
        try:
            yield from self._table.handle(click)
        finally:
            if self._counts(click):
                self.clicks.append(word)
                self._note_how_it_went(click)

    def _take_sentence(self, click: Click) -> None:
        earlier = self.sentence
        list(self._table.handle(click))
        self.refusal = self._table.refusal
        if self.sentence != earlier:
            self.clicks.append(word_for_click(click, self._table.scene()))
            self.done = True

    def _counts(self, click: Click) -> bool:
        if self._table.refusal is not None:
            # An illegal card is a wrong answer, except in a whole deal, where it is a stray click.
            return isinstance(click, ClickCard) and not self.is_marked_by_score
        return True

    def _note_how_it_went(self, click: Click) -> None:
        table = self._table
        if click == Press("again"):
            self._this_try = ()
        elif click != Press("hint"):
            self._this_try += (click,)
        is_wrong = table.refusal is not None or (
            table.result is not None and not table.result.right
        )
        if is_wrong or table.is_solved:
            self.tries += 1
        if is_wrong and not self.first_wrong_answer:
            self.first_wrong_answer = self._this_try
        if is_wrong or click in (Press("hint"), Press("again")):
            self._has_slipped = True
        self.done = table.is_solved or table.score is not None

    def _resting_scene(self) -> Scene:
        scene = self._table.scene()
        if self.mark in _BADGES:
            scene["badge"] = _BADGES[self.mark]
        return scene

    def __repr__(self) -> str:
        return f"{self.exercise.title}: {self.exercise.prompt}"


class Replayed(NamedTuple):
    tables: dict[str, RecordedExercise]  # by name, each as far as its clicks could be made again
    unreadable: list[str]  # those that couldn't be taken to the end
    faults: list[str]


def replay_hand_in(assignment: Assignment, hand_in: HandIn) -> Replayed:
    """An exercise that has become another question since the hand-in was written starts afresh."""
    known = [folded(name) for name in assignment.exercises]
    unknown = [name for name in hand_in.answers if name not in known]
    faults = [str(unknown_name(known, name, "exercise")) for name in unknown[:3]]
    tables, unreadable = {}, []
    for name, exercise in assignment.exercises.items():
        table = tables[name] = RecordedExercise(exercise)
        try:
            for word in words_to_replay(assignment, hand_in, name):
                table.replay(word)
        except ValueError as error:
            faults.append(f"In {name}, move {len(table.clicks) + 1}: {error}")
            unreadable.append(name)
    return Replayed(tables, unreadable, faults)


def hand_in_for(assignment: Assignment, name: str, tables: Iterable[RecordedExercise]) -> str:
    words = {table.exercise.name: table.clicks for table in tables}
    return write_hand_in(assignment.codes, name, words)


def words_to_replay(assignment: Assignment, hand_in: HandIn, exercise: str) -> Iterator[str]:
    """A hand-in's clicks in one exercise, allowing for any option that has been mended since."""
    if not hand_in.codes:
        yield from hand_in.words_for(exercise)
        return
    now = assignment.code_of(exercise)
    if then := hand_in.codes.counterpart_of(now):
        for word in hand_in.words_for(exercise):
            yield word if then == now else word_after_a_mend(word, then.options, now.options)
