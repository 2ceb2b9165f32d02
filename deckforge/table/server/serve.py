"""Opens or resumes a deck's tables, and serves them until it is interrupted."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn

from deckforge.listening import listen
from deckforge.project.project import Project
from deckforge.table.assets import PageAssets
from deckforge.table.choices import read_choices
from deckforge.table.hosted_game import HostedGame
from deckforge.table.server.address import Address
from deckforge.table.server.announcement import announcement
from deckforge.table.server.app import table_app
from deckforge.table.server.registry import Registry
from deckforge.table.server.services import Services
from deckforge.table.store import Store
from deckforge.table.table import GameTable

USUAL_PORT = 8766
_LARGEST_FRAME = 2**18
"""A message between LONGEST_MESSAGE and this is refused in words. A larger one closes its socket."""


class TableServer:
    """`given` are the choices for a new first table. Raises BadSetup if they are at fault, or DeckError."""

    def __init__(self, project: Project, given: Mapping[str, Any], save: Path | None, resume: bool) -> None:
        hosted, home = HostedGame.of(project), project.build_folder("tables")
        self.store = Store.earlier(home, save) if resume else Store.fresh(home, save)
        self._assets, self._is_resumed = PageAssets(project.deck, hosted), resume
        if resume:
            self._tables, self.earlier_port, self.findings = self.store.resume(hosted, time.monotonic())
        else:
            first = GameTable(
                hosted, 1, read_choices(hosted, {"rules": hosted.hosting.opening_rules, **given})
            )
            self._tables, self.earlier_port, self.findings = [first], None, []
            self.store.clear_idle()

    def serve(
        self,
        host: str,
        port: int | None,
        origin: str | None,
        on_ready: Callable[[str, str], None],
        on_fault: Callable[[Exception], None],
    ) -> None:
        """`on_ready` is given the announcement, and the link to the host's page."""
        with listen(host, port, self.earlier_port or USUAL_PORT) as listener:
            self.store.port = listener.getsockname()[1]
            address = Address.of(host, self.store.port, origin)
            registry = Registry(self._assets, Services(self.store, on_fault), address)
            host_link = f"{address.origin}/#{registry.host_key}"
            config = uvicorn.Config(
                table_app(registry),
                log_level="critical",
                lifespan="off",
                ws="websockets-sansio",
                ws_max_size=_LARGEST_FRAME,
                ws_per_message_deflate=False,
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=3,
            )

            async def run() -> None:
                registry.begin(self._tables, are_saved=self._is_resumed)
                try:
                    for runner in registry.runners.values():
                        await runner.save()
                    on_ready(announcement(registry, host_link), host_link)
                    await uvicorn.Server(config).serve([listener])
                finally:
                    await registry.close()

            gc.freeze()  # The deck lives to the end, and going through it would hold up every table.
            sys.setswitchinterval(0.0005)  # Else each step of a reply may wait 5 ms for a thinking bot.
            with suppress(KeyboardInterrupt):
                asyncio.run(run())
