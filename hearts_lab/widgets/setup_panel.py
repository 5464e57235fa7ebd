"""The panel of ipywidgets controls that sets up a new game, or loads an old one."""

from collections.abc import Callable, Iterator
from typing import Any

import ipywidgets as ui

from hearts_lab.bots import LEVELS, BotLike
from hearts_lab.draw.scene import Scene
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import PRESETS, Rules, nearest_preset
from hearts_lab.table.demo.rule_switches import PLAY_SWITCHES
from hearts_lab.table.feed import Feed
from hearts_lab.table.game.game_table import Sitting
from hearts_lab.table.game.seats import HUMAN, OWN_BOT, default_names, seated
from hearts_lab.widgets.controls import alert
from hearts_lab.words.user_input import quoted

_SWITCHES = PLAY_SWITCHES | {"play_off_ties": "A tie for the win is played off"}
_MOONS = {
    "adds to the others": "add",
    "comes off the shooter": "subtract",
    "the shooter chooses": "choose",
    "doesn't count": "none",
}


def _row(*children: ui.Widget) -> ui.Box:
    return ui.Box(children, layout={"flex_flow": "row wrap"})


def _field(kind: Any, description: str, **settings: Any) -> Any:
    layout, style = {"width": "270px", "max_width": "98%"}, {"description_width": "90px"}
    return kind(description=description, layout=layout, style=style, **settings)


class Options(ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    def __init__(self, sitting: Sitting, feed: Feed, close: Callable[[], None]) -> None:
        self._sitting, self._feed, self._close = sitting, feed, close
        self._problem = ui.HTML()
        pages = [self._new_game_page(), self._load_page()]
        super().__init__([ui.Tab(pages, titles=["New game", "Load a game"]), self._problem])
        self.add_class("hl-options")

    def focus(self) -> None:
        self._preset.focus()

    def _new_game_page(self) -> ui.VBox:
        rules = self._sitting.game.rules
        presets = {name: Rules.preset(name) for name in PRESETS}
        name, changes = nearest_preset(rules)
        if changes.keys() - {"players"}:
            name = "this table's rules"
            presets[name] = rules
        self._preset = _field(ui.Dropdown, "Rules", options=list(presets.items()), label=name)
        self._players = _field(ui.Dropdown, "Players", options=range(2, 7), value=rules.players)
        self._seed = _field(ui.Text, "Deal number", placeholder="same number, same cards")
        self._house = {
            "target": _field(ui.FloatText, "Play to"),
            "moon": _field(ui.Dropdown, "A moon", options=list(_MOONS.items())),
        } | {
            field: ui.Checkbox(description=words, indent=False, layout={"width": "98%"})
            for field, words in _SWITCHES.items()
        }
        self._names = [_field(ui.Text, "Name" if seat else "Your name") for seat in range(6)]
        self._levels = [self._level_choice(seat) for seat in range(1, 6)]
        self._seats = [_row(self._names[0]), *map(_row, self._names[1:], self._levels)]
        defaults = default_names([seat.level for seat in self._sitting.match.seats])
        for box, seat, default in zip(
            self._names, self._sitting.match.seats, defaults, strict=False
        ):
            box.value = "" if seat.name == default else seat.name
        for control in (self._players, *self._levels):
            control.observe(lambda _: self._show_seats(), "value")
        self._preset.observe(lambda _: self._show_preset(), "value")
        self._show_seats()
        self._show_preset()
        folded = [_row(*self._house.values()), ui.VBox(self._seats)]
        details = ui.Accordion(folded, titles=["House rules", "Names and opponents"])
        buttons = _row(self._button("Start the game", self._new_game), self._cancel())
        return ui.VBox([_row(self._preset, self._players, self._seed), details, buttons])

    def _level_choice(self, place: int) -> ui.Dropdown:
        choices: dict[str, BotLike] = {f"{level} bot": level for level in LEVELS}
        choices["a person at this screen"] = HUMAN
        seats = self._sitting.match.seats
        seat = seats[min(place, len(seats) - 1)]
        if seat.level == OWN_BOT and seat.player:
            choices["your own bot"] = seat.player
        current = seat.player if seat.level == OWN_BOT else seat.level
        return _field(ui.Dropdown, "Played by", options=list(choices.items()), value=current)

    def _load_page(self) -> ui.VBox:
        record = ui.Textarea(
            description="Record", placeholder="Paste a record or a PBN deal", rows=4
        )
        record.layout.width = "98%"
        load = self._button("Load the record", lambda: self._loaded(record.value))
        page = [record, _row(load, self._cancel())]
        saves = [
            (f"{saved.when}: deal {len(saved.game.deals)}, totals {saved.game.totals}", saved.path)
            for saved in self._sitting.saves.unfinished()
        ]
        if saves:
            choice = ui.Dropdown(description="Unfinished", options=saves)
            choice.layout.width, choice.layout.max_width = "440px", "98%"
            resume = self._button("Resume", lambda: self._sitting.resume(choice.value))
            page.insert(0, _row(choice, resume))
        return ui.VBox(page)

    def _show_preset(self) -> None:
        for field, control in self._house.items():
            control.value = getattr(self._preset.value, field)

    def _show_seats(self) -> None:
        levels = [choice.value for choice in self._levels[: self._players.value - 1]]
        for box, name in zip(self._names, default_names([HUMAN, *levels]), strict=False):
            box.placeholder = name
        for place, row in enumerate(self._seats):
            row.layout.display = "flex" if place < self._players.value else "none"

    def _new_game(self) -> Iterator[Scene]:
        house = {field: control.value for field, control in self._house.items()}
        rules = self._preset.value.replace(players=self._players.value, **house)
        seed = self._seed.value.strip().removeprefix("#")
        if seed and not seed.isdecimal():
            raise ValueError(f"A deal number is a whole number, such as 42, not {quoted(seed)}.")
        return self._started(Game.new(rules, seed=int(seed) if seed else None))

    def _loaded(self, record: str) -> Iterator[Scene]:
        return self._started(Game.from_text(record))

    def _started(self, game: Game) -> Iterator[Scene]:
        players = game.rules.players
        opponents = [choice.value for choice in self._levels[: players - 1]]
        names = [box.value for box in self._names[:players]]
        return self._sitting.start(game, seated(players, opponents, names))

    def _button(self, label: str, start: Callable[[], Iterator[Scene]]) -> ui.Button:
        def clicked(_: ui.Button) -> None:
            try:
                scenes = start()
            except Exception as error:  # Left alone, it would reach only the log console.
                self._problem.value = alert(error)
            else:
                self._feed.run(scenes)
                self._close()

        button = ui.Button(description=label, style={"font_weight": "bold"})
        button.on_click(clicked)
        return button

    def _cancel(self) -> ui.Button:
        button = ui.Button(description="Cancel")
        button.on_click(lambda _: self._close())
        return button
