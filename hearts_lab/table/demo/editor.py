"""Building a position by clicking cards into hands."""

import random
from collections.abc import Iterator
from typing import Any

from hearts_lab.draw.scene import Aside, Button, Scene, codes, fanned
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import Rules
from hearts_lab.table import base
from hearts_lab.table.base import Table, choice, toggle
from hearts_lab.table.game.seats import SHARED_NAMES


class Builder(Table):
    """Its owner answers the actions "done" and "cancel"."""

    def __init__(self, rules: Rules, deal: Deal | None = None) -> None:
        super().__init__()
        self._rules, self._edited = rules, deal
        self._places: dict[Card, tuple[str, int]] = {}  # "hand" or "taken", and whose
        self._settings: dict[str, Any] = {"seat": 0, "pile": "hand", "leader": 0, "broken": False}
        if deal:
            # A trick that is under way goes back to the hands that played it.
            for seat, hand in enumerate(deal.hands):
                self._places |= dict.fromkeys(hand, ("hand", seat))
                self._places |= dict.fromkeys(deal.taken[seat], ("taken", seat))
            self._places |= {card: ("hand", seat) for seat, card in deal.trick.plays}
            self._settings["leader"] = None if deal.view(0).first_trick else deal.trick.leader
            self._settings["broken"] = deal.hearts_broken and self._settings["leader"] is not None

    def built(self) -> Deal:
        """The position, or a ValueError that says what is wrong with it."""
        leader, edited = self._settings["leader"], self._edited
        to_pass = edited and edited.phase == "pass" and edited.rules == self._rules
        return Deal.from_hands(
            self._piles("hand"),
            self._rules,
            direction=edited.direction if edited and to_pass and leader is None else "hold",
            leader=leader,
            taken=self._piles("taken"),
            hearts_broken=self._settings["broken"] or None,
            leg=edited.leg if edited else "up",
        )

    def _piles(self, kind: str) -> tuple[Cards, ...]:
        return tuple(
            Cards(card for card, place in self._places.items() if place == (kind, seat))
            for seat in range(self._rules.players)
        )

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        match action, value:
            case "card", _:
                self._place(Card(value))
            case "set", ("players", players):
                self._seat(players)
            case "set", (name, setting):
                self._settings[name] = setting
            case "fill", _:
                self._fill()
            case "clear", _:
                self._places = {}
            case _:
                raise base.unknown(action)
        yield from ()

    def _place(self, card: Card) -> None:
        pile, seat = self._settings["pile"], self._settings["seat"]
        if self._places.pop(card, None):
            return
        if pile == "taken" and card not in self._rules.card_points:
            self._remark = base.remark(f"{card} doesn't score, so just leave it out.", "refused")
        else:
            self._places[card] = (pile, seat)

    def _seat(self, players: int) -> None:
        try:
            self._rules = rules = self._rules.replace(players=players)
        except ValueError as error:
            self._remark = base.remark(str(error), "refused")
            return
        places = self._places.items()
        self._places = {c: place for c, place in places if c in rules.deck and place[1] < players}
        for name in ("seat", "leader"):
            if (self._settings[name] or 0) >= players:
                self._settings[name] = 0

    def _fill(self) -> None:
        hands, spare = self._piles("hand"), list(self._rules.deck - self._places)
        size = max(map(len, hands)) or len(spare) // len(hands)
        random.shuffle(spare)
        for seat, hand in enumerate(hands):
            for _ in range(min(size - len(hand), len(spare))):
                self._places[spare.pop()] = ("hand", seat)

    def _waiting(self) -> Scene:
        hands, names = self._piles("hand"), list(SHARED_NAMES[: self._rules.players])
        seat, pile = self._settings["seat"], self._settings["pile"]
        where = f"{names[seat]}'s {'hand' if pile == 'hand' else 'tricks'}"
        buttons: list[Button] = [
            {"label": "Fill the hands", "action": "fill"},
            {"label": "Clear", "action": "clear"},
            {"label": "Done", "action": "done", "main": True},
        ]
        return {
            "layout": "demo",
            "names": names,
            "bottom": 0,
            "hands": [fanned(hand) for hand in hands],
            "dealt": max(3, *map(len, hands)),
            "trick": [],
            "turn": seat,
            "points": list(scoring.points(self._rules, self._piles("taken"))),
            "status": [(f"{n} {len(hand)}", False) for n, hand in zip(names, hands, strict=True)],
            "active": codes(card for hand in hands for card in hand),
            "message": f"Click a card to put it in {where}. Click it again to put it back.",
            "buttons": buttons,
            "menu": [{"label": "Cancel the changes", "action": "cancel", "off": not self._edited}],
            "settings": [
                choice("Players", "players", {str(n): n for n in range(2, 7)}, len(names))
            ],
            "aside": self._aside(names),
        }

    def _aside(self, names: list[str]) -> Aside:
        seats, settings = {name: seat for seat, name in enumerate(names)}, self._settings
        deck: list[list[Button]] = [
            [
                {"label": str(c), "action": "card", "value": c.code, "on": c in self._places}
                for c in self._rules.deck.of_suit(suit)
            ]
            for suit in "CDSH"
        ]
        piles = {"the hand": "hand", "tricks taken": "taken"}
        leaders = seats | {"lowest club": None}
        return {
            "deck": deck,
            "choices": [
                choice("Give to", "seat", seats, settings["seat"]),
                choice("Put in", "pile", piles, settings["pile"]),
                choice("Lead", "leader", leaders, settings["leader"]),
                {
                    "label": "",
                    "buttons": [toggle("Hearts are broken", "broken", settings["broken"])],
                },
            ],
        }
