"""The coach's two voices. Both read the same evaluation, and share their sentences."""

from typing import NamedTuple

_MOST_WORDS, _MOST_SENTENCES = 25, 2


class Voice(NamedTuple):
    is_plain: bool  # in its words: they are few, and have no figure or term of art
    is_cautious: bool  # in its choices: textbook moves, no long shots, and only big mistakes

    def say(self, *wordings: str) -> str:
        """The fullest wording comes first. The plain voice takes the first that is short enough."""
        for wording in wordings:
            tidied = " ".join(wording.split())
            if not self.is_plain or _is_short(tidied):
                break
        return tidied

    def shooting(self) -> str:
        return "taking every point" if self.is_plain else "shooting the moon"

    def moon(self) -> str:
        """To follow "to"."""
        return "take every point" if self.is_plain else "shoot the moon"


def _is_short(text: str) -> bool:
    words = text.split()
    sentences = sum(word.endswith(".") for word in words)
    return len(words) <= _MOST_WORDS and sentences <= _MOST_SENTENCES


WITH_FIGURES = Voice(is_plain=False, is_cautious=False)
PLAIN = Voice(is_plain=True, is_cautious=True)
# An exercise is marked alike for everybody, so there the voice changes only the words.
PLAIN_WORDS = Voice(is_plain=True, is_cautious=False)


def voice_for(*, plain: bool) -> Voice:
    if not isinstance(plain, bool):
        raise TypeError(f"plain is True or False, not {plain!r}.")
    return PLAIN if plain else WITH_FIGURES
