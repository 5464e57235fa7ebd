"""An exercise that has been replaced still opens, and is off the map."""

import re
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

from hearts_lab import assign, exercise, grade, homework, progress
from hearts_lab.course.contents import CHAPTERS
from hearts_lab.launch.learners_pages import learners_pages
from hearts_lab.learner.course_map import map_html
from hearts_lab.lessons.chapters import cell_id, exercises_in
from hearts_lab.storage.progress import load_progress, note_exercise
from tests.helpers import click

ON_THE_MAP = {found.name: found for chapter in CHAPTERS for found in exercises_in(chapter)}
FILE = tomllib.loads((files("hearts_lab.course") / "retired.toml").read_text("utf-8"))
REPLACEMENTS = {
    f"{topic}/{key}": f"{topic}/{entry['replaced_by']}"
    for topic in FILE.keys() - {"version"}
    for key, entry in FILE[topic].items()
}
RELEASED_ENDINGS = Path(__file__).parents[1] / "promises" / "released" / "endings.toml"


def goes_on_to():
    return re.search(r'class="hl-go-on" href="(.*?)"', map_html(load_progress()))[1]


def test_each_opens_and_has_a_replacement_on_the_map():
    assert not REPLACEMENTS.keys() & ON_THE_MAP.keys()
    assert set(REPLACEMENTS.values()) <= ON_THE_MAP.keys()
    for name in REPLACEMENTS:
        assert exercise(name).table.exercise.name == name


def test_none_is_counted_marked_or_needed_for_a_tick():
    note_exercise("ducking/high-duck", "solved")
    before = map_html(load_progress())
    for name in REPLACEMENTS:
        note_exercise(name, "solved")
    note_exercise("ducking/high-duck", "helped")
    assert map_html(load_progress()) == before
    assert repr(progress()).startswith("Playing well: 1 of")
    for_ticks = [name for page in learners_pages().values() for name in page["exercises"]]
    assert for_ticks == list(ON_THE_MAP)


def test_the_course_can_be_finished_without_them():
    for name in ON_THE_MAP:
        note_exercise(name, "solved")
    note_exercise("ducking/find-duck", "tried")
    assert goes_on_to() == "practice.ipynb"


@pytest.mark.parametrize("name", ["ducking/discard-high", "odds/known-void"])
def test_a_learner_who_stopped_at_one_goes_on_from_its_replacement(name):
    note_exercise(name, "solved")
    assert goes_on_to().endswith(f".ipynb#cell-id={cell_id(ON_THE_MAP[REPLACEMENTS[name]])}")


def test_one_can_be_assigned_done_and_graded():
    quiz = "[one]\ncourse = 'queen/drop-her'"
    work = homework(assign(quiz).text).work
    work.name = "Owl"
    for card in ("QS", "4S"):
        click(work.tables["one"], "card", card)
    assert grade(quiz, work.hand_in()).grades.rows[0].marks == {"one": "first time"}


def test_the_releases_endings_keep_the_codes_that_hand_ins_hold():
    """Whether they have been retired, or have only been given another title or prompt."""
    released = RELEASED_ENDINGS.read_text("utf-8")
    names = {name.replace("/", "-"): name for name in [*ON_THE_MAP, *REPLACEMENTS]}
    by_name = "".join(f"[{key}]\ncourse = '{names[key]}'\n" for key in tomllib.loads(released))
    assert "queen/drop-her" in by_name
    assert assign(by_name).assignment.codes == assign(released).assignment.codes
