"""Saved tables: those of the first release, damaged ones, and servers that are killed."""

import json
import shutil
import stat
import subprocess
import time
from pathlib import Path

import pytest

from deckforge.findings.finding import DeckError
from deckforge.project.project import Project
from deckforge.table.hosted_game import HostedGame
from deckforge.table.saved import as_saved
from deckforge.table.store import Store
from deckforge.table.table import key_of
from deckforge.table.visibility import seen_by
from tests.table.leaks import check_frames
from tests.table.playing import TableDriver, simple_move
from tests.table.serving import FROZEN, PATIENCE
from tests.table.test_no_rules import FreeTable


@pytest.fixture
def reopen(tmp_path):
    """Copies a frozen deck and its tables here, and gives a function that resumes them."""

    def copy(game):
        shutil.copytree(FROZEN / game, tmp_path, dirs_exist_ok=True)

        def resume():
            store = Store(tmp_path / "tables")
            try:
                return store.resume(HostedGame.of(Project.open(tmp_path)), 0)
            finally:
                store.close()

        return resume

    return copy


def first_player(table):
    return seen_by(table, key_of("token-1"), ())


def play_out(table):
    table.pause = None
    TableDriver(table).play_until(lambda: table.phase == "over")


def test_singularity_tables_of_format_1_open(reopen):
    (playing, waiting, over), port, findings = reopen("singularity")()
    assert (port, [each for each in findings if each.severity == "error"]) == (8766, [])
    scene = first_player(playing)["scene"]
    assert (scene["hand"], scene["points"]) == (
        ["Repeal", "Boom", "Strike"],
        {"bio": 10, "nano": 9, "robo": 11},
    )
    assert (waiting.phase, waiting.choices.game.variant, waiting.choices.time) == (
        "lobby",
        "villains",
        {"turn": 45},
    )
    assert first_player(over)["result"]["ending"] == "stagnation"
    play_out(playing)


def test_chairman_tables_of_format_1_open(reopen):
    playing, guessing = reopen("chairman")().tables
    seen = first_player(playing)
    assert (seen["step"]["id"], seen["scene"]["points"], seen["scene"]["chairman"]) == ("propose-2", 4, 1)
    assert seen["you"]["held"] == [
        {"propose": [{"give": 1, "points": 1}, {"take": 1, "points": 2}, {"look": 1}]}
    ]
    assert [seat["name"] for seat in seen["seats"]] == ["Heron", "Otter", "Raven", "Newt"]
    seen = first_player(guessing)
    assert (seen["result"]["points"], seen["you"]["guess"], seen["unmasked"]) == ([13, 10, 7], (3,), None)
    play_out(playing)


def test_a_table_with_a_rules_file_of_format_1_opens(reopen):
    (table,), _, findings = reopen("own-rules")()
    scene = first_player(table)["scene"]
    assert (findings, [zone["size"] for zone in scene["zones"]]) == ([], [33, 7, 2, 4, 6])
    assert (scene["asked"], scene["counters"][-1]["value"]) == (1, "Clubs")


@pytest.mark.parametrize("is_sorted", [False, True])
def test_a_table_with_no_rules_of_format_1_opens(reopen, is_sorted):
    resume, file = reopen("no-rules"), Path("tables/table-1.json")
    data = json.loads(file.read_text().replace('"Beast"', '"Wild"'))
    file.write_text(json.dumps(data, sort_keys=is_sorted))
    (table,), _, findings = resume()
    game = FreeTable(table)
    assert (findings, game.names(1, game.hand(1)), game.names(1, "table")) == ([], ["Owl"], ["Wolf"])
    assert game.told(1) == "Player 1 rolls 2d6: 3 and 2, making 5."


@pytest.mark.parametrize("game", ["singularity", "chairman", "own-rules", "no-rules"])
def test_what_is_written_today_has_all_that_format_1_had(reopen, game):
    for table in reopen(game)().tables:
        frozen = json.loads((FROZEN / game / "tables" / f"table-{table.number}.json").read_text())
        assert json.loads(json.dumps(as_saved(table))).keys() >= frozen.keys() - {"port"}


def paths_in(data, path=()):
    yield path
    if isinstance(data, dict | list) and path != ("record",):
        for key in data if isinstance(data, dict) else range(min(len(data), 1)):
            yield from paths_in(data[key], (*path, key))


def test_any_damaged_value_is_reported_at_its_file_and_spares_the_other_tables(reopen):
    resume, file = reopen("chairman"), Path("tables/table-1.json")
    sound, refused = file.read_text(), 0
    for *path, last in filter(None, paths_in(json.loads(sound))):
        for junk in (None, -3, [[]]):
            part = data = json.loads(sound)
            for key in path:
                part = part[key]
            part[last] = junk
            file.write_text(json.dumps(data))
            tables, _, findings = resume()
            errors = [each for each in findings if each.severity == "error"]
            assert len(tables) + len(errors) == 2
            assert all(each.place.source.path.name == file.name and each.hint for each in errors)
            refused += len(errors)
    assert refused > 80


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('{"format": 1', '{"format": 2', "this table is in format 2"),
        ('"singularity", "number"', '"chairman", "number"', "for another game"),
        ('"port": 8766}', "", "not JSON"),
        ('"number": ', '"number": 1', "renamed"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(reopen, old, new, complaint):
    resume = reopen("singularity")
    for file in Path("tables").glob("*.json"):
        file.write_text(file.read_text().replace(old, new))
    with pytest.raises(DeckError, match=complaint):
        resume()


def test_a_change_to_the_deck_is_pointed_out(reopen):
    resume, deck = reopen("singularity"), Path("cards.yaml")
    deck.write_text(deck.read_text().replace("target: 12", "target: 13"))
    assert any("rules have changed since table 1" in each.message for each in resume().findings)
    deck.write_text(deck.read_text().replace("Seeds", "Sprouts"))
    assert {each.hint[:20] for each in resume().findings} == {"the deck has changed"}


def test_saved_tables_are_private_and_hidden_from_git(tmp_path):
    subprocess.run(["git", "init", "--quiet"], check=True)
    store = Store.fresh(tmp_path / "build" / "tables", None)
    assert not store.folder.exists()
    store.save(as_saved(TableDriver.begun("singularity").table))
    store.close()
    assert Store.earlier(tmp_path / "build" / "tables", None).folder == store.folder
    assert stat.S_IMODE((store.folder / "table-1.json").stat().st_mode) == 0o600
    assert subprocess.run(["git", "status", "--porcelain"], capture_output=True, check=True).stdout == b""


def test_a_move_that_cannot_be_saved_is_refused_and_does_not_count(serve):
    server = serve("singularity")
    invite, (player,) = server.open_table(1, variant="solo")
    (in_the_way := server.folder / "table-2.unfinished").mkdir()
    scene = player.seen["scene"]
    assert player.ask("move", move={"redraw": []})["code"] == "not-saved"
    assert server.visit(invite, player.token).seen["scene"] == scene
    in_the_way.rmdir()
    player.do("move", move={"redraw": []})
    assert len(server.saved(invite)["record"]["moves"]) == 1
    assert "error[cannot-write]" in server.stop()


def test_a_killed_server_resumes_with_every_acknowledged_move_still_sealed(serve, run):
    server = serve("chairman")
    rules = {"round_limit": 2, "goal": 40}
    invite, players = server.open_table(2, players=4, rules=rules, pace=0.02, time={"forced_vote": 0.3})
    tokens, frames = [player.token for player in players], []

    def play_until(holds):
        deadline = time.monotonic() + PATIENCE
        while not all(holds(player.seen) for player in players):
            assert time.monotonic() < deadline
            for player in players:
                player.listen(0.03)
                if player.seen["phase"] == "guessing" and player.seen["you"]["guess"] is None:
                    player.ask("guess", seats=[])
                elif not holds(player.seen) and (move := simple_move(player.seen)):
                    player.ask("move", move=move)

    play_until(lambda seen: seen["step"]["id"] == "propose-2")
    request = players[0].request("move", move=(sealed := {"propose": [None, None, None]}))
    assert players[0].send(request)["type"] == "done"
    before = [player.seen for player in players]
    busy = run("table --resume --deck", server.deck, "--save", server.folder, status=1)
    assert "another deckforge table is using" in busy.stderr
    frames += players[0].frames
    server.kill()

    resumed = serve("chairman", "--resume")
    assert resumed.links == [server.link, f"{server.origin}/t/{invite}"]
    players = [resumed.visit(invite, tokens[0])]
    assert players[0].seen["pause"]["is_until_all_return"]
    players.append(resumed.visit(invite, tokens[1]))
    players[0].until(lambda seen: seen["pause"] is None)
    for player, earlier in zip(players, before, strict=True):
        assert all(player.seen[part] == earlier[part] for part in ("scene", "you", "seats"))
    assert players[0].send(request)["code"] == "repeated"

    play_until(lambda seen: seen["phase"] == "over")
    saved, seat = resumed.saved(invite), players[0].seen["you"]["seat"]
    assert {"seat": seat, **sealed} in saved["record"]["moves"]
    assert check_frames(frames, saved, seat, tokens[1:]) > 4
    assert check_frames(players[0].frames, saved, seat, tokens[1:]) > 4
