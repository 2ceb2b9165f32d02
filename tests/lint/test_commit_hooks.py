"""The hooks for pre-commit, run on the files that it would give them."""

import json
import re
from pathlib import Path

import pytest
import yaml

HOOKS = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_bytes())
FAULTY = "cards: [{name: Mole, art: lost.png}]"


@pytest.fixture
def commit(run):
    """commit(*files) gives the file of each finding."""

    def faulted(*files, flags="", status=1):
        found = []
        for hook in HOOKS:
            given = [
                f
                for f in files
                if re.search(hook["files"], f) and not re.search(hook.get("exclude", "^$"), f)
            ]
            if given:
                command = f"{hook['entry'].removeprefix('deckforge ')} --format json {flags}"
                found += json.loads(run(command, *given, status=status).stdout)["findings"]
        return [finding["file"] for finding in found]

    return faulted


@pytest.mark.parametrize("folder", ["", "games/moles/"])
@pytest.mark.parametrize(
    "name", ["cards.yaml", "game/rules.yml", "Cards.XLSX", "translations/de.po", "fonts/a.ttf"]
)
def test_a_deck_is_checked_when_one_of_its_files_changes(write, commit, folder, name):
    write(f"{folder}cards.yaml", FAULTY)
    assert commit(folder + name) == [f"{folder}cards.yaml"]


def test_a_fault_in_a_linked_spreadsheet_stops_the_commit(write, commit):
    write(
        "game/cards.yaml",
        "source: {file: data/cards.csv, link: true, version: 2}\nfields: {cost: {type: int, max: 5}}",
    )
    write("game/data/cards.csv", "name,cost\nMole,9\n")
    assert commit("game/data/cards.csv") == ["game/data/cards.csv"]


def test_only_the_decks_that_changed_are_checked_and_each_once(write, commit):
    for game in "abc":
        write(f"{game}/cards.yaml", FAULTY)
    assert commit("a/cards.yaml", "a/art/x.png", "c/rules.yaml") == ["a/cards.yaml", "c/cards.yaml"]
    assert commit("b/README.md", "b/.github/ci.yml", "elsewhere/data.csv", status=0) == []
    assert commit("elsewhere/data.csv", flags="--deck b") == ["b/cards.yaml"]


@pytest.mark.parametrize("name", ["idea.yaml", "cards.yaml"])
def test_a_submission_is_judged_by_its_own_deck(write, commit, name):
    write("game/cards.yaml", "cards: [{name: Mole}]")
    write(f"game/submissions/{name}", "cards: [{name: Mole}]")
    assert commit(f"game/submissions/{name}") == [f"game/submissions/{name}"]


def test_a_folder_stands_for_the_files_in_it(write, run):
    write("cards.yaml", "cards: [{name: Mole}]")
    write("submissions/idea.yaml", "name: [")
    assert "submissions/idea.yaml" in run("lint --changed submissions", status=1).output
