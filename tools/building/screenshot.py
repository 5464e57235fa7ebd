"""Take the README's picture: `python -m tools.building.screenshot`."""

from tools import ROOT
from tools import lab as ui

MOVES = 2  # as far as a position in which the coach has something to say


def main() -> None:
    with ui.temporary_lab() as lab:
        page = lab.scratch("play(seed=14)", speed="fast")
        game = ui.table(page)
        for _ in range(MOVES):
            ui.next_move(game)
        ui.button(game, "Hint").click()
        game.locator(".hl-lit").first.wait_for()
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)
        game.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
