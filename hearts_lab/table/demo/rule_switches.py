"""The rules that bear on a position, as switches."""

from collections.abc import Mapping
from typing import Any

from hearts_lab.draw.scene import Choice
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.legality import breaks_hearts
from hearts_lab.engine.passing import USUAL_DIRECTIONS
from hearts_lab.engine.rules import MOON_RULES, Rules
from hearts_lab.table.base import choice, toggle

PLAY_SWITCHES = {
    "points_on_first_trick": "Points are allowed on the first trick",
    "must_break_hearts": "Hearts must be broken before they are led",
    "queen_breaks_hearts": "Q♠ breaks hearts",
    "hearts_instead_of_queen": "With only hearts and Q♠, a heart may be led",
}
_JACK = Card("JD")
_BONUS = Rules.preset("omnibus").card_points[_JACK]


def switches(deal: Deal) -> list[Choice]:
    rules, setup = deal.rules, deal.setup
    toggles = [toggle(words, name, getattr(rules, name)) for name, words in PLAY_SWITCHES.items()]
    toggles.append(toggle(f"{_JACK} is worth −{-_BONUS}", "bonus", _JACK in rules.card_points))
    toggles.append(toggle("Points count down, as in Dutch", "down", deal.leg == "down"))
    choices: list[Choice] = [{"label": "", "buttons": toggles}]
    choices.append(choice("A moon", "moon", {way: way for way in MOON_RULES}, rules.moon))
    if setup.leader is None and len(setup.hands[0]) >= rules.pass_count:
        ways = {way.replace("-", " "): way for way in USUAL_DIRECTIONS[rules.players]}
        choices.append(choice("The pass", "direction", ways, deal.direction))
    return choices


def switched(deal: Deal, settings: Mapping[str, Any]) -> Deal:
    """The start of a deal, with these switches set."""
    setup, changes = deal.setup, dict(settings)
    down = changes.pop("down", deal.leg == "down")
    direction = changes.pop("direction", setup.direction)
    if "bonus" in changes:
        changes["card_points"] = {**deal.rules.card_points, _JACK: _BONUS * changes.pop("bonus")}
    rules = deal.rules.replace(two_legs=down or deal.rules.two_legs, **changes)
    # If it was the cards taken that broke hearts, the new rules decide that afresh.
    by_the_cards = any(breaks_hearts(card, deal.rules) for pile in setup.taken for card in pile)
    return Deal.from_hands(
        setup.hands,
        rules,
        direction=direction,
        leader=setup.leader,
        taken=setup.taken,
        hearts_broken=(setup.hearts_broken and not by_the_cards) or None,
        leg="down" if down else "up",
    )
