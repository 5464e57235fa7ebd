"""`chances`: where the hidden cards may be, counted exactly, and how to count it on paper."""

from fractions import Fraction
from itertools import pairwise
from math import comb

from hearts_lab.engine.cards import Card, CardLike, Cards
from hearts_lab.engine.counting import count_layouts, groups_in, room_in
from hearts_lab.engine.inference import Holders, holders_now, with_room_allowed_for
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import read_suit
from hearts_lab.words.english import counted, listed
from hearts_lab.words.player_names import Names
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import quoted

_MOST_CARDS_NAMED = 4


class Chances:
    """The result of `chances`.

    Attributes:
        layouts: the number of ways in which the hidden cards can lie.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._holders = holders_now(view)
        self._seats = range(view.rules.players)
        self.layouts = count_layouts(view, self._holders)

    @without_traceback
    def holds(self, card: CardLike) -> tuple[Fraction, ...]:
        """By seat, the chance of holding this card. For one that has gone, they are all 0."""
        card = Card(card)
        if card not in self._holders:
            is_own = card in self._view.hand
            return tuple(Fraction(is_own and seat == self._view.seat) for seat in self._seats)
        return tuple(self._chance({card: self._holders[card] & {seat}}) for seat in self._seats)

    @without_traceback
    def void(self, suit: str) -> tuple[Fraction, ...]:
        """By seat, the chance of having no card of this suit."""
        suit = read_suit(suit)
        hidden = self._view.unseen.of_suit(suit)
        by_seat = [
            self._chance({card: self._holders[card] - {seat} for card in hidden})
            for seat in self._seats
        ]
        by_seat[self._view.seat] = Fraction(not self._view.hand.of_suit(suit))
        return tuple(by_seat)

    def _chance(self, fewer_holders: Holders) -> Fraction:
        return Fraction(count_layouts(self._view, self._holders | fewer_holders), self.layouts)

    def __repr__(self) -> str:
        return f"<Chances: {len(self._holders)} hidden cards can lie in {self.layouts:,} ways>"


@without_traceback
def chances(view: View) -> Chances:
    """Exact chances about the hidden cards, as fractions.

    Every layout counts alike in which each play so far was legal, and the seat's pass is with its
    receiver. What the others would have liked to pass or play doesn't come into it.

    Args:
        view: what one seat knows, such as `deal.view(0)`.

    >>> deal = Deal.from_hands(["KD 4C", "8H QS", "7D 2D"], leader=0)
    >>> chances(deal.view(0)).holds("QS")
    (Fraction(0, 1), Fraction(1, 2), Fraction(1, 2))
    """
    if not isinstance(view, View):
        raise ValueError(f"Chances are one seat's. Give deal.view(0), not {quoted(view)}.")
    return Chances(view)


def how_to_count(view: View, names: Names) -> list[tuple[str, str]]:
    """The working for the number of layouts: each step in words, and its number."""
    holders = with_room_allowed_for(view, holders_now(view))
    room, steps = list(room_in(view)), []
    for seats, cards in groups_in(holders):
        if len(seats) == 1:
            steps.append((f"{names[seats[0]]} must hold {_these(Cards(cards))}", "1 way"))
            room[seats[0]] -= len(cards)
    free = {card: seats for card, seats in holders.items() if len(seats) > 1}
    choices = {seat: {card for card in free if seat in free[card]} for seat in range(len(room))}
    in_order = sorted((seat for seat in choices if room[seat]), key=lambda s: len(choices[s]))
    total = f"{count_layouts(view, holders):,}"
    # The counts multiply only if whatever one hand takes was open to each later hand as well.
    if not all(choices[earlier] <= choices[later] for earlier, later in pairwise(in_order)):
        for seats, cards in groups_in(free):
            steps.append((f"{listed(names.of(seats), 'or')} may hold", _these(Cards(cards))))
        return [*steps, ("Add up every way to share those out", total)]
    dealt, factors = 0, []
    for seat in in_order[:-1]:
        left = len(choices[seat]) - dealt
        factors.append(f"{comb(left, room[seat]):,}")
        which = "left" if len(choices[seat]) == len(free) else "that fit"
        steps.append(
            (f"{names[seat]} has {room[seat]} of the {left} {which}", f"{factors[-1]} ways")
        )
        dealt += room[seat]
    if in_order:
        steps.append((f"{names[in_order[-1]]} has the rest", "1 way"))
    return [*steps, (" × ".join(factors) if len(factors) > 1 else "In all", total)]


def _these(cards: Cards) -> str:
    return str(cards) if len(cards) <= _MOST_CARDS_NAMED else counted(len(cards), "card")
