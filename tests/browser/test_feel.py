"""The first deal in a real page, with its faces and its sounds."""

COUNT_SOUNDS = """() => {
    window.sounds = 0;
    // A buffer has a start of its own, and every sound is told when to stop.
    const stop = AudioScheduledSourceNode.prototype.stop;
    AudioScheduledSourceNode.prototype.stop = function (...when) {
        window.sounds += 1;
        return stop.apply(this, when);
    };
}"""


def test_sound_is_off_until_asked_for_and_then_holds_for_every_table(lab, ui, expect):
    page = lab.scratch("play(first=True)", "exercise('start/first-trick')", speed="instant")
    game, lesson = ui.table(page, 0), ui.table(page, 1)
    page.evaluate(COUNT_SOUNDS)
    ui.card(game, "2C").click()
    expect(game).to_contain_text("Play a diamond")
    assert page.evaluate("sounds") == 0
    ui.button(game, "More").click()
    game.get_by_label("Sound").check()
    ui.card(lesson, "KD").click()
    expect(lesson).to_contain_text("Right!")
    assert page.evaluate("sounds") > 0


def test_a_face_winces_at_the_queen_and_the_first_deal_leads_to_a_real_game(lab, ui, expect):
    page = lab.scratch("play(first=True)", speed="fast")
    game = ui.table(page)
    expect(game.locator(".hl-portrait")).to_have_count(3)
    for card, prompt in [("2C", "Play a diamond"), ("3D", "is safe under")]:
        ui.card(game, card).click()
        expect(game.locator(".hl-message")).to_contain_text(prompt)
    ui.card(game, "QS").click()
    expect(game.locator('[data-mood="wince"] [data-for="wince"]')).to_be_visible()
    expect(game.locator("[data-mood]")).to_have_count(0)
    ui.button(game, "More").click()
    game.get_by_label("Speed").select_option("instant")
    ui.button(game, "Close").click()
    for _ in range(10):
        ui.next_move(game)
    expect(game.locator(".hl-message")).to_contain_text("Well done for giving")
    expect(game.locator(".hl-confetti")).to_have_count(1)
    ui.button(game, "Play a real game").click()
    expect(game.locator(".hl-message")).to_contain_text("Pick three cards")


def test_long_names_leave_the_score_sheet_its_columns(lab, ui, expect):
    page = lab.scratch("play(Rules(6), names=[letter * 16 for letter in 'WMQGOD'])")
    page.set_viewport_size({"width": 820, "height": 900})
    ui.hide_sidebar(page)
    for label in ("More", "Scores"):
        ui.button(ui.table(page), label).click()
    assert page.locator(".hl-rows").evaluate("rows => rows.scrollWidth <= rows.clientWidth")


def test_next_leads_to_the_whole_of_the_first_deal_on_a_small_laptop(lab, ui, expect):
    page = lab.open("00_start_here.ipynb", speed="instant")
    page.set_viewport_size({"width": 1366, "height": 625})
    ui.wait_until_alive(page)
    dodge, game = ui.table(page, 1), ui.table(page, 2)
    expect(game).to_contain_text("Click yours")
    ui.card(dodge, "5C").click()
    ui.button(dodge, "Next ↓").click()
    expect(game).to_be_in_viewport(ratio=0.99)


def test_next_leads_to_the_whole_of_an_exercise_under_its_introduction(lab, ui, expect):
    page = lab.open("01_tricks.ipynb", speed="instant")
    page.set_viewport_size({"width": 1366, "height": 650})
    ui.wait_until_alive(page)
    ace = ui.table(page, 1)
    ui.card(ace, "AD").click()
    ui.button(ace, "Next ↓").click()
    expect(page.locator(".hl-table").nth(2)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("p", has_text="The first card sets")).to_be_in_viewport(ratio=0.99)


def test_the_last_card_of_a_pass_brings_its_button_into_sight(lab, ui, expect):
    page = lab.scratch("play(seed=1)", speed="instant")
    table = ui.table(page)
    cards, button = table.locator(".hl-active"), table.locator("[data-action=pass]")
    expect(cards).to_have_count(13)
    table.evaluate(
        """table => {
          table.closest(".jp-Cell").style.marginTop = "100vh";
          table.querySelector(".hl-felt").scrollIntoView({ block: "end" });
        }"""
    )
    for place in (0, 1):
        cards.nth(place).dispatch_event("click")
    expect(button).not_to_be_in_viewport(ratio=0.9)
    cards.nth(2).dispatch_event("click")
    expect(button).to_be_in_viewport(ratio=0.9)
