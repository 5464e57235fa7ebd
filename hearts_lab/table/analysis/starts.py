"""From what `analyse` was given to a history of entries, each of which can be undone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hearts_lab.coach.decisions import played_deals
from hearts_lab.engine import history, one_hand
from hearts_lab.engine.cards import Cards, CardsLike, as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import direction_of_deal, read_leg
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import RulesLike, as_rules, read_direction
from hearts_lab.engine.view import View
from hearts_lab.formats import pbn
from hearts_lab.formats.records import looks_like_record
from hearts_lab.formats.typed_hands import only_hand
from hearts_lab.table.analysis.entries import Entries
from hearts_lab.words.english import counted
from hearts_lab.words.user_input import whole_number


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
    leg: str | None = None,
    number: int = 1,
    **layout: Any,
) -> list[Entries]:
    """`layout` has any keywords for `_laid_out`, if the deal didn't begin with the whole deck."""
    rules = as_rules(typed_rules)
    number = whole_number(number, "The deal's number", 1)
    if direction is None:
        direction = "hold" if "taken" in layout else direction_of_deal(rules, number)
    start = Entries(rules, read_direction(direction, rules.players), number=number)
    if totals is not None:
        game = Game.new(rules, seed=0, totals=totals)
        start = replace(start, totals=game.totals, leg=game.deal.leg)
    if leg is not None:
        start = replace(start, leg=read_leg(leg, rules))
    cards = Cards(hand)
    if layout:
        entered = [_laid_out(start, cards, leader, **layout)]
    else:
        has_moves = passed or received or played or leader is not None
        if has_moves or len(cards) > one_hand.hand_size(rules):
            one_hand.dealt(cards, rules, start.direction)  # which refuses a hand of the wrong size
        entered = [start]
        _enter(entered, cards)
        if entered[-1].deal is None:
            return entered
    if passed:
        entered.append(entered[-1].with_pass(Cards(passed)))
    if received:
        one_hand.after_receiving(entered[-1].known_deal, Cards(received))  # which may refuse them
        _enter(entered, received)
    needs_a_leader = entered[-1].known_deal.phase == "play" and not entered[-1].view.midway
    if needs_a_leader and (played or leader is not None):
        deal = one_hand.led_by(entered[-1].known_deal, leader)
        entered.append(replace(entered[-1], deal=deal, leader_is_known=True))
    for card in as_listed(played):
        entered.append(
            replace(entered[-1], deal=one_hand.after_seeing(entered[-1].known_deal, card))
        )
    return entered


def _laid_out(
    start: Entries,
    hand: Cards,
    leader: int | None,
    unseen: CardsLike | None = None,
    taken: Sequence[CardsLike] | None = None,
    hearts_broken: bool | None = None,
) -> Entries:
    """With `taken` it is the middle of a deal, and otherwise the start of a short one."""
    if unseen is None:
        raise ValueError("With one hand, also give unseen: the cards in the other hands.")
    hidden, size, others = Cards(unseen), len(hand), start.rules.players - 1
    if not hand or len(hidden) != others * size:
        raise ValueError(
            f"Your hand has {counted(size, 'card')}, so the other hands need {others * size} "
            f"between them, and unseen has {len(hidden)}."
        )
    is_midway = taken is not None
    deal = Deal.from_hands(
        [hand, *(Cards(hidden[seat::others]) for seat in range(others))],
        start.rules,
        direction=start.direction,
        leader=(leader or 0) if is_midway else None,
        taken=taken,
        hearts_broken=hearts_broken,
        leg=start.leg,
    )
    return replace(start, deal=deal, leader_is_known=True) if is_midway else start.with_deal(deal)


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
