"""What the strong bots and the coach know of a card, whatever a network or a trial says."""

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import plays_last, value_of, would_be_winning
from hearts_lab.engine.view import View


def sensible_cards(view: View) -> Cards:
    """The legal cards that are worth thinking about. There is always one."""
    legal = view.legal_cards()
    if free_bonuses := Cards(card for card in legal if _takes_a_free_bonus(card, view)):
        return free_bonuses
    return Cards(card for card in legal if not winners_after_giving(card, view)) or legal


def _takes_a_free_bonus(card: Card, view: View) -> bool:
    """As J♦ does in Omnibus, when it is played last and wins a trick with no points."""
    is_a_bonus = value_of(card, view.rules) < 0 and view.leg == "up"
    trick_is_clean = not any(played in view.rules.penalty_cards for played in view.trick.cards)
    return is_a_bonus and trick_is_clean and plays_last(view) and would_be_winning(card, view.trick)


def winners_after_giving(card: Card, view: View) -> tuple[int, ...]:
    """Who beats this seat, if giving this card to the trick's winner so far ends the game."""
    if view.totals is None or would_be_winning(card, view.trick):
        return ()
    ends_anyway = bool(_winners_if_taken(view, view.totals, Cards(view.trick.cards)))
    winners = _winners_if_taken(view, view.totals, Cards([*view.trick.cards, card]))
    return () if ends_anyway or view.seat in winners else winners


def _winners_if_taken(view: View, totals: tuple[int, ...], cards: Cards) -> tuple[int, ...]:
    """If the trick's winner so far took these, and nobody took any more."""
    taken = list(view.taken)
    taken[view.trick.winner] |= cards
    how = "subtract" if view.rules.moon == "subtract" else "add"
    scores = scoring.scores(view.rules, tuple(taken), view.leg, how, one_took_every_trick=False)
    return scoring.winners(view.rules, scoring.new_totals(view.rules, totals, scores), view.leg)


def interchangeable(view: View, one: Cards, other: Cards) -> bool:
    """Two cards of a suit are, if they cost the same and no card still in play lies between."""
    if one == other:
        return True
    if len(one) > 1:
        return False
    low, high = sorted([*one, *other])
    cost_the_same = value_of(low, view.rules) == value_of(high, view.rules)
    a_card_lies_between = any(low < card < high for card in (*view.unseen, *view.trick.cards))
    return low.suit == high.suit and cost_the_same and not a_card_lies_between
