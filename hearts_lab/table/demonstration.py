"""A teacher's table: every hand open, any seat played, and a reason for everything."""

from collections.abc import Iterator, Sequence
from typing import Any

from hearts_lab.bots import bot, moved_by
from hearts_lab.draw.scene import Button, Scene, codes, position
from hearts_lab.engine import history
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.legality import IllegalMove
from hearts_lab.engine.view import ruling_on
from hearts_lab.table import base, commentary, reference
from hearts_lab.table.base import Table
from hearts_lab.table.seats import SHARED_NAMES


class Demonstration(Table):
    def __init__(self, deals: Sequence[Deal], *, rewound: bool) -> None:
        super().__init__()
        seats = range(deals[0].rules.players)
        self._names = SHARED_NAMES[: len(seats)]
        self._line = [state for deal in deals for state in history.states(deal, seats)]
        self._place = 0 if rewound else len(self._line) - 1

    @property
    def deal(self) -> Deal:
        return self._line[self._place]

    def __repr__(self) -> str:
        return f"Demonstration of {self.deal!r}"

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        deal = self.deal
        match action:
            case "card":
                self._play(Card(value))
            case "pass":
                self._branch(deal.pass_cards(self._due(), value))
            case "moon":
                self._branch(deal.choose_moon(value))
            case "suggest":
                self._branch(moved_by(bot("beginner"), deal, self._due()))
            case "go":
                self._place = max(0, min(value, len(self._line) - 1))
            case _:
                raise base.unknown(action)
        yield from ()

    def _play(self, card: Card) -> None:
        holders = (seat for seat, hand in enumerate(self.deal.hands) if card in hand)
        seat = next(holders, self._due())
        if refusal := self.deal.view(seat).why_not(card):
            raise IllegalMove(refusal.rule, f"Sorry, {self._names[seat]}. {refusal}")
        self._branch(self.deal.play(card))

    def _branch(self, deal: Deal) -> None:
        """Make a move. What came next is kept if the move is the one that was made before."""
        self._place += 1
        if self._line[self._place : self._place + 1] != [deal]:
            self._line[self._place :] = [deal]

    def _due(self) -> int:
        if self.deal.phase == "pass":
            return next(seat for seat, cards in enumerate(self.deal.passed) if not cards)
        return self.deal.turn or 0

    def _waiting(self) -> Scene:
        deal, view = self.deal, self.deal.view(self._due())
        scene = position(deal.view(0), self._names, deal.hands, hold_trick=True)
        scene |= reference.public_knowledge(view)
        scene |= {"layout": "demo", "record": deal.to_text(), "menu": self._menu()}
        name, prompt = self._names[view.seat], ""
        if deal.phase == "pass":
            scene |= base.ready_to_pass(view)
            scene["turn"] = view.seat
            scene["picked"] = codes(card for cards in deal.passed for card in cards)
            prompt = f"{name}: {commentary.pass_prompt(view, self._names)}"
        elif deal.phase == "play":
            scene |= base.ready_to_play(view)
            scene["active"] = codes(card for hand in deal.hands for card in hand)
            scene["received"] = [] if deal.tricks else codes(c for p in deal.passed for c in p)
            prompt = f"{name} to {'play' if deal.trick.cards else 'lead'}."
        elif deal.phase == "moon":
            scene |= commentary.moon_prompt(deal, self._names)
            scene["buttons"].insert(0, self._steps()[0])
            return scene
        else:
            scene["points"] = list(deal.scores or ())
            prompt = commentary.deal_result(deal, self._names)
        scene["message"] = " ".join([*self._reasons(), prompt])
        scene["buttons"] = [*scene.get("buttons", []), *self._steps()]
        return scene

    def _reasons(self) -> Iterator[str]:
        """Why the latest card was legal, and why its trick went where it did."""
        deal, before = self.deal, self._line[max(self._place - 1, 0)]
        if before.phase != "play" or before is deal or before.turn is None:
            return
        card = (deal.trick.cards or deal.tricks[-1].cards)[-1]
        yield ruling_on(card, before.view(before.turn)).text
        if not deal.trick.cards:
            yield commentary.why_it_wins(deal.tricks[-1], self._names)

    def _steps(self) -> list[Button]:
        place, at_end = self._place, self._place == len(self._line) - 1
        forward: Button = {"label": "Forward", "action": "go", "value": place + 1, "off": at_end}
        if at_end and self.deal.phase != "over":
            forward = {"label": "Bot's move", "action": "suggest"}
        return [{"label": "Back", "action": "go", "value": place - 1, "off": not place}, forward]

    def _menu(self) -> list[Button]:
        line, here = self._line, self._place
        starts = [n for n, deal in enumerate(line) if n == 0 or deal.setup is not line[n - 1].setup]
        places = {"To the start": 0, "To the end": len(line) - 1}
        if len(starts) > 1:
            places["Previous deal"] = max((n for n in starts if n < here), default=here)
            places["Next deal"] = min((n for n in starts if n > here), default=here)
        return [
            {"label": label, "action": "go", "value": place, "off": place == here}
            for label, place in places.items()
        ]
