"""What follows from a position. Bots, the coach and the tables all ask these same questions."""

from collections.abc import Iterable
from itertools import pairwise

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game, running_totals
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick, one_took_every_trick
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES


def due_seats(deal: Deal) -> list[int]:
    """Who has to move: all who have yet to pass, or the one whose turn it is, or nobody."""
    if deal.phase == "pass":
        return [seat for seat, cards in enumerate(deal.passed) if not cards]
    return [] if deal.turn is None else [deal.turn]


def all_tricks(position: Deal | View) -> tuple[Trick, ...]:
    """The finished tricks, and then the one under way."""
    return (*position.tricks, position.trick)


def all_plays(position: Deal | View) -> list[tuple[int, Card]]:
    """Every card so far, in order, with the seat that played it."""
    return [play for trick in all_tricks(position) for play in trick.plays]


def trick_just_finished(position: Deal | View) -> Trick | None:
    """The latest trick, if nobody has led to the next."""
    if position.tricks and not position.trick.cards:
        return position.tricks[-1]
    return None


def cards_in_play(view: View) -> Cards:
    """Those that nobody has won yet: in a hand, or in the trick under way."""
    return Cards([*view.hand, *view.unseen, *view.trick.cards])


def shown_voids(tricks: Iterable[Trick]) -> dict[tuple[int, str], Card]:
    """Whoever doesn't follow suit has none of it. By (seat, suit): the discard that showed it."""
    voids: dict[tuple[int, str], Card] = {}
    for trick in tricks:
        for seat, card in trick.plays:
            suit_led = trick.cards[0].suit
            if card.suit != suit_led:
                voids.setdefault((seat, suit_led), card)
    return voids


def possible_shooters(view: View) -> list[int]:
    """The seats that could still shoot the moon, having every penalty card that has gone."""
    if not scoring.allows_moon(view.rules, view.leg):
        return []
    gone = view.rules.penalty_cards - cards_in_play(view)
    return [seat for seat, pile in enumerate(view.taken) if all(card in pile for card in gone)]


def plays_last(view: View) -> bool:
    """Whether the next card finishes the trick."""
    return len(view.trick.cards) == view.rules.players - 1


def would_be_winning(card: Card, trick: Trick) -> bool:
    """Whether this card, played now, would be the one to beat."""
    return Trick(trick.rules, trick.leader, (*trick.cards, card)).winning_card == card


def is_sure_to_win(card: Card, view: View) -> bool:
    """Whether this card, played now, takes the trick whoever holds the unseen cards."""
    if not would_be_winning(card, view.trick):
        return False
    if plays_last(view):
        return True
    with_it = Trick(view.rules, view.trick.leader, (*view.trick.cards, card))
    top_of_each_suit = {rival.suit: rival for rival in view.unseen}  # They come lowest first.
    return not any(would_be_winning(rival, with_it) for rival in top_of_each_suit.values())


def scores_with(view: View, how: str) -> tuple[int, ...]:
    """What a deal that has been played out scores, if its moon is to "add" or to "subtract"."""
    every_trick = one_took_every_trick(view.tricks, view.midway)
    return scoring.scores(view.rules, view.taken, view.leg, how, every_trick)


def moon_value_in(view: View) -> int:
    """What the moon of a deal that has been played out is worth."""
    return scoring.moon_value(view.rules, one_took_every_trick(view.tricks, view.midway))


def could_end_the_game(view: View) -> bool:
    """Whether the game ends if one seat takes the points that are left, or all but the least."""
    if view.totals is None:
        return False
    rules = view.rules
    left = sorted(cards_in_play(view) & rules.penalty_cards, key=lambda card: value_of(card, rules))
    how = "subtract" if rules.moon == "subtract" else "add"
    for seat in range(rules.players):
        every_trick = not view.midway and all(trick.winner == seat for trick in view.tricks)
        for cards in (left, left[1:]):
            taken = (*view.taken[:seat], view.taken[seat] | cards, *view.taken[seat + 1 :])
            scores = scoring.scores(rules, taken, view.leg, how, every_trick)
            totals = scoring.new_totals(rules, view.totals, scores)
            if scoring.end_is_reached(rules, totals, view.leg):
                return True
    return False


def halvings(game: Game) -> list[dict[int, int]]:
    """For each finished deal, by seat: what came off a total for landing exactly on the target."""
    result = []
    for deal, (before, after) in zip(game.deals, pairwise(running_totals(game)), strict=False):
        assert deal.scores is not None
        taken_off = [before[seat] + score - after[seat] for seat, score in enumerate(deal.scores)]
        result.append({seat: points for seat, points in enumerate(taken_off) if points})
    return result


def value_of(card: Card, rules: Rules) -> int:
    """What a card costs whoever wins it."""
    return rules.card_points.get(card, 0)


def is_costly(card: Card, rules: Rules) -> bool:
    """Whether it holds more than an eighth of the deal's points, as Q♠ does and a heart doesn't."""
    return value_of(card, rules) > max(scoring.moon_value(rules), 1) / 8


def suits_emptied(hand: Cards, given_away: Cards) -> list[str]:
    """The suits in which a pass leaves a hand void."""
    kept = hand - given_away
    return [suit for suit in SUIT_NAMES if hand.of_suit(suit) and not kept.of_suit(suit)]


def last_card(deal: Deal) -> Card:
    """The card that was played most recently."""
    return (trick_just_finished(deal) or deal.trick).cards[-1]
