"""The folder in which one run of the server keeps its tables."""

from __future__ import annotations

import json
import os
import threading
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

from deckforge.engine.records import as_json_text, read_records
from deckforge.files.atomic import writing
from deckforge.files.scratch import locked
from deckforge.files.source import read_source
from deckforge.findings.finding import DeckError, Finding, shown_path
from deckforge.table.hosted_game import HostedGame
from deckforge.table.saved import read_saved
from deckforge.table.table import GameTable, Phase

_TABLES = "table-*.json"


class Resumed(NamedTuple):
    tables: list[GameTable]
    port: int | None
    """Where they were served. A browser keeps its token for that address alone."""
    findings: list[Finding]
    """Of those that could not be opened, and of games whose deck has changed."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, 0
        self._claim: ExitStack | None = None
        self._claiming = threading.Lock()

    @classmethod
    def fresh(cls, home: Path, chosen: Path | None) -> Store:
        if chosen is None:
            return cls(home / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}")
        with writing(chosen):
            if chosen.exists() and not all(map(_is_left_by_an_idle_run, chosen.iterdir())):
                hint = "name a new folder, or go on with the tables there by --resume"
                raise DeckError(Finding("file-exists", f"{shown_path(chosen)} is not empty", hint=hint))
        return cls(chosen)

    @classmethod
    def earlier(cls, home: Path, chosen: Path | None) -> Store:
        """By default the last one, but a run that nobody joined never hides a game that is going on."""
        files = [
            path for path in (chosen.glob(_TABLES) if chosen else home.glob(f"*/{_TABLES}")) if path.exists()
        ]
        if not files:
            message = f"there is no saved table in {shown_path(chosen or home)}"
            raise DeckError(Finding("bad-table", message, hint="leave out --resume to start one"))
        files.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
        joined = next((path for path in files if not _is_left_by_an_idle_run(path)), files[0])
        return cls((files[0] if _glimpse(joined).get("phase") == Phase.OVER else joined).parent)

    def clear_idle(self) -> None:
        """For a new start in a folder whose tables nobody joined. Raises DeckError."""
        if idle := list(self.folder.glob(_TABLES)):
            self._prepare()
            with writing(self.folder):
                for path in filter(_is_left_by_an_idle_run, idle):
                    path.unlink()

    def resume(self, hosted: HostedGame, now: float) -> Resumed:
        """Raises DeckError if no table can be opened."""
        self._prepare()
        tables, port = [], None
        findings: list[Finding] = []
        for path in self.folder.glob(_TABLES):
            try:
                if isinstance(saved := next(read_records(read_source(path))), Finding):
                    raise DeckError(saved)
                if (table := read_saved(hosted, saved, now)).number < 1 or path != self._path(table.number):
                    hint = f"call it {self._path(table.number).name} again"
                    raise DeckError(
                        Finding("bad-table", "this file was renamed", saved.place_of("number"), hint)
                    )
            except DeckError as error:
                findings += error.findings
                continue
            tables.append(table)
            if table.clock and saved.data["record"].get("fingerprint") != hosted.engine.fingerprint:
                message = f"the deck's rules have changed since table {table.number} began its game"
                hint = "the game goes on by the new rules; to keep the old ones, undo the change"
                findings.append(Finding("bad-table", message, hint=hint, severity="warning"))
            port = given if type(given := saved.data.get("port")) is int and 0 < given < 2**16 else port
        if not tables:
            raise DeckError(*findings)
        return Resumed(sorted(tables, key=lambda table: table.number), port, findings)

    def has(self, number: int) -> bool:
        return self._path(number).exists()

    def save(self, saved: Mapping[str, Any]) -> None:
        """On the disk itself by the time it returns. Raises DeckError."""
        self._write(self._path(saved["number"]), json.dumps({**saved, "port": self.port}) + "\n")

    def keep_record(self, table: GameTable) -> None:
        """Before another game takes its place."""
        assert table.position
        self._write(
            self.folder / f"record-{table.number}-{table.games}.json", as_json_text(table.position.record)
        )

    def close(self) -> None:
        if self._claim is not None:
            self._claim.close()
            self._claim = None

    def _path(self, number: int) -> Path:
        return self.folder / f"table-{number}.json"

    def _write(self, path: Path, text: str) -> None:
        # Not `write_atomically`, in which writers to one folder take turns: no table may wait for another.
        self._prepare()
        with writing(path):
            (unfinished := path.with_suffix(".unfinished")).unlink(missing_ok=True)
            with open(unfinished, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(text.encode(errors="replace"))
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
            _sync(self.folder)

    def _prepare(self) -> None:
        """Makes the folder, hides it from git, and claims it against a second server."""
        with self._claiming, writing(self.folder):
            ignore = self.folder / ".gitignore"
            if self._claim is not None and ignore.exists():
                return
            self.close()
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError), ignore.open("x") as file:
                file.write("*\n")
            _sync(self.folder.parent)
            self._claim = ExitStack()
            if self._claim.enter_context(locked(self.folder / ".lock", wait=False)) is False:
                self.close()
                message = f"another deckforge table is using {shown_path(self.folder)}"
                raise DeckError(Finding("cannot-serve", message, hint="go on in that one, or stop it first"))


def _glimpse(path: Path) -> Mapping[str, Any]:
    """Empty if it is not a table's file."""
    with suppress(OSError, ValueError, RecursionError):
        if path.match(_TABLES) and isinstance(saved := json.loads(path.read_bytes()), dict):
            return saved
    return {}


def _is_left_by_an_idle_run(path: Path) -> bool:
    saved = _glimpse(path)
    return path.name in (".gitignore", ".lock") or (saved.get("people"), saved.get("games")) == ([], 0)


def _sync(folder: Path) -> None:
    """Makes a new name outlast a power cut, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
