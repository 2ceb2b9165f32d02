"""How long it takes from saving a file until the browser shows the changed card, in a deck of 500."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measure import DECKFORGE, workload
from benchmarks.results import Row, at_most

CARDS = 500
SAVES = 15
_SETTLE_SECONDS = 1.5
# The clock stops at the frame after the card's new picture has been decoded.
_WATCH = """id => {
    const image = document.querySelector(`figure[data-id="${id}"] img`);
    window.shown = new Promise(resolve => image.addEventListener("load", async () => {
        await image.decode();
        requestAnimationFrame(() => resolve(Date.now()));
    }, { once: true }));
}"""


def time_saves(page: Any, card_id: str, path: Path, old: str, new: str) -> list[float]:
    """Each save has `new`, with a number in it, in place of `old`, so no picture has been seen before."""
    original, times = path.read_text(), []
    assert old in original
    for number in range(SAVES):
        time.sleep(_SETTLE_SECONDS)
        page.evaluate(_WATCH, card_id)
        text = original.replace(old, new.format(number), 1)
        saved = time.time() * 1000
        path.write_text(text)
        times.append(page.evaluate("window.shown") - saved)
    return times


def _row(change: str, times: list[float]) -> Row:
    return at_most(change, median(times), 300, "ms", f"slowest {max(times):.0f}")


def rows() -> Iterator[Row]:
    if not (chromium := os.environ.get("DECKFORGE_CHROMIUM") or shutil.which("chromium")):
        print("Skipped: install Chromium, or set DECKFORGE_CHROMIUM.", file=sys.stderr)
        return
    from playwright.sync_api import sync_playwright

    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = workload(CARDS, temporary)
        command = [*DECKFORGE, "preview", "--deck", folder, "--port", "0", "--no-open"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().split()[-1]
                flags = ["--disable-gpu", "--disable-background-networking"]
                page = playwright.chromium.launch(executable_path=chromium, args=flags).new_page()
                page.goto(address)
                figure = page.locator("figure").nth(CARDS // 2)
                figure.scroll_into_view_if_needed()
                figure.locator("img[src]").wait_for()
                card_id, name = (
                    figure.get_attribute("data-id") or "",
                    figure.locator("figcaption").inner_text(),
                )
                text = (folder / "cards.yaml").read_text()
                entry = re.search(rf"name: {name}\n.*?text: ", text, re.DOTALL)
                assert entry
                times = time_saves(page, card_id, folder / "cards.yaml", entry[0], entry[0] + "{} ")
                yield _row("A card's text", times)
                layout = folder / "templates/cards/front.yaml"
                times = time_saves(page, card_id, layout, "#fdf6e3", "#fdf6{:02}")
                yield _row("The layout, so every card", times)
            finally:
                server.terminate()
