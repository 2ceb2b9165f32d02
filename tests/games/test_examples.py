"""The examples that are data alone."""

import tomllib
from pathlib import Path

import pytest

from deckforge.project.starters import EXAMPLES as NAMES
from tests import ROOT
from tests.own_rules import EXAMPLES, opened


def files_in(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path: (folder / path).read_bytes() for path in paths if path.parts[0] != "build"}


def test_the_two_standard_packs_have_the_same_art_and_layouts():
    for part in ("art", "templates/cards"):
        hearts, eights = (files_in(ROOT / "examples" / name / part) for name in ("hearts", "crazy-eights"))
        assert hearts == eights != {}


@pytest.mark.parametrize("deck", EXAMPLES[:3], ids=lambda deck: deck.name)
def test_the_scenarios_of_a_classic_game_pass(deck):
    project = opened(deck)
    results = project.ruleset.scenarios(project.deck)
    assert len(results) >= 3 and [each.fault for each in results if each.fault] == []


@pytest.mark.parametrize("deck", EXAMPLES, ids=lambda deck: deck.name)
def test_new_copies_all_of_it(run, deck):
    assert "deckforge play" in run("new game --from", deck.name.replace("-", " ").title()).stdout
    copied = files_in(Path("game"))
    assert copied.pop(Path("cards.schema.json")) and copied == files_in(deck)


def test_the_wheel_lists_every_part_of_every_example_and_no_test_game():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    included = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    parts = {f"{name}/{path.parts[0]}" for name in NAMES for path in files_in(ROOT / "examples" / name)}
    assert {
        f"examples/{part}": f"deckforge/project/examples/{part}" for part in parts
    }.items() <= included.items()
    assert not any(name.startswith("tests") for name in included)


def test_a_game_that_is_not_there_gets_the_nearest_name(run):
    assert 'did you mean "hearts"?' in run("new game --from harts", status=1).stderr
