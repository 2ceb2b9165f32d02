"""What the host can do about a table, and what it is warned of."""

import json
import os

import pytest

from deckforge.engine.records import Record
from deckforge.table import pacing
from deckforge.table.choices import read_choices
from deckforge.table.hosted_game import Refused
from deckforge.table.saved import as_saved, read_saved
from deckforge.table.store import Store
from deckforge.table.table import GameTable, key_of
from deckforge.table.visibility import seen_by_host
from tests.table.conftest import hosted_game
from tests.table.playing import TableDriver

FIRST = key_of("token-1")


def resumed(game):
    return TableDriver(
        read_saved(game.table.hosted, Record(json.loads(json.dumps(as_saved(game.table)))), 0.0)
    )


def ask_to_move(game):
    game.table.accept(FIRST, game.seen(1)["you"]["n"], game.table.clock.id)


def test_nothing_moves_in_a_pause_even_after_a_restart():
    game = TableDriver.begun("singularity", 1, variant="solo")
    pacing.pause(game.table, 0.0)
    for paused in (game, resumed(game)):
        with pytest.raises(Refused, match="paused"):
            ask_to_move(paused)
        with pytest.raises(Refused, match="paused"):
            pacing.hurry(paused.table, paused.table.clock.id, 0.0)
        pacing.go_on(paused.table, 1.0)
        ask_to_move(paused)


@pytest.mark.parametrize("deck", ["singularity", "chairman"])
def test_a_bot_plays_for_someone_who_is_away_until_they_take_the_seat_back(deck):
    game = TableDriver.begun(deck, 1, rules={"start": 60, "target": 99} if deck == "singularity" else {})
    assert [person["away"] for person in seen_by_host(game.table, ())["people"]] == [True]
    game.table.give_to_bot(FIRST)
    game = resumed(game)
    pacing.go_on(game.table, 0.0)
    assert game.seen(1)["you"]["is_replaced"]
    with pytest.raises(Refused, match="bot is playing for you"):
        ask_to_move(game)
    while not any(move["seat"] == game.seat(1) for move in game.table.position.record["moves"]):
        game.wait()
    game.table.take_back(FIRST)
    assert game.table.bot_at(game.seat(1)) is None
    ask_to_move(game)


def test_a_game_that_the_host_ends_stays_ended_and_another_can_follow():
    game = TableDriver.begun("singularity")
    game.table.cut_short()
    game = resumed(game)
    assert (game.seen(1)["phase"], game.seen(1)["result"]) == ("over", None)
    game.table.reopen()
    game.table.start(0.0)
    assert (game.seen(1)["phase"], game.seen(1)["game"]) == ("playing", 2)


@pytest.mark.parametrize(
    ("deck", "rules", "warning"),
    [
        ("singularity", {}, ""),
        ("singularity", {"target": 3}, "a target of 3 is met almost at once"),
        ("singularity", {"start": 0}, "almost any card is a Catastrophe"),
        ("chairman", {}, "A largest proposal of 3"),
        ("chairman", {"max_points": 3}, ""),
    ],
)
def test_a_setup_that_ends_at_once_is_taken_with_a_warning(deck, rules, warning):
    hosted = hosted_game(deck)
    said = seen_by_host(GameTable(hosted, 1, read_choices(hosted, {"rules": rules})))["warning"]
    assert warning in said
    assert bool(said) == bool(warning)


@pytest.mark.parametrize(
    ("name", "is_taken"),
    [
        ("👩‍👩‍👧‍👦" * 4, True),
        ("🏴󠁧󠁢󠁳󠁣󠁴󠁿 Mo", True),
        ("می‌نا", True),
        ("\u200d", False),
        ("a\u202eb", False),
        ("x" * 21, False),
    ],
)
def test_a_name_may_have_joined_emoji_but_nothing_that_hides_or_turns_text(name, is_taken):
    hosted = hosted_game("singularity")
    table = GameTable(hosted, 1, read_choices(hosted, {}))
    if is_taken:
        table.join("token-1", name)
        assert table.people[FIRST].name == name
    else:
        with pytest.raises(Refused, match="Give a name"):
            table.join("token-1", name)


def test_a_table_that_nobody_joined_resumes_with_its_link_and_its_opening_limit(serve):
    serve("chairman").kill()
    first = serve("chairman")  # Its folder is not in the way of a new start.
    first.kill()
    again = serve("chairman", "--resume")
    assert again.links == first.links
    assert again.host().seen["tables"][0]["plan"]["rules"] == {"max_points": 3}


@pytest.mark.parametrize(("phase", "chosen"), [("playing", "earlier"), ("over", "later")])
def test_an_idle_run_hides_an_earlier_one_only_if_that_is_over(write, tmp_path, phase, chosen):
    earlier = write("earlier/table-1.json", json.dumps({"people": [{}], "games": 1, "phase": phase}))
    write("later/table-1.json", json.dumps({"people": [], "games": 0, "phase": "lobby"}))
    os.utime(earlier, (1, 1))
    assert Store.earlier(tmp_path, None).folder.name == chosen
