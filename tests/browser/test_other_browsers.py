"""A trick in Firefox and in WebKit, which is Safari's engine. The other tests use Chromium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.helpers import dev_module, missing

GAME = ".hl-table[data-layout='game']"


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


@contextmanager
def firefox(webdriver):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = program("firefox-esr", "firefox")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(webdriver):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    found = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = str(next(found, None) or missing("WebKit's MiniBrowser"))
    driver_path = program("WebKitWebDriver")
    # It has no headless mode, so it needs a screen.
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_notebook_comes_alive_and_a_trick_is_played(engine, lab, tmp_path):
    webdriver = dev_module("selenium.webdriver")
    from selenium.common import WebDriverException
    from selenium.webdriver.support.ui import WebDriverWait

    with engine(webdriver) as driver:
        # While cards are moving, one may be covered or gone for a moment.
        until = WebDriverWait(driver, 90, 0.2, ignored_exceptions=[WebDriverException]).until

        def in_the_game(selector):
            return driver.find_elements("css selector", f"{GAME} {selector}")

        def click_last(selector):
            until(lambda _: in_the_game(selector) and not in_the_game(selector)[-1].click())

        driver.set_window_size(1366, 860)
        driver.get(lab.address(f"lab/workspaces/{engine.__name__}/tree/07_play_a_game.ipynb"))
        until(lambda _: in_the_game(".hl-active"))
        until(lambda _: not driver.find_elements("id", "jupyterlab-splash"))
        driver.execute_script(f'document.querySelector("{GAME}").scrollIntoView()')
        for _ in range(3):
            click_last(".hl-active:not(.hl-picked)")
        click_last(".hl-main")
        until(lambda _: not in_the_game("[data-action='pass']"))
        click_last(".hl-active:not(.hl-dimmed)")
        until(lambda _: len(in_the_game("[aria-label='Your hand'] .hl-active")) == 12)
        driver.save_screenshot(tmp_path / "second trick.png")
        assert in_the_game(".hl-message")[0].text.startswith(("Your turn", "Your lead"))
