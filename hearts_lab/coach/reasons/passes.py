"""Reasons for a pass: what is wrong with the hand that the worse one leaves."""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.positions import (
    ENOUGH_GUARDS,
    guards,
    high_spades,
    higher_cards,
    holds_the_queen,
    is_high,
    queen_is_hidden,
)
from hearts_lab.coach.purposes.passes import low_spades
from hearts_lab.coach.reasons.later_harm import how_it_does_harm, keeping_low
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Cards
from hearts_lab.engine.facts import suits_emptied
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted_in_words, listed


def reasons(pair: Comparison) -> Iterator[Reason]:
    # What the worse pass keeps that should go, and what it passes that should stay.
    kept, spent = pair.best.cards - pair.other.cards, pair.other.cards - pair.best.cards
    if pair.part == "queen":
        yield from _spades(pair, kept, spent)
    yield from _other_suits(pair, kept, spent)


def _spades(pair: Comparison, kept: Cards, spent: Cards) -> Iterator[Reason]:
    view = pair.view
    guards_left = len(guards(view) - pair.other.cards)
    cover = low_spades(guards_left)
    has_her = holds_the_queen(view)
    if has_her and QUEEN_OF_SPADES in kept and guards_left < ENOUGH_GUARDS:
        yield pair.reason("bare-queen", f"Kept, Q♠ has {cover} to protect her")
    if has_her and QUEEN_OF_SPADES in spent:
        guards_kept = len(guards(view) - pair.best.cards)
        if guards_kept >= ENOUGH_GUARDS:
            protectors = counted_in_words(guards_kept, "low spade")
            yield pair.reason("guarded-queen", f"With {protectors}, Q♠ is safer in your own hand")
        if catchers := high_spades(view) - pair.other.cards:
            yield pair.reason("guarded-queen", f"If you pass Q♠, your {catchers[0]} may catch her")
    she_will_be_out = queen_is_hidden(view) or (has_her and QUEEN_OF_SPADES in pair.other.cards)
    if she_will_be_out and (catchers := high_spades(view) & kept):
        harm = f"Kept, {listed(catchers, 'or')} may be forced to catch the queen"
        yield pair.reason("pass-high-spades", harm)
    if (passed_guards := guards(view) & spent) and not guards(view) & kept:
        harm = f"Keep {listed(passed_guards)}: low spades protect you from the queen"
        yield pair.reason("pass-no-guards", harm)


def _other_suits(pair: Comparison, kept: Cards, spent: Cards) -> Iterator[Reason]:
    view = pair.view
    left = view.hand - pair.other.cards
    new_voids = [suit for suit in suits_emptied(view.hand, pair.best.cards) if left.of_suit(suit)]
    # A card that is kept does its harm together with the rest of its suit.
    harm_by_card = {card: pair.later_points_won_by(view.hand.of_suit(card.suit)) for card in kept}
    danger = max(kept, key=lambda card: (harm_by_card[card], card.rank))
    if new_voids and not suits_emptied(view.hand, pair.other.cards):
        suit = new_voids[0]
        card = left.of_suit(suit)[-1]
        harm = f"Kept, {card} stops you throwing high cards away when {SUIT_NAMES[suit]} are led"
        yield pair.reason("pass-a-suit", harm)
    is_lower_than_its_swap = bool(higher_cards(danger, spent))
    if harm_by_card[danger] >= pair.points_taken / 5 > 0 and not is_lower_than_its_swap:
        harm = f"Kept, {danger} could {how_it_does_harm(danger, pair)}"
        if higher_cards(danger, view.hand - pair.best.cards):
            suit = SINGULAR_SUIT_NAMES[danger.suit]
            harm = f"Kept, {danger} is one more {suit} that could win points"
        reason = pair.reason("pass-dangers", harm, danger=danger)
        if not is_high(danger, view) and len(view.hand.of_suit(danger.suit) - pair.best.cards) <= 2:
            suits = SUIT_NAMES[danger.suit]
            reason = reason._replace(
                in_brief=f"Once {suits} run out, you can throw high cards away."
            )
        yield reason
    for card in spent - QUEEN_OF_SPADES:
        higher = higher_cards(card, left - kept)
        if higher and pair.later_points_won_by(higher) >= pair.points_taken / 3:
            yield keeping_low(card, higher[-1], pair)
