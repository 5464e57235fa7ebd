"""Nothing is lost by a slip of the finger, or shown to the next person at the screen."""

from tests.helpers import go_on, sit
from tools.players import server_process


def test_the_screen_readers_log_is_cleared_for_the_next_person(lab, ui, expect):
    page = lab.scratch('play(opponents=["human", "beginner", "beginner"], seed=7)', speed="instant")
    game = ui.table(page)
    for _ in range(4):  # Each of them asks for their cards, and passes.
        ui.next_move(game)
    expect(game.locator(".hl-message")).to_contain_text("Hand the screen to")
    expect(game.locator(".hl-live")).to_have_text(game.locator(".hl-message").inner_text())
    ui.button(game, "More").click()
    expect(game.get_by_text("Replay this deal")).to_be_visible()
    expect(game.get_by_text("Copy the record")).to_have_count(0)


def test_a_stray_key_neither_shows_a_hand_nor_resumes_another_game(lab, ui, expect, monkeypatch):
    monkeypatch.setenv("HEARTS_LAB_DATA", str(lab.saves))
    go_on(sit(), 1)
    page = lab.scratch('play(opponents="human", seed=3)', speed="instant")
    game = ui.table(page)
    expect(game.locator("[data-action=resume], [data-action=reveal]")).to_have_count(2)
    ui.button(game, "More").press("Enter")
    expect(ui.button(game, "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(ui.button(game, "Close")).to_have_count(0)
    expect(game.locator(".hl-actions :focus")).to_have_count(0)


def test_a_double_click_discards_one_game(lab, ui, expect, monkeypatch):
    monkeypatch.setenv("HEARTS_LAB_DATA", str(lab.saves))
    for _ in range(3):
        go_on(sit(), 1)
    page = lab.scratch("play(options=True)")
    panel = page.locator(".hl-options")
    panel.get_by_text("Load a game").click()
    ui.button(panel, "Discard").dblclick()
    expect(ui.button(panel, "Discard")).to_be_disabled()
    expect(panel.get_by_label("Unfinished").locator("option")).to_have_count(2)
    panel.get_by_label("Unfinished").select_option(index=1)
    ui.button(panel, "Resume").click()
    expect(panel).to_have_count(0)
    assert len(list(lab.saves.glob("set-aside/discarded-*"))) == 1


def test_an_online_name_outlasts_the_clearing_of_the_pages_storage(browser, expect, tmp_path):
    """As Safari does after a week. The name was first taken before there were cookies."""
    with browser.new_context() as context:
        page = context.new_page()
        with server_process(tmp_path / "hearts.sqlite") as (url, _):
            page.goto(f"{url}some/prefix")
            page.evaluate("localStorage['hearts-lab/secret/1'] = '1-2-3-4-5-6-7-8'")
            page.evaluate("""localStorage['hearts-lab/name/1//some/prefix/'] = 'Zoë; "Z"'""")
            with page.expect_response(lambda response: response.request.method == "PUT"):
                page.reload()
            (cookie,) = context.cookies()
            assert (cookie["httpOnly"], cookie["path"]) == (True, "/some/prefix")
            assert cookie["expires"] > page.evaluate("Date.now() / 1000") + 300 * 24 * 3600
            page.evaluate("localStorage.clear()")
            page.reload()
            expect(page.locator(".hl-bar")).to_contain_text('Zoë; "Z"')
            assert page.evaluate("localStorage['hearts-lab/secret/1']") == "1-2-3-4-5-6-7-8"
        with server_process(tmp_path / "hearts.sqlite") as (on_another_port, _):
            page.goto(f"{on_another_port}some/prefix/")
            expect(page.locator(".hl-bar")).to_contain_text('Zoë; "Z"')


def test_a_reload_keeps_the_cards_picked_for_an_online_pass(browser, ui, expect, tmp_path):
    with browser.new_context() as context, server_process(tmp_path / "hearts.sqlite") as (url, _):
        page = context.new_page()
        page.goto(url)
        page.get_by_label("Your screen name").fill("Ada")
        for label in ("Come in", "Join any open game", "Start with bots"):
            ui.button(page, label).click()
        picked = page.locator(".hl-picked")
        for _ in range(3):
            page.locator(".hl-active:not(.hl-picked)").last.click()
        codes = sorted(card.get_attribute("data-card") for card in picked.all())
        page.reload()
        expect(picked).to_have_count(3)
        assert sorted(card.get_attribute("data-card") for card in picked.all()) == codes
        ui.button(page, "Pass left").click()
        expect(page.locator("[data-action='pass']")).to_have_count(0)
