import pytest

from deckforge.rules.planning import learning


@pytest.fixture(autouse=True)
def short_lessons(monkeypatch):
    monkeypatch.setattr(learning, "MOVES", 1_000)
