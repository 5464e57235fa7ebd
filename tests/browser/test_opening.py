"""A course notebook comes alive as it opens, and a stranger's code never runs."""

import json
import shutil
import sys

import pytest

from hearts_lab.launch.course_folder import copy_course

HAS_RUN = "'hearts_lab' in __import__('sys').modules"
IS_EDITED = "jupyterapp.shell.currentWidget.context.model.dirty"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def course(lab):
    """The course's folder, which is put back as it was afterwards."""
    yield lab.course
    for path in [*lab.course.rglob("*.ipynb"), *lab.course.glob("*.py")]:
        path.unlink()
    copy_course(lab.course)


# Stopping the coach's thinking imports the package, and these tests look at whether anything has.
pytestmark = pytest.mark.coach_thinks


def edit(path, change):
    """Change a notebook's code cells in place."""
    notebook = json.loads(path.read_bytes())
    change([cell for cell in notebook["cells"] if cell["cell_type"] == "code"])
    path.write_text(json.dumps(notebook))


def has_run(ui, page):
    page.wait_for_timeout(1500)
    return ui.in_kernel(page, HAS_RUN) == "True"


def test_the_first_page_comes_alive_with_its_code_folded(lab, ui, expect):
    page = lab.open()
    ui.wait_until_alive(page)
    table = page.locator(".hl-table").first
    expect(table).to_be_in_viewport(ratio=1)
    expect(page.locator("h1")).to_be_in_viewport()
    ui.card(table, "KD").click()
    expect(table.locator(".hl-message")).to_contain_text("Right! You take the trick")
    expect(page.locator(".hl-map")).to_contain_text("1 of ")
    ui.button(table, "Next ↓").click()
    expect(page.locator(".hl-table").nth(1)).to_be_in_viewport(ratio=1)
    code = page.locator(".jp-CodeCell .cm-content").first
    expect(code).to_be_hidden()
    page.get_by_role("button", name="Show the code").first.click()
    expect(code).to_contain_text("exercise(")
    expect(code).to_be_visible()
    expect(page.locator(".Toastify__toast, .jp-Dialog")).to_have_count(0)
    assert not page.evaluate(IS_EDITED)

    ui.command(page, "application:close")
    expect(page.locator(".hl-table")).to_have_count(0)
    page = lab.open("00_start_here.ipynb")
    expect(page.locator(".hl-badge")).to_have_text(["Solved"])


def test_the_picture_says_that_it_is_getting_ready(lab, ui, expect):
    startup = lab.home / "ipython" / "profile_default" / "startup" / "slow.py"
    startup.parent.mkdir(parents=True, exist_ok=True)
    startup.write_text(f"import os, time\nwhile os.path.exists({str(startup)!r}): time.sleep(0.1)")
    try:
        page = lab.visit("lab/workspaces/slow/tree/03_first_trick.ipynb")
        expect(page.get_by_text("Getting ready…").first).to_be_visible()
        expect(page.locator(".jp-OutputArea img").first).to_be_visible()
        expect(page.get_by_text("Shift+Enter").first).to_be_hidden()
    finally:
        startup.unlink()
    expect(page.locator(".hl-table")).to_have_count(6)
    expect(page.get_by_text("Getting ready…")).to_have_count(0)


def test_slow_cells_and_servers_wait_to_be_asked(lab, ui, expect):
    page = lab.open("play_with_friends.ipynb")
    expect(page.locator(".jp-CodeCell .cm-content").first).to_be_visible()
    assert not has_run(ui, page)
    page.get_by_role("button", name="▶ Run").first.click()
    expect(page.get_by_role("button", name="Stop the server")).to_be_visible()
    expect(page.get_by_role("button", name="▶ Run").nth(1)).to_be_visible()


def test_a_changed_cell_does_not_run_nor_do_those_that_need_it(lab, ui, expect, course):
    def change(cells):
        for cell in cells[:2]:
            cell["source"] += ["\nopen('it ran', 'w')"]
        # What a notebook says about its own cells counts for nothing.
        for cell in cells:
            cell["metadata"] = {}

    edit(course / "classroom" / "code_3_a_bot.ipynb", change)
    page = lab.open("classroom/code_3_a_bot.ipynb")
    assert not has_run(ui, page)
    edit(course / "03_first_trick.ipynb", change)
    page = lab.open("03_first_trick.ipynb")
    ui.wait_until_alive(page)
    # Of the two that were changed, one was a still picture, and one was the first of six tables.
    expect(page.locator(".hl-table")).to_have_count(5)
    expect(page.get_by_text("it ran").last).to_be_visible()
    assert list(course.rglob("it ran")) == []


def test_a_notebook_from_anywhere_else_does_not_run(lab, ui, course):
    (course / "downloads").mkdir(exist_ok=True)
    for copy in ("downloads/01_tricks.ipynb", "from a friend.ipynb"):
        shutil.copy(course / "01_tricks.ipynb", course / copy)
        assert not has_run(ui, lab.open(copy))


def test_files_and_outputs_beside_a_shipped_cell_do_not_run(lab, ui, expect, course):
    for module in ("hearts_lab", "anywidget"):
        (course / f"{module}.py").write_text("open('it ran', 'w')")
    script = "<img src=x onerror='window.itRan = true'>"
    data = {"text/html": script, WIDGET_VIEW: {"model_id": "gone", "version_major": 2}}
    forged = {"output_type": "display_data", "data": data, "metadata": {"hearts_lab": {}}}
    edit(course / "00_start_here.ipynb", lambda cells: cells[0].update(outputs=[forged]))
    # As older versions of ipykernel do.
    startup = lab.home / "ipython" / "profile_default" / "startup" / "old.py"
    startup.parent.mkdir(parents=True, exist_ok=True)
    startup.write_text("import os, sys\nsys.path.insert(0, os.getcwd())")
    page = lab.open("00_start_here.ipynb")
    startup.unlink()
    expect(page.locator(".hl-table")).to_have_count(3)
    assert not (course / "it ran").exists()
    assert page.evaluate("window.itRan") is None


def test_a_reload_keeps_the_game_and_a_restart_is_recovered_from(lab, ui, expect):
    page = lab.open("07_play_a_game.ipynb", speed="instant", locale="en-GB")
    ui.wait_until_alive(page)
    game = ui.table(page)
    for _ in range(2):
        ui.next_move(game)
    hand = game.get_by_label("Your hand").locator("button")
    cards = hand.evaluate_all("cards => cards.map(card => card.dataset.card)")
    page.reload()
    ui.wait_until_alive(page)
    expect(hand).to_have_count(12)
    assert hand.evaluate_all("cards => cards.map(card => card.dataset.card)") == cards
    ui.next_move(ui.table(page))

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    ui.wait_for_kernel(page)
    expect(hand).to_have_count(11)
    game.locator(".hl-active:not(.hl-dimmed)").last.click()
    expect(game.locator(".hl-active")).to_have_count(10)


def test_a_plain_jupyter_runs_nothing_and_reopens_with_pictures(ui, browser, tmp_path, expect):
    lab = ui.Lab(tmp_path, browser, [sys.executable, "-m", "jupyterlab", *ui.PLAIN_JUPYTER])
    copy_course(lab.course)
    with lab:
        page = lab.open("03_first_trick.ipynb")
        assert not has_run(ui, page)
        expect(page.get_by_text("This is a picture. To play").first).to_be_visible()
        ui.run_all(page)
        ui.card(ui.table(page, 1), "2C").click()
        expect(ui.table(page, 1)).to_contain_text("Right!")
        ui.save(page)
        lab.tidy()
        assert WIDGET_VIEW in (lab.course / "03_first_trick.ipynb").read_text(encoding="utf-8")
        page = lab.open("03_first_trick.ipynb")
        expect(page.locator(".jp-OutputArea img")).to_have_count(7)
        expect(page.locator(".jp-Notebook")).not_to_contain_text("widget")

        # Somebody else's widget stays in their notebook, dead or not.
        page = lab.scratch("import ipywidgets\nipywidgets.Button()")
        name = page.evaluate("jupyterapp.shell.currentWidget.context.path")
        ui.save(page)
        lab.tidy()
        page = lab.open(name)
        assert WIDGET_VIEW in page.evaluate("jupyterapp.shell.currentWidget.model.toString()")
