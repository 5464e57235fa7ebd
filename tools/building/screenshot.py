"""Take the README's picture: `python -m tools.building.screenshot`."""

from tools import ROOT
from tools import lab as ui

# As far as the trick in which Fox takes the queen.
CARDS_AND_PROMPTS = [("2C", "Click yours"), ("3D", "Play a diamond"), ("QS", "Play a spade")]


def main() -> None:
    with ui.temporary_lab() as lab:
        page = lab.open("00_start_here.ipynb")
        page.set_viewport_size({"width": 1200, "height": 700})
        ui.wait_until_alive(page)
        game = page.locator('.hl-table[data-layout="game"]')
        game.evaluate("table => table.scrollIntoView({block: 'end'})")
        for card, prompt in CARDS_AND_PROMPTS:
            game.locator(".hl-message").get_by_text(prompt).wait_for()
            ui.card(game, card).click()
        page.mouse.move(0, 0)
        game.locator('[data-mood="wince"]').wait_for()
        page.wait_for_timeout(700)
        page.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
