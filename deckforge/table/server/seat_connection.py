"""What a player's page may ask."""

import secrets
import time
from collections import Counter
from collections.abc import Mapping
from typing import Any

from deckforge.table.hosted_game import Refused
from deckforge.table.server.change_signal import ChangeSignal
from deckforge.table.server.connection import Connection
from deckforge.table.server.runner import TableRunner
from deckforge.table.table import key_of
from deckforge.table.visibility import seen_by

MOST_PAGES_A_SEAT, MOST_VISITORS = 12, 64


class SeatConnection(Connection):
    kinds = ("join", "leave", "move", "withdraw", "guess", "return")
    runner: TableRunner
    key: str | None = None
    _is_counted = False

    async def serve(self) -> None:
        try:
            await super().serve()
        finally:
            self._count_out()

    def greet(self, hello: Mapping[str, Any]) -> tuple[ChangeSignal, Mapping[str, Any]]:
        if (runner := self.registry.runners.get(self.socket.path_params["invite"])) is None:
            raise Refused("no-table", "there is no table at this link", "ask the host for a new one")
        token, self.runner = hello.get("token"), runner
        key = key_of(token) if isinstance(token, str) and key_of(token) in runner.table.people else None
        if runner.present[key] >= (MOST_PAGES_A_SEAT if key else MOST_VISITORS):
            raise Refused("full", "too many pages are open at this table", "close one, and reload this")
        self._count_in(key)
        return runner.changes, self.registry.welcome

    def seen(self) -> Mapping[str, Any]:
        return seen_by(self.runner.table, self.key, [key for key in self.runner.present if key])

    async def answer(self, kind: str, request: Mapping[str, Any]) -> Mapping[str, Any]:
        if kind == "join":
            return {"token": await self._join(request.get("name"))}
        key = self.key or ""
        async with self.runner.changing() as table:
            if kind == "leave":
                table.leave(key)
                return {}
            if kind == "return":
                table.take_back(key)
                return {}
            seat = table.accept(key, request.get("n"), request.get("step")).seat or 0
            if kind == "move":
                table.move(seat, request.get("move"), time.monotonic(), request.get("heard"))
            elif kind == "withdraw":
                table.withdraw(seat)
            else:
                table.guess(key, request.get("seats"))
        return {}

    async def _join(self, name: Any) -> str:
        token = secrets.token_urlsafe(24)
        async with self.runner.changing() as table:
            if self.key in table.people:
                raise Refused("repeated", "you have a seat already")
            table.join(token, name)
        self._count_out()
        self._count_in(key_of(token))
        return token

    def _count_in(self, key: str | None) -> None:
        self.key, self._is_counted = key, True
        self.runner.present[key] += 1
        if key:
            # Neither a second page nor a second seat renews it.
            self.allowance = self.runner.allowances.setdefault(key, self.allowance)
        self.runner.notify()

    def _count_out(self) -> None:
        if self._is_counted:
            self._is_counted = False
            self.runner.present -= Counter([self.key])
            self.runner.notify()
