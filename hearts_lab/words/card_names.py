"""The names of ranks and suits. A card's code is two letters, rank first, such as "TH"."""

import re

from hearts_lab.words.user_input import quoted, tidy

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
SYMBOLS_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")


def read_suit(text: str) -> str:
    """Read "h", "♥" or "hearts" as "H"."""
    if isinstance(text, str) and text in SUIT_NAMES:
        return text
    typed = tidy(text).strip().upper().translate(SYMBOLS_TO_LETTERS)
    for letter, name in SUIT_NAMES.items():
        if typed and name.upper().startswith(typed):
            return letter
    raise ValueError(f"{quoted(text)} is not a suit. Write C, D, H or S.")


def cards_named_in(text: str) -> list[str]:
    """Each once, as in "Q♠". A teacher's hint is only words, so this is how its cards are lit."""
    return list(dict.fromkeys(re.findall(r"(?:10|[2-9JQKA])[♣♦♥♠]", text)))
