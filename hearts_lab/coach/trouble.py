"""The cards that a plan is about: the dangers, the way to be rid of each, and the exits."""

from typing import NamedTuple

from hearts_lab.coach.evaluation import Evaluation, Fate
from hearts_lab.coach.positions import (
    equal_cards,
    guards,
    higher_cards,
    is_high,
    is_low,
    lone_shooter,
    lower_cards,
    may_win_a_bonus,
    spades_to_guard,
    void_seats,
)
from hearts_lab.coach.voices import Voice
from hearts_lab.engine.cards import NO_CARDS, Card, Cards
from hearts_lab.engine.facts import is_costly, value_of
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES

_MOST_DANGERS = 4
REAL_THREAT = 0.3  # the chance of another's moon
_MOST_EXITS = 2
# A danger wins this many points on average, and this share of what the worst one wins.
_LEAST_POINTS, _LEAST_SHARE = 0.15, 0.05
# A suit is a way out if it is this short, and the danger is discarded on it this often.
_LONGEST_SUIT_TO_EMPTY, _OFTEN_DISCARDED, _STILL_DISCARDED = 3, 0.2, 0.05
_MOST_RISK_IN_AN_EXIT = 0.1


class Danger(NamedTuple):
    card: Card
    way_out: str | None  # the suit on which to discard it


class Trouble(NamedTuple):
    dangers: tuple[Danger, ...] = ()  # worst first
    exits: Cards = NO_CARDS

    @property
    def cards(self) -> Cards:
        return Cards(danger.card for danger in self.dangers)

    def for_voice(self, voice: Voice) -> "Trouble":
        """A learner is given fewer cards to watch."""
        return self._replace(dangers=self.dangers[: 3 if voice.is_plain else _MOST_DANGERS])


NO_TROUBLE = Trouble()


def trouble_in(evaluation: Evaluation) -> Trouble:
    view = evaluation.view
    if view.leg == "down":
        return NO_TROUBLE
    # A low card wins only the tricks that bad luck brings it, and no plan is of use against that.
    harm = {
        card: harm_from(card, evaluation) for card in view.hand if _could_be_a_danger(card, view)
    }
    kept = view.hand - evaluation.best.cards
    most = max((points for card, points in harm.items() if card in kept), default=0)
    least = max(_LEAST_POINTS, _LEAST_SHARE * most)
    # Whoever holds the queen thinks of her first, even if she seldom comes home.
    costly = [card for card in harm if is_costly(card, view.rules) and harm[card] > 0]
    costly.sort(key=lambda card: value_of(card, view.rules), reverse=True)
    others = [card for card in harm if card not in costly and harm[card] >= least]
    others.sort(key=lambda card: (harm[card], card.rank), reverse=True)
    cards = _highest_first([*costly, *others][:_MOST_DANGERS], view)
    dangers = tuple(Danger(card, way_out_for(card, evaluation)) for card in cards)
    return Trouble(dangers, exits_in(view, kept - cards))


def harm_from(card: Card, evaluation: Evaluation) -> float:
    """Which of two equal cards wins the points is chance, so the higher is blamed for the most."""
    equals = equal_cards(card, evaluation.view)
    points = sorted(_fate_if_kept(each, evaluation).points for each in equals)
    return points[equals.index(card)]


def _highest_first(cards: list[Card], view: View) -> list[Card]:
    """Within a suit. The trials blame a middling card, but only once the top one has been shed."""
    plain = sorted((card for card in cards if not is_costly(card, view.rules)), reverse=True)
    by_suit = {suit: iter([card for card in plain if card.suit == suit]) for suit in SUIT_NAMES}
    return [next(by_suit[card.suit]) if card in plain else card for card in cards]


def _could_be_a_danger(card: Card, view: View) -> bool:
    if may_win_a_bonus(card, view):
        return False  # That is worth more than any hearts.
    is_needed_as_a_guard = card in guards(view) and spades_to_guard(view)
    return is_costly(card, view.rules) or not (is_low(card, view) or is_needed_as_a_guard)


def _fate_if_kept(card: Card, evaluation: Evaluation) -> Fate:
    """The best move may be there to get rid of this very card."""
    view, fate = evaluation.view, evaluation.best.fates[card.code]
    for move in evaluation.moves:
        if card not in move.cards:
            return max(fate, move.fates[card.code], key=lambda each: each.points)
    if view.phase == "pass" and (is_costly(card, view.rules) or is_high(card, view)):
        # No pass worth trying keeps it, so there is no figure for its harm but its own value.
        return fate._replace(points=max(value_of(card, view.rules), 1))
    return fate


def way_out_for(card: Card, evaluation: Evaluation, so_far: str | None = None) -> str | None:
    """The way out `so_far` is kept for as long as it works now and then."""
    view, fate = evaluation.view, evaluation.best.fates[card.code]
    if not is_costly(card, view.rules) and chance_of_their_moon(evaluation) >= REAL_THREAT:
        return None  # It may be needed, to win a point.
    kept = view.hand - evaluation.best.cards
    chances = {
        suit: fate.discarded_on.get(suit, 0)
        for suit in SUIT_NAMES
        if suit != card.suit and can_be_emptied(suit, view, kept)
    }
    if so_far and chances.get(so_far, 0) >= _STILL_DISCARDED:
        return so_far
    ready = [
        suit for suit in chances if not kept.of_suit(suit) and chances[suit] >= _STILL_DISCARDED
    ]
    if ready:
        return max(ready, key=chances.__getitem__)
    suit = max(chances, key=chances.__getitem__, default=None)
    return suit if suit and chances[suit] >= _OFTEN_DISCARDED else None


def chance_of_their_moon(evaluation: Evaluation) -> float:
    """For an opponent who has every point so far, if this seat makes its worst move."""
    shooter = lone_shooter(evaluation.view)
    if shooter is None:
        return 0
    return max(move.outcome.moons[shooter] for move in evaluation.moves)


def can_be_emptied(suit: str, view: View, hand: Cards) -> bool:
    """And then still be led by somebody."""
    held = len(hand.of_suit(suit))
    guards_are_needed = suit == "S" and held and guards(view) and spades_to_guard(view)
    is_short = held <= _LONGEST_SUIT_TO_EMPTY and held < len(view.unseen.of_suit(suit))
    holds_a_bonus = any(value_of(card, view.rules) < 0 for card in hand.of_suit(suit))
    return is_short and not guards_are_needed and not holds_a_bonus


def exits_in(view: View, hand: Cards) -> Cards:
    """The lowest card of a suit, if somebody is all but sure to have to beat it."""
    lowest = [cards[0] for suit in SUIT_NAMES if (cards := hand.of_suit(suit))]
    risks = {card: _risk_of_winning(card, view) for card in lowest if _may_be_led(card, view)}
    safest_first = sorted(risks, key=lambda card: (risks[card], card.rank))
    safe = [card for card in safest_first if risks[card] <= _MOST_RISK_IN_AN_EXIT]
    return Cards(safe[:_MOST_EXITS])


def _may_be_led(card: Card, view: View) -> bool:
    """Leading spades would strip the guards from a high one, and a bonus is to be won."""
    if card in guards(view) and spades_to_guard(view):
        return False
    opens_the_deal = view.first_trick and view.rules.opening_lead == "lowest-club"
    if opens_the_deal and card.suit == "C" and len(view.hand.of_suit("C")) == 1:
        return False  # It goes on the first trick.
    if opens_the_deal and card.suit == "C" and not lower_cards(card, view.unseen):
        return bool(view.trick.cards)
    return value_of(card, view.rules) >= 0 and not is_costly(card, view.rules)


def _risk_of_winning(card: Card, view: View) -> float:
    """Roughly: it wins if each higher card is with somebody who also has a lower one to play."""
    lower, higher = lower_cards(card, view.unseen), higher_cards(card, view.unseen)
    if not higher:
        return 1
    followers = view.rules.players - 1 - len(void_seats(card.suit, view))
    share_who_can_duck = min(len(lower) / followers, 1)
    return share_who_can_duck ** len(higher)
