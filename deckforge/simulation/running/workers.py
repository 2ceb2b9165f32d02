"""Runs studies on several cores, and stops cleanly on Ctrl-C."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from deckforge.findings.finding import DeckError, Finding
from deckforge.processes import handling
from deckforge.simulation.running.schedule import BatchResult, BatchRunner, Schedule
from deckforge.simulation.running.study import Study
from deckforge.simulation.running.tally import Tally

_BATCHES_IN_HAND = 2


def run_studies(
    studies: Sequence[Study], jobs: int = 1, progress: Callable[[float], None] | None = None
) -> list[list[Tally]]:
    """A tally for each arm of each study. After Ctrl-C they hold fewer games than were asked for."""
    schedule = Schedule(studies)
    jobs = min(jobs, sum(study.games for study in studies))
    batches = _in_workers(studies, schedule, jobs) if jobs > 1 else _here(studies, schedule)
    with suppress(KeyboardInterrupt), closing(batches):
        for result in batches:
            with _putting_off_ctrl_c():
                schedule.take(result)
            if progress:
                progress(schedule.share_done)
    return schedule.tallies


def _here(studies: Sequence[Study], schedule: Schedule) -> Generator[BatchResult]:
    yield from map(BatchRunner(studies).play, iter(schedule.next_batch, None))


def _in_workers(studies: Sequence[Study], schedule: Schedule, jobs: int) -> Generator[BatchResult]:
    workers: dict[Any, multiprocessing.Process] = {}
    awaited = 0

    def give_work(pipe: Connection) -> bool:
        if batch := schedule.next_batch():
            pipe.send(batch)
        return batch is not None

    try:
        # Workers inherit this, so Ctrl-C cannot reach even one that is still starting.
        with handling(signal.SIGINT, signal.SIG_IGN):
            for _ in range(jobs):
                ours, theirs = multiprocessing.Pipe()
                worker = multiprocessing.Process(target=_work, args=(studies, theirs), daemon=True)
                worker.start()
                workers[ours] = worker
                theirs.close()
        awaited += sum(map(give_work, [*workers] * _BATCHES_IN_HAND))
        while awaited:
            ready: list[Any] = wait(workers)
            for pipe in ready:
                yield pipe.recv()
                awaited += give_work(pipe) - 1
    except (EOFError, OSError):
        message = "a process that plays the games could not start, or was stopped from outside"
        hint = "close other programs, or run again with --jobs 1"
        raise DeckError(Finding("worker-stopped", message, hint=hint)) from None
    finally:
        with handling(signal.SIGINT, signal.SIG_IGN):
            for pipe, worker in workers.items():
                worker.terminate()
                worker.join()
                pipe.close()


def _work(studies: Sequence[Study], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    runner, parent = BatchRunner(studies), multiprocessing.parent_process()
    assert parent is not None
    with suppress(EOFError, ConnectionError):
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            pipe.send(runner.play(pipe.recv()))


@contextmanager
def _putting_off_ctrl_c() -> Iterator[None]:
    pressed: list[int] = []
    with handling(signal.SIGINT, lambda number, frame: pressed.append(number)):
        yield
    if pressed:
        raise KeyboardInterrupt
