import re
import shlex

import pytest

from tests import ROOT
from tests.games.singularity.decks import deck_text, tech

pytestmark = pytest.mark.usefixtures("frozen_yaml")


@pytest.mark.parametrize(
    ("bot", "endings", "rounds", "by_effect"),
    [("random", (10.9, 85.6, 3.5), 3.78, 27.8), ("careful", (62.0, 24.0, 14.0), 7.87, 4.0)],
)
def test_the_figures_agree_with_a_second_implementation(figures, bot, endings, rounds, by_effect):
    result = figures(f"--players 4 --bot {bot} --games 5000")
    assert [count / 50 for count in result["endings"].values()] == pytest.approx(endings, abs=1.8)
    assert result["mean_rounds"] == pytest.approx(rounds, abs=0.15)
    assert result["estimates"]["ended_by_effect"]["value"] * 100 == pytest.approx(by_effect, abs=1.8)
    assert sum(result["catastrophes"].values()) >= result["endings"]["catastrophe"]


def test_decisions_are_the_players_moves(write, figures):
    write("cards.yaml", deck_text([tech(f"Card {n}", 1, 1, 1) for n in range(20)], target=9, hand=2))
    result = figures("--players 2 --games 10")
    assert (result["games"], result["decisions"], result["mean_rounds"]) == (10, 30, 2)
    assert result["endings"] == {"singularity": 10, "catastrophe": 0, "stagnation": 0}
    assert [seat["wins"]["value"] for seat in result["seats"]] == [1, 0]


@pytest.mark.parametrize(
    ("flags", "lineup"),
    [
        ("", ["careful"] * 4),
        ("--variant solo", ["careful"]),
        ("--variant villains", ["villain"] * 3),
        ("--players 3 --bot Random --bot careful", ["random", "careful", "careful"]),
        (
            "--bot random,careful,careful,villain,random",
            ["random", "careful", "careful", "villain", "random"],
        ),
        ("--set hand=17", ["careful"] * 3),
    ],
)
def test_who_sits_down(figures, flags, lineup):
    assert figures(f"--games 2 {flags}")["lineup"] == lineup


def test_rotation_shares_out_a_seats_advantage(write, figures):
    write("cards.yaml", deck_text([tech(f"Card {n}", 1, 1, 1) for n in range(20)], target=6))
    flags = "--players 2 --bot random,careful --games 10"
    assert figures(flags)["bots"]["random"]["lead"]["value"] == 1
    assert figures(f"{flags} --rotate")["bots"]["random"]["lead"]["value"] == 0


def test_a_bots_wins_are_by_the_seat(figures):
    result = figures("--bot careful,random --games 200")
    wins = [seat["wins"]["value"] for seat in result["seats"]]
    assert result["bots"]["random"]["wins"]["value"] == pytest.approx(sum(wins[1:]) / 3, abs=1e-5)


def test_the_manuals_commands_run(write, run):
    manual = (ROOT / "docs/guides/simulation.md").read_text("utf-8")
    write("idea.yaml", "{name: Idea, kind: event, points: {bio: 1}}")
    for line in re.search(r"```sh\n(.*?)```", manual, re.DOTALL)[1].splitlines():
        assert "95% intervals" in run(*shlex.split(line, comments=True)[1:], "--games", 2, "--jobs", 1).stdout


def test_the_terminal_shows_each_rate_with_its_interval(run, figures):
    share = figures("--games 200")["estimates"]["endings"]["singularity"]
    line = next(each for each in run("simulate --games 200").stdout.splitlines() if " █" in each)
    assert line.split()[:3] == [
        "Singularity",
        f"{share['value']:.1%}",
        f"{share['low'] * 100:.1f}–{share['high'] * 100:.1f}",
    ]


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--set target", "like target=15"),
        ("--set targte=15", 'did you mean "target"?'),
        ("--set target=many", "write it in digits"),
        ("--players 11", "use fewer players"),
        ("--players 1", "use the variant solo"),
        ("--variant villain", 'did you mean "villains"?'),
        ("--bot planer", 'did you mean "planner"?'),
        ("--players 2 --bot random,random,random", "name fewer"),
        ("--variant solo --bot random,random", "name fewer"),
        ("--without Internte", 'did you mean "Internet"?'),
        ("--players 10 --without Monopoly", "use fewer players"),
        ("--sweep target", "like target=15..30"),
        ("--sweep target=1..999999999", "use steps"),
        ("--sweep target=0..3", "use 1 or a larger number"),
        ("--sweep players=2..11", "use fewer players"),
        ("--sweep players=few", "like players=2..6"),
        ("--sweep hand=4,5 --without Internet", "one after the other"),
        ("--report cards.yaml", "like --report balance.html"),
    ],
)
def test_wrong_usage_says_what_to_do(run, flags, advice):
    result = run(f"simulate --format json {flags}", status=2)
    assert advice in " ".join(result.stderr.replace("│", "").split())
    assert not result.stdout


@pytest.mark.parametrize(
    ("deck", "code"), [("cards: [{name: A}]", "no-ruleset"), (deck_text([tech("A", 1)]), "cannot-deal")]
)
def test_a_deck_that_cannot_be_played_is_refused(write, run, deck, code):
    write("cards.yaml", deck)
    assert f'"code": "{code}"' in run("simulate --format json", status=1).stdout


@pytest.mark.parametrize("other", ["careful", "random"])
def test_a_villain_beats_other_bots_at_villains_three(figures, other):
    result = figures(f"--variant villains --bot villain,{other} --rotate --games 300")
    assert result["bots"]["villain"]["lead"]["low"] > 0.1


def test_the_planner_waits_a_turn_so_as_to_play_the_last_card_itself(write, figures):
    write("cards.yaml", deck_text([tech(f"Step {n}", 1, 1, 1) for n in range(20)], target=8))
    for bot, wins in (("careful", 0), ("planner", 1)):
        assert figures(f"--players 2 --bot {bot},careful --games 3")["seats"][0]["wins"]["value"] == wins
