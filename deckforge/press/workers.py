"""Works through the pages of a PDF on every core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import pypdfium2

Job = TypeVar("Job")
Result = TypeVar("Result")

_PAGES_WORTH_A_WORKER = 6


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def for_each(
    pdf: bytes, work: Callable[[Any, Job], Result], jobs: Sequence[Job], pages: int, most_workers: int | None
) -> Iterator[Result]:
    """`work(document, job)` for each job, in order. `pages` is how many they render in all."""
    workers = min(most_workers or cores(), len(jobs), pages // _PAGES_WORTH_A_WORKER, 61)  # Windows' limit
    if workers < 2:
        with pypdfium2.PdfDocument(pdf) as document:
            yield from (work(document, job) for job in jobs)
        return
    # Processes, since pdfium cannot be shared between threads.
    with TemporaryDirectory(prefix="deckforge-") as folder:
        (path := Path(folder, "pages.pdf")).write_bytes(pdf)
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(workers, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        try:
            yield from pool.map(partial(_in_worker, path, work), jobs)
        finally:
            pool.shutdown(cancel_futures=True)


def _in_worker(path: Path, work: Callable[[Any, Job], Result], job: Job) -> Result:
    return work(_opened(path), job)


@cache
def _opened(path: Path) -> Any:
    return pypdfium2.PdfDocument(path)
