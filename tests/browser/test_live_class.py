"""A live class in real browsers: a teacher, on their own page or in a notebook, and phones."""

import base64
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest
import segno

from tests.helpers import axe_source
from tests.online.live import QUIZ

PHONE = {"viewport": {"width": 375, "height": 640}, "has_touch": True, "is_mobile": True}
NAMES = ("Annabel", "<img src=x onerror=alert(1)>", "Annabel")


@pytest.fixture
def visit(new_device):
    """Opens an address on a device of its own."""

    def visit(address, **device):
        page = new_device(**device)
        page.goto(address)
        return page

    return visit


@pytest.fixture
def phones_join(visit, expect):
    def phones_join(address):
        phones = [visit(address, **PHONE) for _ in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            phone.get_by_label("Your name").fill(name)
            press(phone, "Join")
            expect(phone.get_by_text("You are in")).to_be_visible()
        return phones

    return phones_join


@contextmanager
def the_command(quiz, port):
    """Gives the teacher's link. At the end, the server is killed without warning."""
    command = [sys.executable, "-c", "from hearts_lab.cli import main; main()", "class", str(quiz)]
    command += ["--port", str(port), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield next(line.split()[-1] for line in server.stdout if "teacher#" in line)
        finally:
            server.kill()


def press(within, label):
    within.get_by_role("button", name=label, exact=True).click()


def tap(phone, card):
    phone.locator(f".hl-active[data-card='{card}']").tap()


def votes_on(table):
    cards = table.locator("[data-card]:has(.hl-tag)").all()
    tags = {card.get_attribute("data-card"): card.locator(".hl-tag").inner_text() for card in cards}
    return {card: tag for card, tag in tags.items() if tag[0].isdigit()}


def barriers_in(page):
    page.evaluate(axe_source())
    found = page.evaluate("axe.run('main')")["violations"]
    return [(each["id"], node["html"]) for each in found for node in each["nodes"]]


def test_a_teacher_and_three_phones_outlast_a_reload_and_a_killed_server(
    ui, expect, visit, phones_join, tmp_path
):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    port = ui.free_port()
    address = f"http://127.0.0.1:{port}/"
    with the_command(tmp_path / "quiz.toml", port) as link:
        teacher = visit(link)
        qr_code = teacher.get_by_alt_text("A QR code").get_attribute("src")
        assert qr_code == segno.make_qr(address).svg_data_uri(border=4, light="#fff")
        assert teacher.url == f"{address}teacher"
        expect(visit(link).get_by_role("alert")).to_contain_text("works only once")
        ann, bo, other_ann = phones_join(address)
        expect(other_ann.locator(".hl-bar")).to_contain_text("Annabel (2)")
        expect(teacher.get_by_text("3 students are here")).to_be_visible()

        press(teacher, "Ask the class: Who wins")
        tap(ann, "AS")
        tap(bo, "9D")
        expect(teacher.locator(".hl-message")).to_have_text("2 of 3 have answered.")
        assert votes_on(teacher) == {}
        ann.reload()
        expect(ann.locator(".hl-message")).to_contain_text("Your answer is in")
    expect(other_ann.get_by_text("The connection is lost")).to_be_visible()
    tap(other_ann, "AS")
    expect(other_ann.locator(".hl-notice")).to_contain_text("hasn't reached your teacher")

    with the_command(tmp_path / "quiz.toml", port):
        expect(teacher.locator(".hl-message")).to_have_text("3 of 3 have answered.")
        teacher.get_by_role("button", name="Show the votes").dblclick()
        expect(teacher.locator(".hl-tally")).to_be_visible()
        assert votes_on(teacher) == {"AS": "2", "9D": "1"}
        press(teacher, "Ask again")
        for phone in (ann, bo, other_ann):
            expect(phone.locator(".hl-message")).to_contain_text("Vote again")
            tap(phone, "9D")
        expect(teacher.locator(".hl-message")).to_contain_text("3 of 3")
        press(teacher, "Show the votes")
        press(teacher, "Show the answer")
        expect(teacher.locator(".hl-message")).to_contain_text("is the highest diamond")
        assert votes_on(teacher) == {"AS": "2→0", "9D": "1→3"}
        expect(ann.locator(".hl-message")).to_contain_text("Right!")
        assert barriers_in(teacher) == barriers_in(ann) == []
        press(teacher, "Close")

        press(teacher, "Set the work")
        tap(ann, "9D")
        press(ann, "Next exercise")
        press(ann, "4 Why")
        ann.get_by_role("textbox").fill("It stays <b>under</b> the jack.")
        press(teacher, "Ask the class: Duck")  # before she has saved it
        tap(ann, "9D")
        press(teacher, "Close")
        ann.reload()
        press(ann, "Save my answer")
        expect(ann.get_by_role("button", name="4 Why, done")).to_be_visible()
        press(other_ann, "4 Why")
        other_ann.get_by_role("textbox").fill("Going on saves it.")
        other_ann.get_by_role("button", name="2 Duck").tap()
        expect(other_ann.get_by_role("button", name="4 Why, done")).to_be_visible()
        for card in ("AS", "KH"):
            tap(bo, card)
            expect(bo.locator(f".hl-refused[data-card='{card}']")).to_be_visible()
        expect(teacher.locator(".hl-stuck")).to_have_text("! 1")
        assert "Annabel" not in teacher.locator("main").inner_html()
        press(teacher, "Show names")
        stuck = teacher.get_by_role("row").filter(has_text="stuck on 1")
        expect(stuck.get_by_role("rowheader")).to_have_text(NAMES[1])
        assert barriers_in(teacher) == barriers_in(bo) == []

        press(teacher, "Grade it")
        page = teacher.get_by_role("link", name="grades.html").get_attribute("href")
        assert "It stays &lt;b&gt;under" in base64.b64decode(page.partition(",")[2]).decode()
        press(teacher, "Show names")
        stuck.get_by_role("button", name="Remove").dblclick()
        press(stuck, "Yes, with their answers")
        expect(bo.get_by_role("alert")).to_contain_text("taken off")
        expect(bo.get_by_label("Your name")).to_have_value("")
        press(teacher, "Stop the class")
        expect(teacher.get_by_text("The class has stopped")).to_be_visible()
        expect(ann.get_by_role("alert")).to_contain_text("has ended the class")


def test_on_a_phone_on_its_side_the_way_on_is_in_sight_and_hides_nothing(
    ui, expect, visit, tmp_path
):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    with the_command(tmp_path / "quiz.toml", ui.free_port()) as link:
        press(visit(link), "Set the work")
        on_its_side = PHONE | {"viewport": {"width": 740, "height": 340}}
        phone = visit(link.partition("teacher#")[0], **on_its_side)
        phone.get_by_label("Your name").fill("Ann")
        press(phone, "Join")
        tap(phone, "9D")
        way_on = phone.get_by_role("button", name="Next exercise")
        expect(way_on).to_be_in_viewport(ratio=1)
        button, table = way_on.bounding_box(), phone.locator(".hl-table").bounding_box()
        assert button["y"] + button["height"] <= table["y"]


def test_a_notebook_asks_from_a_demonstration_and_an_exercise_and_keeps_no_name(
    lab, ui, expect, phones_join
):
    port = ui.free_port()
    page = lab.scratch(
        'demo("KD 4C 9C / 7D 2D JC / 8H QS 6C / 9D 3D 7C", leader=0, played="KD 7D 8H 9D")',
        'exercise("tricks/follow")',
        f"live_class(port={port})",
    )
    board, exercise, screen = ui.table(page, 0), ui.table(page, 1), page.locator(".hl-teacher")
    phones = ann, bo, cy = phones_join(f"http://127.0.0.1:{port}/")

    press(board, "Ask the class")
    expect(board.get_by_role("button", name="Cancel")).to_be_in_viewport(ratio=1)
    press(board, "Who could hold Q♠?")
    bo.set_viewport_size({"width": 320, "height": 568})
    cy.set_viewport_size({"width": 740, "height": 340})
    for phone in phones:
        for part in (".hl-title", ".hl-prompt", ".hl-actions", "[data-card='4C']"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
        assert phone.locator("[data-card='KD']").bounding_box()["width"] > 30
    for phone, names in zip(
        phones, (["Owl"], ["Fox", "Owl", "Hare"], ["Owl", "Hare"]), strict=True
    ):
        assert phone.locator("[data-card='QS']").count() == 0
        for name in names:
            press(phone, name)
            expect(phone.get_by_role("button", name=f"✓ {name}")).to_be_visible()
        press(phone, "Send")
    expect(board).to_contain_text("3 of 3 have answered")
    press(board, "Show the votes")
    expect(board.locator(".hl-tally td")).to_have_text(["1", "3", "2"])
    press(board, "Show the answer")
    expect(board).to_contain_text("1 of 3 got it.")

    press(exercise, "Ask the class")
    expect(board).to_contain_text("Wren to lead")  # Its own question has gone.
    for phone in phones:
        phone.locator(".hl-active").first.tap()
    expect(exercise).to_contain_text("3 of 3 have answered")
    press(screen, "Show names")
    expect(screen).to_contain_text("Annabel (2)")
    ui.command(page, "@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    ui.save(page)
    ui.command(page, "@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    saved = max(lab.course.glob("scratch-*"), key=lambda path: path.stat().st_mtime).read_text(
        "utf-8"
    )
    assert "widget-state" in saved
    assert "Annabel" not in saved

    # The server ends with its kernel, and running the cells again brings the votes back.
    (server,) = [p for p in psutil.Process().children(True) if str(port) in p.cmdline()]
    page.evaluate("[...jupyterapp.shell.widgets('main')].map(notebook => notebook.dispose())")
    for kernel in lab.api("kernels"):
        lab.api(f"kernels/{kernel['id']}", "DELETE")
    server.wait(20)
    page = lab.scratch(f"live_class(port={port})")
    screen = page.locator(".hl-teacher:visible")
    press(screen, "Show the question")
    expect(screen).to_contain_text("3 of 3 have answered")
    press(screen, "Show names")
    press(screen, "Delete all names and answers")
    press(screen, "Yes, delete them for good")
    expect(screen).to_contain_text("There are none")
    for phone in (ann, bo, cy):
        expect(phone.get_by_role("button", name="Join")).to_be_visible()
