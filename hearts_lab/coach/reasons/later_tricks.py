"""Reasons for when the worse card takes more points in the tricks that follow.

The trials say which card of the hand goes on to win those points. That card is the `danger`.
"""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.reasons.positions import (
    ENOUGH_GUARDS,
    could_catch_the_queen,
    guards,
    high_spades,
    is_a_discard,
    is_the_queen,
    lower_cards,
    queen_is_hidden,
    spades_to_guard,
)
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import is_costly, plays_last, value_of, would_be_winning
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted

# A cause has to account for this share of the gap, to be given as the reason.
_FAIR_SHARE = 0.4


def reasons(pair: Comparison) -> Iterator[Reason]:
    yield from _dropping_a_costly_card(pair)
    yield from _looking_after_spades(pair)
    if not high_spades(pair.view):
        yield from _forcing_her_out(pair)
    yield from _keeping_a_low_card(pair)
    yield from _forcing_her_out(pair)
    yield from _shedding_a_winner(pair)
    yield from _the_lead(pair)
    yield from _making_a_void(pair)
    yield from _keeping_the_lower_card(pair)


def _explains(pair: Comparison, points: float) -> bool:
    return points > 0 and points >= _FAIR_SHARE * pair.points_taken


def _danger_among(pair: Comparison, cards: Cards) -> Card | None:
    """The worst of these cards, if between them they win enough to explain the gap."""
    if not cards or not _explains(pair, pair.later_points_won_by(cards)):
        return None
    return max(cards, key=lambda card: pair.later_points_won_by(Cards(card)))


def _dropping_a_costly_card(pair: Comparison) -> Iterator[Reason]:
    view, best = pair.view, pair.best_card
    if not is_costly(best, view.rules) or pair.best.outcome.wins_trick > 0.5:
        return
    if is_the_queen(best, view):
        purpose = "to be rid of her while you can"
        if pair.other.outcome.queen > pair.best.outcome.queen:
            harm = f"After {pair.other_card}, you may get no other chance to drop the queen"
            yield Reason("drop-the-queen", purpose, pair.with_figure(harm))
    elif not would_be_winning(best, view.trick):
        purpose = f"to give its {counted(value_of(best, view.rules), 'point')} away"
        harm = f"After {pair.other_card}, your {best} may end up on your own score"
        yield Reason("discard-points", purpose, pair.with_figure(harm))


def _looking_after_spades(pair: Comparison) -> Iterator[Reason]:
    view, best, other = pair.view, pair.best_card, pair.other_card
    if pair.part != "queen":
        return
    if best in high_spades(view) and queen_is_hidden(view):
        harm = f"After {other}, your {best} is left to catch the queen"
        is_a_risk = could_catch_the_queen(best, view)
        purpose = "to be rid of it early" if is_a_risk else "while it is safe from the queen"
        yield Reason("shed-high-spades", purpose, pair.with_figure(harm))
    to_guard = spades_to_guard(view)
    if other in guards(view) and best not in guards(view) and to_guard and best not in to_guard:
        count = len(guards(view))
        which = "your only guard" if count == 1 else f"one of the {count} guards that you have"
        harm = f"{other} is {which} for {to_guard[0]}"
        yield Reason("keep-guards", "to keep your low spades", pair.with_figure(harm))


def _forcing_her_out(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    is_a_low_spade_lead = not view.trick.cards and pair.best_card in guards(view)
    at_her = is_a_low_spade_lead and queen_is_hidden(view) and pair.other_card.suit != "S"
    if at_her and pair.part == "queen":
        harm = f"{pair.other_card} gives the queen's owner time to discard her on you"
        yield Reason("force-her-out", "to force the queen out", pair.with_figure(harm))


def _keeping_a_low_card(pair: Comparison) -> Iterator[Reason]:
    view, other = pair.view, pair.other_card
    if other.suit == pair.best_card.suit:
        return
    higher = view.hand.of_suit(other.suit) - lower_cards(other, view.hand) - other
    danger = _danger_among(pair, higher)
    own_harm = pair.later_points_won_by(pair.best.cards)
    if danger and pair.later_points_won_by(higher) > own_harm:
        purpose = f"to keep a low {SINGULAR_SUIT_NAMES[other.suit]}"
        harm = f"Without {other} to duck with, you may have to win with {danger}"
        if lower_cards(other, view.hand):
            harm = f"After {other} you can duck once less, and may have to win with {danger}"
        yield Reason("keep-low", purpose, pair.with_figure(harm))


def _shedding_a_winner(pair: Comparison) -> Iterator[Reason]:
    """The best card, or another of its suit that is then played sooner, would win a dear trick."""
    view, best, other = pair.view, pair.best_card, pair.other_card
    is_same_suit = best.suit == other.suit
    if is_same_suit and best < other:
        return
    is_the_danger = _danger_among(pair, pair.best.cards) is not None
    if not is_the_danger and not _danger_among(pair, view.hand.of_suit(best.suit) - other):
        return
    danger = best if is_the_danger else SUIT_NAMES[best.suit]
    harm = pair.with_figure(f"After {other}, your {danger} may win points later")
    if is_a_discard(best, view):
        purpose = "to be rid of a danger" if is_the_danger else "to shorten a risky suit"
        yield Reason("discard-high", purpose, harm)
    elif not would_be_winning(best, view.trick):
        ducks = lower_cards(view.trick.winning_card, view.hand)
        if best > other:
            which = "your highest card" if best == max(ducks) else "a higher card"
            yield Reason(
                "duck-high", f"{which} that still loses to {view.trick.winning_card}", harm
            )
    elif view.trick.points + value_of(best, view.rules) > 0 and pair.best.outcome.wins_trick > 0.5:
        yield Reason("pay-now", "to pay a little now", harm)
    elif plays_last(view):
        yield Reason("shed", "while the trick is free", harm)
    elif pair.best.outcome.takes_points <= 0.25:
        yield Reason("shed", "while it is unlikely to take points", harm)
    else:
        yield Reason("shed", "before it gets more dangerous", harm)


def _the_lead(pair: Comparison) -> Iterator[Reason]:
    view, other = pair.view, pair.other_card
    more_leads = pair.other.outcome.wins_trick - pair.best.outcome.wins_trick
    if _explains(pair, pair.gap.on_lead) and more_leads >= 0.25:
        harm = f"{other} is likelier to leave you on lead, and your leads may win points"
        yield Reason("lose-the-lead", "to stay off lead", pair.with_figure(harm))
    out = view.unseen.of_suit(other.suit)
    is_an_exit = out and len(lower_cards(other, out)) <= len(out) / 3
    if _explains(pair, pair.gap.on_lead) and is_an_exit:
        harm = f"Without {other} to give the lead away, you may be stuck with it"
        yield Reason("keep-an-exit", f"to keep {other} as an exit", pair.with_figure(harm))
    if view.trick.cards and more_leads <= -0.5 and not _is_last_of_its_suit(pair):
        yield from _taking_the_lead(pair)


def _taking_the_lead(pair: Comparison) -> Iterator[Reason]:
    view, other = pair.view, pair.other_card
    exposed = spades_to_guard(view)
    if pair.part == "queen" and exposed and len(guards(view)) < ENOUGH_GUARDS:
        harm = f"{other} lets somebody else lead spades at your {exposed[0]}"
        yield Reason("take-the-lead", "to take the lead", pair.with_figure(harm))
    elif pair.later_points_won_by(pair.best.cards) <= 0:
        harm = f"{other} lets somebody else choose the next suit"
        yield Reason("take-the-lead", "to take the lead", pair.with_figure(harm))


def _is_last_of_its_suit(pair: Comparison) -> bool:
    return len(pair.view.hand.of_suit(pair.best_card.suit)) == 1


def _making_a_void(pair: Comparison) -> Iterator[Reason]:
    view, best, other = pair.view, pair.best_card, pair.other_card
    held, suits = view.hand.of_suit(best.suit), SUIT_NAMES[best.suit]
    if best.suit == other.suit or len(held) > 3 or len(view.unseen.of_suit(best.suit)) <= len(held):
        return
    danger = _danger_among(pair, view.hand - held - other)
    if danger:
        purpose = f"to empty your {suits}" if len(held) == 1 else f"to shorten your {suits}"
        harm = f"After {other}, it takes longer to get a chance to discard {danger}"
        yield Reason("make-a-void", purpose, pair.with_figure(harm))


def _keeping_the_lower_card(pair: Comparison) -> Iterator[Reason]:
    """The higher card may win only a harmless trick, but the lead that comes with it does harm."""
    view, best, other = pair.view, pair.best_card, pair.other_card
    a_card_lies_between = any(other < card < best for card in view.unseen)
    if best.suit == other.suit and a_card_lies_between:
        harm = f"After {other}, your {best} may win a trick that {other} could have ducked"
        yield Reason("keep-low", f"to keep {other} for later", pair.with_figure(harm))
