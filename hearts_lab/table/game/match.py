"""A game and who plays it: whose move it is, the bots' replies, going back, and saving."""

from collections.abc import Iterator
from itertools import pairwise

from hearts_lab.bots import bot, moved_by
from hearts_lab.engine import history
from hearts_lab.engine.game import Game
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.table.game.saves import Saves
from hearts_lab.table.game.seats import Seat


class Match:
    def __init__(self, game: Game, seats: tuple[Seat, ...], saves: Saves) -> None:
        self.game, self.seats, self._saves = game, seats, saves
        self.names = [seat.name for seat in seats]
        self.people = [place for place, seat in enumerate(seats) if seat.player is None]
        self._pass_order = sorted(range(len(seats)), key=lambda seat: seat not in self.people)
        self._undone: list[Game] = []
        self._shortcuts: dict[str, Game] = {}  # by its result, where each quick finish began
        if self.can_undo:  # a game that is under way, and so worth keeping
            saves.write(game, seats)

    def due(self, game: Game | None = None) -> int | None:
        """The seat that has to move. People pass first, so that they needn't wait for a bot."""
        game = game or self.game
        if game.winners:
            return None
        if game.deal.phase == "pass":
            return next(seat for seat in self._pass_order if not game.deal.passed[seat])
        return game.deal.turn

    def move(self, game: Game) -> None:
        self._go_to(game, undone=[])
        self._count_result()

    def _count_result(self) -> None:
        if self.game.deal.scores and len(self.people) == 1:
            self._saves.count(self.game.deal)

    def bots_move(self) -> Iterator[Game]:
        """Let bots play until a person is due. After each move, yields the game before it."""
        start = self.game
        while (seat := self.due()) is not None and (player := self.seats[seat].player):
            before = self.game
            try:
                self.game = moved_by(player, before, seat)
            except ValueError as error:
                # Shown as a refusal, an illegal card would read as the person's own.
                raise RuntimeError(f"{self.names[seat]}'s bot went wrong: {error}") from error
            yield before
        if self.game is not start and self.can_undo:
            self._saves.write(self.game, self.seats)
            self._count_result()

    @property
    def nothing_at_stake(self) -> bool:
        deal = self.game.deal
        left = [*deal.trick.cards, *(card for hand in deal.hands for card in hand)]
        return deal.phase == "play" and not any(card in deal.rules.card_points for card in left)

    def finish_deal(self) -> None:
        if not self.nothing_at_stake:
            raise IllegalMove("wrong-phase", "There are still points to play for.")
        game = self.game
        while game.deal.phase == "play":
            game = moved_by(bot("beginner"), game, game.deal.turn or 0)
        self._shortcuts[game.to_text()] = self.game
        self.move(game)

    @property
    def can_undo(self) -> bool:
        deal = self.game.deal
        moved = [seat for trick in (*deal.tricks, deal.trick) for seat, _ in trick.plays]
        return len(self.game.deals) > 1 or any(deal.passed[s] or s in moved for s in self.people)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        for later, game in pairwise(history.back_through(self.game, self.people)):
            if later.deal.phase == "over" and later.to_text() in self._shortcuts:
                return self.go_back(self._shortcuts[later.to_text()])
            if self.due(game) in self.people:
                return self.go_back(game)
        raise IllegalMove("wrong-phase", "There is no move to take back.")

    def redo(self) -> None:
        if not self._undone:
            raise IllegalMove("wrong-phase", "There is no move to make again.")
        self._go_to(self._undone[-1], undone=self._undone[:-1])

    def go_back(self, game: Game) -> None:
        self._go_to(game, undone=[*self._undone, self.game])

    def _go_to(self, game: Game, undone: list[Game]) -> None:
        self.game, self._undone = game, undone
        self._saves.write(game, self.seats)
