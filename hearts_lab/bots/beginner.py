"""A player who follows the rules of thumb that beginners are taught. It uses no randomness.

Its choices must never change: a hand-in is graded by playing against it again.
"""

from collections.abc import Iterable

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import is_sure_to_win, plays_last, scores_with, value_of
from hearts_lab.engine.view import View


class Beginner:
    def choose_pass(self, view: View) -> Cards:
        """Pass the queen and high cards, and make a void. On the way down, pass low cards."""
        if view.leg == "down":
            first_to_go = sorted(view.hand, key=lambda card: card.rank)
        else:
            first_to_go = sorted(view.hand, key=lambda card: _danger(view, card), reverse=True)
        return Cards(first_to_go[: view.rules.pass_count])

    def choose_card(self, view: View) -> Card:
        """Lead low, duck when following, and discard what is dangerous."""
        legal = view.legal_cards()
        if view.leg == "down":
            return _chase_points(view, legal)
        if _fears_a_moon(view):
            stoppers = [card for card in legal if _takes_a_point_or_two(view, card)]
            if stoppers:
                return _cheapest(view, stoppers)
        if not view.trick.cards:
            return _lead(view, legal)
        if legal[0].suit == view.trick.suit_led:
            return _follow(view, legal)
        return max(legal, key=lambda card: _danger(view, card))

    def choose_moon(self, view: View) -> str:
        """Add, unless that would end the game with somebody else ahead."""
        totals = view.totals or (0,) * view.rules.players
        new_totals = scoring.new_totals(view.rules, totals, scores_with(view, "add"))
        winners = scoring.winners(view.rules, new_totals, view.leg)
        return "subtract" if winners and view.seat not in winners else "add"


def _lead(view: View, legal: Cards) -> Card:
    """Lead the card that is likeliest to lose: never a suit that nobody else holds."""

    def risk(card: Card) -> tuple[bool, bool, float, int]:
        still_out = view.unseen.of_suit(card.suit)
        suit_is_dead = not still_out
        much_at_stake = _counts_heavily(view, card) or _could_catch_queen(view, card)
        share_beaten = sum(other < card for other in still_out) / max(len(still_out), 1)
        return suit_is_dead, much_at_stake, share_beaten, card.rank

    return min(legal, key=risk)


def _follow(view: View, legal: Cards) -> Card:
    """Duck with the highest card that loses. Win only when it is free or can't be helped."""
    ducks = [card for card in legal if card < view.trick.winning_card]
    winners = [card for card in legal if card not in ducks]
    if queens := [card for card in ducks if _is_like_the_queen(view, card)]:
        return _costliest(view, queens)
    if winners and (plays_last(view) or _first_trick_is_safe(view)):
        cheap_and_high = min(winners, key=lambda card: (_value(view, card), -card.rank))
        trick_is_free = view.trick.points + _value(view, cheap_and_high) <= 0
        if trick_is_free or not ducks:
            return cheap_and_high
    if ducks:
        return _costliest(view, ducks)
    return min(winners, key=lambda card: (_counts_heavily(view, card), card.rank))


def _fears_a_moon(view: View) -> bool:
    """With two players, whoever takes no point at all hands the other a moon."""
    has_a_point = any(_value(view, card) > 0 for card in view.taken[view.seat])
    return view.rules.players == 2 and view.rules.moon != "none" and not has_a_point


def _takes_a_point_or_two(view: View, card: Card) -> bool:
    return is_sure_to_win(card, view) and 0 < view.trick.points + _value(view, card) <= 2


def _chase_points(view: View, legal: Cards) -> Card:
    """On the way down, points are wanted: win those on offer, and give none away."""
    if not view.trick.cards:
        sure_winners = [
            card for card in legal if view.unseen.of_suit(card.suit) and is_sure_to_win(card, view)
        ]
        return _costliest(view, sure_winners) if sure_winners else _cheapest(view, legal)
    best = view.trick.winning_card
    winners = [card for card in legal.of_suit(best.suit) if card > best]
    if winners:
        prize = _costliest(view, winners)
        if plays_last(view) and _value(view, prize) > 0:
            return prize
        if view.trick.points > 0:
            return max(winners)
    return _cheapest(view, legal)


def _danger(view: View, card: Card) -> float:
    """How glad one is to be rid of a card."""
    value = _value(view, card)
    own_suit = view.hand.of_suit(card.suit)
    if value < 0:
        return value
    if _is_like_the_queen(view, card):
        return 100 + value
    if value and card == max(own_suit) and _fears_a_moon(view):
        return 0
    if _could_catch_queen(view, card):
        return 50 + card.rank
    spades_to_come = own_suit | view.unseen.of_suit("S")
    is_a_guard = card.suit == "S" and any(_is_like_the_queen(view, c) for c in spades_to_come)
    if is_a_guard:
        return card.rank / 10
    towards_a_void = 3 if len(own_suit) <= 2 else 0
    return card.rank + 2 * value + towards_a_void


def _is_like_the_queen(view: View, card: Card) -> bool:
    # Not facts.is_costly, which differs under some house rules and so would change a choice.
    return _value(view, card) > 1


def _counts_heavily(view: View, card: Card) -> bool:
    """The queen does, and so does a bonus card, which one wants to win rather than waste."""
    return abs(_value(view, card)) > 1


def _could_catch_queen(view: View, card: Card) -> bool:
    """A♠ and K♠ could, while Q♠ is out."""
    still_out = view.unseen.of_suit(card.suit)
    return any(other < card and _is_like_the_queen(view, other) for other in still_out)


def _first_trick_is_safe(view: View) -> bool:
    could_follow = view.unseen.of_suit(view.trick.cards[0].suit)
    one_of_them_scores = any(_value(view, card) > 0 for card in could_follow)
    return view.first_trick and not view.rules.points_on_first_trick and not one_of_them_scores


def _costliest(view: View, cards: Iterable[Card]) -> Card:
    return max(cards, key=lambda card: (_value(view, card), card.rank))


def _cheapest(view: View, cards: Iterable[Card]) -> Card:
    return min(cards, key=lambda card: (_value(view, card), card.rank))


def _value(view: View, card: Card) -> int:
    return value_of(card, view.rules)
