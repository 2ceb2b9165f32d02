from functools import cache
from random import Random

import pytest

from deckforge.project.project import Project
from deckforge.table.hosted_game import HostedGame
from tests.table.serving import DECKS, Server


@cache
def _opened(game):
    return HostedGame.of(Project.open(DECKS[game]))


def hosted_game(game, seed=0):
    hosted = _opened(game)
    return HostedGame(hosted.title, hosted.engine, hosted.hosting, Random(seed))


@pytest.fixture
def serve(tmp_path):
    """serve("chairman", *flags). Any that still runs must stop at Ctrl+C without complaint."""
    servers = []

    def start(deck, *flags):
        servers.append(Server(deck, tmp_path / "tables", *flags))
        return servers[-1]

    yield start
    assert [server.stop() for server in servers] == [""] * len(servers)
