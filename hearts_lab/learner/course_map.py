"""The course as a map, in HTML. widgets/css/map.css gives it its looks."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from statistics import fmean
from typing import NamedTuple

from hearts_lab.course.contents import (
    APPENDIX,
    CHAPTERS,
    RULES_CHAPTERS,
    STRATEGY_CHAPTERS,
    WHOLE_HAND_CHAPTERS,
    Chapter,
)
from hearts_lab.learner.your_play_page import your_play_html
from hearts_lab.lessons.chapters import cell_id, course_exercises, exercises_in
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.storage.progress_lines import ExerciseResult, Progress

_PARTS = {
    "The rules": RULES_CHAPTERS,
    "Playing well": STRATEGY_CHAPTERS,
    "The whole hand": WHOLE_HAND_CHAPTERS,
    "Appendix": [APPENDIX],
}
_MEANINGS: dict[ExerciseResult | None, str] = {
    "solved": "solved",
    "helped": "solved with hints",
    "tried": "tried",
    None: "to do",
}
_CUT_SHORT = (
    "Your progress file was cut short, so some results may be missing. All that could be read is "
    "here. If you have saved a copy, Load progress adds it."
)


class _Step(NamedTuple):
    chapter: Chapter
    exercise: Exercise


def progress_summary(progress: Progress) -> str:
    exercises = list(course_exercises().values())
    return f"{_count_solved(exercises, progress)} of {len(exercises)} exercises solved."


def contents_html() -> str:
    """For a notebook that isn't running. It has no counts, as they would go out of date."""
    parts = []
    for part, chapters in _PARTS.items():
        links = [f'<a href="{chapter.path}.ipynb">{chapter.title}</a>' for chapter in chapters]
        parts.append(f"<p><b>{part}:</b> {' · '.join(links)}</p>")
    return "".join(parts)


def map_html(progress: Progress) -> str:
    step = _next_step(progress)
    parts = [_heading(progress, step)]
    if progress.was_cut_short:
        parts.append(f'<p role="alert"><b>{_CUT_SHORT}</b></p>')
    for part, chapters in _PARTS.items():
        tiles = [_tile(chapter, progress, step) for chapter in chapters]
        parts.append(f'<p class="hl-part">{part}</p><div class="hl-tiles">{"".join(tiles)}</div>')
    key = [f"<span>{_mark(result)} {meaning}</span>" for result, meaning in _MEANINGS.items()]
    parts.append(f'<p class="hl-key">{"".join(key)}</p>')
    parts += [your_play_html(progress), _statistics(progress)]
    return f'<div class="hl-map">{"".join(parts)}</div>'


def _next_step(progress: Progress) -> _Step | None:
    """The first exercise to do from where the learner left off, or else one that needed hints."""
    steps = [_Step(chapter, exercise) for chapter in CHAPTERS for exercise in exercises_in(chapter)]
    names = [step.exercise.name for step in steps]
    if progress.latest_exercise in names:
        here = names.index(progress.latest_exercise)
        steps = steps[here:] + steps[:here]
    for wanted in ((None, "tried"), ("helped",)):
        for step in steps:
            if progress.exercises.get(step.exercise.name) in wanted:
                return step
    return None


def _count_solved(exercises: Sequence[Exercise], progress: Progress) -> int:
    results = [progress.exercises.get(exercise.name) for exercise in exercises]
    return results.count("solved") + results.count("helped")


def _heading(progress: Progress, step: _Step | None) -> str:
    exercises = list(course_exercises().values())
    share = _count_solved(exercises, progress) / len(exercises)
    return (
        f'<div class="hl-map-head"><div><b>{progress_summary(progress)}</b>'
        f'<div class="hl-meter"><div style="width: {share:.0%}"></div></div></div>'
        f"{_go_on_button(progress, step)}</div>"
    )


def _go_on_button(progress: Progress, step: _Step | None) -> str:
    if step is None:
        address, label = "practice.ipynb", "All done! On to fresh puzzles"
    else:
        chapter, exercise = step
        address = f"{chapter.path}.ipynb"
        # A chapter is begun at its top, where its idea is explained.
        if exercise != exercises_in(chapter)[0]:
            address += f"#cell-id={cell_id(exercise)}"
        if not progress.exercises:
            verb = "Start"
        elif progress.exercises.get(exercise.name) == "helped":
            verb = "Try without hints"
        else:
            verb = "Go on"
        label = f"{verb}: “{escape(exercise.title)}”"
    return f'<a class="hl-go-on" href="{address}">{label} →</a>'


def _tile(chapter: Chapter, progress: Progress, step: _Step | None) -> str:
    exercises = exercises_in(chapter)
    if step and step.chapter == chapter:
        state, badge = "here", "You are here"
    elif _count_solved(exercises, progress) == len(exercises):
        state, badge = "done", "Done"
    else:
        state, badge = "ahead", ""
    marks = [
        _mark(progress.exercises.get(exercise.name), f"{exercise.title}: ")
        for exercise in exercises
    ]
    return (
        f'<a class="hl-tile" data-state="{state}" href="{chapter.path}.ipynb">'
        f'<b>{chapter.title}</b><span class="hl-tile-badge">{badge}</span>'
        f'<span>{chapter.teaches}</span><span class="hl-marks">{"".join(marks)}</span></a>'
    )


def _mark(result: ExerciseResult | None, about: str = "") -> str:
    title = f"{escape(about)}{_MEANINGS[result]}"
    return f'<span class="hl-mark" data-result="{result or "none"}" title="{title}"></span>'


def _statistics(progress: Progress) -> str:
    if not progress.deals:
        return ""
    by_rules = defaultdict(list)
    for result in progress.deals.values():
        by_rules[f"{result.rules} rules, {result.players} players"].append(result)
    rows = [_row("th", "Your games", "deals", "points a deal", "queens taken", "moons shot")]
    for rules, results in by_rules.items():
        mean_score = fmean(result.score for result in results)
        queens = sum(result.queens for result in results)
        moons = sum(result.moons for result in results)
        rows.append(_row("td", rules, len(results), f"{mean_score:.1f}", queens, moons))
    return f"<table>{''.join(rows)}</table>"


def _row(tag: str, *cells: object) -> str:
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"
