"""Grades say whom to help, who is missing, and which of a student's hand-ins counts."""

import csv
import io
import json
from itertools import permutations

import ipywidgets
import pytest
from bs4 import BeautifulSoup

from hearts_lab import grade
from hearts_lab.classroom.grade_reports import grades_as_a_page, grades_as_text
from hearts_lab.cli import main
from tests.classroom.quiz import hand_in_for, question
from tests.helpers import widget_called
from tests.widgets.screens import add_hand_ins, names_shown_by, request_of, woken

QUIZ = question("winner", trick="7D AS 9D KH") + "\n[why]\nkind = 'explain'\nprompt = 'Why?'"


def hand_in(name, *cards, why=()):
    answers = {"q": [("card", card) for card in cards], "why": [("type", text) for text in why]}
    return hand_in_for(QUIZ, answers, name)


def sheet_of(cell):
    text = request_of(cell, "names", {"wants": "csv"})["csv"]
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def missing(class_list, *names):
    register = grade(QUIZ, "".join(map(hand_in, names)), class_list).grades.register
    return [str(student) for student in register.missing], register.not_on_the_list


def test_tries_and_sentences_are_in_every_report():
    texts = hand_in("Fox", "AS", "KH", "9D", why=["=High"]) + hand_in("Owl", "9D")
    cell = grade(QUIZ, texts + hand_in("Hare", "AS", "7D") + hand_in("Lynx"), "Wren\nOwl")
    assert sheet_of(cell) == [
        ["name", "solved", "first time", "q", "why", "q: tries", "note"],
        ["Fox", "1", "0", "later", "'=High", "3", ""],
        ["Hare", "0", "0", "wrong", "", "2", ""],
        ["Lynx", "0", "0", "", "", "0", ""],
        ["Owl", "1", "1", "first time", "", "1", ""],
        ["Wren", "", "", "", "", "", "missing"],
    ]
    page = BeautifulSoup(names_shown_by(cell), "html.parser")
    marks = [row.select("td")[3] for row in page.select("tr")[1:]]
    assert [mark.text for mark in marks] == [
        "↻ later (3 tries)",
        "✗ wrong (2 tries)",
        " ",
        "✓ first time",
    ]
    assert len({mark["style"] for mark in marks}) == 4
    for report in (page.text, repr(cell)):
        for words in ("Fox: =High", "Still wrong: Hare. Solved later: Fox.", "Missing: Wren"):
            assert words in report
    assert repr(cell).startswith("Teach “Q” again, to 2 students: 1 of 4 right first time, 1 not")


def test_no_name_or_sentence_is_in_what_a_notebook_saves():
    cell = grade(QUIZ, hand_in("Quokka", "AS", why=["Zebras"]), ["Quokka", "Xanthe"])
    add_hand_ins(cell, hand_in("Quillon", "KH").replace("end", ""))
    add_hand_ins(cell, files={"Yorick.txt": b"sorry", "Yorick.pdf": b""})
    names = ("Quokka", "Zebras", "Xanthe", "Quillon", "Yorick")
    assert all(name in names_shown_by(cell) for name in names)
    saved = json.dumps(
        [cell._repr_mimebundle_(), ipywidgets.Widget.get_manager_state()], default=str
    )
    assert "1 hand-in marked, 1 missing, 3 problems." in saved
    assert [name for name in names if name in saved] == []


def test_hand_ins_add_up_in_the_box_and_can_be_taken_out():
    cell = grade(QUIZ, hand_in("Fox"))
    assert "no hand-in here" in add_hand_ins(cell, "Hello")
    for name in ("Owl", "Hare"):
        assert add_hand_ins(cell, hand_in(name)) is None
    again = woken(cell, lambda: grade(QUIZ, hand_in("Fox")))
    assert [row.name for row in again.grades.rows] == ["Fox", "Hare", "Owl"]
    widget_called(again, "Take out what I added").click()
    assert [row.name for row in again.grades.rows] == ["Fox"]


def test_a_hand_in_replaces_those_that_it_carries_on_from_in_any_order():
    steps = [
        hand_in("owl", "AS"),
        hand_in("Owl ", "AS", "9D", why=["One"]),
        hand_in("Owl", "AS", "9D", why=["One", "Two"]),
    ]
    for order in permutations(steps):
        cell = grade(QUIZ, "".join(order))
        assert cell.grades.problems == []
        note = "replaces 2 earlier hand-ins"
        assert sheet_of(cell)[1:] == [["Owl", "1", "0", "later", "Two", "2", note]]
        assert "1 answered A♠" in repr(cell)


def test_one_that_does_not_carry_on_is_kept_beside_it_and_both_are_flagged():
    cell = grade(QUIZ, hand_in("Owl", "AS") + hand_in("Owl", "9D") + hand_in("Owl (2)"), ["Owl"])
    flag = "differs from another of this name"
    assert [(row[0], row[3], row[-1]) for row in sheet_of(cell)[1:]] == [
        ("Owl", "wrong", flag),
        ("Owl (2)", "first time", flag),
        ("Owl (2)′", "", ""),
    ]
    assert len(cell.grades.problems) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Owl\nRed Fox\n\n",
        "Owl, Zoe\nFOX, RED",
        '1. "Owl, Zoë"\n2) Red  Fox',
        "Name\nOwl, Zoë\nFox, Red",
        '```csv\nStudents,ID\n"Zoë\nOwl",1\nRed Fox,2\n```',
        "Owl\tZoë\nFox\tRed",
        "First name,Last name,Email address\nZoë,Owl,z@example.org\nRed,Fox,r@example.org\n,,",
        "Class 7B;;\n\nID;Surname;Name\n1;Owl;Zoë\n2;Fox;Red",
        'Student,ID\n    Points Possible,\n"Owl, Zoë",1\n"Fox, Red",2\n"Student, Test",3',
        "Identifier\tFull name\tStatus\nParticipant 1\tZoë Owl\t\nParticipant 2\tRed Fox\t",
        "Student ID,Student Last Name,Student First Name\n1,Owl,Zoë\n2,Fox,Red",
    ],
    ids=lambda text: ascii(text[:14]),
)
def test_a_class_list_as_it_is_typed_or_exported(text):
    (absent,), others = missing(text, "zoë owl")
    assert (sorted(absent.lower().replace(",", "").split()), others) == (["fox", "red"], [])


def test_a_name_that_is_only_like_one_on_the_list_is_never_taken_for_it():
    assert missing(["Red Fox", "Barn Owl"], "Red", "Hare") == (
        ["Red Fox (unless that is Red)", "Barn Owl"],
        ["Red", "Hare"],
    )
    assert missing(["Fox", "Fox"], "Fox") == (["Fox"], [])
    assert missing(["Fox Owl", "Owl Fox"], "Owl Fox") == (["Fox Owl"], [])


@pytest.mark.parametrize(
    ("class_list", "cause"),
    [
        ("1,Owl,Zoë\n2,Fox,Red", "Line 1 .* head the columns"),
        ("Fox\nOwl <z@example.org>", "Line 2"),
        ("Name,ID\n", "1 to 2,000 names, not 0"),
        ("nowhere.csv", "can't be opened"),
        ([7], "is text"),
        (7, "as a list"),
    ],
)
def test_a_bad_class_list_gets_its_cause(class_list, cause):
    with pytest.raises(ValueError, match=cause):
        grade(QUIZ, class_list=class_list)


def test_the_command_takes_a_class_list_from_the_same_folder(tmp_path, capsys):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    (tmp_path / "owl.txt").write_text(hand_in("Owl", why=["It is high"]), encoding="utf-8")
    (tmp_path / "7b.csv").write_text("Name\nOwl\nÉmeu", encoding="cp1252")
    assert main(["grade", str(tmp_path), "--class-list", str(tmp_path / "7b.csv")]) == 0
    said = capsys.readouterr().out
    assert ("Missing: Émeu" in said, "Owl: It is high" in said, "Problem" in said) == (1, 1, 0)
    assert "It is high" in (tmp_path / "grades.html").read_text("utf-8")


def test_a_question_can_be_found_among_the_marks_whatever_its_title():
    quiz = question("winner", title="Whose trick?", trick="7D AS 9D KH")
    grades = grade(quiz, hand_in_for(quiz, {"q": [("card", "AS")]})).grades
    page = BeautifulSoup(grades_as_a_page(grades), "html.parser")
    assert page.select("th")[3].text == "q"
    assert page.select_one("summary b").text == "Whose trick? [q]"
    assert "Whose trick? [q]" in grades_as_text(grades)


def test_a_hand_in_that_was_cut_short_is_told_from_none_at_all():
    cut_short = hand_in("Wren", "9D").rpartition("end")[0]
    cell = grade(QUIZ, hand_in("Owl", "9D") + cut_short, "Owl\nWren\nLynx")
    notes = {row[0]: row[-1] for row in sheet_of(cell)[2:]}
    assert notes == {"Wren": "missing, sent a hand-in that can't be marked", "Lynx": "missing"}


def test_a_pick_that_was_only_too_short_says_what_it_left_out():
    quiz = question("legal", hands=["9D KS", "2C 3C"], leader=1, played="2C")
    cell = grade(quiz, hand_in_for(quiz, {"q": [("check", ["9D"])]}, "Owl"))
    assert "1 answered 9♦, leaving out K♠" in repr(cell)
