"""Reading `about`, and the players in an option. A guess would make a wrong answer key."""

import re
from typing import NamedTuple

from hearts_lab.engine.cards import Card
from hearts_lab.words.card_names import RANK_NAMES, SINGULAR_SUIT_NAMES, SUIT_NAMES, read_suit
from hearts_lab.words.player_names import OPPONENTS, Names
from hearts_lab.words.user_input import folded, quoted

_PLAYERS = [name.lower() for name in OPPONENTS]
_RANK_SIGN, _SUIT_SIGN = "(?:10|[2-9tjqka])", "[cdhs♣♦♥♠♧♢♡♤❤]"
_SUIT_WORD = "(?:club|diamond|heart|spade)"
_RANK = f"(?:{_RANK_SIGN}|{'|'.join(RANK_NAMES.values())})"
# "2 hearts" and "a spade" are no cards: they could be how many.
_CARD = f"(?:the )?(?:{_RANK_SIGN}{_SUIT_SIGN}|{_SUIT_SIGN}{_RANK_SIGN}|{_RANK} of {_SUIT_WORD}s?)"
_SUIT = f"(?:{_SUIT_WORD}s?|{_SUIT_SIGN})"

_HAS = "(?:has|holds|have|hold)"
_LACKS = f"(?:{_HAS} no|no|lacks|without|(?:doesn't|does not) {_HAS}(?: any)?|hasn't(?: any)?)"
_VOID = "void (?:in|of)"
# What may follow a player's name, and whether it says that they have it.
_CARD_FORMS = {f"(?:{_HAS} )?({_CARD})": True, f"{_LACKS} ({_CARD})": False}
_SUIT_FORMS = {
    f"{_HAS} (?:any |some )?({_SUIT})": True,
    f"{_HAS} (?:a|at least one) ({_SUIT_WORD})": True,
    f"(?:is not|isn't|not) {_VOID} ({_SUIT})": True,
    f"{_LACKS} ({_SUIT})": False,
    f"(?:doesn't|does not) {_HAS} a ({_SUIT_WORD})": False,
    f"(?:is )?{_VOID} ({_SUIT})": False,
}


class Event(NamedTuple):
    """That somebody has a card or a suit, or hasn't."""

    seat: int | None  # None asks who is the likeliest
    subject: Card | str
    has_it: bool

    @property
    def what_they_do(self) -> str:
        if isinstance(self.subject, Card):
            return f"holds {self.subject}" if self.has_it else f"doesn't hold {self.subject}"
        if self.has_it:
            return f"has at least one {SINGULAR_SUIT_NAMES[self.subject]}"
        return f"has no {SUIT_NAMES[self.subject]}"


class Players(NamedTuple):
    """An option, as who it names. Their order makes no difference."""

    seats: set[int]
    other_words: set[str]

    @property
    def is_only_a_list(self) -> bool:
        """As "Fox or Owl" is, but not "Fox, then Owl"."""
        return self.other_words <= {"and", "or"}


def players_in(option: str, names: Names) -> Players:
    text, plain_names = folded(option), [folded(name) for name in names]
    seats = {seat for seat, name in enumerate(plain_names) if name in re.findall(r"\w+", text)}
    return Players(seats, set(re.findall(r"[^\s,]+", text)) - set(plain_names))


def card_in(about: str) -> Card:
    if not re.fullmatch(_CARD, _plain(about)):
        raise ValueError(f"Its 'about' should be one card, such as 'QS', not {quoted(about)}.")
    return Card(_plain(about))


def suit_in(about: str) -> str:
    if not re.fullmatch(_SUIT, _plain(about)):
        raise ValueError(f"Its 'about' should be one suit, such as 'hearts', not {quoted(about)}.")
    return read_suit(_plain(about))


def event_in(about: str) -> Event:
    words = re.sub("[,:]", " ", _plain(about)).split()
    seat = None
    if words and words[0] in _PLAYERS:
        seat = _PLAYERS.index(words.pop(0)) + 1
    elif words and words[-1] in _PLAYERS:
        seat = _PLAYERS.index(words.pop()) + 1
    for form, has_it in _CARD_FORMS.items():
        if found := re.fullmatch(form, " ".join(words)):
            return Event(seat, Card(found[1]), has_it)
    for form, has_it in _SUIT_FORMS.items():
        if found := re.fullmatch(form, " ".join(words)):
            return Event(seat, read_suit(found[1]), has_it)
    raise ValueError(
        "Its 'about' should be like 'Owl holds QS', \"Owl doesn't hold QS\", 'Fox has a diamond' "
        f"or 'Fox has no diamonds', not {quoted(about)}."
    )


def _plain(about: str) -> str:
    return folded(about).removesuffix(".")
