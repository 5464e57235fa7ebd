"""The rules in force, in words."""

from functools import lru_cache

from hearts_lab.engine import scoring
from hearts_lab.engine.rules import Rules
from hearts_lab.table.wording import pass_name
from hearts_lab.words.english import counted


@lru_cache(maxsize=64)
def rulebook(rules: Rules) -> list[str]:
    value, target = scoring.moon_value(rules), f"{rules.target:g}"
    cycle = ", ".join(pass_name(direction) for direction in rules.passing)
    moons = {
        "add": f"everyone else scores {value}",
        "subtract": f"the shooter scores −{value}",
        "choose": f"the shooter adds {value} to the others, or takes it off their own total",
    }
    end = f"The game ends when a total reaches {target}. The lowest total wins."
    if rules.two_legs:
        end = f"When a total reaches {target}, points start to count down. The first to 0 wins."
    return [
        f"{rules.players} players, with {len(rules.deck) // rules.players} cards each.",
        "There is no pass."
        if set(rules.passing) == {"hold"}
        else f"Pass {counted(rules.pass_count, 'card')}. Deal by deal: {cycle}.",
        f"{rules.deck.of_suit('C')[0]} leads. Follow suit if you can. "
        "The highest card of the suit led takes the trick.",
        f"Points: {_values(rules)}.",
        f"{'Points' if rules.points_on_first_trick else 'No points'} are allowed on trick one.",
        _leading_hearts(rules),
        "There is no moon."
        if rules.moon == "none"
        else f"Taking every penalty card shoots the moon: {moons[rules.moon]}.",
        f"{end} A tie is {'played off' if rules.play_off_ties else 'shared'}.",
    ]


def _values(rules: Rules) -> str:
    values = {card: value for card, value in rules.card_points.items() if card in rules.deck}
    hearts = {values.get(card, 0) for card in rules.deck.of_suit("H")}
    alike = len(hearts) == 1 and hearts != {0}
    parts = [f"each heart is {min(hearts)}"] if alike else []
    parts += [f"{c} is {value}" for c, value in values.items() if not (alike and c.suit == "H")]
    return ", ".join(parts).replace("-", "−") or "none"


def _leading_hearts(rules: Rules) -> str:
    if not rules.must_break_hearts:
        return "Hearts may be led at any time."
    breaker = "a heart or Q♠" if rules.queen_breaks_hearts else "a heart"
    left = "only hearts and Q♠" if rules.hearts_instead_of_queen else "only hearts"
    return f"No heart may be led until {breaker} has been played, unless you hold {left}."
