"""Serves the preview, to this computer only."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from deckforge.findings.finding import DeckError, Finding
from deckforge.listening import LOOPBACK, listen
from deckforge.preview.app import preview_app
from deckforge.preview.watcher import DeckWatcher

USUAL_PORT = 8765


class _Server(uvicorn.Server):
    def __init__(self, watcher: DeckWatcher) -> None:
        super().__init__(uvicorn.Config(preview_app(watcher), log_level="warning", lifespan="off", ws="none"))
        self.watcher = watcher

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.watcher.stop()  # Open pages would keep their streams, and so the server, alive.
        await super().shutdown(sockets)


def serve(deck_file: Path, port: int | None, on_ready: Callable[[str], None], language: str = "") -> None:
    """Until interrupted. Port 0 is any free one, and None the usual one if that is free."""
    with listen(LOOPBACK, port, USUAL_PORT) as listener, suppress(KeyboardInterrupt):
        on_ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
        asyncio.run(_serve(deck_file, listener, language))


async def _serve(deck_file: Path, listener: socket.socket, language: str) -> None:
    server = _Server(watcher := DeckWatcher(deck_file, language))
    watching = asyncio.create_task(watcher.watch())
    watching.add_done_callback(lambda _: setattr(server, "should_exit", True))
    await server.serve([listener])
    try:
        await watching
    except (OSError, RuntimeError) as error:
        hint = "check that it exists and holds only your game, or set WATCHFILES_FORCE_POLLING=1"
        raise DeckError(
            Finding("cannot-serve", f"cannot watch the deck's folder: {error}", hint=hint)
        ) from None
