"""A line of play that can be stepped through, changed, and played again under other rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hearts_lab.engine import history
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game, running_totals
from hearts_lab.engine.rulings import IllegalMove


class _Stop(NamedTuple):
    deal_index: int  # which of the deals it belongs to
    position: Deal


class Timeline:
    """Its lists are replaced and never changed, so a shallow copy is a timeline of its own."""

    def __init__(self, played: Deal | Game, *, rewound: bool = False) -> None:
        self._game = played if isinstance(played, Game) else None
        deals = history.deals_in(played)
        self._stops = [
            _Stop(index, position)
            for index, deal in enumerate(deals)
            for position in history.positions(deal)
        ]
        # A changed rule may cut the line short. These two remember it, for when it is changed back.
        self._as_played = self._stops
        self._wanted_place = self.place = 0 if rewound else self.last_place

    @property
    def deal(self) -> Deal:
        return self._stops[self.place].position

    @property
    def totals(self) -> tuple[int, ...] | None:
        """Before the deal on show, if it is part of a game."""
        line = self.line
        if isinstance(line, Deal):
            return None
        return running_totals(line)[self._stops[self.place].deal_index]

    @property
    def line(self) -> Deal | Game:
        """Every move, including those that are ahead of the position on show."""
        deals = tuple({stop.deal_index: stop.position for stop in self._stops}.values())
        return replace(self._game, deals=deals) if self._game else deals[0]

    @property
    def last_place(self) -> int:
        return len(self._stops) - 1

    @property
    def deal_starts(self) -> list[int]:
        """The place at which each deal begins."""
        starts: dict[int, int] = {}
        for place, stop in enumerate(self._stops):
            starts.setdefault(stop.deal_index, place)
        return list(starts.values())

    @property
    def before_last_card(self) -> Deal | None:
        """The position one move back, if that move was a card."""
        if self.place in self.deal_starts:
            return None
        earlier = self._stops[self.place - 1].position
        return earlier if earlier.phase == "play" else None

    def go_to(self, place: int) -> None:
        self._wanted_place = self.place = max(0, min(place, self.last_place))

    def move(self, position: Deal) -> None:
        """What came next is kept if the move is the one that was made before."""
        is_same_move = (
            self.place < self.last_place and self._stops[self.place + 1].position == position
        )
        if not is_same_move:
            stop = _Stop(self._stops[self.place].deal_index, position)
            self._stops = self._as_played = [*self._stops[: self.place + 1], stop]
        self.go_to(self.place + 1)

    def replay_from(self, new_start: Callable[[Deal], Deal]) -> IllegalMove | None:
        """Make the same moves from a changed start of each deal, as far as they are legal.

        Returns the refusal, if it came before the move on show.
        """
        deals = {stop.deal_index: stop.position for stop in self._as_played}  # each at its end
        stops = []
        refusal = None
        try:
            for index, deal in deals.items():
                for position in history.replay(deal, new_start(deal)):
                    stops.append(_Stop(index, position))
        except IllegalMove as error:
            refusal = error
        self._stops = stops
        self.place = min(self._wanted_place, self.last_place)
        return refusal if self.place < self._wanted_place else None
