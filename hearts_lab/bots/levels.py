"""What a bot is, the levels by name, and how a bot takes its turn."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from inspect import getattr_static, isfunction
from types import SimpleNamespace
from typing import Protocol, TypeVar, runtime_checkable

from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.misnamed import method_to_rename
from hearts_lab.engine.cards import Card, CardLike, Cards, as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.engine.game import Game
from hearts_lab.engine.moves import Move, Pass, ScoreMoon, move_with
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.scoring import MOON_CHOICES
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import one_of, quoted

LEVELS = ("random", "beginner", "casual", "skilled", "expert")  # from the weakest to the strongest


@runtime_checkable
class Bot(Protocol):
    def choose_pass(self, view: View) -> Cards: ...
    def choose_card(self, view: View) -> Card: ...
    def choose_moon(self, view: View) -> str: ...


@runtime_checkable
class ChoosesCards(Protocol):
    def choose_card(self, view: View) -> CardLike: ...


@runtime_checkable
class ThinksInSteps(Protocol):
    def think(self, view: View) -> Steps[Cards]: ...


BotLike = str | Bot | ChoosesCards | Callable[[View], CardLike]


@without_traceback
def bot(level: BotLike = "beginner", *, seed: int | None = 0) -> Bot:
    """A computer player, with `choose_pass(view)`, `choose_card(view)` and `choose_moon(view)`.

    Args:
        level: "random", "beginner", "casual", "skilled" or "expert". Or a function of your own,
            from a view to a card, or an object with `choose_card`. Whatever that doesn't choose
            for itself is chosen as `beginner` would.
        seed: a bot with the same seed makes the same choice in the same position.

    >>> view = Deal.from_hands(["9D 3D", "5D KD"], leader=0).view(0)
    >>> bot("beginner").choose_card(view)
    Card('3♦')
    """
    if isinstance(level, type) and _needs_an_instance(level):
        raise ValueError(f"{level.__name__} is a class. Make a bot from it: {level.__name__}().")
    if isinstance(level, Bot):
        return level
    if isinstance(level, ChoosesCards):
        return OwnBot(level)
    is_a_function = callable(level) and not isinstance(level, type)
    if not is_a_function and (advice := method_to_rename(level)):
        raise ValueError(f"A bot needs a choose_card method. {advice}")
    if callable(level):
        return OwnBot(SimpleNamespace(choose_card=level))
    if not isinstance(level, str):
        raise ValueError(
            "A bot is a level, a function, or an object with a choose_card method, "
            f"not {quoted(level)}."
        )
    name = one_of(LEVELS, level, "bot")
    seed = seed_or_new(seed)
    if name == "random":
        return RandomBot(seed)
    if name == "beginner":
        return Beginner()
    return _trained_bot(name, seed)


def first_choice() -> Bot:
    """The network alone, which is no level. It plays the coach's trials."""
    return _trained_bot("first choice", seed=0)


def _trained_bot(name: str, seed: int) -> Bot:
    # Imported late, so that a first game doesn't wait for NumPy.
    from hearts_lab.bots import casual, trained

    bots: dict[str, Bot] = {
        "casual": casual.Casual(),
        "first choice": trained.FirstChoice(),
        "skilled": trained.Skilled(),
        "expert": trained.Expert(seed),
    }
    return bots[name]


def _needs_an_instance(kind: type) -> bool:
    """A class whose methods are static works as it is."""
    return isfunction(getattr_static(kind, "choose_card", None))


@dataclass(frozen=True)
class RandomBot:
    """The weakest level: any legal move."""

    seed: int

    def choose_pass(self, view: View) -> Cards:
        shuffled = sorted(view.hand, key=lambda card: self._draw_lot(view, card))
        return Cards(shuffled[: view.rules.pass_count])

    def choose_card(self, view: View) -> Card:
        return min(view.legal_cards(), key=lambda card: self._draw_lot(view, card))

    def choose_moon(self, view: View) -> str:
        return min(MOON_CHOICES, key=lambda choice: self._draw_lot(view, choice))

    def _draw_lot(self, view: View, option: object) -> bytes:
        # Drawn from the position, not from a running generator, so that undo repeats exactly.
        position = f"{view.phase} {view.hand} {view.trick.cards} {view.points}"
        return hashlib.sha256(f"{self.seed} {position} {option}".encode()).digest()


class OwnBot(Beginner):
    """Somebody's own object makes the choices that it has methods for."""

    def __init__(self, own: ChoosesCards) -> None:
        self._own = own

    def choose_pass(self, view: View) -> Cards:
        cards = getattr(self._own, "choose_pass", super().choose_pass)(view)
        try:
            return Cards(cards)
        except ValueError as error:
            raise IllegalMove("pass-count", f"It passed {quoted(cards)}. {error}") from None

    def choose_moon(self, view: View) -> str:
        choice: str = getattr(self._own, "choose_moon", super().choose_moon)(view)
        return choice

    def choose_card(self, view: View) -> Card:
        card = self._own.choose_card(view)
        try:
            return Card(card)
        except ValueError:
            raise IllegalMove("not-in-hand", f"It returned {quoted(card)}, not a card.") from None


DealOrGame = TypeVar("DealOrGame", Deal, Game)


def choose_move(player: Bot, view: View) -> Move:
    """Whichever kind of move is due."""
    if view.phase == "pass":
        return Pass(view.seat, as_listed(player.choose_pass(view)))
    if view.phase == "moon":
        return ScoreMoon(player.choose_moon(view))
    return Card(player.choose_card(view))


def choosing_move(player: Bot, view: View) -> Steps[Move]:
    """The same, a step at a time if the bot is a slow one."""
    if view.phase == "moon" or not isinstance(player, ThinksInSteps):
        return choose_move(player, view)
    cards = yield from player.think(view)
    return move_with(cards, view)


def take_turn(player: Bot, position: DealOrGame, seat: int) -> DealOrGame:
    """The position after a bot has moved for a seat."""
    return position.apply(choose_move(player, position.view(seat)))
