"""The site's folder, with a manifest that tells deckforge's files from anyone else's."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from deckforge import limits
from deckforge.files.atomic import cannot_write, writing
from deckforge.files.folder import read_bytes
from deckforge.findings.finding import BadValue, DeckError, Finding, shown_path

MANIFEST = ".deckforge.json"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def write_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> dict[str, str]:
    """Into a scratch folder. Returns each file's digest."""
    digests, total, folders = {}, 0, set()
    for name, data in files:
        if (total := total + len(data)) > limits.OUTPUT_BYTES:
            message = (
                f"the site would be larger than the limit of {limits.OUTPUT_BYTES // limits.MEGABYTE:,} MB"
            )
            raise DeckError(Finding("limit", message, hint="leave it out with --only sheets"))
        try:
            if (parent := name.rpartition("/")[0]) not in folders:
                folders.add(parent)
                (folder / parent).mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        except OSError as error:
            raise cannot_write(Path("site", name), error) from None
        digests[name] = digest(data)
    return dict(sorted(digests.items()))


def write_manifest(folder: Path, manifest: Mapping[str, Any]) -> None:
    write_files(folder, [(MANIFEST, json.dumps(manifest, indent=0).encode())])


def parse_manifest(data: bytes | str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(manifest := json.loads(data), dict) and isinstance(manifest.get("files"), dict):
            return manifest
    return {"files": {}}


def read_manifest(site: Path) -> dict[str, Any]:
    try:
        return parse_manifest(read_bytes(site / MANIFEST, limits.YAML_BYTES))
    except BadValue:
        return {"files": {}}


def keep_files_of_others(site: Path, made: Path) -> None:
    """Copies them into the new site."""
    with writing(site):
        for name in _files_of_others(site, made):
            (made / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(site / name, made / name, follow_symlinks=False)


def _files_of_others(site: Path, made: Path) -> list[str]:
    """Raises DeckError if the new site has no room for one."""
    if site.is_symlink() or (site.exists() and not site.is_dir()):
        raise _in_the_way(site)
    own, others = {MANIFEST, *read_manifest(site)["files"]}, []
    for parent, folders, files in os.walk(site, onerror=_unless_absent):
        for path in (Path(parent, name) for name in (*files, *folders)):
            name = path.relative_to(site).as_posix()
            if path.is_dir() and not path.is_symlink():
                if (made / name).is_file():
                    raise _in_the_way(path)
            elif name not in own:
                if (made / name).exists():
                    raise _in_the_way(path)
                others.append(name)
    return others


def _unless_absent(error: OSError) -> None:
    """A folder that cannot be listed may hold anyone's files."""
    if not isinstance(error, FileNotFoundError):
        raise error


def _in_the_way(path: Path) -> DeckError:
    message = f"{shown_path(path)} is in the way of the site, and deckforge did not write it"
    return DeckError(Finding("cannot-write", message, hint="move it, or build elsewhere with --out"))
