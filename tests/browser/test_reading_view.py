"""A learner's notebook as one clean page, with JupyterLab behind it as it was."""

import json
import re
import sys

from hearts_lab.course.contents import CHAPTER_ON
from hearts_lab.launch.course_folder import copy_course
from hearts_lab.lessons.chapters import exercises_in
from tests.helpers import axe_source

SMALL_LAPTOP = {"width": 1366, "height": 625}  # what a browser's own bars leave of 768
PHONE = {"width": 360, "height": 740}
NOTEBOOK = "jupyterapp.shell.currentWidget"
SOURCES = f"{NOTEBOOK}.content.widgets.map(cell => cell.model.sharedModel.getSource())"


def turn_to(page, title, expect):
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("dialog").get_by_role("link", name=title).click()
    expect(page).to_have_title(f"{title} · Hearts Lab")


def open_notebooks(page):
    """Without the launcher, which JupyterLab opens when an earlier test has closed everything."""
    tabs = page.evaluate("[...jupyterapp.shell.widgets('main')].map(tab => tab.title.label)")
    return [tab for tab in tabs if tab != "Launcher"]


def wait_for_sessions(lab, page, paths):
    for _ in range(100):
        if [session["path"] for session in lab.api("sessions")] == paths:
            return
        page.wait_for_timeout(200)
    raise AssertionError([session["path"] for session in lab.api("sessions")])


def wait_until_the_layout_has(lab, page, path):
    """JupyterLab saves its layout a little after each change."""
    for _ in range(100):
        for workspace in lab.home.glob("config/lab/workspaces/*"):
            if path in workspace.read_text(encoding="utf-8"):
                return
        page.wait_for_timeout(200)
    raise AssertionError(f"{path} was never saved in the layout.")


def test_a_learner_goes_on_and_back_through_one_page(lab, ui, expect):
    page = lab.open("00_start_here.ipynb", speed="instant")
    page.set_viewport_size(SMALL_LAPTOP)
    ui.wait_until_alive(page)
    expect(page.get_by_role("menubar")).to_have_count(0)
    expect(page.locator(".hl-table").first).to_be_in_viewport(ratio=1)
    assert ui.table(page, 0).bounding_box()["width"] > 1100
    ui.card(ui.table(page, 0), "KD").click()
    expect(page.get_by_role("banner").get_by_role("img")).to_have_accessible_name(
        "1 of 2 exercises solved"
    )

    page.get_by_role("link", name="Next: Tricks").click()
    expect(page).to_have_title("Tricks · Hearts Lab")
    wait_for_sessions(lab, page, ["01_tricks.ipynb"])
    assert open_notebooks(page) == ["01_tricks.ipynb"]
    page.go_back()
    expect(page).to_have_title("Start here · Hearts Lab")
    expect(page).to_have_url(re.compile("00_start_here.ipynb$"))
    expect(page.locator("h1")).not_to_be_in_viewport()
    page.go_forward()
    expect(page).to_have_title("Tricks · Hearts Lab")

    turn_to(page, "Play a game", expect)
    ui.wait_until_alive(page)
    game = ui.table(page)
    expect(game).to_be_in_viewport(ratio=0.99)
    assert game.bounding_box()["width"] > 1100
    # As the coach puts one in a table.
    link = '<a href="strategy/1_ducking.ipynb" target="_blank" data-hl-chapter>An idea</a>'
    game.evaluate("(table, link) => table.insertAdjacentHTML('beforeend', link)", link)
    page.get_by_text("An idea").dispatch_event("click")
    expect(page).to_have_title("Ducking · Hearts Lab")
    wait_for_sessions(lab, page, ["strategy/1_ducking.ipynb"])


def test_links_and_a_reload_show_the_whole_game_and_leave_the_terminal_quiet(lab, ui, expect):
    log = lab.home / "server.log"
    said_before = len(log.read_text())
    page = lab.open("00_start_here.ipynb", speed="instant")
    page.set_viewport_size(SMALL_LAPTOP)
    page.get_by_role("link", name="the game", exact=True).click()
    game = page.locator(".hl-table[data-layout='game']")
    expect(page).to_have_title("Play a game · Hearts Lab")
    ui.wait_until_alive(page)
    expect(game).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Skip to the game").click()
    expect(game).to_be_in_viewport(ratio=1)
    ui.next_move(game)
    page.reload()
    ui.wait_until_alive(page)
    expect(game).to_be_in_viewport(ratio=1)

    for title in ("Tricks", "Points"):  # The first is left while its kernel is starting.
        turn_to(page, title, expect)
    ui.wait_until_alive(page)
    wait_for_sessions(lab, page, ["02_points.ipynb"])
    assert "Traceback" not in log.read_text()[said_before:]


def test_the_practice_page_opens_on_the_whole_of_its_first_table(lab, ui, expect):
    page = lab.open("practice.ipynb")
    ui.wait_until_alive(page)
    for height in (SMALL_LAPTOP["height"], 768):
        page.set_viewport_size({"width": 1366, "height": height})
        expect(page.locator("h1")).to_be_in_viewport(ratio=1)
        expect(page.locator(".hl-table").first).to_be_in_viewport(ratio=1)


def test_no_slip_changes_the_notebook(lab, ui, expect):
    page = lab.open("02_points.ipynb")
    ui.wait_until_alive(page)
    before, prose = page.evaluate(SOURCES), page.get_by_role("heading", name="2. Points")
    prose.dblclick()
    for key in ("Enter", "d", "d", "x", "a", "y", "1", "Shift+M", "Backspace"):
        page.keyboard.press(key)
    prose.click(button="right")
    expect(page.locator(".lm-Menu")).to_have_count(0)
    page.get_by_role("button", name="Show the code").first.click()
    page.locator(".jp-CodeCell .cm-content").first.click()
    for key in ("Control+Home", "ArrowUp", "x"):
        page.keyboard.press(key)
    expect(prose).to_be_visible()
    assert page.evaluate(SOURCES) == before
    assert not page.evaluate(f"{NOTEBOOK}.context.model.dirty")

    page.get_by_role("button", name="Show JupyterLab").click()
    prose.dblclick()
    expect(prose).to_be_hidden()
    page.get_by_role("button", name="Reading view").click()
    expect(prose).to_be_visible()


def test_suits_are_red_and_terms_explain_themselves_once_they_have_been_taught(lab, ui, expect):
    page = lab.open("01_tricks.ipynb")
    red, tip = page.locator(".jp-RenderedMarkdown .hl-red-suit"), page.get_by_role("tooltip")
    expect(red).to_have_text(["♦", "♥"])
    expect(red.first).to_have_css("color", "rgb(194, 31, 50)")
    discards = page.get_by_role("term").filter(has_text="discard")
    # Not where it is explained, but in the recap.
    expect(discards).to_have_count(1)
    expect(page.locator("li").filter(has=discards)).to_have_count(1)
    discards.hover()
    expect(tip).to_have_text("discard: a card of another suit, played when you can't follow.")
    page.mouse.move(0, 0)
    expect(tip).to_have_count(0)
    discards.focus()
    expect(discards).to_have_accessible_description(re.compile("another suit"))
    page.keyboard.press("Escape")
    expect(tip).to_have_count(0)


def test_a_solved_chapter_is_ticked_and_celebrated_and_axe_finds_nothing(lab, ui, expect):
    lines = [f"exercise {each.name} helped" for each in exercises_in(CHAPTER_ON["moon"])]
    lines += ["exercise tricks/ace solved", "exercise tricks/follow tried"]
    lab.saves.mkdir()
    (lab.saves / "progress.txt").write_text("\n".join(["hearts-lab progress: 2", *lines, ""]))
    page = lab.open("06_shooting_the_moon.ipynb")
    expect(page.locator(".hl-chapter-end")).to_contain_text("Every exercise solved")
    assert "Every exercise solved" in page.get_by_role("main").aria_snapshot()
    page.add_script_tag(content=axe_source())

    def audit():
        found = page.evaluate("async () => (await axe.run()).violations")
        assert [(v["id"], node["html"]) for v in found for node in v["nodes"]] == []

    for theme, size in (("Dark", SMALL_LAPTOP), ("Light", PHONE)):
        page.set_viewport_size(size)
        page.get_by_role("button", name=theme).press("Enter")
        audit()
        page.get_by_role("button", name="Contents").press("Enter")
        contents = page.get_by_role("dialog", name="Contents")
        expect(contents.get_by_role("link", name="Shooting the moon (all solved)")).to_be_focused()
        expect(contents.get_by_role("link", name="Tricks 1 of 8 solved")).to_be_visible()
        page.wait_for_function("!document.querySelector('.hl-contents').getAnimations().length")
        audit()
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Contents")).to_be_focused()
        expect(page.get_by_role("button", name="Show JupyterLab")).to_be_in_viewport(ratio=1)


def test_on_a_hub_it_is_asked_for_and_leaves_the_users_jupyter_alone(ui, browser, tmp_path, expect):
    lab = ui.Lab(tmp_path, browser, [sys.executable, "-m", "jupyterlab", *ui.PLAIN_JUPYTER])
    copy_course(lab.course)
    settings = tmp_path / "config" / "labconfig" / "page_config.d" / "hearts-lab.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"heartsLabCourse": ".", "heartsLabReadingView": True}))
    with lab:
        own = lab.write_notebook("6 * 7")
        page = lab.open(own, color_scheme="dark")
        menus, files = page.get_by_role("menubar"), page.locator("#filebrowser")
        width = files.bounding_box()["width"]
        files.get_by_text("01_tricks.ipynb").dblclick()
        expect(menus).to_have_count(0)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        turn_to(page, "Glossary", expect)
        wait_for_sessions(lab, page, [own, "glossary.ipynb"])
        wait_until_the_layout_has(lab, page, "glossary.ipynb")
        page.get_by_role("button", name="Light").click()
        page.reload()
        expect(page.get_by_role("button", name="Dark")).to_be_visible()
        page.get_by_role("button", name="Dark").click()

        page.get_by_role("button", name="Show JupyterLab").click()
        expect(page.get_by_role("tab", name=own)).to_be_visible()
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "true")
        assert files.bounding_box()["width"] == width
        page.wait_for_timeout(2000)  # JupyterLab goes on to lay out its tabs as they used to be.
        expect(page.get_by_role("tab", name="glossary.ipynb", selected=True)).to_be_visible()
        page.reload()
        page.get_by_role("button", name="Reading view").click()
        expect(menus).to_have_count(0)
        turn_to(page, "Start here", expect)
        page.get_by_role("button", name="Contents").click()
        page.get_by_role("link", name="For teachers", exact=True).click()
        expect(page.get_by_role("tab", name="00_for_teachers.ipynb")).to_be_visible()
        page.go_back()
        expect(page).to_have_title("Start here · Hearts Lab")
        assert list((tmp_path / "config").rglob("themes.jupyterlab-settings")) == []
