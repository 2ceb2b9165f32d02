"""Reloads a deck whenever one of its files is saved, and tells whoever is listening."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import watchfiles

from deckforge.preview.live_deck import LiveDeck

T = TypeVar("T")
_QUIET_MS = 15  # An editor may save in several steps.
_BATCH_MS = 150
_HEAD_START = 0.4  # seconds that the visible cards have before the rest are checked
_SCRATCH_ENDINGS = ("~", ".bak", ".swp", ".tmp", ".pyc")


class DeckWatcher:
    def __init__(self, path: Path, language: str = "") -> None:
        self.deck = LiveDeck(path, language)
        self.stopping = asyncio.Event()
        self._changed = asyncio.Event()
        self._thread = ThreadPoolExecutor(1)

    async def run(self, work: Callable[[], T]) -> T:
        """All work on the deck goes through here, as pdfium allows only one thread."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def changes(self) -> AsyncIterator[None]:
        """At once, and then whenever there is more to show."""
        while not self.stopping.is_set():
            seen = self._changed
            yield
            await seen.wait()

    def stop(self) -> None:
        self.stopping.set()
        self._announce()

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def watch(self) -> None:
        root, checking = self.deck.path.parent.resolve(), None
        saves = watchfiles.awatch(
            root,
            watch_filter=partial(_matters, root),
            step=_QUIET_MS,
            debounce=_BATCH_MS,
            stop_event=self.stopping,
            ignore_permission_denied=True,
        )
        # Watching starts before the first reading, so that no save falls between the two.
        saved = asyncio.ensure_future(anext(saves, None))
        try:
            while True:
                await asyncio.sleep(0)
                await self.run(self.deck.reload)
                self._announce()
                checking = asyncio.create_task(self._check())
                if not await saved:
                    return
                checking.cancel()
                saved = asyncio.ensure_future(anext(saves, None))
        finally:
            if checking:
                checking.cancel()

    async def _check(self) -> None:
        await asyncio.sleep(_HEAD_START)
        while await self.run(self.deck.check_some):
            pass
        self._announce()


def _matters(root: Path, change: watchfiles.Change, path: str) -> bool:
    with suppress(ValueError):
        parts = Path(path).relative_to(root).parts
        hidden = any(part.startswith((".", "~$")) for part in parts)
        return not (hidden or parts[:1] == ("build",) or path.endswith(_SCRATCH_ENDINGS))
    return False
