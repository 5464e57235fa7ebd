"""The weakest level: any legal move."""

import hashlib
from dataclasses import dataclass

from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.scoring import MOON_CHOICES
from hearts_lab.engine.view import View


@dataclass(frozen=True)
class RandomBot:
    seed: int

    def choose_pass(self, view: View) -> Cards:
        shuffled = sorted(view.hand, key=lambda card: self._lot(view, card))
        return Cards(shuffled[: view.rules.pass_count])

    def choose_card(self, view: View) -> Card:
        return min(view.legal_cards(), key=lambda card: self._lot(view, card))

    def choose_moon(self, view: View) -> str:
        return min(MOON_CHOICES, key=lambda choice: self._lot(view, choice))

    def _lot(self, view: View, option: object) -> bytes:
        # Drawn from the position, not from a running generator, so that undo repeats exactly.
        position = f"{view.phase} {view.hand} {view.trick.cards} {view.points}"
        return hashlib.sha256(f"{self.seed} {position} {option}".encode()).digest()
