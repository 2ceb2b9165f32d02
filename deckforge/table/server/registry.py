"""All the tables of one server, and the threads that do their slow work."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from deckforge.table.assets import PageAssets
from deckforge.table.choices import TableChoices
from deckforge.table.hosted_game import Refused
from deckforge.table.server.address import Address
from deckforge.table.server.change_signal import ChangeSignal
from deckforge.table.server.runner import TableRunner
from deckforge.table.store import Store
from deckforge.table.table import GameTable

T = TypeVar("T")
MOST_TABLES = 100
_WRITERS = 32


class Registry:
    def __init__(
        self, assets: PageAssets, store: Store, address: Address, on_fault: Callable[[Exception], None]
    ) -> None:
        self.hosted, self.store, self.address, self.changes = assets.hosted, store, address, ChangeSignal()
        self.host_key = secrets.token_urlsafe(18)
        self.pictures_key = secrets.token_urlsafe(12)
        """An unpublished game's cards are for those who were invited."""
        self.welcome = {"about": assets.about(), "pictures": f"/pictures/{self.pictures_key}"}
        self.runners: dict[str, TableRunner] = {}
        """By their invites."""
        self._assets, self._on_fault = assets, on_fault
        self._files: dict[str, Future[bytes | None]] = {name: Future() for name in assets.names}
        self._tasks: list[asyncio.Task[None]] = []
        self._reported: set[str] = set()
        self._is_closing = False
        self._queue = asyncio.Lock()
        self._writers = ThreadPoolExecutor(_WRITERS)
        # One, since each busy thread takes Python's lock from the one that answers people.
        self._thinker = ThreadPoolExecutor(1)
        self._painter = ThreadPoolExecutor(1)

    def begin(self, tables: Sequence[GameTable], *, are_saved: bool) -> None:
        self._painter.submit(self._make_files)
        for table in tables:
            self._run(TableRunner(table, self, is_saved=are_saved))

    def open_table(self, choices: TableChoices) -> TableRunner:
        if len(self.runners) >= MOST_TABLES:
            raise Refused("full", f"one server keeps {MOST_TABLES} tables at most", "start another")
        number = max(runner.table.number for runner in self.runners.values()) + 1
        while self.store.has(number):  # One that could not be resumed.
            number += 1
        return self._run(TableRunner(GameTable(self.hosted, number, choices), self, is_saved=False))

    def link_to(self, table: GameTable) -> str:
        return f"{self.address.origin}/t/{table.invite}"

    async def file(self, name: str) -> bytes | None:
        return await asyncio.shield(asyncio.wrap_future(self._files[name])) if name in self._files else None

    async def on_disk(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.wrap_future(self._writers.submit(work, *arguments))

    async def in_thought(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.wrap_future(self._thinker.submit(work, *arguments))

    async def give_way(self) -> None:
        """Lets one caller through at each turn of the loop, so that no reply waits behind a burst."""
        async with self._queue:
            await asyncio.sleep(0)

    def report(self, fault: Exception) -> None:
        """To the terminal, each fault once."""
        if (text := repr(fault)) not in self._reported:
            self._reported.add(text)
            self._on_fault(fault)

    async def close(self) -> None:
        self._is_closing = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for pool in (self._writers, self._thinker, self._painter):
            await asyncio.to_thread(pool.shutdown)
        self.store.close()

    def _run(self, runner: TableRunner) -> TableRunner:
        self.runners[runner.table.invite] = runner
        self._tasks.append(asyncio.create_task(runner.run()))
        self.changes.notify()
        return runner

    def _make_files(self) -> None:
        try:
            for name, data in self._assets.made():
                if self._is_closing:
                    break
                self._files[name].set_result(data)
        except Exception as fault:  # A page shows a card's name where it has no picture.
            self.report(fault)
        for file in self._files.values():
            if not file.done():
                file.set_result(None)
