"""How long it takes from saving a file until the browser shows the changed card."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measure import DECKFORGE, HERE, workload
from benchmarks.results import Row, at_most

CARDS, PHOTOS = 500, 12
SAVES = 11
_SETTLE_SECONDS = 1.2
# The clock stops at the frame after the card's new picture has been decoded.
_WATCH = """id => {
    const image = document.querySelector(`figure[data-id="${id}"] img`);
    window.shown = new Promise(resolve => image.addEventListener("load", async () => {
        await image.decode();
        requestAnimationFrame(() => resolve(Date.now()));
    }, { once: true }));
}"""


def time_saves(page: Any, card_id: str, path: Path, versions: Iterable[bytes]) -> list[float]:
    """The versions all differ, so no picture has been seen before."""
    original, times = path.read_bytes(), []
    for version in versions:
        assert version != original
        time.sleep(_SETTLE_SECONDS)
        page.evaluate(_WATCH, card_id)
        saved = time.time() * 1000
        path.write_bytes(version)
        times.append(page.evaluate("window.shown") - saved)
    path.write_bytes(original)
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
        flags = ["--disable-gpu", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield from _saves(browser, folder, "")
        _give_photos(folder)
        yield from _saves(browser, folder, "12-megapixel PNGs: ")


def _give_photos(folder: Path) -> None:
    """In place of its small pictures. The cards in the window all have different ones."""
    command = [sys.executable, HERE / "make_photos.py", str(PHOTOS), folder / "photos", "png", "1"]
    subprocess.run(command, check=True)
    text = (folder / "cards.yaml").read_text()
    text = re.sub(r"art/(\d+)\.jpg", lambda art: f"photos/art/{int(art[1]) % PHOTOS}.png", text)
    (folder / "cards.yaml").write_text(text)


def _saves(browser: Any, folder: Path, prefix: str) -> Iterator[Row]:
    cards, layout = folder / "cards.yaml", folder / "templates/cards/front.yaml"
    with _preview(folder) as address, browser.new_page() as page:
        page.set_default_timeout(120_000)
        page.goto(address)
        figure = page.locator("figure").nth(CARDS // 2)
        figure.scroll_into_view_if_needed()
        figure.locator("img[src]").wait_for()
        page.wait_for_function("() => [...document.images].every(image => image.complete)")
        card_id, name = figure.get_attribute("data-id"), figure.locator("figcaption").inner_text()
        entry = re.search(rf"name: {name}\n.*?art: (\S+).*?text: ", cards.read_text(), re.DOTALL)
        assert entry
        for change, path, old, new in (
            ("a card's text", cards, entry[0], entry[0] + "{} "),
            ("the layout's colour, so every card", layout, "#fdf6e3", "#fdf6{:02}"),
            ("the size of the layout's picture", layout, "- 51\n    - 34", "- 50.{:02}\n    - 34"),
        ):
            versions = [path.read_text().replace(old, new.format(save), 1).encode() for save in range(SAVES)]
            times = time_saves(page, card_id, path, versions)
            yield _row(prefix + change if prefix else change.capitalize(), times)
        if prefix:  # Bytes after a PNG's end make it a new file, which must be decoded.
            data = (art := folder / entry[1]).read_bytes()
            times = time_saves(page, card_id, art, (data + bytes(count) for count in (1, 2, 3)))
            yield Row(f"{prefix}the picture itself", f"{median(times):,.0f} ms")


@contextmanager
def _preview(folder: Path) -> Iterator[str]:
    """Gives its address."""
    command = [*DECKFORGE, "preview", "--deck", folder, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()
