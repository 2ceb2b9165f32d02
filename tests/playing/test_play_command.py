import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games.singularity.decks import frozen_engine

pytestmark = pytest.mark.usefixtures("frozen_yaml")


@pytest.fixture
def opening(write, record):
    """A saved game in which Ada holds Internet, High Tech Terrorism and cards that she cannot play."""
    deck = record["deck"]
    deck.insert(4, deck.pop(deck.index("High Tech Terrorism")))
    match = {"players": ["Ada", "careful"], "games": 1}
    return write("game.json", json.dumps(record | {"moves": [], "sitting": match}))


def moves_in(path):
    return json.loads(Path(path).read_bytes())["moves"]


def test_the_screen_shows_the_distance_to_each_ending_and_why_a_card_cannot_be_played(run, opening):
    shown = run("play --resume", opening, input="memetics\n99\n").stdout
    assert all(text in shown for text in ("5/20", "15 to go", "5 from Grey Goo"))
    assert "Memetics cannot be played now. Needs Cognitive Engineering, which is not in play." in shown
    assert "Type one of 1, 5," in shown
    assert moves_in(opening) == []


def test_it_warns_before_a_move_that_ends_the_world(run, opening):
    shown = run("play --resume", opening, input="5\n\n").stdout
    assert "This ends the world: Eco-collapse and Grey Goo." in shown
    assert moves_in(opening) == []
    assert "Everyone loses." in run("play --resume", opening, input="5\ny\n").stdout


def test_a_ban_asks_for_its_target(run, write, record):
    path = write("game.json", json.dumps(record | {"moves": record["moves"][:1]}))
    assert "Ban which Technology?" in run("play --resume", path, input="\nlud\n1\n").stdout
    assert (moves_in("build/games/game-1.json"), len(moves_in(path))) == (record["moves"], 1)


@pytest.mark.parametrize("typed", ["1\n", "1\nq\n"])
def test_stopping_keeps_the_game(run, opening, typed):
    assert "deckforge play --resume game.json" in run("play --resume", opening, input=typed).stdout
    assert moves_in(opening)[0] == {"seat": 1, "play": "Internet"}


def test_a_letter_that_cannot_be_read_spoils_only_its_own_answer(opening):
    command = [sys.executable, "-m", "deckforge", "play", "--resume", opening]
    strict = os.environ | {"PYTHONIOENCODING": "utf-8:strict"}
    ended = subprocess.run(command, env=strict, input=b"caf\xe9\n1\n", capture_output=True, check=True)
    assert b"Type one of 1, 5," in ended.stdout and moves_in(opening)[0] == {"seat": 1, "play": "Internet"}


def test_ctrl_c_keeps_the_game(run, opening, monkeypatch):
    answers = ["1"]

    def type_then_interrupt():
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    monkeypatch.setattr("builtins.input", type_then_interrupt)
    assert "Saved. To go on" in run("play --resume", opening).stdout
    assert moves_in(opening)[0] == {"seat": 1, "play": "Internet"}


def test_people_who_share_a_keyboard_see_a_hand_only_once_it_is_passed(run):
    shown = run("play --seats Ada,Ben --seed 1", input="\nr\n").stdout
    assert shown.count("Your move") == 1
    assert "Pass the keyboard to Ben" in shown


@pytest.mark.parametrize(("variant", "players"), [("standard", 2), ("solo", 1), ("villains", 3)])
def test_every_variant_plays_to_an_end_that_replays(run, variant, players):
    run(f"play --variant {variant} --seed 3 --set target=12 --save game.json", input="r\n" * 200)
    result = json.loads(run("replay game.json --format json").stdout)
    assert (bool(result["ending"]), len(result["scores"])) == (True, players)


def test_a_tournament_moves_the_start_on_and_adds_up_the_scores(run):
    shown = run("play --seats careful,random --games 5 --seed 2 --set target=10").stdout
    lines = run("replay build/games/tournament-1.jsonl --format json").stdout.splitlines()
    careful = sum(json.loads(line)["scores"][game % 2] for game, line in enumerate(lines))
    assert shown.count("In turn order: Random bot and Careful bot.") == 2
    rows = [line.split() for line in shown.splitlines() if line.startswith("Careful bot  ")]
    assert (len(rows), int(rows[-1][-1])) == (5, careful)


def test_a_tournament_goes_on_where_it_stopped(run):
    run("play --games 2 --seed 1 --save cup.jsonl", input="r\n")
    assert "the tournament" in run("play --resume cup.jsonl --seed 1", input="r\n" * 400).stdout
    assert len(Path("cup.jsonl").read_text(encoding="utf-8").splitlines()) == 2


def test_a_seed_repeats_a_game_and_no_game_overwrites_another(run):
    for _ in range(2):
        run("play --seats careful,careful --seed 5")
    assert Path("build/games/game-1.json").read_bytes() == Path("build/games/game-2.json").read_bytes()
    assert "already exists" in run("play --save cards.yaml", status=1).stderr


@pytest.mark.parametrize(
    "flags",
    [
        "--variant duel",
        "--players 11",
        "--set target",
        "--set goal=3",
        "--variant solo --seats a,b",
        "--resume x --games 2",
    ],
)
def test_a_bad_flag_is_wrong_usage(run, flags):
    assert "Invalid value" in run(f"play {flags}", status=2).stderr


def test_play_seats_every_bot(run):
    shown = run("play --seed 1 --set target=8 --seats", ",".join(frozen_engine().bots)).stdout
    assert all(f"{bot} bot" in shown for bot in ("Random", "Careful", "Villain", "Planner"))
