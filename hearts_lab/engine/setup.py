"""How a deal begins: shuffled from a seed, or laid out card by card."""

import hashlib
import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from hearts_lab.engine.cards import Card, Cards, CardsLike
from hearts_lab.engine.legality import breaks_hearts
from hearts_lab.engine.passing import read_direction
from hearts_lab.engine.rules import Rules
from hearts_lab.words.english import as_list, listed, one_of, quoted, whole_number


@dataclass(frozen=True)
class Setup:
    """A deal before its first move. With the moves, this is all that a record holds."""

    hands: tuple[Cards, ...]
    direction: str
    leg: str
    taken: tuple[Cards, ...]
    leader: int | None = None  # given only in the middle of a deal
    hearts_broken: bool = False
    seed: int | None = None
    number: int | None = None


def seed_or_new(seed: int | None) -> int:
    """A new seed is short enough to write on a board."""
    return secrets.randbelow(1_000_000) if seed is None else whole_number(seed, "The seed")


def shuffled(rules: Rules, seed: int, number: int, leg: str) -> Setup:
    number = whole_number(number, "The deal's number", 1)

    def place_in_deck(card: Card) -> bytes:
        # Unlike random.shuffle, a hash is the same on every machine and in every Python.
        return hashlib.sha256(f"{seed} {number} {card.code}".encode()).digest()

    deck = sorted(rules.deck, key=place_in_deck)
    hands = tuple(Cards(deck[seat :: rules.players]) for seat in range(rules.players))
    direction = rules.passing[(number - 1) % len(rules.passing)]
    nothing = (Cards(),) * rules.players
    return Setup(hands, direction, _read_leg(rules, leg), nothing, seed=seed, number=number)


def laid_out(
    rules: Rules,
    hands: Sequence[CardsLike],
    direction: str,
    leader: int | None,
    taken: Sequence[CardsLike] | None,
    hearts_broken: bool | None,
    leg: str,
) -> Setup:
    held = _by_seat(rules, hands, "hands")
    won = _by_seat(rules, [()] * rules.players if taken is None else taken, "taken piles")
    _check_cards(rules, held, won)
    seen_broken = any(breaks_hearts(card, rules) for pile in won for card in pile)
    if hearts_broken not in (None, True, False):
        raise ValueError(f"hearts_broken must be True or False, not {quoted(hearts_broken)}.")
    if seen_broken and hearts_broken is False:
        raise ValueError("Hearts can't be unbroken: a card that breaks them has been taken.")
    setup = Setup(
        held,
        read_direction(direction, rules.players),
        _read_leg(rules, leg),
        tuple(Cards(card for card in pile if card in rules.card_points) for pile in won),
        None if leader is None else whole_number(leader, "The leader", 0, rules.players - 1),
        bool(hearts_broken or seen_broken),
    )
    if leader is None:
        _check_start(rules, setup)
    elif setup.direction != "hold":
        raise ValueError("With a leader this is the middle of a deal, too late for a pass.")
    return setup


def _read_leg(rules: Rules, typed: str) -> str:
    leg = one_of(("up", "down"), typed, "leg")
    if leg == "down" and not rules.two_legs:
        raise ValueError("Only rules with two legs, such as 'dutch', have a way down.")
    return leg


def _by_seat(rules: Rules, piles: Sequence[CardsLike], what: str) -> tuple[Cards, ...]:
    piles = as_list(piles, what)
    if len(piles) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} {what}, not {len(piles)}.")
    return tuple(Cards(pile) for pile in piles)


def _check_cards(rules: Rules, hands: tuple[Cards, ...], taken: tuple[Cards, ...]) -> None:
    every_card = Cards(card for pile in hands + taken for card in pile)
    if strangers := every_card - rules.deck:
        table = f"With {rules.players} players and these rules"
        raise ValueError(f"{table}, the deck has no {listed(strangers, 'or')}.")
    sizes = [len(hand) for hand in hands]
    if len(set(sizes)) > 1:
        missing = rules.deck - every_card
        clue = f" Nobody holds {listed(missing, 'or')}." if 0 < len(missing) <= 3 else ""
        raise ValueError(f"The hands must be the same size, but have {listed(sizes)} cards.{clue}")
    if sizes[0] == 0:
        raise ValueError("Each hand needs at least one card.")
    tricks_played = len(rules.deck) // rules.players - sizes[0]
    if sum(math.ceil(len(pile) / rules.players) for pile in taken) > tricks_played:
        raise ValueError("The hands are too full for so many tricks to have been taken.")


def _check_start(rules: Rules, setup: Setup) -> None:
    if any(setup.taken) or setup.hearts_broken:
        raise ValueError("Nothing is taken or broken at the start of a deal. Name a leader.")
    if not any(hand.of_suit("C") for hand in setup.hands):
        raise ValueError("The lowest club leads, but no hand has a club. Add one or name a leader.")
    if setup.direction != "hold" and len(setup.hands[0]) < rules.pass_count:
        raise ValueError(f"These hands are too small to pass {rules.pass_count} cards.")
