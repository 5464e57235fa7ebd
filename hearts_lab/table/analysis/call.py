"""The line of Python that opens the board again as it is. `starts.py` reads its arguments."""

from hearts_lab.engine.cards import Cards
from hearts_lab.engine.dealing import Setup
from hearts_lab.engine.facts import all_plays, all_tricks
from hearts_lab.engine.rules import Rules, nearest_preset
from hearts_lab.table.analysis.entries import Entries
from hearts_lab.words.english import spaced


def as_a_call(entries: Entries) -> str:
    hand = entries.deal.setup.hands[0] if entries.deal else entries.picked
    arguments = [repr(str(hand))]
    if entries.rules != Rules():
        preset, changes = nearest_preset(entries.rules)
        arguments.append(repr(entries.rules if changes else preset))
    keywords: dict[str, object] = {"direction": entries.direction}
    if entries.deal:
        keywords |= _layout(entries.deal.setup, entries.rules) | _moves(entries)
    keywords |= _game_so_far(entries)
    arguments += [f"{name}={value!r}" for name, value in keywords.items()]
    return f"analyse({', '.join(arguments)})"


def _layout(setup: Setup, rules: Rules) -> dict[str, object]:
    """Nothing, for a deal that began with the whole deck."""
    keywords: dict[str, object] = {}
    unseen = Cards(card for hand in setup.hands[1:] for card in hand)
    is_midway = setup.leader is not None
    if is_midway or unseen != rules.deck - setup.hands[0]:
        keywords["unseen"] = str(unseen)
    if is_midway:
        keywords["taken"] = [str(pile) for pile in setup.taken]
    if setup.hearts_broken:
        keywords["hearts_broken"] = True
    return keywords


def _moves(entries: Entries) -> dict[str, object]:
    view = entries.view
    keywords = {
        "passed": str(view.passed),
        "received": str(view.received),
        "leader": all_tricks(view)[0].leader if entries.leader_is_known else None,
        "played": spaced(card for _, card in all_plays(view)),
    }
    return {name: value for name, value in keywords.items() if value not in ("", None)}


def _game_so_far(entries: Entries) -> dict[str, object]:
    keywords: dict[str, object] = {}
    if entries.totals:
        keywords["totals"] = list(entries.totals)
    if entries.leg == "down":
        keywords["leg"] = "down"
    number, passing = entries.number, entries.rules.passing
    if len(set(passing)) < len(passing):  # Only the number can say which direction comes next.
        number += entries.deals_skipped
    if number != 1:
        keywords["number"] = number
    return keywords
