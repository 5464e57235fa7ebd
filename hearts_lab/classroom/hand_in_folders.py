"""Grading a folder of hand-ins, each a text file or a saved e-mail."""

import email.policy
import re
from email.message import MIMEPart
from html import escape, unescape
from pathlib import Path

from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.grade_reports import grades_as_csv, grades_as_html
from hearts_lab.classroom.grading import Grades, find_assignment, grade_texts
from hearts_lab.classroom.hand_ins import MAX_PASTE
from hearts_lab.classroom.worksheets import html_page, worksheet_paths
from hearts_lab.formats.files import decode, read_bytes, read_file

CSV_NAME, HTML_NAME = "grades.csv", "grades.html"


def grade_folder(folder: Path, source: Path | None = None) -> Grades:
    """Without a source, the assignment is the folder's one TOML file, or else its hand-out."""
    tomls = [path for path in sorted(folder.iterdir()) if path.suffix.lower() == ".toml"]
    not_hand_ins = {source, folder / CSV_NAME, folder / HTML_NAME, *tomls}
    for toml in tomls:
        not_hand_ins.update(worksheet_paths(toml))
    texts, unreadable = _read_folder(folder, not_hand_ins)
    if source is None and len(tomls) == 1:
        source = tomls[0]
    assignment = read_assignment(read_file(source)) if source else find_assignment(texts.values())
    if assignment is None:
        raise ValueError(f"Put the assignment's one TOML file in {folder}, or use --assignment.")
    grades = grade_texts(assignment, texts)
    grades.problems += unreadable
    return grades


def write_reports(grades: Grades, folder: Path) -> None:
    (folder / CSV_NAME).write_bytes(grades_as_csv(grades))
    page = html_page(escape(grades.assignment.title), grades_as_html(grades))
    (folder / HTML_NAME).write_text(page, encoding="utf-8")


def _read_folder(folder: Path, skipped: set[Path | None]) -> tuple[dict[str, str], list[str]]:
    """Each file's text by its name, and a line about each that can't be read."""
    texts = {}
    unreadable = []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if not path.is_file() or is_hidden or path in skipped:
            continue
        try:
            data = read_bytes(path, MAX_PASTE)
            is_mail = path.suffix.lower() == ".eml"
            texts[name.as_posix()] = _text_of_mail(data) if is_mail else decode(data)
        except OSError as error:
            unreadable.append(f"{name.as_posix()}: {error.strerror}")
        except ValueError as error:
            unreadable.append(f"{name.as_posix()}: {error}")
    return texts, unreadable


def _text_of_mail(data: bytes) -> str:
    """A student may have pasted the hand-in, or attached it."""
    mail = email.message_from_bytes(data, policy=email.policy.default)
    parts: list[MIMEPart] = [
        part for part in mail.walk() if part.get_filename("").lower().endswith(".txt")
    ]
    body = mail.get_body(["plain", "html"])
    if body is not None:
        parts.insert(0, body)
    return "\n".join(_text_of_part(part) for part in parts)


def _text_of_part(part: MIMEPart) -> str:
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return ""
    try:
        text = data.decode(part.get_content_charset(""))
    except (LookupError, ValueError):  # The mail names no character set, or a wrong one.
        text = decode(data)
    if part.get_content_subtype() != "html":
        return text
    with_line_breaks = re.sub(r"(?i)<(br|/?p|/?div)\b[^<>]*>", "\n", text)
    return unescape(re.sub(r"<[^<>]*>", "", with_line_breaks))
