"""Computer players. Each sees only its own seat's view."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, runtime_checkable

from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.random_bot import RandomBot
from hearts_lab.engine.cards import Card, CardLike, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.engine.game import Game
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.words.user_input import one_of, quoted


@runtime_checkable
class Bot(Protocol):
    def choose_pass(self, view: View) -> Cards: ...
    def choose_card(self, view: View) -> Card: ...
    def choose_moon(self, view: View) -> str: ...


BotLike = str | Bot | Callable[[View], CardLike]

Move = tuple[str, Any]  # the phase, and the pass, the card or the moon choice
State = TypeVar("State", Game, Deal)

LEVELS = ("random", "beginner", "skilled", "expert")  # from the weakest to the strongest


def bot(level: BotLike = "beginner", *, seed: int | None = 0) -> Bot:
    """A computer player, from a level's name or from a function that picks a card for a view."""
    if isinstance(level, Bot):
        return level
    if callable(level):
        return _FunctionBot(level)
    name, seed = one_of(LEVELS, level, "bot"), seed_or_new(seed)
    if name in ("random", "beginner"):
        return RandomBot(seed) if name == "random" else Beginner()
    # Imported late, so that a first game doesn't wait for NumPy.
    from hearts_lab.bots.expert import Expert
    from hearts_lab.bots.skilled import Skilled

    return Skilled() if name == "skilled" else Expert(seed)


def moved_by(player: Bot, game: State, seat: int) -> State:
    """The game or the deal after a bot has made whichever move is due from its seat."""
    return moved(game, seat, choice_of(player, game.view(seat)))


def choice_of(player: Bot, view: View) -> Move:
    choosers = {"pass": player.choose_pass, "moon": player.choose_moon}
    return view.phase, choosers.get(view.phase, player.choose_card)(view)


def moved(game: State, seat: int, move: Move) -> State:
    phase, choice = move
    if phase == "pass":
        return game.pass_cards(seat, choice)
    return game.choose_moon(choice) if phase == "moon" else game.play(choice)


class _FunctionBot(Beginner):
    def __init__(self, choose: Callable[[View], CardLike]) -> None:
        self._choose = choose

    def choose_card(self, view: View) -> Card:
        card = self._choose(view)
        try:
            return Card(card)
        except ValueError:
            raise IllegalMove("not-in-hand", f"It returned {quoted(card)}, not a card.") from None
