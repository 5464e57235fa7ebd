"""The rules in words: those in force, and the labels of the switches that change them."""

from functools import lru_cache

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import value_of
from hearts_lab.engine.plain_tricks import is_plain
from hearts_lab.engine.rules import Rules
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import counted, pass_name, with_minus

# The set-up panel has all of these, and `demo` has those for a deal.
SWITCHES_FOR_A_DEAL = {
    "points_on_first_trick": "Points are allowed on the first trick",
    "must_break_hearts": "Hearts must be broken before they are led",
    "queen_breaks_hearts": "Q♠ breaks hearts",
    "hearts_instead_of_queen": "With only hearts and Q♠, a heart may be led",
    "sun": "A moon with every trick counts double",
}
SWITCHES_FOR_A_GAME = {
    "reset_on_target": "A total of exactly the target goes back to half",
    "play_off_ties": "A tie for the win is played off",
}
OPENING_LEAD_LABELS = {"lowest-club": "the lowest club", "any": "any card"}
_PLAIN_PLAY = "Any card may be led. Follow suit if you can. Only tricks are counted."


@lru_cache(maxsize=64)
def rules_in_words(rules: Rules) -> list[str]:
    table = f"{rules.players} players, with {len(rules.deck) // rules.players} cards each."
    if is_plain(rules):
        return [table, _PLAIN_PLAY, _who_wins(rules)]
    return [
        table,
        order_of_passes(rules),
        f"{opening_lead(rules)} Follow suit if you can. {_who_wins(rules)}",
        *_points_and_after(rules),
    ]


def rules_for_any_hands(rules: Rules) -> list[str]:
    """Typed hands may be short, or lack the lowest club, so these speak of neither."""
    deck = f"The game is played with {len(rules.deck)} cards."
    if is_plain(rules):
        return [deck, _PLAIN_PLAY, _who_wins(rules)]
    return [
        deck,
        order_of_passes(rules),
        opening_lead(rules, for_any_hands=True),
        _who_wins(rules),
        *_points_and_after(rules),
    ]


def _points_and_after(rules: Rules) -> list[str]:
    wordings = (_points, _first_trick, _leading_hearts, _moon, _ending)
    return [in_words(rules) for in_words in wordings]


def order_of_passes(rules: Rules) -> str:
    if set(rules.passing) == {"hold"}:
        return "There is no pass."
    cycle = ", ".join(pass_name(direction) for direction in rules.passing)
    return f"Pass {counted(rules.pass_count, 'card')}. Deal by deal: {cycle}."


def opening_lead(rules: Rules, *, for_any_hands: bool = False) -> str:
    if rules.opening_lead == "any":
        return "Players take turns to lead to trick one."
    if for_any_hands:
        return "The lowest club leads."
    return f"{min(rules.deck.of_suit('C'))} leads."


def _who_wins(rules: Rules) -> str:
    if rules.trumps is None:
        return "The highest card of the suit led takes the trick. Aces are high."
    trumps = f"{SUIT_NAMES[rules.trumps].title()} are trumps"
    wins = "the highest trump wins or, with none, the highest card of the suit led"
    return f"{trumps}: {wins}. Aces are high."


def _points(rules: Rules) -> str:
    scoring_cards = Cards(card for card in rules.deck if card in rules.card_points)
    hearts = rules.deck.of_suit("H")
    heart_values = {value_of(card, rules) for card in hearts}
    parts = []
    if len(heart_values) == 1 and heart_values != {0}:
        parts.append(f"each heart is {with_minus(min(heart_values))}")
        scoring_cards -= hearts
    elif hearts and all(value_of(card, rules) == card.rank for card in hearts):
        parts.append("each heart is its face value (J 11, Q 12, K 13, A 14)")
        scoring_cards -= hearts
    parts += [f"{card} is {with_minus(value_of(card, rules))}" for card in scoring_cards]
    return f"Points: {', '.join(parts) or 'none'}."


def _first_trick(rules: Rules) -> str:
    if rules.points_on_first_trick:
        return "Points are allowed on trick one."
    return "No card that costs points may be discarded on trick one, unless you hold nothing else."


def _leading_hearts(rules: Rules) -> str:
    if not rules.must_break_hearts:
        return "Hearts may be led at any time."
    breaker = "a heart or Q♠" if rules.queen_breaks_hearts else "a heart"
    held = "only hearts and Q♠" if rules.hearts_instead_of_queen else "only hearts"
    broken = f"Hearts are broken once {breaker} has been played."
    return f"{broken} Until then, no heart may be led, unless you hold {held}."


def _moon(rules: Rules) -> str:
    if rules.moon == "none":
        return "There is no moon."
    value = scoring.moon_value(rules)
    effects = {
        "add": f"everyone else scores {value}",
        "subtract": f"the shooter scores −{value}",
        "choose": f"the shooter adds {value} to the others, or takes it off their own total",
    }
    moon = f"Taking every card that costs points shoots the moon: {effects[rules.moon]}."
    if rules.sun:
        return f"{moon} Taking every trick as well shoots the sun, which counts double."
    return moon


def _ending(rules: Rules) -> str:
    target = f"{rules.target:g}"
    if rules.two_legs:
        end = f"When a total reaches {target}, points start to count down. The first to 0 wins."
    else:
        end = f"The game ends when a total reaches {target}. The lowest total wins."
    if rules.reset_on_target:
        end += f" But a total of exactly {target} goes back to {rules.target // 2:g}."
    return f"{end} A tie is {'played off' if rules.play_off_ties else 'shared'}."
