"""Computer players. Each sees only its own seat's view."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.random_bot import RandomBot
from hearts_lab.engine.cards import Card, CardLike, Cards
from hearts_lab.engine.game import Game
from hearts_lab.engine.setup import seed_or_new
from hearts_lab.engine.view import View
from hearts_lab.engine.words import one_of


@runtime_checkable
class Bot(Protocol):
    def choose_pass(self, view: View) -> Cards: ...
    def choose_card(self, view: View) -> Card: ...
    def choose_moon(self, view: View) -> str: ...


BotLike = str | Bot | Callable[[View], CardLike]

LEVELS: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "beginner": lambda _: Beginner()}


def bot(level: BotLike = "beginner", *, seed: int | None = 0) -> Bot:
    """A computer player, from a level's name or from a function that picks a card for a view."""
    if isinstance(level, Bot):
        return level
    if callable(level):
        return _FunctionBot(level)
    return LEVELS[one_of(LEVELS, level, "bot")](seed_or_new(seed))


def moved_by(player: Bot, game: Game, seat: int) -> Game:
    """The game after a bot has made whichever move is due from its seat."""
    view = game.view(seat)
    if view.phase == "pass":
        return game.pass_cards(seat, player.choose_pass(view))
    if view.phase == "moon":
        return game.choose_moon(player.choose_moon(view))
    return game.play(player.choose_card(view))


class _FunctionBot(Beginner):
    def __init__(self, choose: Callable[[View], CardLike]) -> None:
        self._choose = choose

    def choose_card(self, view: View) -> Card:
        return Card(self._choose(view))
