"""The panel of ipywidgets controls that sets up a new game, or loads an old one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import ipywidgets as ui
from markupsafe import escape

from hearts_lab.bots.levels import LEVELS, BotLike
from hearts_lab.engine.endless import check_game_can_end
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import PRESETS, Rules, nearest_preset
from hearts_lab.storage.saves import SavedGame
from hearts_lab.table.feed import Feed
from hearts_lab.table.game.game_table import GameTable
from hearts_lab.table.match.seating import HUMAN, OWN_BOT, Seating, default_names, seat_players
from hearts_lab.table.protocol import Scene
from hearts_lab.table.rulebook import OPENING_LEAD_LABELS, SWITCHES_FOR_A_DEAL, SWITCHES_FOR_A_GAME
from hearts_lab.widgets.cells import error_html, html_widget
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.user_input import quoted

_MOST_PLAYERS = 6
_MOON_OPTIONS = [
    ("adds to the others", "add"),
    ("comes off the shooter", "subtract"),
    ("the shooter chooses", "choose"),
    ("doesn't count", "none"),
]
_OPENING_LEAD_OPTIONS = [(label, lead) for lead, label in OPENING_LEAD_LABELS.items()]
# To a dropdown, None means that nothing is chosen. `Rules` takes "none" for it.
_TRUMPS_OPTIONS = [("none", "none"), *((name, suit) for suit, name in SUIT_NAMES.items())]


def _as_shown(rules: Rules, rule: str) -> object:
    value = getattr(rules, rule)
    return "none" if value is None else value


def _row(*children: ui.Widget) -> ui.Box:
    return ui.Box(children, layout={"flex_flow": "row wrap"})


def _field(kind: Any, description: str, **settings: Any) -> Any:
    layout = {"width": "270px", "max_width": "98%"}
    style = {"description_width": "90px"}
    return kind(description=description, layout=layout, style=style, **settings)


def _folded(title: str, content: ui.Widget) -> ui.VBox:
    """A section that a button opens. ipywidgets' own tabs and accordions ignore the keyboard."""
    heading = ui.Button(description=f"▸ {title}")
    heading.add_class("hl-section")
    content.layout.display = "none"

    def toggle(_: ui.Button) -> None:
        opens = content.layout.display == "none"
        content.layout.display = "flex" if opens else "none"
        heading.description = f"▾ {title}" if opens else f"▸ {title}"

    heading.on_click(toggle)
    return ui.VBox([heading, content])


class SetupPanel(ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    def __init__(self, table: GameTable, feed: Feed, close: Callable[[], None]) -> None:
        self._table = table
        self._feed = feed
        self._close_panel = close
        self._problem = html_widget()
        rules = table.game.rules
        self._preset = _preset_dropdown(rules)
        player_counts = range(2, _MOST_PLAYERS + 1)
        self._players = _field(ui.Dropdown, "Players", options=player_counts, value=rules.players)
        self._seed = _field(ui.Text, "Deal number", placeholder="same number, same cards")
        start = self._start_button("Start the game", self._new_game)
        start.add_class("hl-start")
        super().__init__(
            [
                _row(self._preset, self._players, self._seed),
                _folded("House rules", self._house_rules_section()),
                _folded("Names and opponents", self._seats_section()),
                _folded("Load a game", self._load_section()),
                _row(start, self._cancel_button()),
                self._problem,
            ]
        )
        self.add_class("hl-options")

    def focus(self) -> None:
        if hasattr(self._preset, "focus"):  # new in ipywidgets 8
            self._preset.focus()

    def _house_rules_section(self) -> ui.Box:
        self._house_rules = {
            "target": _field(ui.FloatText, "Play to"),
            "moon": _field(ui.Dropdown, "A moon", options=_MOON_OPTIONS),
            "opening_lead": _field(ui.Dropdown, "Open with", options=_OPENING_LEAD_OPTIONS),
            "trumps": _field(ui.Dropdown, "Trumps", options=_TRUMPS_OPTIONS),
        }
        for rule, label in (SWITCHES_FOR_A_DEAL | SWITCHES_FOR_A_GAME).items():
            checkbox = ui.Checkbox(description=label, indent=False, layout={"width": "98%"})
            self._house_rules[rule] = checkbox
        for rule, control in self._house_rules.items():
            control.value = _as_shown(self._preset.value, rule)
        self._preset.observe(lambda change: self._change_preset(change.old, change.new), "value")
        return _row(*self._house_rules.values())

    def _change_preset(self, old: Rules, new: Rules) -> None:
        """Whatever the player has changed stays as they set it."""
        for rule, control in self._house_rules.items():
            if control.value == _as_shown(old, rule):
                control.value = _as_shown(new, rule)

    def _seats_section(self) -> ui.VBox:
        seating = self._table.match.seating
        self._names = [_field(ui.Text, "Your name")]
        self._opponents = []
        self._seat_rows = [_row(self._names[0])]
        for seat in range(1, _MOST_PLAYERS):
            self._names.append(_field(ui.Text, "Name"))
            self._opponents.append(_opponent_dropdown(seating, seat))
            self._seat_rows.append(_row(self._names[-1], self._opponents[-1]))
        for seat, default in enumerate(default_names(seating.levels)):
            if seating.names[seat] != default:
                self._names[seat].value = seating.names[seat]
        for control in (self._players, *self._opponents):
            control.observe(lambda _: self._show_seats(), "value")
        self._show_seats()
        return ui.VBox(self._seat_rows)

    def _show_seats(self) -> None:
        players = self._players.value
        for seat, default in enumerate(default_names([HUMAN, *self._chosen_opponents(players)])):
            self._names[seat].placeholder = default
        for seat, row in enumerate(self._seat_rows):
            row.layout.display = "flex" if seat < players else "none"

    def _chosen_opponents(self, players: int) -> list[BotLike]:
        return [dropdown.value for dropdown in self._opponents[: players - 1]]

    def _load_section(self) -> ui.VBox:
        record = ui.Textarea(
            description="Record",
            placeholder="Paste a record or a PBN deal",
            rows=4,
            layout={"width": "98%"},
            style={"description_width": "90px"},
        )
        load = self._start_button(
            "Load the record", lambda: self._start(Game.from_text(record.value))
        )
        return ui.VBox([self._unfinished_games(), record, load])

    def _unfinished_games(self) -> ui.Box:
        games = _field(ui.Dropdown, "Unfinished")
        games.layout.width = "560px"
        resume = self._start_button("Resume", lambda: self._resume(games.value))
        discard = ui.Button(description="Discard")
        row = _row(games, resume, discard)

        def offer(options: list[tuple[str, Path]], chosen: int | None) -> None:
            games.options = options
            games.index = chosen if options else None
            row.layout.display = "flex" if options else "none"

        def discard_game(_: ui.Button) -> None:
            path, label = games.value, games.label
            if path is None:
                return
            self._feed.run(self._table.discard(path))
            if path.exists():
                self._problem.value = ""  # The table says why.
            else:
                self._problem.value = escape(f"Discarded: {label}.")
                # With none chosen, the second click of a double click has nothing to discard.
                offer([option for option in games.options if option[1] != path], chosen=None)

        discard.on_click(discard_game)
        games.observe(lambda _: setattr(discard, "disabled", games.value is None), "value")
        offer(_labelled(self._table.saves.unfinished()), chosen=0)
        return row

    def _resume(self, path: Path | None) -> Iterator[Scene]:
        if path is None:
            raise ValueError("First choose one of the unfinished games.")
        return self._table.resume(path)

    def _new_game(self) -> Iterator[Scene]:
        house_rules = {rule: control.value for rule, control in self._house_rules.items()}
        if self._preset.value.two_legs and house_rules["reset_on_target"]:
            raise ValueError(
                f"Under House rules, untick “{SWITCHES_FOR_A_GAME['reset_on_target']}”. "
                "A Dutch game turns at the target instead."
            )
        rules = self._preset.value.replace(players=self._players.value, **house_rules)
        check_game_can_end(rules)
        seed = self._seed.value.strip().removeprefix("#")
        if seed and not seed.isdecimal():
            raise ValueError(f"A deal number is a whole number, such as 42, not {quoted(seed)}.")
        return self._start(Game.new(rules, seed=int(seed) if seed else None))

    def _start(self, game: Game) -> Iterator[Scene]:
        players = game.rules.players
        names = [box.value for box in self._names[:players]]
        return self._table.start(
            game, seat_players(players, self._chosen_opponents(players), names)
        )

    def _start_button(self, label: str, start: Callable[[], Iterator[Scene]]) -> ui.Button:
        def clicked(_: ui.Button) -> None:
            try:
                scenes = start()
            except Exception as error:  # Left alone, it would reach only the log console.
                self._problem.value = error_html(error)
            else:
                self._feed.run(scenes)
                self._close_panel()

        button = ui.Button(description=label, style={"font_weight": "bold"})
        button.on_click(clicked)
        return button

    def _cancel_button(self) -> ui.Button:
        button = ui.Button(description="Cancel")
        button.add_class("hl-cancel")  # which Escape presses
        button.on_click(lambda _: self._close_panel())
        return button


def _labelled(saves: Iterable[SavedGame]) -> list[tuple[str, Path]]:
    """A dropdown tells its options apart by their labels, so no two may be the same."""
    options = []
    times_used: Counter[str] = Counter()
    for saved in saves:
        label = _describe(saved)
        times_used[label] += 1
        if times_used[label] > 1:
            label = f"({times_used[label]}) {label}"
        options.append((label, saved.path))
    return options


def _describe(saved: SavedGame) -> str:
    game = saved.game
    rules_name, changes = nearest_preset(game.rules)
    if changes.keys() - {"players"}:
        rules_name += " with house rules"
    players = ", ".join(
        f"{name} {total}" for name, total in zip(saved.names, game.totals, strict=True)
    )
    return f"{saved.when} · {rules_name}, deal {len(game.deals)} · {players}"


def _preset_dropdown(rules: Rules) -> ui.Dropdown:
    presets = {name: Rules.preset(name) for name in PRESETS}
    chosen, changes = nearest_preset(rules)
    has_house_rules = bool(changes.keys() - {"players"})
    if has_house_rules:
        chosen = "this table's rules"
        presets[chosen] = rules
    return _field(ui.Dropdown, "Rules", options=list(presets.items()), label=chosen)


def _opponent_dropdown(seating: Seating, seat: int) -> ui.Dropdown:
    options: list[tuple[str, BotLike]] = [(f"{level} bot", level) for level in LEVELS]
    options.append(("a person at this screen", HUMAN))
    # A seat that this table doesn't have starts out like its last one.
    seat = min(seat, len(seating.levels) - 1)
    current: BotLike = seating.levels[seat]
    own_bot = seating.bots[seat]
    if current == OWN_BOT and own_bot:
        current = own_bot
        options.append(("your own bot", own_bot))
    return _field(ui.Dropdown, "Played by", options=options, value=current)
