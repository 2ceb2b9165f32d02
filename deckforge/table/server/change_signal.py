"""Wakes whoever waits for something to change."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class ChangeSignal:
    def __init__(self) -> None:
        self._listeners: set[asyncio.Event] = set()

    def notify(self) -> None:
        for listener in self._listeners:
            listener.set()

    @contextmanager
    def listening(self) -> Iterator[asyncio.Event]:
        """An event that each change sets, and the listener clears."""
        self._listeners.add(listener := asyncio.Event())
        try:
            yield listener
        finally:
            self._listeners.remove(listener)
