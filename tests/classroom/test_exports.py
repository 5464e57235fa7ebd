"""Hand-ins as schools' systems export them."""

import csv
import html
import io
import json
import struct
import zipfile

import pytest
from nbformat import v4, writes

from hearts_lab import grade, homework
from hearts_lab.cli import main
from hearts_lab.widgets.cells import parts_of
from tests.classroom.quiz import HAND_IN, HAND_OUT, MARKS, QUIZ, rows, zipped
from tests.widgets.screens import add_hand_ins, click_on, tables_in

NAME = 'Zoë "Z" O\'Neil, <Jr>'
TEXT = HAND_IN.replace("Émeu", NAME)
LINES = [html.escape(line) for line in TEXT.splitlines()]


def form(delimiter, text=TEXT):
    sheet = io.StringIO()
    heading = ["Timestamp", "Your name:", "Your assignment: paste it"]
    csv.writer(sheet, delimiter=delimiter).writerows([heading, ["2027/01/31 9:00", "Zoë", text]])
    return sheet.getvalue()


def notebook(*outputs, source="print(work.text)"):
    return writes(v4.new_notebook(cells=[v4.new_code_cell(source, outputs=list(outputs))]))


EXPORTS = {
    "Moodle": {
        "Zoë_1234_assignsubmission_onlinetext_/onlinetext.html": "<!DOCTYPE html><html><body>"
        + "".join(f'<p dir="ltr">{line.replace(" ", "&nbsp;", 1)}</p>' for line in LINES)
    },
    "Canvas": {
        "oneilzoe_LATE_12_text.html": "<title>Quiz: Zoë</title><style>p {}</style>"
        f"<script>'hearts-lab hand-in: 1'</script><h1>Assignment: Zoë</h1><div>{'<br>'.join(LINES)}"
    },
    "spans": {
        "a.HTM": "".join(
            f"<div><b>{line[:3]}</b>{line[3:]}</div>" for line in TEXT.split("\n")
        ).replace("<Jr>", "&lt;Jr>")
    },
    "Classroom": {"Quiz/Zoë - hand-in.txt": TEXT.encode("utf-16"), "__MACOSX/._a": b"\0"},
    "Teams": {"Submitted files\\Zoë\\Quiz\\Version 1\\hand-in.txt": TEXT, "Thumbs.db": b"\0"},
    "a form": {"Quiz.csv": form(",")},
    "a form with one line": {"Quiz.csv": form(";", TEXT.replace("\n", " ")).encode("cp1252")},
    "printed": {"a.ipynb": notebook(v4.new_output("stream", text=TEXT))},
    "a value": {"a.ipynb": notebook(v4.new_output("execute_result", {"text/plain": repr(TEXT)}))},
    "typed and printed": {"a.ipynb": notebook(v4.new_output("stream", text=TEXT), source=TEXT)},
    "a student's own archive": {"Zoë/mine.zip": zipped({"hand-in.txt": TEXT})},
    "a path that leads out": {"../../hand-in.txt": TEXT},
}


@pytest.mark.parametrize("system", EXPORTS)
def test_an_export_is_graded_by_its_name_or_uploaded(system, tmp_path):
    path = tmp_path / "a" / "b" / "class.ZIP"
    path.parent.mkdir(parents=True)
    path.write_bytes(zipped(EXPORTS[system]))
    assert rows(str(path)) == rows(str(path.parent)) == ({NAME: MARKS}, [])
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [path]
    cell = grade(QUIZ)
    assert add_hand_ins(cell, files={"class.zip": path.read_bytes()}) is None
    assert dict(cell.grades.rows) == {NAME: MARKS}


def test_a_notebook_that_was_saved_with_its_widgets():
    cell = homework(QUIZ, name="Owl")
    click_on(tables_in(cell)[0], "card", "9D")
    lines = [part._line for part in parts_of(cell) if hasattr(part, "_line")]
    state = cell.get_manager_state(widgets=[*lines, cell])
    saved = json.loads(notebook())
    saved["metadata"]["widgets"] = {"application/vnd.jupyter.widget-state+json": state}
    graded = grade(QUIZ)
    assert "doesn't save" in add_hand_ins(graded, files={"a.ipynb": notebook().encode()})
    add_hand_ins(graded, files={"a.ipynb": json.dumps(saved).encode()})
    assert graded.grades.rows[0].marks["no-trumps"] == "first time"


def test_each_file_that_cannot_be_read_is_named_and_the_rest_are_graded(tmp_path):
    bad = {"a.docx": "x", "b.ipynb": "{", "c.txt": "I forgot", "d.zip": "x", "e.txt": "x" * 9**8}
    (tmp_path / "all.zip").write_bytes(zipped(bad | {"good.txt": TEXT}))
    marks, problems = rows(tmp_path / "all.zip")
    assert marks == {NAME: MARKS}
    causes = ["plain text", "notebook is damaged", "no hand-in", "archive is damaged", "too large"]
    for name, cause, problem in zip(bad, causes, sorted(problems), strict=True):
        assert (problem.startswith(f"all.zip/{name}: "), cause in problem) == (True, True)


def test_a_folder_that_is_not_there_is_said_to_be(tmp_path):
    with pytest.raises(ValueError, match="hand-ins can't be opened"):
        grade(QUIZ, str(tmp_path / "hand-ins"))


def claiming(size, archive):
    """With its one file said to have this many bytes."""
    place = archive.rindex(b"PK\x01\x02") + 24
    return archive[:place] + struct.pack("<I", size) + archive[place + 4 :]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bytes(50_000_001), "the limit is 50 MB"),
        (lambda: claiming(200_000_001, zipped({"a.txt": TEXT})), "unpacked: the limit is 200 MB"),
        (lambda: zipped({f"{number}.txt": "" for number in range(2001)}), "the limit is 2,000"),
        (lambda: b"PK\x01\x02" * 50_000, "the limit is 2,000"),
        (lambda: zipped({"a.txt": TEXT})[:-30], "cut short"),
    ],
)
def test_an_archive_past_a_limit_is_refused(make, cause, tmp_path, capsys):
    (tmp_path / "all.zip").write_bytes(make())
    with pytest.raises(ValueError, match=cause):
        grade(QUIZ, tmp_path / "all.zip")
    assert main(["grade", str(tmp_path / "all.zip")]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (claiming(10, zipped({"a.txt": TEXT})), "damaged"),
        (zipped({"a.txt": TEXT}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"c.txt": TEXT})})}), "inside two others"),
        (zipped({"a.zip": claiming(199_999_999, zipped({"a.txt": TEXT}))}), "200 MB"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_what_is_inside_gets_round_no_limit(archive, cause, tmp_path):
    (tmp_path / "all.zip").write_bytes(archive)
    marks, (problem,) = rows(tmp_path / "all.zip")
    assert (marks, cause in problem) == ({}, True)


def test_the_command_writes_an_archives_grades_beside_it(tmp_path, capsys):
    archive = tmp_path / "7b.zip"
    archive.write_bytes(zipped({"a.txt": TEXT}))
    assert main(["grade", str(archive)]) == 1
    assert "--assignment" in capsys.readouterr().err
    (tmp_path / "hand-out.txt").write_text(HAND_OUT, encoding="utf-8")
    assert main(["grade", str(archive), "--assignment", str(tmp_path / "hand-out.txt")]) == 0
    assert "Zoë" in (tmp_path / "7b-grades.csv").read_text("utf-8")
    assert main(["grade", str(tmp_path)]) == 0
    assert "Problem" not in capsys.readouterr().out
