"""Serves the tables until it is interrupted."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn

from deckforge.table.server.app import table_app
from deckforge.table.server.registry import Registry
from deckforge.table.table import GameTable

USUAL_PORT = 8766
_LARGEST_FRAME = 2**18
"""A message between LONGEST_MESSAGE and this is refused in words. A larger one closes its socket."""


def serve(
    registry: Registry,
    tables: Sequence[GameTable],
    listener: socket.socket,
    on_ready: Callable[[], None],
    *,
    resumed: bool,
) -> None:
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
        registry.begin(tables, are_saved=resumed)
        try:
            on_ready()
            await uvicorn.Server(config).serve([listener])
        finally:
            await registry.close()

    gc.freeze()  # The deck lives to the end, and going through it would stop every table for a moment.
    sys.setswitchinterval(0.0005)  # Else each step of a reply may wait 5 ms for a thinking bot.
    with suppress(KeyboardInterrupt):
        asyncio.run(run())
