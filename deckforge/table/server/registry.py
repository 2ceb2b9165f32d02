"""All the tables of one server, and the pictures and fonts of their pages."""

import asyncio
import secrets
from collections.abc import Sequence
from concurrent.futures import Future

from deckforge.table.assets import PageAssets
from deckforge.table.choices import TableChoices
from deckforge.table.hosted_game import Refused
from deckforge.table.server.address import Address
from deckforge.table.server.runner import TableRunner
from deckforge.table.server.services import Services
from deckforge.table.table import GameTable

MOST_TABLES = 100


class Registry:
    def __init__(self, assets: PageAssets, services: Services, address: Address) -> None:
        self.hosted, self.services, self.address, self._assets = assets.hosted, services, address, assets
        self.host_key = secrets.token_urlsafe(18)
        self.pictures_key = secrets.token_urlsafe(12)
        """An unpublished game's cards are for those who were invited."""
        self.welcome = {"about": assets.about(), "pictures": f"/pictures/{self.pictures_key}"}
        self.runners: dict[str, TableRunner] = {}
        """By their invites."""
        self._files: dict[str, Future[bytes | None]] = {name: Future() for name in assets.names}
        self._tasks: list[asyncio.Task[None]] = []
        self._is_closing = False

    def begin(self, tables: Sequence[GameTable], *, are_saved: bool) -> None:
        self.services.picture_thread.submit(self._make_files)
        for table in tables:
            self._run(TableRunner(table, self.services, is_saved=are_saved))

    def open_table(self, choices: TableChoices) -> TableRunner:
        if len(self.runners) >= MOST_TABLES:
            raise Refused("full", f"one server keeps {MOST_TABLES} tables at most", "start another")
        number = max(runner.table.number for runner in self.runners.values()) + 1
        while self.services.store.has(number):  # One that could not be resumed.
            number += 1
        return self._run(TableRunner(GameTable(self.hosted, number, choices), self.services, is_saved=False))

    def link_to(self, table: GameTable) -> str:
        return f"{self.address.origin}/t/{table.invite}"

    async def file(self, name: str) -> bytes | None:
        return await asyncio.shield(asyncio.wrap_future(self._files[name])) if name in self._files else None

    async def close(self) -> None:
        self._is_closing = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.services.close()

    def _run(self, runner: TableRunner) -> TableRunner:
        self.runners[runner.table.invite] = runner
        self._tasks.append(asyncio.create_task(runner.run()))
        self.services.changes.notify()
        return runner

    def _make_files(self) -> None:
        try:
            for name, data in self._assets.made():
                if self._is_closing:
                    break
                self._files[name].set_result(data)
        except Exception as fault:  # A page shows a card's name where it has no picture.
            if not self._is_closing:  # After Ctrl+C, Python refuses the threads that pictures need.
                self.services.report(fault)
        for file in self._files.values():
            if not file.done():
                file.set_result(None)
