"""A teacher's and a student's way through real JupyterLab."""

from hearts_lab import assign
from tests.classroom.quiz import QUIZ, zipped


def test_an_assignment_goes_round_with_no_terminal_and_a_dead_kernel(lab, ui, expect):
    page = lab.scratch(f"assign('''{QUIZ.partition('[deal-42]')[0]}''')")
    hand_out = page.get_by_label("Give this text to your students").input_value()
    with page.expect_download() as download:
        page.get_by_text("download worksheet.html").click()
    assert "Which card wins" in download.value.path().read_text(encoding="utf-8")
    lab.tidy()

    page = lab.scratch(hand_out, speed="instant")
    page.get_by_label("Who are you?").fill("=Zoë <i>$&")
    ui.button(page, "Start").dblclick()
    box = page.locator(".hl-copybox")
    expect(box).to_contain_text("It has no answers in it yet")
    ui.card(ui.table(page, 0), "9D").click()
    expect(box).to_contain_text("1 of 2 done")
    lab.kill_kernels()
    ui.button(box, "Copy").dispatch_event("click")
    expect(box).to_contain_text("as it was at its last answer")
    hand_in = page.get_by_label("Hand this text in").input_value()
    page.locator(".jp-Dialog").wait_for()
    for dialog in page.locator(".jp-Dialog .jp-mod-accept").all():
        dialog.click()
    lab.tidy()

    page = lab.scratch("grade()")
    page.get_by_label("Hand-ins").fill(f"{hand_in}\nhearts-lab hand-in: 1\n{hand_out}")
    page.get_by_role("button", name="Grade").click()
    expect(page.locator(".hl-classroom")).to_contain_text("1 hand-in marked, 1 problem")
    expect(page.get_by_label("Hand-ins")).to_have_value("")
    assert "Zoë" not in page.locator(".hl-classroom").inner_html()
    ui.button(page, "Show names, marks and problems").click()
    expect(page.locator(".hl-classroom tr").last).to_contain_text("=Zoë <i>$& 1 1 ✓ first time")
    expect(page.locator(".hl-classroom")).to_contain_text("cut short")
    with page.expect_download() as download:
        ui.button(page, "Download grades.csv").click()
    sheet = download.value.path().read_text(encoding="utf-8")
    assert sheet.startswith("\ufeff")
    assert '"\'=Zoë <i>$&",1,1' in sheet


def test_from_a_link_to_a_sentence_in_the_grades(lab, ui, expect):
    quiz = QUIZ.partition("[duck]")[0] + "[why]\nkind = 'explain'\nprompt = 'Why?'"
    link = assign(quiz, f"{lab.url}/lab/tree/homework.ipynb").link
    page = lab.browser.new_page(viewport=ui.LAPTOP)
    page.goto(f"{lab.address('lab/tree/homework.ipynb')}#{link.partition('#')[2]}")
    page.get_by_label("Who are you?").fill("Zoë", timeout=90_000)
    page.keyboard.press("Enter")
    ui.card(ui.table(page, 0), "AS").click()
    no_cards = ui.table(page, 1)
    expect(no_cards.locator(".hl-felt")).to_be_hidden()
    no_cards.get_by_label("Your answer").fill("It's <b>high</b> / end")
    expect(no_cards).to_contain_text("Not saved yet")
    page.keyboard.press("Enter")
    expect(no_cards).to_contain_text("Saved, for your teacher")
    expect(no_cards.get_by_label("Your answer")).to_have_value("It's <b>high</b> / end")
    with page.expect_download() as download:
        ui.button(page, "Save as a file").click()
    assert download.value.suggested_filename == "hand-in-Zoë.txt"

    # A sentence is saved by leaving its box, or the page.
    no_cards.get_by_label("Your answer").fill("Left")
    ui.card(ui.table(page, 0), "KH").click()
    expect(page.get_by_text("It has changed since you copied or saved it")).to_be_visible()
    expect(no_cards).not_to_contain_text("saved yet")
    no_cards.get_by_label("Your answer").fill("long " * 101)
    expect(no_cards).to_contain_text("too long to save")
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    no_cards.get_by_label("Your answer").fill("")
    expect(no_cards).to_contain_text("Your last answer stands")
    no_cards.get_by_label("Your answer").fill("Reloaded")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(no_cards.get_by_label("Your answer")).to_have_value("Reloaded", timeout=90_000)
    archive = zipped({"Zoë/hand-in.txt": download.value.path().read_bytes()})
    lab.tidy()

    page = lab.scratch(f"grade({quiz!r}, class_list=['Zoe', 'Lynx'])")
    upload = {"name": "all.zip", "mimeType": "application/zip", "buffer": archive}
    page.locator(".hl-classroom input[type=file]").set_input_files(upload)
    page.get_by_role("button", name="Show names").click()
    expect(page.locator(".hl-names")).to_contain_text("Zoë: It's <b>high</b> / end")
    expect(page.locator(".hl-names")).to_contain_text("Missing: Lynx")
    page.get_by_role("button", name="show it").click()
    expect(page.locator(".hl-table")).to_be_in_viewport(ratio=0.95)
    expect(page.locator(".hl-classroom")).not_to_contain_text("Zoë")


def test_a_position_is_built_switched_compared_and_saved(lab, ui, expect):
    page = lab.scratch("demo(None, Rules(2))", speed="instant")
    table = ui.table(page)
    aside = table.locator(".hl-aside")
    for name in ("three of hearts", "four of clubs", "Fox", "five of hearts", "nine of clubs"):
        button = aside.get_by_role("button", name=name).first
        button.press("Enter")
        expect(button).to_have_attribute("aria-pressed", "true")
        expect(button).to_be_focused()
    ui.button(table, "Done").click()
    ui.button(table, "Why?").click()
    expect(aside).to_contain_text("Click a card")
    ui.card(table, "3H").click()
    expect(aside).to_contain_text("until they are brokenrules it out")
    ui.button(table, "More").click()
    ui.button(table, "rule switches").click()
    aside.get_by_role("button", name="Hearts must be broken").click()
    expect(table.locator(".hl-dimmed")).to_have_count(0)
    ui.button(table, "More").click()
    ui.button(table, "Save as a picture").click()
    with page.expect_download() as download:
        table.get_by_text("Download the SVG").click()
    assert download.value.path().read_text(encoding="utf-8").startswith("<svg")
    ui.button(table, "More").click()
    ui.button(table, "One line or two").click()
    expect(page.locator(".hl-table")).to_have_count(2)
    ui.card(ui.table(page, 1), "3H").click()
    expect(ui.table(page, 1)).to_contain_text("Fox to play")
    expect(ui.table(page, 0)).to_contain_text("Wren to lead")


def test_two_lines_with_the_rule_switches_fit_a_projector(lab, ui, expect):
    page = lab.scratch("demo('KD 9D / JD 5C', leader=0, compare=['KD', '9D'], panel='rules')")
    page.set_viewport_size({"width": 1280, "height": 720})
    ui.hide_sidebar(page)
    expect(page.locator(".hl-table")).to_have_count(2)
    page.wait_for_timeout(500)
    room = page.locator(".jp-Notebook:visible").bounding_box()["height"]
    assert page.locator(".hl-lines").bounding_box()["height"] <= room


def test_a_note_is_written_and_saved_as_slides(lab, ui, expect):
    page = lab.scratch("demo('KD 9D / JD 5C', leader=0)", speed="instant")
    table = ui.table(page)
    ui.button(table, "More").click()
    ui.button(table, "Write a note").click()
    expect(table.get_by_label("Your note on this move")).to_be_focused()
    page.keyboard.type("Odd <i>one</i> $x$\n")
    expect(table.locator(".hl-aside")).to_contain_text("Odd <i>one</i> $x$")
    ui.button(table, "More").click()
    ui.button(table, "Save as slides").click()
    with page.expect_download() as download:
        table.get_by_text("Download the slides").click()
    slides = download.value.path().read_text(encoding="utf-8")
    assert "Odd &lt;i&gt;one" in slides
    page = lab.browser.new_page()
    page.set_content(slides)
    for key, slide in [("ArrowRight", 1), ("ArrowLeft", 0), ("PageDown", 1)]:
        page.keyboard.press(key)
        expect(page.locator("section").nth(slide)).to_be_in_viewport(ratio=0.99)
    page.close()
