"""A game and who plays it: whose move it is, the bots' replies, going back, and saving."""

from collections.abc import Iterator, Sequence

from hearts_lab.bots.levels import bot, take_turn
from hearts_lab.engine import history
from hearts_lab.engine.facts import all_plays, cards_in_play, due_seats
from hearts_lab.engine.game import Game
from hearts_lab.engine.trick import one_took_every_trick
from hearts_lab.storage.saves import Saves
from hearts_lab.table.match.seating import Seating
from hearts_lab.table.protocol import Refused
from hearts_lab.table.tree import Node, Tree


class Match:
    def __init__(self, game: Game, seating: Seating, saves: Saves | None = None) -> None:
        self.seating = seating
        self.names = seating.names
        self.people = seating.people
        self._saves = saves
        self._tree = Tree(history.through(game, first_to_pass=self.people))
        self._undone: list[Node[Game]] = []  # Redo goes on to the last of these.
        if self.can_undo:  # A game that is under way is worth keeping.
            self._save()

    @property
    def game(self) -> Game:
        return self._tree.position

    def due(self, game: Game | None = None) -> int | None:
        """The seat that has to move. People pass first, so that they needn't wait for a bot."""
        game = game or self.game
        seats = due_seats(game.deal)
        if game.winners or not seats:
            return None
        people_due = [seat for seat in seats if seat in self.people]
        return people_due[0] if people_due else seats[0]

    def person_due(self) -> int | None:
        seat = self.due()
        return seat if seat in self.people else None

    # Going on

    def go_on_to(self, game: Game) -> None:
        """The game as it is after a person's move."""
        self._tree.add(game)
        self._undone = []
        self._save()
        self._count_finished_deal()

    def bots_move(self) -> Iterator[Game]:
        """Let bots play until a person is due. After each move, yields the game before it."""
        start = self.game
        while (seat := self.due()) is not None:
            player = self.seating.bots[seat]
            if player is None:
                break
            before = self.game
            try:
                self._tree.add(take_turn(player, before, seat))
            except ValueError as error:
                # Shown as a refusal, an illegal card would read as the person's own.
                raise RuntimeError(f"{self.names[seat]}'s bot went wrong: {error}") from error
            yield before
        if self.game is not start and self.can_undo:
            self._save()
            self._count_finished_deal()

    @property
    def nothing_at_stake(self) -> bool:
        deal = self.game.deal
        if deal.phase != "play":
            return False
        if deal.rules.sun and one_took_every_trick(deal.tricks, deal.view(0).midway):
            return False
        return not any(card in deal.rules.card_points for card in cards_in_play(deal.view(0)))

    def finish_deal(self) -> None:
        """As one step, so that one Undo takes it back."""
        if not self.nothing_at_stake:
            raise Refused("There are still points to play for.")
        game = self.game
        while game.deal.phase == "play":
            game = take_turn(bot("beginner"), game, due_seats(game.deal)[0])
        self.go_on_to(game)

    # Going back

    @property
    def can_undo(self) -> bool:
        """Whether any person has made a move."""
        deal = self.game.deal
        if len(self.game.deals) > 1 or any(deal.passed[seat] for seat in self.people):
            return True
        return any(seat in self.people for seat, _ in all_plays(deal))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Go back to the latest position in which a person had to move."""
        for node in reversed(self._tree.line[: self._tree.here.place]):
            if self.due(node.position) in self.people:
                self._go_back_to(node)
                return
        raise Refused("There is no move to take back.")

    def restart_deal(self) -> None:
        number = len(self.game.deals)
        self._go_back_to(next(n for n in self._tree.line if len(n.position.deals) == number))

    def redo(self) -> None:
        if not self._undone:
            raise Refused("There is no move to make again.")
        self._tree.go_to(self._undone.pop())
        self._save()

    def _go_back_to(self, node: Node[Game]) -> None:
        self._undone.append(self._tree.here)
        self._tree.go_to(node)
        self._save()

    def what_redo_reaches(self) -> tuple[Game, list[int]]:
        """The furthest position, and how many steps of `history.through` lead to each."""
        on_this_line = [node.position for node in self._undone if node in self._tree.line]
        steps = [sum(1 + len(deal.moves) for deal in game.deals) - 1 for game in on_this_line]
        return self._tree.line[-1].position, steps

    def let_redo_reach(self, furthest: Game, steps: Sequence[int]) -> None:
        here = self._tree.here
        self._tree.add_line(history.through(furthest, first_to_pass=self.people))
        self._undone = [self._tree.line[place] for place in steps]
        self._tree.go_to(here)

    def _save(self) -> None:
        if self._saves:
            self._saves.write(self.game, self.names, self.seating.levels)

    def _count_finished_deal(self) -> None:
        if self._saves and self.game.deal.scores and len(self.people) == 1:
            self._saves.add_to_statistics(self.game.deal)
