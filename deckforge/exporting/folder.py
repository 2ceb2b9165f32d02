"""Puts an export into its folder: all of it or none, removing its own stale files and nothing else."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from deckforge import limits
from deckforge.files.atomic import cannot_write, write_atomically
from deckforge.files.folder import Folder, is_file, read_bytes
from deckforge.files.scratch import scratch_in, taking_turns
from deckforge.findings.finding import BadValue, DeckError, Finding, shown_path

RECORD = ".deckforge-export.json"
_Record = dict[str, dict[str, str]]
"""For each target that was exported here, its files and their digests."""


@contextmanager
def replacing(folder: Path, target: str, names: list[str]) -> Iterator[Path]:
    """Gives an empty folder to write in. Afterwards its files are in `folder`, and listed in `names`."""
    try:
        with scratch_in(folder) as scratch:
            (staging := scratch / "export").mkdir()
            yield staging
            files = filter(Path.is_file, sorted(staging.rglob("*")))
            written = {path.relative_to(staging).as_posix(): _digest(path) for path in files}
            with taking_turns(folder):
                _move_in(written, staging, folder, target)
        names += written
    except OSError as error:
        raise cannot_write(folder, error) from None
    except UnicodeEncodeError:
        message = "this computer's file names cannot hold the letters of a card's id"
        raise DeckError(Finding("cannot-write", message, hint="set PYTHONUTF8=1, and export again")) from None


def _move_in(written: dict[str, str], staging: Path, folder: Path, target: str) -> None:
    record = _read_record(folder)
    earlier, ours = record.get(target, {}), {name for files in record.values() for name in files}
    for name, digest in written.items():
        path = folder / name
        replaceable = is_file(path) and (name in ours or _digest(path) == digest)
        if not Folder(folder).holds(path.parent) or (os.path.lexists(path) and not replaceable):
            message = f"{shown_path(path)} is in the way, and no export wrote it"
            raise DeckError(
                Finding("file-exists", message, hint="move it, or choose another folder with --out")
            )
    # Recorded first, so that an export that is cut short leaves no file unaccounted for.
    _write_record(folder, record | {target: earlier | written})
    for name in earlier.keys() - written.keys():
        _remove_stale(folder, name, earlier[name])
    for name in written:
        (folder / name).parent.mkdir(exist_ok=True)
        (staging / name).replace(folder / name)
    _write_record(folder, record | {target: written})


def _remove_stale(folder: Path, name: str, digest: str) -> None:
    """Not if it has been edited since. The record may be a stranger's, so its paths are not trusted."""
    with suppress(BadValue, OSError):
        if is_file(path := Folder(folder).locate(name)) and _digest(path) == digest:
            path.unlink()
            if path.parent != folder:
                path.parent.rmdir()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_record(folder: Path) -> _Record:
    try:
        record = json.loads(read_bytes(Folder(folder).locate(RECORD), limits.YAML_BYTES))
        return {target: dict(files.items()) for target, files in record.items()}
    except (ValueError, AttributeError, RecursionError):
        return {}


def _write_record(folder: Path, record: _Record) -> None:
    write_atomically(folder / RECORD, json.dumps(record, indent=1, sort_keys=True).encode())
