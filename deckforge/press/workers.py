"""Works through the pages of a PDF on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import pypdfium2

from deckforge.processes import usable_cores

Job = TypeVar("Job")
Result = TypeVar("Result")

_PAGES_WORTH_A_WORKER = 6
_MOST_ON_WINDOWS = 61

_document: Any = None
"""In a worker, the PDF."""


def for_each(
    pdf: bytes, work: Callable[[Any, Job], Result], jobs: Sequence[Job], pages: int, most_workers: int | None
) -> Generator[Result, None, None]:
    """`work(document, job)` for each job, in order. `pages` is how many they render in all.

    Close the generator if it may be left early, to stop the workers.
    """
    workers = min(most_workers or usable_cores(), len(jobs), pages // _PAGES_WORTH_A_WORKER, _MOST_ON_WINDOWS)
    if workers < 2:
        with pypdfium2.PdfDocument(pdf) as document:
            yield from (work(document, job) for job in jobs)
        return
    # Processes, since pdfium cannot be shared between threads. The PDF is in shared memory,
    # where a killed run cannot leave it behind.
    context = multiprocessing.get_context("spawn")
    shared = context.RawArray("c", len(pdf))
    shared.raw = pdf
    pool = ProcessPoolExecutor(workers, context, _start_worker, (shared,))
    try:
        with _holding_back_ctrl_c():
            results = pool.map(partial(_in_worker, work), jobs)
        yield from results
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """Workers inherit this, so that Ctrl-C cannot reach one that is still starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(pdf: Any) -> None:
    global _document
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _document = pypdfium2.PdfDocument(pdf)


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, and they would wait for it for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _in_worker(work: Callable[[Any, Job], Result], job: Job) -> Result:
    return work(_document, job)
