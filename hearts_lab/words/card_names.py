"""Reading cards as people type them, down to two-letter codes such as "TH"."""

import re
import unicodedata

from hearts_lab.words.english import quoted

RANKS = "23456789TJQKA"
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
PBN_SUITS = "SHDC"
MAX_TEXT = 200_000

_CODES = {
    spelling: rank + suit
    for rank in RANKS
    for suit in SYMBOLS
    for spelling in (rank + suit, suit + rank)
}
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")
# Emoji selectors, byte order marks and zero-width spaces come along with pasted text.
_PLAIN = str.maketrans("“”‘’−–", "\"\"''--", "\ufe0e\ufe0f\ufeff\u200b")
_RANK_LETTERS = {name.upper(): rank for name, rank in zip(RANK_NAMES, RANKS, strict=True)}
_WRAPPING = re.compile(r"```[a-z]{1,12}(?=\n)|[`\"']")
_SPOKEN = re.compile(r"\b(\w{1,5})\s+OF\s+(CLUB|DIAMOND|HEART|SPADE)S?\b")


def tidy(text: object) -> str:
    """Pasted text without its invisible characters and typographic lookalikes."""
    if not isinstance(text, str):
        raise ValueError(f"Expected text, such as 'QS', but got {quoted(text)}.")
    if len(text) > MAX_TEXT:
        raise ValueError(f"That text is too long: the limit is {MAX_TEXT:,} characters.")
    return re.sub("\r\n?", "\n", unicodedata.normalize("NFKC", text).translate(_PLAIN))


def unwrapped(text: str) -> str:
    """Tidy text without the quotes or the chat's code fence around it. Lines keep their numbers."""
    return _WRAPPING.sub("", tidy(text))


def read_codes(text: str) -> list[str]:
    """Read "qs, 10♥, two of clubs", or a hand as spades.hearts.diamonds.clubs."""
    plain = unwrapped(text).upper().translate(_SUIT_LETTERS)
    plain = _SPOKEN.sub(lambda card: _RANK_LETTERS.get(card[1], card[1]) + card[2][0], plain)
    words = plain.replace(",", " ").split()
    return [_code(card) for word in words for card in _undotted(word)]


def read_card(text: str) -> str:
    if isinstance(text, str) and text in _CODES:
        return _CODES[text]
    codes = read_codes(text)
    if len(codes) != 1:
        raise ValueError(f"Expected one card, such as 'QS', but got {quoted(text)}.")
    return codes[0]


def read_suit(text: str) -> str:
    typed = tidy(text).strip().upper().translate(_SUIT_LETTERS)
    for letter, name in SUIT_NAMES.items():
        if typed and name.upper().startswith(typed):
            return letter
    raise ValueError(f"{quoted(text)} is not a suit. Write C, D, H or S.")


def _undotted(word: str) -> list[str]:
    if word.count(".") != 3:
        return [word]
    holdings = word.replace("10", "T").replace("-", "").split(".")
    return [rank + suit for suit, ranks in zip(PBN_SUITS, holdings, strict=True) for rank in ranks]


def _code(word: str) -> str:
    if code := _CODES.get(word.replace("10", "T")):
        return code
    raise ValueError(
        f"{quoted(word)} is not a card. Write a rank (2 to 10, J, Q, K or A) "
        "and a suit (C, D, H or S), as in 'QS' or '10H'."
    )
