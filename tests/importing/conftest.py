import json

import pytest


@pytest.fixture
def listed(run):
    """The cards of the deck in game/, as JSON."""
    return lambda deck="game": json.loads(run(f"cards --deck {deck} --format json").stdout)


@pytest.fixture
def imported(write, run, listed):
    """imported("cards.csv", content, "--flags") gives the cards; `imported.said` is what it printed."""

    def import_file(name, content, flags=""):
        write(name, content)
        import_file.said = run(f"import {name} --into game {flags}").output
        return listed()

    return import_file
