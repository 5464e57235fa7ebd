"""How quick the table is in real JupyterLab, against a bare ipywidgets button in the same page."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Page, expect

from tools import lab as ui
from tools.benchmarks.figures import compare, show
from tools.benchmarks.running import Run

GAME = "play(seed=1)"
BUTTON = """import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""
SLOW_BOTS = """import time
play(seed=1, opponents=lambda view: time.sleep(0.2) or view.legal_cards()[0])"""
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


def report(title: str, rows: list[Move]) -> None:
    cards = [row for row in rows if row["card"]]
    button = [row["button"] / 1000 for row in cards]
    for event, key in (("the card sets off", "moving"), ("Python answers", "answer")):
        compare(title, {event: [row[key] / 1000 for row in cards], "the button": button})
    show("  most bytes in a move, both ways", max(row["bytes"] for row in rows))
    show("  most nodes while a card is due", max(row["nodes"] for row in cards))


def left_behind(lab: ui.Lab, cell: str, times: int) -> None:
    """What the page gains with each run of a cell. For a game, each cuts an animation short."""
    page = opened(lab, cell, "exercise('points/duck')", speed="slow")
    page.evaluate("bench.watchTimers()")
    browser = page.context.new_cdp_session(page)
    counts, running = [], 0
    for runs in (times // 10, times):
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
    gained = {
        key: (counts[1][key] - counts[0][key]) / times for key in ("jsEventListeners", "nodes")
    }
    show(f"{times} runs of {cell.splitlines()[-1]}", f"{running} timers", f"then {timers}")
    show("  gained by the page with each run", gained)


def measure(run: Run) -> None:
    with ui.temporary_lab() as lab:
        report("four players", moves(opened(lab, GAME), run.scaled(90)))
        report("six players", moves(opened(lab, "play(Rules(6), seed=1)"), run.scaled(60)))
        report("bots that think for 0.2 s", moves(opened(lab, SLOW_BOTS), run.scaled(45)))
        report("twenty tables", moves(opened(lab, *[GAME] * 20), run.scaled(90)))
        page = opened(lab, "play(Rules(target=10**6), seed=1)", speed="instant")
        hundred_deals, twelve_deals = moves(page, run.scaled(1475)), run.scaled(177)
        report("a long game's first deals", hundred_deals[:twelve_deals])
        report("its last deals", hundred_deals[-twelve_deals:])
        left_behind(lab, GAME, run.scaled(100))
        left_behind(lab, EMPTY_WIDGET, run.scaled(100))
