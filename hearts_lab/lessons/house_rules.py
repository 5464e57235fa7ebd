"""Reading an exercise's `house_rules`. A slip is answered with TOML that would work."""

from collections.abc import Mapping
from typing import Any

from hearts_lab.engine.rules import FIELDS, SWITCHES, Rules
from hearts_lab.words.user_input import one_of, quoted

# A value for each rule that isn't a switch.
EXAMPLES = {
    "players": "3",
    "passing": '"left right hold"',
    "pass_count": "2",
    "deck": '"JC QC KC AC JD QD KD AD JH QH KH AH JS QS KS AS"',
    "card_points": '{ QS = 13, JD = -10, "JH QH KH AH" = 2 }',
    "moon": '"subtract"',
    "target": "50",
    "opening_lead": '"any"',
    "trumps": '"S"',
}


def rules_with(preset: str, house_rules: Mapping[str, Any], players: int) -> Rules:
    """`players` is how many there are, unless a house rule says."""
    changes: dict[str, Any] = {}
    for typed, value in house_rules.items():
        rule = _rule_called(typed)
        if rule in changes:
            raise ValueError(f"It has the house rule {rule!r} twice.")
        if rule in SWITCHES and not isinstance(value, bool):
            raise ValueError(
                f"The house rule {rule} is true or false, with no quotes, and not {quoted(value)}. "
                + _example_of(rule)
            )
        changes[rule] = value
    try:
        return Rules.preset(preset, **({"players": players} | changes))
    except ValueError as error:
        raise ValueError(f"{error} {_advice(preset, changes, players, error)}".strip()) from None


def _rule_called(typed: str) -> str:
    if typed.strip().lower() in ("rules", "preset"):
        raise ValueError("A preset goes beside 'house_rules', as in rules = \"omnibus\".")
    return one_of(FIELDS, typed, "rule")


def _advice(preset: str, changes: Mapping[str, Any], players: int, error: ValueError) -> str:
    """About the house rule without which that error would go."""
    for rule in changes:
        others = {other: value for other, value in changes.items() if other != rule}
        try:
            Rules.preset(preset, **({"players": players} | others))
        except ValueError as without_it:
            if str(without_it) == str(error):
                continue
        return _example_of(rule)
    return ""


def _example_of(rule: str) -> str:
    return f"For example: house_rules = {{ {rule} = {EXAMPLES.get(rule, 'false')} }}"
