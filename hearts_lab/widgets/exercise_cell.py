"""`exercise`: one table of the course."""

from hearts_lab.lessons.chapters import course_exercise
from hearts_lab.lessons.kinds import table_for
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.short_errors import without_traceback


@without_traceback
def exercise(name: str) -> TableWidget:
    """One of the course's exercises, such as `exercise("first-trick/void")`."""
    table = table_for(course_exercise(name))
    table.join_the_course()
    return TableWidget(table)
