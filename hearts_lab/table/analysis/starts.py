"""From what `analyse` was given to a history of entries, each of which can be undone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hearts_lab.coach.decisions import played_deals
from hearts_lab.engine import history, one_hand
from hearts_lab.engine.cards import Cards, CardsLike, as_listed
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import RulesLike, as_rules, read_direction
from hearts_lab.engine.view import View
from hearts_lab.formats import pbn
from hearts_lab.formats.records import looks_like_record
from hearts_lab.formats.typed_hands import only_hand
from hearts_lab.table.analysis.entries import Entries


def only_hand_in(position: Any, board: int | None) -> CardsLike | None:
    """None if it is several hands, a record or a seed."""
    if isinstance(position, str) and (position.strip().isdigit() or looks_like_record(position)):
        return None
    if isinstance(position, str) and (board is None or pbn.looks_like_pbn(position)):
        return only_hand(position, board)
    if board is not None:
        return None  # Reading it as a whole position says what is wrong with that.
    if position is None or isinstance(position, Cards):
        return position or ()
    is_a_list = isinstance(position, list | tuple | set)
    if is_a_list and len(position) > 6 and all(len(Cards(item)) == 1 for item in position):
        return Cards(position)
    return None


def entries_from_keywords(
    hand: Any,
    typed_rules: RulesLike,
    direction: str | None = None,
    passed: CardsLike = (),
    received: CardsLike = (),
    leader: int | None = None,
    played: CardsLike = (),
    totals: Sequence[int] | None = None,
) -> list[Entries]:
    rules = as_rules(typed_rules)
    start = Entries(rules, read_direction(direction or rules.passing[0], rules.players))
    if totals is not None:
        game = Game.new(rules, seed=0, totals=totals)
        start = replace(start, totals=game.totals, leg=game.deal.leg)
    entered = [start]
    cards = Cards(hand)
    is_part_of_a_hand = len(cards) < one_hand.hand_size(rules)
    if is_part_of_a_hand and not (passed or received or played or leader is not None):
        _enter(entered, cards)
        return entered
    one_hand.dealt(cards, rules, start.direction)  # which refuses a hand of the wrong size
    _enter(entered, cards)
    if passed:
        entered.append(entered[-1].with_pass(Cards(passed)))
    if received:
        one_hand.after_receiving(entered[-1].known_deal, Cards(received))  # which may refuse them
        _enter(entered, received)
    if entered[-1].known_deal.phase == "play" and (played or leader is not None):
        deal = one_hand.led_by(entered[-1].known_deal, leader)
        entered.append(replace(entered[-1], deal=deal, leader_is_known=True))
    for card in as_listed(played):
        entered.append(
            replace(entered[-1], deal=one_hand.after_seeing(entered[-1].known_deal, card))
        )
    return entered


def entries_from_view(view: View) -> list[Entries]:
    """The table is turned so that the view's seat is yours."""
    (played,) = played_deals(view, view.seat)
    totals = played.totals and (*played.totals[view.seat :], *played.totals[: view.seat])
    start = Entries(view.rules, view.direction, totals, view.leg)
    return [
        replace(start, deal=position, leader_is_known=position.phase != "pass")
        for position in history.positions(history.turned_for(played.deal, view.seat))
        if position.phase != "pass" or not any(position.passed[1:])
    ]


def _enter(entered: list[Entries], cards: CardsLike) -> None:
    for card in as_listed(cards):
        entered.append(entered[-1].with_card(card))
