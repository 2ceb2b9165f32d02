import pytest

from tests.games.singularity.decks import frozen_engine


@pytest.fixture
def record():
    """Seat 2 bans seat 1's Internet, and the world plays First Pet Cloned."""
    top = [
        "Internet",
        "Distributed Personal Processing",
        "Memetics",
        "Uploading",
        "Friendly AI",
        "Luddite Strike",
    ]
    rest = [frozen_engine().rules.cards[number].name for number in reversed(frozen_engine().rules.deck)]
    for name in top:
        rest.remove(name)
    moves = [{"seat": 1, "play": "Internet"}, {"seat": 2, "play": "Luddite Strike", "target": "Internet"}]
    rest.insert(6, rest.pop(rest.index("First Pet Cloned")))
    return {"format": 1, "ruleset": "singularity", "players": 2, "deck": top + rest, "moves": moves}
