"""How quick the table is in real JupyterLab, against a bare ipywidgets button in the same page.

python -m tools.benchmark_table
"""

import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page, expect

from tools import lab as ui
from tools.measures import median_ratio

BUTTON = """import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""
SLOW_BOTS = """import time
play(Rules({}), seed=1, opponents=lambda view: time.sleep(0.2) or view.legal_cards()[0])"""
EMPTY_WIDGET = """import anywidget, ipywidgets
class Empty(anywidget.AnyWidget): _esm = "export default { render() {} }"
ipywidgets.VBox([Empty()])"""

Move = dict[str, Any]


def opened(lab: ui.Lab, *cells: str, speed: str = "normal") -> Page:
    lab.tidy()
    page = lab.scratch(BUTTON, *cells, speed=speed)
    page.add_script_tag(path=Path(__file__).with_suffix(".js"))
    expect(page.locator(".hl-table")).to_have_count(sum("ipywidgets" not in cell for cell in cells))
    ui.table(page)
    return page


def moves(page: Page, count: int) -> list[Move]:
    """Moves at the page's last table, each paired with a click on the button."""
    number = page.locator(".hl-table").count() - 1
    script = "async n => ({button: await bench.button(), ...await bench.move(n, true)})"
    return [page.evaluate(script, number) for _ in range(count)]


def column(rows: list[Move], key: str) -> list[float]:
    return [row[key] for row in rows if row["card"]]


def report(title: str, rows: list[Move]) -> None:
    button, moving, answer = (column(rows, key) for key in ("button", "moving", "answer"))
    print(f"{title} ({len(moving)} cards; the button takes {median(button):.1f} ms)")
    print(f"  the card sets off: {median(moving):.1f} ms, {median_ratio(moving, button)} buttons")
    print(f"  Python has answered: {median(answer):.1f} ms, {median_ratio(answer, button)} buttons")
    print(f"  most bytes in a move, both ways: {max(row['bytes'] for row in rows):,}")
    print(f"  most nodes while a card is due: {max(column(rows, 'nodes'))}", flush=True)


def left_behind(lab: ui.Lab, cell: str) -> None:
    """What the page gains with each run of a cell. For a game, each cuts an animation short."""
    page = opened(lab, cell, "exercise('points/duck')", speed="slow")
    page.evaluate("bench.watchTimers()")
    browser = page.context.new_cdp_session(page)
    counts, running = [], 0
    for runs in (10, 100):
        for _ in range(runs):
            if "play" in cell:
                page.evaluate("bench.move(0, false)")
                running = page.evaluate("bench.timers.size")
            page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
            ui.command(page, "notebook:run-cell")
            expect(page.locator(".hl-table")).to_have_count(1 + ("play" in cell))
        timers = page.evaluate("bench.timers.size")
        page.wait_for_timeout(3000)
        browser.send("HeapProfiler.collectGarbage")
        counts.append(browser.send("Memory.getDOMCounters"))
    gained = {key: (counts[1][key] - counts[0][key]) / 100 for key in ("jsEventListeners", "nodes")}
    print(f"100 runs of {cell.splitlines()[-1]}: {running} timers, then {timers}")
    print(f"  gained by the page with each run: {gained}", flush=True)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        ui.chromium() as browser,
        ui.Lab(Path(home), browser) as lab,
    ):
        report("Four players", moves(opened(lab, "play(seed=1)"), 90))
        report("Six players", moves(opened(lab, "play(Rules(6), seed=1)"), 60))
        report("Bots that think for 0.2 s", moves(opened(lab, SLOW_BOTS.format(4)), 45))
        report("Six players, such bots", moves(opened(lab, SLOW_BOTS.format(6)), 20))
        report("Twenty tables", moves(opened(lab, *["play(seed=1)"] * 20), 90))
        long_game = moves(opened(lab, "play(Rules(target=10**6), seed=1)", speed="instant"), 1475)
        report("Deals 1 to 12 of 100", long_game[:177])
        report("Deals 89 to 100", long_game[-177:])
        left_behind(lab, "play(seed=1)")
        left_behind(lab, EMPTY_WIDGET)


if __name__ == "__main__":
    main()
