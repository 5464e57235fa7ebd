import csv
import hashlib
import io
import json
import os
import random
import re
import shutil
import textwrap
import tomllib
from contextlib import suppress
from email.message import EmailMessage
from importlib.resources import files
from itertools import islice
from pathlib import Path

import pytest

from hearts_lab import Cards, Deal, assign, bot, exercise, grade, homework
from hearts_lab.classroom.worksheets import worksheet_html
from hearts_lab.cli import main
from hearts_lab.lessons.kinds import table_for
from hearts_lab.widgets.cells import parts_of
from hearts_lab.words.contents import RULES_CHAPTERS
from tests.helpers import click, make_clicks, obvious_click, random_states, widget_called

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
        lambda text: text.replace("\n", " ") + "thanks miss",
        lambda text: text.strip().replace("\nend", "\nEnd.") + "Thanks",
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
        ("hearts-lab hand-in: 1\nname: Fox\n", "name: Fox ", "first line"),
        ("assignment:", "asignment:", "'assignment:' line"),
        ("assignment: ", "assignment: 0", "It is for assignment"),
        ("hand-in: 1", "hand-in: 2", "version 1"),
        ("AS / ", "AS / " * 25_000, "too long"),
    ],
    ids=lambda part: part[:12],
)
def test_one_bad_hand_in_is_reported_and_the_rest_are_graded(old, new, cause):
    bad = HAND_IN.replace("Émeu", "Fox").replace(old, new)
    marks, (problem,) = rows(bad + HAND_IN)
    assert marks == {"Émeu": MARKS}
    assert problem.startswith("Fox (line 1): ")
    assert cause in problem


@pytest.mark.parametrize(
    ("old", "new", "cause", "changed_marks"),
    [
        ("end", "score: 0\nend", "deal-42, move", {"deal-42": "unreadable"}),
        ("AS / 9D", "2C", "no-trumps, move 1: '2C' isn't on offer", {"no-trumps": "unreadable"}),
        ("QD / again", "QD", "duck, move 2", {"duck": "unreadable"}),
        ("[duck]", "[dukc]", "no exercise called 'dukc'. Did you mean 'duck'?", {"duck": ""}),
        ("[no-", "sorry [no-", "no hand-in has: 'sorry'", {}),
        ("end", "[duck] 4D end", "answers 'duck' twice", {}),
    ],
    ids=lambda part: str(part)[:12],
)
def test_one_bad_answer_never_voids_the_others(old, new, cause, changed_marks):
    marks, (problem,) = rows(HAND_IN.replace(old, new))
    assert marks == {"Émeu": MARKS | changed_marks}
    assert cause in problem


def test_the_same_name_with_the_same_answers_gets_one_row_and_a_notice():
    marks, (problem,) = rows(HAND_IN + HAND_IN)
    assert marks == {"Émeu": MARKS}
    assert "with the very same answers" in problem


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
    mail.set_content(HAND_IN.replace("Émeu", "Zoë"), cte="quoted-printable")
    (tmp_path / "again.eml").write_bytes(bytes(mail))
    (tmp_path / "photo.jpg").write_bytes(bytes(range(256)))
    assert main(["grade", str(tmp_path)]) == main(["grade", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert said.count("Problem: ") == said.count("Problem: photo.jpg: This isn't a text file") == 2
    assert "the class scored 18.0 on average, and the expert" in said
    sheet = list(csv.reader(io.StringIO((tmp_path / "grades.csv").read_text("utf-8-sig"))))
    assert [row[0] for row in sheet] == ["name", "<b>Zoë</b>, $x$", "'=1+1", "Émeu", "Zoë"]
    assert sheet[-1][1:] == ["2", "0", "later", "later", "18"]
    assert "&lt;b&gt;Zoë" in (tmp_path / "grades.html").read_text("utf-8")


@pytest.mark.parametrize("way", ["latin-1", "html", "both", "forwarded", "picture", "attached"])
def test_a_hand_in_by_mail(way, tmp_path, capsys):
    mail = EmailMessage()
    if way == "latin-1":
        mail.set_content(HAND_IN, charset="iso-8859-1", cte="8bit")
    elif way == "html":
        lines = HAND_IN.replace("É", "&Eacute;").replace("\n", "<br>")
        mail.set_content(f"<div><b>{lines}</b></div>", subtype="html")
    elif way == "both":
        mail.set_content(HAND_IN)
        mail.add_alternative(HAND_IN.replace("\n", "<br>"), subtype="html")
    elif way == "forwarded":
        original = EmailMessage()
        original.set_content(HAND_IN)
        mail.set_content("This came to me.")
        mail.add_attachment(original)
    elif way == "picture":
        mail.set_content("Look!")
        mail.add_attachment(b"GIF89a", "image", "gif", disposition="inline")
        mail.add_attachment(HAND_IN, disposition="inline")
    else:
        mail.set_content("Here it is.")
        mail.add_attachment(HAND_IN.encode("utf-16"), "application", "x", filename="Mine.TXT")
    (tmp_path / "mail.eml").write_bytes(bytes(mail))
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    assert main(["worksheet", str(tmp_path / "quiz.toml")]) == main(["grade", str(tmp_path)]) == 0
    assert "Problem" not in capsys.readouterr().out
    assert '"Émeu",2,0,"later","later",18' in (tmp_path / "grades.csv").read_text("utf-8-sig")


def test_a_damaged_mail_or_an_odd_file_name_stops_nothing(tmp_path, capsys):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    (tmp_path / "good.txt").write_text(HAND_IN, encoding="utf-8")
    (tmp_path / "cut.eml").write_text("Content-Disposition: attachment; filename*")
    with suppress(OSError, UnicodeError):  # Some file systems allow only Unicode.
        (tmp_path / os.fsdecode(b"Zo\xeb.txt")).write_text("I forgot")
    assert main(["grade", str(tmp_path)]) == 0
    assert capsys.readouterr().out.count("Problem: ") == len(list(tmp_path.iterdir())) - 4
    assert "Émeu" in (tmp_path / "grades.html").read_text("utf-8")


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
    assert assign(shouted).assignment.code == "3c8e18"
    tasks = {"no-trumps": {"Kind": "WINNER", "trick": "7D AS 9D KH"}}
    released_code = hashlib.sha256(json.dumps(tasks, sort_keys=True).encode()).hexdigest()[:6]
    hand_in = f"hearts-lab hand-in: 1 name: Owl assignment: {released_code} [no-trumps] 9D end"
    assert rows(hand_in, shouted) == ({"Owl": {"no-trumps": "first time"}}, [])


def test_a_key_that_the_kind_does_not_use_gets_a_warning():
    handed_out = assign("[a]\nkind = 'winner'\ntrick = '7D AS'\npile = 'QS'")
    assert "with 1 warning" in repr(handed_out)
    assert "makes no use of 'pile'" in repr(handed_out)
    assert list(homework(handed_out.text).work.tables) == ["a"]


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


@pytest.mark.parametrize(
    ("entry", "fact"),
    [
        ("kind = 'receiver'\nnumber = 3\noptions = ['Fox', 'Owl']", "number 3"),
        ("kind = 'count'\nrules = 'omnibus'\npile = 'JD'\noptions = [0, '−10']", "J♦ is −10"),
        (
            "kind = 'score'\ntrick = '9D 2D'\ntaken = ['QS', '']\noptions = [0, 13]",
            "You took",
        ),
    ],
)
def test_the_screen_and_the_worksheet_show_the_fact_that_the_answer_needs(entry, fact):
    handed_out = assign(f"[a]\n{entry}")
    assert fact in str(homework(handed_out).work.tables["a"].scene()["clues"])
    assert fact in worksheet_html(handed_out.assignment)


def test_a_worksheet_can_be_answered_on_paper():
    def sheet(entry):
        return worksheet_html(assign(f"[a]\n{entry}").assignment)

    assert sheet("kind = 'deal'\nseed = 42").count("<svg") == 52
    passing = "kind = 'pass'\nseed = 4\nnumber = 2\nprompt = 'Go'\ngoal = { void = true }"
    assert "three cards to pass right" in sheet(passing)
    assert "Play 2 tricks" in sheet("kind = 'play'\ntricks = 2\nhands = ['2C 5D 7D', '3C 6D 8D']")
    *_, deal = islice(random_states(Deal.shuffled(seed=3, number=4), 1), 33)
    out = len(deal.view(0).unseen.of_suit("S"))
    counting = f"kind = 'still-out'\nabout = 'S'\noptions = [{out}, 20]"
    page = sheet(f"{counting}\nposition = '''\n{deal.to_text()}'''")
    assert "How many spades" in page
    assert all(str(card) in page for t in deal.tricks for card in Cards(t.cards).of_suit("S"))


def test_grades_begin_with_each_question_and_its_commonest_mistake_opens():
    others = [("Fox", "AS / 9D"), ("Owl", "KH"), ("Hare", "9D")]
    hand_ins = [HAND_IN.replace("Émeu", name).replace("AS / 9D", said) for name, said in others]
    cell = grade(QUIZ, "".join([HAND_IN, *hand_ins]))
    assert repr(cell).splitlines()[:2] == [
        "No trumps: 1 of 4 right first time; 2 answered A♠",
        "Duck: 0 of 4 right first time; 4 answered Q♦",
    ]
    widget_called(cell, "4 answered Q♦").click()
    assert "You took 13 points" in cell.children[0].table.scene()["message"]
    assert not any("Émeu" in str(getattr(part, "value", "")) for part in parts_of(cell))
    widget_called(cell, "Back to the marks").click()
    assert any("Émeu" in str(getattr(part, "value", "")) for part in parts_of(cell))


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
        ("a" + ".a" * 30_000 + " = 1", "too many dotted parts"),
        ("[a]\ncourse = 'tricks/higest'", "Exercise a: .*Did you mean 'tricks/highest'"),
        ("[a]\ncourse = 'planning/first-trick'", "A simulation judges"),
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
