"""The course and the game outside JupyterLab."""

import json
import shutil
import signal
import sys

from hearts_lab.launch.course_folder import copy_course
from tests.helpers import dev_module

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_an_administrator_turns_it_on_in_notebook_7(ui, browser, tmp_path, expect):
    dev_module("notebook")
    lab = ui.Lab(tmp_path, browser, [sys.executable, "-m", "notebook", *ui.PLAIN_JUPYTER])
    copy_course(lab.course / "Hearts Lab")
    shutil.copy(lab.course / "Hearts Lab" / "07_play_a_game.ipynb", lab.course)
    settings = tmp_path / "config" / "labconfig" / "page_config.d" / "hearts-lab.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"heartsLabCourse": "Hearts Lab", "heartsLabReadingView": True}))
    with lab:
        outside = lab.visit("notebooks/07_play_a_game.ipynb")
        ui.wait_for_kernel(outside)
        page = lab.visit("notebooks/Hearts Lab/07_play_a_game.ipynb")
        ui.wait_until_alive(page)
        page.get_by_role("link", name="Skip to the game").click()
        game = page.locator(".hl-table[data-layout='game']")
        for _ in range(2):
            ui.next_move(game)
        expect(game.get_by_label("Your hand").locator("button")).to_have_count(12)
        assert ui.in_kernel(outside, "'hearts_lab' in __import__('sys').modules") == "False"
        expect(outside.get_by_role("menubar")).to_be_visible()
        expect(page.get_by_role("menubar")).to_have_count(0)

        page.get_by_role("link", name="Next: ").click()
        expect(page).to_have_title("Ducking · Hearts Lab")
        page.go_back()
        expect(page).to_have_title("Play a game · Hearts Lab")
        ui.wait_until_alive(page)
        assert len(lab.api("sessions")) == 2


def test_the_play_command_on_a_phone(ui, browser, tmp_path, expect):
    command = [sys.executable, "-m", "hearts_lab", "--port={port}", "--no-browser", "play"]
    with ui.Lab(tmp_path, browser, command) as lab:
        page, asked = browser.new_page(**PHONE, color_scheme="dark"), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(lab.address())
        game = ui.table(page)
        hand = game.get_by_label("Your hand").locator("button")
        expect(hand).to_have_count(13)
        expect(game).to_be_in_viewport(ratio=1)
        expect(page).to_have_title("Hearts Lab")
        expect(game).to_have_css("color-scheme", "dark")
        sizes = [card.bounding_box() for card in hand.all()]
        assert min(min(size["width"], size["height"]) for size in sizes) >= 40
        for _ in range(2):
            ui.next_move(game, touch=True)
        assert "import" not in page.locator("body").inner_text()
        page.reload()
        expect(hand).to_have_count(12)
        ui.next_move(game, touch=True)
        assert [url for url in asked if url.startswith("http") and lab.url not in url] == []

        assert page.request.get(f"{lab.url}/api/kernels").ok
        assert browser.new_page().request.get(f"{lab.url}/api/kernels").status == 403
        assert lab.address().partition("?")[2] in (tmp_path / "server.log").read_text()
        lab.server.send_signal(signal.SIGINT)
        assert lab.server.wait(30) == 0
