"""Fair comparisons of bots: everybody plays every seat of the same deals."""

import hashlib
import os
import pickle
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, partial

from hearts_lab.bots.levels import BotLike, bot
from hearts_lab.bots.playing_out import NamedBot, play_deal, play_out, without_printing
from hearts_lab.bots.standings import BotFault, GameStandings, Standings
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import read_leg, seed_or_new
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.long_work.progress_bar import progress_bar
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import as_list, whole_number

MAX_DEALS = 10_000_000
_DEALS_PER_TASK = 4

Figures = Sequence[Sequence[float]]  # for each thing that is measured, by seat or by entrant
TaskResult = list[Figures] | BotFault


@dataclass(frozen=True)
class _Contest:
    unit: str  # "deal" or "game"
    count: int
    start: Callable[..., Deal | Game]  # given its `number`, from 1


@without_traceback
def tournament(
    players: Sequence[BotLike] | Mapping[str, BotLike],
    rules: RulesLike = None,
    *,
    deals: int = 1000,
    seed: int | None = 1,
    executor: Executor | None = None,
    leg: str = "up",
) -> Standings:
    """Find out which bot is best. Each deal is played once for each entrant, in a new seating.

    The standings show as a table, and have `plot()` and `lead(name, over)`. An entrant that raises
    an error or makes an illegal move is left out, and listed in their `faults`. What the bots
    print is not shown. If you interrupt it, you get the standings so far.

    Args:
        players: a list of levels, bots or functions, or a dict of them by name. Two entrants at a
            table of four play two against two.
        rules: a `Rules`, or the name of a preset.
        deals: more deals give shorter error bars.
        seed: the same seed gives the same result.
        executor: shares the deals among processes or machines. It doesn't change the result.
        leg: "down" for the second half of a Dutch game.

    >>> standings = tournament(["random", "beginner"], deals=20)
    >>> [name for name, points in standings.rows]
    ['beginner', 'random']
    """
    rules = as_rules(rules)
    seed = seed_or_new(seed)
    deals = whole_number(deals, "deals", 2, MAX_DEALS)
    new_deal = partial(Deal.shuffled, rules, seed=seed, leg=read_leg(leg, rules))
    return _hold(_Contest("deal", deals, new_deal), players, seed, executor)


def tournament_of_games(players: Mapping[str, BotLike], rules: Rules, games: int) -> Standings:
    """The same, with whole games, in which a bot's view has the totals."""
    contest = _Contest("game", games, lambda number: Game.new(rules, seed=number))
    return _hold(contest, players, seed=1, executor=None)


def _hold(
    contest: _Contest,
    players: Sequence[BotLike] | Mapping[str, BotLike],
    seed: int,
    executor: Executor | None,
) -> Standings:
    entrants = _by_name(players)
    if len(entrants) < 2:
        raise ValueError("A tournament needs at least two players.")
    faults: list[BotFault] = []
    while entrants:
        bots = [(name, bot(entrants[name], seed=seed + n)) for n, name in enumerate(entrants)]
        try:
            return replace(_play_all(bots, contest, executor), faults=tuple(faults))
        except BotFault as fault:
            # Starting again gives the rest exactly the result that they would have had alone.
            faults.append(fault)
            del entrants[fault.name]
    return Standings({}, tuple(faults))


def _by_name(players: Sequence[BotLike] | Mapping[str, BotLike]) -> dict[str, BotLike]:
    if isinstance(players, Mapping):
        return dict(players)
    entrants: dict[str, BotLike] = {}
    for number, player in enumerate(as_list(players, "players"), start=1):
        name = player if isinstance(player, str) else getattr(player, "__name__", None)
        if not name:
            name = type(player).__name__.lower()
        if name in entrants:
            name = f"{name} ({number})"
        entrants[name] = player
    return entrants


def _play_all(bots: Sequence[NamedBot], contest: _Contest, executor: Executor | None) -> Standings:
    count, unit = contest.count, contest.unit
    numbers = range(1, count + 1)
    # Here, one at a time lets an interrupt keep all that has been played.
    size = _DEALS_PER_TASK if executor else 1
    tasks = (numbers[start : start + size] for start in range(0, count, size))
    results = _run_tasks(partial(_play_task, bots, contest, os.getpid()), tasks, executor)
    played: list[Figures] = []
    interruption = ""
    try:
        with progress_bar(count, unit) as advance, without_printing(), closing(results):
            for result in results:
                if isinstance(result, BotFault):
                    raise result
                played += result
                advance(len(result))
    except KeyboardInterrupt as interrupt:
        stopped = f"It was stopped after {len(played):,} of {count:,} {unit}s."
        interruption = " ".join([stopped, *getattr(interrupt, "__notes__", [])])
    if len(played) < 2:  # which is too few for an error bar
        return Standings({}, interruption=interruption)

    def by_name(figure: int) -> dict[str, tuple[float, ...]]:
        return {name: tuple(each[figure][n] for each in played) for n, (name, _) in enumerate(bots)}

    if unit == "game":
        return GameStandings(by_name(0), interruption=interruption, wins=by_name(1))
    return Standings(by_name(0), interruption=interruption)


def _run_tasks(
    play: Callable[[range], TaskResult], tasks: Iterable[range], executor: Executor | None
) -> Generator[TaskResult, None, None]:
    """Closing this cancels the tasks that still wait on the executor, as after a bot's fault."""
    if executor:
        yield from executor.map(_SentWithItsCode(play), list(tasks))
    else:
        yield from map(play, tasks)


@dataclass(frozen=True)
class _SentWithItsCode:
    """Python pickles a function as its name, which a new process can't find in a notebook."""

    play: Callable[[range], TaskResult]

    def __call__(self, numbers: range) -> TaskResult:
        return self.play(numbers)

    def __reduce__(self) -> tuple[Callable[[bytes], object], tuple[bytes]]:
        return pickle.loads, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        import cloudpickle  # which a browser's Python, with its one process, needn't fetch

        try:
            with_code: bytes = cloudpickle.dumps(self.play)
        except (pickle.PicklingError, TypeError):
            # It uses something like a lock. A forked process has its own, and finds it by name.
            return pickle.dumps(self.play)
        return with_code


def _play_task(
    bots: Sequence[NamedBot], contest: _Contest, main_process: int, numbers: range
) -> TaskResult:
    """A bot's fault is returned, because a cluster logs whatever is raised as its own failure."""
    # The main process is quiet already, and its threads would undo each other's redirections.
    with nullcontext() if os.getpid() == main_process else without_printing():
        try:
            return [_play_every_seating(bots, contest, number) for number in numbers]
        except BotFault as fault:
            return fault


def _play_every_seating(bots: Sequence[NamedBot], contest: _Contest, number: int) -> Figures:
    """Each entrant's means over its seats."""

    def place_in_order(entrant: int) -> bytes:
        # A new order for each deal, so that nobody always has the same neighbours.
        return hashlib.sha256(f"{number} {entrant}".encode()).digest()

    order = sorted(range(len(bots)), key=place_in_order)
    start = contest.start(number=number)
    players = start.rules.players
    means: dict[int, list[float]] = defaultdict(lambda: [0.0] * len(bots))
    for shift in range(len(bots)):
        seating = [order[(seat + shift) % len(bots)] for seat in range(players)]
        figures = _figures_of(start, [bots[entrant] for entrant in seating])
        for figure, by_seat in enumerate(figures):
            for entrant, value in zip(seating, by_seat, strict=True):
                means[figure][entrant] += value / players
    return list(means.values())


def _figures_of(start: Deal | Game, seats: Sequence[NamedBot]) -> Figures:
    """A deal's scores. Or a game's final totals, and each seat's share of the win."""
    if isinstance(start, Deal):
        return [play_deal(start, seats)]
    game = play_out(start, seats)
    while not game.winners:
        game = play_out(game.next_deal(), seats)
    shares = [(seat in game.winners) / len(game.winners) for seat in range(len(seats))]
    return [game.totals, shares]
