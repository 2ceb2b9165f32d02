"""The benchmarks' own arithmetic. Nothing is timed here."""

import subprocess
import sys

import pytest

from benchmarks.catalogue import names
from benchmarks.measure import run_once
from benchmarks.peers import VERSIONS
from benchmarks.results import Row, at_least, at_most, table, with_table
from tests import ROOT

PAGE = (ROOT / "docs/contributing/performance.md").read_text("utf-8")


def test_a_figure_is_judged_before_it_is_rounded():
    assert [at_most("", value, 0.25).met for value in (0.25, 0.2501)] == [True, False]
    assert [at_least("", value, 20).met for value in (19.99, 20)] == [False, True]
    assert table([at_most("Memory", 1200.4, 1000, "MB")]).splitlines()[2].split(" | ") == [
        "| Memory",
        "1,200 MB",
        "at most 1,000 MB",
        "**no** |",
    ]


def test_new_figures_replace_only_their_own_table():
    page = "Intro\n\n<!-- a -->\n\nText\n\n<!-- b -->\n\n| kept |\n"
    once = with_table(with_table(page, "a", [Row("Work", "old")]), "a", [Row("Work", "new")])
    assert once == f"Intro\n\n<!-- a -->\n\n{table([Row('Work', 'new')])}\nText\n\n<!-- b -->\n\n| kept |\n"


def test_a_run_starts_without_earlier_output_and_must_succeed(tmp_path):
    make = (sys.executable, "-c", "import os, sys; os.mkdir(sys.argv[1])", tmp_path / "out")
    for _ in range(2):
        assert run_once(make, fresh=tmp_path / "out").cpu > 0
    with pytest.raises(subprocess.CalledProcessError):
        run_once(make)


def test_the_page_has_a_place_for_every_benchmark_and_names_every_peer():
    assert {"sheets", "lint", "export"} <= set(names())
    assert [name for name in names() if f"<!-- {name} -->" not in PAGE] == []
    assert all(f"{name} {version}" in PAGE.lower() for name, version in VERSIONS.items())
