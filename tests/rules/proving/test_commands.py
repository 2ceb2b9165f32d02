import json
from pathlib import Path

import pytest

import deckforge
from deckforge.engine.game import Setup
from deckforge.rules.proving.searching.search import SteeredSearch
from deckforge.verifying import verification
from tests.rules.proving.conftest import SHOP
from tests.rules.proving.soundness import random_game

NEVER_FOUND = "If you have at least 14 cards in your hand, gain 1 point."


@pytest.fixture
def searched(monkeypatch):
    """The aims that have been searched for."""
    aims, games = [], SteeredSearch.games

    def noting(search, aim, effort):
        aims.append(aim.name)
        return games(search, aim, effort)

    monkeypatch.setattr(SteeredSearch, "games", noting)
    return aims


def verdicts(run, flags="", status=0):
    cards = json.loads(run(f"verify --format json {flags}", status=status).stdout)["cards"]
    return {each["name"]: each["verdict"] for each in cards}


def findings(run, flags="", status=0):
    found = json.loads(run(f"lint --format json {flags}", status=status).stdout)["findings"]
    return [(each["code"], each["severity"]) for each in found]


def test_a_saved_witness_replays(shop, run):
    shop(Baker="Gain 1 point.")
    baker, _ = json.loads(run("verify --format json").stdout)["cards"]
    assert Path(baker["witnesses"][0]).name == "baker.clause-1.json"
    assert 1 in json.loads(run("replay --format json", baker["witnesses"][0]).stdout)["scores"]


def test_not_found_fails_verify_but_only_warns_in_lint_and_build(shop, run):
    shop(Hoarder=NEVER_FOUND)
    assert findings(run, "--effort 500") == [("unproved-card", "warning")]
    assert "warning[unproved-card]" in run("build --only sheets --effort 500").output
    assert verdicts(run, "--effort 500", status=1)["Hoarder"] == "not_found"


def test_a_quick_look_warns_and_writes_nothing(shop, run, monkeypatch):
    monkeypatch.setattr(verification, "DEFAULT_EFFORT", 10_000)
    shop(Hoarder=NEVER_FOUND)
    assert "for a full search, run deckforge verify" in run("lint").output
    assert not Path("build").exists()


def test_after_five_searches_in_vain_the_rest_are_shorter(shop, monkeypatch):
    monkeypatch.setattr("deckforge.engine.verification.DEFAULT_EFFORT", 300)
    cards = deckforge.verify(
        shop(**dict.fromkeys("BCDEFG", NEVER_FOUND), Dust={"copies": 9}), effort=300
    ).cards
    assert [each.reason.rpartition("after ")[2] for each in cards[4:6]] == ["300 positions", "30 positions"]


def test_a_move_in_which_the_rules_do_a_great_deal_counts_as_many(shop):
    project = shop(
        SHOP.replace("  - Play up", "  - repeat 5000 times: Gain 1 fame.\n  - Play up"), Hoarder=NEVER_FOUND
    )
    prover = project.deck.compiled.prover
    *_, games = random_game(prover, Setup(), seed=1)
    assert games.positions > 20 * len(games.moves)


def test_lint_only_reasons_about_a_large_deck(shop, run, searched, monkeypatch):
    monkeypatch.setattr(verification, "QUICK_CARDS", 2)
    shop(Hoarder=NEVER_FOUND, Star="Gain 1 fame.")
    assert findings(run, status=1) == [("impossible-card", "error")]
    assert searched == []


def test_a_card_that_cannot_be_read_makes_the_impossible_a_warning(shop, run):
    shop(Digger="Bury a crad.", Priest="When you bury a card, gain 1 point.")
    assert ("impossible-card", "warning") in findings(run)
    assert verdicts(run, status=1) == {"Digger": "manual", "Priest": "impossible", "Pebble": "proved"}


@pytest.mark.parametrize(
    "command", ["verify", "verify --out games", "build --only sheets", "build --only sheets --out print"]
)
def test_a_second_run_does_not_search(shop, run, searched, command):
    shop(Baker="Gain 1 point.", Hoarder=NEVER_FOUND)
    first = run(f"{command} --effort 500", status=int("verify" in command))
    assert searched
    searched.clear()
    assert run(f"{command} --effort 500", status=first.exit_code).output == first.output
    assert searched == []


def test_only_the_card_that_is_added_or_changed_is_searched_for(shop, run, searched):
    shop(Baker="Gain 1 point.", Cook="Draw a card.")
    run("verify")
    searched.clear()
    shop(Baker="Gain 1 point.", Cook="When an opponent plays a card, draw a card.", Smith="Gain 2 points.")
    run("verify")
    assert {aim.split()[0] for aim in searched} == {"Cook", "Smith"}


def test_a_remembered_game_proves_nothing_once_the_rules_forbid_it(shop, run):
    shop(Baker="Gain 1 point.")
    assert verdicts(run)["Baker"] == "proved"
    shop(SHOP + "scoring:\n  - each player: Set your points to 0.\n", Baker="Gain 1 point.")
    assert verdicts(run, "--effort 500", status=1)["Baker"] == "not_found"


def test_a_search_in_vain_is_forgotten_after_a_change_or_with_more_effort(shop, run, searched):
    shop(Hoarder=NEVER_FOUND)
    run("verify --effort 500", status=1)
    searched.clear()
    run("verify --effort 600", status=1)
    assert len(searched) == 1
    shop(SHOP.replace("draws 2 cards", "draws 14 cards"), Hoarder=NEVER_FOUND, Dust={"copies": 20})
    assert verdicts(run, "--effort 600")["Hoarder"] == "proved"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "[]",
        lambda text: text.replace('"order": [', '"order": [[7], null, '),
        lambda text: text.replace('"moves": [', '"moves": [3, {"move": []}, '),
        lambda text: text.replace('"players": 2', '"players": [2]'),
        lambda text: text.replace('"rules": {}', '"rules": 5'),
        lambda text: text.replace('"seat": 1', '"seat": "x", "legal": 4'),
    ],
)
def test_a_spoilt_memory_costs_only_time(shop, run, spoil):
    shop(Baker="Gain 1 point.")
    before, path = verdicts(run), Path("build/.proofs")
    path.write_text(spoil(path.read_text()))
    assert verdicts(run) == before
