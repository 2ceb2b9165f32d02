"""An export that is stopped from outside leaves nothing running, and nothing in the temporary folder."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.bad_input.processes import needs_linux


def running_in(session):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, _, own_session = path.read_text().rpartition(")")[2].split()[:4]
            if int(own_session) == session and state != "Z":
                found.append(int(path.parent.name))
    return found


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@needs_linux
@pytest.mark.parametrize(
    ("send", "number", "moment"),
    [
        ("kill", "SIGTERM", "working"),
        ("kill", "SIGKILL", "working"),
        ("kill", "SIGKILL", "starting"),
        ("killpg", "SIGINT", "working"),
        ("killpg", "SIGINT", "starting"),
    ],
)
def test_a_stopped_export_leaves_no_workers_and_no_files(write, tmp_path, send, number, moment):
    write("cards.yaml", "cards:\n" + "".join(f"  - name: Card {n}\n" for n in range(60)))
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "deckforge", "export", "png", "--jobs", "2", "--dpi", "900"]
    with subprocess.Popen(
        command,
        env=os.environ | {"TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as export:
        try:
            wait_until(lambda: len(running_in(export.pid)) >= 4)  # With Python's own resource tracker.
            wait_until(lambda: moment == "starting" or any(Path("build").rglob("*.png")))
            getattr(os, send)(export.pid, getattr(signal, number))
            wait_until(lambda: not running_in(export.pid))
        finally:
            for left in running_in(export.pid):
                os.kill(left, signal.SIGKILL)
        said = export.stderr.read()
    assert export.returncode != 0
    assert [path for path in temporary.rglob("*") if path.is_file()] == []
    if number != "SIGKILL":
        assert said == b"" and not Path("build").exists()
