"""Pictures of deckforge's pages, in Chromium."""

import io
import re
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from docs.make_pictures import COMMAND, DUEL, ROOT, Pictures, run
from docs.make_pictures.arranging import cut_out, side_by_side
from tests.browser import find_chromium

_LAPTOP = {"viewport": {"width": 1180, "height": 740}}
_PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


def preview(_: Path) -> Pictures:
    with _browser() as browser, _serving("preview", "--deck", DUEL) as (address, *_rest):
        page = _visit(browser, address, _LAPTOP)
        page.get_by_label("Guides").check()
        page.locator("#cards img").first.wait_for()
        yield "preview", _framed(page)


def site(scratch: Path) -> Pictures:
    run("build", "--deck", DUEL, "--only", "site", "--out", scratch)
    with _browser() as browser:
        front, card = ((scratch / "site" / name).as_uri() for name in ("index.html", "cards/blenny.html"))
        yield "site", _framed(_visit(browser, front, _LAPTOP), _visit(browser, front, _PHONE))
        yield "site-card", _framed(_visit(browser, card, _LAPTOP))


def balance(scratch: Path) -> Pictures:
    with _browser() as browser:
        for name, deck, games in (("balance", DUEL, "1000"), ("balance-singularity", ROOT, "2000")):
            report = scratch / f"{name}.html"
            run("simulate", "--deck", deck, "--games", games, "--report", report)
            yield name, _framed(_visit(browser, report.as_uri(), _LAPTOP))


def table(scratch: Path) -> Pictures:
    """The shuffles are real, so these differ each time."""
    run("new", scratch / "plain")
    decks = {
        DUEL: ("--bots", "random", "--pace", "0"),
        ROOT / "examples/hearts": ("--bots", "random,random,random", "--pace", "0"),
        scratch / "plain": (),
    }
    phones = []
    with _browser() as browser:
        for deck, flags in decks.items():
            with _serving("table", "--deck", deck, "--save", scratch / f"at-{deck.name}", *flags) as links:
                phone = _visit(browser, next(link for link in links if "/t/" in link), _PHONE)
                phone.get_by_label("Your name").fill("South")
                _press(phone, "Take a seat")
                phone.get_by_role("heading", name="You are in").wait_for()
                _press(
                    _visit(browser, next(link for link in links if "/#" in link), _LAPTOP), "Start the game"
                )
                if flags:
                    _play_a_little(phone)
                else:
                    for name in (re.compile(r"\d+ cards"), "Draw 1") * 3:
                        _press(phone, name)
                phones.append(_shot(phone))
    yield "table", side_by_side(phones, 56).reduce(2)


def _play_a_little(phone: Page) -> None:
    choice = phone.locator(".dock.mine .choice, .felt .choice").first
    for _ in range(7):
        choice.or_(phone.locator(".prompt button.move")).first.wait_for()
        if choice.count():
            # The cards in a hand overlap, so only a corner is sure to show.
            choice.click(position={"x": 10, "y": 14})
        phone.locator("dialog button.move" if choice.count() else ".prompt button.move").first.click()
        phone.wait_for_timeout(1500)


def _press(page: Page, name: str | re.Pattern[str]) -> None:
    page.get_by_role("button", name=name).first.click()


@contextmanager
def _browser() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium()) as browser,
    ):
        yield browser


@contextmanager
def _serving(*arguments: str | Path) -> Iterator[list[str]]:
    """Runs a command that serves pages, and gives the links that it prints."""
    command = [*COMMAND, *arguments, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            links = []
            for line in server.stdout or ():
                links += re.findall(r"http://\S+", line)
                if "Ctrl+C" in line:
                    break
            yield links
        finally:
            server.send_signal(signal.SIGINT)
            server.communicate()


def _visit(browser: Browser, address: str, device: dict) -> Page:
    page = browser.new_context(**device, device_scale_factor=2, reduced_motion="reduce").new_page()
    page.set_default_timeout(120_000)
    page.goto(address)
    return page


def _shot(page: Page) -> Image.Image:
    # Preview and the table fetch their cards after the page has loaded.
    page.wait_for_timeout(8000)
    return cut_out(Image.open(io.BytesIO(page.screenshot())), 24)


def _framed(*pages: Page) -> Image.Image:
    return side_by_side([_shot(page) for page in pages], 56).reduce(2)
