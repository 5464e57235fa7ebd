"""The one reader of cards as people type them. docs/input.md lists the forms.

Text is cut into pieces: whole cards, ranks, suits, and marks for a void. Ranks then take the suit
before them, as in "♠AK4 ♥Q7", or the one after them, as in "AK4 of spades".
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from hearts_lab.words.card_names import (
    CODES,
    PBN_SUIT_ORDER,
    RANK_NAMES,
    SUIT_NAMES,
    SYMBOLS_TO_LETTERS,
)
from hearts_lab.words.user_input import quoted, unwrapped


class _Piece(NamedTuple):
    kind: Literal["card", "rank", "suit", "void"]
    letters: str
    typed: str  # the word that it is part of


class _Holding(NamedTuple):
    suit: _Piece
    pieces: list[_Piece]  # its ranks, or the mark for a void


# A card may be typed rank first or suit first.
_CODE_BY_SPELLING = {code: code for code in CODES} | {code[::-1]: code for code in CODES}
_RANK_BY_NAME = {name.upper(): rank for rank, name in RANK_NAMES.items()}
_SUIT_BY_NAME = {name.upper().removesuffix("S"): suit for suit, name in SUIT_NAMES.items()}
_WORD = re.compile(r"[^\s,;:&\[\](){}]+")
_NUMBER_IN_BRACKETS = re.compile(r"\(\s*\d+\s*\)")
_WITH_SMALL_CARDS = re.compile(r"[CDHS\dTJQKAX.-]+")
_JOINING_WORDS = ("OF", "AND", "THE", "IN")
_VOID_WORDS = ("VOID", "NONE", "NO")


def read_code(text: str) -> str:
    """Read exactly one card."""
    if isinstance(text, str) and text in _CODE_BY_SPELLING:
        return _CODE_BY_SPELLING[text]
    codes = read_codes(text)
    if len(codes) != 1:
        raise ValueError(f"Expected one card, such as 'QS', but got {quoted(text)}.")
    return codes[0]


def read_codes(text: str) -> list[str]:
    """In the order that they were typed."""
    words = _WORD.findall(unwrapped(text))
    if all(_in_letters(word) in _CODE_BY_SPELLING for word in words):
        return [_CODE_BY_SPELLING[_in_letters(word)] for word in words]
    if count := _NUMBER_IN_BRACKETS.search(text):
        raise ValueError(f"{quoted(count[0])} could be a rank or a count. Write only the cards.")
    # After "♠A", another rank is a spade too, unless it goes on as "K of hearts" does.
    has_suits_after = any(word.upper() == "OF" for word in words)
    pieces = [piece for word in words for piece in _pieces_of(word, has_suits_after)]
    if not pieces and not any(word.count(".") == 3 for word in words):
        raise _not_a_card(words[0])
    codes = []
    for are_whole_cards, run in groupby(pieces, key=lambda piece: piece.kind == "card"):
        if are_whole_cards:
            codes += [piece.letters for piece in run]
        else:
            holdings = _holdings(list(run), text)
            _check_each_suit_comes_once(holdings, text)
            codes += _cards_in(holdings, text)
    return codes


def as_one_suit(text: str) -> tuple[str, int] | None:
    """The suit and the number of cards in a line such as "♠ A K 4" or "Hearts: void"."""
    try:
        first, *rest = [piece for word in _WORD.findall(text) for piece in _pieces_of(word)]
    except ValueError:
        return None
    if first.kind == "suit" and all(piece.kind in ("rank", "void") for piece in rest):
        return first.letters, sum(piece.kind == "rank" for piece in rest)
    return None


def _in_letters(word: str) -> str:
    return word.upper().translate(SYMBOLS_TO_LETTERS).replace("10", "T")


def _pieces_of(typed: str, has_suits_after: bool = False) -> Iterator[_Piece]:
    word = _in_letters(typed)
    if word.count(".") == 3:
        yield from _pieces_of_pbn_hand(word, typed)
        return
    word = word.removesuffix(".")
    if word in (_CODE_BY_SPELLING if has_suits_after else CODES):
        yield _Piece("card", _CODE_BY_SPELLING[word], typed)
    elif word in _RANK_BY_NAME:
        yield _Piece("rank", _RANK_BY_NAME[word], typed)
    elif word.removesuffix("S") in _SUIT_BY_NAME:
        yield _Piece("suit", _SUIT_BY_NAME[word.removesuffix("S")], typed)
    elif word in _VOID_WORDS:
        yield _Piece("void", "", typed)
    elif word not in _JOINING_WORDS:
        for letter in word:
            if letter in RANK_NAMES:
                yield _Piece("rank", letter, typed)
            elif letter in SUIT_NAMES:
                yield _Piece("suit", letter, typed)
            elif letter in "-—":
                yield _Piece("void", "", typed)
            else:
                raise _not_a_card(typed)


def _pieces_of_pbn_hand(word: str, typed: str) -> Iterator[_Piece]:
    without_voids = word.replace("-", "").replace("—", "")
    for suit, ranks in zip(PBN_SUIT_ORDER, without_voids.split("."), strict=True):
        for rank in ranks:
            if rank not in RANK_NAMES:
                raise _not_a_card(typed)
            yield _Piece("card", rank + suit, typed)


def _holdings(pieces: list[_Piece], text: str) -> list[_Holding]:
    """The first piece says whether suits come before their ranks or after them."""
    suits_come_first = pieces[0].kind == "suit"
    if not suits_come_first and pieces[-1].kind != "suit":
        raise _unclear(pieces[-1], text)
    holdings: list[_Holding] = []
    waiting: list[_Piece] = []
    for piece in pieces:
        if piece.kind == "suit":
            holdings.append(_Holding(piece, waiting))
            waiting = []
        elif suits_come_first:
            holdings[-1].pieces.append(piece)
        else:
            waiting.append(piece)
    return holdings


def _check_each_suit_comes_once(holdings: list[_Holding], text: str) -> None:
    """Single cards may share a suit. But "♥Q72 ♥93" has a slip in it, or is two hands."""
    times_named = Counter(holding.suit.letters for holding in holdings)
    for suit, pieces in holdings:
        if times_named[suit.letters] > 1 and len(pieces) > 1:
            raise ValueError(
                f"{quoted(text.strip())} lists {SUIT_NAMES[suit.letters]} twice. "
                "Give each suit once, and each hand on its own."
            )


def _cards_in(holdings: list[_Holding], text: str) -> Iterator[str]:
    # In a whole hand, a suit with nothing beside it is void. Anywhere else, something is missing.
    is_a_whole_hand = len({holding.suit.letters for holding in holdings}) == 4
    for suit, pieces in holdings:
        if not pieces and not (is_a_whole_hand and any(other.pieces for other in holdings)):
            raise _not_a_card(suit.typed)
        has_had_a_rank = False
        for piece in pieces:
            if piece.kind == "rank":
                has_had_a_rank = True
                yield piece.letters + suit.letters
            elif has_had_a_rank and piece.typed.upper() in _VOID_WORDS:
                raise _unclear(piece, text)
            elif has_had_a_rank:
                raise ValueError(
                    f"{quoted(piece.typed)} could be a list of cards or a run of them. "
                    "Write each card, with no dash."
                )


def _unclear(piece: _Piece, text: str) -> ValueError:
    if len(_WORD.findall(text)) == 1:
        return _not_a_card(piece.typed)
    return ValueError(
        f"In {quoted(text.strip())}, it isn't clear what suit {quoted(piece.typed)} goes with. "
        "Put each suit before its ranks, or each after them."
    )


def _not_a_card(typed: str) -> ValueError:
    if "x" in typed and _WITH_SMALL_CARDS.fullmatch(_in_letters(typed)):
        return ValueError(
            f"In {quoted(typed)}, x stands for any small card. Write each one's rank, such as 3."
        )
    return ValueError(
        f"{quoted(typed)} is not a card. Write a rank (2 to 10, J, Q, K or A) "
        "and a suit (C, D, H or S), as in 'QS' or '10H'."
    )
