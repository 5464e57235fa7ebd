"""However slowly a page loads, and whenever it is reloaded, every table ends up alive."""

import re
import secrets

import pytest

# anywidget gives a module two seconds to load. This holds the page up for longer, as it starts to.
STALL_AND_COUNT = """
window.modules = [];
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) => {
    if (blob.type !== "text/javascript" || modules.push(blob.size) > %d)
        return createObjectURL(blob);
    queueMicrotask(() => { for (const end = Date.now() + 2300; Date.now() < end; ); });
    // After the stall, the module and anywidget's timer would race. This lets the timer win.
    const wait = "await new Promise(done => setTimeout(done, 300));";
    return createObjectURL(new Blob([wait, blob], {type: blob.type}));
};
"""
OUR_STYLES = """[...document.querySelectorAll("style")]
    .filter(style => style.textContent.includes(".hl-cloth")).length"""
IS_EDITED = "jupyterapp.shell.currentWidget.context.model.dirty"


def visit(lab, ui, notebook, stalls=0):
    page = lab.browser.new_page(viewport=ui.LAPTOP)
    page.add_init_script(STALL_AND_COUNT % stalls)
    page.goto(lab.address(f"lab/workspaces/{secrets.token_hex(4)}/tree/{notebook}"))
    return page


def ask_every_table_for_a_hint(page, count, expect):
    # The first deal has none. A game's Hint turns into Tell me more, and a puzzle's goes.
    any_help = "[data-action='hint'], [data-action='tell-more'], [data-action='show-answer']"
    tables = page.locator(f".hl-table:has({any_help})")
    expect(tables).to_have_count(count, timeout=200_000)
    for table in tables.all():
        table.locator("[data-action='hint']").dispatch_event("click")
        expect(table).to_have_attribute("data-tone", "hint", timeout=60_000)


def test_every_table_answers_after_the_page_has_stalled(lab, ui, expect):
    page = visit(lab, ui, "00_start_here.ipynb", stalls=4)
    ask_every_table_for_a_hint(page, 2, expect)
    with page.expect_download():
        page.get_by_role("button", name="Save my progress").click()
    # The stalls did make anywidget give up.
    assert any("Failed to initialize model" in str(error) for error in page.page_errors())


def test_every_table_answers_on_a_slow_processor_and_the_script_is_loaded_once(lab, ui, expect):
    page = visit(lab, ui, "03_first_trick.ipynb")
    page.locator(".jp-Notebook").wait_for()
    ui.throttle(page, 6)
    ask_every_table_for_a_hint(page, 6, expect)
    ui.throttle(page, 1)
    ui.command(page, "docmanager:open", path="00_start_here.ipynb")
    expect(page.locator(".hl-table")).to_have_count(9)
    assert len([size for size in page.evaluate("modules") if size > 2000]) == 1
    assert page.evaluate(OUR_STYLES) == 1


@pytest.mark.coach_thinks
def test_a_notebook_is_alive_after_a_reload_at_any_moment(lab, ui, expect):
    page = visit(lab, ui, "practice.ipynb")
    for tables_so_far in (1, 4, 7):
        page.locator(".hl-table").nth(tables_so_far - 1).wait_for(timeout=60_000)
        page.reload()
    ask_every_table_for_a_hint(page, 5, expect)
    expect(page.locator(".jp-Notebook")).not_to_contain_text("Error")


def test_a_table_whose_model_the_page_has_missed_is_made_again(lab, ui, expect):
    missed = []

    def lose_one_model(to_page):
        def from_the_kernel(message):
            if not missed and b"comm_open" in message and b"AnyModel" in message:
                missed.append(message)
            else:
                to_page.send(message)

        to_page.connect_to_server().on_message(from_the_kernel)

    page = lab.browser.new_page(viewport=ui.LAPTOP)
    page.route_web_socket(re.compile("/api/kernels/"), lose_one_model)
    page.goto(lab.address(f"lab/workspaces/{secrets.token_hex(4)}/tree/00_start_here.ipynb"))
    ask_every_table_for_a_hint(page, 2, expect)
    assert missed


def test_only_an_edit_makes_a_chapter_ask_to_be_saved(lab, ui, expect):
    page = lab.open("strategy/1_ducking.ipynb")
    ui.wait_until_alive(page)
    experiment = page.locator(".jp-CodeCell").filter(has_text="experiment(")
    expect(experiment.locator("img")).to_be_visible()
    assert not page.evaluate(IS_EDITED)
    # While it runs there is no plot, and a save at that moment would keep it so.
    experiment.get_by_role("button", name="▶ Run").click()
    expect(experiment.locator("img")).to_have_count(0)
    page.wait_for_function(f"!{IS_EDITED}")
    experiment.get_by_role("button", name="Show the code").click()
    experiment.locator(".cm-content").press_sequentially("#")
    page.wait_for_timeout(300)
    assert page.evaluate(IS_EDITED)


def test_a_complaint_about_python_goes_when_it_answers(lab, ui, expect):
    page = lab.scratch("progress()", "homework()", "exercise('start/dodge')")
    busy = "jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute"
    expect(page.locator(".hl-table")).to_be_visible()
    page.evaluate(f"void {busy}({{code: 'import time; time.sleep(60)'}})")
    for label in ("Save my progress", "Open it", "Hint"):
        page.get_by_role("button", name=label).click()
    expect(page.get_by_text("Python isn't answering")).to_have_count(3)
    ui.command(page, "notebook:interrupt-kernel")
    expect(page.get_by_text("Python isn't answering")).to_have_count(0)
