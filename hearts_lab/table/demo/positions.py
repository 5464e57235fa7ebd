"""The ways to ask for a position: as typed hands, a record, a seed, or a description."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from numbers import Integral
from typing import Any

from hearts_lab.engine.cards import CardsLike
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import RulesLike, as_rules
from hearts_lab.formats import pbn
from hearts_lab.formats.pbn_play import read_played_deal
from hearts_lab.formats.records import looks_like_record, read_record
from hearts_lab.formats.typed_hands import read_typed_hands
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import quoted, whole_number

Position = Deal | Game | int | str | Sequence[CardsLike]

_FOR_TYPED_HANDS = ("direction", "leader", "taken", "hearts_broken", "leg")
_FOR_SHUFFLED_DEALS = ("number", "leg")
SETUP_KEYWORDS = (*_FOR_TYPED_HANDS, "number")


def read_position(
    position: Position, rules: RulesLike, setup: dict[str, Any], board: int | None = None
) -> Deal | Game:
    """`setup` has any keywords for `Deal.shuffled` or `Deal.from_hands`."""
    is_pbn = (
        isinstance(position, str)
        and not looks_like_record(position)
        and pbn.looks_like_pbn(position)
    )
    if is_pbn:
        _refuse_other_keywords(setup, _FOR_TYPED_HANDS, "a shuffled deal", "typed hands")
        return read_played_deal(str(position), board, rules, **setup)
    if board is not None:
        raise ValueError("board chooses a deal from the text of a PBN file, and this isn't one.")
    if isinstance(position, str):
        position = _read_text(position)
    if isinstance(position, Deal | Game):
        if rules is not None or setup:
            raise ValueError("A record, a deal or a game brings its own rules and set-up.")
        return position
    if isinstance(position, int | Integral):
        _refuse_other_keywords(setup, _FOR_SHUFFLED_DEALS, "typed hands", "a shuffled deal")
        return Deal.shuffled(rules, seed=position, **setup)
    if not isinstance(position, Sequence):
        raise TypeError(f"A position is hands, a record or a seed, not {quoted(position)}.")
    _refuse_other_keywords(setup, _FOR_TYPED_HANDS, "a shuffled deal", "typed hands")
    return Deal.from_hands(position, rules, **setup)


def _refuse_other_keywords(
    setup: dict[str, Any], allowed: Sequence[str], meant_for: str, given: str
) -> None:
    for keyword in setup:
        if keyword not in allowed:
            raise ValueError(f"{keyword} goes with {meant_for}, and not with {given}.")


def _read_text(text: str) -> Position:
    with suppress(ValueError):
        return int(text)
    return read_record(text) if looks_like_record(text) else read_typed_hands(text)


@without_traceback
def find_deal(
    wanted: Callable[[Deal], object],
    rules: RulesLike = None,
    *,
    seed: int = 1,
    number: int = 1,
    tries: int = 10_000,
) -> Deal:
    """The first shuffled deal that fits a description.

    Args:
        wanted: a function that says whether a deal will do.
        rules: a `Rules`, or the name of a preset.
        seed: the first seed to try. The search counts up from there.
        number: which deal of a game it is, which decides the pass.
        tries: how many seeds to try before giving up.

    >>> deal = find_deal(lambda deal: "QS" in deal.hands[0])
    >>> "QS" in deal.hands[0]
    True
    """
    if not callable(wanted):
        example = 'lambda deal: "QS" in deal.hands[0]'
        raise ValueError(
            f"Describe the deal with a function, like {example}, not {quoted(wanted)}."
        )
    rules = as_rules(rules)
    first_seed = whole_number(seed, "The seed")
    for candidate in range(first_seed, first_seed + whole_number(tries, "tries", 1)):
        deal = Deal.shuffled(rules, seed=candidate, number=number)
        if wanted(deal):
            return deal
    raise ValueError(
        f"None of {tries:,} deals fits that description, so it is impossible or very rare. "
        f"Ask for less, type the hands, or search for longer with tries={tries * 10}."
    )
