"""A run that is killed, finds the disk full, or meets another run, loses nothing and half-writes nothing."""

import errno
import itertools
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from deckforge.files.scratch import UNFINISHED
from tests.bad_input.processes import Process, before_each_change, files, needs_linux
from tests.samples import halves, saved

pytestmark = needs_linux
DECK = "# Mine\ncards:\n  - name: A\n"
BUILD = "build --only sheets,site"
_undisturbed = {}


@pytest.fixture
def jobs(write, run):
    """For each job, what to set up, and its command."""

    def build():
        write("cards.yaml", DECK)
        run(BUILD)
        write("build/site/CNAME", "cards.example")
        write("cards.yaml", DECK.replace("A", "B"))
        return BUILD

    def accept():
        write("cards.yaml", DECK)
        write("in/pic.png", saved(halves((900, 900))))
        write("in/1.yaml", "name: B\nart: pic.png")
        write("in/2.yaml", "name: C")
        return "accept in"

    def fix():
        write("cards.yaml", DECK)
        write("in/1.yaml", "name: B\ntext: Cost: 2")
        write("in/2.yaml", "name: C\ntext: Cost: 3")
        return "lint --fix in"

    def update():
        write("cards.csv", "Name,Cost\nA,1\n")
        run("import cards.csv --into .")
        write("cards.csv", "Name,Cost\nA,2\n")
        return "import cards.csv --update"

    return {"build": build, "accept": accept, "fix": fix, "update": update, "new": lambda: "new game"}


@pytest.fixture(params=["build", "accept", "fix", "update", "new"])
def job(request, jobs, run):
    """A command, with the folder's files before it and after it."""
    if request.param not in _undisturbed:
        command, before = jobs[request.param](), files()
        run(command)
        assert files() != before
        _undisturbed[request.param] = (command, before, files())
    put_back(_undisturbed[request.param][1])
    return _undisturbed[request.param]


def put_back(contents):
    for path in Path().iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    for name, data in contents.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)


def at_change(number, act):
    """Each rename counts as a step. Of the other changes, only the first of each kind does."""

    def prepare():
        count, seen = itertools.count(), set()

        def consider(event, path):
            kind = (event, UNFINISHED in path, path.endswith(".lock"))
            if event != "os.rename" and (kind in seen or event in ("os.mkdir", "os.rmdir")):
                return
            seen.add(kind)
            if next(count) == number:
                print("interrupted")
                act()

        before_each_change(consider)

    return prepare


def site_in(contents):
    return {name: data for name, data in contents.items() if "site/" in name}


def finished_files():
    return {name: data for name, data in files().items() if UNFINISHED not in name}


def test_a_run_killed_at_any_step_leaves_whole_files_and_the_next_one_finishes(job):
    command, before, after = job
    for step in itertools.count():
        put_back(before)
        ended = Process(command, at_change(step, lambda: os.kill(os.getpid(), signal.SIGKILL))).wait()
        if ended.status == 0:
            break
        assert ended.status == -signal.SIGKILL
        left = finished_files()
        assert all(data in (before.get(name), after.get(name)) for name, data in left.items())
        # A folder cannot be replaced in one step: for a moment, the earlier site is set aside.
        assert all(name in left for name in before.keys() & after.keys() if "site/" not in name)
        assert site_in(left) in ({}, site_in(before), site_in(after))
        if command == BUILD:  # Sheets alone are quick, and show that the site comes back.
            assert Process("build --only sheets").wait().status == 0
            assert site_in(files()) in (site_in(before), site_in(after)) and files() == finished_files()
        else:
            again = Process(command).wait()
            assert again.status == 0 or left == after, again.said
            assert files() == after, step
    assert step > 3


def test_a_disk_that_fills_at_any_step_changes_all_or_nothing(job):
    command, before, after = job

    def fail():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    refusals = 0
    for step in itertools.count():
        put_back(before)
        ended = Process(command, at_change(step, fail)).wait()
        if "interrupted" not in ended.said:
            break
        assert finished_files() == (before if ended.status else after), step
        if ended.status:
            refusals += 1
            assert "error[cannot-write]" in ended.said and "make room" in ended.said
    assert refusals > 1


def test_a_write_that_the_system_cuts_short_changes_nothing(job):
    import resource

    command, before, _ = job
    ended = Process(command, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))).wait()
    assert ended.status == 1 and "make room" in ended.said
    assert files() == before and not list(Path().rglob(UNFINISHED))


def test_control_c_changes_nothing(job):
    command, before, _ = job

    def prepare():
        renames = itertools.count()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        before_each_change(
            lambda event, path: (
                event == "os.rename" and next(renames) == 1 and signal.raise_signal(signal.SIGINT)
            )
        )

    assert Process(command, prepare).wait().status == 130
    assert files() == before


def test_results_sent_to_a_full_disk_say_so(write):
    write("cards.yaml", DECK)

    def prepare():
        sys.stdout = Path("/dev/full").open("w")  # noqa: SIM115

    ended = Process("cards --format json", prepare).wait()
    assert ended.status == 1 and "No space left" in ended.said and "make room" in ended.said


@pytest.mark.parametrize("job", ["build"], indirect=True)
def test_of_two_builds_at_once_the_last_to_finish_leaves_all_its_files(job):
    command, before, after = job
    other = f"{command} --paper letter"

    def stop_when_half_written():
        stops = iter([True])
        before_each_change(
            lambda _, path: (
                path.endswith(".html") and next(stops, False) and signal.raise_signal(signal.SIGSTOP)
            )
        )

    # One build runs from start to end while the other's files are unfinished.
    slow = Process(command, stop_when_half_written)
    assert os.WIFSTOPPED(os.waitpid(slow.id, os.WUNTRACED)[1])
    try:
        assert Process(other).wait().status == 0
        assert (others := finished_files()) not in (before, after)
    finally:
        os.kill(slow.id, signal.SIGCONT)
    assert slow.wait().status == 0 and files() == after

    put_back(before)
    assert [racer.wait().status for racer in [Process(command) for command in (command, other)]] == [0, 0]
    assert files() in (after, others)


def test_accepts_and_fixes_at_once_lose_nothing(write):
    write("cards.yaml", DECK + "    text: No #1\n")
    commands = [f"accept {write(f'{name}.yaml', f'name: {name}').name}" for name in "BCD"]
    racers = [Process(command) for command in (*commands, "lint --fix")]
    assert [racer.wait().status for racer in racers] == [0] * 4
    lines = Path("cards.yaml").read_text().splitlines()
    assert lines[3] == '    text: "No #1"' and sorted(lines[4:]) == [f"  - name: {name}" for name in "BCD"]


def test_what_an_editor_saves_meanwhile_is_kept(jobs):
    command = jobs["accept"]()

    def prepare():
        saves = iter([True])

        def save(event, path):
            if event == "open" and not path.endswith(".lock") and next(saves, False):
                Path("cards.yaml").write_text(DECK + "# New\n")

        before_each_change(save)

    ended = Process(command, prepare).wait()
    assert ended.status == 1 and "file-changed" in ended.said
    assert Path("cards.yaml").read_text() == DECK + "# New\n" and not Path("art").exists()
