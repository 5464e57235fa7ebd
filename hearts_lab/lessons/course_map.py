"""The course as a map, in HTML that keeps its looks in a notebook that isn't trusted."""

from collections import defaultdict
from html import escape
from statistics import fmean

from hearts_lab.formats.progress import Progress
from hearts_lab.lessons import course
from hearts_lab.lessons.chapters import RULES, STRATEGY, Chapter

_MARKS = {
    "solved": ("●", "#2e9e66", "solved"),
    "helped": ("◐", "#c98a00", "solved with hints"),
    "tried": ("◌", "#d9534f", "tried"),
    "": ("○", "#8d93a1", "to do"),
}
_CELL = 'style="text-align: left; padding: 0.25em 0.8em; font-size: 14px"'


def summary(progress: Progress) -> str:
    done = sum(progress.exercises.get(name) in ("helped", "solved") for name in course())
    return f"{done} of {len(course())} exercises solved."


def course_map(progress: Progress) -> str:
    rows = []
    for part, chapters in (("The rules", RULES), ("Playing well", STRATEGY)):
        rows.append(_row(f"<b>{part}</b>", "", ""))
        rows += [_row(_link(c), c.teaches, _marks(c, progress)) for c in chapters]
    key = "&emsp;".join(f"{_mark(standing)} {_MARKS[standing][2]}" for standing in _MARKS)
    heading = f'<p style="font-size: 15px">{summary(progress)} <b>{_next_step(progress)}</b></p>'
    return f"{heading}<table>{''.join(rows)}</table><p>{key}</p>{_statistics(progress)}"


def _next_step(progress: Progress) -> str:
    """The first exercise still to be solved or, after those, the first that needed hints."""
    for unfinished, advice in (((None, "tried"), "Next"), (("helped",), "Now try without hints")):
        for chapter in RULES + STRATEGY:
            for name in _names(chapter):
                if progress.exercises.get(name) in unfinished:
                    return f"{advice}: “{escape(course()[name].title)}”, in {_link(chapter)}."
    return 'That is all of them! There are always <a href="practice.ipynb">more puzzles</a>.'


def _names(chapter: Chapter) -> list[str]:
    return [name for name in course() if name.partition("/")[0] == chapter.topic]


def _marks(chapter: Chapter, progress: Progress) -> str:
    return " ".join(
        _mark(progress.exercises.get(name, ""), f"{course()[name].title}: ")
        for name in _names(chapter)
    )


def _mark(standing: str, about: str = "") -> str:
    sign, colour, words = _MARKS[standing]
    return f'<span title="{escape(about)}{words}" style="color: {colour}">{sign}</span>'


def _link(chapter: Chapter) -> str:
    return f'<a href="{chapter.path}.ipynb">{chapter.title}</a>'


def _row(*cells: object) -> str:
    return f"<tr>{''.join(f'<td {_CELL}>{cell}</td>' for cell in cells)}</tr>"


def _statistics(progress: Progress) -> str:
    by_rules = defaultdict(list)
    for result in progress.deals.values():
        by_rules[f"{result.rules} rules, {result.players} players"].append(result)
    headings = ("Your games", "deals", "points a deal", "queens taken", "moons shot")
    rows = [_row(*(f"<b>{heading}</b>" for heading in headings))]
    for name, results in by_rules.items():
        _, _, scores, queens, moons = zip(*results, strict=True)
        rows.append(_row(name, len(scores), f"{fmean(scores):.1f}", sum(queens), sum(moons)))
    return f"<table>{''.join(rows)}</table>" if by_rules else ""
