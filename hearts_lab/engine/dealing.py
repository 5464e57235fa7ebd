"""How a deal begins: shuffled from a seed, or laid out from typed hands."""

import hashlib
import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from hearts_lab.engine.cards import NO_CARDS, Card, Cards, CardsLike
from hearts_lab.engine.legality import breaks_hearts
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules, read_direction
from hearts_lab.engine.scoring import Leg
from hearts_lab.words.english import listed
from hearts_lab.words.user_input import as_list, one_of, quoted, whole_number


@dataclass(frozen=True)
class Setup:
    """A deal before its first move. With the moves, this is all that a record holds."""

    hands: tuple[Cards, ...]
    direction: Direction
    leg: Leg
    taken: tuple[Cards, ...]
    leader: int | None = None  # given only in the middle of a deal
    hearts_broken: bool = False
    seed: int | None = None  # these two are given only when it was shuffled
    number: int | None = None
    opener: int = 0  # who leads first, where the rules let any card start the deal


def seed_or_new(seed: int | None) -> int:
    """A new seed is short enough to write on a board."""
    if seed is None:
        return secrets.randbelow(1_000_000)
    return whole_number(seed, "The seed")


def shuffle(rules: Rules, seed: int, number: int, leg: str) -> Setup:
    """Shuffle the deck, and deal it out one card at a time."""
    number = whole_number(number, "The deal's number", 1)

    def place_in_deck(card: Card) -> bytes:
        # Unlike random.shuffle, a hash is the same on every machine and in every Python.
        return hashlib.sha256(f"{seed} {number} {card.code}".encode()).digest()

    deck = sorted(rules.deck, key=place_in_deck)
    return Setup(
        hands=tuple(Cards(deck[seat :: rules.players]) for seat in range(rules.players)),
        direction=direction_of_deal(rules, number),
        leg=read_leg(leg, rules),
        taken=(NO_CARDS,) * rules.players,
        seed=seed,
        number=number,
        opener=opener_of_deal(rules, number),
    )


def direction_of_deal(rules: Rules, number: int) -> Direction:
    """The directions take turns, starting with deal 1."""
    return rules.passing[(number - 1) % len(rules.passing)]


def opener_of_deal(rules: Rules, number: int) -> int:
    """Where any card may start a deal, the seats take turns to lead it, starting with seat 0."""
    return (number - 1) % rules.players if rules.opening_lead == "any" else 0


def lay_out(
    rules: Rules,
    hands: Sequence[CardsLike],
    direction: str = "hold",
    leader: int | None = None,
    taken: Sequence[CardsLike] | None = None,
    hearts_broken: bool | None = None,
    leg: str = "up",
    opener: int = 0,
) -> Setup:
    """Typed hands, checked to be a position that these rules could lead to."""
    if taken is None:
        taken = [NO_CARDS] * rules.players
    held = _read_piles(hands, rules, "hands")
    won = _read_piles(taken, rules, "taken piles")
    _check_cards(rules, held, won)
    if leader is not None:
        leader = whole_number(leader, "The leader", 0, rules.players - 1)
    if rules.opening_lead == "lowest-club":
        opener = 0  # The cards decide.
    setup = Setup(
        hands=held,
        hearts_broken=_read_hearts_broken(hearts_broken, won, rules),
        direction=read_direction(direction, rules.players),
        leg=read_leg(leg, rules),
        taken=tuple(Cards(card for card in pile if card in rules.card_points) for pile in won),
        leader=leader,
        opener=whole_number(opener, "The opener", 0, rules.players - 1),
    )
    if leader is None:
        _check_start_of_deal(rules, setup)
    elif setup.direction != "hold":
        raise ValueError("With a leader this is the middle of a deal, too late for a pass.")
    return setup


def read_leg(typed: str, rules: Rules) -> Leg:
    legs: tuple[Leg, ...] = ("up", "down")
    leg = one_of(legs, typed, "leg")
    if leg == "down" and not rules.two_legs:
        raise ValueError("Only rules with two legs, such as 'dutch', have a way down.")
    return leg


def _read_piles(typed: Sequence[CardsLike], rules: Rules, what: str) -> tuple[Cards, ...]:
    piles = as_list(typed, what)
    if len(piles) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} {what}, not {len(piles)}.")
    return tuple(Cards(pile) for pile in piles)


def _read_hearts_broken(typed: bool | None, taken: tuple[Cards, ...], rules: Rules) -> bool:
    if typed not in (None, True, False):
        raise ValueError(f"hearts_broken must be True or False, not {quoted(typed)}.")
    broken_by_a_card = any(breaks_hearts(card, rules) for pile in taken for card in pile)
    if broken_by_a_card and typed is False:
        raise ValueError("Hearts can't be unbroken: a card that breaks them has been taken.")
    return bool(typed) or broken_by_a_card


def _check_cards(rules: Rules, hands: tuple[Cards, ...], taken: tuple[Cards, ...]) -> None:
    every_card = Cards(card for pile in hands + taken for card in pile)
    if not_in_deck := every_card - rules.deck:
        table = f"With {rules.players} players and these rules"
        raise ValueError(f"{table}, the deck has no {listed(not_in_deck, 'or')}.")
    sizes = [len(hand) for hand in hands]
    if len(set(sizes)) > 1:
        missing = rules.deck - every_card
        clue = f" Nobody holds {listed(missing, 'or')}." if 0 < len(missing) <= 3 else ""
        raise ValueError(f"The hands must be the same size, but have {listed(sizes)} cards.{clue}")
    if sizes[0] == 0:
        raise ValueError("Each hand needs at least one card.")
    tricks_played = len(rules.deck) // rules.players - sizes[0]
    fewest_tricks_taken = sum(math.ceil(len(pile) / rules.players) for pile in taken)
    if fewest_tricks_taken > tricks_played:
        raise ValueError("The hands are too full for so many tricks to have been taken.")


def _check_start_of_deal(rules: Rules, setup: Setup) -> None:
    if any(setup.taken) or setup.hearts_broken:
        raise ValueError("Nothing is taken or broken at the start of a deal. Name a leader.")
    if rules.opening_lead == "lowest-club" and not any(hand.of_suit("C") for hand in setup.hands):
        raise ValueError("The lowest club leads, but no hand has a club. Add one or name a leader.")
    if setup.direction != "hold" and len(setup.hands[0]) < rules.pass_count:
        raise ValueError(f"These hands are too small to pass {rules.pass_count} cards.")
