"""Who is in the class, as a teacher types it or a school exports it, and who hasn't handed in."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hearts_lab.classroom.hand_ins import as_a_name
from hearts_lab.words.user_input import folded, quoted, tidy

MAX_STUDENTS = 2000
_FIRST_NAMES = ("firstname", "first", "givenname", "forename", "legalforename")
_LAST_NAMES = ("lastname", "last", "surname", "familyname", "legalsurname")
_WHOLE_NAMES = (
    "fullname",
    "studentname",
    "pupilname",
    "displayname",
    "name",
    "names",
    "student",
    "students",
    "pupil",
    "pupils",
)
_NOT_STUDENTS = ("points possible", "student, test")  # Canvas has a row for each.
_ROWS_ABOVE_A_HEADING = 10
_CODE_FENCE = re.compile(r"(?m)^```.*$")
_BULLET = re.compile(r"(\d+[.)]|\d+(?=\s)|[-*•])\s*")


class Missing(NamedTuple):
    name: str  # as the list has it
    may_be: tuple[str, ...]  # names on hand-ins that aren't on the list, and are like this one
    sent_something: bool = False  # which can't be marked

    @property
    def remark(self) -> str:
        if self.sent_something:
            return "sent a hand-in that can't be marked"
        return f"unless that is {' or '.join(self.may_be)}" if self.may_be else ""

    def __str__(self) -> str:
        return f"{self.name} ({self.remark})" if self.remark else self.name


class Register(NamedTuple):
    missing: list[Missing]
    not_on_the_list: list[str]


def read_class_list(text: str) -> list[str]:
    """From a name to a line, or from a spreadsheet whose headings say where the names are."""
    lines = _CODE_FENCE.sub("", tidy(text)).splitlines(keepends=True)
    for delimiter in ",;\t":
        try:
            rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise ValueError(f"The class list can't be read: {error}.") from None
        for number, row in enumerate(rows[:_ROWS_ABOVE_A_HEADING]):
            if not (columns := _columns_of_names(row)):
                continue
            if len(row) == 1:  # A comma below this heading is within a name.
                return _names_on(lines, first=number + 1)
            return checked_names(_name_in(below, columns) for below in rows[number + 1 :])
    return _names_on(lines, first=0)


def _names_on(lines: Sequence[str], first: int) -> list[str]:
    return checked_names(_name_on(lines[place], place + 1) for place in range(first, len(lines)))


def checked_names(typed: Iterable[object]) -> list[str]:
    names = []
    for name in typed:
        if not isinstance(name, str):
            raise ValueError(f"A name in the class list is text, not {quoted(name)}.")
        if _words_of(name) and folded(name) not in _NOT_STUDENTS:
            names.append(as_a_name(name))
    if not 0 < len(names) <= MAX_STUDENTS:
        raise ValueError(f"A class list has 1 to {MAX_STUDENTS:,} names, not {len(names):,}.")
    return names


def _columns_of_names(row: Sequence[str]) -> list[int]:
    """Those of a first and a last name, or that of a whole one, if this is a row of headings."""
    if any(delimiter in cell for cell in row for delimiter in ";\t"):
        return []  # It has been split at the wrong sign.
    headings = [re.sub(r"[\W_]|^students? (?=\w+ name)", "", folded(cell)) for cell in row]

    def column(names: Sequence[str]) -> list[int]:
        return [headings.index(name) for name in names if name in headings][:1]

    first, last, whole = column(_FIRST_NAMES), column(_LAST_NAMES), column(_WHOLE_NAMES)
    if last:
        return (first or whole) + last  # Beside "Surname", "Name" is the first name.
    return whole or first


def _name_in(row: Sequence[str], columns: Sequence[int]) -> str:
    return " ".join(row[column] for column in columns if column < len(row))


def _name_on(line: str, number: int) -> str:
    name = line.strip(' ",;\t\n').replace('"', "")
    if bullet := _BULLET.match(name):
        name = name[bullet.end() :]
    cells = re.split(r"[,;\t]", name)
    has_other_columns = len(cells) > 2 and not re.fullmatch(r"(?i) *(jr|sr|i+)\.?", cells[1])
    if has_other_columns or "@" in name or (len(cells) > 1 and re.search(r"\d", name)):
        raise ValueError(
            f"Line {number} of the class list has more than a name. Give one name to a line, "
            "or head the columns 'Name', or 'First name' and 'Last name'."
        )
    return name


def take_the_register(
    class_list: Sequence[str], handed_in: Sequence[str], unmarked: Sequence[str]
) -> Register:
    """Capitals, accents and the order of a name's words don't matter. Nothing else is guessed."""
    unmatched = [(name, _words_of(name)) for name in handed_in]
    absent = []
    # An exact match goes first, so that "Lee Kim" doesn't take the hand-in of "Kim Lee".
    for name in sorted(class_list, key=lambda name: name not in handed_in):
        words = _words_of(name)
        same = [each for each in unmatched if each[0] == name]
        same += [each for each in unmatched if _are_the_same(words, each[1])]
        if same:
            unmatched.remove(same[0])
        else:
            absent.append((name, words))
    missing = []
    for name, words in absent:
        may_be = tuple(other for other, theirs in unmatched if _are_alike(words, theirs))
        sent_something = any(_are_the_same(words, _words_of(other)) for other in unmarked)
        missing.append(Missing(name, may_be, sent_something))
    return Register(missing, [name for name, _ in unmatched])


def _words_of(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", folded(name))
    # These are the accents of Latin, Greek and Cyrillic. Other scripts' marks are their vowels.
    plain = re.sub("[\u0300-\u036f']", "", letters)
    return re.sub(r"[-,;.()_]", " ", plain).split()


def _are_the_same(ours: list[str], theirs: list[str]) -> bool:
    return sorted(ours) == sorted(theirs) or "".join(ours) == "".join(theirs)


def _are_alike(ours: list[str], theirs: list[str]) -> bool:
    """As "Jo Smith" is to "Jo", "Jo S" or "Joanna Smith"."""
    fewer, more = sorted([ours, theirs], key=len)
    return bool(fewer) and all(
        any(word.startswith(other) or other.startswith(word) for other in more) for word in fewer
    )
