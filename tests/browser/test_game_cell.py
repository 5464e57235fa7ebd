"""The game cell: setting up, and losing nothing."""

import json

import pytest

from hearts_lab import Deal, Game


def hand(game):
    return game.locator("button.hl-card").evaluate_all("cards => cards.map(c => c.dataset.card)")


def record(ui, game, what="Copy the game"):
    ui.button(game, "More").click()
    ui.button(game, "Copy the record").click()
    ui.button(game, what).click()
    text = game.get_by_label("Record", exact=True).input_value()
    ui.button(game, "Close").click()
    return text


def test_a_reload_and_then_a_kill_lose_nothing(lab, ui, expect):
    page = lab.scratch("play(seed=7)", speed="instant")
    game = ui.table(page)
    for _ in range(17):
        ui.next_move(game)
    cards, before = hand(game), record(ui, game)
    ui.save(page)
    page.reload()
    expect(game.locator("button.hl-card")).to_have_count(len(cards))
    assert (hand(game), record(ui, game)) == (cards, before)
    ui.next_move(game)
    cards, before = hand(game), record(ui, game)

    lab.kill_kernels()
    game.locator(".hl-active").first.dispatch_event("click")
    expect(game.locator(".hl-notice")).to_contain_text("press Shift+Enter")
    page.get_by_role("button", name="Ok", exact=True).click()
    assert record(ui, game) == before
    assert Deal.from_text(record(ui, game, "Copy this deal")) == Game.from_text(before).deal
    ui.wait_for_kernel(page)
    ui.run_all(page)
    ui.button(game, "Resume saved game (deal 2)").click()
    expect(game.locator(".hl-active")).to_have_count(len(cards))
    assert (hand(game), record(ui, game)) == (cards, before)


def test_a_move_that_waits_for_a_busy_kernel_is_made_once_it_is_free(lab, ui, expect):
    page = lab.scratch("play(Rules(passing='hold'), seed=7)", speed="instant")
    game = ui.table(page)
    ui.next_move(game)
    ui.button(game, "Hint").click()  # A table that is kept waiting says this again.
    expect(game).to_have_attribute("data-tone", "hint")
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    # Python's lock is held all the while, so not even another thread can answer.
    busy = "import ctypes; ctypes.PyDLL(None).sleep(3)"
    page.evaluate(f"code => void {kernel}.requestExecute({{code}})", busy)
    page.wait_for_timeout(500)
    ui.next_move(game)
    assert game.locator(".hl-active").count() == 11


def test_a_double_click_plays_one_card(lab, ui, expect):
    page = lab.scratch(
        "play(Rules(2, passing='hold', must_break_hearts=False), seed=7)", speed="instant"
    )
    game = ui.table(page)
    ui.next_move(game)
    for left, pause in zip(range(24, 20, -1), (0, 30, 120, 200), strict=True):
        game.locator(".hl-active:not(.hl-dimmed)").first.dblclick(delay=pause)
        page.wait_for_timeout(400)
        expect(game.locator(".hl-active")).to_have_count(left)


def test_a_click_skips_and_a_new_game_interrupts(lab, ui, expect):
    # Naming a locale gets a page of its own, whose clock can be stopped.
    page = lab.scratch("play(seed=7)", speed="slow", locale="en-GB")
    game = ui.table(page)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    for code in ("KD", "QD", "8D"):
        ui.card(game, code).click(force=True)
    ui.button(game, "Pass left").click(force=True)
    expect(game.locator(".hl-message")).to_contain_text("passed you")
    page.wait_for_timeout(500)
    expect(game.locator(".hl-active")).to_have_count(0)
    game.locator(".hl-felt").click(position={"x": 5, "y": 5}, force=True)
    expect(game.locator(".hl-active")).to_have_count(13)
    ui.card(game, "JC").dispatch_event("click")
    expect(game.locator(".hl-message")).to_contain_text("You play J♣")
    ui.button(game, "More").click(force=True)
    ui.button(game, "New game").click(force=True)
    expect(game.locator(".hl-message")).to_have_text("Dealing…")
    page.clock.run_for(10_000)
    expect(game.locator(".hl-message")).to_contain_text("Pick three cards")
    expect(game.locator("[data-card]")).to_have_count(13)


def test_the_panel_sets_up_a_shared_screen_and_loads_a_record(lab, ui, expect):
    page = lab.scratch("play(options=True)", speed="instant")
    game, panel = ui.table(page), page.locator(".hl-options")
    panel.get_by_label("Rules", exact=True).select_option("omnibus")
    panel.get_by_label("Players").select_option("3")
    panel.get_by_text("House rules").click()
    panel.get_by_label("Q♠ breaks hearts").check()
    panel.get_by_text("Names and opponents").click()
    panel.get_by_label("Your name").fill("<b>Zoë</b>")
    panel.get_by_label("Played by").first.select_option("a person at this screen")
    panel.get_by_label("Deal number").fill("forty")
    ui.button(panel, "Start the game").click()
    expect(panel.get_by_role("alert")).to_contain_text("whole number")
    panel.get_by_label("Deal number").fill("42")
    ui.button(panel, "Start the game").click()
    expect(game.locator(".hl-message")).to_have_text("Hand the screen to <b>Zoë</b>.")
    expect(game.locator("[data-card]")).to_have_count(0)
    ui.next_move(game)
    ui.next_move(game)
    expect(game.locator(".hl-message")).to_have_text("Hand the screen to Fox.")
    expect(game.locator("[data-card]")).to_have_count(0)
    (saved,) = lab.saves.glob("games/*.json")
    played = Game.from_text(json.loads(saved.read_bytes())["record"])
    assert (played.seed, played.rules.players, played.rules.queen_breaks_hearts) == (42, 3, True)
    ui.button(game, "More").click()
    ui.button(game, "Rules").click()
    expect(game.get_by_role("dialog")).to_contain_text("J♦ is −10")

    ui.button(game, "More").click()
    ui.button(game, "Set up or load a game…").click()
    panel.get_by_text("Load a game").click()
    panel.get_by_label("Record").fill(Game.new("dutch", seed=3).to_text())
    ui.button(panel, "Load the record").click()
    expect(game).to_contain_text("Going up")
    ui.next_move(game)
    assert set(hand(game)) == {card.code for card in Game.new("dutch", seed=3).deal.hands[0]}


@pytest.mark.coach_thinks
def test_a_hint_the_odds_and_a_walk_through_the_deal(lab, ui, expect):
    page = lab.scratch("play(seed=7)", speed="instant")
    game = ui.table(page)
    ui.next_move(game)
    ui.button(game, "Hint").click()
    expect(game.locator(".hl-lit:not(.hl-dimmed)").first).to_be_visible()
    ui.button(game, "More").click()
    ui.button(game, "Show the odds").click()
    expect(game.locator(".hl-message")).to_contain_text("points that it costs")
    expect(game.locator(".hl-active:not(.hl-dimmed, [data-tag])")).to_have_count(0)
    while not game.locator(".hl-summary table").count():
        ui.next_move(game)
    ui.button(game, "Review").click()
    ui.button(game, "Next mistake").click()
    expect(game.locator(".hl-message")).to_contain_text("There was a better")


@pytest.mark.parametrize("size", [(1366, 700), (390, 800)], ids=["laptop", "phone"])
def test_the_questions_under_a_hint(lab, ui, expect, size):
    page = lab.scratch("play(seed=7)", speed="instant")
    ui.hide_sidebar(page)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    game = ui.table(page)
    ui.next_move(game)
    cards, message = hand(game), game.locator(".hl-message")
    foot = game.locator(".hl-felt").evaluate("felt => felt.offsetTop + felt.offsetHeight")
    ui.button(game, "Hint").click()
    ui.button(game, "Tell me more").click()
    ui.button(game, "What is my plan?").click()
    danger = game.locator(".hl-card[data-mark='danger']").first
    expect(danger.locator(".hl-plan-mark")).to_be_in_viewport()
    assert "danger" in danger.get_attribute("aria-description")
    expect(game.locator(".hl-footnotes")).to_contain_text("Danger")
    expect(game.locator(".hl-live")).to_contain_text("queen of spades")
    assert (
        game.locator(".hl-felt").evaluate("felt => felt.offsetTop + felt.offsetHeight") <= foot + 1
    )

    ui.button(game, "Why not this card?").click()
    expect(message).to_contain_text("It won't be played.")
    ui.card(game, "3C").dblclick()
    expect(message).to_contain_text("Why not 3")
    ui.button(game, "Show me").dblclick()
    expect(game.locator(".hl-aside")).to_contain_text("trials")
    ui.button(game, "Go back").dblclick()
    ui.button(game, "Back to playing").click()
    expect(message).to_contain_text("Play ")
    assert hand(game) == cards


def test_a_late_key_shows_nobody_elses_cards_and_plays_no_card(lab, ui, expect):
    cells = "play(opponents='human', seed=7)", "play(seed=7)"
    page = lab.scratch(*cells, speed="fast", locale="en-GB")
    shared, alone = page.locator(".hl-table").all()
    ui.next_move(shared)
    ui.next_move(shared)
    expect(shared.locator(".hl-message")).to_have_text("Hand the screen to Fox.")
    page.wait_for_timeout(600)
    page.keyboard.press("Enter")
    page.wait_for_timeout(300)
    expect(shared.locator("[data-card]")).to_have_count(0)

    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    for code in ("KD", "QD", "8D"):
        ui.card(alone, code).dispatch_event("click")
    ui.button(alone, "Pass left").press("Enter")
    while not alone.locator(".hl-active:focus").count():
        page.clock.run_for(100)
    page.keyboard.press("Enter")
    expect(alone.locator(".hl-active")).to_have_count(13)
    page.clock.run_for(1000)
    page.keyboard.press("Enter")
    expect(alone.get_by_label("Your hand").locator("button")).to_have_count(12)
