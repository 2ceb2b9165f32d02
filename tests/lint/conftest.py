import json

import pytest


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setenv("DECKFORGE_SYSTEM_FONTS", "")


@pytest.fixture
def lint(run):
    def findings(arguments="", status=1):
        return json.loads(run(f"lint --format json {arguments}", status=status).stdout)["findings"]

    return findings
