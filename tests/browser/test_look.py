"""Nothing is clipped, nothing covers a card, and the height stays put."""

from hearts_lab.lessons.chapters import course_exercises

FAULTS = """table => {
    const all = selector =>
        [...table.querySelectorAll(selector)].filter(node => !node.closest('[hidden]'));
    const box = node => node.getBoundingClientRect();
    // A table that was out of sight starts to move its cards only when they are looked at.
    all('.hl-face').forEach(box);
    table.getAnimations({subtree: true}).forEach(animation => animation.finish());
    const name = node => node.closest('[data-card]')?.dataset.card ?? node.textContent;
    const outside = (selector, frame) => all(selector).filter(node => {
        const [inner, outer] = [box(node), box(frame)];
        return inner.left < outer.left - 1 || inner.right > outer.right + 1
            || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
    }).map(node => `${name(node)} is clipped`);
    // A card that lies at an angle has a box that is a little larger than it is.
    const slack = parseFloat(getComputedStyle(table).fontSize) * 0.36;
    const overlap = (one, other) =>
        Math.min(one.right, other.right) - Math.max(one.left, other.left) > slack
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;
    const covering = (tops, bottoms) => all(tops).flatMap(top => all(bottoms)
        .filter(bottom => top !== bottom && overlap(box(top), box(bottom)))
        .map(bottom => `${name(top)} covers ${name(bottom)}`));
    const inHands = '[data-zone]:not([data-zone=trick]) .hl-face';
    return [
        ...outside('.hl-card > .hl-face, .hl-plate, .hl-tag', table.querySelector('.hl-felt')),
        ...outside('.hl-button, .hl-fact', table),
        ...outside('.hl-message:not(:empty)', table.querySelector('.hl-text')),
        ...covering('.hl-plate, .hl-tag, .hl-notice, .hl-words', '.hl-card > .hl-face'),
        ...covering('[data-zone=trick] .hl-face', '.hl-card > .hl-face'),
        ...covering('.hl-mat', `${inHands}, .hl-plate`),
        ...covering('.hl-plate', '.hl-plate'),
        ...covering('.hl-seated > *', '[data-card] > .hl-face'),
        ...all('[data-zone=trick] .hl-card').filter(card => parseFloat(card.style.width) < 40)
            .map(card => `${name(card)} is too small`),
    ];
}"""
SCREENS = [(360, 740), (640, 900), (820, 1100), (1366, 650), (1920, 1080)]


def check_on_every_screen(tables):
    for width, height in SCREENS:
        tables.page.set_viewport_size({"width": width, "height": height})
        tables.page.wait_for_timeout(500)
        assert [fault for table in tables.all() for fault in table.evaluate(FAULTS)] == [], width


def test_no_game_is_clipped_or_covered_from_a_phone_to_a_projector(lab, ui, expect):
    games = [f"play(Rules({n}), seed=7, names=['W' * 16, 'M' * 16])" for n in range(2, 7)]
    page = lab.scratch(*games, speed="instant")
    ui.hide_sidebar(page)
    tables = page.locator(".hl-table")
    expect(tables).to_have_count(5)
    for table in tables.all():
        ui.next_move(table)
    check_on_every_screen(tables)


def test_a_trick_can_be_read_in_full_screen_on_a_phone_on_its_side(lab, ui, expect):
    page = lab.scratch("play(Rules(6, passing='hold'), seed=3)", speed="instant")
    game = ui.table(page)
    page.set_viewport_size({"width": 740, "height": 360})
    game.evaluate("table => table.parentNode.requestFullscreen()")
    page.wait_for_timeout(500)
    expect(game.locator("[data-zone=trick] .hl-card")).to_have_count(3)
    assert game.evaluate(FAULTS) == []


def test_no_demo_or_exercise_is_clipped_or_covered(lab, ui, expect):
    whole_trick = "d = Deal.shuffled(Rules({0}, passing='hold'), seed=7)\n"
    whole_trick += "for _ in range({0}): d = d.play(d.legal_cards()[0])\ndemo(d)"
    demos = [whole_trick.format(n) for n in range(2, 7)]
    others = ["demo(7, large=True, panel='why')", "exercise('passing/make-a-void')"]
    others += ["exercise('tricks/highest')", "exercise('exits/no-room')"]
    page = lab.scratch(*demos, *others, speed="instant")
    ui.hide_sidebar(page)
    tables = page.locator(".hl-table")
    expect(tables).to_have_count(9)
    check_on_every_screen(tables)


def test_the_mat_marks_where_the_next_card_goes(lab, ui, expect):
    page = lab.scratch("exercise('start/first-trick')", reduced_motion="reduce")
    table = ui.table(page)
    height, spot = table.bounding_box()["height"], table.locator(".hl-next-spot").bounding_box()
    ui.card(table, "KD").click()
    expect(table).to_contain_text("Right!")
    expect(table.locator(".hl-next-spot")).to_have_count(0)
    landed = ui.card(table, "KD").bounding_box()
    assert all(abs(landed[edge] - spot[edge]) < 2 for edge in spot)
    assert table.bounding_box()["height"] == height <= 350


def test_a_long_hint_covers_no_card_and_leaves_the_height_alone(lab, ui, expect):
    page = lab.scratch("play(seed=7)", speed="instant")
    game = ui.table(page)

    def heights():
        page.wait_for_timeout(300)
        return [part.bounding_box()["height"] for part in (game, game.locator(".hl-felt"))]

    page.set_viewport_size({"width": 1366, "height": 650})
    before = heights()
    ui.button(game, "Hint").click()
    expect(game.locator(".hl-message")).to_contain_text("Pass ")
    assert heights() == before and game.evaluate(FAULTS) == []
    page.set_viewport_size({"width": 1080, "height": 700})
    ui.button(game, "Tell me more").click()
    expect(game.get_by_role("link", name="Read the chapter")).to_be_visible()
    page.wait_for_timeout(300)
    # So narrow a table needs two rows for the questions. JupyterLab leaves it 500 pixels.
    assert game.evaluate(FAULTS) == [] and game.bounding_box()["height"] <= 500
    for _ in range(4):
        game.locator(".hl-active:not(.hl-picked)").last.click(position={"x": 8, "y": 30})
    page.wait_for_timeout(300)  # The felt grows as the hint goes, and is drawn again.
    expect(game.locator(".hl-message")).to_contain_text("You have picked 3.")


def test_the_wordiest_exercises_fit_with_a_hint_showing(lab, ui, expect):
    hinted = [exercise for exercise in course_exercises().values() if exercise.hints]
    wordiest = sorted(hinted, key=lambda one: len(one.prompt + one.hints[0]))[-5:]
    page = lab.scratch(*(f"exercise({one.name!r})" for one in wordiest))
    expect(page.locator(".hl-table")).to_have_count(5)
    for table in page.locator(".hl-table").all():
        ui.button(table, "Hint").click()
        expect(table).to_have_attribute("data-tone", "hint")
        assert table.locator(".hl-text").evaluate("text => text.scrollHeight <= text.clientHeight")
