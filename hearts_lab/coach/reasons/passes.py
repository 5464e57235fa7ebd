"""Reasons for a pass, and what its direction means."""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.reasons.positions import (
    ENOUGH_GUARDS,
    guards,
    high_spades,
    holds_the_queen,
    lower_cards,
    queen_is_hidden,
)
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Cards
from hearts_lab.engine.facts import suits_emptied
from hearts_lab.engine.passing import receiver_from, seats_away
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import counted, listed
from hearts_lab.words.player_names import Names


def reasons(pair: Comparison) -> Iterator[Reason]:
    # What the worse pass keeps that should go, and what it passes that should stay.
    kept, spent = pair.best.cards - pair.other.cards, pair.other.cards - pair.best.cards
    if pair.part == "queen":
        yield from _spades(pair, kept, spent)
    yield from _other_suits(pair, kept, spent)


def _reason(pair: Comparison, idea: str, purpose: str, harm: str) -> Reason:
    return Reason(idea, purpose, pair.with_figure(f"{pair.other_move} {harm}"))


def _spades(pair: Comparison, kept: Cards, spent: Cards) -> Iterator[Reason]:
    view = pair.view
    guards_left = len(guards(view) - pair.other.cards)
    cover = counted(guards_left, "guard") if guards_left else "no guard"
    has_her = holds_the_queen(view)
    if has_her and QUEEN_OF_SPADES in kept and guards_left < ENOUGH_GUARDS:
        yield _reason(
            pair, "bare-queen", "to be rid of the queen", f"leaves the queen with {cover}"
        )
    has_enough_guards = len(guards(view) - pair.best.cards) >= ENOUGH_GUARDS
    if has_her and QUEEN_OF_SPADES in spent and has_enough_guards:
        purpose = f"and keep the queen behind her {len(guards(view) - pair.best.cards)} guards"
        yield _reason(pair, "guarded-queen", purpose, "lets somebody drop the queen on you")
    if has_her and QUEEN_OF_SPADES in spent and (kept_high := high_spades(view) - pair.other.cards):
        purpose = f"and keep the queen, so that {kept_high[0]} can't catch her"
        yield _reason(pair, "guarded-queen", purpose, "lets somebody drop the queen on you")
    she_will_be_out = queen_is_hidden(view) or (has_her and QUEEN_OF_SPADES in pair.other.cards)
    if she_will_be_out and (catchers := high_spades(view) & kept):
        purpose = "to be rid of what catches the queen"
        yield _reason(pair, "pass-high-spades", purpose, f"leaves {listed(catchers)} with {cover}")
    if guards(view) & spent and not guards(view) & kept:
        yield _reason(pair, "pass-no-guards", "and keep your low spades", f"leaves you {cover}")


def _other_suits(pair: Comparison, kept: Cards, spent: Cards) -> Iterator[Reason]:
    view = pair.view
    left = view.hand - pair.other.cards
    new_voids = [suit for suit in suits_emptied(view.hand, pair.best.cards) if left.of_suit(suit)]
    # A card that is kept does its harm together with the rest of its suit.
    harm_by_card = {card: pair.later_points_won_by(view.hand.of_suit(card.suit)) for card in kept}
    danger = max(kept, key=lambda card: (harm_by_card[card], card.rank))
    if new_voids and not suits_emptied(view.hand, pair.other.cards):
        suits = SUIT_NAMES[new_voids[0]]
        yield _reason(pair, "pass-a-suit", f"to empty your {suits}", "makes no void")
    is_lower_than_its_swap = any(card > danger for card in spent.of_suit(danger.suit))
    if harm_by_card[danger] >= pair.points_taken / 5 > 0 and not is_lower_than_its_swap:
        suits = SUIT_NAMES[danger.suit]
        yield _reason(
            pair,
            "pass-dangers",
            f"to make your {suits} safer",
            f"leaves your {suits} to win more points",
        )
    for card in spent - QUEEN_OF_SPADES:
        higher = left.of_suit(card.suit) - lower_cards(card, left)
        if higher and pair.later_points_won_by(higher) >= pair.points_taken / 3:
            purpose = f"and keep {card} to duck with"
            yield _reason(pair, "keep-low", purpose, f"leaves {higher[-1]} with less cover")


def about_the_queen(view: View, cards: Cards, names: Names, *, is_explained: bool) -> str:
    """For a pass with the queen in it: why she goes, and what the direction means for later."""
    if not (holds_the_queen(view) and QUEEN_OF_SPADES in cards):
        return ""
    sentences = []
    count, players = len(guards(view)), view.rules.players
    if count < ENOUGH_GUARDS and not is_explained:
        cover = f"only {counted(count, 'guard')}" if count else "no guard"
        sentences.append(f"Q♠ goes because she has {cover}.")
    name = names[receiver_from(view.seat, view.direction, players)]
    seats = seats_away(view.direction, players)
    if seats == 1 and players > 2:
        sentences.append(f"{name} usually plays after you, so beware of playing over the queen.")
    elif seats == players - 1 and players > 2:
        sentences.append(f"{name} usually plays before you, so you will see the queen coming.")
    return " ".join(sentences)
