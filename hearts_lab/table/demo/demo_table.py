"""A teacher's table: playing from any seat, going back and forward, and switching a rule."""

from copy import copy
from dataclasses import asdict

from hearts_lab.bots.levels import bot, choose_move
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.moves import Move
from hearts_lab.engine.plain_tricks import is_plain
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.table.base import move_for, remark
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.demo.demo_screen import DemoScreen
from hearts_lab.table.demo.settings import (
    Display,
    start_with_switches,
)
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.demo.without_points import card_to_take_tricks
from hearts_lab.table.protocol import (
    ChangeSetting,
    Click,
    ClickCard,
    GoTo,
    Press,
    Refused,
    Scene,
    SettingValue,
)


class DemoTable(DemoScreen):
    def __init__(self, timeline: Timeline, display: Display, adviser: Adviser) -> None:
        super().__init__(timeline, display, adviser)
        self._rule_switches: dict[str, SettingValue] = {}

    def fork(self) -> "DemoTable":
        """Another table at the same position, on which another line can be played."""
        twin = copy(self)
        twin.timeline = self.timeline.copy()
        twin.adviser = self.adviser.copy()
        return twin

    def _respond(self, click: Click) -> list[Scene]:
        deal, timeline = self.deal, self.timeline
        self._refused_card = None
        if (view := self.view_to_advise) and self.adviser.takes(click, view):
            return []
        match click:
            case Press("plain-words" | "with-figures" as command):
                self._remark = self.adviser.switch_voice(command)
            case ClickCard(card):
                self._play(card)
            case Press("suggest"):
                timeline.move(_bots_move(deal.view(self._seat_due)))
            case GoTo(place):
                timeline.go_to(place)
            case Press("reveal"):
                self._revealed = True
            case ChangeSetting(name, value) if name in asdict(self.display):
                self.display = self.display.changed(name, value, len(self.names))
                if name in ("ask", "seat"):
                    self._revealed = False
            case ChangeSetting(name, value):
                self._switch_rule(name, value)
            case _:
                timeline.move(move_for(click, deal.view(self._seat_due)))
        if self.deal is not deal:
            self._revealed = False
        return []

    def _play(self, card: Card) -> None:
        seat = self._holder_of(card)
        if refusal := self.deal.view(seat).why_not(card):
            self._refused_card = card
            raise IllegalMove(refusal.rule, f"Sorry, {self.names[seat]}. {refusal}")
        self.timeline.move(card)

    def _switch_rule(self, name: str, value: SettingValue) -> None:
        switches = self._rule_switches | {name: value}
        turn_before = self.deal.turn
        try:
            refusal = self.timeline.replay_from(lambda deal: start_with_switches(deal, switches))
        except ValueError as error:
            raise Refused(str(error)) from None
        self._rule_switches = switches
        if refusal:
            player = self.names[self._seat_due]
            message = f"Now {player}'s next move is refused. {refusal}"
            if refusal.rule == "not-in-hand":
                message = (
                    f"Under these rules it is {player}'s turn here, "
                    "so the cards that were played after this are taken back."
                )
            self._remark = remark(message, "refused")
        elif name == "opening_lead" and self.deal.turn != turn_before:
            self._remark = remark(_who_opens(self.deal, self.names[self._seat_due]))


def _bots_move(view: View) -> Move:
    if is_plain(view.rules) and view.phase == "play":
        return card_to_take_tricks(view)
    return choose_move(bot("beginner"), view)


def _who_opens(deal: Deal, player: str) -> str:
    if deal.rules.opening_lead == "any":
        return f"Now the first lead goes by the seat and not by the cards, so {player} leads."
    return f"Now {player} leads, as the holder of the lowest club."
