"""The course as a map, in HTML that keeps its looks in a notebook that isn't trusted."""

from collections import defaultdict
from html import escape
from statistics import fmean
from typing import NamedTuple

from hearts_lab.formats.progress import ExerciseResult, Progress
from hearts_lab.lessons.chapters import (
    CHAPTERS,
    RULES_CHAPTERS,
    STRATEGY_CHAPTERS,
    Chapter,
    course_exercises,
)
from hearts_lab.lessons.exercise import Exercise


class _Mark(NamedTuple):
    sign: str
    colour: str
    meaning: str


_MARKS: dict[ExerciseResult | None, _Mark] = {
    "solved": _Mark("●", "#2e9e66", "solved"),
    "helped": _Mark("◐", "#c98a00", "solved with hints"),
    "tried": _Mark("◌", "#d9534f", "tried"),
    None: _Mark("○", "#8d93a1", "to do"),
}
_CELL_STYLE = 'style="text-align: left; padding: 0.25em 0.8em; font-size: 14px"'


def progress_summary(progress: Progress) -> str:
    names = course_exercises()
    done = [name for name in names if progress.exercises.get(name) in ("helped", "solved")]
    return f"{len(done)} of {len(names)} exercises solved."


def map_html(progress: Progress) -> str:
    rows = []
    for part, chapters in (("The rules", RULES_CHAPTERS), ("Playing well", STRATEGY_CHAPTERS)):
        rows.append(_row(f"<b>{part}</b>", "", ""))
        for chapter in chapters:
            rows.append(_row(_link(chapter), chapter.teaches, _marks(chapter, progress)))
    key = "&emsp;".join(f"{_mark(result)} {mark.meaning}" for result, mark in _MARKS.items())
    heading = f"{progress_summary(progress)} <b>{_next_step(progress)}</b>"
    return (
        f'<p style="font-size: 15px">{heading}</p><table>{"".join(rows)}</table>'
        f"<p>{key}</p>{_statistics(progress)}"
    )


def _next_step(progress: Progress) -> str:
    if unsolved := _first_with([None, "tried"], progress):
        return f"Next: {unsolved}."
    if helped := _first_with(["helped"], progress):
        return f"Now try without hints: {helped}."
    return 'That is all of them! There are always <a href="practice.ipynb">more puzzles</a>.'


def _first_with(results: list[ExerciseResult | None], progress: Progress) -> str | None:
    for chapter in CHAPTERS:
        for exercise in _exercises_in(chapter):
            if progress.exercises.get(exercise.name) in results:
                return f"“{escape(exercise.title)}”, in {_link(chapter)}"
    return None


def _exercises_in(chapter: Chapter) -> list[Exercise]:
    exercises = course_exercises().values()
    return [exercise for exercise in exercises if exercise.name.startswith(f"{chapter.topic}/")]


def _marks(chapter: Chapter, progress: Progress) -> str:
    return " ".join(
        _mark(progress.exercises.get(exercise.name), f"{exercise.title}: ")
        for exercise in _exercises_in(chapter)
    )


def _mark(result: ExerciseResult | None, about: str = "") -> str:
    sign, colour, meaning = _MARKS[result]
    return f'<span title="{escape(about)}{meaning}" style="color: {colour}">{sign}</span>'


def _link(chapter: Chapter) -> str:
    return f'<a href="{chapter.path}.ipynb">{chapter.title}</a>'


def _row(*cells: object) -> str:
    return "<tr>" + "".join(f"<td {_CELL_STYLE}>{cell}</td>" for cell in cells) + "</tr>"


def _statistics(progress: Progress) -> str:
    if not progress.deals:
        return ""
    by_rules = defaultdict(list)
    for result in progress.deals.values():
        by_rules[f"{result.rules} rules, {result.players} players"].append(result)
    headings = ("Your games", "deals", "points a deal", "queens taken", "moons shot")
    rows = [_row(*(f"<b>{heading}</b>" for heading in headings))]
    for rules, results in by_rules.items():
        mean_score = fmean(result.score for result in results)
        queens = sum(result.queens for result in results)
        moons = sum(result.moons for result in results)
        rows.append(_row(rules, len(results), f"{mean_score:.1f}", queens, moons))
    return f"<table>{''.join(rows)}</table>"
