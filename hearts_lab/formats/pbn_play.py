"""The [Play] section of a PBN file.

Each line is a trick. Its columns go clockwise from the seat that the tag names, whoever led.
"""

import re
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from hearts_lab.engine.cards import Card, Cards, CardSequence
from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.trick import Trick
from hearts_lab.formats import pbn
from hearts_lab.formats.pbn_boards import COMMENT, section_after
from hearts_lab.words.user_input import quoted

# Marks for a note or a good card, and those that end the section.
_REMARKS = re.compile(rf"{COMMENT}|=\d+=|\$\d+|[!?*+,]|```")
_NOT_PLAYED = ("-", "--")
_BRIDGE_CONTRACT = re.compile(r"\s*[1-7]\s*([SHDCN])", re.IGNORECASE)


class Play(NamedTuple):
    """The cards of a [Play] section."""

    leader: int
    tricks: list[list[Card | None]]  # each by seat
    is_of_bridge: bool
    line_number: int


def read_played_deal(
    text: str, board: int | None = None, rules: RulesLike = None, **setup: Any
) -> Deal:
    """A PBN deal with its play, if it has any. `setup` is for `Deal.from_hands`."""
    hands = pbn.read_hands(text, board)
    play = _read_play(text, board, len(hands))
    if play is None:
        return Deal.from_hands(hands, rules, **setup)
    rules = as_rules(rules, players=len(hands))
    try:
        deal = _start(hands, rules, play.leader, setup)
        for card in _in_order(play, rules):
            deal = play_recorded_card(deal, card)
    except ValueError as error:
        if play.is_of_bridge:
            return Deal.from_hands(hands, rules, **setup)
        raise _at_the_tag(play, error) from None
    return deal


def play_seen_from_one_hand(text: str, board: int | None, rules: RulesLike) -> dict[str, Any]:
    """For a PBN deal with one known hand: its play, as keywords of `View.from_hand`."""
    rules = as_rules(rules)
    play = _read_play(text, board, rules.players)
    if play is None or play.is_of_bridge:
        return {}
    hands = pbn.known_hands(text, board)
    if len(hands) != rules.players:
        raise _at_the_tag(play, ValueError("Give the Deal tag a '-' for each unknown hand."))
    seat = next(seat for seat, hand in enumerate(hands) if hand is not None)
    try:
        played = _in_order(play, rules)
    except ValueError as error:
        raise _at_the_tag(play, error) from None
    return {"direction": "hold", "leader": (play.leader - seat) % len(hands), "played": played}


def trumps_of_contract(text: str, board: int | None) -> str | None:
    """Of a board of a PBN file, if it has a bridge contract in a suit."""
    _, tags = pbn.board_in_file(text, board)
    contract = _BRIDGE_CONTRACT.match(tags["contract"].value) if "contract" in tags else None
    return contract[1] if contract and contract[1].upper() != "N" else None


def _read_play(text: str, board: int | None, players: int) -> Play | None:
    if not pbn.is_a_file(text):
        return None
    text, tags = pbn.board_in_file(text, board)
    if "play" not in tags:
        return None
    is_of_bridge = "contract" in tags and bool(_BRIDGE_CONTRACT.match(tags["contract"].value))
    play = Play(0, [], is_of_bridge, text.count("\n", 0, tags["play"].start) + 1)
    words = _REMARKS.sub(" ", section_after(tags["play"], text)).split()
    try:
        cards = [None if word in _NOT_PLAYED else Card(word) for word in words]
        if not any(cards):
            return None
        leader = _read_seat(tags["play"].value, players)
    except ValueError as error:
        if is_of_bridge:
            return None
        raise _at_the_tag(play, error) from None
    while len(cards) % players != 0:  # The last trick is unfinished.
        cards.append(None)
    tricks = [
        [cards[start + (seat - leader) % players] for seat in range(players)]
        for start in range(0, len(cards), players)
    ]
    return play._replace(leader=leader, tricks=tricks)


def _read_seat(typed: str, players: int) -> int:
    seats = pbn.COMPASS[:players]
    if typed.strip().upper() not in seats:
        raise ValueError(f"It must name the first to lead, such as 'N', not {quoted(typed)}.")
    return seats.index(typed.strip().upper())


def _start(hands: list[Cards], rules: Rules, leader: int, setup: dict[str, Any]) -> Deal:
    is_an_ending = sum(map(len, hands)) < len(rules.deck)
    if is_an_ending:
        setup = {"leader": leader} | setup
    deal = Deal.from_hands(hands, rules, **setup)
    if rules.opening_lead == "any" and "leader" not in setup:
        deal = start_deal(rules, replace(deal.setup, opener=leader))
    if deal.phase == "play" and deal.turn != leader:
        first = pbn.COMPASS[leader]
        raise ValueError(f"Under these rules, {first} isn't the one who leads the first trick.")
    return deal


def _in_order(play: Play, rules: Rules) -> list[Card]:
    """Each trick is led by the winner of the one before."""
    played: list[Card] = []
    leader = play.leader
    for by_seat in play.tricks:
        in_turn = by_seat[leader:] + by_seat[:leader]
        cards = CardSequence(filter(None, takewhile(bool, in_turn)))
        played += cards
        if len(cards) < rules.players:
            break
        leader = Trick(rules, leader, cards).winner
    if len(played) < sum(card is not None for by_seat in play.tricks for card in by_seat):
        number = len(played) // rules.players + 1
        raise ValueError(f"A card is missing from trick {number}, and later ones are given.")
    return played


def play_recorded_card(deal: Deal, card: Card) -> Deal:
    """A refusal says which trick it is about."""
    try:
        return deal.play(card)
    except IllegalMove as refusal:
        where = f"{card} can't be played to trick {len(deal.tricks) + 1}"
        raise IllegalMove(refusal.rule, f"{where}. {refusal}") from None


def _at_the_tag(play: Play, error: ValueError) -> ValueError:
    return ValueError(f"The Play section, from line {play.line_number}, can't be followed. {error}")
