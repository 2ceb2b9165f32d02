"""What the tables of one server share: the store, the threads for slow work, and the report of faults."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from deckforge.table.server.change_signal import ChangeSignal
from deckforge.table.store import Store

T = TypeVar("T")
_DISK_THREADS = 32


class Services:
    def __init__(self, store: Store, on_fault: Callable[[Exception], None]) -> None:
        self.store, self.changes, self._on_fault = store, ChangeSignal(), on_fault
        self._reported: set[str] = set()
        self._queue = asyncio.Lock()
        self._disk_threads = ThreadPoolExecutor(_DISK_THREADS)
        # One, since each busy thread takes Python's lock from the one that answers people.
        # Not an executor's, for which Ctrl+C would have to wait while a bot learns a game.
        self._for_bots: SimpleQueue[Callable[[], None]] = SimpleQueue()
        Thread(target=self._serve_bots, daemon=True).start()
        self.picture_thread = ThreadPoolExecutor(1)

    async def in_disk_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.wrap_future(self._disk_threads.submit(work, *arguments))

    async def in_bot_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        outcome: Future[T] = Future()

        def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(work(*arguments))
                except Exception as fault:
                    outcome.set_exception(fault)

        self._for_bots.put(run)
        return await asyncio.wrap_future(outcome)

    def _serve_bots(self) -> None:
        while True:
            self._for_bots.get()()

    async def wait_turn(self) -> None:
        """Lets one caller through at each turn of the loop, so that no reply waits behind a burst."""
        async with self._queue:
            await asyncio.sleep(0)

    def report(self, fault: Exception) -> None:
        """To the terminal, each fault once."""
        if (text := repr(fault)) not in self._reported:
            self._reported.add(text)
            self._on_fault(fault)

    async def close(self) -> None:
        for pool in (self._disk_threads, self.picture_thread):
            await asyncio.to_thread(pool.shutdown)
        self.store.close()
