"""A game with a rules file, in the terminal."""

import json
from pathlib import Path

import pytest

from tests.own_rules import DECK_BUILDER, EXAMPLES, ORCHARD_RULES, write_orchard

BOTH_KINDS = ORCHARD_RULES.replace(
    "  - Shuffle all cards into the deck.\n  - Each player draws 2 cards.",
    "  - Each player puts one of each card into their hand.",
)


def moves_of(seat):
    return [
        each["move"] for each in json.loads(Path("game.json").read_bytes())["moves"] if each["seat"] == seat
    ]


@pytest.mark.parametrize("deck", EXAMPLES[:3], ids=lambda deck: deck.name)
def test_a_person_plays_an_example_to_an_end_that_replays(run, deck):
    seats = ",".join(["Ada"] + ["random"] * (3 if deck.name == "hearts" else 1))
    typed = "".join(f"{bid}\n" for bid in range(1, 14)) if deck.name == "goofspiel" else "1\n" * 300
    played = run(f"play --seats {seats} --seed 1 --save game.json --deck", deck, input=typed)
    assert "To watch it again" in played.stdout and played.stderr == ""
    assert json.loads(run("replay game.json --format json --deck", deck).stdout)["winners"]


def test_a_game_of_the_deck_builder_goes_on_where_it_stopped(run):
    run("play --seats Ada,random --seed 1 --save game.json --deck", DECK_BUILDER, input="copper\nq\n")
    run("play --resume game.json --deck", DECK_BUILDER, input="copper\ndone\nchap\nq\n")
    assert moves_of(1)[:4] == ["play Copper", "play Copper", "done", "buy Chapel"]


def test_a_choice_is_named_in_part_and_enter_takes_the_only_one(run):
    write_orchard(rules=BOTH_KINDS)
    shown = run("play --seats Ada,random --save game.json", input="\npl\nplu\n\n").stdout
    assert "That could be play Apple or play Plum." in shown
    assert moves_of(1) == ["play Plum", "play Apple"]


def test_any_card_can_be_read_without_moving(run):
    write_orchard("  - {name: Fig, size: 7, text: A fine fruit!, does: Gain 77 points.}\n", BOTH_KINDS)
    shown = run("play --seats Ada,random --save game.json", input="? fig\n?kiwi\nq\n").stdout
    assert "  Fig  size 7\n  A fine fruit!\n" in shown and 'There is no card called "kiwi".' in shown
    assert moves_of(1) == []


def test_the_screen_calls_the_players_by_their_names(run):
    write_orchard()
    shown = run("play --seats Ada,random --save game.json", input="q\n").stdout
    assert "│ Random bot" in shown and "Seat 2" not in shown


def test_play_and_replay_say_which_cards_do_nothing(run):
    write_orchard("  - {name: Pear, text: Sing a song.}\n", BOTH_KINDS)
    warning = "cannot run the text of Pear, so it does nothing in play"
    assert warning in run("play --seats random,random --save game.json").stderr
    replayed = run("replay game.json --format json")
    assert warning in replayed.stderr and json.loads(replayed.stdout)["scores"] == [3, 3]


def test_the_fewest_points_win_a_tournament_of_a_game_that_they_win(run):
    shown = run(
        "play --seats random,random,random,random --games 2 --seed 1 --deck", EXAMPLES[0], "--save", "t.jsonl"
    )
    rows = [line.split() for line in shown.stdout.rpartition("Total\n")[2].splitlines()[:4]]
    totals = [int(row[-1]) for row in rows]
    assert totals == sorted(totals) and totals[0] < totals[-1]
    assert f"the tournament, with {totals[0]} point" in shown.stdout


def test_typing_a_number_bids_that_number(run):
    run("play --seats Ada,random --save game.json --deck", EXAMPLES[2], input="1\n2\n13\nq\n")
    assert moves_of(1) == ["bid 1", "bid 2", "bid 13"]


def test_the_planner_says_when_it_must_learn_first(run):
    write_orchard(rules=BOTH_KINDS)
    first, second = (run("play --seats Ada,planner", input="1\n1\n") for _ in range(2))
    assert "Ada and Planner bot" in first.stdout and "To watch it again" in first.stdout
    assert "learning this game" in first.stderr and second.stderr == ""
