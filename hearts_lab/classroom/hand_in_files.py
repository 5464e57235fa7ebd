"""The text of a file that a student sent: plain text, a web page, a notebook, a form or a mail."""

import email.policy
import warnings
from collections.abc import Iterator
from email.message import MIMEPart
from pathlib import PurePosixPath
from typing import Any, cast

from hearts_lab.classroom.hand_ins import read_hand_ins
from hearts_lab.formats.files import decode

_ENDS_A_LINE = ("br", "p", "div", "li", "tr", "td", "pre", "textarea", "h1", "h2", "h3", "title")
_SAVE_INSTEAD = {
    ".xlsx": "Save this spreadsheet as CSV UTF-8.",
    ".ods": "Save this spreadsheet as CSV UTF-8.",
    ".docx": "Save this document as plain text, or paste its text.",
    ".odt": "Save this document as plain text, or paste its text.",
    ".rtf": "Save this document as plain text, or paste its text.",
    ".pdf": "Paste its text.",
}


def text_of_file(name: str, data: bytes) -> str:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in _SAVE_INSTEAD:
        raise ValueError(f"A {suffix} file isn't read. {_SAVE_INSTEAD[suffix]}")
    if suffix == ".eml":
        return _text_of_mail(data)
    text = decode(data)
    if suffix in (".html", ".htm"):
        return _text_of_page(text)
    if suffix == ".ipynb":
        return _text_of_notebook(text)
    if suffix in (".csv", ".tsv"):
        # A hand-in is found among any other columns, so only its quotation marks need mending.
        return text.replace('""', '"')
    return text


def _text_of_page(html: str) -> str:
    import bs4  # slow to import

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It remarks on a page that looks like XML, or an address.
        try:
            page = bs4.BeautifulSoup(html, "html.parser")
        except bs4.ParserRejectedMarkup:
            raise ValueError("This web page is damaged. Paste its text.") from None
    words = []
    for part in page.descendants:
        if isinstance(part, bs4.Tag) and part.name in _ENDS_A_LINE:
            words.append("\n")
        elif type(part) is bs4.element.NavigableString:  # and not a script, a style or a comment
            follows_a_line = getattr(part.previous_sibling, "name", None) in _ENDS_A_LINE
            words.append(f"\n{part}" if follows_a_line else str(part))
    return "".join(words)


def _text_of_notebook(text: str) -> str:
    """Its cells, their outputs, and the hand-in's box if its widgets were saved."""
    try:
        import nbformat
    except ImportError:
        raise ValueError("The static site can't read a notebook. Paste its hand-in.") from None
    try:
        notebook = nbformat.convert(nbformat.reader.reads(text), 4)
        parts = [*_parts_of_cells(notebook), *_saved_copy_boxes(notebook)]
        # What is both typed and printed is still one hand-in.
        found = "\n".join(dict.fromkeys(part.strip() for part in parts))
    except Exception:  # A damaged notebook raises errors of many kinds.
        raise ValueError("This notebook is damaged. Save it again, or paste its text.") from None
    if not read_hand_ins(found):
        raise ValueError(
            "This notebook has no hand-in, since JupyterLab doesn't save the hand-in's box. "
            "Ask for the text that Copy gives, or for the file from Save as a file."
        )
    return found


def _parts_of_cells(notebook: Any) -> Iterator[str]:
    for cell in notebook.cells:
        yield cell.source
        for output in cell.get("outputs", []):
            shown = output.get("data", {})
            yield output.get("text", "")
            # A string that is a cell's value is shown in quotes, with \n for each line break.
            plain = shown.get("text/plain", "").replace("\\n", "\n").replace("\\'", "'")
            yield plain if read_hand_ins(plain) else _text_of_page(shown.get("text/html", ""))


def _saved_copy_boxes(notebook: Any) -> Iterator[str]:
    saved = notebook.metadata.get("widgets", {}).get(
        "application/vnd.jupyter.widget-state+json", {}
    )
    for model in saved.get("state", saved).values():  # Colab leaves out the outer "state".
        if isinstance(model, dict) and isinstance(ours := model["state"].get("state"), dict):
            yield ours.get("text", "")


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
    if name.endswith((".eml", ".ipynb")):
        return text_of_file(name, cast(bytes, part.get_payload(decode=True)))
    if name.endswith(".txt") or part.get_content_type() in ("text/plain", "text/html"):
        return _text_of_part(part)
    return ""


def _text_of_part(part: MIMEPart) -> str:
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return ""
    text = decode(data, part.get_content_charset("utf-8"))
    return _text_of_page(text) if part.get_content_subtype() == "html" else text
