import re
from collections import Counter
from random import Random

import pytest

from deckforge.engine.game import Setup
from deckforge.project.games import engine_of
from tests.games.singularity.decks import deck_text, frozen_cards, frozen_engine, project_of, tech

pytestmark = pytest.mark.usefixtures("frozen_yaml")


def test_without_a_card_the_game_is_that_of_a_deck_that_lacks_it(write, figures):
    result = figures("--games 1000 --without 'drexlerian nanotech'")
    change, after = result["comparison"]["change"]["singularity"], result["comparison"]["endings"]
    assert change["value"] == (after["singularity"] - result["endings"]["singularity"]) / 1000
    assert (change["clear"], change["low"] < change["value"] < change["high"] < -0.15) == (True, True)
    assert result["endings"] == figures("--games 1000")["endings"]
    write("cards.yaml", deck_text([card for card in frozen_cards() if card["name"] != "Drexlerian Nanotech"]))
    assert figures("--games 1000 --seed 2")["endings"] == pytest.approx(after, abs=60)


def test_an_idea_is_played_and_changes_the_endings(write, run, figures):
    write("idea.yaml", "{name: '[red]Goo', kind: event, points: {nano: 40}}")
    comparison = figures("--games 300 --bot random --with idea.yaml")["comparison"]
    assert comparison["change"]["singularity"]["high"] < 0 < comparison["change"]["catastrophe"]["low"]
    assert comparison["cards"]["[red]Goo"]["ended_game"]["value"] > 0.2
    shown = run("simulate --games 300 --bot random --with idea.yaml").stdout
    assert "With [red]Goo" in shown
    assert "Catastrophe becomes more likely." in shown


def test_a_card_in_place_of_its_twin_changes_nothing(write, run):
    write("twin.yaml", "{name: Internet, kind: technology, points: {robo: 2}}")
    assert "add --without" in run("simulate --with twin.yaml", status=1).stderr
    shown = run("simulate --games 400 --with twin.yaml --without Internet").stdout
    assert "With a new Internet" in shown
    assert "No change here can be told from chance" in shown


def test_a_fault_in_an_idea_is_shown_at_its_place(write, run):
    write("idea.yaml", "name: Idea\nkind: technology\nrequires: [Internte]")
    assert "idea.yaml:3:12" in run("simulate --with idea.yaml", status=1).stderr


def test_paired_deals_are_fair_and_alike():
    def game(names):
        return engine_of(project_of([tech(name, 1) for name in names], hand=1)).game(Setup())

    before, after = game("ABXY"), game("ABC")
    deal, orders = after.engine.analyst.dealer(after, before), Counter()
    for seed in range(3000):
        orders["".join(deal(Random(seed)).record()["deck"])] += 1
    assert list(orders.values()) == pytest.approx([500] * 6, abs=70)

    whole = frozen_engine().game(Setup(players=4))
    deal = frozen_engine().analyst.dealer(frozen_engine().analyst.without(whole, ["Internet"]), whole)
    for seed in range(20):
        pairs = zip(
            whole.start(Random(seed)).record()["deck"], deal(Random(seed)).record()["deck"], strict=False
        )
        assert {old for old, new in pairs if old != new} <= {"Internet"}


def test_each_row_of_a_sweep_is_the_run_with_that_setting(figures):
    rows = figures("--games 100 --set target=99 --sweep target=15..25:5")["sweep"]["rows"]
    assert [row["value"] for row in rows] == [15, 20, 25]
    assert [row["endings"] for row in rows] == [
        figures(f"--games 100 --set target={n}")["endings"] for n in (15, 20, 25)
    ]


def test_a_sweep_prints_a_table_and_a_chart(run):
    shown = run("simulate --games 50 --sweep players=2..5").stdout
    assert re.findall(r"^(\d) +[\d.]+%", shown, re.MULTILINE) == [*"2345"]
    assert re.findall(r"^(\d)  [█▒░]{60}$", shown, re.MULTILINE) == [*"2345"]
