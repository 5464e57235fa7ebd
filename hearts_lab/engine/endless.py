"""Rules under which a game could never end."""

import math

from hearts_lab.engine import scoring
from hearts_lab.engine.facts import value_of
from hearts_lab.engine.rules import Rules


def check_game_can_end(rules: Rules) -> None:
    """Raises ValueError, with the cause, if no total could ever end a game under these rules."""
    if cause := _why_endless(rules):
        raise ValueError(f"A game under these rules could never end: {cause}.")


def _why_endless(rules: Rules) -> str | None:
    penalties = rules.penalty_cards
    if not penalties:
        return "no card in the deck costs any points"
    always_a_moon = len(penalties) == 1 or len(rules.deck) == rules.players
    if always_a_moon and rules.moon == "subtract":
        return "every deal is a moon, and a moon only takes points off"
    if not rules.reset_on_target:
        return None
    # Then somebody has to jump over the target, which can't be done if all scores are the same.
    moon = scoring.moon_value(rules)
    values = [value_of(card, rules) for card in rules.card_points if card in rules.deck]
    step = moon if always_a_moon and min(values) > 0 else math.gcd(*values)
    most_in_a_deal = moon
    if rules.moon == "subtract":
        most_in_a_deal = moon - min(value_of(card, rules) for card in penalties)
    elif rules.sun and rules.moon != "none":
        most_in_a_deal = 2 * moon
    always_lands_on_target = rules.target % step == 0 and rules.target // 2 % step == 0
    if most_in_a_deal == step and always_lands_on_target:
        return f"totals go up by {step} at a time, so they always land on the target, and go back"
    return None
