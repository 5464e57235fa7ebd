"""One student's go at the work that is set, and whether they are stuck."""

from collections.abc import Iterator
from time import monotonic

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.hand_ins import HandIn, read_hand_ins
from hearts_lab.classroom.recorded_exercise import RecordedExercise, hand_in_for, replay_hand_in
from hearts_lab.table.base import Table
from hearts_lab.table.protocol import Click, Press, Refused, Scene

_WRONG_TRIES_OF_THE_STUCK = 2
_MINUTES_OF_THE_STUCK = 3


class SetWork:
    def __init__(self, assignment: Assignment, hand_ins: list[str], place: int | None) -> None:
        """It goes on from the first of these hand-ins that is for this assignment."""
        self._assignment = assignment
        earlier = [each for text in hand_ins for each in read_hand_ins(text)]
        hand_in = next(filter(assignment.owns, earlier), HandIn(where=""))
        self.tables = list(replay_hand_in(assignment, hand_in).tables.values())
        if place is None or place >= len(self.tables):
            place = next((n for n, table in enumerate(self.tables) if not table.done), 0)
        self.place = place
        self.note_activity()

    @property
    def table(self) -> RecordedExercise:
        return self.tables[self.place]

    @property
    def is_finished(self) -> bool:
        return all(table.done for table in self.tables)

    @property
    def has_answers(self) -> bool:
        return any(table.clicks for table in self.tables)

    def hand_in(self, name: str) -> str:
        return hand_in_for(self._assignment, name, self.tables)

    def note_activity(self) -> None:
        self._last_active = monotonic()

    def where_stuck(self, *, is_at_work: bool) -> dict[int, str]:
        """By exercise, why. One that they have given up on counts too."""
        stuck = {
            place: f"{table.tries} wrong tries"
            for place, table in enumerate(self.tables)
            if not table.done and table.tries >= _WRONG_TRIES_OF_THE_STUCK
        }
        minutes = int(monotonic() - self._last_active) // 60
        if is_at_work and not self.table.done and minutes >= _MINUTES_OF_THE_STUCK:
            stuck.setdefault(self.place, f"{minutes} minutes with no move")
        return stuck


class OnAPhone(Table):
    """An exercise for a screen that isn't trusted, and has no notebook around it."""

    def __init__(self, exercise: RecordedExercise) -> None:
        super().__init__()
        self._exercise = exercise

    def _respond(self, click: Click) -> Iterator[Scene]:
        scene = self._exercise.scene()
        offered = [*scene.get("buttons", []), *scene.get("menu", [])]
        if isinstance(click, Press) and click.command not in [each["action"] for each in offered]:
            raise Refused
        if self._exercise.done and not isinstance(click, Press) and not _is_open(scene):
            raise Refused
        yield from map(_for_a_phone, self._exercise.handle(click))

    def _resting_scene(self) -> Scene:
        return _for_a_phone(self._exercise.scene())


def _is_open(scene: Scene) -> bool:
    actions = [button["action"] for button in scene.get("buttons", [])]
    return "active" in scene or "entry" in scene or "answer" in actions


def _for_a_phone(scene: Scene) -> Scene:
    scene = scene.copy()
    scene.pop("record", None)  # which has every hand
    scene.pop("idea", None)  # which is a link to a notebook
    return scene
