"""What a notebook's cell calls."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from inspect import signature
from numbers import Integral
from typing import Any

from hearts_lab.bots import BotLike
from hearts_lab.engine.cards import Cards, CardsLike, in_order
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import FIELDS, Rules, RulesLike
from hearts_lab.engine.trick import Trick
from hearts_lab.formats.pbn import read_hands
from hearts_lab.formats.records import read_record
from hearts_lab.lessons import attempt
from hearts_lab.lessons.puzzle_table import Series
from hearts_lab.table.demo.board import Board
from hearts_lab.table.demo.demo_table import Demonstration
from hearts_lab.table.demo.editor import Builder
from hearts_lab.table.demo.settings import Staging
from hearts_lab.table.demo.timeline import Line
from hearts_lab.table.game.game_table import Sitting
from hearts_lab.table.game.seats import seated
from hearts_lab.widgets.demo_cell import DemoWidget
from hearts_lab.widgets.errors import briefly
from hearts_lab.widgets.game_cell import GameWidget
from hearts_lab.widgets.lesson_cells import ProgressWidget
from hearts_lab.widgets.live_table import Picture, TableWidget
from hearts_lab.words.user_input import as_list, one_of, quoted, tidy, unwrapped, whole_number

Position = Deal | Game | int | str | Sequence[CardsLike]
_SETUP_KEYWORDS = ("direction", "leader", "taken", "hearts_broken", "leg", "number")


@briefly
def play(
    rules: RulesLike = None,
    *,
    opponents: BotLike | Sequence[BotLike] = "beginner",
    seed: int | None = None,
    names: Sequence[str] | str = (),
    options: bool = False,
) -> GameWidget:
    """A whole game. An opponent is a bot, or "human" for another person at this screen.

    The same `seed` deals the same cards. With `options`, the new-game panel starts open.
    """
    game = Game.new(rules, seed=seed)
    sitting = Sitting(game, seated(game.rules.players, opponents, names))
    return GameWidget(sitting, options_open=options)


@briefly
def demo(
    position: Position | None = None,
    rules: RulesLike = None,
    *,
    played: CardsLike = (),
    compare: Sequence[CardsLike] = (),
    seat: int | None = None,
    ask: str | None = None,
    panel: str | None = None,
    large: bool = False,
    **setup: Any,
) -> DemoWidget:
    """A position that can be played from any seat, and stepped back and forward.

    It is typed hands, a PBN deal, a record, a seed, a `Deal` or a `Game`. With none, it is built
    by clicking. `played` cards are played first, and `compare` goes on with two lines of cards.
    `seat` shows one player's view, `ask` is "winner", "legal" or "known", and `panel` is "why",
    "rules" or "known". Other keywords are those of `Deal.from_hands` or `Deal.shuffled`.
    """
    for keyword in setup:
        if keyword in FIELDS:
            raise ValueError(f"{keyword} is a rule. Give it as rules=Rules({keyword}=...).")
        one_of([*_SETUP_KEYWORDS, *signature(demo).parameters], keyword, "keyword")
    found = _read_position(1 if position is None else position, rules, setup)
    *earlier, deal = found.deals if isinstance(found, Game) else [found]
    if compare and len(as_list(compare, "lines to compare")) != 2:
        raise ValueError("Compare two lines of cards, as in compare=['KD', '9D'].")
    boards = []
    for cards in compare or [()]:
        moves = in_order(played) + in_order(cards)
        # A record is opened in order to step through it, so it starts at the beginning.
        rewound = isinstance(position, str) and not moves
        line = Line([*earlier, reduce(Deal.play, moves, deal)], rewound=rewound)
        builder = Builder(deal.rules) if position is None else None
        boards.append(Board(Demonstration(line, Staging(seat, ask, panel, large)), builder))
    return DemoWidget(*boards)


@briefly
def exercise(name: str) -> TableWidget:
    """One of the course's exercises, such as "first-trick/void"."""
    table = attempt(name)
    table.keeps_progress = True
    return TableWidget(table)


@briefly
def puzzle(theme: str | None = None, seed: int | None = None) -> TableWidget:
    """A fresh puzzle from real play, and then as many more as you like.

    The themes are "no-points", "shoot-the-moon", "stop-the-moon", "give-the-queen" and
    "read-the-table". The same `seed` gives the same puzzle.
    """
    from hearts_lab.lessons.puzzles import puzzles  # loads NumPy

    return TableWidget(
        Series(puzzles(theme, seed_or_new(seed)), f"Puzzles: {theme or 'any theme'}")
    )


@briefly
def practise(played: Deal | Game | str, seat: int = 0) -> TableWidget:
    """Puzzles made from one seat's mistakes in a deal, a game, or the record of either."""
    from hearts_lab.coach.reviews import review  # loads NumPy
    from hearts_lab.lessons.mistakes import from_mistakes

    found = review(read_record(played) if isinstance(played, str) else played, seat)
    return TableWidget(Series(from_mistakes(found), "Your mistakes"))


def progress() -> ProgressWidget:
    """The course as a map, with what you have solved and how your games have gone."""
    return ProgressWidget()


@briefly
def show(anything: Any, *, trick: bool = False) -> Picture:
    """A still picture of cards, hands, a trick, a deal, a view or a game. Text works too.

    With `trick`, cards are shown in the order given, as a trick that seat 0 led.
    """
    if trick:
        cards = in_order(anything)
        players = whole_number(len(Cards(cards)), "The number of cards in a trick", 2, 6)
        anything = Trick(Rules(players=players), 0, cards)
    elif isinstance(anything, str) and "hearts-lab" in anything.lower():
        anything = read_record(anything)
    elif isinstance(anything, str | list | tuple | set | frozenset):
        anything = _cards_or_hands(anything)
    return Picture(anything)


def _cards_or_hands(typed: Any) -> Cards | tuple[Cards, ...]:
    piles = _typed_hands(typed) if isinstance(typed, str) else list(typed)
    if len(piles) > 1 and any(isinstance(p, Cards) or len(Cards(p)) > 1 for p in piles):
        return tuple(map(Cards, piles))
    return Cards(card for pile in piles for card in Cards(pile))


def _typed_hands(text: str) -> Sequence[CardsLike]:
    if text.count(".") >= 6:
        return read_hands(tidy(text))
    return [hand for hand in re.split(r"[/|\n]", unwrapped(text)) if hand.strip()]


def _read_position(position: Position, rules: RulesLike, setup: dict[str, Any]) -> Deal | Game:
    if isinstance(position, str):
        with suppress(ValueError):
            position = int(position)
    if isinstance(position, str) and "hearts-lab" in position.lower():
        position = read_record(position)
    if isinstance(position, Deal | Game):
        if rules is not None or setup:
            raise ValueError("A record, a deal or a game brings its own rules and set-up.")
        return position
    if isinstance(position, int | Integral):
        return Deal.shuffled(rules, seed=position, **setup)
    if isinstance(position, str):
        position = _typed_hands(position)
    if not isinstance(position, Sequence):
        raise TypeError(f"A position is hands, a record or a seed, not {quoted(position)}.")
    return Deal.from_hands(position, rules, **setup)
