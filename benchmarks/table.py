"""`deckforge table` with 20 busy tables: from sending a move to its acknowledgement, on loopback."""

import asyncio
import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.measure import DECKFORGE
from benchmarks.results import Row, at_most
from tests import ROOT
from tests.frozen import frozen_deck

TABLES, SEATS = 20, 6
SECONDS = 12
_SENTENCES = 2


class Load(NamedTuple):
    name: str
    deck: Path
    choices: dict[str, Any]
    thought: float
    """The mean seconds that a person takes over a move."""
    seats: int = SEATS


LOADS = (
    Load("Singularity, 6 people a table", frozen_deck(), {}, 0.25),
    Load("Singularity, 3 people and 3 planners", frozen_deck(), {"bots": ["planner"] * 3, "pace": 0}, 0.25),
    Load(
        "Chairman, 6 people a table",
        ROOT / "examples/chairman",
        {"pace": 0.5, "time": {"forced_vote": 1}},
        0.5,
    ),
    Load("The duel, 2 people a table", ROOT / "examples/duel", {}, 0.25, seats=2),
)


class Page:
    """Reads all that it is sent, as a browser would."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.changed = socket, asyncio.Event()
        self.seen: dict[str, Any] = {}
        self.welcome: dict[str, Any] = {}
        self._replies: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    async def listen(self) -> None:
        async for text in self.socket:
            if (frame := json.loads(text))["type"] == "update":
                if frame.get("scene"):
                    frame["scene"] = (self.seen.get("scene") or {}) | frame["scene"]
                self.seen |= frame
                self.changed.set()
            else:
                self._replies.put_nowait(frame)

    async def ask(self, kind: str, **more: Any) -> dict[str, Any]:
        await self.socket.send(json.dumps({"type": kind, **more}))
        return await self._replies.get()

    async def next_update(self) -> None:
        await self.changed.wait()
        self.changed.clear()


def choose(seen: dict[str, Any], rng: Random) -> dict[str, Any] | None:
    if seen["phase"] != "playing":
        return None
    scene, held = seen["scene"], seen["you"]["held"]
    if "choices" in scene:
        return rng.choice([{"move": choice["move"]} for choice in scene["choices"]] or [None])
    if "moves" in scene:
        return rng.choice([move for move in scene["moves"] if "leave" not in move] or [None])
    if not scene["may_move"] or any("say" not in move for move in held):
        return None
    other = scene["seat"] % SEATS + 1
    if scene["step"] == "talk":
        said = scene["rules"]["max_sentences"] - scene["sentences_left"] + len(held)
        return (
            {"say": "I offer to give you 2 points if you will vote for me"}
            if said < _SENTENCES
            else {"ready": True}
        )
    if scene["step"] == "propose":
        return {"propose": [{"give": other, "points": 1}, {"take": other, "points": 1}, {"look": other}]}
    return {"vote": {name: rng.choice(("for", "against")) for name in scene["ballot"]}}


async def play(page: Page, thought: float, rng: Random, times: list[float]) -> None:
    while True:
        await page.next_update()
        if choose(page.seen, rng):
            await asyncio.sleep(rng.uniform(0, 2 * thought))
            if move := choose(page.seen, rng):
                sent = time.perf_counter()
                reply = await page.ask(
                    "move", n=page.seen["you"]["n"], step=page.seen["step"]["id"], move=move
                )
                if reply["type"] != "done":
                    raise RuntimeError(reply)
                times.append(1000 * (time.perf_counter() - sent))


async def keep_busy(host: Page) -> None:
    """Starts each table's game, and another whenever one ends."""
    while True:
        await host.next_update()
        for table in host.seen["tables"]:
            if table["people"] and table["phase"] in ("lobby", "over"):
                await host.ask("start" if table["phase"] == "lobby" else "again", table=table["invite"])
                await asyncio.sleep(0.11)  # The host has an allowance too.


def await_pictures(origin: str, welcome: dict[str, Any]) -> None:
    """They are drawn in the server's first seconds, while people are still joining."""
    cards, art = welcome["about"]["cards"], welcome["about"]["art"]
    last = [*art, *cards.values()][-1]
    with closing(HTTPConnection(origin.removeprefix("ws://"))) as server:
        server.request("GET", f"{welcome['pictures']}/{last}.webp")
        server.getresponse().read()


async def time_moves(load: Load, origin: str, key: str) -> list[float]:
    times: list[float] = []
    rng, invites, players = Random(1), [], []
    plan = {"players": load.seats, **load.choices}

    async def open_page(path: str, **hello: str) -> Page:
        page = Page(await sockets.enter_async_context(connect(origin + path, proxy=None, max_size=None)))
        tasks.create_task(page.listen())
        page.welcome = await page.ask("hello", **hello)
        return page

    async with AsyncExitStack() as sockets:
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as deadline, asyncio.TaskGroup() as tasks:
                host = await open_page("/socket", key=key)
                for _ in range(TABLES):
                    invites.append((await host.ask("open", plan=plan))["table"])
                    for number in range(load.seats - len(load.choices.get("bots", ()))):
                        players.append(page := await open_page(f"/t/{invites[-1]}/socket"))
                        await page.ask("join", name=f"Player {number}")
                await asyncio.to_thread(await_pictures, origin, host.welcome)
                for invite in invites:
                    await host.ask("start", table=invite)
                tasks.create_task(keep_busy(host))
                for page in players:
                    tasks.create_task(play(page, load.thought, rng, times))
                deadline.reschedule(asyncio.get_running_loop().time() + SECONDS)
    return times


def measure(load: Load) -> tuple[list[float], float]:
    """The milliseconds of each move, and the server's peak megabytes."""
    # Not the system's temporary folder, which may be in memory, where fsync costs nothing.
    with TemporaryDirectory(dir=ROOT / "build") as folder:
        flags = ("--deck", load.deck, "--save", folder, "--port", "0", "--no-open")
        with subprocess.Popen(
            [*DECKFORGE, "table", *flags], stdout=subprocess.PIPE, encoding="utf-8"
        ) as server:
            try:
                assert server.stdout
                link = next(filter(None, (re.search(r"http(\S+)/#(\S+)", line) for line in server.stdout)))
                times = asyncio.run(time_moves(load, f"ws{link[1]}", link[2]))
            finally:
                server.send_signal(signal.SIGINT)
            return times, os.wait4(server.pid, 0)[2].ru_maxrss / 1024


def rows() -> Iterator[Row]:
    for load in LOADS:
        times, megabytes = measure(load)
        detail = f"median {median(times):.1f} ms, of {len(times):,} moves"
        yield at_most(f"{load.name}: 95th percentile", quantiles(times, n=20)[-1], 100, "ms", detail)
        yield at_most(f"{load.name}: peak memory", megabytes, 300, "MB")
