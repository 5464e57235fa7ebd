import pytest

from tests.helpers import dev_module, missing

# As in a browser's Python, a game's scenes then don't invite the page to ask for "work".
NO_THINKING = """from hearts_lab.coach.coach import Coach as _Coach
_Coach.works_unasked = False"""


@pytest.fixture(scope="session")
def ui():
    """The helpers that drive JupyterLab, which need Playwright."""
    dev_module("playwright")
    from tools import lab

    if not lab.chromium_path():
        missing("Chromium")
    return lab


@pytest.fixture(scope="session")
def expect(ui):
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


# Playwright keeps an event loop running, which would break `asyncio.run` in other folders' tests.
@pytest.fixture(scope="package")
def browser(ui):
    # A machine with no graphics card would imitate one, which is slower than doing without.
    with ui.chromium("--disable-gpu") as browser:
        yield browser


@pytest.fixture
def new_device(browser):
    """Opens a page that shares nothing with the others. None may raise an error, or an alert."""
    pages = []

    def new_device(**device):
        pages.append(page := browser.new_page(**device))
        page.on("dialog", lambda dialog: pytest.fail(f"A script ran: {dialog.message}"))
        return page

    yield new_device
    errors = [error for page in pages for error in page.page_errors()]
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture(scope="package")
def jupyter(ui, browser, tmp_path_factory):
    with ui.Lab(tmp_path_factory.mktemp("lab"), browser) as lab:
        yield lab


@pytest.fixture
def lab(jupyter, request):
    """The coach's work between clicks takes a whole processor, so a test has to ask for it."""
    startup = jupyter.home / "ipython" / "profile_default" / "startup" / "coach.py"
    startup.parent.mkdir(parents=True, exist_ok=True)
    startup.write_text("" if request.node.get_closest_marker("coach_thinks") else NO_THINKING)
    yield jupyter
    errors = [
        e for context in jupyter.browser.contexts for p in context.pages for e in p.page_errors()
    ]
    jupyter.tidy()
    assert [error.stack for error in errors if "blob:" in (error.stack or "")] == []
