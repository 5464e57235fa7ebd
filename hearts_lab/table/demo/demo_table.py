"""A teacher's table: any seat played, questions for the class, and a reason for everything."""

from collections.abc import Iterator
from copy import copy
from dataclasses import asdict
from typing import Any

from hearts_lab.bots import bot, moved_by
from hearts_lab.draw.pictures import data_url
from hearts_lab.draw.scene import Aside, Button, Scene, codes, position
from hearts_lab.draw.svg import table_svg
from hearts_lab.engine import rulings
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import turn_in
from hearts_lab.table import base, reference
from hearts_lab.table import wording as commentary
from hearts_lab.table.base import Table, remark
from hearts_lab.table.demo import panels as explaining
from hearts_lab.table.demo.rule_switches import switched, switches
from hearts_lab.table.demo.settings import Staging
from hearts_lab.table.demo.timeline import Line
from hearts_lab.table.game.seats import SHARED_NAMES
from hearts_lab.words.english import listed


class Demonstration(Table):
    def __init__(self, line: Line, staging: Staging) -> None:
        super().__init__()
        self._line, self._names = line, SHARED_NAMES[: line.deal.rules.players]
        self.staging = staging.checked(len(self._names))
        self._switches: dict[str, Any] = {}
        self._revealed = False
        self._refused: Card | None = None

    @property
    def deal(self) -> Deal:
        return self._line.deal

    def fork(self) -> "Demonstration":
        """Another table at the same position, on which another line can be played."""
        twin = copy(self)
        twin._line = copy(self._line)
        return twin

    def svg(self) -> str:
        return table_svg(self._waiting())

    def __repr__(self) -> str:
        """With the panel and the message, so that a changed rule shows in a notebook's test."""
        scene = self._waiting()
        sections = scene.get("aside", {}).get("sections", [])
        steps = [f"{title} | {' '.join(step)}" for title, steps in sections for step in steps]
        return "\n".join([f"Demonstration of {self.deal!r}", scene["message"], *steps])

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        deal, line, self._refused = self.deal, self._line, None
        match action:
            case "card":
                self._play(Card(value))
            case "pass":
                line.move(deal.pass_cards(self._due(), value))
            case "moon":
                line.move(deal.choose_moon(value))
            case "suggest":
                line.move(moved_by(bot("beginner"), deal, self._due()))
            case "go":
                line.go(value)
            case "reveal":
                self._revealed = True
            case "set":
                self._set(*value)
            case "picture":
                self._remark = {"picture": data_url(self.svg())}
            case _:
                raise base.unknown(action)
        self._revealed &= self.deal is deal
        yield from ()

    def _play(self, card: Card) -> None:
        seat = self._holder(card)
        if refusal := self.deal.view(seat).why_not(card):
            self._refused = card
            raise IllegalMove(refusal.rule, f"Sorry, {self._names[seat]}. {refusal}")
        self._line.move(self.deal.play(card))

    def _set(self, name: str, value: Any) -> None:
        if name in asdict(self.staging):
            self.staging = self.staging.changed(name, value, len(self._names))
            self._revealed &= name not in ("ask", "seat")
            return
        settings = self._switches | {name: value}
        try:
            refusal = self._line.restage(lambda deal: switched(deal, settings))
        except ValueError as error:
            raise IllegalMove("wrong-phase", str(error)) from None
        self._switches = settings
        if refusal:
            name = self._names[self._due()]
            self._remark = remark(f"Now {name}'s next move is refused. {refusal}", "refused")

    def _holder(self, card: Card) -> int:
        return next((s for s, hand in enumerate(self.deal.hands) if card in hand), self._due())

    def _due(self) -> int:
        if self.deal.phase == "pass":
            return next(seat for seat, cards in enumerate(self.deal.passed) if not cards)
        return self.deal.turn or 0

    def _shows(self, seat: int) -> bool:
        return self.staging.seat in (None, seat)

    def _asks(self, question: str) -> bool:
        """Whether this question is put to the class at this position."""
        deal = self.deal
        fits = {
            "winner": bool(deal.tricks) and not deal.trick.cards,
            "legal": deal.phase == "play" and self._shows(self._due()),
            "known": any(deal.hands),
        }
        return self.staging.ask == question and fits[question]

    @property
    def _hides_answer(self) -> bool:
        return not self._revealed and self._asks(self.staging.ask) if self.staging.ask else False

    def _seen(self, deal: Deal) -> Scene:
        seat = self.staging.seat
        hands = deal.hands if seat is None else None
        scene = position(deal.view(seat or 0), self._names, hands, hold_trick=True)
        return scene | reference.public_knowledge(deal.view(0))

    def _waiting(self) -> Scene:
        scene = self._seen(self.deal) | self._decision()
        scene["message"] = " ".join([*self._reasons(), scene["message"]])
        scene["buttons"] = [*scene.get("buttons", []), *self._steps()]
        if self._hides_answer:
            self._pose_question(scene)
        elif self._asks("legal"):
            scene |= self._legal_answer()
        if self.staging.panel:
            scene["aside"] = self._aside()
        scene |= {"layout": "demo", "large": self.staging.large, "record": self.deal.to_text()}
        return scene | {"menu": self._menu(), "settings": self.staging.choices(self._names)}

    def _decision(self) -> Scene:
        deal, view = self.deal, self.deal.view(self._due())
        name, shown = self._names[view.seat], list(filter(self._shows, range(len(self._names))))
        if deal.phase == "moon":
            return commentary.moon_prompt(deal, self._names)
        if deal.scores:
            result = commentary.deal_result(deal, self._names)
            return {"points": list(deal.scores), "message": result}
        if deal.phase == "pass":
            scene = base.ready_to_pass(view) if view.seat in shown else {}
            scene["picked"] = codes(card for seat in shown for card in deal.passed[seat])
            prompt = f"{name}: {commentary.pass_prompt(view, self._names)}"
            return scene | {"turn": view.seat, "message": prompt}
        scene = base.ready_to_play(view) if view.seat in shown else {}
        scene["active"] = codes(card for seat in shown for card in deal.hands[seat])
        if not deal.tricks:
            scene["received"] = codes(c for seat in shown for c in deal.view(seat).received)
        return scene | {"message": f"{name} to {'play' if deal.trick.cards else 'lead'}."}

    def _reasons(self) -> Iterator[str]:
        """Why the latest card was legal, and why its trick went where it did."""
        if before := self._line.before:
            yield rulings.reason_for(
                commentary.last_card(self.deal), turn_in(before.view(before.turn or 0))
            )
            if not self.deal.trick.cards:
                yield commentary.why_it_wins(self.deal.tricks[-1], self._names)

    def _pose_question(self, scene: Scene) -> None:
        """Ask, and take out of the scene whatever would give the answer away."""
        if self._asks("winner"):
            trick, earlier = self.deal.tricks[-1], self._seen(self._line.before or self.deal)
            del scene["winner"], scene["last_trick"], scene["last_winner"]
            scene |= {"turn": None, "active": [], "playable": [], "dimmed": []}
            scene |= {"points": earlier["points"], "status": earlier["status"]}
            scene["message"] = f"{self._names[trick.leader]} led {trick.cards[0]}. Who wins?"
        elif self._asks("legal"):
            scene["dimmed"] = []
            scene["message"] = f"Which cards may {self._names[self._due()]} play?"
        else:
            name = self._names[self.staging.seat or 0]
            scene["message"] = f"What can {name} work out about the other hands?"
        scene["buttons"] = [*self._steps(), {"label": "Reveal", "action": "reveal", "main": True}]

    def _legal_answer(self) -> Scene:
        view = self.deal.view(self._due())
        legal = view.legal_cards()
        cards = listed(legal, "or") if len(legal) <= 5 else f"any of the {len(legal)} that are lit"
        reason = rulings.reason_for((view.hand - legal or legal)[-1], turn_in(view))
        return {
            "message": f"{self._names[view.seat]} may play {cards}. {reason}",
            "lit": codes(legal),
        }

    def _aside(self) -> Aside:
        if self.staging.panel == "rules":
            return {"title": "Switch a rule", "choices": switches(self.deal)}
        if self.staging.panel == "why":
            return {"sections": list(self._why()) or [("Click a card to see why.", [])]}
        view = self.deal.view(self.staging.seat or 0)
        hidden = self._hides_answer and self._asks("known")
        sections = explaining.inferences(view, self._names)
        if hidden:
            sections = [(sections[0][0], explaining.still_hidden(view))]
        return {"title": f"What {self._names[view.seat]} can work out", "sections": sections}

    def _why(self) -> Iterator[explaining.Section]:
        deal, before = self.deal, self._line.before
        if card := self._refused:
            seat = self._holder(card)
            yield explaining.why_legal(card, deal.view(seat), self._names[seat])
        elif before:
            card, seat = commentary.last_card(deal), before.turn or 0
            yield explaining.why_legal(card, before.view(seat), self._names[seat])
            if not deal.trick.cards and not (self._hides_answer and self._asks("winner")):
                yield explaining.why_it_wins(deal.tricks[-1], self._names)

    def _steps(self) -> list[Button]:
        place, at_end = self._line.place, self._line.place == len(self._line.states) - 1
        forward: Button = {"label": "Forward", "action": "go", "value": place + 1, "off": at_end}
        if at_end and self.deal.phase != "over":
            forward = {"label": "Bot's move", "action": "suggest"}
        return [{"label": "Back", "action": "go", "value": place - 1, "off": not place}, forward]

    def _menu(self) -> list[Button]:
        here, starts = self._line.place, self._line.starts
        places = {"To the start": 0, "To the end": len(self._line.states) - 1}
        if len(starts) > 1:
            places["Previous deal"] = max((n for n in starts if n < here), default=here)
            places["Next deal"] = min((n for n in starts if n > here), default=here)
        menu: list[Button] = [
            {"label": label, "action": "go", "value": place, "off": place == here}
            for label, place in places.items()
        ]
        return [*menu, {"label": "Save as a picture", "action": "picture"}]
