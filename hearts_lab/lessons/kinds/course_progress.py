"""What the learner's progress says of one of the course's exercises, and what is added to it."""

from contextlib import suppress

from hearts_lab.storage.progress import (
    NOT_SAVED,
    exercise_result,
    note_exercise,
    note_miss,
    save_what_is_waiting,
)
from hearts_lab.storage.progress_lines import ExerciseResult


class CourseProgress:
    def __init__(self, exercise: str) -> None:
        self._exercise = exercise
        self._noted: set[ExerciseResult] = set()
        self.solved: ExerciseResult | None = None  # with hints or without
        self.notice = ""  # why some results are still waiting, for as long as they are

    def look_up(self) -> None:
        result = exercise_result(self._exercise)
        if result != "tried":
            self.solved = result

    def add_result(self, result: ExerciseResult) -> None:
        if result != "tried" and self.solved != "solved":
            self.solved = result
        if result not in self._noted:
            self._noted.add(result)
            with suppress(*NOT_SAVED):
                note_exercise(self._exercise, result)

    def add_miss(self, question: str) -> None:
        with suppress(*NOT_SAVED):
            note_miss(question)

    def save(self) -> None:
        self.notice = save_what_is_waiting()
