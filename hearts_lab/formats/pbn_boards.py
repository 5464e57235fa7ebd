"""Finding a board among the tags of a PBN file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hearts_lab.words.english import counted

COMMENT = r"\{[^}]*\}?|[;%][^\n]*"
_COMMENT_OR_TAG = re.compile(
    COMMENT + r"""|\[\s*(?P<name>\w+)\s+"(?P<value>(?:[^"\\\n]|\\.){0,1000})"\s*\]"""
)
_TAGS_READ = ("board", "deal", "play", "contract")
_NO_CARDS = re.compile(r"(\w:)?[\s?-]*")
_AS_BEFORE = "#"


class Tag(NamedTuple):
    value: str
    start: int  # its place in the text
    end: int


Board = dict[str, Tag]  # by the tags' names, in lower case


def find_board(text: str, wanted: int | None) -> Board:
    """The board with that number, or else the deal in that place among those with cards.

    With none wanted, it is the first that has any cards.
    """
    boards = list(_boards_in(text))
    dealt = [board for board in boards if _has_cards(board)]
    if not dealt:
        raise ValueError(
            'This PBN has no deal: each [Deal "…"] tag is empty, broken or in a comment.'
        )
    if wanted is None:
        return dealt[0]
    found = [board for board in boards if _number_of(board) == wanted]
    if not found:
        _check_place(boards, len(dealt), wanted)
        return dealt[wanted - 1]
    for board in found:
        if _has_cards(board):
            return board
    raise ValueError(f"Board {wanted} of this PBN has no cards.")


def section_after(tag: Tag, text: str) -> str:
    """What follows a tag, up to the next one."""
    next_tags = (part for part in _COMMENT_OR_TAG.finditer(text, tag.end) if part["name"])
    return text[tag.end : next((part.start() for part in next_tags), len(text))]


def _check_place(boards: list[Board], deals: int, place: int) -> None:
    numbers = {number for board in boards if (number := _number_of(board)) is not None}
    # Among boards 1, 2 and 4, the third isn't board 3. Among boards 17 to 20, it can only be 19.
    if len(numbers) > 1 and min(numbers) < place:
        raise ValueError(
            f"This PBN has boards from {min(numbers)} to {max(numbers)}, but no board {place}."
        )
    if place > deals:
        raise ValueError(f"This PBN has {counted(deals, 'deal')}, so there is no board {place}.")


def _boards_in(text: str) -> Iterator[Board]:
    board: Board = {}
    latest_values: dict[str, str] = {}
    for part in _COMMENT_OR_TAG.finditer(text):
        name = (part["name"] or "").lower()
        if name not in _TAGS_READ:
            continue
        if name in board or (name == "board" and _has_ended(board, text, part.start())):
            yield board
            board = {}
        if part["value"] != _AS_BEFORE:
            latest_values[name] = part["value"]
        board[name] = Tag(latest_values.get(name, ""), part.start(), part.end())
    yield board


def _has_ended(board: Board, text: str, place: int) -> bool:
    """A Board tag may follow its own Deal tag, but not after a blank line."""
    return "deal" in board and bool(re.search(r"\n\s*\n", text[board["deal"].end : place]))


def _has_cards(board: Board) -> bool:
    return "deal" in board and not _NO_CARDS.fullmatch(board["deal"].value)


def _number_of(board: Board) -> int | None:
    number = board["board"].value.strip() if "board" in board else ""
    return int(number) if number.isdecimal() else None
