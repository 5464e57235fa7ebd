"""Reasons for when cards are worth winning: a bonus, or any points on the way down."""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import cards_in_play, is_sure_to_win, value_of, would_be_winning
from hearts_lab.words.english import counted, listed, with_minus


def for_a_bonus(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    bonuses = [card for card in cards_in_play(view) if value_of(card, view.rules) < 0]
    bonus = min(bonuses, key=lambda card: value_of(card, view.rules))
    worth = f"{bonus}, which is worth {with_minus(value_of(bonus, view.rules))}"
    is_in_this_trick = view.phase != "pass" and bonus in (*view.trick.cards, pair.best_card)
    if is_in_this_trick and is_sure_to_win(pair.best_card, view):
        purpose = f"to win {worth}"
    else:
        purpose = f"to play for {worth}"
    if bonus in pair.other.cards - pair.best.cards:
        harm = (
            f"{pair.other_move} gives it away"
            if view.phase == "pass"
            else f"Playing {bonus} now puts it at risk"
        )
    else:
        harm = f"{pair.other_move} makes {bonus} harder to win"
    yield Reason("take-the-bonus", purpose, pair.with_figure(harm))


def on_the_way_down(pair: Comparison) -> Iterator[Reason]:
    view = pair.view

    def reason(purpose: str, harm: str) -> Reason:
        return Reason("take-points", purpose, pair.with_figure(harm))

    if view.phase != "pass" and pair.gap.now >= pair.gap.cost / 2:
        purpose = "to win points now, as they come off your total"
        yield reason(purpose, f"{pair.other_card} takes fewer in this trick")
    spent = pair.other.cards - pair.best.cards
    if view.phase != "pass" and not would_be_winning(pair.other_card, view.trick):
        value = value_of(pair.other_card, view.rules)
        if value > max(value_of(pair.best_card, view.rules), 0):
            harm = f"{pair.other_card} gives {counted(value, 'point')} away"
            yield reason("to keep points for yourself", harm)
    their_suits = Cards(card for card in view.hand if spent.of_suit(card.suit))
    if pair.later_points_won_by(their_suits) >= pair.gap.cost / 3:
        purpose = f"to keep {listed(spent)} for later"
        yield reason(purpose, f"{pair.other_move} leaves you less to win points with")
