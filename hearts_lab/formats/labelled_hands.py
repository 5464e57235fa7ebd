"""Hands that each begin a line with their seat, as in "North: AK2.Q98.J7.T6543" or "N: ♠AK2 …"."""

import re

from hearts_lab.words.english import listed
from hearts_lab.words.user_input import quoted, unwrapped

_SEATS = ("North", "East", "South", "West")
_BY_NAME = re.compile(r"^[ \t]*(north|east|south|west)[ \t]*:", re.IGNORECASE | re.MULTILINE)
_BY_LETTER = re.compile(r"^[ \t]*([nesw])[ \t]*:", re.IGNORECASE | re.MULTILINE)


def _labels_in(text: str) -> re.Pattern[str] | None:
    """A lone letter begins a PBN deal, and "S:" may stand for spades."""
    if _BY_NAME.search(text):
        return _BY_NAME
    letters = {letter.upper() for letter in _BY_LETTER.findall(text)}
    return _BY_LETTER if len(letters) > 1 else None


def has_labelled_hands(text: str) -> bool:
    """With more dots than that many hands have, the label is a title above a PBN deal."""
    text = unwrapped(text)
    labels = _labels_in(text)
    return labels is not None and text.count(".") <= 3 * len(labels.findall(text))


def read_labelled_hands(text: str) -> list[str]:
    """By seat, in whatever order they were typed. One hand alone may be any seat's."""
    text = unwrapped(text)
    labels = _labels_in(text)
    assert labels is not None
    before, *parts = labels.split(text)
    if before.strip():
        raise ValueError(f"{quoted(before.strip())} comes before the first seat's name.")
    hands: dict[str, str] = {}
    for label, hand in zip(parts[::2], parts[1::2], strict=True):
        seat = next(seat for seat in _SEATS if seat[0] == label[0].upper())
        if seat in hands:
            raise ValueError(f"{seat}'s hand is given twice.")
        if not hand.strip():
            raise ValueError(f"{seat} has no cards.")
        hands[seat] = " ".join(hand.split())
    if len(hands) == 1:
        return list(hands.values())
    if missing := [seat for seat in _SEATS[: len(hands)] if seat not in hands]:
        raise ValueError(f"There is no hand for {listed(missing, 'or')}.")
    return [hands[seat] for seat in _SEATS[: len(hands)]]
