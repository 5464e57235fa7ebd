"""Hand-ins, however they arrive, become marks."""

import csv
import io
import os
import textwrap
from contextlib import suppress
from email.message import EmailMessage

import pytest

from hearts_lab import grade
from hearts_lab.cli import main
from tests.classroom.quiz import HAND_IN, HAND_IN_2, MARKS, QUIZ, hand_in_for, rows
from tests.helpers import widget_called
from tests.widgets.screens import names_shown_by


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
@pytest.mark.parametrize("hand_in", [HAND_IN, HAND_IN_2], ids=["version 1", "version 2"])
def test_a_hand_in_survives_the_journey(mangled, hand_in):
    assert rows(mangled(hand_in)) == ({"Émeu": MARKS}, [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("end", "", "cut short"),
        ("hearts-lab hand-in: 1\nname: Fox\n", "name: Fox ", "first line"),
        ("assignment:", "asignment:", "'assignment:' line"),
        ("assignment: ", "assignment: 0", "It is for another assignment"),
        ("hand-in: 1", "hand-in: 2", "'codes:' line"),
        ("hand-in: 1", "hand-in: 3", "newer Hearts Lab"),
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


@pytest.mark.parametrize("name", ["Émeu", "ÉMEU"])
def test_two_students_with_one_name_are_both_kept(name):
    marks, (problem,) = rows(HAND_IN + HAND_IN.replace("AS / 9D", "9D").replace("Émeu", name))
    assert [mark["no-trumps"] for mark in marks.values()] == ["later", "first time"]
    assert f"{name} (2)" in problem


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
    assert sheet[-1][1:] == ["2", "0", "later", "later", "18", "2", "2", ""]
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


def test_grades_begin_with_each_question_and_its_commonest_mistake_opens():
    others = [("Fox", "AS / 9D"), ("Owl", "KH"), ("Hare", "9D")]
    hand_ins = [HAND_IN.replace("Émeu", name).replace("AS / 9D", said) for name, said in others]
    cell = grade(QUIZ, "".join([HAND_IN, *hand_ins]))
    assert repr(cell).splitlines()[:5] == [
        "Teach “Duck” again, to the whole class: 0 of 4 right first time; 4 answered Q♦",
        "  Solved later: Émeu; Fox; Hare; Owl.",
        "Teach “No trumps” again, to the whole class: 1 of 4 right first time; 2 answered A♠",
        "  Still wrong: Owl. Solved later: Émeu; Fox.",
        "4 hand-ins marked.",
    ]
    widget_called(cell, "4 answered Q♦").click()
    assert "You took 13 points" in cell.children[0].table.scene()["message"]
    widget_called(cell, "Back to the marks").click()
    assert "Émeu" in names_shown_by(cell)


def test_hand_ins_from_a_file(tmp_path):
    (tmp_path / "all.txt").write_text(HAND_IN, encoding="utf-16")
    assert rows(str(tmp_path / "all.txt")) == ({"Émeu": MARKS}, [])


@pytest.mark.parametrize("name", ["שרה", "Δ", "李", "Zoë", "Ю", "نیک\u200cنام"])
@pytest.mark.parametrize("way", ["file", "mail"])
def test_a_name_in_utf_8_is_graded_as_it_was_typed(name, way, tmp_path):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    hand_in = hand_in_for(QUIZ, {"no-trumps": [("card", "9D")]}, name).encode()
    if way == "file":
        (tmp_path / "work.txt").write_bytes(hand_in)
    else:
        (tmp_path / "work.eml").write_bytes(b"Subject: Mine\n\n" + hand_in)
    assert main(["grade", str(tmp_path)]) == 0
    assert f'"{name}",1,1,' in (tmp_path / "grades.csv").read_text("utf-8-sig")


def test_grading_again_replaces_only_what_has_not_been_edited(tmp_path, capsys):
    def grade_with(name):
        (tmp_path / f"{name}.txt").write_text(HAND_IN.replace("Émeu", name), encoding="utf-8")
        assert main(["grade", str(tmp_path)]) == 0
        return {path.name: path.read_text("utf-8") for path in tmp_path.glob("grades*")}

    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    grade_with("Fox")
    files = grade_with("Owl")
    assert sorted(files) == ["grades.csv", "grades.html"]
    edited = files["grades.csv"].replace('"Owl",2', '"Owl",3')
    (tmp_path / "grades.csv").write_text(edited, encoding="utf-8")
    grade_with("Hare")
    files = grade_with("Lynx")
    assert sorted(files) == ["grades-2.csv", "grades.csv", "grades.html"]
    assert files["grades.csv"] == edited
    assert "Lynx" in files["grades-2.csv"]
    assert "Lynx" in files["grades.html"]
    said = capsys.readouterr().out
    assert said.count("kept grades.csv") == 2
    assert "Problem" not in said


def test_an_edited_worksheet_is_kept(tmp_path):
    source, sheet = tmp_path / "quiz.toml", tmp_path / "quiz-worksheet.html"
    source.write_text(QUIZ, encoding="utf-8")
    assert main(["worksheet", str(source)]) == 0
    sheet.write_text(sheet.read_text("utf-8").replace("Name:", "Pupil:"), encoding="utf-8")
    source.write_text(QUIZ.replace("Tuesday", "Friday"), encoding="utf-8")
    assert main(["worksheet", str(source)]) == 0
    pages = {path.name: path.read_text("utf-8") for path in tmp_path.glob("*.html")}
    assert "Pupil:" in pages.pop(sheet.name)
    assert sorted(pages) == ["quiz-answers.html", "quiz-worksheet-2.html"]
    assert all("Friday" in page for page in pages.values())


def test_a_list_of_hand_ins_is_refused_in_plain_words():
    with pytest.raises(ValueError, match="Give text, or the name of a file"):
        grade(QUIZ, [HAND_IN])
