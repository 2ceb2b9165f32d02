"""How long the whole build takes, and how heavy the site's pages are: python -m benchmarks.rulebook"""

import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

ROOT = Path(__file__).parents[1]
RUNS = 3
LARGE_DECK = 1_000


def main() -> None:
    with TemporaryDirectory() as scratch:
        cold = [_build(ROOT, Path(scratch, f"root-{run}")) for run in range(RUNS)]
        _report("root deck, whole build, cold", cold)
        _report("root deck, nothing changed", [_build(ROOT, Path(scratch, "root-0")) for _ in range(RUNS)])
        _report_heaviest(Path(scratch, "root-0/site"))
        for kind, make in (("print-only", _print_only_deck), ("Singularity", _grown_root_deck)):
            deck = make(Path(scratch, kind))
            _report(f"{LARGE_DECK:,} {kind} cards, site", [_build(deck, deck / "build", "--only", "site")])
            _report_heaviest(deck / "build/site")


def _build(deck: Path, out: Path, *flags: str) -> tuple[float, float, float]:
    """Seconds on the clock, CPU seconds, and peak megabytes, of a new process."""
    command = [sys.executable, "-m", "deckforge", "build", "--deck", str(deck), "--out", str(out), *flags]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"this failed: {' '.join(command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak / 1e6


def _report(what: str, runs: list[tuple[float, float, float]]) -> None:
    seconds, cpu, megabytes = map(statistics.median, zip(*runs, strict=True))
    print(f"{what:<34}{seconds:6.1f} s {cpu:6.1f} CPU s {megabytes:5.0f} MB   (median of {len(runs)})")


def _report_heaviest(site: Path) -> None:
    """An upper bound: every font, and every picture even if it loads late, all uncompressed."""
    fonts = set(site.glob("assets/*.woff"))

    def weight(page: Path) -> int:
        loaded = re.findall(
            r'(?: src|<link rel="(?:icon|stylesheet)" href)="([^"]+)"', page.read_text("utf-8")
        )
        return sum(
            path.stat().st_size for path in {page, *fonts, *(page.parent / unquote(x) for x in loaded)}
        )

    heaviest = max(site.rglob("*.html"), key=weight)
    print(f"{'  heaviest page':<34}{weight(heaviest) / 1e3:6.0f} kB  {heaviest.relative_to(site)}")


def _print_only_deck(folder: Path) -> Path:
    """Print-only cards in the default layout, each with one of the root deck's pictures and 25 words."""
    shutil.copytree(ROOT / "art", folder / "art")
    pictures = sorted(path.name for path in (folder / "art").glob("*.svg"))
    words = re.findall(r"\b[a-z]{2,9}\b", (ROOT / "cards.yaml").read_text("utf-8"))
    rng = random.Random(1)
    cards = (
        f"  - {{name: Card {number}, suit: {rng.choice(['Sun', 'Moon', 'Star'])}, cost: {rng.randrange(10)}, "
        f"art: art/{rng.choice(pictures)}, text: {' '.join(rng.choices(words, k=25))}}}\n"
        for number in range(1, LARGE_DECK + 1)
    )
    (folder / "cards.yaml").write_text("game: {title: Large}\ncards:\n" + "".join(cards), "utf-8")
    return folder


def _grown_root_deck(folder: Path) -> Path:
    """One new card in ten is a Ban. The rest are Technologies, and half of those need an earlier one."""
    for part in ("art", "templates"):
        shutil.copytree(ROOT / part, folder / part)
    text, rng = (ROOT / "cards.yaml").read_text("utf-8"), random.Random(1)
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


if __name__ == "__main__":
    main()
