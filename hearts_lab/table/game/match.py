"""A game and who plays it: whose move it is, the bots' replies, going back, and saving."""

from collections.abc import Iterator
from itertools import pairwise

from hearts_lab.bots.levels import bot, take_turn
from hearts_lab.engine import history
from hearts_lab.engine.facts import all_plays, cards_in_play, due_seats
from hearts_lab.engine.game import Game
from hearts_lab.engine.trick import one_took_every_trick
from hearts_lab.storage.saves import Saves
from hearts_lab.table.game.seating import Seating
from hearts_lab.table.protocol import Refused


class Match:
    def __init__(self, game: Game, seating: Seating, saves: Saves | None = None) -> None:
        self.game = game
        self.seating = seating
        self.names = seating.names
        self.people = seating.people
        self._saves = saves
        self.undone: list[Game] = []  # Redo goes on to the last of these.
        # "Finish the deal" is undone in one step, so the game from before it is kept here.
        # The key is the record of the finished deal's game.
        self._before_finishing: dict[str, Game] = {}
        if self.can_undo:  # A game that is under way is worth keeping.
            self._save()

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

    def move(self, game: Game) -> None:
        """Go on to the game as it is after a person's move."""
        self._go_to(game, undone=[])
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
                self.game = take_turn(player, before, seat)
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
        if not self.nothing_at_stake:
            raise Refused("There are still points to play for.")
        game = self.game
        while game.deal.phase == "play":
            game = take_turn(bot("beginner"), game, due_seats(game.deal)[0])
        self._before_finishing[game.to_text()] = self.game
        self.move(game)

    @property
    def can_undo(self) -> bool:
        """Whether any person has made a move."""
        deal = self.game.deal
        have_played = {seat for seat, _ in all_plays(deal)}
        moved_in_this_deal = any(deal.passed[seat] or seat in have_played for seat in self.people)
        return moved_in_this_deal or len(self.game.deals) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def undo(self) -> None:
        """Go back to the latest position in which a person had to move."""
        for later, earlier in pairwise(history.back_through(self.game, self.people)):
            if later.deal.phase == "over" and later.to_text() in self._before_finishing:
                self.go_back(self._before_finishing[later.to_text()])
                return
            if self.due(earlier) in self.people:
                self.go_back(earlier)
                return
        raise Refused("There is no move to take back.")

    def redo(self) -> None:
        if not self.undone:
            raise Refused("There is no move to make again.")
        self._go_to(self.undone[-1], undone=self.undone[:-1])

    def go_back(self, game: Game) -> None:
        self._go_to(game, undone=[*self.undone, self.game])

    def _go_to(self, game: Game, undone: list[Game]) -> None:
        self.game = game
        self.undone = undone
        self._save()

    def _save(self) -> None:
        if self._saves:
            self._saves.write(self.game, self.names, self.seating.levels)

    def _count_finished_deal(self) -> None:
        if self._saves and self.game.deal.scores and len(self.people) == 1:
            self._saves.add_to_statistics(self.game.deal)
