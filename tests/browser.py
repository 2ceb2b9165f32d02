"""Real Chromium for tests. Use it with: from tests.browser import browser, page  # noqa: F401"""

import os
import shutil
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

CHROMIUM_VARIABLE = "DECKFORGE_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def skip_or_fail(reason):
    """CI sets DECKFORGE_REQUIRE_ALL=1, so that a missing tool cannot pass for a passing test."""
    if os.environ.get("DECKFORGE_REQUIRE_ALL") == "1":
        pytest.fail(f"{reason} (DECKFORGE_REQUIRE_ALL=1 forbids skipping)", pytrace=False)
    pytest.skip(reason)


def find_chromium():
    return os.environ.get(CHROMIUM_VARIABLE) or next(filter(None, map(shutil.which, _NAMES)), None)


# One a module: while Playwright runs it holds the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := find_chromium()):
        skip_or_fail(f"no Chromium: install it (sudo apt install chromium), or set {CHROMIUM_VARIABLE}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    """A desktop page. `page.errors` collects console errors, and `page.requested` every address asked for."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.set_default_timeout(15_000)
    yield watched(context.new_page())
    context.close()


def watched(page):
    page.errors, page.requested = [], []
    page.on("console", lambda message: page.errors.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    page.on("request", lambda request: page.requested.append(request.url))
    return page


def violations(page):
    from axe_playwright_python.sync_playwright import Axe

    # axe would fetch the style sheet by script, which a page from a file may not.
    found = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


def weight(page):
    """In bytes, of all that a page opened from a file has loaded."""
    return sum(Path(unquote(urlsplit(url).path)).stat().st_size for url in set(page.requested))
