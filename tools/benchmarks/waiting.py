"""How long a player waits for the coach: at a click, and for the review of a finished game."""

from hearts_lab.bots.standings import estimate
from tools.benchmarks.clicks import SEED, Page
from tools.benchmarks.figures import show, spread
from tools.benchmarks.running import Run

SECONDS_A_MOVE = 2


def think(page: Page) -> list[float]:
    """A page asks for pieces of work for as long as its player thinks. Gives their seconds."""
    pieces = [page.click("work")]
    while page.heard["more_work"] and sum(pieces) < SECONDS_A_MOVE:
        pieces.append(page.click("work"))
    return pieces


def measure(run: Run) -> None:
    pieces, openings, shares = [], [], []
    for seed in range(SEED, SEED + run.scaled(3)):
        page = Page("skilled", seed)
        work = think(page)
        while not page.cell.game.winners:
            page.move()
            work += think(page)
        opening = page.click("review", [0, 1])
        assert any(frame.get("layout") == "review" for frame in page.heard["frames"])
        pieces += work
        openings.append(opening)
        shares.append(100 * opening / (opening + sum(work)))
    show("a piece of work", spread(pieces))
    show("opening a game's review", spread(openings), f"{estimate(shares)}% of the coach's work")
