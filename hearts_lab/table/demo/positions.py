"""Asking for a deal by description."""

from collections.abc import Callable

from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import RulesLike, as_rules
from hearts_lab.words.user_input import quoted, whole_number


def find_deal(
    wanted: Callable[[Deal], object],
    rules: RulesLike = None,
    *,
    seed: int = 1,
    number: int = 1,
    tries: int = 10_000,
) -> Deal:
    """The first deal, counting up from this seed, of which `wanted` is true."""
    if not callable(wanted):
        example = 'lambda deal: "QS" in deal.hands[0]'
        raise ValueError(
            f"Describe the deal with a function, like {example}, not {quoted(wanted)}."
        )
    rules, seed = as_rules(rules), whole_number(seed, "The seed")
    for candidate in range(seed, seed + whole_number(tries, "tries", 1)):
        if wanted(deal := Deal.shuffled(rules, seed=candidate, number=number)):
            return deal
    raise ValueError(
        f"None of {tries:,} deals fits that description, so it is impossible or very rare. "
        f"Ask for less, type the hands, or search for longer with tries={tries * 10}."
    )
