"""One table's slow disk, slow bot or broken bot holds up no other, and shows nothing too early."""

import asyncio
import os
import threading
import time
from copy import copy
from dataclasses import replace
from types import SimpleNamespace

import pytest

from deckforge.table.server.address import Address
from deckforge.table.server.registry import Registry
from deckforge.table.server.services import Services
from deckforge.table.store import Store
from tests.table.playing import TableDriver
from tests.table.serving import PATIENCE


def with_runners(tmp_path, tables, scenario, made=tuple):
    """Gives the faults that it reported."""
    faults = []

    async def main():
        assets = SimpleNamespace(hosted=tables[0].hosted, names=[], about=dict, made=made)
        registry = Registry(assets, Services(Store(tmp_path), faults.append), Address.of("127.0.0.1", 1))
        registry.begin(tables, are_saved=True)
        try:
            async with asyncio.timeout(PATIENCE):
                await scenario(*registry.runners.values())
        finally:
            await registry.close()

    asyncio.run(main())
    return faults


def of_people(number):
    return replace(TableDriver.begun("singularity", players=2).table, number=number)


def with_bot_to_move(bot):
    drivers = (TableDriver.begun("singularity", 1, seed, players=2, pace=0) for seed in range(20))
    table = next(driver.table for driver in drivers if driver.seat(1) == 2)
    (engine := copy(table.hosted.engine)).bots = {"careful": bot}
    return replace(table, hosted=replace(table.hosted, engine=engine))


def moves_at(runner):
    return len(runner.table.position.record["moves"])


async def redraw(runner):
    async with runner.changing() as table:
        table.move(1, {"redraw": []}, time.monotonic())


async def until(holds):
    while not holds():
        await asyncio.sleep(0.005)


def test_a_move_shows_only_after_fsync_and_other_tables_do_not_wait_for_it(tmp_path, monkeypatch):
    entered, released, fsync = threading.Event(), threading.Event(), os.fsync

    def slow_fsync(descriptor):
        slow_file = tmp_path / "table-1.unfinished"
        if slow_file.exists() and os.path.samestat(slow_file.stat(), os.fstat(descriptor)):
            entered.set()
            assert released.wait(PATIENCE)
        fsync(descriptor)

    async def scenario(slow, other):
        saving = asyncio.create_task(redraw(slow))
        await until(entered.is_set)
        await redraw(other)
        assert (saving.done(), moves_at(slow), moves_at(other)) == (False, 0, 1)
        released.set()
        await saving
        assert moves_at(slow) == 1

    monkeypatch.setattr(os, "fsync", slow_fsync)
    assert with_runners(tmp_path, [of_people(1), of_people(2)], scenario) == []


def test_people_play_on_while_a_bot_thinks(tmp_path):
    thinking, released = threading.Event(), threading.Event()

    def slow_bot(view, rng):
        thinking.set()
        assert released.wait(PATIENCE)
        return view.moves[-2]

    async def scenario(slow, other):
        await until(thinking.is_set)
        await redraw(other)
        assert (moves_at(slow), moves_at(other)) == (0, 1)
        released.set()
        await until(lambda: moves_at(slow))

    assert with_runners(tmp_path, [with_bot_to_move(slow_bot), of_people(2)], scenario) == []


def test_a_bot_that_fails_is_reported_and_its_seat_still_moves(tmp_path):
    faults = with_runners(
        tmp_path, [with_bot_to_move(lambda view, rng: 1 / 0)], lambda runner: until(lambda: moves_at(runner))
    )
    assert [type(fault) for fault in faults] == [ZeroDivisionError]


@pytest.mark.parametrize("is_stopping", [False, True])
def test_pictures_that_fail_are_reported_unless_the_server_is_stopping(tmp_path, is_stopping):
    may_fail = threading.Event()

    def made():
        may_fail.wait()
        raise RuntimeError("cannot schedule new futures after interpreter shutdown")

    async def scenario(runner):
        asyncio.get_running_loop().call_later(0.01, may_fail.set)
        if not is_stopping:
            await asyncio.wrap_future(runner.services.picture_thread.submit(tuple))

    assert len(with_runners(tmp_path, [of_people(1)], scenario, made)) == (not is_stopping)
