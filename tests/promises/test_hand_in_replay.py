"""A hand-in made with the release gets the marks that it got then."""

import pytest

from hearts_lab import assign, grade, homework
from tests.promises.release import RELEASED, released

EVERY_KIND, ENDINGS = (
    (RELEASED / f"{name}.toml").read_text(encoding="utf-8") for name in ("every-kind", "endings")
)
STUDENTS, DEFENCES = released("hand-ins"), released("defences")


def test_the_sample_has_every_word_for_a_click():
    words = {word for student in STUDENTS for word in student["hand_in"].split()}
    assert {"again", "hint", "finish", "add", "subtract", "QS", "Yes"} <= words


def test_hand_ins_get_the_same_marks():
    grades = grade(EVERY_KIND, "".join(student["hand_in"] for student in STUDENTS)).grades
    assert grades.problems == []
    assert dict(grades.rows) == {student["name"]: student["marks"] for student in STUDENTS}


@pytest.mark.parametrize("student", STUDENTS, ids=lambda student: student["name"])
def test_the_same_clicks_are_written_in_the_same_words(student):
    work = homework(EVERY_KIND).work
    work.name = student["name"]
    for name, clicks in student["clicks"].items():
        for action, value in clicks:
            list(work.tables[name].act(action, value))
    assert answers_in(work.hand_in()) == answers_in(student["hand_in"])


def answers_in(hand_in):
    return [line for line in hand_in.splitlines() if line.startswith("[")]


def test_an_assignment_that_is_checked_again_still_marks_them():
    grades = grade(assign(EVERY_KIND), STUDENTS[0]["hand_in"]).grades
    assert (grades.rows, grades.problems) == ([(STUDENTS[0]["name"], STUDENTS[0]["marks"])], [])


def cards_played(table, own_cards):
    """Every card that reaches the table, the opponents' too, as a student plays these."""
    list(table.act("again"))
    played = []
    for card in own_cards.split():
        for scene in [*table.act("card", card), table.scene()]:
            played += [code for _, code in scene["trick"] if code not in played]
    return " ".join(played)


def test_an_ending_is_defended_with_the_same_cards():
    tables = homework(ENDINGS).work.tables
    for name, lines in DEFENCES.items():
        assert {own: cards_played(tables[name], own) for own in lines} == lines, name
