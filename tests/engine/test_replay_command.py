import json
import sys

import pytest

from deckforge.engine.records import as_json_text
from deckforge.engine.replay import ReplayError
from deckforge.project.games import replay_file
from tests import ROOT
from tests.games.singularity.decks import frozen_engine

pytestmark = pytest.mark.usefixtures("frozen_yaml")
POINTS = {"bio": 6, "nano": 5, "robo": 5}
BLOCKED = {"seat": 1, "play": "Distributed Personal Processing"}


def error_of(run, path):
    return json.loads(run("replay --format json", path, status=1).stdout)["error"]


def test_it_narrates(run, write, record):
    told = run("replay", write("game.json", json.dumps(record))).stdout
    assert "Seat 2 plays Luddite Strike to ban Internet (−2 robo)." in told
    assert "The world plays First Pet Cloned (+1 bio)." in told
    assert "The record stops in round 2, with seat 1 to move." in told


def test_it_prints_one_result_a_line(run):
    path = ROOT / "tests/games/singularity/singularity.jsonl"
    expected = [json.loads(line)["expected"] for line in path.read_text(encoding="utf-8").splitlines()]
    assert list(map(json.loads, run("replay --format json", path).stdout.splitlines())) == expected
    assert run("replay", path).stdout.count("The game is over") == sum(
        bool(each["ending"]) for each in expected
    )


def test_an_illegal_move_gives_its_number_its_line_and_the_reason(run, write, record):
    record["moves"].append(BLOCKED)
    path = write("game.json", as_json_text(record))
    reason = "move 3 is illegal: Distributed Personal Processing needs Internet, which is banned"
    result, error = run("replay", path, status=1), error_of(run, path)
    assert reason in result.stderr
    assert "Seat 1 plays Internet" in result.stdout
    assert (error["move"], error["message"], error["file"], error["line"]) == (3, reason, "game.json", 9)


def test_a_failed_replay_says_when_the_deck_has_changed(run, write, record, frozen_yaml):
    record["fingerprint"] = frozen_engine().fingerprint
    record["moves"].append(BLOCKED)
    path, text = write("game.json", json.dumps(record)), frozen_yaml.read_text(encoding="utf-8")
    write("cards.yaml", text.replace("Same genes", "Other words"))
    assert "has changed" not in error_of(run, path)["hint"]
    write("cards.yaml", text.replace("{nano: 10}", "{nano: 9}"))
    assert "the deck has changed" in error_of(run, path)["hint"]


def test_a_bad_line_does_not_hide_the_next(run, write, record):
    path = write("games.jsonl", f'{json.dumps(record)}\n\n{{"moves": [\n{json.dumps(record)}')
    first, second, third = map(json.loads, run("replay --format json", path, status=1).stdout.splitlines())
    assert (first["points"], second["error"]["line"], third) == (POINTS, 3, first)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["game.json", "game.jsonl"])
def test_it_reads_what_any_editor_saves(run, write, record, encoding, name):
    record["moves"][0] = {"seat": "1", "play": " INTERNET", "target": None}
    text = json.dumps(record | {"note": "é"}, indent=2 if name == "game.json" else None, ensure_ascii=False)
    path = write(name, f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    assert json.loads(run("replay --format json", path).stdout)["points"] == POINTS


@pytest.mark.parametrize(
    ("change", "message", "at"),
    [
        ({"format": 2}, "in format 2", "2"),
        ({"ruleset": "chairman"}, 'a record of "chairman"', '"chairman"'),
        ({"variant": "vilains"}, 'variant cannot be "vilains"', '"vilains"'),
        ({"players": True}, "players must be a number", "true"),
        ({"players": 10**400}, "players must be a number", "1000"),
        ({"players": 2.5}, "players must be a whole number", "2.5"),
        ({"players": 11}, "takes 55 cards", "11"),
        ({"rules": [1]}, "rules must be a set of keys", "[1]"),
        ({"rules": {"targt": 1}}, 'no setting "targt"', "1}"),
        ({"rules": {"target": float("nan")}}, "target must be a number", "NaN"),
        ({"rules": {"tracks": ["a", "b", "c"]}}, "tracks must be bio, nano and robo", '["a"'),
        ({"deck": "Internet"}, "deck must be a list", '"Internet"'),
        ({"deck": [["Internet"]]}, "a list where a card's name belongs", "[["),
        ({"deck": ["Internet", "Internet"]}, "too many of Internet", '["Internet"'),
        ({"moves": None}, 'no "moves"', "{"),
        ({"moves": {}}, "moves must be a list", "{}"),
        ({"moves": [7]}, "move 1 cannot be read", "7"),
        ({"moves": [{"seat": 1}]}, "exactly one of", '{"seat"'),
        ({"moves": [{"seat": 1, "plya": "Internet"}]}, 'no "plya"', '"Internet"'),
        ({"moves": [{"seat": 3, "play": "Internet"}]}, "seat must be from 1 to 2", "3"),
        ({"moves": [{"seat": 1, "play": "Intrnet"}]}, '"Intrnet", which is not among', '"Intrnet"'),
        ({"moves": [{"seat": 1, "redraw": True}]}, "redraw must be a list", "true"),
        ({"moves": [{"seat": 1, "leave": []}]}, "must hold the old one and seat 1's hand", '{"seat"'),
    ],
)
def test_a_faulty_record_is_refused_at_its_place(run, write, record, change, message, at):
    text = json.dumps(record | change)
    error = error_of(run, write("game.json", text))
    assert message in error["message"]
    assert text[error["column"] - 1 :].startswith(at)
    assert error["hint"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("[1]", "must be a set of keys and values"),
        ('{"players": 2,}', "this is not JSON"),
        ('{"players": 2, "players": 3}', "given twice"),
        ('{"players": ' + "9" * 5000 + "}", "must be a number"),
        ('{"deck": ' + "[" * 100_000, "limit of 50 levels"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_record_is_refused(run, write, text, message):
    assert message in error_of(run, write("game.json", text))["message"]


def test_no_move_follows_the_end(run, write, record):
    record["rules"] = {"target": 5}
    assert (
        "move 2 is illegal: the game is already over"
        in error_of(run, write("g.json", json.dumps(record)))["message"]
    )


def test_a_missing_file_is_explained_in_json_too(run):
    assert (
        "cannot be read"
        in json.loads(run("replay x.json --format json", status=1).stdout)["findings"][0]["message"]
    )


def test_nesting_near_the_limit_is_refused_at_any_depth(write):
    depths = range(sys.getrecursionlimit() - 200, sys.getrecursionlimit())
    path = write("games.jsonl", "\n".join(f'{{"moves": {"[" * n}{"]" * n}, "players": 0}}' for n in depths))
    assert [type(each) for each in replay_file(frozen_engine(), path)] == [ReplayError] * len(depths)
