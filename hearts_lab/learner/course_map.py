"""The course as a map: where a learner has got to, and where to go on."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from hearts_lab.course.contents import CHAPTERS, STAGES, Chapter
from hearts_lab.course.entries import place_on_the_map
from hearts_lab.learner.daily_calendar import calendar_html
from hearts_lab.learner.your_play_page import your_play_html
from hearts_lab.lessons.chapters import cell_id, exercises_in
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.storage import progress as progress_file
from hearts_lab.storage.progress_lines import DailyGo, Progress
from hearts_lab.templates import render


class _Step(NamedTuple):
    chapter: Chapter
    exercise: Exercise


class _Link(NamedTuple):
    address: str
    label: str


class _Stage(NamedTuple):
    """A learner is shown how far they are through this, as the whole course would daunt them."""

    name: str
    solved: int
    exercises: int

    def __str__(self) -> str:
        return f"{self.name}: {self.solved} of {self.exercises} exercises solved."


def current_stage(progress: Progress) -> _Stage:
    step = _next_step(progress)
    name, chapters = "The whole course", CHAPTERS
    for stage, in_it in STAGES.items():
        if step and step.chapter in in_it:
            name, chapters = stage, in_it
    exercises = [exercise for chapter in chapters for exercise in exercises_in(chapter)]
    return _Stage(name, _count_solved(exercises, progress), len(exercises))


def contents_html() -> Markup:
    """For a notebook that isn't running. It has no counts, as they would go out of date."""
    return render("contents.html", parts=STAGES)


def map_html(progress: Progress) -> Markup:
    step = _next_step(progress)
    deals_by_rules = defaultdict(list)
    for result in progress.deals.values():
        deals_by_rules[result.rules, result.players].append(result)
    return render(
        "course_map.html",
        progress=progress,
        stage=current_stage(progress),
        go_on=_go_on(progress, step),
        parts=STAGES,
        state_of=lambda chapter: _state_of(chapter, progress, step),
        exercises_in=exercises_in,
        your_play=your_play_html(progress),
        deals_by_rules=deals_by_rules,
        todays_score=progress.daily.get(progress_file.today(), DailyGo()).score,
        calendar=calendar_html(progress.daily) if progress.daily else "",
    )


def _next_step(progress: Progress) -> _Step | None:
    """The first exercise to do from where the learner left off, or else one that needed hints."""
    steps = [_Step(chapter, exercise) for chapter in CHAPTERS for exercise in exercises_in(chapter)]
    names = [step.exercise.name for step in steps]
    latest = place_on_the_map(progress.latest_exercise or "")
    if latest in names:
        here = names.index(latest)
        steps = steps[here:] + steps[:here]
    for wanted in ((None, "tried"), ("helped",)):
        for step in steps:
            if progress.exercises.get(step.exercise.name) in wanted:
                return step
    return None


def _count_solved(exercises: Sequence[Exercise], progress: Progress) -> int:
    results = [progress.exercises.get(exercise.name) for exercise in exercises]
    return results.count("solved") + results.count("helped")


def _go_on(progress: Progress, step: _Step | None) -> _Link:
    if step is None:
        return _Link("practice.ipynb", "All done! On to fresh puzzles")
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
    return _Link(address, f"{verb}: “{exercise.title}”")


def _state_of(chapter: Chapter, progress: Progress, step: _Step | None) -> str:
    if step and step.chapter == chapter:
        return "here"
    exercises = exercises_in(chapter)
    return "done" if _count_solved(exercises, progress) == len(exercises) else "ahead"
