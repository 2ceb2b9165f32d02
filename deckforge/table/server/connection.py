"""One page's WebSocket. Each request gets one reply, after the changes that it made."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from deckforge.findings.finding import DeckError
from deckforge.table.hosted_game import Refused
from deckforge.table.server.allowance import MessageAllowance
from deckforge.table.server.change_signal import ChangeSignal
from deckforge.table.server.registry import Registry

LONGEST_MESSAGE = 4_096
GOODBYE = 4_000
"""The close code that tells a page not to try again."""
_HELLO_SECONDS = 20
_DEEPEST = 8
_LARGEST_NUMBER = 10**15
_GONE = (WebSocketDisconnect, RuntimeError, OSError)  # Starlette's ways to say that the socket has closed.


class Connection(ABC):
    kinds: tuple[str, ...]
    """Of the requests that it answers."""
    update_gap = 0.0
    """The least seconds between two updates that it did not ask for."""

    def __init__(self, socket: WebSocket, registry: Registry) -> None:
        self.socket, self.registry, self.allowance = socket, registry, MessageAllowance()
        self._sent: Mapping[str, Any] = {}
        self._sending = asyncio.Lock()

    @abstractmethod
    def greet(self, hello: Mapping[str, Any]) -> tuple[ChangeSignal, Mapping[str, Any]]:
        """What to listen to, and the welcome. Raises Refused."""

    @abstractmethod
    def seen(self) -> Mapping[str, Any]: ...

    @abstractmethod
    async def answer(self, kind: str, request: Mapping[str, Any]) -> Mapping[str, Any]:
        """Raises Refused."""

    async def serve(self) -> None:
        with suppress(WebSocketDisconnect):
            await self.socket.accept()
            try:
                async with asyncio.timeout(_HELLO_SECONDS):
                    hello = _read(await self._receive())
                if hello["type"] != "hello":
                    raise Refused("malformed", 'the first message is {"type": "hello"}')
                changes, welcome = self.greet(hello)
            except (Refused, TimeoutError) as fault:
                refusal = fault if isinstance(fault, Refused) else Refused("malformed", "no hello came")
                await self._send(_refusal(refusal))
                with suppress(*_GONE):
                    await self.socket.close(GOODBYE)
                return
            await self._send({"type": "welcome", **welcome})
            watching = asyncio.create_task(self._watch(changes))
            try:
                while True:
                    reply = await self._reply_to(await self._receive())
                    await self._update()
                    await self._send(reply)
            finally:
                watching.cancel()

    async def _receive(self) -> str | None:
        """None for bytes."""
        if (event := await self.socket.receive())["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return event.get("text")

    async def _reply_to(self, text: str | None) -> Mapping[str, Any]:
        try:
            if not self.allowance.spend():
                await asyncio.sleep(0.02)  # So that a flood takes no time from other tables.
                raise Refused("too-fast", "that is too many messages at once", "wait a moment, and try again")
            if (request := _read(text))["type"] not in self.kinds:
                raise Refused("malformed", f'a message\'s "type" is one of {", ".join(self.kinds)}')
            return {"type": "done", **await self.answer(request["type"], request)}
        except Refused as refusal:
            return _refusal(refusal)
        except DeckError as error:
            self.registry.services.report(error)
            reason = "the host's computer could not save that, so it does not count"
            return _refusal(Refused("not-saved", reason, "tell the host, and try again"))
        except Exception as fault:
            self.registry.services.report(fault)
            return _refusal(Refused("fault", "deckforge failed at that, and the game is as it was"))

    async def _watch(self, changes: ChangeSignal) -> None:
        with changes.listening() as changed, suppress(WebSocketDisconnect):
            while True:
                await self.registry.services.wait_turn()
                changed.clear()
                await self._update()
                if self.update_gap:
                    await asyncio.sleep(self.update_gap)
                await changed.wait()

    async def _update(self) -> None:
        """Sends the parts that differ, and nothing if none does: even an empty frame would tell something."""
        async with self._sending:
            try:
                seen, sent = self.seen(), self._sent
            except Exception as fault:  # The page keeps what it has.
                self.registry.services.report(fault)
                return
            self._sent, changes = seen, _differing(seen, sent)
            if changes.get("scene") and sent.get("scene"):  # Most of a long game's scene stays as it was.
                changes["scene"] = _differing(seen["scene"], sent["scene"])
            if changes:
                await self._send({"type": "update", "now": time.monotonic(), **changes})

    async def _send(self, message: Mapping[str, Any]) -> None:
        try:
            await self.socket.send_text(json.dumps(message, separators=(",", ":")))
        except _GONE:
            raise WebSocketDisconnect from None


def _differing(new: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: part for key, part in new.items() if key not in old or not (part is old[key] or part == old[key])
    }


def _read(text: str | None) -> dict[str, Any]:
    if text and len(text) > LONGEST_MESSAGE:
        raise Refused("too-large", f"a message has at most {LONGEST_MESSAGE:,} characters")
    with suppress(ValueError, RecursionError):
        message = json.loads(text or "")
        if isinstance(message, dict) and isinstance(message.get("type"), str) and _can_be_saved(message):
            return message
    raise Refused("malformed", 'a message is JSON text with a "type"')


def _can_be_saved(value: Any, depth: int = _DEEPEST) -> bool:
    """A waiting move is saved as it came, so it must be JSON that can be read back."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_can_be_saved(part, depth - 1) for part in parts)
    return not isinstance(value, int | float) or abs(value) < _LARGEST_NUMBER


def _refusal(refusal: Refused) -> dict[str, Any]:
    return {"type": "refused", "code": refusal.code, "reason": str(refusal)}
