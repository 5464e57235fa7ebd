"""What a teacher's page is sent. Only `names` and `grades` say who anybody is."""

from collections.abc import Callable, Collection, Iterator
from contextlib import nullcontext
from functools import cache
from typing import Any

import segno

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.grade_reports import (
    deal_results,
    grades_as_a_page,
    grades_as_csv,
    summary_as_text,
)
from hearts_lab.classroom.grading import grade_texts
from hearts_lab.classroom.live.live_class import LiveClass, Student
from hearts_lab.classroom.live.poll_tables import projector_scene
from hearts_lab.course.contents import CHAPTERS, Chapter
from hearts_lab.draw.pictures import data_url
from hearts_lab.lessons.chapters import exercises_in
from hearts_lab.lessons.kinds import kind_named
from hearts_lab.table.protocol import Scene


@cache
def with_its_qr_code(url: str) -> dict[str, str]:
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(border=4, light="#fff")}


def question_scene(live: LiveClass, here: Collection[str], url: str) -> Scene | None:
    if live.poll is None:
        return None
    scene = projector_scene(live.poll, len({*here, *live.poll.votes}))
    if live.poll.stage == "open":
        join = ("Join at", url.removeprefix("http://").rstrip("/"))
        scene["clues"] = [*scene.get("clues", []), join]
    return scene


def work_in_numbers(live: LiveClass, here: Collection[str]) -> dict[str, Any] | None:
    if live.assignment is None:
        return None
    everybody = [live.work_of(student) for student in live.students]
    at_work = [live.work_of(student) for student in here] if live.is_work_set else []
    stuck = [work.where_stuck(is_at_work=live.poll is None) for work in at_work]
    to_ask, exercises = live.exercises_to_ask, []
    for place, (name, exercise) in enumerate(live.assignment.exercises.items()):
        on_it = [work for work in at_work if work.place == place and not work.table.done]
        exercises.append(
            {
                "name": name,
                "title": exercise.title,
                "done": sum(work.tables[place].done for work in everybody),
                "on_it": len(on_it),
                "stuck": sum(place in places for places in stuck),
                "can_be_asked": name in to_ask,
            }
        )
    return {
        "title": live.assignment.title,
        "is_set": live.is_work_set,
        "exercises": exercises,
        "begun": sum(work.has_answers for work in everybody),
        "finished": sum(work.is_finished for work in everybody),
    }


def names(live: LiveClass, here: Collection[str]) -> list[dict[str, Any]]:
    """Those who are stuck come first."""
    rows = [_about(student, live, student.id in here) for student in live.students.values()]
    return sorted(rows, key=lambda row: (not row.get("stuck"), row["name"].casefold()))


def _about(student: Student, live: LiveClass, is_here: bool) -> dict[str, Any]:
    row: dict[str, Any] = {"id": student.id, "name": student.name, "is_here": is_here}
    if live.assignment:
        work = live.work_of(student.id)
        row["marks"] = [table.mark for table in work.tables]
        row["is_finished"] = work.is_finished
        if is_here and live.is_work_set and not work.is_finished:
            stuck = work.where_stuck(is_at_work=live.poll is None)
            row["place"] = work.place
            row["stuck"] = "; ".join(f"{place + 1}: {why}" for place, why in sorted(stuck.items()))
    return row


@cache
def course_to_ask() -> list[tuple[str, list[tuple[str, str]]]]:
    """Each chapter's title, and its exercises' names and titles."""
    return [(chapter.title, list(_menu_of(chapter))) for chapter in CHAPTERS]


def _menu_of(chapter: Chapter) -> Iterator[tuple[str, str]]:
    for number, exercise in enumerate(exercises_in(chapter), start=1):
        is_a_deal = kind_named(exercise.kind).is_a_whole_deal
        note = " (only its first choice)" if is_a_deal else ""
        yield exercise.name, f"{number}. {exercise.title}{note}"


def grades(assignment: Assignment, hand_ins: dict[str, str]) -> dict[str, Any]:
    """The lines have no names. The files do."""
    marked = grade_texts(assignment, hand_ins, _with_no_bar)
    files: dict[str, str | bytes] = {
        "grades.html": grades_as_a_page(marked),
        "grades.csv": grades_as_csv(marked),
        "hand-ins.txt": "\n".join([assignment.hand_out(), *hand_ins.values()]),
    }
    return {
        "lines": summary_as_text(marked).splitlines(),
        "charts": [(str(results), data_url(results.chart())) for results in deal_results(marked)],
        "files": {name: data_url(text, "application/octet-stream") for name, text in files.items()},
    }


def _with_no_bar(total: int, unit: str) -> nullcontext[Callable[[int], object]]:
    return nullcontext(lambda amount: None)
