"""Whatever is clicked, and by whoever, grading gives the marks that the screen showed."""

import json
import random

import pytest

from hearts_lab import assign, grade, homework
from hearts_lab.lessons.chapters import course_exercises
from hearts_lab.lessons.kinds import all_kinds
from tests.widgets.screens import click_on, tables_in

FROM_THE_COURSE = [
    name for name, found in course_exercises().items() if not all_kinds()[found.kind].is_simulated
]
OPTIONS = [14, 0, "Can’t tell", "−14", "13–15", "½", "2/7", "the end", "a: [b]", "> 5", "Straße"]
OPTIONS += ["ı", " two  spaces ", "#1", "2²", "x" * 90, "finish", "QS", "assignment: 1"]
NAMES = ["a", "End", "the end", "Question  1", "2²", "Straße", "name", "assignment", "ﬁve", "é-1"]
STRAY_CLICKS = [("undo", None), ("hint", None), ("again", None), ("watch", None), ("card", "2C")]
STRAY_CLICKS += [("answer", "other"), ("check", ["QS", "QS"]), ("moon", "add"), ("finish", None)]


def any_assignment(rng):
    options = rng.sample(OPTIONS, 4)
    entries = [f"course = '{name}'" for name in rng.sample(FROM_THE_COURSE, 5)]
    entries.append(f"kind = 'deal'\nseed = {rng.randrange(99)}\nrules = 'classic'")
    entries.append(
        f"kind = 'choice'\nprompt = 'Which?'\nhints = ['Look.']\n"
        f"options = {json.dumps(options)}\nanswer = {json.dumps(rng.choice(options))}"
    )
    entries.append(
        "kind = 'chance'\nhands = ['4C', 'QS', '3C']\nleader = 0\nabout = 'Owl QS'\n"
        "options = ['0', '1/3', '½']"
    )
    names = rng.sample(NAMES, len(entries))
    return "\n".join(f"['{name}']\n{entry}" for name, entry in zip(names, entries, strict=True))


def any_click(scene, rng):
    clicks = [rng.choice(STRAY_CLICKS)]
    active = scene.get("active", [])
    for button in scene.get("buttons", []):
        value = button.get("value")
        if button.get("takes_picks"):
            value = rng.sample(active, scene["pick"] or rng.randrange(len(active)))
        clicks.append((button["action"], value))
    if "pick" not in scene:
        clicks += [("card", code) for code in active + scene.get("playable", []) * 3]
    return rng.choice(clicks)


def shown_on(widget):
    """The mark that the student can read: a badge, a score, or nothing."""
    scene = widget.feed.snapshot()["scene"]
    if scene.get("sheet"):
        return scene["sheet"][0][0]
    return {"Right first time": "first time", "Solved": "later"}.get(scene.get("badge"))


def graded(assignment, cell):
    grades = grade(assignment, cell.children[-1].state["text"]).grades
    assert grades.problems == []
    ((name, marks),) = grades.rows
    not_solved = ("wrong", "unfinished", "")
    return name, [None if mark in not_solved else mark for mark in marks.values()]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_grading_gives_each_student_the_marks_that_their_screen_showed(seed, monkeypatch):
    monkeypatch.setattr("hearts_lab.classroom.grade_reports.experts_score", lambda deal: 0)
    rng = random.Random(seed)
    handed_out = assign(any_assignment(rng))
    cells = {"Émeu": homework(handed_out.text, name="Émeu")}
    if seed % 4:
        cells["Lynx"] = homework(handed_out.text, name="Lynx")
    for _ in range(30):
        name = rng.choice(list(cells))
        widget = rng.choice(tables_in(cells[name]))
        others_before = [cell.text for other, cell in cells.items() if other != name]
        for _ in range(rng.randrange(1, 12)):
            click_on(widget, *any_click(widget.feed.snapshot()["scene"], rng))
            assert "notice" not in widget.feed.snapshot()["scene"]
        assert others_before == [cell.text for other, cell in cells.items() if other != name]
    for name, cell in cells.items():
        shown = [shown_on(widget) for widget in tables_in(cell)]
        assert any(shown)
        assert graded(handed_out, cell) == (name, shown)
        after_a_restart = homework(handed_out.text, name=name)
        assert [shown_on(widget) for widget in tables_in(after_a_restart)] == shown


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: ascii(option)[:12])
def test_any_option_can_be_the_answer(option):
    text = json.dumps(option)
    quiz = f"[a]\nkind = 'choice'\nprompt = '?'\noptions = ['no', {text}]\nanswer = {text}"
    cell = homework(assign(quiz), name="Owl")
    click_on(tables_in(cell)[0], "answer", str(option))
    assert graded(quiz, cell) == ("Owl", ["first time"])
