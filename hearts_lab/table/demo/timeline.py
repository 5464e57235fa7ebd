"""A demonstration's lines of play: stepped through, written on, and played under other rules."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from hearts_lab.engine import history
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game, with_deal
from hearts_lab.engine.moves import Move
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.formats.notes import Annotated, place_in
from hearts_lab.table.tree import Node, Tree


class Timeline:
    """All of its notes are on one line, which is kept while others are explored."""

    def __init__(self, record: Annotated, *, rewound: bool = False) -> None:
        self._tree = Tree(history.through(record.game))
        for node in self._tree.line:
            if note := record.notes.get(place_in(node.position)):
                self._tree.notes[node] = note
        # By the number of players, which an edited position may change.
        self._names = {record.game.rules.players: record.names}
        # A changed rule may cut the line short. This remembers it, for when it is changed back.
        self._as_played = self.whole_line
        self.go_to(0 if rewound else self.last_place)

    def copy(self) -> "Timeline":
        twin = copy(self)
        twin._tree, twin._names = self._tree.copy(), dict(self._names)
        return twin

    @property
    def game(self) -> Game:
        """The position on show."""
        return self._tree.position

    @property
    def whole_line(self) -> Game:
        """Every move, including those that are ahead of the position on show."""
        return self._tree.line[-1].position

    @property
    def through_this_deal(self) -> list[Game]:
        """Each position of the deal on show, including those that are ahead."""
        line = [node.position for node in self._tree.line]
        return [game for game in line if len(game.deals) == len(self.game.deals)]

    @property
    def names(self) -> tuple[str, ...]:
        return self._names.get(self.game.rules.players, ())

    def name_the_players(self, names: tuple[str, ...]) -> None:
        self._names[len(names)] = names

    @property
    def place(self) -> int:
        return self._tree.here.place

    @property
    def last_place(self) -> int:
        return self._tree.line[-1].place

    @property
    def deal_starts(self) -> list[int]:
        """The place at which each deal begins."""
        starts: dict[int, int] = {}
        for node in self._tree.line:
            starts.setdefault(len(node.position.deals), node.place)
        return list(starts.values())

    @property
    def before_last_card(self) -> Deal | None:
        """The position one move back, if that move was a card."""
        earlier = self._tree.here.parent
        return earlier.position.deal if earlier and earlier.position.deal.phase == "play" else None

    def go_to(self, place: int) -> None:
        self._tree.go_to_place(place)
        self._wanted_place = self.place
        if self._tree.here in self._noted_line:
            self._place_in_the_notes = self.place

    def move(self, move: Move) -> None:
        """Under changed rules a game may be over sooner, and its deals can still be played."""
        line_before = self.whole_line
        self._tree.add(with_deal(self.game, self.game.deal.apply(move)))
        if self.whole_line is not line_before:
            self._as_played = self.whole_line
        self.go_to(self.place)

    def start_again_from(self, game: Game) -> None:
        self._tree.add_start(game)
        self._as_played = self.whole_line
        self.go_to(0)

    def replay_from(self, new_start: Callable[[Deal], Deal]) -> IllegalMove | None:
        """Make the same moves from a changed start of each deal, as far as they are legal.

        Returns the refusal, if it came before the move on show.
        """
        games: list[Game] = []
        refusal = None
        try:
            for deal in self._as_played.deals:
                earlier_deals = games[-1].deals if games else ()
                for position in history.replay(deal, new_start(deal)):
                    games.append(replace(self._as_played, deals=(*earlier_deals, position)))
        except IllegalMove as error:
            refusal = error
        self._tree.add_line(games)
        self._tree.go_to_place(self._wanted_place)
        return refusal if self.place < self._wanted_place else None

    # Notes

    @property
    def notes(self) -> dict[int, str]:
        """By place: those that are about the line on show."""
        notes = self._tree.notes
        return {node.place: notes[node] for node in self._tree.line if node in notes}

    @property
    def has_left_its_notes(self) -> bool:
        return len(self.notes) < len(self._tree.notes)

    @property
    def _noted_line(self) -> list[Node[Game]]:
        if not self._tree.notes:
            return self._tree.line
        return self._tree.line_through(max(self._tree.notes, key=lambda node: node.place))

    def write_note(self, note: str) -> None:
        """On the move on show. With no words, it takes the note away."""
        assert not self.has_left_its_notes
        self._tree.notes.pop(self._tree.here, None)
        if note:
            self._tree.notes[self._tree.here] = note

    @property
    def record(self) -> Annotated:
        """The whole line with its notes, even while another is being explored."""
        game = self._noted_line[-1].position
        notes = {place_in(node.position): note for node, note in self._tree.notes.items()}
        return Annotated(game, self._names.get(game.rules.players, ()), notes)

    @property
    def record_on_show(self) -> Annotated:
        """The whole line that is on the table, with those of the notes that are about it."""
        line = self._tree.line
        notes = {place_in(line[place].position): note for place, note in self.notes.items()}
        return Annotated(self.whole_line, self.names, notes)

    def go_back_to_the_notes(self) -> None:
        """To the move at which their line was left."""
        self._tree.go_to(self._noted_line[-1])
        self._as_played = self.whole_line
        self.go_to(self._place_in_the_notes)
