"""Simulations of games that have a rules file."""

import json
from pathlib import Path

import pytest

from deckforge.engine.replay import replay
from deckforge.rules.measuring import referee
from deckforge.rules.planning import learning
from deckforge.simulation.estimates import Sums, ratio
from tests.rules.planning.games import FOOD, PICNIC, game_in, write_deck

PLANTED = {"Feast": "Gain 12 points.", "Napkin": "Gain 1 crumb."}
TROPHIES = """
format: 1
players: 2
zones:
  shared: {shelf: "open, piles"}
  each player: {cabinet: open}
counters:
  each player: [points]
words:
  take <a card from the shelf>: Put it into your cabinet. Do its text.
setup:
  - Put all cards into the shelf.
  - each player: Roll a die. Gain that many points.
turn:
  - If you have at least 5 points, take a card. Otherwise, take a non-Trophy card.
ends when: the round number is 6 and it is player 2's turn
winner: most points
"""


@pytest.fixture(autouse=True)
def longer_lessons(monkeypatch):
    monkeypatch.setattr(learning, "MOVES", 15_000)


def claims(report):
    return [each["text"].partition(".")[0] for each in report["highlights"]]


def test_a_planted_strong_card_and_a_useless_one_are_named_and_nothing_once_they_are_gone(figures):
    engine = game_in(write_deck(".", PICNIC, FOOD | PLANTED)).engine
    report = figures("--games 300 --report")
    assert claims(report) == ["Feast is too strong", "Napkin is useless to these bots"]
    won = replay(engine, json.loads(Path(report["highlights"][0]["game"]).read_text()))
    assert any({"seat": seat, "move": "play Feast"} in won.record()["moves"] for seat in won.result().winners)
    assert report["strength"]["wins"]["low"] > 0.6
    write_deck(".", PICNIC, FOOD)
    report = figures("--games 300 --report")
    assert claims(report) == []
    assert not any(card["effect"]["clear"] for card in report["cards"].values())


def test_a_card_that_only_keeps_company_with_winning_has_no_effect(figures, monkeypatch):
    """Only a seat that is ahead can take a Trophy, so about four in five of its holders win."""
    monkeypatch.setattr(referee, "_LEFT_TO_LUCK", 0.8)
    write_deck(".", TROPHIES, {"Trophy": "", "Vase": "", "Jug": ""}, copies=12)
    trophy = figures("--games 150 --bot random --report")["cards"]["Trophy"]
    assert trophy["way"] == "chosen"
    assert -0.2 < trophy["effect"]["low"] < trophy["effect"]["high"] < 0.15
    assert not trophy["effect"]["clear"]


def test_an_effect_is_its_true_size(figures):
    """Each has one of six cards, and only the Ace breaks the tie. It adds half a win for the second player.

    For the first it adds 0.6, since otherwise the second may draw it. The draws weigh about the same.
    """
    rules = PICNIC.replace("You may play a card", "Play a card").replace("number is 4", "number is 1")
    write_deck(".", rules, {"Ace": "Gain 1 point."} | dict.fromkeys("BCDEF", ""), copies=1)
    cards = figures("--games 600 --bot random --report")["cards"]
    assert cards["Ace"]["effect"]["low"] < 0.551 < cards["Ace"]["effect"]["high"] < 0.6
    assert cards["Ace"]["played"]["value"] == pytest.approx(1 / 3, abs=0.06)


def test_clauses_are_counted_and_manual_cards_named(figures):
    texts = {"Ant": "Gain 1 point. If you have 99 crumbs, gain 5 points.", "Song": "Sing <b>loudly</b>."}
    write_deck(".", PICNIC, texts, copies=5)
    report = figures("--games 60 --bot random --report")
    ant = report["cards"]["Ant"]
    assert [each["happens"]["value"] for each in ant["clauses"]] == [ant["played"]["value"], 0]
    assert report["manual_rules"] == ["Song"]
    page = Path(report["report"]).read_text()
    assert "its text never ran" in page
    assert "If you have 99 crumbs, gain 5 points." in page


@pytest.mark.parametrize(("winner", "claim"), [("most", "Seat 1 has"), ("fewest", "Seat 2 has")])
def test_a_seats_advantage_is_in_wins_whichever_way_points_count(figures, winner, claim):
    write_deck(".", PICNIC.replace("most points", f"{winner} points"), FOOD)
    assert claims(figures("--games 100 --bot random --set head_start=9 --report")) == [
        f"{claim} an advantage"
    ]


def test_games_that_never_end_are_a_finding(figures):
    write_deck(".", PICNIC.replace("the round number is 4", "you have 99 crumbs"), FOOD, copies=1)
    (found,) = figures("--games 2 --bot random --report")["highlights"]
    assert (found["kind"], found["text"][:4]) == ("never-ends", "100%")


def test_with_without_and_sweep(figures, run, write):
    write_deck(".", PICNIC, FOOD)
    write("idea.yaml", "{name: Feast, text: Gain 12 points., copies: 2}")
    feast = figures("--games 150 --with idea.yaml")["comparison"]["cards"]["Feast"]
    assert feast["effect"]["clear"]
    assert feast["effect"]["low"] > 0.2
    assert feast["played"]["value"] > 0.9 * feast["taken"]["value"] > 0
    without = figures('--games 100 --without "Snack 1"')["comparison"]
    assert not any(seat["change"]["clear"] for seat in without["seats"])
    even, uneven = figures("--games 100 --sweep head_start=0,6")["sweep"]["rows"]
    assert even["seats"][0]["change"]["value"] == 0
    assert uneven["seats"][0]["change"]["clear"]
    shown = run("simulate --jobs 1 --games 100 --sweep head_start=0,6 --report").stdout
    assert "Seat 1 wins more often." in shown
    assert "Seat 1 wins" in Path("build/balance.html").read_text().partition('id="sweep"')[2]


def test_an_idea_can_bring_a_new_ending(run, write):
    write_deck(".", PICNIC, FOOD)
    write("idea.yaml", "{name: Jackpot, text: You win the game.}")
    assert "Outright win becomes more likely." in run(
        "simulate --jobs 1 --games 100 --bot random --with idea.yaml --report"
    ).stdout.replace("\n", " ")


def test_a_game_for_one_has_effects_too(figures):
    rules = (
        PICNIC.replace("2 to 3", "1")
        .replace(" and it is player 2's turn", "")
        .replace("winner: most points", "")
    )
    write_deck(".", rules, FOOD | {"Jackpot": "You win the game."})
    assert claims(figures("--games 150 --bot random --report"))[0] == "Jackpot is too strong"


def test_a_seed_gives_the_same_figures_on_any_number_of_cores_and_with_a_report(figures):
    write_deck(".", PICNIC, FOOD | PLANTED)
    alone, shared = (figures(f"--games 40 --bot learner,random --report --jobs {n}") for n in (1, 2))
    assert alone == shared
    for bots in ("random", "learner,random"):
        assert (
            figures(f"--games 40 --bot {bots}")["seats"]
            == figures(f"--games 40 --bot {bots} --report")["seats"]
        )


def test_the_planner_beats_a_random_bot(figures):
    write_deck(".", PICNIC, FOOD | {"Wasp": "Lose 5 points."})
    assert figures("--games 30 --bot planner,random --rotate")["bots"]["planner"]["lead"]["low"] > 0


def test_a_ratio_needs_enough_to_go_on_and_is_never_certain():
    def total(games):
        sums = Sums.of(0, 1)
        return Sums(*(each * games for each in sums))

    assert ratio(total(29)) is None
    assert ratio(total(100)).high == pytest.approx(0.0196, abs=1e-4)
    assert ratio(total(100), among=10).high == pytest.approx(0.0281, abs=1e-4)
