"""When something that a learner got wrong is asked again."""

from datetime import date, timedelta

from hearts_lab.storage import progress as progress_file
from hearts_lab.storage.progress_lines import Progress

# The wait after a wrong answer, and then after each right one. After that, it has been learnt.
_DAYS_TO_WAIT = (1, 3, 7, 21, 60)


def questions_due(progress: Progress) -> list[str]:
    """Whatever has waited longest comes first."""
    today = progress_file.today()
    due = []
    for code in progress.latest_misses():
        day = _next_day(progress.answers[code])
        if day is not None and day <= today:
            due.append(progress.missed[code])
    return due


def _next_day(answers: dict[date, bool]) -> date | None:
    right_in_a_row = 0
    for day in sorted(answers):
        right_in_a_row = right_in_a_row + 1 if answers[day] else 0
    if right_in_a_row >= len(_DAYS_TO_WAIT):
        return None
    return max(answers) + timedelta(days=_DAYS_TO_WAIT[right_in_a_row])
