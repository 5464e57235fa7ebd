"""Which games the coach can advise on."""

from hearts_lab.engine.rules import Rules

NO_ADVICE = "I have no advice for this game. I only know Hearts, which has points and no trumps."


def can_advise(rules: Rules) -> bool:
    return bool(rules.card_points) and not rules.trumps
