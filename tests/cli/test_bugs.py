import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize("debug", ["", "1"])
def test_a_bug_shows_its_traceback_only_on_request(debug):
    script = "from deckforge.cli import app; app.app = lambda **_: 1 / 0; app.main()"
    environment = os.environ | {"DECKFORGE_DEBUG": debug}
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert result.returncode == 1 and "ZeroDivisionError" in result.stderr
    assert ("Traceback" in result.stderr) == bool(debug)
