"""`exercise`: one table of the course."""

from typing import TYPE_CHECKING

from hearts_lab.lessons.chapters import course_exercise
from hearts_lab.lessons.kinds import table_for
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.short_errors import without_traceback

if TYPE_CHECKING:
    from hearts_lab.classroom.live.position_questions import Offer


@without_traceback
def exercise(name: str) -> TableWidget:
    """One of the course's exercises, such as `exercise("first-trick/void")`."""
    table = table_for(course_exercise(name))
    table.join_the_course()

    def offers() -> "list[Offer]":
        # Only a teacher should have to wait for this.
        from hearts_lab.classroom.live.exercise_questions import offers_in

        return offers_in(table)

    return TableWidget(table, offers=offers)
