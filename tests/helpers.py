import importlib
import os
import random
from pathlib import Path

import pytest

from hearts_lab import Deal, Game, Rules
from hearts_lab.table.game.game_table import GameTable
from hearts_lab.table.match.seating import seat_players
from hearts_lab.widgets.cells import parts_of

PRESETS = ["standard", "classic", "relaxed", "american", "dutch", "omnibus"]
PRESETS += ["black-maria", "spot", "hooligan"]
EVERY_TABLE = [
    pytest.param(Rules.preset(name, players=players), id=f"{name}-{players}")
    for name in PRESETS
    for players in range(2, 7)
]
HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"


def missing(what):
    """Skip on a user's machine. In CI everything must be there."""
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


def dev_module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        missing(f"{name}, from the dev extra")


def axe_source():
    path = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"
    return path.read_text(encoding="utf-8") if path.exists() else missing("axe-core")


def after(state, cards):
    for card in cards.split():
        state = state.play(card)
    return state


def random_states(deal, seed):
    """Every state of a deal played at random, from the one given to the end."""
    rng = random.Random(seed)
    yield deal
    while deal.phase != "over":
        if deal.phase == "pass":
            seat = rng.choice([s for s in range(deal.rules.players) if not deal.view(s).passed])
            deal = deal.pass_cards(seat, rng.sample(deal.hands[seat], deal.rules.pass_count))
        elif deal.phase == "moon":
            deal = deal.choose_moon(rng.choice(["add", "subtract"]))
        else:
            deal = deal.play(rng.choice(deal.legal_cards()))
        yield deal


def last_trick(taken, rules=None, **setup):
    """A deal with these piles, and one harmless trick left: play it with LAST_CARDS."""
    hands = ["AD", "7D", "8D", "9D"]
    return Deal.from_hands(hands, rules, leader=0, taken=taken, **setup)


LAST_CARDS = "AD 7D 8D 9D"


def click(table, action, value=None):
    """Every scene that follows a click, down to the table at rest."""
    return [*table.act(action, value), table.scene()]


def thought_ahead(table):
    """The scene once the table has done all that it would do between clicks."""
    list(table.think_ahead())
    return table.scene()


def press(table, label):
    """The table at rest, after the button with this label."""
    scene = table.scene()
    buttons = [*scene.get("buttons", []), *scene.get("tools", []), *scene.get("menu", [])]
    buttons += [*scene.get("questions", []), *scene.get("aside", {}).get("beside_title", [])]
    button = next(button for button in buttons if button["label"] == label)
    return click(table, button["action"], button.get("value"))[-1]


def make_clicks(table, clicks):
    """The scene after an exercise's own typed clicks."""
    for typed_click in clicks:
        list(table.handle(typed_click))
    return table.scene()


def obvious_click(scene):
    """What somebody who just wants to get on with the game would click."""
    if "pick" in scene:
        return "pass", scene["active"][: scene["pick"]]
    if "playable" in scene:
        return "card", scene["playable"][-1]
    return scene["buttons"][-1]["action"], scene["buttons"][-1].get("value")


def sit(rules=None, opponents="beginner", names=(), **game):
    game = Game.new(rules, **({"seed": 7} | game))
    return GameTable(game, seat_players(game.rules.players, opponents, names))


def go_on(table, clicks):
    for _ in range(clicks):
        click(table, *obvious_click(table.scene()))
    return table


def widget_called(cell, words):
    """The first button in a cell whose label has these words."""
    return next(part for part in parts_of(cell) if words in getattr(part, "description", ""))
