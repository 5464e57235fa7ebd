"""A player who follows the rules of thumb that beginners are taught. It uses no randomness."""

from collections.abc import Iterable

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View


class Beginner:
    def choose_pass(self, view: View) -> Cards:
        """Pass the queen and high cards, and make a void. On the way down, pass low cards."""
        if view.leg == "down":
            return Cards(sorted(view.hand, key=_rank)[: view.rules.pass_count])
        worst_first = sorted(view.hand, key=lambda card: _danger(view, card), reverse=True)
        return Cards(worst_first[: view.rules.pass_count])

    def choose_card(self, view: View) -> Card:
        legal = view.legal_cards()
        if view.leg == "down":
            return _chase_points(view, legal)
        if _fears_a_moon(view) and (stoppers := _cheap_stoppers(view, legal)):
            return _cheapest(view, stoppers)
        if not view.trick.cards:
            return _lead(view, legal)
        if legal[0].suit == view.trick.suit_led:
            return _follow(view, legal)
        return _discard(view, legal)

    def choose_moon(self, view: View) -> str:
        """Add, unless that would end the game with somebody else ahead."""
        added = scoring.scores(view.rules, view.taken, view.leg, "add")
        totals = tuple(map(sum, zip(view.totals or [0] * len(added), added, strict=True)))
        winners = scoring.winners(view.rules, totals, view.leg)
        return "subtract" if winners and view.seat not in winners else "add"


def _lead(view: View, legal: Cards) -> Card:
    """Lead the card that is likeliest to lose: never a suit that nobody else holds."""

    def risk(card: Card) -> tuple[bool, bool, float, int]:
        out = view.unseen.of_suit(card.suit)
        lower = sum(other < card for other in out)
        costly = abs(_value(view, card)) > 1 or _catches_queen(view, card)
        return not out, costly, lower / max(len(out), 1), card.rank

    return min(legal, key=risk)


def _follow(view: View, legal: Cards) -> Card:
    """Duck with the highest card that loses. Win only when it is free or can't be helped."""
    ducks = [card for card in legal if card < view.trick.winning_card]
    winners = [card for card in legal if card not in ducks]
    if queens := [card for card in ducks if _value(view, card) > 1]:
        return _costliest(view, queens)
    if winners and (_is_last(view) or _first_trick_is_safe(view)):
        cheapest = min(winners, key=lambda card: (_value(view, card), -card.rank))
        if view.trick.points + _value(view, cheapest) <= 0 or not ducks:
            return cheapest
    if ducks:
        return _costliest(view, ducks)
    return min(winners, key=lambda card: (abs(_value(view, card)) > 1, card.rank))


def _discard(view: View, legal: Cards) -> Card:
    """Drop the queen, then whatever is most dangerous to keep."""
    return max(legal, key=lambda card: _danger(view, card))


def _fears_a_moon(view: View) -> bool:
    """With two players, whoever takes no point at all hands the other a moon."""
    has_a_point = any(_value(view, card) > 0 for card in view.taken[view.seat])
    return view.rules.players == 2 and view.rules.moon != "none" and not has_a_point


def _cheap_stoppers(view: View, legal: Cards) -> list[Card]:
    """The cards that are sure to take a point or two."""
    rivals, led = view.trick.cards or view.unseen, view.trick.suit_led
    return [
        card
        for card in legal
        if led in (None, card.suit)
        and not any(other.suit == card.suit and other > card for other in rivals)
        and 0 < view.trick.points + _value(view, card) <= 2
    ]


def _chase_points(view: View, legal: Cards) -> Card:
    """On the way down, points are wanted: win those on offer, and give none away."""
    if not view.trick.cards:
        sure = [card for card in legal if card > max(view.unseen.of_suit(card.suit), default=card)]
        return _costliest(view, sure) if sure else _cheapest(view, legal)
    best = view.trick.winning_card
    winners = [card for card in legal if card.suit == best.suit and card > best]
    if winners and _is_last(view) and _value(view, prize := _costliest(view, winners)) > 0:
        return prize
    if winners and view.trick.points > 0:
        return max(winners)
    return _cheapest(view, legal)


def _danger(view: View, card: Card) -> float:
    """How glad one is to be rid of a card."""
    value, suit = _value(view, card), view.hand.of_suit(card.suit)
    if value < 0:
        return value
    if value > 1:
        return 100 + value
    if value and card == suit[-1] and _fears_a_moon(view):
        return 0
    if _catches_queen(view, card):
        return 50 + card.rank
    guards_against_queen = card.suit == "S" and any(
        _value(view, other) > 1 for other in (suit | view.unseen.of_suit("S"))
    )
    if guards_against_queen:
        return card.rank / 10
    towards_a_void = 3 if len(suit) <= 2 else 0
    return card.rank + 2 * value + towards_a_void


def _catches_queen(view: View, card: Card) -> bool:
    """A♠ and K♠ do, while Q♠ is out. So does any card above a costly one of its suit."""
    return any(other < card and _value(view, other) > 1 for other in view.unseen.of_suit(card.suit))


def _first_trick_is_safe(view: View) -> bool:
    costly_club = any(_value(view, card) > 0 for card in view.unseen.of_suit("C"))
    return view.first_trick and not view.rules.points_on_first_trick and not costly_club


def _is_last(view: View) -> bool:
    return len(view.trick.cards) == view.rules.players - 1


def _costliest(view: View, cards: Iterable[Card]) -> Card:
    return max(cards, key=lambda card: (_value(view, card), card.rank))


def _cheapest(view: View, cards: Iterable[Card]) -> Card:
    return min(cards, key=lambda card: (_value(view, card), card.rank))


def _value(view: View, card: Card) -> int:
    return view.rules.card_points.get(card, 0)


def _rank(card: Card) -> int:
    return card.rank
