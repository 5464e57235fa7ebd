"""A learner's way through real JupyterLab."""

import re

REASONS = re.compile("so you must play|lowest club starts|no points may be|aren't broken")


def test_a_whole_game_by_clicks(lab, ui, expect):
    page = lab.open("07_play_a_game.ipynb", speed="instant")
    ui.wait_until_alive(page)
    expect(page.locator(".hl-table")).to_have_count(5)
    game = ui.table(page)
    height, message, refused = game.bounding_box()["height"], game.locator(".hl-message"), False
    assert height < page.locator(".jp-Notebook").bounding_box()["height"]
    while not game.locator(".hl-winner").count():
        if not refused and game.locator(".hl-dimmed").count():
            code = game.locator(".hl-dimmed").first.get_attribute("data-card")
            ui.card(game, code).click()
            expect(message).to_contain_text(REASONS)
            expect(ui.card(game.get_by_label("Your hand"), code)).to_be_visible()
            refused = True
        ui.next_move(game)
        assert game.bounding_box()["height"] == height
    assert refused
    expect(message).to_contain_text("with the lowest total")
    assert max(int(n) for n in game.locator("tfoot td").all_inner_texts()) >= 100
    ui.button(game, "New game").click()
    expect(message).to_contain_text("Pick three cards to pass left")


def test_each_kind_of_exercise_explains_and_can_be_retried(lab, ui, expect):
    names = ["tricks/no-trumps", "first-trick/which", "points/queen", "points/duck"]
    page = lab.scratch(*(f"exercise('{name}')" for name in names))
    winner, legal, count, play = (page.locator(".hl-table").nth(n) for n in range(4))

    def says(table, text):
        expect(table.locator(".hl-message")).to_contain_text(text)

    ui.card(winner, "AH").click()
    says(winner, "Hearts are not trumps")
    ui.card(winner, "6C").click()
    says(winner, "Right!")
    ui.card(legal, "KD").click()
    ui.button(legal, "Check").click()
    says(legal, "You missed 1 card")
    ui.card(legal, "AS").click()
    ui.button(legal, "Check").click()
    says(legal, "Right!")
    ui.button(count, "6").click()
    says(count, "Not quite")
    ui.button(count, "18").click()
    says(count, "5 for 5 hearts and 13 for Q♠")
    ui.card(play, "QD").click()
    says(play, "You took 13 points")
    ui.button(play, "Try again").click()
    ui.card(play.locator(".hl-felt:has(.hl-active)"), "4D").click()
    says(play, "Right!")


def test_tables_in_a_box_stay_independent(lab, ui, expect):
    hands = "'4C 5D / 9C KH / 3C 4D'"
    page = lab.scratch(f"import ipywidgets\nipywidgets.HBox([demo({hands}), demo({hands})])")
    left, right = ui.table(page, 0), ui.table(page, 1)
    assert left.bounding_box()["x"] + left.bounding_box()["width"] <= right.bounding_box()["x"] + 1
    ui.card(left, "3C").click()
    expect(left.locator(".hl-message")).to_contain_text("Wren to play")
    expect(right.locator(".hl-message")).to_have_text("Owl to lead.")
    ui.button(left, "Back").click()
    expect(left.locator(".hl-message")).to_have_text("Owl to lead.")


def test_a_click_says_so_when_the_kernel_is_busy_or_gone(lab, ui, expect):
    page = lab.scratch("demo('2C 5D / 9C KH')", "")
    table, notice = ui.table(page), page.locator(".hl-notice")
    busy = "jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute"
    page.evaluate(f"void {busy}({{code: 'import time; time.sleep(60)'}})")
    ui.card(table, "2C").click()
    expect(notice).to_contain_text("your click will count")
    ui.command(page, "notebook:interrupt-kernel")
    expect(table.locator(".hl-message")).to_contain_text("Fox to play")
    expect(notice).to_be_empty()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    ui.card(table, "9C").click()
    expect(notice).to_contain_text("press Shift+Enter")
    expect(ui.card(table.get_by_label("Fox's hand"), "9C")).to_be_visible()


def test_progress_is_mapped_saved_and_loaded_on_another_computer(lab, ui, expect):
    page = lab.scratch("exercise('ducking/high-duck')", "progress()", speed="instant")
    table, cell = ui.table(page), page.locator(".hl-classroom")
    ui.card(table, "3D").click()
    ui.button(table, "Watch it fail").click()
    expect(table).to_contain_text("Q♠ taken by you")
    ui.button(table, "Try again").click()
    ui.button(table, "Hint").click()
    expect(table).to_contain_text("Think about the trick after")
    for code, said in (("TD", "Keep going"), ("3D", "Right!")):
        ui.card(table, code).click()
        expect(table.locator(".hl-message")).to_contain_text(said)
    expect(cell).to_contain_text("1 of ")
    with page.expect_download() as download:
        ui.button(cell, "Save my progress").click()
    (lab.saves / "progress.txt").unlink()

    def load(file):
        with page.expect_file_chooser() as chooser:
            ui.button(cell, "Load progress").click()
        chooser.value.set_files(file)

    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(cell).to_contain_text("0 of ")
    load({"name": "film.txt", "mimeType": "text/plain", "buffer": b"x" * 12_000_000})
    expect(cell).to_contain_text("the limit is 10 MB")
    load(download.value.path())
    expect(cell.get_by_title("Does it matter which?: solved with hints")).to_be_visible()
    cell.get_by_role("link", name="Go on").click()
    ui.wait_until_alive(page)
    notebook = page.locator(".jp-Notebook:visible")
    expect(notebook.locator("h1")).to_contain_text("Strategy 1")
    expect(notebook.locator(".hl-table").nth(1)).to_be_in_viewport(ratio=0.9)


def test_the_counting_drill_waits_for_start_and_no_card_of_it_can_be_skipped(lab, ui, expect):
    page = lab.scratch('puzzle("counting", seed=1)', speed="instant")
    drill = ui.table(page)
    ui.button(drill, "Start").click()
    drill.locator("[data-zone=trick] [data-card]").first.wait_for(state="attached")
    drill.locator(".hl-felt").click()
    assert not drill.locator("[data-action='answer']").count()
    drill.locator("[data-action='answer']").first.click(timeout=60_000)
    expect(drill.locator(".hl-message")).to_contain_text("That leaves")
