"""A line of play that can be stepped through, changed, and played again under other rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hearts_lab.engine import history
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game, running_totals
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.formats.notes import Annotated, Move


class _Stop(NamedTuple):
    deal_index: int  # which of the deals it belongs to
    position: Deal


class Timeline:
    """Its lists are replaced and never changed, so a shallow copy is a timeline of its own."""

    def __init__(self, record: Annotated, *, rewound: bool = False) -> None:
        played = record.played
        self.names = record.names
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
        # The notes go by their places in this line, which is kept while another is explored.
        self._noted_line = self._stops
        starts = self.deal_starts
        self._notes = {
            starts[move.deal_index] + move.number: note for move, note in record.notes.items()
        }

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
        return self._played_through(self._stops)

    def _played_through(self, stops: list[_Stop]) -> Deal | Game:
        deals = tuple({stop.deal_index: stop.position for stop in stops}.values())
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
            if not self.has_left_its_notes:
                self._noted_line = self._stops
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

    # Notes

    @property
    def notes(self) -> dict[int, str]:
        """By place: those that are about the line on show."""
        return {
            place: note
            for place, note in sorted(self._notes.items())
            if place <= self.last_place and self._stops[place] == self._noted_line[place]
        }

    @property
    def has_left_its_notes(self) -> bool:
        return len(self.notes) < len(self._notes)

    def write_note(self, note: str) -> None:
        """On the move on show. With no words, it takes the note away."""
        assert not self.has_left_its_notes
        self._noted_line = self._stops
        self._notes = {place: old for place, old in self._notes.items() if place != self.place}
        if note:
            self._notes[self.place] = note

    @property
    def record(self) -> Annotated:
        """The whole line with its notes, even while another is being explored."""
        stops = self._noted_line if self.has_left_its_notes else self._stops
        indexes = [stop.deal_index for stop in stops]
        notes = {
            Move(indexes[place], place - indexes.index(indexes[place])): note
            for place, note in self._notes.items()
        }
        return Annotated(self._played_through(stops), self.names, notes)

    def back_at_its_notes(self) -> "Timeline":
        """The line that has the notes, at the move where this one parted from it."""
        noted = Timeline(self.record)
        pairs = zip(self._stops, self._noted_line, strict=False)
        noted.go_to(min(self.place, sum(ours == theirs for ours, theirs in pairs) - 1))
        return noted
