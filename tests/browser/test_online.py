"""Playing together, in real browsers and a real notebook."""

import itertools
import re
from urllib.parse import urlsplit

import pytest

from tests.helpers import axe_source
from tools.players import server_process

JOIN = "from hearts_lab import join\njoin({!r})"


@pytest.fixture
def url(tmp_path):
    with server_process(tmp_path / "hearts.sqlite", matching_seconds=0.3) as (url, _):
        yield url


@pytest.fixture
def visit(new_device, url):
    """Opens the server's page in a browser session of its own."""

    def visit(**device):
        page = new_device(**device)
        page.add_init_script(
            """localStorage['hearts-lab/preferences/1'] = '{"speed": "instant"}'"""
        )
        page.goto(f"{url}some/prefix/")
        return page

    return visit


def come_in(page, name):
    page.get_by_label("Your screen name").fill(name)
    page.get_by_role("button", name="Come in").click()


def at_the_door(page, heading):
    form = page.locator(".hl-screen section", has_text=heading)
    form.get_by_label("Table name").fill("<i>Kitchen")
    form.get_by_label("Password").fill("sesame")
    return form


# One round trip for each look at a table, or a whole game would take minutes.
CLICK_IF_DUE = """table => {
  const all = (selector) => [...table.querySelectorAll(selector)];
  if (all(".hl-winner").length) return "over";
  if (all("[data-action=pass]").length && !all(".hl-main").length)
    all(".hl-active:not(.hl-picked)").slice(-3).forEach((card) => card.click());
  all(".hl-main, .hl-active:not(.hl-dimmed)").at(-1)?.click();
  return all("[data-zone] > button").length;
}"""


def play(pages, until):
    for _ in range(5000):
        if until([page.locator(".hl-table").evaluate(CLICK_IF_DUE) for page in pages]):
            return
        pages[0].wait_for_timeout(50)
    pytest.fail("The game never got there")


def test_three_browsers_and_a_notebook_finish_a_private_game(lab, ui, expect, url, visit):
    owner, phone, other = visit(), visit(viewport={"width": 360, "height": 700}), visit()
    notebook = lab.scratch(f"join({url!r})", speed="instant")
    pages = [owner, phone, other, notebook]
    for page, name in zip(pages, ["Ada", "<b>Zoë", "Cy", "Di"], strict=True):
        come_in(page, name)
        form = at_the_door(page, "Create a private" if page is owner else "Join a private")
        if page is owner:
            form.get_by_label("Play to").fill("1")
        form.get_by_role("button").click()
        expect(owner.locator(".hl-screen ol")).to_contain_text(name)
    phone.get_by_label("Message").fill("<img src=x> hello")
    phone.keyboard.press("Enter")
    expect(notebook.get_by_label("Chat")).to_have_text("<b>Zoë: <img src=x> hello")
    owner.get_by_role("button", name="Start the game").click()
    play(pages, lambda hands: hands[1] == 8)

    assert phone.locator(".hl-mat").bounding_box()["height"] >= 90
    hand = phone.get_by_label("Your hand").locator("button").count()
    phone.reload()
    expect(phone.get_by_label("Your hand").locator("button")).to_have_count(hand)
    expect(phone.get_by_label("Chat")).to_contain_text("hello")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    ui.run_all(notebook)
    expect(notebook.locator(".hl-bar")).to_contain_text("<i>Kitchen · Di")

    play(pages, lambda hands: set(hands) == {"over"})
    totals = [page.locator("tfoot td").all_inner_texts() for page in pages]
    assert all(one == another for one, another in itertools.pairwise(totals))
    assert sum(map(int, totals[0])) in (26, 78)
    other.get_by_role("button", name="Take it to the coach").click()
    assert "seat=2" in other.get_by_label("Text to copy").input_value()
    owner.get_by_role("button", name="Play again").click()
    expect(owner.get_by_role("button", name="Start the game")).to_be_visible()
    expect(phone.locator(".hl-people")).to_contain_text("Ada (left to play again)")
    expect(owner.locator(".hl-screen")).to_contain_text("Still at the last game: ")


def test_nothing_typed_or_picked_is_lost_with_the_line(browser, expect, tmp_path):
    def serve(port=0):
        return server_process(tmp_path / "hearts.sqlite", port)

    page = browser.new_page(viewport={"width": 740, "height": 360})
    trouble = page.locator(".hl-trouble")
    with serve() as (url, _):
        page.goto(url)
        come_in(page, "Ada")
        page.get_by_role("button", name="Join any open game").click()
        expect(page.get_by_role("button", name="Start with bots")).to_be_visible()
    with serve(urlsplit(url).port):
        expect(trouble).to_contain_text("lost your place in the queue")
        form = at_the_door(page, "Create a private")
    expect(trouble).to_contain_text("connection is lost")
    form.get_by_role("button").click()
    with serve(urlsplit(url).port):
        expect(trouble).to_have_text(re.compile("^What you typed wasn't sent"))
        form.get_by_label("Password").press("Enter")
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Start the game")).to_be_visible()
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Start the game").click()
        expect(page.get_by_role("timer")).to_contain_text("s to move")
        page.locator(".hl-active").last.click()
        hand = page.locator(".hl-active").first.bounding_box()
        assert hand["y"] + hand["height"] <= 360
    expect(trouble).to_contain_text("connection is lost")
    page.get_by_label("Message").fill("2² ½")
    page.keyboard.press("Enter")
    with serve(urlsplit(url).port):
        expect(trouble).to_have_text(re.compile("^What you typed wasn't sent"))
        expect(page.locator(".hl-picked")).to_have_count(1)
        page.get_by_label("Message").press("Enter")
        expect(page.get_by_label("Chat")).to_have_text("Ada: 2² ½")
        expect(page.get_by_label("Message")).to_have_value("")
    page.context.close()


def test_from_the_open_queue_to_the_leaderboard(ui, expect, visit):
    stayer, leaver = visit(color_scheme="dark"), visit()
    for page, name in ((stayer, "Ada"), (leaver, "Bo")):
        come_in(page, name)
        page.get_by_role("button", name="Join any open game").click()
    for page in (stayer, leaver):
        expect(page.locator(".hl-screen [role=status]")).to_contain_text("2 players are waiting")
        page.get_by_role("button", name="Start with bots").click()
    expect(leaver.locator(".hl-table")).to_be_visible()
    expect(leaver.get_by_label("Message")).to_be_hidden()
    leaver.get_by_role("button", name="Leave").dblclick()
    leaver.get_by_role("button", name="Really leave").click()
    play([stayer], lambda hands: hands == ["over"])
    stayer.get_by_role("button", name="Leave").click()
    expect(stayer.locator("tbody tr")).to_have_count(2)
    expect(stayer.locator("[data-me] td").nth(3)).to_have_text("1")
    for page in (stayer, leaver):
        page.evaluate(axe_source())
        found = page.evaluate("axe.run()")["violations"]
        assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == []


def sit_down(expect, pages, names, title="<i>Kitchen"):
    for page, name in zip(pages, names, strict=True):
        come_in(page, name)
        form = at_the_door(page, "Create a private" if page is pages[0] else "Join a private")
        form.get_by_label("Table name").fill(title)
        if page is pages[0]:
            form.get_by_label("Bots").select_option("expert")
        form.get_by_role("button").click()
        expect(pages[0].locator(".hl-screen ol")).to_contain_text(name)


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.get_by_label("Message").press("Enter")


def test_on_a_phone_the_game_comes_first_and_new_chat_is_counted(expect, visit):
    owner, phone = visit(), visit(is_mobile=True, has_touch=True)
    phone.set_viewport_size({"width": 360, "height": 640})
    names = ["Bartholomew Wood", "Wilhelmina Moore"]
    sit_down(expect, [owner, phone], names, "Period 3 class, second floor")
    expect(owner.locator(".hl-screen ol")).to_contain_text("free, or an expert bot")
    owner.get_by_role("button", name="Start the game").click()
    unread = phone.get_by_role("button", name="Chat (1)")
    for width, height in [(320, 568), (360, 640), (390, 664), (640, 360), (740, 360), (844, 340)]:
        phone.set_viewport_size({"width": width, "height": height})
        phone.evaluate("scrollTo(0, 0)")
        say(owner, f"{width}\ufeff wide")
        expect(owner.get_by_label("Message")).to_have_value("")
        for part in (unread, phone.locator("[data-action=pass]"), phone.locator(".hl-active").last):
            expect(part).to_be_in_viewport(ratio=0.98)
        assert phone.evaluate("document.documentElement.scrollWidth") <= width
        unread.tap()
        expect(phone.get_by_label("Chat").locator("p").last).to_be_in_viewport()
        expect(unread).to_be_hidden()


@pytest.mark.parametrize("what_is_lost", ["the line", "the answer"])
def test_ok_said_twice_across_a_cut_arrives_twice(expect, visit, what_is_lost):
    page, lines, cut = visit(), [], set()

    def relay(line):
        server = line.connect_to_server()
        line.on_message(lambda message: "the line" in cut or server.send(message))
        server.on_message(lambda message: cut or line.send(message))
        lines.append(line)

    page.route_web_socket("**/socket", relay)
    page.reload()
    sit_down(expect, [page], ["Ada"])
    say(page, "ok")
    expect(page.get_by_label("Message")).to_have_value("")
    cut.add(what_is_lost)
    say(page, "ok")
    page.wait_for_timeout(200)
    cut.clear()
    lines[-1].close()
    expect(page.get_by_label("Message")).to_have_value("")
    expect(page.get_by_label("Chat").locator("p")).to_have_text(["Ada: ok"] * 2)
    expect(page.locator(".hl-trouble")).to_be_hidden()


def test_a_notebooks_player_who_closes_the_tab_is_offline(lab, ui, expect, url, visit):
    owner, notebook = visit(), lab.visit(f"lab/tree/{lab.write_notebook(JOIN.format(url))}")
    ui.wait_for_kernel(notebook)
    ui.run_all(notebook)
    sit_down(expect, [owner, notebook], ["Ada", "Di"])
    notebook.close()
    expect(owner.locator(".hl-screen ol")).to_contain_text("Di (offline)")
