import json

import pytest


@pytest.fixture
def figures(run):
    """figures("--games 100") simulates the test's deck on one core, and gives the JSON."""
    return lambda flags: json.loads(run(f"simulate --jobs 1 --format json {flags}").stdout)
