"""The strategy chapters as a reader meets them: each picture or plot, and the words beneath it."""

import html
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hearts_lab import Card, Cards, View
from hearts_lab.course.contents import CHAPTER_ON, STRATEGY_CHAPTERS, WHOLE_HAND_CHAPTERS

TOPICS = [chapter.topic for chapter in STRATEGY_CHAPTERS + WHOLE_HAND_CHAPTERS]
NAMES = ["You", "Fox", "Owl", "Hare"]
YOU, FOX, OWL, HARE = range(4)
CARD = r"(?:10|[2-9JQKA])[♣♦♥♠]"
QUEEN = Card("QS")


@dataclass
class Passage:
    text: str

    def says(self, words, is_true):
        """It fails if the words have been changed, as well as if they are false."""
        assert words in self.text, f"The chapter no longer says {words!r}."
        assert is_true, f"The chapter says {words!r}, which is false."


@dataclass
class Plot(Passage):
    figures: list[float]  # from the top row down, as saved in the notebook
    margins: list[float]


@dataclass
class Position(Passage):
    arguments: dict

    @property
    def view(self):
        return View.from_hand(**self.arguments)

    @property
    def advice(self):
        (move,) = re.findall(r"(?i)\*\*(?:play|lead|discard|pass) ([^*]+)\*\*", self.text)
        return Cards(re.findall(CARD, move))

    @property
    def cards_played(self):
        return self.arguments.get("played", "").split()

    def after(self, count):
        """The view when so many cards had been played."""
        return View.from_hand(**self.arguments | {"played": self.cards_played[:count]})

    def held(self, suit):
        return self.view.hand.of_suit(suit)

    def out(self, suit):
        return self.view.unseen.of_suit(suit)

    def trick(self, number):
        return [*self.view.tricks, self.view.trick][number - 1]

    def rounds(self, suit):
        return [trick for trick in self.view.tricks if trick.suit_led == suit]

    def shown_void(self, suit):
        tricks = [trick for trick in [*self.view.tricks, self.view.trick] if trick.suit_led == suit]
        return {seat for trick in tricks for seat, card in trick.plays if card.suit != suit}

    @property
    def trick_number(self):
        return len(self.view.tricks) + 1

    @property
    def to_come(self):
        """The seats that play after you."""
        return list(range(1, 4 - len(self.view.trick.cards)))

    @property
    def guards(self):
        return [card for card in self.held("S") if card < QUEEN]

    @property
    def ducks(self):
        trick = self.view.trick
        return Cards(card for card in self.held(trick.suit_led) if card < trick.winning_card)

    @property
    def sure_exits(self):
        return Cards(
            card
            for card in self.view.hand
            if self.out(card.suit) and card < min(self.out(card.suit))
        )


@cache
def cells_of(topic):
    path = Path(__file__).parents[2] / "notebooks" / f"{CHAPTER_ON[topic].path}.ipynb"
    cells = json.loads(path.read_bytes())["cells"]
    return [cell | {"source": "".join(cell["source"])} for cell in cells]


def _cell_and_words_beneath(topic, cell_id):
    cells = cells_of(topic)
    place = [cell["id"] for cell in cells].index(cell_id)
    return cells[place], cells[place + 1]["source"]


def _position(topic, cell_id):
    cell, text = _cell_and_words_beneath(topic, cell_id)
    typed = re.search(r"show\(View\.from_hand\((.*)\)\)", cell["source"])[1]
    return Position(text, eval(f"dict(hand={typed})"))


def positions(topic):
    """The worked hand, the same hand later on, and the exception."""
    return [_position(topic, cell_id) for cell_id in ("example", "played-out", "exception")]


def plot(topic, experiment):
    cell, text = _cell_and_words_beneath(topic, f"experiment-{experiment}")
    assert f'experiment("{experiment}")' in cell["source"]
    (output,) = cell["outputs"]
    described = html.unescape(re.search('alt="(.*?)"', "".join(output["data"]["text/html"]))[1])
    rows = re.findall(r"(-?\d+\.\d+) ± (\d+\.\d+)", described)
    return Plot(text, [float(mean) for mean, _ in rows], [float(margin) for _, margin in rows])


def points_in(cards):
    return sum(13 if card == QUEEN else card.suit == "H" for card in cards)
