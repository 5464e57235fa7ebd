"""What a table has to write in the learner's progress. A full disk only puts that off."""

from collections.abc import Callable
from functools import partial

from hearts_lab.storage.progress import note_exercise, note_miss, why_not_saved
from hearts_lab.storage.progress_lines import ExerciseResult


class ProgressNotes:
    def __init__(self) -> None:
        self.trouble = ""  # why some are still waiting, for as long as they are
        self._waiting: list[Callable[[], None]] = []
        self._results: set[ExerciseResult] = set()

    def add_result(self, exercise: str, result: ExerciseResult) -> None:
        if result not in self._results:
            self._results.add(result)
            self.add(partial(note_exercise, exercise, result))

    def add_miss(self, question: str) -> None:
        self.add(partial(note_miss, question))

    def add(self, write_note: Callable[[], None]) -> None:
        self._waiting.append(write_note)

    def save(self) -> None:
        try:
            while self._waiting:
                self._waiting[0]()
                del self._waiting[0]
        except (OSError, ValueError) as error:
            self.trouble = why_not_saved(error)
        else:
            self.trouble = ""
