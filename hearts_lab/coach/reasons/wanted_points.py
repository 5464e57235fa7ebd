"""Reasons for when cards are worth winning: a bonus, or any points on the way down."""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.positions import higher_cards, is_high
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import cards_in_play, is_sure_to_win, value_of, would_be_winning
from hearts_lab.words.english import counted, listed, with_minus


def for_a_bonus(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    bonuses = [card for card in cards_in_play(view) if value_of(card, view.rules) < 0]
    bonus = min(bonuses, key=lambda card: value_of(card, view.rules))
    value = with_minus(value_of(bonus, view.rules))
    worth = f"{bonus}, which is worth {value}"
    if bonus not in pair.other.cards - pair.best.cards:
        harm = f"{pair.making_other} makes it harder to win {worth}"
        spent = pair.other.cards - pair.best.cards
        if catchers := higher_cards(bonus, spent):
            harm = f"Keep {catchers[-1]} to win {worth}"
        elif view.phase != "pass" and is_high(pair.other_card, view):
            harm = f"Keep {pair.other_card} to win the lead, and then try for {worth}"
    elif view.phase == "pass":
        harm = f"Don't pass {worth}"
    else:
        harm = f"Played now, {bonus} could give its {value} to somebody else"
    yield pair.reason("take-the-bonus", harm, why=_towards(bonus, pair))


def _towards(bonus: Card, pair: Comparison) -> str | None:
    view = pair.view
    if view.phase == "pass" or is_sure_to_win(pair.best_card, view):
        return None
    if bonus == pair.best_card and pair.best.outcome.wins_trick > 0:
        return "it has a chance to win this trick itself"
    if bonus in view.trick.cards and pair.best.outcome.wins_trick > 0:
        return f"it has a chance to win this trick, with {bonus} in it"
    return None


def on_the_way_down(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    if view.phase != "pass" and pair.gap.now >= pair.gap.cost / 2:
        yield pair.reason("take-points", f"{pair.other_card} takes fewer points in this trick")
    spent = pair.other.cards - pair.best.cards
    if view.phase != "pass" and not would_be_winning(pair.other_card, view.trick):
        value = value_of(pair.other_card, view.rules)
        if value > max(value_of(pair.best_card, view.rules), 0):
            harm = f"{pair.other_card} gives {counted(value, 'point')} away"
            yield pair.reason("take-points", harm)
    their_suits = Cards(card for card in view.hand if spent.of_suit(card.suit))
    if pair.later_points_won_by(their_suits) >= pair.gap.cost / 3:
        yield pair.reason("take-points", f"Keep {listed(spent)}, to win more points later")
