"""Grading a folder of hand-ins, each a text file or a saved e-mail."""

import email.policy
import os
import re
from email.message import MIMEPart
from html import unescape
from pathlib import Path
from typing import cast

from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.grade_reports import grades_as_csv, grades_as_html
from hearts_lab.classroom.grading import Grades, find_assignment, grade_texts
from hearts_lab.classroom.hand_ins import MAX_PASTE, read_hand_ins
from hearts_lab.classroom.teachers_files import is_a_copy
from hearts_lab.classroom.worksheets import worksheet_paths
from hearts_lab.formats.files import decode, read_bytes, read_file
from hearts_lab.templates import render

CSV_NAME, HTML_NAME = "grades.csv", "grades.html"


def grade_folder(folder: Path, source: Path | None = None) -> Grades:
    """Without a source, the assignment is the folder's one TOML file, or else its hand-out."""
    tomls = [path for path in sorted(folder.iterdir()) if path.suffix.lower() == ".toml"]
    reports = [folder / CSV_NAME, folder / HTML_NAME]
    for toml in tomls:
        reports += worksheet_paths(toml)
    texts, unreadable = _read_folder(folder, {source, *tomls}, reports)
    if source is None and len(tomls) == 1:
        source = tomls[0]
    assignment = read_assignment(read_file(source)) if source else find_assignment(texts.values())
    if assignment is None:
        raise ValueError(f"Put the assignment's one TOML file in {folder}, or use --assignment.")
    grades = grade_texts(assignment, texts)
    grades.problems += unreadable
    return grades


def reports_for(grades: Grades, folder: Path) -> dict[Path, str]:
    page = render("paper.html", title=grades.assignment.title, content=grades_as_html(grades))
    return {folder / CSV_NAME: grades_as_csv(grades).decode(), folder / HTML_NAME: page}


def _read_folder(
    folder: Path, sources: set[Path | None], reports: list[Path]
) -> tuple[dict[str, str], list[str]]:
    """Each file's text by its name, and a line about each that can't be read."""
    texts = {}
    unreadable = []
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in relative.parts)
        if not path.is_file() or is_hidden or path in sources:
            continue
        if any(is_a_copy(path, report) for report in reports):
            continue
        # A file's name need not be UTF-8, and the reports have to be.
        name = os.fsencode(relative.as_posix()).decode(errors="backslashreplace")
        try:
            data = read_bytes(path, MAX_PASTE)
            is_mail = path.suffix.lower() == ".eml"
            texts[name] = _text_of_mail(data) if is_mail else decode(data)
        except OSError as error:
            unreadable.append(f"{name}: {error.strerror}")
        except ValueError as error:
            unreadable.append(f"{name}: {error}")
    return texts, unreadable


def _text_of_mail(data: bytes) -> str:
    try:
        return _text_within(email.message_from_bytes(data, policy=email.policy.default))
    except Exception:  # The mail parser raises errors of many kinds for a damaged heading.
        raise ValueError("This e-mail is damaged. Save it again, or paste its text.") from None


def _text_within(part: MIMEPart) -> str:
    """A student may have pasted the hand-in, attached it, or forwarded a mail that has it."""
    name = part.get_filename("").lower()
    if part.is_multipart():
        texts = [_text_within(inner) for inner in cast(list[MIMEPart], part.get_payload())]
        if part.get_content_subtype() == "alternative":  # The same thing, in several forms
            return max(texts, key=lambda text: len(read_hand_ins(text)), default="")
        return "\n".join(texts)
    if name.endswith(".eml"):
        return _text_of_mail(cast(bytes, part.get_payload(decode=True)))
    if name.endswith(".txt") or part.get_content_type() in ("text/plain", "text/html"):
        return _text_of_part(part)
    return ""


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
