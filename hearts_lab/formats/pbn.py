"""Hands in Portable Bridge Notation: "N:AK2.Q98.J7.T6543 ...". North is seat 0."""

import re
from collections.abc import Sequence

from hearts_lab.engine.cards import Cards
from hearts_lab.formats.labelled_hands import has_labelled_hands
from hearts_lab.formats.pbn_boards import Board, find_board
from hearts_lab.words.card_names import PBN_SUIT_ORDER
from hearts_lab.words.user_input import check_length, quoted, tidy, unwrapped, whole_number

MAX_FILE = 10 * 2**20  # characters

_ANY_DEAL_TAG = re.compile(r'\[\s*Deal\s+["“]', re.IGNORECASE)
_UNKNOWN_HAND = "-"
_SEAT_AND_HAND = re.compile(
    r"\b[NESW]:[ -]{0,12}[\w—]{0,14}\.[\w—-]{0,14}\.[\w—-]{0,14}\.", re.IGNORECASE
)
# Three dots with ranks between them, or a compass letter on a line of its own.
_HAS_HAND = re.compile(r"\.[\w—-]{0,14}\.[\w—-]{0,14}\.|^\s*\w:\s*$")
# A hand with a dot missing is still a hand, and has to be refused rather than passed over.
_ONLY_RANKS = re.compile(r"(\w:)?[\s.,/|—-]*[\dTJQKA][\s.,/|\dTJQKAx—-]*", re.IGNORECASE)
_SUIT_BY_SUIT = re.compile(r"♠[\s\dTJQKAx—-]+[♥♦♣][\s\dTJQKAx♥♦♣—-]*", re.IGNORECASE)
COMPASS = ("N", "E", "S", "W")


def write_hands(hands: Sequence[Cards]) -> str:
    return "N:" + " ".join(_write_hand(hand) for hand in hands)


def _write_hand(hand: Cards) -> str:
    holdings = []
    for suit in PBN_SUIT_ORDER:
        holdings.append("".join(card.code[0] for card in reversed(hand.of_suit(suit))))
    return ".".join(holdings)


def is_a_file(text: str) -> bool:
    """As against a bare deal. Only a file may be longer than other text."""
    check_length(text, MAX_FILE)
    return bool(_ANY_DEAL_TAG.search(text))


def looks_like_pbn(text: str) -> bool:
    """Each hand has three dots, and a deal has at least two hands, or says whose its one is."""
    if is_a_file(text):
        return True
    has_dotted_hands = text.count(".") >= 6 or bool(_SEAT_AND_HAND.search(text))
    return has_dotted_hands and not has_labelled_hands(text)


def deal_lines(text: str, board: int | None = None) -> dict[int, str]:
    """By their numbers: the line with that board's Deal tag, or else each line with a hand."""
    if is_a_file(text):
        text, tags = board_in_file(text, board)
        return {text.count("\n", 0, tags["deal"].start) + 1: tags["deal"].value}
    if board is not None and whole_number(board, "board", 1) > 1:
        raise ValueError(f"This is one deal and not a PBN file, so it has no board {board}.")
    return _lines_with_hands([line.strip() for line in unwrapped(text).splitlines()])


def board_in_file(text: str, board: int | None) -> tuple[str, Board]:
    """The file's text once it is tidied, and a board's tags in that."""
    text = tidy(text, MAX_FILE)
    return text, find_board(text, None if board is None else whole_number(board, "board", 1))


def _lines_with_hands(lines: list[str]) -> dict[int, str]:
    # Beside a deal on one line, "♠AK ♥Q" is a remark. Among lines of one hand each, it is a hand.
    has_one_hand_to_a_line = all(line.count(".") < 6 for line in lines)
    return {
        number: line
        for number, line in enumerate(lines, start=1)
        if _has_hand(line) or (has_one_hand_to_a_line and _SUIT_BY_SUIT.fullmatch(line))
    }


def _has_hand(line: str) -> bool:
    if _ONLY_RANKS.fullmatch(line):
        return True
    # The dots of a title such as "Try this..." would pass for a hand's.
    is_title = " " in line and line.endswith("...") and line.count(".") == 3
    return bool(_HAS_HAND.search(line)) and not is_title


def read_hands(text: str, board: int | None = None) -> list[Cards]:
    """Every hand of a PBN deal, bare or in a file. Without a letter, North comes first."""
    hands = known_hands(text, board)
    known = [hand for hand in hands if hand is not None]
    if len(known) == 1:
        raise ValueError("This PBN deal gives only one hand. To go on from that, use analyse.")
    if len(known) < len(hands):
        raise ValueError(f"This PBN deal gives only {len(known)} of its {len(hands)} hands.")
    return known


def known_hands(text: str, board: int | None = None) -> list[Cards | None]:
    """By seat, with None for a hand that isn't given."""
    letter, _, listing = " ".join(deal_lines(text, board).values()).rpartition(":")
    first_seat = letter.strip().upper() or "N"
    typed = re.sub("[,/|]", " ", listing).split()
    if first_seat not in COMPASS:
        raise _not_a_deal(quoted(letter.strip()))
    if not typed:
        raise _not_a_deal("no hands")
    for hand in typed:
        if hand.count(".") != 3 and hand != _UNKNOWN_HAND:
            raise _not_a_deal(quoted(hand))
    if first_seat != "N" and len(typed) not in (1, 4):
        raise ValueError(f"A PBN deal of {len(typed)} hands must start with 'N:'.")
    hands = [None if hand == _UNKNOWN_HAND else Cards(hand) for hand in typed]
    shift = COMPASS.index(first_seat)
    return [hands[(seat - shift) % len(hands)] for seat in range(len(hands))]


def _not_a_deal(found: str) -> ValueError:
    return ValueError(
        "A PBN deal gives every hand as spades.hearts.diamonds.clubs, "
        f"as in 'N:Q.5..2 A..9.K 3.K..7 .2.4.A', but this has {found}."
    )
