import json
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from deckforge.findings.finding import DeckError
from deckforge.simulation.as_json import as_json
from deckforge.simulation.plan import SimulationPlan
from deckforge.simulation.request import SimulationRequest
from deckforge.simulation.run import simulate
from deckforge.simulation.running.arms import ArmRunner, play_games
from tests.games.singularity.decks import frozen_project

ENDLESS = SimulationRequest(bots=("random",), games=10**9)
# As a terminal does, it sends Ctrl-C to the workers too: here, as soon as a batch has finished.
COMMAND_LINE = """
import contextlib, multiprocessing, os, signal, sys
from deckforge.cli import app, simulate

multiprocessing.set_start_method(sys.argv.pop(1))
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.argv.pop(1) == "interrupt":
    simulate.progress_bar = lambda: contextlib.nullcontext(lambda *_: os.killpg(os.getpid(), signal.SIGINT))
app.main()
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and process groups")


def in_own_process(method, fate, flags):
    command = [
        sys.executable,
        "-c",
        COMMAND_LINE,
        method,
        fate,
        "simulate",
        "--format",
        "json",
        *flags.split(),
    ]
    return subprocess.run(command, capture_output=True, text=True, start_new_session=True, timeout=120)


@pytest.mark.parametrize("method", [pytest.param("fork", marks=posix_only), "spawn"])
def test_a_seed_gives_the_same_report_on_any_number_of_cores(frozen_yaml, write, figures, method):
    write("idea.yaml", "{name: Idea, kind: technology, points: {nano: 4}}")
    flags = "--games 60 --seed 5 --bot random,careful --rotate --with idea.yaml --report"
    alone, page = figures(flags), (frozen_yaml.parent / "build/balance.html").read_bytes()
    assert json.loads(in_own_process(method, "finish", f"{flags} --jobs 3").stdout) == alone
    assert (frozen_yaml.parent / "build/balance.html").read_bytes() == page


def test_another_seed_gives_other_games(frozen_yaml, figures):
    assert figures("--games 50 --seed 1")["decisions"] != figures("--games 50 --seed 2")["decisions"]


@posix_only
@pytest.mark.parametrize(("method", "jobs"), [("fork", 1), ("fork", 2), ("spawn", 2)])
def test_ctrl_c_ends_the_command_cleanly(frozen_yaml, method, jobs):
    process = in_own_process(method, "interrupt", f"--games 999999999 --jobs {jobs}")
    assert (process.returncode, "Traceback" in process.stderr) == (130, False)
    if process.stdout or jobs == 1:  # With two, a later batch may finish before the first.
        assert json.loads(process.stdout)["interrupted"]
    else:
        assert "Stopped before the first game" in process.stderr


def test_ctrl_c_reports_the_first_games_in_full():
    def press(share):
        if share * ENDLESS.games > 300:
            raise KeyboardInterrupt

    stopped = as_json(simulate(SimulationPlan(frozen_project(), ENDLESS), 2, press))
    whole = as_json(
        simulate(
            SimulationPlan(frozen_project(), SimulationRequest(bots=("random",), games=stopped["games"]))
        )
    )
    assert stopped == whole | {"interrupted": True}
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_reported():
    def kill(share):
        for worker in multiprocessing.active_children()[:1]:
            os.kill(worker.pid, signal.SIGTERM)

    with pytest.raises(DeckError, match="stopped from outside"):
        simulate(SimulationPlan(frozen_project(), ENDLESS), 2, kill)
    assert not multiprocessing.active_children()


def test_a_tally_keeps_kinds_of_game_and_not_games():
    study = SimulationPlan(frozen_project(), ENDLESS).studies["main"]
    (tally,) = play_games([ArmRunner(study, study.arms[0])], range(3000))
    kinds = len(tally.outcomes.games)
    tally.add(*play_games([ArmRunner(study, study.arms[0])], range(3000, 6000)))
    assert (tally.games, sum(tally.outcomes.games.values())) == (6000, 6000)
    assert len(tally.outcomes.games) < min(1.3 * kinds, 600)
