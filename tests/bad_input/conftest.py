import pytest


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setenv("DECKFORGE_SYSTEM_FONTS", "")
