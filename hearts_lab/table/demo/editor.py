"""Building a position by clicking cards into hands."""

import random
from typing import Literal, NamedTuple

from hearts_lab.draw.felt import codes, fanned
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.dealing import lay_out
from hearts_lab.engine.legality import breaks_hearts
from hearts_lab.engine.plain_tricks import is_plain
from hearts_lab.engine.rules import Rules
from hearts_lab.table.base import Table, remark
from hearts_lab.table.controls import button, choice_group, deck_buttons, switch_button
from hearts_lab.table.protocol import (
    Aside,
    ChangeSetting,
    Click,
    ClickCard,
    Press,
    Refused,
    Scene,
)
from hearts_lab.words.player_names import Names

PileKind = Literal["hand", "taken"]


class _Pile(NamedTuple):
    kind: PileKind
    seat: int


class PositionEditor(Table):
    """The board that it is on answers "done" and "cancel"."""

    def __init__(self, rules: Rules, shuffler: random.Random, original: Deal | None = None) -> None:
        super().__init__()
        self._shuffler = shuffler
        self._rules = rules
        self._original = original
        self._pile_of: dict[Card, _Pile] = {}
        self._target = _Pile("hand", 0)  # where a clicked card goes
        self._leader: int | None = 0  # None is the start of a deal
        self._hearts_broken = False
        if original:
            self._copy_from(original)

    def _copy_from(self, deal: Deal) -> None:
        for seat in range(deal.rules.players):
            self._pile_of |= dict.fromkeys(deal.hands[seat], _Pile("hand", seat))
            self._pile_of |= dict.fromkeys(deal.taken[seat], _Pile("taken", seat))
        # A trick that is under way goes back to the hands that played it.
        for seat, card in deal.trick.plays:
            self._pile_of[card] = _Pile("hand", seat)
        if deal.view(0).first_trick:
            self._leader = None
        else:
            self._leader = deal.trick.leader
            # A heart that has gone back to its hand has broken nothing.
            finished = [card for trick in deal.tricks for card in trick.cards]
            by_a_card = any(breaks_hearts(card, deal.rules) for card in finished)
            self._hearts_broken = deal.setup.hearts_broken or by_a_card

    def build(self) -> Deal:
        """The position, or a ValueError that says what is wrong with it."""
        original = self._original
        direction = "hold"
        is_same_start = original and original.rules == self._rules and self._leader is None
        if original and is_same_start and original.phase == "pass":
            direction = original.direction
        laid_out = lay_out(
            self._rules,
            self._piles("hand"),
            direction=direction,
            leader=self._leader,
            taken=self._piles("taken"),
            hearts_broken=True if self._hearts_broken else None,
            leg=original.leg if original else "up",
            opener=original.setup.opener if original and is_same_start else 0,
        )
        return start_deal(self._rules, laid_out)

    def _piles(self, kind: PileKind) -> tuple[Cards, ...]:
        return tuple(
            Cards(card for card, pile in self._pile_of.items() if pile == _Pile(kind, seat))
            for seat in range(self._rules.players)
        )

    def _respond(self, click: Click) -> list[Scene]:
        match click:
            case ClickCard(card):
                self._place_or_remove(card)
            case ChangeSetting("players", int(players)):
                self._change_players(players)
            case ChangeSetting("seat", int(seat)):
                self._target = _Pile(self._target.kind, seat)
            case ChangeSetting("pile", kind):
                self._target = _Pile("taken" if kind == "taken" else "hand", self._target.seat)
            case ChangeSetting("leader", int() | None as leader):
                self._leader = leader
            case ChangeSetting("broken", bool(broken)):
                self._hearts_broken = broken
            case Press("fill"):
                self._fill_hands()
            case Press("clear"):
                self._pile_of = {}
            case _:
                raise Refused
        return []

    def _place_or_remove(self, card: Card) -> None:
        if card in self._pile_of:
            del self._pile_of[card]
        elif self._target.kind == "taken" and card not in self._rules.card_points:
            self._remark = remark(f"{card} doesn't score, so just leave it out.", "refused")
        else:
            self._pile_of[card] = self._target

    def _change_players(self, players: int) -> None:
        try:
            self._rules = self._rules.replace(players=players)
        except ValueError as error:
            raise Refused(str(error)) from None
        self._pile_of = {
            card: pile
            for card, pile in self._pile_of.items()
            if card in self._rules.deck and pile.seat < players
        }
        if self._target.seat >= players:
            self._target = _Pile(self._target.kind, 0)
        if self._leader is not None and self._leader >= players:
            self._leader = 0

    def _fill_hands(self) -> None:
        """Make every hand as long as the longest or, if they are all empty, deal the whole deck."""
        hands = self._piles("hand")
        spare = list(self._rules.deck - self._pile_of.keys())
        size = max(len(hand) for hand in hands) or len(spare) // len(hands)
        self._shuffler.shuffle(spare)
        for seat, hand in enumerate(hands):
            for _ in range(min(size - len(hand), len(spare))):
                self._pile_of[spare.pop()] = _Pile("hand", seat)

    def _resting_scene(self) -> Scene:
        hands = self._piles("hand")
        names = Names.shared_screen(self._rules.players)
        kind, seat = self._target
        where = f"{names[seat]}'s {'hand' if kind == 'hand' else 'tricks'}"
        player_counts = {count: str(count) for count in range(2, 7)}
        scene: Scene = {
            "layout": "demo",
            "names": list(names),
            "bottom": 0,
            "hands": [fanned(hand) for hand in hands],
            "dealt": max(3, *(len(hand) for hand in hands)),
            "trick": [],
            "turn": seat,
            "status": [(f"{names[n]} {len(hand)}", False) for n, hand in enumerate(hands)],
            "active": codes(card for hand in hands for card in hand),
            "message": f"Click a card to put it in {where}. Click it again to put it back.",
            "buttons": [
                button("Fill the hands", "fill"),
                button("Clear", "clear"),
                button("Done", "done", main=True),
            ],
            "menu": [button("Cancel the changes", "cancel", off=not self._original)],
            "settings": [choice_group("Players", "players", player_counts, len(names))],
            "aside": self._aside(names),
        }
        if not is_plain(self._rules):
            scene["points"] = list(scoring.points(self._rules, self._piles("taken")))
        return scene

    def _aside(self, names: Names) -> Aside:
        seats = dict(enumerate(names))
        kinds = {"hand": "the hand", "taken": "tricks taken"}
        start = "start of the deal" if self._rules.opening_lead == "any" else "lowest club"
        broken = switch_button("Hearts are broken", "broken", self._hearts_broken)
        give_to = choice_group("Give to", "seat", seats, self._target.seat)
        lead = choice_group("Lead", "leader", {**seats, None: start}, self._leader)
        choices = [give_to, lead]
        if not is_plain(self._rules):
            choices.insert(1, choice_group("Put in", "pile", kinds, self._target.kind))
            choices.append({"label": "", "buttons": [broken]})
        return {"deck": deck_buttons(self._rules, used=self._pile_of), "choices": choices}
