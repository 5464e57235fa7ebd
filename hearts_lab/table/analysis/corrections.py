"""Correcting an earlier card of a deal. The later ones are entered again, each for its player."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hearts_lab.engine.cards import NO_CARDS, Card, Cards
from hearts_lab.engine.deal import start_deal
from hearts_lab.engine.facts import all_tricks
from hearts_lab.table.analysis.entries import Entries, Entry, Slot


class CarriedOn(NamedTuple):
    entries: Entries
    refused: dict[Entry, str]  # those that are no longer possible, each with the reason


def correctable(entries: Entries) -> list[Entry]:
    """The cards of this deal, in the order of their entering."""
    if entries.deal is None:
        return []
    view = entries.view
    hand = entries.deal.setup.hands[0] if _began_with_the_whole_deck(entries) else NO_CARDS
    entered = [Entry(Slot("hand"), card) for card in hand]
    entered += [Entry(Slot("pass"), card) for card in view.passed]
    entered += [Entry(Slot("received"), card) for card in view.received]
    for number, trick in enumerate(all_tricks(view), start=1):
        entered += [Entry(Slot("play", number, seat), card) for seat, card in trick.plays]
    return entered


def corrected(entries: Entries, wrong: Entry, card: Card) -> CarriedOn:
    """Raises ValueError if the card is impossible, given those that came before it."""
    picked = [Entry(entries.slot, each) for each in entries.picked]
    entered = [*correctable(entries), *picked, *entries.waiting]
    right = Entry(wrong.slot, card)
    if right != wrong and right in entered:
        raise ValueError(f"You have given {card} already.")
    again = tuple(right if entry == wrong else entry for entry in entered)
    result = carried_on(replace(_at_the_start(entries), waiting=again))
    if right in result.refused:
        raise ValueError(result.refused[right])
    return result


def carried_on(entries: Entries) -> CarriedOn:
    """Enter the waiting cards, until one is wanted that isn't among them."""
    if not entries.waiting:
        return CarriedOn(entries, {})
    refused = {}
    entries = _with_the_same_leader(entries)
    while entry := next((each for each in entries.waiting if each.slot == entries.slot), None):
        entries = replace(entries, waiting=tuple(each for each in entries.waiting if each != entry))
        try:
            entries = _with_the_same_leader(entries.with_card(entry.card))
        except ValueError as impossible:
            refused[entry] = str(impossible)
    # Whatever has been entered by hand since takes the place of the card that was waiting.
    filled = {entry.slot for entry in correctable(entries)}
    waiting = tuple(entry for entry in entries.waiting if entry.slot not in filled)
    return CarriedOn(replace(entries, waiting=waiting), refused)


def _with_the_same_leader(entries: Entries) -> Entries:
    first_trick = [entry for entry in entries.waiting if entry.slot.trick == 1]
    if entries.stage == "leader" and first_trick:
        with suppress(ValueError):  # The board then asks who led.
            return entries.with_leader(first_trick[0].slot.seat)
    return entries


def _began_with_the_whole_deck(entries: Entries) -> bool:
    setup = entries.known_deal.setup
    dealt = Cards(card for hand in setup.hands for card in hand)
    return setup.leader is None and dealt == entries.rules.deck


def _at_the_start(entries: Entries) -> Entries:
    if _began_with_the_whole_deck(entries):
        return entries.cleared()
    start = start_deal(entries.rules, entries.known_deal.setup)
    if start.setup.leader is None:
        return entries.with_deal(start)
    return replace(entries, deal=start)
