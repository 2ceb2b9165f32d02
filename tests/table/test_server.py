"""The server as its pages, and pages gone wrong, meet it."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.table.playing import simple_move
from tests.table.serving import DECKS, Server

REDRAW = {"redraw": []}


def running(game, tmp_path_factory):
    server = Server(game, tmp_path_factory.mktemp(game))
    yield server
    assert server.stop() == ""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    yield from running("singularity", tmp_path_factory)


@pytest.fixture(scope="module")
def chairman(tmp_path_factory):
    yield from running("chairman", tmp_path_factory)


def two_seats(server):
    """The invite, and the players in the order of their seats."""
    invite, players = server.open_table(2, players=2, pace=0)
    return invite, *sorted(players, key=lambda player: player.seen["you"]["seat"])


def test_it_listens_on_loopback_and_prints_links_with_long_secrets(server):
    assert server.origin.startswith("http://127.0.0.1:")
    assert len(server.link.split("/t/")[1]) >= 16
    assert len(server.key) >= 24
    assert "--host 0.0.0.0" in server.said


def test_the_printed_qr_code_is_the_join_link(server):
    import segno

    lines = [line[2:] for line in server.said.splitlines() if line.startswith("  █")]
    drawn = [[int(block in dark) for block in line] for line in lines for dark in ("▄ ", "▀ ")]
    wanted = [list(row) for row in segno.make(server.link, micro=False).matrix_iter(border=2)]
    assert drawn[: len(wanted)] == wanted


def test_a_move_is_in_the_file_by_the_time_it_is_acknowledged(server):
    invite, first, _ = two_seats(server)
    first.do("move", move=REDRAW)
    saved = server.saved(invite)
    assert [move["seat"] for move in saved["record"]["moves"]] == [1]
    assert first.token not in json.dumps(saved)


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("play Internet", "malformed"),
        ("", "malformed"),
        (b"\x00\x01", "malformed"),
        ("[]", "malformed"),
        ('{"type": ["move"]}', "malformed"),
        ('{"type": "start"}', "malformed"),
        ('{"type": "move", "move": {"redraw": []}}', "malformed"),
        ('{"type": "move", "n": NaN}', "malformed"),
        ("[" * 4000, "malformed"),
        ({"n": 9}, "malformed"),
        ({"n": True}, "malformed"),
        ({"move": "Internet"}, "malformed"),
        ({"move": {}}, "malformed"),
        ({"move": {"play": "No Such Card"}}, "malformed"),
        ({"move": {"play": "\ud800"}}, "malformed"),
        ({"move": {"seat": 2, **REDRAW}}, "malformed"),
        ({"move": {**REDRAW, "note": json.loads("[" * 20 + "]" * 20)}}, "malformed"),
        ({"move": {**REDRAW, "note": "x" * 100_000}}, "too-large"),
        ({"move": {"play": "Monopoly", "target": "Internet"}}, "illegal"),
        ({"n": 0}, "repeated"),
        ({"type": "join", "name": "Again"}, "repeated"),
        ({"step": "turn-7"}, "out-of-turn"),
        ({"type": "leave"}, "out-of-turn"),
        ({"type": "withdraw"}, "out-of-turn"),
        ({"type": "guess", "seats": [2]}, "out-of-turn"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_bad_message_is_refused_in_words_and_harms_nothing(server, message, code):
    invite, first, second = two_seats(server)
    before, frames = server.saved(invite), len(second.frames)
    reply = first.send(first.request("move", move=REDRAW) | message if isinstance(message, dict) else message)
    assert (reply["type"], reply["code"]) == ("refused", code)
    assert reply["reason"][0].isupper()
    second.catch_up()
    assert (server.saved(invite), len(second.frames)) == (before, frames + 1)
    first.do("move", move=REDRAW)


def test_a_move_counts_once_and_only_on_its_turn(server):
    invite, first, second = two_seats(server)
    assert second.ask("move", move=REDRAW)["reason"] == "It is not your turn."
    request = first.request("move", move=REDRAW)
    twin = server.visit(invite, first.token)
    assert [page.send(request).get("code") for page in (first, twin, first)] == [None, "repeated", "repeated"]
    assert len(server.saved(invite)["record"]["moves"]) == 1


def test_a_player_cannot_choose_the_order_of_a_shuffle(server):
    invite, first, _ = two_seats(server)
    deck = server.saved(invite)["record"]["deck"]
    first.do("move", move={"redraw": (stacked := deck[:5] + deck[10:])})
    order = server.saved(invite)["record"]["moves"][0]["redraw"]
    assert sorted(order) == sorted(stacked)
    assert order != stacked


def test_a_huge_message_closes_its_own_socket_only(server):
    invite, first, second = two_seats(server)
    with pytest.raises(ConnectionClosed):
        first.send("x" * 300_000)
    server.visit(invite, first.token).do("move", move=REDRAW)
    second.until(lambda seen: seen["scene"]["to_move"] == [2])


def test_a_flood_is_refused_while_the_game_goes_on(server):
    invite, first, second = two_seats(server)
    for _ in range(60):
        second.socket.send("{}")
    first.do("move", move=REDRAW)
    replies = []
    while len(replies) < 60:
        replies += [frame["code"] for frame in [second.receive()] if frame["type"] == "refused"]
    assert replies[0] == "malformed"
    assert "too-fast" in replies
    while second.ask("move", move=REDRAW).get("code") == "too-fast":
        pass
    assert len(server.saved(invite)["record"]["moves"]) == 2


def test_a_seat_needs_its_token_and_a_table_its_link(server):
    invite, first, _ = two_seats(server)
    _, elsewhere, _ = two_seats(server)
    for token in (None, "", 7, first.token[:-1], elsewhere.token, server.saved(invite)["people"][0]["key"]):
        visitor = server.visit(invite, token)
        assert (visitor.seen["you"], visitor.seen["scene"]) == (None, None)
        assert visitor.send(first.request("move", move=REDRAW))["code"] == "no-seat"
        assert visitor.ask("join", name="Late")["code"] == "out-of-turn"
    assert server.visit(invite, first.token).seen["scene"] == first.seen["scene"]
    assert server.visit("x" * 16).greeting["code"] == "no-table"


def test_the_hosts_page_needs_its_key(server):
    invite, first, _ = two_seats(server)
    for key in (None, "", "é", invite, first.token):
        assert server.client("/socket", key=key).greeting["code"] == "not-host"
    assert invite not in server.get("/")[1].decode()


def test_other_origins_and_hosts_are_refused(server):
    url = server.link.replace("http", "ws") + "/socket"
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"), connect(url, origin=origin, proxy=None):
            pass
        assert server.get("/", Origin=origin)[0] == 403
    assert server.get("/", Host="elsewhere.example")[0] == 403
    status, _, headers = server.get("/", Origin=server.origin)
    assert status == 200
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_card_faces_are_for_the_invited(server):
    welcome = server.host().greeting
    name = welcome["about"]["cards"]["Internet"]
    status, picture, _ = server.get(f"{welcome['pictures']}/{name}.webp")
    assert (status, picture[8:12]) == (200, b"WEBP")
    assert server.get(f"/pictures/guess/{name}.webp")[0] == 404


def test_names_are_checked_and_the_host_can_show_someone_out(server):
    invite, (seated,) = server.open_table(1, start=False, players=2, bots=["careful"])
    visitor, host = server.visit(invite), server.host()
    names = (None, " ", "x" * 21, "a\u202eb", "PLAYER  1")
    assert [visitor.ask("join", name=name)["code"] for name in names] == ["malformed"] * 4 + ["name-taken"]
    visitor.do("join", name="<b>Zoë</b>")
    assert host.ask("start", table=invite)["reason"].startswith("2 people have come for 1 seat.")
    (table,) = (each for each in host.seen["tables"] if each["invite"] == invite)
    host.do("remove", table=invite, person=table["people"][0]["id"])
    seated.until(lambda seen: seen["you"] is None)
    host.do("start", table=invite)


@pytest.mark.parametrize(
    "choices",
    [
        {"players": 99},
        {"players": [2]},
        {"variant": "solo", "players": 2},
        {"bots": "careful"},
        {"bots": ["clever"]},
        {"players": 2, "bots": ["random", "random"]},
        {"rules": {"target": -1}},
        {"rules": {"colour": 1}},
        {"rules": [1]},
        {"time": {"turn": "soon"}},
        {"time": {"talk": 5}},
        {"pace": -1},
        {"seed": 1},
    ],
    ids=str,
)
def test_bad_choices_are_refused(server, choices):
    assert server.host().ask("open", plan=choices)["code"] == "bad-plan"


def test_the_record_comes_when_the_game_is_over_and_is_kept_when_another_begins(server, run, tmp_path):
    invite, (player,) = server.open_table(1, variant="solo", rules={"target": 6})
    assert server.get(f"/t/{invite}/record.json")[0] == 409
    while player.seen["phase"] == "playing":
        player.ask("move", move=simple_move(player.seen))
    result, (_, record, _) = player.seen["result"], server.get(f"/t/{invite}/record.json")
    (tmp_path / "game.json").write_bytes(record)
    replayed = run("replay game.json --format json --deck", DECKS["singularity"])
    assert json.loads(replayed.stdout).items() >= result.items()
    host = server.host()
    host.do("again", table=invite)
    assert (server.folder / f"record-{server.saved(invite)['number']}-1.json").read_bytes() == record
    host.do("start", table=invite)
    player.until(lambda seen: (seen["game"], seen["phase"], seen["story"]) == (2, "playing", []))


def test_a_named_table_shows_who_is_away(server):
    _, first, second = two_seats(server)
    second.close()
    first.until(lambda seen: [seat["away"] for seat in seen["seats"]] == [False, True])


def test_an_anonymous_table_sends_no_frame_when_another_joins_moves_or_goes(chairman):
    invite, (watcher,) = chairman.open_table(1, start=False, players=3, pace=60)
    frames, other = len(watcher.frames), chairman.visit(invite)
    other.do("join")
    watcher.catch_up()
    assert len(watcher.frames) == frames + 1
    chairman.host().do("start", table=invite)
    for player in (watcher, other):
        player.until(lambda seen: seen["scene"])
    frames = len(watcher.frames)
    other.do("move", move={"say": "I hold many points"})
    other.do("move", move={"ready": True})
    other.close()
    watcher.catch_up()
    assert len(watcher.frames) == frames + 1


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ({"say": "I promise the moon"}, "not in the vocabulary"),
        ({"say": "I hold many points", "to": 9}, "one of the seats"),
        ({"propose": [None, None, None]}, "time to talk"),
        ({"timeout": True}, 'no "timeout"'),
        ({"ready": "yes"}, "must be true"),
    ],
)
def test_chairman_says_what_is_wrong_with_a_move(chairman, move, reason):
    invite, (player,) = chairman.open_table(1, pace=60)
    assert reason in player.ask("move", move=move)["reason"]
    assert chairman.saved(invite)["held"] == []
