"""The table by keyboard, by touch and by screen reader, at any width and in either theme."""

import pytest

from tests.helpers import axe_source


@pytest.mark.coach_thinks
def test_a_whole_game_by_keyboard(lab, ui, expect):
    page = lab.scratch("play(Rules(target=30), seed=7)", speed="instant")
    game, log = ui.table(page), page.locator(".hl-live")
    game.locator(".hl-active").first.focus()
    for key in ["d", "d", "a", "b", "x", "m", "ArrowDown", "ArrowUp", "End", "ArrowRight"]:
        page.keyboard.press(key)
    expect(page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(1)
    expect(game.get_by_role("button", name="three of clubs")).to_be_focused()
    while not game.locator(".hl-winner").count():
        said = log.inner_text()
        if game.locator("[data-action='pass']").count():
            for key in ["Space", "ArrowRight", "Enter", "ArrowRight", "Space"]:
                page.keyboard.press(key)
            for _ in game.locator(".hl-actions button").all():  # Pass is the last of them.
                page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(log).not_to_have_text(said, use_inner_text=True)
        expect(game.locator(".hl-active:focus, .hl-actions :focus")).to_have_count(1)
    expect(log).to_contain_text("with the lowest total")


def test_plays_and_refusals_are_spoken_and_menus_work_by_keyboard(lab, ui, expect):
    page = lab.scratch("play(seed=7)", speed="fast")
    game, log = ui.table(page), page.get_by_role("log")
    ui.next_move(game)
    expect(log).to_contain_text("Owl leads two of clubs.")
    game.get_by_role("button", name="queen of spades").press("Enter")
    expect(log).to_contain_text("so you must play a club")
    ui.button(game, "More").press("Enter")
    expect(ui.button(game, "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(game.locator(".hl-active:focus")).to_have_count(1)
    ui.button(game, "More").press("Enter")
    ui.button(game, "Set up or load a game…").press("Enter")
    expect(page.locator(".hl-options select").first).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Play to")).to_be_visible()
    for key in ("Tab", "Escape"):
        page.keyboard.press(key)
    expect(page.locator(".hl-options")).to_have_count(0)
    ui.button(game, "More").press("Enter")
    ui.button(game, "Set up or load a game…").press("Enter")
    expect(page.locator(".hl-options select").first).to_be_focused()
    page.keyboard.type("dd")
    ui.button(page.locator(".hl-options"), "Start the game").press("Enter")
    expect(game).to_contain_text("Going up")
    expect(game.locator(".hl-active:focus")).to_have_count(1)


def test_a_deal_by_touch_on_a_phone(lab, ui, expect):
    page = lab.scratch("play(Rules(5, target=1), seed=7)", speed="instant", has_touch=True)
    page.set_viewport_size({"width": 360, "height": 740})
    ui.hide_sidebar(page)
    game = ui.table(page)
    while not game.locator(".hl-winner").count():
        ui.next_move(game, touch=True)
    expect(game.locator(".hl-message")).to_contain_text("with the lowest total")


def test_looks_can_be_changed_and_motion_can_be_reduced(lab, ui, expect):
    page = lab.scratch("play(seed=7)", reduced_motion="reduce")
    game = ui.table(page)

    def inks():
        return set(
            game.locator(".hl-active > svg").evaluate_all(
                "n => n.map(e => getComputedStyle(e).color)"
            )
        )

    ui.card(game, "KD").evaluate("node => { node.kept = true; }")
    assert len(inks()) == 2
    ui.button(game, "More").click()
    game.get_by_label("Four-colour deck").check()
    game.get_by_label("3D view").uncheck()
    ui.button(game, "Close").click()
    assert len(inks()) == 4
    assert ui.card(game, "KD").evaluate(
        "node => node.kept && node.style.transform.includes('rotate(0deg)')"
    )
    for code in ("KD", "QD", "8D"):
        ui.card(game, code).click()
    ui.button(game, "Pass left").click()
    expect(game.locator(".hl-message")).to_contain_text("passed you")
    assert game.locator(".hl-cards").evaluate("n => n.getAnimations({subtree: true}).length") == 0
    ui.button(game, "Full screen").click()
    page.wait_for_function("document.fullscreenElement?.offsetHeight === innerHeight")


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_axe_finds_nothing_serious(lab, ui, expect, dark):
    axe = axe_source()
    cells = [
        "play(Rules(6, target=1), seed=7)",
        "demo(7, panel='rules')",
        "exercise('exits/no-room')",
    ]
    page = lab.scratch(*cells, "play(options=True)", "progress()", speed="instant", dark=dark)
    page.add_script_tag(content=axe)
    game, options = ui.table(page, 0), page.locator(".hl-options")

    def audit(part):
        part.scroll_into_view_if_needed()
        found = part.evaluate("async node => (await axe.run(node)).violations")
        grave = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], node["html"]) for v in grave for node in v["nodes"]] == []

    paper = game.evaluate("table => getComputedStyle(table).backgroundColor")
    assert (paper == "rgb(255, 255, 255)") != dark
    ui.button(ui.table(page, 2), "Nobody").click()
    expect(ui.table(page, 2)).to_contain_text("Not quite")
    for part in (game, ui.table(page, 1), ui.table(page, 2), options, page.locator(".hl-map")):
        audit(part)
    for _ in range(3):
        ui.next_move(game)
    ui.button(game, "More").click()
    game.get_by_label("Card tracker").check()
    audit(game)
    for panel in ("Last trick", "Rules", "Copy the record"):
        ui.button(game, panel).click()
        audit(game)
        ui.button(game, "More").click()
    ui.button(game, "Close").click()
    while not game.locator(".hl-winner").count():
        ui.next_move(game)
    audit(game)
    options.get_by_text("House rules").click()
    audit(options)
    options.get_by_text("Load a game").click()
    audit(options)
