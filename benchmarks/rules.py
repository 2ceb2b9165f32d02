"""Games that run from a rules file: how fast they play, and what their sentences add to `lint`."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.make_sentences import make_deck
from benchmarks.measure import DECKFORGE, compare, json_from, median_cost, run_once
from benchmarks.peers import peer
from benchmarks.results import Row, at_least, at_most
from tests import ROOT

RUNS, CARDS, MOST_MEGABYTES = 3, 500, 150


def rows() -> Iterator[Row]:
    yield from _playing("Hearts", "examples/hearts", 4, 40_000, "open_spiel", "OpenSpiel", 0.3)
    yield from _playing("The deck-builder", "tests/games/dominion", 2, 1_000, "pyminion", "pyminion", 1.5)
    yield from _linting()


def _playing(
    title: str, deck: str, players: int, games: int, name: str, called: str, target: float
) -> Iterator[Row]:
    options = ("--bot", "random", "--jobs", "1", "--players", str(players), "--games", str(games))
    command = (*DECKFORGE, "simulate", "--deck", ROOT / deck, *options, "--format", "json")
    decisions = json_from(command)["decisions"]
    costs, rates = zip(*((run_once(command), json_from(peer(name))) for _ in range(RUNS)), strict=True)
    # Our CPU time is the whole process's, and the peer's is its loop's alone.
    ours, theirs = decisions / (cost := median_cost(costs)).cpu, median(rates)
    yield Row(f"{title}, {games:,} games", str(cost))
    detail = f"{ours:,.0f} against {theirs:,.0f}"
    yield at_least(f"{title}: decisions per CPU second ÷ {called}'s", ours / theirs, target, detail=detail)
    yield at_most(f"{title}: peak memory", cost.megabytes, MOST_MEGABYTES, "MB")


def _linting() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        decks = [make_deck(Path(scratch, str(has_text)), CARDS, has_text) for has_text in (True, False)]
        commands = [(*DECKFORGE, "lint", "--deck", deck) for deck in decks]
        findings = json_from((*commands[0], "--format", "json"))["findings"]
        if unread := [each["message"] for each in findings if each["code"].endswith("-sentence")]:
            raise ValueError(f"{len(unread)} sentences are not read, such as: {unread[0]}")
        with_text, without = compare(*commands, runs=RUNS)
    yield Row(f"Lint, {CARDS} cards with sentences", str(with_text))
    yield Row(f"Lint, the same {CARDS} cards with no text", str(without))
    yield at_most("Lint: what the sentences add", with_text.cpu - without.cpu, 1, "CPU s")
