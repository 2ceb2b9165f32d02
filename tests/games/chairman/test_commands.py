import json
from pathlib import Path

import pytest

from deckforge.engine.replay import replay
from tests.games.chairman.table import DECK, engine, give, look, take

PIECES = ", ".join(
    f"{{name: {name}, piece: {name}}}" for name in ("give", "take", "look", "ballot", "chairman")
)


@pytest.fixture(autouse=True)
def deck(write):
    write("cards.yaml", DECK)


def saved():
    return json.loads(Path("build/games/game-1.json").read_bytes())


def story_of(path):
    return " ".join(event.text for event in replay(engine(), json.loads(Path(path).read_bytes())).story())


def verdicts(run, write, rules, status=0):
    write("cards.yaml", f"game: {{ruleset: chairman}}\nrules: {rules}\ncards: [{PIECES}]")
    return json.loads(run("verify --format json", status=status).stdout)


def test_verify_gives_witnesses_that_replay(run, write):
    cards = {card["name"]: card for card in verdicts(run, write, "{}")["cards"]}
    assert {name: card["verdict"] for name, card in cards.items()} == dict.fromkeys(cards, "proved")
    stories = {name: " ".join(map(story_of, card["witnesses"])) for name, card in cards.items()}
    assert "give 1 point to Seat 2. Passed" in stories["give"]
    assert "take 1 point from Seat 2. Passed" in stories["take"]
    assert "Seat 2 holds 10 points" in stories["look"]
    assert "must pick a side" in stories["ballot"]
    assert "Passed 2–2 by the Chairman's vote" in stories["chairman"]


@pytest.mark.parametrize(
    "rules",
    [
        "{players: 3, max_points: 1, talk: free}",
        "{start: 1, goal: 2, round_limit: 1}",
        "{players: 7, goal: 70, talk: none}",
    ],
)
def test_verify_copes_with_any_sound_settings(run, write, rules):
    assert {card["verdict"] for card in verdicts(run, write, rules)["cards"]} == {"proved"}


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("{goal: 61}", "nobody can hold more than 60 points"),
        ("{goal: 30, max_points: 1, round_limit: 1}", "nobody can hold more than 28 points"),
        ("{goal: 10}", "someone always holds the goal"),
    ],
)
def test_verify_shows_an_ending_to_be_impossible(run, write, rules, reason):
    assert reason in json.dumps(verdicts(run, write, rules, status=1))


def test_simulate_gives_the_fields_of_the_contract_alike_on_any_number_of_cores(run):
    command = "simulate --games 12 --players 4 --bot treacherous,reciprocating --format json --jobs"
    figures = json.loads(run(command, 1).stdout)
    assert figures == json.loads(run(command, 2).stdout)
    assert (sum(figures["endings"].values()), figures["catastrophes"]) == (12, {})
    assert (
        figures["estimates"]["votes_for_cheats"]["value"] < figures["estimates"]["votes_for_others"]["value"]
    )


def test_decisions_leave_out_the_computer_chairmans(run):
    command = "simulate --games 2 --players 3 --set talk=none --set round_limit=1 --format json"
    assert json.loads(run(command).stdout)["decisions"] == 2 * 3 * 2


def test_a_report_has_nothing_about_dealt_cards(run):
    run("simulate --games 10 --jobs 1 --report")
    page = Path("build/balance.html").read_text("utf-8")
    assert "Endings, by players and goal" in page
    assert "Every card" not in page


@pytest.mark.parametrize(
    "command", ["simulate --set talk=free", "play --set talk=free --seats Ada,loyal,loyal"]
)
def test_computers_do_not_sit_where_talk_is_free(run, command):
    assert "people" in run(command, status=2).output


def test_a_person_builds_or_types_sentences_proposes_and_votes(run):
    menus = ["a", "I promise", "take", "1", "x", "4", "seat", "3"]
    typed = ["2", "I hold nothing", "I hold 3 points"]
    proposals = ["t", "2", "0", "5", "g", "", "l", "3", "g", "2", "1"]
    votes = ["f", "o", "f", "a", "n", "a"]
    keys = "\n".join([*menus, *typed, "d", "", "d", "", "d", "", *proposals, "q"])
    shown = run("play --seats Ada,Ben,Cy", input=f"\n{keys}\n").stdout
    assert 'after "i hold" can come' in shown
    assert saved()["moves"] == [
        {"seat": 1, "say": "I promise I will take 4 points from seat 3"},
        {"seat": 1, "say": "I hold 3 points", "to": 2},
        {"seat": 1, "propose": [take(2, 5), look(3), give(2, 1)]},
    ]
    others = ["", "l", "1", "l", "1", "l", "1"] * 2
    run("play --resume build/games/game-1.json", input="\n".join([*others, "", *votes, "q"]))
    assert list(saved()["moves"][-1]["vote"].values()) == [
        *["for"] * 4,
        "against",
        "abstain",
        *["against"] * 3,
    ]


def test_people_who_share_a_screen_see_a_whisper_only_after_the_handover(run):
    keys = ["", "2", "I hold 3 points", "d", "q"]
    shown = run("play --seats Ada,Ben,Cy", input="\n".join(keys)).stdout
    assert shown.count("Ada (1) to Ben (2)") == 1


def test_bots_play_a_tournament_to_its_end(run):
    shown = run("play --seats loyal,treacherous,random --games 2 --seed 1").stdout
    records = map(json.loads, Path("build/games/tournament-1.jsonl").read_text("utf-8").splitlines())
    assert all(replay(engine(), record).result().ending for record in records)
    assert "the tournament" in shown
