"""A game between two changes."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any

from deckforge.engine.events import Seat
from deckforge.engine.game import State


class TablePosition:
    """Its state never changes, so what is worked out from it is kept, and threads may read it."""

    def __init__(self, state: State[Any]) -> None:
        self.state, self.step = state, state.step
        self.scenes: dict[Seat, dict[str, Any]] = {}

    @cached_property
    def record(self) -> dict[str, Any]:
        return self.state.record()

    def after(self, change: Callable[[State[Any]], object]) -> TablePosition:
        change(state := self.state.copy())
        return TablePosition(state)
