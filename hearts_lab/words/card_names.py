"""The names of ranks and suits, and reading cards as people type them.

Whatever is typed comes down to two-letter codes, rank first, such as "TH" for the ten of hearts.
"""

import re

from hearts_lab.words.user_input import quoted, tidy, unwrapped

RANK_NAMES = {
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "T": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SINGULAR_SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
PBN_SUIT_ORDER = "SHDC"

CODES = [rank + suit for suit in SUIT_NAMES for rank in RANK_NAMES]
# A card may be typed rank first or suit first.
_CODE_BY_SPELLING = {code: code for code in CODES} | {code[::-1]: code for code in CODES}
_SYMBOLS_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")
_RANK_BY_NAME = {name.upper(): rank for rank, name in RANK_NAMES.items()}
_CARD_IN_WORDS = re.compile(r"\b(\w{1,5})\s+OF\s+(CLUB|DIAMOND|HEART|SPADE)S?\b")


def read_codes(text: str) -> list[str]:
    """Read "qs, 10♥, two of clubs", or a hand as spades.hearts.diamonds.clubs."""
    plain = unwrapped(text).upper().translate(_SYMBOLS_TO_LETTERS)
    plain = _CARD_IN_WORDS.sub(_in_letters, plain)
    codes = []
    for word in plain.replace(",", " ").split():
        spellings = _cards_of_pbn_hand(word) if word.count(".") == 3 else [word]
        codes += [_code(spelling) for spelling in spellings]
    return codes


def read_code(text: str) -> str:
    """Read exactly one card."""
    if isinstance(text, str) and text in _CODE_BY_SPELLING:
        return _CODE_BY_SPELLING[text]
    codes = read_codes(text)
    if len(codes) != 1:
        raise ValueError(f"Expected one card, such as 'QS', but got {quoted(text)}.")
    return codes[0]


def read_suit(text: str) -> str:
    """Read "h", "♥" or "hearts" as "H"."""
    if isinstance(text, str) and text in SUIT_NAMES:
        return text
    typed = tidy(text).strip().upper().translate(_SYMBOLS_TO_LETTERS)
    for letter, name in SUIT_NAMES.items():
        if typed and name.upper().startswith(typed):
            return letter
    raise ValueError(f"{quoted(text)} is not a suit. Write C, D, H or S.")


def _in_letters(card_in_words: re.Match[str]) -> str:
    rank, suit_name = card_in_words.groups()
    return _RANK_BY_NAME.get(rank, rank) + suit_name[0]


def _cards_of_pbn_hand(hand: str) -> list[str]:
    holdings = hand.replace("10", "T").replace("-", "").split(".")
    cards = []
    for suit, ranks in zip(PBN_SUIT_ORDER, holdings, strict=True):
        cards += [rank + suit for rank in ranks]
    return cards


def _code(spelling: str) -> str:
    code = _CODE_BY_SPELLING.get(spelling.replace("10", "T"))
    if code is None:
        raise ValueError(
            f"{quoted(spelling)} is not a card. Write a rank (2 to 10, J, Q, K or A) "
            "and a suit (C, D, H or S), as in 'QS' or '10H'."
        )
    return code
