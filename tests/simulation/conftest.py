import json

import pytest

from tests.engine.conftest import root_deck  # noqa: F401


@pytest.fixture
def figures(run):
    """figures("--games 100") simulates the test's deck on one core, and gives the JSON."""
    return lambda flags: json.loads(run(f"simulate --jobs 1 --format json {flags}").stdout)
