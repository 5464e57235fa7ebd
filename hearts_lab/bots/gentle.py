"""The opponent in a newcomer's first deal. It plays high, and so takes the tricks itself."""

from hearts_lab.bots.beginner import Beginner
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card
from hearts_lab.engine.facts import shown_voids
from hearts_lab.engine.view import View


class Gentle(Beginner):
    def choose_card(self, view: View) -> Card:
        """Its highest card, but never the queen unless it must."""
        cards = (view.legal_cards() - QUEEN_OF_SPADES) or view.legal_cards()
        hearts = cards.of_suit("H")
        # The first discard isn't a heart, and the next is, so that one rule comes up at a time.
        if not shown_voids(view.tricks):
            cards = (cards - hearts) or cards
        elif view.trick.cards:
            cards = hearts or cards
        return max(cards, key=lambda card: card.rank)
