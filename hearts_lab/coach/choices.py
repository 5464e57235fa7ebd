"""A move, with all that is needed to speak of it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from hearts_lab.coach.evaluation import Tried
from hearts_lab.coach.trouble import Trouble
from hearts_lab.coach.voices import Voice
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.player_names import Names


class Ease(IntEnum):
    """How easy a purpose is for a learner to see, and to use again. The lowest is easiest."""

    TEXTBOOK = 1
    TAKES_THOUGHT = 2
    OBSCURE = 3


class Purpose(NamedTuple):
    clause: str  # to follow "Play 9♠:"
    ease: Ease = Ease.TEXTBOOK
    is_the_plan: bool = False  # so that there is no need to recall it


@dataclass(frozen=True)
class Choice:
    view: View
    names: Names
    move: Tried
    trouble: Trouble
    voice: Voice

    # For a card, rather than a pass

    @property
    def card(self) -> Card:
        return self.move.cards[0]

    @property
    def suit(self) -> str:
        """As in "your last club"."""
        return SINGULAR_SUIT_NAMES[self.card.suit]

    @property
    def suits(self) -> str:
        return SUIT_NAMES[self.card.suit]

    @property
    def held(self) -> Cards:
        """The hand's cards of the same suit, with this one."""
        return self.view.hand.of_suit(self.card.suit)

    @property
    def out(self) -> Cards:
        return self.view.unseen.of_suit(self.card.suit)
