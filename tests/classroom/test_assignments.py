"""A teacher writes an assignment and hands it out."""

import hashlib
import json
import random
import re
import shutil
import textwrap
import tomllib
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import pytest

from hearts_lab import Deal, assign, bot, exercise, homework
from hearts_lab.cli import main
from hearts_lab.course.contents import RULES_CHAPTERS
from hearts_lab.lessons.kinds import table_for
from tests.classroom.quiz import HAND_IN, HAND_IN_2, HAND_OUT, HAND_OUT_2, MARKS, QUIZ, QUIZ_2, rows
from tests.helpers import click, make_clicks, obvious_click

TOPICS = [files("hearts_lab.course") / f"{chapter.topic}.toml" for chapter in RULES_CHAPTERS]


def pasted_into_a_cell(hand_out):
    names = {}
    exec(" ".join(hand_out.split()).replace("; homework", "; shown = homework"), names)
    return names["shown"]


def test_the_stored_formats_still_open():
    assert rows(HAND_IN) == rows(HAND_IN + HAND_OUT, None) == ({"Émeu": MARKS}, [])
    assert rows(HAND_IN_2, QUIZ_2) == rows(HAND_IN_2 + HAND_OUT_2, None) == ({"Émeu": MARKS}, [])


def test_from_the_teacher_to_a_student_and_back():
    work = pasted_into_a_cell(assign(QUIZ).text).work
    winner, duck, whole = work.tables.values()
    click(winner, "card", "9D")
    click(duck, "card", "QD")
    deal = Deal.shuffled(seed=42)
    while not whole.done:
        scene = whole.scene()
        assert ("record" in scene, "menu" in scene, "Hint" in str(scene)) == (False, False, False)
        click(whole, *obvious_click(scene))
    assert "can't be done" in click(whole, "undo")[-1]["message"]
    own = iter(whole.clicks)
    deal, beginner = deal.pass_cards(0, next(own)), bot("beginner")
    for seat in (1, 2, 3):
        deal = deal.pass_cards(seat, beginner.choose_pass(deal.view(seat)))
    while deal.phase != "over":
        deal = deal.play(beginner.choose_card(deal.view(deal.turn)) if deal.turn else next(own))
    work.name = "Zoë"
    marks = {"no-trumps": "first time", "duck": "wrong", "deal-42": deal.scores[0]}
    assert rows(work.hand_in()) == ({"Zoë": marks}, [])


@pytest.mark.parametrize("topic", TOPICS, ids=lambda path: path.name)
def test_every_kind_of_exercise_is_handed_in_graded_and_printed(topic, tmp_path):
    source = Path(shutil.copy(topic, tmp_path))
    work = homework(source).work
    for table in work.tables.values():
        make_clicks(table, table_for(table.exercise).solutions()[0].clicks)
    work.name = "Owl"
    names = tomllib.loads(topic.read_text("utf-8")).keys() - {"version"}
    assert rows(work.hand_in(), source) == ({"Owl": dict.fromkeys(names, "first time")}, [])
    assert main(["worksheet", str(source)]) == 0
    sheet, key = (path.read_text("utf-8") for path in sorted(tmp_path.glob("*.html"))[::-1])
    assert (sheet.count("Answer:"), key.count("Answer:")) == (0, len(names))


@pytest.mark.parametrize("width", [72, 76, 78, 998])
def test_a_hand_out_runs_after_mail_has_wrapped_it(width):
    text = assign(
        re.sub("title = .*", "title = 'A \"long\" title \\\\ with many words'", QUIZ)
    ).text
    wrapped = "\n".join(textwrap.fill(line, width) for line in text.splitlines())
    names = {}
    exec(wrapped.replace("; homework", "; shown = homework"), names)
    assert list(names["shown"].work.tables) == list(MARKS)


def test_capitals_make_the_same_assignment_and_the_released_code_still_matches():
    shouted = "version = '1'\n[no-trumps]\nKind = 'WINNER'\ntrick = '7D AS 9D KH'"
    assert "3c8e18" in assign(shouted).assignment.version_1_codes
    tasks = {"no-trumps": {"Kind": "WINNER", "trick": "7D AS 9D KH"}}
    released_code = hashlib.sha256(json.dumps(tasks, sort_keys=True).encode()).hexdigest()[:6]
    hand_in = f"hearts-lab hand-in: 1 name: Owl assignment: {released_code} [no-trumps] 9D end"
    assert rows(hand_in, shouted) == ({"Owl": {"no-trumps": "first time"}}, [])


def test_a_kind_may_be_typed_in_full_width_letters():
    handed_out = assign("[a]\nkind = '\uff57inner'\ntrick = '7D AS'")
    assert handed_out.assignment.exercises["a"].kind == "winner"


def test_hints_can_be_taken_out_after_handing_out():
    plain = "[a]\nkind = 'winner'\ntrick = '7D AS 9D KH'\n"
    work = homework(plain + "hints = ['Which suit was led?']").work
    work.name = "Owl"
    click(work.tables["a"], "hint")
    click(work.tables["a"], "card", "9D")
    assert rows(work.hand_in(), plain) == ({"Owl": {"a": "later"}}, [])


def test_a_hand_out_holds_a_course_exercise_whole():
    handed_out = assign("title = 'Ducks'\n[one]\ncourse = 'points/duck'\ntitle = 'Mine'")
    students = homework(handed_out.text).work.assignment
    assert "course" not in tomllib.loads(students.source)["one"]
    assert (students.title, students.code) == ("Ducks", handed_out.assignment.code)
    assert students.exercises["one"].title == "Mine"
    assert students.exercises["one"].deal == exercise("points/duck").table.exercise.deal


def test_one_command_names_every_fault(tmp_path, capsys):
    faulty = QUIZ.replace("points = 0", "points = 5").replace("trick =", "tirck =")
    (tmp_path / "quiz.toml").write_text(faulty.replace("42\n", '"42"\nlit = 1\n'), encoding="utf-8")
    assert main(["assign", str(tmp_path / "quiz.toml")]) == 1
    assert [line.split(": ", 1)[1] for line in capsys.readouterr().err.splitlines()] == [
        "Exercise no-trumps: There is no key called 'tirck'. Did you mean 'trick'?",
        "Exercise duck: It has no solution. No way of playing the first hand meets the goal.",
        "Exercise deal-42: 'seed' must be a whole number, not '42'.",
        "Exercise deal-42: 'lit' must be true or false, not 1.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (QUIZ.replace('"play"', "play"), "Exercise duck, line 9: .*quotes"),
        (QUIZ + "[duck]", "Exercise duck, line 19: .*twice"),
        (HAND_OUT.replace("\n", "\nAAAA", 3), "missing or changed"),
        (HAND_OUT[:-180], "missing or changed"),
        ("a" + ".a" * 30_000 + " = 1", "too many dotted parts"),
        ("[a]\ncourse = 'tricks/higest'", "Exercise a: .*Did you mean 'tricks/highest'"),
        ("[a]\nkind = 'best-pass'\nseed = 1", "A simulation judges"),
        ("[a]\nkind = 'count'\npile = 'QS'\noptions = [13, 'Hint']", "for something else"),
        ("[a]\nkind = 'count'\npile = 'QS'\noptions = [13, 'no', 'NO']", "twice"),
        ("[a]\nkind = 'choice'\noptions = ['a', 'b']", "needs a 'prompt' and an 'answer'"),
        ("[a]\nkind = 'chance'\nseed = 1\nabout = 'Bob QS'", "like 'Owl holds QS'"),
        ("[a]\nkind = 'count'\npile = 'QS 2H'\noptions = [1, 2]", "The answer, 14, isn't among"),
        ("[a]\nkind = 'legal'\nhands = ['5C 2D', '2C 3D']", "isn't the first hand's turn"),
        ("[a]\nkind = 'winner'\nhands = ['2C 5D', '3C 6D']\nplayed = '2C 3C 6D'", "whole trick"),
        ("[Question 1]", "needs quotes"),
        ("", "1 to 50 exercises"),
    ],
    ids=lambda part: part[-12:],
)
def test_a_faulty_assignment_gets_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        assign(text)


def test_a_word_processors_quotes_and_a_copied_position_work():
    record = Deal.from_hands(["9C KH", "2C 5D"]).play("2C").to_text()
    curly = f"```toml\n[a]\nkind = “legal”\nposition = '''\n{record}'''\n```"
    (table,) = homework(assign(curly)).work.tables.values()
    assert click(table, "check", ["9C"])[-1]["tone"] == "right"


def test_no_mistyped_exercise_gives_anything_but_a_message():
    rng = random.Random(1)
    values = ["0", "-1", "9", '""', '"QS"', "[]", "[1]", "[[], {}]", '["x"]', "{}", "{ a = [] }"]
    values += ["true", "{ points = 1.5 }", "{ pass = 3 }", "{ players = 9 }", '"5D 6D"']
    blocks = [block for topic in TOPICS for block in topic.read_text("utf-8").split("\n\n")[1:]]
    lines = [line for block in blocks for line in block.splitlines()[1:]]
    accepted = 0
    for _ in range(600):
        block, donor = rng.choice(blocks).splitlines(), rng.choice(lines)
        key = donor.partition(" = ")[0]
        line = rng.choice(["", donor, f"{key} = {rng.choice(values)}"])
        with suppress(ValueError):
            assign("\n".join([*(old for old in block if not old.startswith(f"{key} =")), line]))
            accepted += 1
    assert 100 < accepted < 550
