"""A large deck's site beside the last release's, and its whole build after a small edit."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import DECKFORGE, compare, median_cost, run_once, workload
from benchmarks.peers import last_release
from benchmarks.results import Row, at_most

CARDS = 1_000


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        deck, out = workload(CARDS, scratch), Path(scratch, "out")
        build = ("build", "--deck", deck, "--out", out)
        site = (*build, "--only", "site")
        ours, released = compare((*DECKFORGE, *site), (*last_release(), *site), runs=1, fresh=out)
        yield Row("The site, cold", str(ours))
        yield Row("The site, cold, last release", str(released))
        yield at_most("The site: our CPU ÷ the last release's", ours.cpu / released.cpu, 0.5)

        cold, costs = run_once((*DECKFORGE, *build), fresh=out), []
        for number in (CARDS // 10, CARDS // 2, CARDS - 1):
            _change_text(deck / "cards.yaml", number)
            costs.append(run_once((*DECKFORGE, *build)))
        warm = median_cost(costs)
        yield Row("Everything, cold", str(cold))
        yield Row("Everything, after one card's text changes", str(warm))
        yield at_most("Everything: CPU after the change ÷ cold", warm.cpu / cold.cpu, 0.2)


def _change_text(path: Path, number: int) -> None:
    pieces = path.read_text("utf-8").split(" text: ")
    pieces[number] = f"Draw two cards. {pieces[number]}"
    path.write_text(" text: ".join(pieces), "utf-8")
