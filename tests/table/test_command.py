"""The flags of `deckforge table`, and the addresses that it answers to."""

import re
import socket
from types import SimpleNamespace

import pytest

from deckforge.table.server.address import Address
from tests import ROOT
from tests.frozen import frozen_deck
from tests.table.conftest import hosted_game
from tests.table.serving import DECKS


@pytest.mark.parametrize(
    ("game", "flags", "complaint"),
    [
        ("singularity", "--bots carefull", 'did you mean "careful"'),
        ("singularity", "--variant solo --bots careful", "no person can play"),
        ("singularity", "--players 1", "2 players or more"),
        ("singularity", "--time 30", "like talk=300"),
        ("singularity", "--time talk=30", "use turn"),
        ("singularity", "--set colour=red", "no setting"),
        ("singularity", "--resume --players 3", "keeps its own"),
        ("singularity", "--url table.example", "with no path"),
        ("chairman", "--set talk=free --bots loyal", "only people can play"),
        ("chairman", "--time vote=0", "needs a time limit"),
        ("chairman", "--pace 0", "from 0.01 to 60"),
    ],
)
def test_wrong_usage_says_what_to_write(run, game, flags, complaint):
    said = run(f"table {flags} --deck", DECKS[game], status=2).output
    assert complaint in " ".join(re.sub(r"\x1b\[[\d;]*m|│", "", said).split())


def test_what_stops_it_from_starting_is_a_finding(run, write):
    write("cards.yaml", "cards: [{name: Mole, copies: 0}]")
    assert "a table takes 1 to 5,000 cards" in run("table", status=1).stderr
    assert "no saved table" in run("table --resume --save nowhere --deck", frozen_deck(), status=1).stderr
    assert "is not empty" in run("table --save . --deck", frozen_deck(), status=1).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "in use" in run("table --deck", frozen_deck(), "--port", port, status=1).stderr


def test_flags_set_the_first_table_up(serve):
    flags = "--host localhost --variant involved --players 6 --bots loyal,Random --set goal=25"
    server = serve("chairman", *flags.split(), "--time", "talk=300", "--pace", "3")
    assert server.link.startswith("http://localhost:")
    choices = server.host().seen["tables"][0]["plan"]
    assert choices.pop("time")["talk"] == 300
    assert choices == {
        "variant": "involved",
        "players": 6,
        "bots": ["loyal", "random"],
        "rules": {"goal": "25"},
        "pace": 3,
    }


def test_on_every_address_the_link_names_the_home_network(monkeypatch):
    def with_adapters(*addresses):
        adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=each, is_IPv4=True)]) for each in addresses]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
        return Address.of("0.0.0.0", 8766)

    at_home = with_adapters("127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20")
    assert (at_home.origin, at_home.is_local) == ("http://192.168.1.20:8766", False)
    assert with_adapters("127.0.0.1").is_local
    assert Address.of("::1", 80).origin == "http://[::1]:80"


@pytest.mark.parametrize(
    ("host", "origin", "is_admitted"),
    [
        ("127.0.0.1:8766", "http://127.0.0.1:8766", True),
        ("[::1]:8766", None, True),
        ("table.example", "https://table.example", True),
        ("127.0.0.1:8766", "https://table.example", True),
        ("table.example", "https://table.example.net", False),
        ("127.0.0.1.example.net:8766", "http://127.0.0.1.example.net:8766", False),
        ("localhost:8766", "http://localhost:8765", False),
        ("[", None, False),
        ("", None, False),
    ],
)
def test_behind_a_proxy_its_public_name_is_admitted_too(host, origin, is_admitted):
    assert Address.of("127.0.0.1", 8766, "https://table.example").admits(host, origin) == is_admitted


@pytest.mark.parametrize("game", DECKS)
def test_a_table_offers_every_variant_and_bot_and_the_manual_names_its_steps(game):
    hosted, manual = hosted_game(game), (ROOT / "docs/guides/table.md").read_text("utf-8")
    assert {variant.name for variant in hosted.hosting.ways} == set(hosted.engine.variants)
    assert hosted.hosting.bots.keys() == hosted.engine.bots.keys()
    assert all(f"`{limit.step}` {limit.seconds or 'none'}" in manual for limit in hosted.time_limits)
