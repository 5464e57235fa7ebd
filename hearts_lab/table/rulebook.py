"""The rules in force, in words."""

from functools import lru_cache

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import value_of
from hearts_lab.engine.rules import Rules
from hearts_lab.words.english import counted, pass_name, with_minus


@lru_cache(maxsize=64)
def rules_in_words(rules: Rules) -> list[str]:
    return [
        f"{rules.players} players, with {len(rules.deck) // rules.players} cards each.",
        _passing(rules),
        f"{min(rules.deck.of_suit('C'))} leads. Follow suit if you can. "
        "The highest card of the suit led takes the trick.",
        _points(rules),
        _first_trick(rules),
        _leading_hearts(rules),
        _moon(rules),
        _ending(rules),
    ]


def _passing(rules: Rules) -> str:
    if set(rules.passing) == {"hold"}:
        return "There is no pass."
    cycle = ", ".join(pass_name(direction) for direction in rules.passing)
    return f"Pass {counted(rules.pass_count, 'card')}. Deal by deal: {cycle}."


def _points(rules: Rules) -> str:
    scoring_cards = Cards(card for card in rules.deck if card in rules.card_points)
    heart_values = {value_of(card, rules) for card in rules.deck.of_suit("H")}
    parts = []
    if len(heart_values) == 1 and heart_values != {0}:
        parts.append(f"each heart is {with_minus(min(heart_values))}")
        scoring_cards -= scoring_cards.of_suit("H")
    parts += [f"{card} is {with_minus(value_of(card, rules))}" for card in scoring_cards]
    return f"Points: {', '.join(parts) or 'none'}."


def _first_trick(rules: Rules) -> str:
    if rules.points_on_first_trick:
        return "Points are allowed on trick one."
    return "No penalty card may be discarded on trick one, unless you hold nothing else."


def _leading_hearts(rules: Rules) -> str:
    if not rules.must_break_hearts:
        return "Hearts may be led at any time."
    breaker = "a heart or Q♠" if rules.queen_breaks_hearts else "a heart"
    held = "only hearts and Q♠" if rules.hearts_instead_of_queen else "only hearts"
    return f"No heart may be led until {breaker} has been played, unless you hold {held}."


def _moon(rules: Rules) -> str:
    if rules.moon == "none":
        return "There is no moon."
    value = scoring.moon_value(rules)
    effects = {
        "add": f"everyone else scores {value}",
        "subtract": f"the shooter scores −{value}",
        "choose": f"the shooter adds {value} to the others, or takes it off their own total",
    }
    return f"Taking every penalty card shoots the moon: {effects[rules.moon]}."


def _ending(rules: Rules) -> str:
    target = f"{rules.target:g}"
    if rules.two_legs:
        end = f"When a total reaches {target}, points start to count down. The first to 0 wins."
    else:
        end = f"The game ends when a total reaches {target}. The lowest total wins."
    return f"{end} A tie is {'played off' if rules.play_off_ties else 'shared'}."
