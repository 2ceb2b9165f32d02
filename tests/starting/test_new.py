import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests import ROOT
from tests.pdf import Pdf


def test_new_makes_a_starter_that_builds_and_never_overwrites(run):
    run("new game")
    assert run("build --only sheets --deck game").stderr == ""
    assert "Squirrel" in Pdf("game/build/cards.pdf").text()
    before = Path("game/cards.yaml").read_bytes()
    assert "already exists" in run("new game --from singularity", status=1).stderr
    assert Path("game/cards.yaml").read_bytes() == before


@pytest.mark.parametrize("source", ["", "--from singularity"])
def test_a_new_deck_points_to_its_schema_and_passes_strictly(run, source):
    run(f"new . {source}")
    deck = Path("cards.yaml").read_text("utf-8")
    schema = Path(deck.splitlines()[0].removeprefix("# yaml-language-server: $schema=")).read_text("utf-8")
    assert schema == run("schema").stdout
    jsonschema.validate(yaml.safe_load(deck), json.loads(schema))
    assert "all is well" in run("lint --strict").stdout


def test_the_wheel_carries_the_deck_and_works_outside_the_checkout(tmp_path, run_process):
    wheels = tmp_path / "wheels"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", wheels], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(wheels.iterdir())) as wheel:
        wheel.extractall("installed")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed"), "PYTHONDONTWRITEBYTECODE": ""}
    where = subprocess.check_output(
        [sys.executable, "-c", "import deckforge; print(deckforge.__file__)"], env=environment
    )
    assert b"installed" in where
    run_process("new", "game", "--from", "singularity", env=environment)
    run_process("build", "--only", "sheets", cwd="game", env=environment)
    assert Path("game/cards.yaml").read_bytes() == (ROOT / "cards.yaml").read_bytes()
    assert "SINGULARITY" in Pdf("game/build/cards.pdf").text()
    assert "Adrian Tymes" in Path("game/NOTICE").read_text()
    run_process("new", "kit", "--from", "chairman", env=environment)
    run_process("lint", "--strict", cwd="kit", env=environment)
    assert not Path("installed/deckforge/games/chairman/starter/build").exists()
    run_process("new", "bids", "--from", "goofspiel", env=environment)
    run_process("lint", "--strict", cwd="bids", env=environment)
    assert b"Bid a card" in run_process("phrases", cwd="bids", env=environment, capture_output=True).stdout
    assert not list(Path("installed").rglob("*dominion*"))
    explained = run_process("explain", "--all", env=environment, capture_output=True, encoding="utf-8").stdout
    assert explained == (ROOT / "docs/reference/lint-codes.md").read_text("utf-8")
