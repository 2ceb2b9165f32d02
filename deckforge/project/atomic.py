"""Writes a file so that a reader, a crash or a second writer never meets half of it."""

import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from deckforge.deck.findings import DeckError, Finding, shown_path

_ABANDONED_AFTER_SECONDS = 3600


def write_atomically(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(path.parent)
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, partial)
        partial.replace(path)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def cannot_write(path: Path, error: OSError) -> DeckError:
    hint = "close it in other programs, and check that the disk has room and that you may write there"
    return DeckError(Finding("cannot-write", f"cannot write {shown_path(path)}: {error.strerror}", hint=hint))


def _remove_abandoned(folder: Path) -> None:
    """A killed process cannot clear up after itself. A recent file may belong to one that still runs."""
    for partial in folder.glob(".*.????????.partial"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                partial.unlink()
