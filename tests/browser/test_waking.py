"""A server that ends idle kernels, as Binder does. A click wakes the notebook, and counts."""

import json
import sys

import pytest

from hearts_lab import grade, homework
from hearts_lab.launch.course_folder import copy_course
from tests.classroom.quiz import HAND_OUT, QUIZ

IDLE_SECONDS = 6
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session?.kernel"
WAKING = "[data-hl-state=waking]"
LOOK_FOR_THE_KERNEL = "jupyterapp.serviceManager.sessions.refreshRunning()"


@pytest.fixture(scope="module")
def binder(ui, browser, tmp_path_factory):
    with ui.Lab(tmp_path_factory.mktemp("binder"), browser, idle_seconds=IDLE_SECONDS) as lab:
        yield lab


@pytest.fixture
def open_alive(binder, ui):
    def open_alive(notebook):
        page = binder.open(notebook, speed="instant")
        ui.wait_until_alive(page)
        return page

    yield open_alive
    binder.tidy()


@pytest.fixture
def sleep(binder):
    """Wait for the kernel's end. Jupyter notices that some seconds later, or when it is asked."""

    def sleep(page, *, noticed=True):
        binder.wait_until_asleep()
        if noticed:
            page.evaluate(LOOK_FOR_THE_KERNEL)

    return sleep


def cell_with(page, code):
    return page.locator(".jp-Notebook:visible .jp-CodeCell").filter(has_text=code)


def run_button(page, code):
    return cell_with(page, code).get_by_role("button", name="▶ Run")


def hand(table):
    return table.get_by_label("Your hand").locator("button")


def codes(cards):
    cards.first.wait_for()  # A cell has run a moment before its table is drawn.
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_exercises_and_saving_progress(open_alive, sleep, ui, expect):
    page = open_alive("00_start_here.ipynb")
    first, second = ui.table(page, 0), page.locator(".hl-table").nth(1)
    ui.button(second, "Hint").click()
    expect(second).to_have_attribute("data-tone", "hint")
    hint = second.locator(".hl-message").inner_text()
    sleep(page, noticed=False)
    ui.card(first, "KD").click()
    expect(first).to_contain_text("Right!")
    ui.wait_until_alive(page)
    expect(second.locator(".hl-message")).to_have_text(hint, use_inner_text=True)
    expect(page.locator(".hl-notice:not(:empty), .jp-Dialog")).to_have_count(0)

    sleep(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save my progress").click()
    assert "exercise start/first-trick solved" in download.value.path().read_text("utf-8")
    expect(first).to_contain_text("Right!")
    assert not page.evaluate("jupyterapp.shell.currentWidget.context.model.dirty")


def test_a_game_with_picked_cards_in_full_screen_and_its_panel(open_alive, sleep, ui, expect):
    page = open_alive("07_play_a_game.ipynb")
    game = page.locator(".hl-table[data-layout='game']").last
    passed = codes(hand(game))[:3]
    for code in passed:
        ui.card(game, code).click()
    ui.button(game, "More").click()
    ui.button(game, "Full screen").click()
    kept = codes(hand(game))[3:]
    sleep(page)
    ui.button(game, "Pass left").click()
    expect(game.locator("[data-tag='new']")).to_have_count(3)
    assert set(kept) < set(codes(hand(game))) and not set(passed) & set(codes(hand(game)))
    assert page.evaluate("document.fullscreenElement.className") == "hl-host"
    ui.next_move(game)
    expect(hand(game)).to_have_count(12)

    ui.button(game, "More").click()
    ui.button(game, "Set up or load a game…").click()
    panel = page.locator(".hl-options")
    panel.get_by_label("Players").select_option("3")
    panel.get_by_label("Deal number").fill("42")
    sleep(page, noticed=False)
    ui.button(panel, "Start the game").click()
    expect(hand(game)).to_have_count(17)


def test_homework(open_alive, sleep, ui, expect):
    page = open_alive("homework.ipynb")
    sleep(page)
    page.get_by_label("Paste all the text").fill(HAND_OUT)
    page.get_by_role("button", name="Open it").click()
    page.get_by_label("Who are you?").press_sequentially("Samantha\n")
    table = page.locator(".hl-table").first
    ui.card(table, "AS").click()
    expect(table).to_contain_text("Not quite")
    sleep(page)
    ui.card(table, "9D").click()
    expect(page.locator(".hl-copybox")).to_contain_text("1 of 3 done")
    (row,) = grade(QUIZ, page.get_by_label("Hand this text in").input_value()).grades.rows
    assert (row.name, row.marks["no-trumps"]) == ("Samantha", "later")
    sleep(page)
    page.get_by_role("button", name="I am somebody else").click()
    expect(page.get_by_label("Who are you?")).to_have_value("")
    expect(page.get_by_label("Who are you?")).to_be_focused()
    expect(page.locator(".jp-Notebook:visible")).not_to_contain_text("Samantha")


def test_lesson_1_with_its_hand_out_and_its_grades(open_alive, sleep, ui, expect):
    page = open_alive("classroom/lesson_1_first_hearts.ipynb")
    board = ui.table(page, 0)
    ui.card(board, "JC").click()
    expect(board).to_contain_text("Fox to play")
    sleep(page)
    run_button(page, "assign(").click()
    hand_out = page.get_by_label("Give this text").input_value()
    ui.card(board, "4C").click()
    expect(board.get_by_label("On the table").locator("[data-card]")).to_have_count(2)

    work = homework(hand_out, name="Owl").work
    list(work.tables["who-wins"].act("card", "AH"))
    run_button(page, "grade(").click()
    page.get_by_label("Hand-ins").wait_for()
    sleep(page)
    page.get_by_label("Hand-ins").fill(work.hand_in())
    page.get_by_role("button", name="Grade").click()
    mistake = page.get_by_role("button", name="show it")
    expect(mistake).to_contain_text("A♥")
    sleep(page)
    mistake.click()
    expect(cell_with(page, "grade(").locator(".hl-table")).to_contain_text("Not quite")


def test_lesson_2_with_a_note_half_typed(open_alive, sleep, ui, expect):
    page = open_alive("classroom/lesson_2_inference.ipynb")
    board = ui.table(page, 0)
    ui.button(board, "Reveal").click()
    ui.button(board, "More").click()
    ui.button(board, "Write a note").click()
    board.get_by_label("Your note on this move").fill("Owl is out of")
    sleep(page)
    page.keyboard.type(" diamonds\n")
    expect(board.locator(".hl-aside")).to_contain_text("Owl is out of diamonds")


def test_lesson_3_whose_cells_use_those_above(open_alive, sleep, ui, expect):
    page = open_alive("classroom/lesson_3_write_a_bot.ipynb")
    sleep(page)
    cell_with(page, "standings = ").locator(".cm-content").click()
    before = cell_with(page, "standings = ").locator(".jp-InputPrompt").inner_text()
    page.keyboard.press("Shift+Enter")
    prompt = cell_with(page, "standings = ").locator(".jp-InputPrompt")
    expect(prompt).not_to_have_text(before)
    expect(prompt).not_to_contain_text("*")
    expect(cell_with(page, "standings = ").locator(".jp-OutputArea")).to_contain_text("ducker")
    sleep(page)
    prompt = cell_with(page, "standings.plot()").locator(".jp-InputPrompt")
    before = prompt.inner_text()
    run_button(page, "standings.plot()").click()
    expect(prompt).not_to_have_text(before, timeout=60_000)
    expect(cell_with(page, "standings.plot()").locator("img")).to_be_visible()
    expect(page.locator(".jp-Notebook:visible")).not_to_contain_text("NameError")


def test_lesson_3_with_a_changed_bot_says_what_to_run(open_alive, sleep, ui, expect):
    page = open_alive("classroom/lesson_3_write_a_bot.ipynb")
    changed = cell_with(page, "lowest = choose_card").locator(".cm-content")
    changed.click()
    page.keyboard.press("Control+End")
    page.keyboard.type("  # mine")
    page.keyboard.press("Shift+Enter")
    page.wait_for_timeout(1000)
    sleep(page)
    tournament = cell_with(page, "standings = ")
    run_button(page, "standings = ").click()
    expect(tournament).to_contain_text("First run the cells that you changed")
    changed.press("Shift+Enter")
    page.wait_for_function(f"{KERNEL}?.status === 'idle' && !document.querySelector('{WAKING}')")
    page.wait_for_timeout(1000)
    before = tournament.locator(".jp-InputPrompt").inner_text()
    run_button(page, "standings = ").click()
    expect(tournament.locator(".jp-InputPrompt")).not_to_have_text(before)
    expect(tournament.locator(".jp-OutputArea")).to_contain_text("ducker")
    expect(tournament).not_to_contain_text("First run")


def test_a_run_of_cards_on_a_board_counts_and_the_page_stays_put(open_alive, sleep, ui, expect):
    page = open_alive("analyse.ipynb")
    board = ui.table(page, 1)
    deck = board.locator(".hl-deck")
    deck.get_by_role("button", name="two of clubs").click()
    expect(board.locator(".hl-card[data-card]")).to_have_count(1)
    sleep(page)
    top = board.bounding_box()["y"]
    for rank in ("three", "four", "four", "five"):
        deck.get_by_role("button", name=f"{rank} of clubs").dispatch_event("click")
        page.wait_for_timeout(100)
    expect(board.locator(".hl-card[data-card]")).to_have_count(4)
    ui.wait_until_alive(page)
    page.wait_for_timeout(500)
    assert abs(board.bounding_box()["y"] - top) < 5
    expect(page.get_by_text("last time is back")).to_have_count(0)


def test_lesson_4(open_alive, sleep, ui, expect):
    page = open_alive("classroom/lesson_4_how_likely.ipynb")
    board = ui.table(page, 1)
    expect(board.locator(".hl-aside")).not_to_contain_text("/")
    sleep(page, noticed=False)
    ui.button(board, "Reveal").dblclick()
    expect(board.locator(".hl-aside")).to_contain_text("/")
    expect(board).not_to_have_attribute("data-tone", "refused")


def test_an_edited_cell_never_wakes_by_itself_and_its_advice_works(binder, sleep, ui, expect):
    path = binder.course / "01_tricks.ipynb"
    notebook = json.loads(path.read_bytes())
    edited = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    edited["source"] = "from hearts_lab import demo\nprint(end='x', file=open('ran', 'a'))\ndemo(7)"
    path.write_text(json.dumps(notebook))
    page = binder.open("01_tricks.ipynb")
    ui.wait_until_alive(page)
    cell_with(page, "demo(7)").locator(".cm-content").press("Shift+Enter")
    follow_the_advice(page, cell_with(page, "demo(7)"), sleep, ui, expect)
    assert (binder.course / "ran").read_text() == "xx"
    binder.tidy()


def test_in_a_plain_jupyter_the_advice_works(browser, tmp_path, ui, expect):
    command = [sys.executable, "-m", "jupyterlab", *ui.PLAIN_JUPYTER]
    lab = ui.Lab(tmp_path, browser, command, idle_seconds=IDLE_SECONDS)
    copy_course(lab.course)
    with lab:

        def sleep(page):
            lab.wait_until_asleep()
            page.evaluate(LOOK_FOR_THE_KERNEL)

        page = lab.scratch("demo(7)")
        follow_the_advice(page, cell_with(page, "demo(7)"), sleep, ui, expect)


def follow_the_advice(page, cell, sleep, ui, expect):
    ui.button(cell, "Bot's move").wait_for()
    sleep(page)
    ui.button(cell, "Bot's move").click()
    expect(cell.locator(".hl-notice")).to_contain_text("press Shift+Enter")
    cell.locator(".hl-felt").click(position={"x": 5, "y": 5})
    page.keyboard.press("Shift+Enter")
    expect(cell.locator(".hl-notice")).to_be_empty()
    ui.button(cell, "Bot's move").click()
    expect(cell.locator(".hl-message")).to_contain_text("Fox")


def test_a_server_that_has_gone_is_reported(browser, tmp_path, ui, expect):
    with ui.Lab(tmp_path, browser) as lab:
        page = lab.open()
        ui.wait_until_alive(page)
        lab.kill_kernels()
        lab.server.kill()
        ui.card(ui.table(page, 0), "KD").dispatch_event("click")
        expect(ui.table(page, 0)).to_contain_text("Jupyter can't be reached")
