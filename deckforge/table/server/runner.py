"""Runs one table: its changes take turns, and each is on disk before anyone can see it."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any

from deckforge.engine.events import Seat
from deckforge.engine.game import IllegalMove, State
from deckforge.findings.finding import DeckError
from deckforge.table import pacing
from deckforge.table.position import TablePosition
from deckforge.table.saved import as_saved
from deckforge.table.server.allowance import MessageAllowance
from deckforge.table.server.change_signal import ChangeSignal
from deckforge.table.server.services import Services
from deckforge.table.table import GameTable

_RETRY_SECONDS = 1
_MOST_MOVES_A_STEP = 20


class TableRunner:
    def __init__(self, table: GameTable, services: Services, *, is_saved: bool) -> None:
        self.table, self.services, self.changes = table, services, ChangeSignal()
        self.present: Counter[str | None] = Counter()
        """Open connections, by their person's key. Visitors count under None."""
        self.allowances: dict[str, MessageAllowance] = {}
        self._turn = asyncio.Lock()
        self._saved = as_saved(table) if is_saved else None

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[GameTable]:
        """A copy, which becomes the table once it is saved. If anything is raised, nothing has changed."""
        async with self._turn:
            yield (draft := self.table.copy())
            if (saved := as_saved(draft)) != self._saved:
                await self.services.in_disk_thread(self.services.store.save, saved)
                self._saved = saved
            self.table = draft
        self.notify()

    def notify(self) -> None:
        """Its players' pages, and the host's."""
        self.changes.notify()
        self.services.changes.notify()

    async def save(self) -> None:
        """A new table, before its link is given out. If that fails, its first change tries again."""
        try:
            async with self.changing():
                pass
        except DeckError as error:
            self.services.report(error)

    async def run(self) -> None:
        await asyncio.gather(self._keep_time(), self._move_bots())

    async def _keep_time(self) -> None:
        with self.changes.listening() as changed:
            while True:
                changed.clear()
                pause, people = self.table.pause, self.table.playing_people
                if pause and pause.is_until_all_return and all(map(self.present.get, people)):
                    async with self._outliving_faults(), self.changing() as table:
                        pacing.go_on(table, time.monotonic())
                elif (due := pacing.next_due(self.table)) is not None and due <= time.monotonic():
                    await self.services.wait_turn()
                    async with self._outliving_faults(), self.changing() as table:
                        pacing.advance(table, time.monotonic())
                else:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(due and due - time.monotonic()):
                            await changed.wait()

    async def _move_bots(self) -> None:
        with self.changes.listening() as changed:
            while True:
                changed.clear()
                if not ((seats := pacing.undecided_bots(self.table)) and (basis := self.table.position)):
                    await changed.wait()
                    continue
                async with self._outliving_faults():
                    moves = await self.services.in_bot_thread(self._choose, self.table, basis, seats)
                    async with self.changing() as table:
                        for seat, move in moves:
                            pacing.hold_for_bot(table, seat, move, basis)

    def _choose(self, table: GameTable, basis: TablePosition, seats: list[Seat]) -> list[tuple[Seat, Any]]:
        state, rng = basis.state.copy(), Random(table.hosted.rng.getrandbits(128))
        # Whatever is asked, or the time that learning takes would show that there was something to decide.
        table.hosted.engine.prepare(
            table.choices.game, [table.bot_at(seat) or "" for seat in seats], lambda: None
        )
        if table.hosted.is_anonymous or len(state.to_move) > 1:
            return [(seat, self._choice(table, state, seat, rng)) for seat in seats]
        # All of one step's moves go together, or the time that they took would tell how many there were.
        seat, moves = seats[0], list[tuple[Seat, Any]]()
        while state.step == basis.step and state.to_move == (seat,) and len(moves) < _MOST_MOVES_A_STEP:
            moves.append((seat, move := self._choice(table, state, seat, rng)))
            try:
                state.apply(seat, move, rng)
            except IllegalMove:
                break
        return moves

    def _choice(self, table: GameTable, state: State[Any], seat: Seat, rng: Random) -> Any:
        view = state.view(seat)
        try:
            return table.hosted.engine.bots[table.bot_at(seat) or ""](view, rng)
        except Exception as fault:  # The people's game goes on, with a duller opponent.
            self.services.report(fault)
            return view.moves[0]

    @asynccontextmanager
    async def _outliving_faults(self) -> AsyncIterator[None]:
        """Such as a full disk. The table waits where it was, and tries again."""
        try:
            yield
        except Exception as fault:
            self.services.report(fault)
            await asyncio.sleep(_RETRY_SECONDS)
