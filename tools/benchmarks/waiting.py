"""How long a player waits for the coach: at a click, and for the review of a finished game."""

from hearts_lab.bots.standings import estimate
from tools.benchmarks.clicks import SEED, Page
from tools.benchmarks.figures import show, spread
from tools.benchmarks.running import Run, empty_data_folder

SECONDS_A_MOVE = 2


def think(page: Page) -> list[float]:
    """A page asks for pieces of work for as long as its player thinks. Gives their seconds."""
    pieces = [page.click("work")]
    while page.heard["more_work"] and sum(pieces) < SECONDS_A_MOVE:
        pieces.append(page.click("work"))
    return pieces


def one_game(seed: int) -> tuple[list[float], float]:
    """The seconds of each piece of work, and of opening the finished game's review."""
    with empty_data_folder():
        page = Page("skilled", seed)
        work = think(page)
        while not page.cell.game.winners:
            page.move()
            work += think(page)
        opening = page.click("review", [0, 1])
    assert any(frame.get("layout") == "review" for frame in page.heard["frames"])
    return work, opening


def measure(run: Run) -> None:
    seeds = range(SEED, SEED + run.scaled(3))
    by_seed = [[checkout.call(one_game, seed) for checkout in run.checkouts] for seed in seeds]
    for checkout, games in zip(run.checkouts, zip(*by_seed, strict=True), strict=True):
        pieces = [piece for work, _ in games for piece in work]
        openings = [opening for _, opening in games]
        shares = [100 * opening / (opening + sum(work)) for work, opening in games]
        show(f"a piece of work, {checkout.name}", spread(pieces))
        show("  opening a game's review", spread(openings), f"{estimate(shares)}% of the work")
