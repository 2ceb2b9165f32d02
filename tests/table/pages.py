"""Pages in browser contexts of their own, and what is asked of every one."""

import json
import re
from functools import reduce

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import watched
from tests.table.serving import PATIENCE, updated

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture
def visit(browser):
    """visit(link, PHONE). `page.heard` collects the frames that it is sent."""
    pages = []
    expect.set_options(timeout=PATIENCE * 1000)

    def open_page(link, device=LAPTOP):
        context = browser.new_context(**device, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE * 1000)
        pages.append(page := watched(context.new_page()))
        page.heard, page.origin = [], "/".join(link.split("/")[:3])
        page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda text: page.heard.append(json.loads(text)))
        )
        page.goto(link)
        return page

    yield open_page
    expect.set_options(timeout=None)
    for page in pages:
        page.context.close()
        # Servers are stopped and killed under open pages.
        errors = [each for each in page.errors if not re.search("WebSocket connection|net::ERR_", each)]
        assert not errors, errors
        assert all(address.startswith(page.origin) for address in page.requested)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def seat_people(host, **pages):
    for name, page in pages.items():
        page.get_by_label("Your name").fill(name)
        press(page, "Take a seat")
        expect(page.get_by_role("heading", name=f"You are in, {name}")).to_be_visible()
    press(host, "Start the game")


def check_looks(page):
    """Accessible, and no wider than the screen."""
    found = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    assert not found, [(each["id"], each["nodes"][0]["html"]) for each in found]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def seen_on(page):
    return reduce(updated, (frame for frame in page.heard if frame["type"] == "update"), {})


def token_of(page):
    return next(frame["token"] for frame in page.heard if "token" in frame)
