"""The ways to ask for a position: as typed hands, a record, a seed, or a description."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from numbers import Integral
from typing import Any

from hearts_lab.engine.cards import CardsLike
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game, game_of_one_deal
from hearts_lab.engine.rules import RulesLike, as_rules
from hearts_lab.formats import pbn
from hearts_lab.formats.notes import Annotated
from hearts_lab.formats.records import looks_like_record, read_annotated, read_pbn
from hearts_lab.formats.typed_hands import read_typed_hands
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import quoted, whole_number

Position = Deal | Game | int | str | Sequence[CardsLike]

_FOR_TYPED_HANDS = ("direction", "leader", "taken", "hearts_broken", "leg")
_FOR_SHUFFLED_DEALS = ("number", "leg")
SETUP_KEYWORDS = (*_FOR_TYPED_HANDS, "number")


def read_position(
    position: Position, rules: RulesLike = None, board: int | None = None, **setup: Any
) -> Annotated:
    """`setup` has any keywords for `Deal.shuffled` or `Deal.from_hands`."""
    if isinstance(position, str) and looks_like_record(position):
        record = read_annotated(position, board)
        _refuse_changes(rules, setup)
        return record
    if isinstance(position, str) and pbn.looks_like_pbn(position):
        _refuse_other_keywords(setup, _FOR_TYPED_HANDS, "a shuffled deal", "typed hands")
        return Annotated(read_pbn(position, board, rules, **setup))
    if board is not None:
        raise ValueError("board chooses a deal from the text of a PBN file, and this isn't one.")
    if isinstance(position, Game):
        _refuse_changes(rules, setup)
        return Annotated(position)
    return Annotated(game_of_one_deal(_read_deal(position, rules, setup)))


def count_players(position: Position, board: int | None) -> int:
    """At the table of typed hands or a PBN deal. Anything else is for four, until it is read."""
    if isinstance(position, str) and pbn.looks_like_pbn(position):
        return len(pbn.read_hands(position, board))
    if isinstance(position, str):
        position = _read_seed_or_hands(position)
    return len(position) if isinstance(position, Sequence) and 2 <= len(position) <= 6 else 4


def _read_deal(position: object, rules: RulesLike, setup: dict[str, Any]) -> Deal:
    if isinstance(position, Deal):
        _refuse_changes(rules, setup)
        return position
    if isinstance(position, str):
        position = _read_seed_or_hands(position)
    if isinstance(position, Integral):
        _refuse_other_keywords(setup, _FOR_SHUFFLED_DEALS, "typed hands", "a shuffled deal")
        return Deal.shuffled(rules, seed=whole_number(position, "The seed"), **setup)
    if not isinstance(position, Sequence):
        raise TypeError(f"A position is hands, a record or a seed, not {quoted(position)}.")
    _refuse_other_keywords(setup, _FOR_TYPED_HANDS, "a shuffled deal", "typed hands")
    return Deal.from_hands(position, rules, **setup)


def _read_seed_or_hands(text: str) -> int | Sequence[CardsLike]:
    with suppress(ValueError):
        return int(text)
    hands = read_typed_hands(text)
    is_part_of_a_record = "deal:" in text
    if len(hands) < 2 or is_part_of_a_record:
        raise ValueError(
            "This is neither a record, which starts 'hearts-lab:', nor a PBN deal, "
            "nor two to six hands such as '2C 5D / 9C QS'."
        )
    return hands


def _refuse_changes(rules: RulesLike, setup: dict[str, Any]) -> None:
    if rules is not None or setup:
        raise ValueError("A record, a deal or a game brings its own rules and set-up.")


def _refuse_other_keywords(
    setup: dict[str, Any], allowed: Sequence[str], meant_for: str, given: str
) -> None:
    for keyword in setup:
        if keyword not in allowed:
            raise ValueError(f"{keyword} goes with {meant_for}, and not with {given}.")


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
