"""The days on which a learner has played the day's deal."""

from collections.abc import Mapping
from datetime import date, timedelta

from markupsafe import Markup

from hearts_lab.storage import progress
from hearts_lab.storage.progress_lines import DailyGo
from hearts_lab.templates import render
from hearts_lab.words.english import day_in_words

_WEEKS_SHOWN = 4
_ONE_DAY = timedelta(days=1)


def calendar_html(goes: Mapping[date, DailyGo]) -> Markup:
    """This week, and those before it back to the first go."""
    today = progress.today()
    this_monday = today - timedelta(days=today.weekday())
    mondays = [this_monday - timedelta(weeks=ago) for ago in reversed(range(_WEEKS_SHOWN))]
    first_day = min([today, *goes])
    weeks = [[monday + timedelta(days=place) for place in range(7)] for monday in mondays]
    scores = {day: go.score for day, go in goes.items() if go.score is not None}
    return render(
        "daily_calendar.html",
        weeks=[week for week in weeks if week[-1] >= first_day],
        today=today,
        scores=scores,
        days_in_a_row=_days_in_a_row(scores, today),
        in_words=day_in_words,
    )


def _days_in_a_row(scores: Mapping[date, int], today: date) -> int:
    """A run isn't broken while there is still time for today's."""
    day = today if today in scores else today - _ONE_DAY
    count = 0
    while day in scores:
        count += 1
        day -= _ONE_DAY
    return count
