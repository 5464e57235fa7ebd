import csv
import io
import random
import shutil
import textwrap
import tomllib
from contextlib import suppress
from email.message import EmailMessage
from importlib.resources import files
from pathlib import Path

import pytest

from hearts_lab import Deal, assign, bot, grade, homework
from hearts_lab.cli import main
from hearts_lab.lessons.kinds import table_for
from hearts_lab.words.contents import RULES_CHAPTERS
from tests.helpers import click, make_clicks, obvious_click

SAMPLES = Path(__file__).parents[1] / "samples"
QUIZ, HAND_OUT, HAND_IN = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("assignment-1.toml", "hand-out-1.txt", "hand-in-1.txt")
)
MARKS = {"no-trumps": "later", "duck": "later", "deal-42": 18}
TOPICS = [
    files("hearts_lab.lessons") / "course" / f"{chapter.topic}.toml" for chapter in RULES_CHAPTERS
]


def pasted_into_a_cell(hand_out):
    names = {}
    exec(" ".join(hand_out.split()).replace("; homework", "; shown = homework"), names)
    return names["shown"]


def rows(hand_ins, assignment=QUIZ):
    grades = grade(assignment, hand_ins).grades
    return dict(grades.rows), grades.problems


def test_the_stored_formats_still_open():
    assert rows(HAND_IN) == rows(HAND_IN + HAND_OUT, None) == ({"Émeu": MARKS}, [])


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


def test_work_comes_back_after_a_restart_and_is_kept_for_the_next_person(data_folder):
    first = homework(QUIZ)
    first.children[1].feed.receive({"action": "card", "value": "AS", "step": 0})
    again = homework(HAND_OUT)
    assert again.text == first.text == again.children[-1].text
    assert "[no-trumps] AS" in again.text
    again.children[1].children[1].click()
    assert "AS" not in again.text
    assert [path.read_text() for path in data_folder.glob("homework/*-*.txt")] == [first.text]


@pytest.mark.parametrize(
    "mangled",
    [
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: f"[10:02] Émeu: {text}Sent from my phone",
        lambda text: textwrap.indent(text, "> "),
        lambda text: f"```\n{text}```",
        lambda text: f'"{text.strip()}"\t"next cell"',
        lambda text: "\n".join(textwrap.fill(line, 40) for line in text.splitlines()),
        lambda text: text.lower().replace("émeu", "E\u0301meu").replace(" ", "\u00a0"),
        lambda text: text + text,
        lambda text: text.replace("\n", " ") + "thanks miss",
        lambda text: text.strip().replace("\nend", "\nEnd.") + text.strip() + text,
        lambda text: textwrap.indent(text, "[10:01] Émeu: "),
        lambda text: text.replace("lab hand", "lab\nhand"),
        lambda text: text.replace("[", "[ ").replace("]", " ]:"),
    ],
    ids=[
        "crlf",
        "chat",
        "quoted",
        "fenced",
        "sheet",
        "wrapped",
        "retyped",
        "twice",
        "joined",
        "glued",
        "stamped",
        "split",
        "labelled",
    ],
)
def test_a_hand_in_survives_the_journey(mangled):
    assert rows(mangled(HAND_IN)) == ({"Émeu": MARKS}, [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("end", "", "cut short"),
        ("end", "score: 0\nend", "words in it that no hand-in has"),
        ("hearts-lab hand-in: 1\nname: Fox\n", "name: Fox ", "first line"),
        ("AS / 9D", "2C", "no-trumps, move 1: '2C' isn't on offer"),
        ("QD / again", "QD", "duck, move 2"),
        ("[deal-42] ", "[deal-42] 2C 4C 6C / AS / ", "deal-42, move 2"),
        ("[duck]", "[dukc]", "no exercise called 'dukc'. Did you mean 'duck'?"),
        ("[no-", "sorry [no-", "no hand-in has: 'sorry'"),
        ("assignment:", "asignment:", "'assignment:' line"),
        ("assignment: ", "assignment: 0", "It is for assignment"),
        ("hand-in: 1", "hand-in: 2", "version 1"),
        ("AS / ", "AS / " * 5000, "too long"),
    ],
    ids=lambda part: part[:12],
)
def test_one_bad_hand_in_is_reported_and_the_rest_are_graded(old, new, cause):
    bad = HAND_IN.replace("Émeu", "Fox").replace(old, new)
    marks, (problem,) = rows(bad + HAND_IN)
    assert marks == {"Émeu": MARKS}
    assert problem.startswith("Fox (line 1): ")
    assert cause in problem


def test_a_second_copy_of_the_cell_loses_no_work():
    first, second = homework(QUIZ), homework(QUIZ)
    first.children[1].feed.receive({"action": "card", "value": "9D", "step": 0})
    second.children[-1].name = "Owl"
    assert homework(QUIZ).text == second.text
    assert rows(second.text)[0]["Owl"]["no-trumps"] == "first time"


def test_two_students_with_one_name_are_both_kept():
    marks, (problem,) = rows(HAND_IN + HAND_IN.replace("AS / 9D", "9D"))
    assert [mark["no-trumps"] for mark in marks.values()] == ["later", "first time"]
    assert "Émeu (2)" in problem


def test_new_wording_keeps_the_hand_ins_and_a_new_task_does_not():
    assert rows(HAND_IN, QUIZ.replace("Take no", "Avoid the"))[0] == {"Émeu": MARKS}
    assert rows(HAND_IN, QUIZ.replace("seed = 42", "seed = 43"))[0] == {}


def test_grading_a_folder(tmp_path, capsys):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-16")
    for number, (name, encoding) in enumerate(
        [("Émeu", "cp1252"), ("=1+1", "utf-16"), ("<b>Zoë</b>, $x$", "utf-8-sig")]
    ):
        (tmp_path / f"{number}.txt").write_text(HAND_IN.replace("Émeu", name), encoding=encoding)
    mail = EmailMessage()
    mail.set_content(HAND_IN, cte="quoted-printable")
    (tmp_path / "again.eml").write_bytes(bytes(mail))
    (tmp_path / "photo.jpg").write_bytes(bytes(range(256)))
    assert main(["grade", str(tmp_path)]) == main(["grade", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert said.count("Problem: ") == said.count("Problem: photo.jpg: This isn't a text file") == 2
    assert "the class scored 18.0 on average, and the expert" in said
    sheet = list(csv.reader(io.StringIO((tmp_path / "grades.csv").read_text("utf-8-sig"))))
    assert [row[0] for row in sheet] == ["name", "<b>Zoë</b>, $x$", "'=1+1", "Émeu"]
    assert sheet[-1][1:] == ["2", "0", "later", "later", "18"]
    assert "&lt;b&gt;Zoë" in (tmp_path / "grades.html").read_text("utf-8")


@pytest.mark.parametrize("way", ["latin-1", "html", "attached"])
def test_a_hand_in_by_mail(way, tmp_path, capsys):
    mail = EmailMessage()
    if way == "latin-1":
        mail.set_content(HAND_IN, charset="iso-8859-1", cte="8bit")
    elif way == "html":
        lines = HAND_IN.replace("É", "&Eacute;").replace("\n", "<br>")
        mail.set_content(f"<div><b>{lines}</b></div>", subtype="html")
    else:
        mail.set_content("Here it is.")
        mail.add_attachment(HAND_IN.encode("utf-16"), "application", "x", filename="Mine.TXT")
    (tmp_path / "mail.eml").write_bytes(bytes(mail))
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    assert main(["worksheet", str(tmp_path / "quiz.toml")]) == main(["grade", str(tmp_path)]) == 0
    assert "Problem" not in capsys.readouterr().out
    assert '"Émeu",2,0,"later","later",18' in (tmp_path / "grades.csv").read_text("utf-8-sig")


def test_hand_ins_from_a_file(tmp_path):
    (tmp_path / "all.txt").write_text(HAND_IN, encoding="utf-16")
    assert rows(str(tmp_path / "all.txt")) == ({"Émeu": MARKS}, [])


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
