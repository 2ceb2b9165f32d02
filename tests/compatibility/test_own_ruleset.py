"""A ruleset in someone else's package, written against the public API, works with every command."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests import ROOT
from tests.pdf import Pdf

EXAMPLE = ROOT / "examples/ruleset"


@pytest.fixture
def deckforge(write):
    """Runs the command with the example installed."""
    points = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]
    listed = "".join(
        f"[{group}]\n{name} = {path}\n" for group in points for name, path in points[group].items()
    )
    write("site/matchsticks-1.0.dist-info/entry_points.txt", listed)
    write("site/matchsticks-1.0.dist-info/METADATA", "Name: matchsticks\nVersion: 1.0\n")
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, [ROOT, EXAMPLE, Path("site").absolute()]))
    }

    def run(command, status=0, keys=""):
        arguments = [sys.executable, "-m", "deckforge", *command.split()]
        done = subprocess.run(arguments, env=environment, input=keys, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr * bool(status)

    run("new . --from matchsticks")
    return run


def test_it_prints_verifies_simulates_plays_and_replays(deckforge):
    deckforge("build --only sheets,site")
    assert "Take 3 from the pile." in Pdf().text()
    assert [card["verdict"] for card in json.loads(deckforge("verify --format json"))["cards"]] == [
        "proved"
    ] * 2
    figures = json.loads(deckforge("simulate --games 20 --jobs 1 --report --format json"))
    assert figures["endings"] == {"emptied": 20, "stuck": 0}
    assert "Player uses Handful." in deckforge("play --set pile=3 --save game.json", keys="hand\n")
    assert json.loads(deckforge("replay game.json --format json"))["winners"] == [1]


@pytest.mark.parametrize("pile", [0, 1001])
def test_a_deck_keeps_the_pile_within_limits_that_one_game_may_pass(deckforge, write, pile):
    assert f'"pile": {pile}' in deckforge(f"simulate --games 1 --jobs 1 --set pile={pile} --format json")
    write("cards.yaml", Path("cards.yaml").read_text().replace("pile: 12", f"pile: {pile}"))
    assert "cards.yaml:2:15" in deckforge("lint", status=1)


def test_lint_gives_its_findings_and_verdicts_and_it_has_no_table(deckforge, write):
    assert "takes must be a whole number" in deckforge(f"lint {write('a.yaml', 'name: A').name}", status=1)
    write("b.yaml", "{name: B, takes: 13}")
    assert "it takes more than the whole pile" in deckforge("lint b.yaml", status=1)
    assert "deckforge play" in deckforge("table", status=1)


def test_its_checks_package_has_a_file_for_each_code(deckforge, write):
    write("site/piles/__init__.py", "")
    write("site/own.py", "from matchsticks import Matchsticks\nclass Piles(Matchsticks): checks = 'piles'")
    write("site/piles/tall_pile.py", '"""Too tall.\n\nTake some off.\n\nBad:\n\n    9\n\nGood:\n\n    2\n"""')
    write("site/piles-1.0.dist-info/entry_points.txt", "[deckforge.rulesets]\npiles = own:Piles")
    write("site/piles-1.0.dist-info/METADATA", "Name: piles\nVersion: 1.0\n")
    manual = "tall-pile: Too tall.\n\nTake some off.\n\nBad:\n\n    9\n\nGood:\n\n    2\n"
    assert deckforge("explain tall-pile") == manual
    assert "## The piles ruleset\n\n### tall-pile\n" in deckforge("explain --all")
