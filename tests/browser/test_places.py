"""The game outside JupyterLab."""

import sys

from hearts_lab.launch.launcher import copy_course
from tests.helpers import dev_module


def test_a_game_in_notebook_7(ui, browser, tmp_path, expect):
    dev_module("notebook")
    command = [sys.executable, "-m", "notebook", "{course}", "--port={port}", "--no-browser"]
    lab = ui.Lab(tmp_path, browser, command)
    copy_course(lab.course)
    with lab:
        page = lab.visit("notebooks/07_play_a_game.ipynb")
        expect(page.locator(".jp-OutputArea img")).to_have_count(5)
        ui.wait_for_kernel(page)
        ui.run_all(page)
        expect(page.locator(".hl-table")).to_have_count(5)
        game = ui.table(page)
        for _ in range(2):
            ui.next_move(game)
        expect(game.get_by_label("Your hand").locator("button")).to_have_count(12)


def test_the_play_command_shows_a_game_and_no_code_and_resumes(ui, browser, tmp_path, expect):
    command = [sys.executable, "-m", "hearts_lab", "play", "--port={port}", "--no-browser"]
    with ui.Lab(tmp_path, browser, command) as lab:
        page = lab.visit("")
        game = ui.table(page)
        ui.next_move(game)
        hand = game.get_by_label("Your hand").inner_html().count("data-card")
        assert "import" not in page.locator("body").inner_text()
        page.reload()
        ui.button(ui.table(page), "Resume saved game (deal 1)").click()
        expect(game.locator(".hl-message")).to_contain_text("passed you")
        expect(game.get_by_label("Your hand").locator("button")).to_have_count(hand)
