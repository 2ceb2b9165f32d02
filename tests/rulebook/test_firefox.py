"""The site's browser tests again, in one Firefox process and on the site that is already built."""

import inspect
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import overflow, skip_or_fail
from tests.rulebook import test_browser, test_form, test_getting_round, test_search

# Playwright drives Debian's Firefox by WebDriver BiDi, through which it cannot yet do these things.
CHROMIUM_ONLY = {
    test_browser.test_a_first_tap_shows_the_card_and_a_second_opens_it: "tap",
    test_browser.test_the_site_reads_without_javascript: "turn scripts off",
    test_browser.test_a_page_is_light_accessible_and_fits_a_phone: "list the files loaded, or turn dark",
    test_browser.test_the_form_computes_the_type_and_yields_a_card_that_lint_accepts: "hear of a download",
}
# A test that runs a command builds a site of its own.
COSTLY_FIXTURES = {"run", "german_site"}
# Otherwise every test would start processes of its own.
PREFERENCES = {
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.ipc.keepProcessesAlive.file": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
}


def suits_firefox(test):
    fixtures = inspect.signature(test).parameters.keys()
    return fixtures & {"visit", "page"} and not fixtures & COSTLY_FIXTURES and test not in CHROMIUM_ONLY


for module in (test_browser, test_form, test_getting_round, test_search):
    tests = {name: test for name, test in vars(module).items() if name.startswith("test_")}
    globals().update({name: test for name, test in tests.items() if suits_firefox(test)})


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def browser(downloads):
    if not (firefox := shutil.which("firefox-esr") or shutil.which("firefox")):
        skip_or_fail("no Firefox: install it (sudo apt install firefox-esr)")
    with sync_playwright() as playwright:
        launched = playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=firefox,
            firefox_user_prefs=PREFERENCES,
            downloads_path=downloads,
        )
        yield launched
        launched.close()


def test_every_page_fits_a_phone(visit):
    page = visit("index", **test_browser.PHONE)
    site = page.url.removesuffix("index.html")
    for name in test_browser.PAGES:
        page.goto(f"{site}{name}.html")
        assert (name, overflow(page)) == (name, 0)


def test_the_form_saves_a_card_that_lint_accepts(visit, downloads, frozen_yaml, run):
    page, saved = visit("suggest"), downloads / "seed-bank.yaml"
    page.get_by_label("Name").fill("Seed Bank")
    page.get_by_role("group", name="Points").get_by_label("bio").fill("2")
    page.get_by_role("button", name="Save the file").click()
    for _ in range(150):
        if saved.exists() and saved.stat().st_size:
            break
        page.wait_for_timeout(100)
    assert "Checked 1 card" in run("lint", saved).output
