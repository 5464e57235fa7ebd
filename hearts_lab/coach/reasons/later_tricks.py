"""Reasons for when the worse card takes more points in the tricks that follow.

The trials say which card of the hand goes on to win those points. That card is the `danger`.
"""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.positions import (
    ENOUGH_GUARDS,
    as_a_danger,
    equal_cards,
    guards,
    high_spades,
    higher_cards,
    is_a_discard,
    is_low,
    is_the_queen,
    lower_cards,
    queen_is_hidden,
    spades_to_guard,
)
from hearts_lab.coach.purposes.short_suits import making_room_for
from hearts_lab.coach.reasons.later_harm import how_it_does_harm, keeping_low
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import (
    is_costly,
    is_sure_to_win,
    plays_last,
    value_of,
    would_be_winning,
)
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import counted

# A cause has to account for this share of the gap, to be given as the reason.
_FAIR_SHARE = 0.4


def reasons(pair: Comparison) -> Iterator[Reason]:
    yield from _dropping_a_costly_card(pair)
    yield from _looking_after_spades(pair)
    yield from _keeping_a_dead_suit(pair)
    if not high_spades(pair.view):
        yield from _forcing_her_out(pair)
    yield from _keeping_a_low_card(pair)
    if pair.part == "queen":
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
    worst = max(cards, key=lambda card: pair.later_points_won_by(Cards(card)))
    return (equal_cards(worst, pair.view) & cards)[-1]


def _dropping_a_costly_card(pair: Comparison) -> Iterator[Reason]:
    view, best = pair.view, pair.best_card
    if not is_costly(best, view.rules) or pair.best.outcome.wins_trick > 0.5:
        return
    if is_the_queen(best, view):
        if pair.other.outcome.queen > pair.best.outcome.queen:
            yield pair.reason(
                "drop-the-queen", f"{pair.making_other} could leave you stuck with Q♠"
            )
    elif not would_be_winning(best, view.trick):
        yield pair.reason(
            "discard-points", f"{pair.making_other} could leave you to win {best} yourself"
        )


def _looking_after_spades(pair: Comparison) -> Iterator[Reason]:
    view, best, other = pair.view, pair.best_card, pair.other_card
    if pair.part != "queen":
        return
    if best in high_spades(view) and queen_is_hidden(view):
        harm = f"{pair.making_other} could leave {best} to catch the queen"
        reason = pair.reason("shed-high-spades", harm, danger=best)
        if would_be_winning(best, view.trick) or is_a_discard(best, view):
            reason = reason._replace(in_brief="Later, a spade lead could force it out.")
        yield reason
    to_guard = spades_to_guard(view)
    # With more guards than the others have spades to lead, one of them is spare.
    is_needed = other in guards(view) and len(guards(view)) <= len(view.unseen.of_suit("S"))
    if is_needed and best not in guards(view) and to_guard and best not in to_guard:
        harm = f"You need {other} to protect {to_guard[0]} when spades are led"
        if len(guards(view)) == 1:
            harm = f"{other} is the only low spade that protects {to_guard[0]}"
        yield pair.reason("keep-guards", harm)


def _keeping_a_dead_suit(pair: Comparison) -> Iterator[Reason]:
    """Its cards win nothing, however high, for as long as the seat stays off lead."""
    view, best, other = pair.view, pair.best_card, pair.other_card
    is_dead = not view.unseen.of_suit(other.suit)
    could_win = bool(lower_cards(best, view.unseen))
    if is_a_discard(best, view) and is_dead and could_win and _explains(pair, pair.gap.on_lead):
        suits = SUIT_NAMES[other.suit]
        why = "if you keep it, it could win you the lead"
        harm = f"Nobody else has {suits}, so {other} wins only if you lead"
        yield pair.reason("lose-the-lead", harm, why=why)


def _forcing_her_out(pair: Comparison) -> Iterator[Reason]:
    view, other = pair.view, pair.other_card
    is_a_low_spade_lead = not view.trick.cards and pair.best_card in guards(view)
    if not (is_a_low_spade_lead and queen_is_hidden(view)):
        return
    if other.suit != "S" and pair.part == "queen":
        why = None
        if high_spades(view):
            why = "spade leads force the queen out, and this one can't win her"
        yield pair.reason(
            "force-her-out", f"{other} gives the queen's holder time to throw her on you", why=why
        )
    elif not high_spades(view):
        yield pair.reason("force-her-out", f"{other} is more use later, for losing a trick")


def _keeping_a_low_card(pair: Comparison) -> Iterator[Reason]:
    view, other = pair.view, pair.other_card
    if other.suit == pair.best_card.suit:
        return
    higher = higher_cards(other, view.hand)
    danger = _danger_among(pair, higher)
    own_harm = pair.later_points_won_by(pair.best.cards)
    if danger and pair.later_points_won_by(higher) > own_harm:
        yield keeping_low(other, danger, pair)


def _shedding_a_winner(pair: Comparison) -> Iterator[Reason]:
    """The best card, or another of its suit that is then played sooner, would win a dear trick."""
    view, best, other = pair.view, pair.best_card, pair.other_card
    is_same_suit = best.suit == other.suit
    if is_same_suit and best < other:
        return
    danger = _danger_among(pair, pair.best.cards)
    if not danger and not is_low(best, view):
        danger = _danger_among(pair, _not_low(view.hand.of_suit(best.suit) - other, view))
    if not danger or (best in guards(view) and danger in spades_to_guard(view)):
        return  # Playing a guard is no way to be rid of what it guards.
    how = how_it_does_harm(danger, pair)
    harm = f"{pair.making_other} could leave {_named(danger, pair)} to {how}"
    pays_now = (
        view.trick.points + value_of(best, view.rules) > 0 and pair.best.outcome.wins_trick > 0.5
    )
    is_about_the_card_left = is_same_suit and (danger != best or pays_now)
    in_brief = f"Kept, it could {how}." if danger == best else ""
    should_lose_now = would_be_winning(best, view.trick) and pair.best.outcome.wins_trick <= 0.6
    if is_about_the_card_left:
        harm, in_brief = f"Save {other}, to lose a trick that {best} would win", ""
    elif pair.best.outcome.takes_points > 0.5 and pair.other.outcome.wins_trick < 0.5:
        harm, in_brief = f"If you use up {other} first, you may be stuck on lead later", ""
    elif danger == best and should_lose_now:
        harm = f"{pair.making_other} could leave {best} to win once the higher cards have gone"
        in_brief = f"Kept, it could win once the higher {SUIT_NAMES[best.suit]} have gone."

    def reason(idea: str, why: str | None = None) -> Reason:
        in_full = pair.reason(idea, harm, why=why, danger=danger)
        return in_full._replace(in_brief=in_brief)

    if is_a_discard(best, view):
        yield reason("discard-high")
    elif not would_be_winning(best, view.trick):
        if best > other:
            yield reason("duck-high")
    elif pays_now:
        yield reason("pay-now", _paying_now(pair))
    else:
        yield reason("shed")


def _named(danger: Card, pair: Comparison) -> str:
    """Beside higher cards of its suit, a lower one would be an odd card to warn of."""
    if danger == pair.best_card:
        return str(danger)
    return as_a_danger(danger, pair.view.hand, pair.view)


def _not_low(cards: Cards, view: View) -> Cards:
    """A low card wins only when the lead is stuck with it. No player would call it a danger."""
    return Cards(card for card in cards if not is_low(card, view))


def _paying_now(pair: Comparison) -> str | None:
    """That is the point only if the trick could be ducked."""
    view = pair.view
    if not view.trick.cards or not lower_cards(view.trick.winning_card, view.hand):
        return None
    if not plays_last(view):
        if pair.part == "queen" and queen_is_hidden(view):
            return "it may win a few points now, but later it is likelier to win the queen"
        if _explains(pair, pair.gap.on_lead):
            return "it may win a few points now, while you can still give the lead away"
        return "it will probably have to win some time, and later tricks may hold more points"
    points = counted(view.trick.points + value_of(pair.best_card, view.rules), "point")
    return f"winning {points} now is cheaper than keeping it"


def _the_lead(pair: Comparison) -> Iterator[Reason]:
    view, other = pair.view, pair.other_card
    more_leads = pair.other.outcome.wins_trick - pair.best.outcome.wins_trick
    if _explains(pair, pair.gap.on_lead) and more_leads >= 0.25:
        yield pair.reason(
            "lose-the-lead",
            f"Winning with {other} leaves you on lead, and your leads may win points",
        )
    out = view.unseen.of_suit(other.suit)
    is_the_lowest = view.hand.of_suit(other.suit)[0] in equal_cards(other, view)
    is_an_exit = out and is_the_lowest and len(lower_cards(other, out)) <= len(out) / 3
    if _explains(pair, pair.gap.on_lead) and is_an_exit:
        harm = f"You may need {other} to give the lead away"
        if other.suit == pair.best_card.suit:
            harm = f"Keep {other} back, to give the lead away"
        yield pair.reason("keep-an-exit", harm)
    if view.trick.cards and more_leads <= -0.5 and not _is_last_of_its_suit(pair):
        yield from _taking_the_lead(pair)


def _taking_the_lead(pair: Comparison) -> Iterator[Reason]:
    view, other = pair.view, pair.other_card
    exposed = spades_to_guard(view)
    why = "if it wins, you choose the next suit"
    if is_sure_to_win(pair.best_card, view):
        why = "it wins the trick, so you choose the next suit"
    if pair.part == "queen" and exposed and len(guards(view)) < ENOUGH_GUARDS:
        harm = f"{other} lets somebody else lead spades at your {exposed[0]}"
        yield pair.reason("take-the-lead", harm, why=why)
    elif pair.later_points_won_by(pair.best.cards) <= 0:
        harm = f"{other} lets somebody else choose, and force out your high cards"
        yield pair.reason("take-the-lead", harm, why=why)


def _is_last_of_its_suit(pair: Comparison) -> bool:
    return len(pair.view.hand.of_suit(pair.best_card.suit)) == 1


def _making_a_void(pair: Comparison) -> Iterator[Reason]:
    view, best, other = pair.view, pair.best_card, pair.other_card
    held = view.hand.of_suit(best.suit)
    if best.suit == other.suit or len(held) > 3 or len(view.unseen.of_suit(best.suit)) <= len(held):
        return
    if danger := _danger_among(pair, _not_low(view.hand - held - other, view)):
        why = making_room_for(danger, pair.choice).clause
        harm = f"{other} makes you wait longer to lose {danger}"
        if not is_costly(danger, view.rules):
            harm = f"{pair.making_other} puts off running out of {SUIT_NAMES[best.suit]}"
        if other.suit == danger.suit and view.trick.cards:
            harm = f"{other} can wait until you have no {SUIT_NAMES[best.suit]}"
        yield pair.reason("make-a-void", harm, why=why, danger=danger)


def _keeping_the_lower_card(pair: Comparison) -> Iterator[Reason]:
    """The higher card may win only a harmless trick, but the lead that comes with it does harm."""
    view, best, other = pair.view, pair.best_card, pair.other_card
    a_card_lies_between = any(other < card < best for card in view.unseen)
    if best.suit == other.suit and a_card_lies_between:
        idea = "keep-low" if would_be_winning(best, view.trick) else "duck-high"
        yield pair.reason(idea, f"Save {other}, to lose a trick that {best} would win")
