"""Grading a folder of files."""

from html import escape
from pathlib import Path

from hearts_lab.classroom import grade_reports as reports
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.grading import Grades, graded, handed_out_in
from hearts_lab.classroom.hand_ins import MAX_PASTE
from hearts_lab.classroom.mail import text_of_mail
from hearts_lab.classroom.worksheets import page, sheet_paths
from hearts_lab.formats.files import read_file

CSV, HTML = "grades.csv", "grades.html"


def grade_folder(folder: Path, source: Path | None = None) -> Grades:
    """Without a source, the assignment is the folder's one TOML file, or else its hand-out."""
    tomls = [path for path in sorted(folder.iterdir()) if path.suffix.lower() == ".toml"]
    ours = {CSV, HTML, *(sheet.name for toml in tomls for sheet in sheet_paths(toml))}
    texts, unreadable = {}, []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        skipped = name in ours or "/." in f"/{name}" or path in (*tomls, source)
        if path.is_file() and not skipped:
            try:
                texts[name] = _text_of(path)
            except OSError as error:
                unreadable.append(f"{name}: {error.strerror}")
            except ValueError as error:
                unreadable.append(f"{name}: {error}")
    if not source and len(tomls) == 1:
        source = tomls[0]
    assignment = read_assignment(read_file(source)) if source else handed_out_in(texts.values())
    if assignment is None:
        raise ValueError(f"Put the assignment's one TOML file in {folder}, or use --assignment.")
    grades = graded(assignment, texts)
    grades.problems += unreadable
    return grades


def _text_of(path: Path) -> str:
    text = read_file(path, MAX_PASTE)
    is_mail = path.suffix.lower() == ".eml" and len(text) <= MAX_PASTE
    return text_of_mail(path.read_bytes()) if is_mail else text


def write_reports(grades: Grades, folder: Path) -> None:
    (folder / CSV).write_bytes(reports.as_csv(grades))
    html = page(escape(grades.assignment.title), reports.as_html(grades))
    (folder / HTML).write_text(html, encoding="utf-8")
