import json
import shutil
from pathlib import Path

import pytest

from tests.pdf import ROOT


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setenv("DECKFORGE_SYSTEM_FONTS", "")


@pytest.fixture
def singularity():
    """The game, in the test's own folder. Gives a function that edits its cards.yaml."""
    shutil.copy(ROOT / "cards.yaml", ".")
    for folder in ("art", "templates/cards"):
        shutil.copytree(ROOT / folder, folder)

    def edit(old, new):
        text = Path("cards.yaml").read_text("utf-8")
        assert old in text
        Path("cards.yaml").write_text(text.replace(old, new, 1), "utf-8")

    return edit


@pytest.fixture
def lint(run):
    def findings(arguments="", status=1):
        return json.loads(run(f"lint --format json {arguments}", status=status).stdout)["findings"]

    return findings
