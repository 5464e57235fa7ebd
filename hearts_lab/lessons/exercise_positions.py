"""Reading an exercise's rules and cards, from whichever of its keys give them."""

from collections.abc import Mapping
from typing import Any

from hearts_lab.engine.cards import as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import Rules
from hearts_lab.formats import pbn
from hearts_lab.formats.positions import read_position
from hearts_lab.formats.records import looks_like_record
from hearts_lab.lessons.exercise import SETUP_KEYS, SOURCE_KEYS
from hearts_lab.lessons.house_rules import rules_with
from hearts_lab.lessons.kinds.base import Kind


def read_rules_and_deal(
    entry: Mapping[str, Any], kind: type[Kind], version: int
) -> tuple[Rules, Deal | None, list[str]]:
    """The rules, the deal if it has one, and its hands as they were typed."""
    _check_one_source(entry)
    setup = {key: entry[key] for key in SETUP_KEYS if key in entry}
    number = entry.get("number", 1)
    if "position" in entry:
        deal = _read_record(entry["position"], version)
        return deal.rules, _after(deal, entry), [str(hand) for hand in deal.hands]
    if "seed" in entry:
        rules = _read_rules(entry, hands=[])
        deal = Deal.shuffled(rules, seed=entry["seed"], number=number, **setup)
        return rules, _after(deal, entry), [str(hand) for hand in deal.hands]
    if "hands" not in entry and "trick" not in entry:
        return _read_rules(entry, hands=[]), None, []
    hands = entry.get("hands", [])
    trick = as_listed(entry.get("trick", ""))
    if trick:
        # A trick on its own is a deal of one card each.
        leader = setup.setdefault("leader", 0)
        hands = [trick[(seat - leader) % len(trick)].code for seat in range(len(trick))]
    rules = _read_rules(entry, hands)
    setup.setdefault("direction", kind.default_direction(rules, number, version))
    deal = Deal.from_hands(hands, rules, **setup)
    for card in trick:
        deal = deal.play(card)
    return rules, _after(deal, entry), hands


def _check_one_source(entry: Mapping[str, Any]) -> None:
    """A record says everything about its position, and a seed all but the rules and the leg."""
    sources = [key for key in SOURCE_KEYS if key in entry]
    clashes = sources[1:]
    if "position" in entry:
        clashes += [key for key in ("rules", "house_rules", *SETUP_KEYS) if key in entry]
    if "seed" in entry:
        clashes += sorted(key for key in SETUP_KEYS if key in entry and key != "leg")
    if clashes:
        raise ValueError(f"It can't have both {sources[0]!r} and {clashes[0]!r}.")


def _read_record(text: str, version: int) -> Deal:
    if version == 1 and pbn.looks_like_pbn(text) and not looks_like_record(text):
        # Its students were shown the hands as they were dealt, whatever play the file had.
        return Deal.from_hands(pbn.read_hands(text))
    record = read_position(text)
    if not record.game.is_one_deal:
        raise ValueError("Its 'position' is the record of a whole game. Give one deal's.")
    if record.names:
        raise ValueError(
            "Its players are You, Fox, Owl and so on. Take the 'names:' line out of its 'position'."
        )
    if record.notes:
        raise ValueError("It can't show the notes in its 'position'. Take their lines out.")
    return record.game.deal


def _read_rules(entry: Mapping[str, Any], hands: list[str]) -> Rules:
    players = len(hands) or len(entry.get("totals", [])) or 4
    return rules_with(entry.get("rules", "standard"), entry.get("house_rules", {}), players)


def _after(deal: Deal, entry: Mapping[str, Any]) -> Deal:
    for card in as_listed(entry.get("played", "")):
        if refusal := deal.why_not(card):
            raise ValueError(f"In 'played', {card} isn't legal. {refusal}")
        deal = deal.play(card)
    return deal
