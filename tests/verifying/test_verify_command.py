import json
import re
from pathlib import Path

import pytest

from deckforge.project.project import Project
from deckforge.verifying.verification import verification_findings
from tests.files.test_file_names import AWKWARD
from tests.games.singularity.decks import deck_text, frozen_cards, tech


def test_it_saves_witnesses_that_replay(run, frozen_yaml):
    report = json.loads(run("verify --format json").stdout)
    assert {each["verdict"] for each in report["cards"] + report["endings"]} == {"proved"}
    paths = [Path(path) for each in report["cards"] + report["endings"] for path in each["witnesses"]]
    assert sorted(paths) == sorted(Path("build/witnesses").absolute().iterdir())
    ends = [
        json.loads(run("replay --format json", each["witnesses"][0]).stdout) for each in report["endings"]
    ]
    assert ends[0]["ending"] == "singularity"
    assert all(
        track in end["catastrophes"] for track, end in zip(("bio", "nano", "robo"), ends[1:], strict=True)
    )


def test_an_impossible_card_fails_with_its_line(run, write):
    write("cards.yaml", deck_text([tech("X", requires=["Intranet"]), *frozen_cards()]))
    result = run("verify", status=1)
    assert re.search(r"impossible +X", result.stdout)
    assert "43 cards: 42 proved and 1 impossible. 4 of 4 endings reached." in result.stdout
    assert "cards.yaml:4:" in result.stderr
    assert 'did you mean "Internet"?' in result.stderr
    assert json.loads(run("verify --format json", status=1).stdout)["cards"][0]["verdict"] == "impossible"


def test_a_manual_card_passes_and_one_not_found_does_not(run, write):
    hard = tech("Y", requires=[{"at_least": {"bio": 42}}])
    write("cards.yaml", deck_text([tech("X", text="Sing."), hard, *frozen_cards()]))
    assert "1 manual" in run("verify").stdout
    assert "deckforge verify --effort 1000" in run("verify --effort 100", status=1).stderr


def test_it_clears_its_old_witnesses_and_nothing_else(run, write):
    write("cards.yaml", deck_text([tech("X"), *frozen_cards()]))
    own = write("out/mine.played.json", "{}")
    run("verify --out out")
    assert Path("out/x.played.json").exists()
    write("cards.yaml", deck_text(frozen_cards()))
    run("verify --out out")
    assert (Path("out/x.played.json").exists(), own.exists()) == (False, True)


def test_any_id_gets_a_file_of_its_own_inside_the_folder(run, write):
    cards = [tech(f"Card {number}", id=each) for number, each in enumerate(AWKWARD)]
    write("cards.yaml", deck_text(cards + frozen_cards()))
    judged = json.loads(run("verify --out out --format json").stdout)["cards"][: len(cards)]
    paths = [Path(each["witnesses"][0]) for each in judged]
    assert {path.parent for path in paths} == {Path("out").absolute()}
    assert [json.loads(path.read_bytes())["shows"] for path in paths] == [
        f"{c['name']} is played" for c in cards
    ]


@pytest.mark.parametrize("command", ["verify", "play --seats careful,random --seed 1", "replay"])
def test_card_text_cannot_forge_terminal_output(run, write, command):
    name = "[red]A\\u001b[2J"
    cards = [tech("NAME", 6, 6, 6), *(tech(f"NAME {n}", *[6 * (n == t) for t in range(3)]) for n in range(3))]
    write("cards.yaml", deck_text(cards, hand=1, target=10).replace("NAME", name))
    run("verify")
    shown = run(command, *["build/witnesses/singularity.reached.json"] * (command == "replay")).output
    assert "[red]A\ufffd[2J" in shown
    assert "\x1b" not in shown


def test_a_deck_with_nothing_to_deal_has_no_endings(run, write):
    write("cards.yaml", deck_text([tech("X", copies=0)]))
    assert "no game can start" in run("verify", status=1).stderr
    assert "takes 10 cards, and the deck has 0" in run("play", status=1).stderr


def test_a_print_only_deck_has_no_findings(write):
    assert verification_findings(Project.open(write("cards.yaml", "cards: [{name: A}]"))) == []
