"""A line of play that can be stepped through, changed, and played again under other rules."""

from collections.abc import Callable, Sequence
from itertools import groupby

from hearts_lab.engine import history
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rulings import IllegalMove


class Line:
    """Its lists are replaced and never changed, so a shallow copy is a line of its own."""

    def __init__(self, deals: Sequence[Deal], *, rewound: bool = False) -> None:
        self._seats = range(deals[0].rules.players)
        self.states = [state for deal in deals for state in history.positions(deal, self._seats)]
        self._as_played = self.states
        self.go(0 if rewound else len(self.states))

    @property
    def deal(self) -> Deal:
        return self.states[self.place]

    @property
    def before(self) -> Deal | None:
        """The position from which the latest card was played."""
        earlier = self.states[self.place - 1]
        same_deal = self.place and earlier.setup is self.deal.setup
        return earlier if same_deal and earlier.phase == "play" else None

    @property
    def starts(self) -> list[int]:
        """The place at which each deal begins."""
        states = self.states
        return [
            n for n, deal in enumerate(states) if not n or deal.setup is not states[n - 1].setup
        ]

    def go(self, place: int) -> None:
        self.place = self._wanted_place = max(0, min(place, len(self.states) - 1))

    def move(self, deal: Deal) -> None:
        """What came next is kept if the move is the one that was made before."""
        if self.states[self.place + 1 : self.place + 2] != [deal]:
            self.states = self._as_played = [*self.states[: self.place + 1], deal]
        self.go(self.place + 1)

    def restage(self, start_of: Callable[[Deal], Deal]) -> IllegalMove | None:
        """Make the same moves from changed starts, as far as they are legal.

        Returns the refusal, if it came before the move on show. Changing back restores the rest.
        """
        states: list[Deal] = []
        refusal = None
        try:
            for _, (*_, deal) in groupby(self._as_played, lambda state: id(state.setup)):
                for state in history.replay(deal, start_of(deal), self._seats):
                    states.append(state)
        except IllegalMove as error:
            refusal = error
        self.states, self.place = states, min(self._wanted_place, len(states) - 1)
        return refusal if self.place < self._wanted_place else None
