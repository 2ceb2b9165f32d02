"""How long the whole build takes, and how heavy the site's pages are."""

import random
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from benchmarks.measure import DECKFORGE, compare, run_once
from benchmarks.results import Row, at_most
from tests.frozen import FROZEN_YAML, copy_frozen_deck, frozen_deck

LARGE_DECK = 1_000


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        build = (*DECKFORGE, "build", "--out", out, "--deck")
        (cost,) = compare((*build, frozen_deck()), runs=3, fresh=out)
        yield Row("Singularity, everything", str(cost))
        pages = [_heaviest_page(out / "site")]
        (cost,) = compare((*build, frozen_deck()), runs=3)
        yield Row("The same, with nothing changed", str(cost))
        for kind, make in (("print-only", _print_only_deck), ("Singularity", _grown_singularity)):
            cost = run_once((*build, make(Path(scratch, kind)), "--only", "site"), fresh=out)
            detail = f"{cost.cpu:.0f} CPU s, {cost.megabytes:.0f} MB"
            yield at_most(f"Site for {LARGE_DECK:,} {kind} cards", cost.wall, 60, "s", detail)
            pages.append(_heaviest_page(out / "site"))
        yield at_most("The heaviest page of those sites", max(pages), 500, "kB")


def _heaviest_page(site: Path) -> float:
    """In kB. An upper bound: every font, and every picture even if it loads late, all uncompressed."""
    fonts = set(site.glob("assets/*.woff"))

    def weight(page: Path) -> int:
        loaded = re.findall(
            r'(?: src|<link rel="(?:icon|stylesheet)" href)="([^"]+)"', page.read_text("utf-8")
        )
        return sum(
            path.stat().st_size for path in {page, *fonts, *(page.parent / unquote(x) for x in loaded)}
        )

    return max(map(weight, site.rglob("*.html"))) / 1e3


def _print_only_deck(folder: Path) -> Path:
    """Print-only cards in the default layout, each with one of Singularity's pictures and 25 words."""
    shutil.copytree(frozen_deck() / "art", folder / "art")
    pictures = sorted(path.name for path in (folder / "art").glob("*.svg"))
    words = re.findall(r"\b[a-z]{2,9}\b", FROZEN_YAML.read_text("utf-8"))
    rng = random.Random(1)
    cards = (
        f"  - {{name: Card {number}, suit: {rng.choice(['Sun', 'Moon', 'Star'])}, cost: {rng.randrange(10)}, "
        f"art: art/{rng.choice(pictures)}, text: {' '.join(rng.choices(words, k=25))}}}\n"
        for number in range(1, LARGE_DECK + 1)
    )
    (folder / "cards.yaml").write_text("game: {title: Large}\ncards:\n" + "".join(cards), "utf-8")
    return folder


def _grown_singularity(folder: Path) -> Path:
    """One new card in ten is a Ban. The rest are Technologies, and half of those need an earlier one."""
    copy_frozen_deck(folder)
    text, rng = FROZEN_YAML.read_text("utf-8"), random.Random(1)
    earlier = ["Internet"]
    for number in range(text.count("name: "), LARGE_DECK):
        name, track = f"Card {number}", rng.choice(["bio", "nano", "robo"])
        if number % 10:
            needs = rng.choice(earlier) if number % 2 else ""
            text += f"  - {{name: {name}, kind: technology, points: {{{track}: 1}}, requires: [{needs}]}}\n"
            earlier.append(name)
        else:
            text += f"  - {{name: {name}, kind: ban, type: {track}}}\n"
    (folder / "cards.yaml").write_text(text, "utf-8")
    return folder
