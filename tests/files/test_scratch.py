"""Locks keep runs apart, leave nothing behind, and cannot be aimed out of their folder."""

import errno
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from deckforge.files.atomic import write_atomically
from deckforge.files.scratch import UNFINISHED, locked, scratch_in, taking_turns, tidy
from deckforge.findings.finding import DeckError

HERE = Path()
TURN = Path(f"{UNFINISHED}.lock")
needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and flock")
START = """
from pathlib import Path
from deckforge.files.scratch import scratch_in, taking_turns
"""
COUNTER = """
for _ in range(100):
    with taking_turns(Path()):
        Path("count").write_text(str(int(Path("count").read_text()) + 1))
"""
WORKER = """
with scratch_in(Path()), taking_turns(Path()):
    print(flush=True)
    input()
"""


def started(script):
    command = [sys.executable, "-c", START + script]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def names(folder=HERE):
    return sorted(path.name for path in folder.iterdir())


def is_free(path):
    with locked(path, wait=False) as is_ours:
        return is_ours


def test_processes_take_turns_and_leave_no_file(write):
    count = write("count", "0")
    for racer in [started(COUNTER) for _ in range(3)]:
        racer.communicate()
    assert count.read_text() == "300" and names() == ["count"]


def test_a_turn_inside_a_turn_does_not_end_it():
    with taking_turns(HERE), ThreadPoolExecutor(1) as other:
        with taking_turns(HERE.absolute()):
            pass
        assert [other.submit(is_free, TURN).result() for _ in range(2)] == [False, False]
    assert is_free(TURN) and not names()


def test_a_killed_run_blocks_nothing_and_is_cleared_away():
    with started(WORKER) as worker:
        worker.stdout.readline()
        assert is_free(TURN) is False
        worker.kill()
    assert names() == [UNFINISHED, TURN.name]
    tidy(HERE)
    assert not names()


def test_work_in_hand_is_not_cleared_away():
    with scratch_in(HERE) as scratch:
        tidy(HERE)
        assert scratch.is_dir()
    assert not names()


@needs_unix
@pytest.mark.parametrize("target", ["", "mine", "new"])
@pytest.mark.parametrize("link", [TURN, UNFINISHED, f"{UNFINISHED}/a", f"{UNFINISHED}/a.lock"], ids=str)
def test_a_link_leads_no_lock_out_of_the_deck(write, link, target):
    outside = write("outside/mine", "kept").parent
    os.utime(outside, (0, 0))
    Path("deck", link).parent.mkdir(parents=True)
    Path("deck", link).symlink_to(outside / target)
    write_atomically(Path("deck/cards.yaml"), b"new")
    assert Path("deck/cards.yaml").read_text() == "new"
    assert outside.stat().st_mtime == 0 and (outside / "mine").read_text() == "kept"


@needs_unix
def test_a_link_that_cannot_be_removed_is_not_followed(monkeypatch):
    (outside := Path("outside")).mkdir()
    os.utime(outside, (0, 0))
    Path(UNFINISHED).symlink_to(outside)
    monkeypatch.setattr(Path, "unlink", refusal(errno.EACCES))
    with pytest.raises(DeckError, match="cannot write"):
        write_atomically(Path("cards.yaml"), b"new")
    assert outside.stat().st_mtime == 0


def refusal(number):
    def refuse(*arguments):
        raise OSError(number, os.strerror(number))

    return refuse


@needs_unix
@pytest.mark.parametrize("number", [errno.ENOSYS, errno.ENOLCK])
def test_a_drive_without_locks_is_written_to_and_cleared_after_a_day(write, monkeypatch, number):
    monkeypatch.setattr("fcntl.flock", refusal(number))
    for name, hours in (("old", 25), ("recent", 23)):
        os.utime(write(f"{UNFINISHED}/{name}/0", "half").parent, (0, time.time() - hours * 3600))
    write_atomically(Path("cards.yaml"), b"new")
    assert names() == [UNFINISHED, "cards.yaml"] and names(Path(UNFINISHED)) == ["recent"]
