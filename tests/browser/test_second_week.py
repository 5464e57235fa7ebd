"""The day's deal and the kitchen table's board, in a real page."""


def test_the_days_deal_goes_on_in_another_kernel_and_ends_on_the_calendar(lab, ui, expect):
    page = lab.scratch("daily()", speed="instant")
    ui.next_move(ui.table(page))
    page = lab.scratch("daily()", speed="instant")
    game = page.locator(".hl-table:visible")
    expect(game.locator(".hl-active")).to_have_count(13)
    expect(game.locator("[data-action='pass']")).to_have_count(0)
    while not game.locator(".hl-summary table").count():
        ui.next_move(game)
    expect(game.locator(".hl-ranking")).to_contain_text("Expert bot", timeout=60_000)
    score = page.locator(".hl-calendar .hl-today.hl-played b").inner_text()
    expect(game.locator(".hl-message")).to_contain_text(f"You scored {score} point")


def test_a_card_is_corrected_by_touch_on_a_phone(lab, ui, expect):
    code = 'analyse("Q5.752.KJ83.A964", direction="hold", leader=1, played="2C 3C 5C AC 4C")'
    page = lab.scratch(code, speed="instant", has_touch=True)
    page.set_viewport_size({"width": 390, "height": 740})
    ui.hide_sidebar(page)
    board = ui.table(page)
    for target, said in [
        ("[data-key='card:3C']", "seen already"),
        (".hl-actions button", "to trick 1, instead of"),
        ("[data-key='card:8C']", "Corrected."),
        ("[data-key='undo-by-deck']", "Which card did Fox play?"),
    ]:
        page.wait_for_timeout(450)  # Sooner than this, two taps are a double tap.
        board.locator(target).tap()
        expect(board.locator(".hl-message")).to_contain_text(said)
    expect(board.locator("[data-key='card:3C']")).to_have_attribute("aria-pressed", "true")
