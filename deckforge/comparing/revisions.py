"""Opens an earlier version of a deck: another folder, or a revision in git."""

import hashlib
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from deckforge import limits
from deckforge.files.atomic import cannot_write
from deckforge.files.folder import Folder, is_file, read_bytes
from deckforge.findings.finding import BadValue, DeckError, Finding
from deckforge.project.project import Project

_HINT = "name a folder that holds an earlier copy of the deck, or a git commit, tag or branch, like HEAD"
_LARGE_FILE_POINTER = re.compile(rb"version https://git-lfs\S+\noid sha256:([0-9a-f]{64})\n")
_LINK_MODE = "120000"


class _Blob(NamedTuple):
    name: str
    mode: str
    id: str
    size: int


@contextmanager
def earlier_version(project: Project, old: str) -> Iterator[Project]:
    """Its files may be gone once the block ends."""
    path = Path(old)
    if is_file(path) or any(is_file(path / name) for name in ("cards.yaml", "cards.yml")):
        yield _open(path, old)
        return
    deck_file = project.deck.document.source.path
    with TemporaryDirectory(prefix="deckforge-") as temporary:
        copy = Path(temporary)
        try:
            _check_out(_commit(old, project.deck.folder), project.deck.folder, copy)
        except OSError as error:
            raise cannot_write(copy, error) from None
        if not is_file(copy / deck_file.name):
            raise DeckError(Finding("no-revision", f'there was no {deck_file.name} in "{old}"', hint=_HINT))
        yield _open(copy, old, deck_file.name)


def _open(path: Path, old: str, name: str = "") -> Project:
    try:
        if name:
            Folder(path).locate(name)
        return Project.open(path / name)
    except BadValue as fault:
        raise DeckError(fault.at(None, f'in "{old}",')) from None
    except DeckError as error:
        raise DeckError(*(replace(f, message=f'in "{old}", {f.message}') for f in error.findings)) from None


def _git(folder: Folder, *arguments: str, given: bytes = b"") -> bytes | None:
    """Only commands that run no hook or filter, since the repository may be a stranger's."""
    if not (program := shutil.which("git")):
        return None
    result = subprocess.run(
        [program, "-c", "core.fsmonitor=false", "-c", "protocol.allow=never", *arguments],
        cwd=folder.root,
        env={**os.environ, "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""},
        input=given,
        capture_output=True,
    )
    return None if result.returncode else result.stdout


def _commit(old: str, folder: Folder) -> str:
    if found := _git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{old}^{{commit}}"):
        return found.decode().strip()
    if not shutil.which("git"):
        reason = "git is not installed"
    elif _git(folder, "rev-parse", "--git-dir"):
        reason = "git has no such revision"
    else:
        reason = "this deck is not in a git repository"
    raise DeckError(Finding("no-revision", f'there is no deck at "{old}", and {reason}', hint=_HINT))


def _blobs(commit: str, folder: Folder) -> Iterator[_Blob]:
    for line in (_git(folder, "ls-tree", "-r", "-l", "-z", commit) or b"").split(b"\0")[:-1]:
        about, _, name = os.fsdecode(line).partition("\t")
        mode, kind, blob_id, size = about.split()
        wanted = kind == "blob" and size.isdigit() and PurePosixPath(name).parts[0] != "build"
        if wanted and int(size) <= limits.ASSET_BYTES:
            yield _Blob(name, mode, blob_id, int(size))


def _check_out(commit: str, folder: Folder, copy: Path) -> None:
    blobs = list(_blobs(commit, folder))
    if sum(blob.size for blob in blobs) > limits.OUTPUT_BYTES:
        message = f"that revision is larger than the limit of {limits.OUTPUT_BYTES // limits.MEGABYTE:,} MB"
        raise DeckError(Finding("limit", message, hint="check it out into a folder, and name the folder"))
    wanted = "".join(f"{blob.id}\n" for blob in blobs).encode()
    contents, position = _git(folder, "cat-file", "--batch", given=wanted), 0
    if contents is None:
        raise DeckError(Finding("no-revision", "git cannot read the files of that revision", hint=_HINT))
    for blob in blobs:
        start = contents.index(b"\n", position) + 1
        data, position = contents[start : start + blob.size], start + blob.size + 1
        with suppress(BadValue):  # A path that leads out of the deck could not be used in it anyway.
            target = Folder(copy).locate(blob.name)
            target.parent.mkdir(parents=True, exist_ok=True)
            if blob.mode == _LINK_MODE:
                target.symlink_to(os.fsdecode(data))
            else:
                target.write_bytes(_real_content(data, blob.name, folder))


def _real_content(data: bytes, name: str, folder: Folder) -> bytes:
    """Git LFS stores a pointer in place of a picture. If the picture is unchanged, it is at hand."""
    if pointer := _LARGE_FILE_POINTER.match(data):
        with suppress(BadValue):
            present = read_bytes(folder.locate(name), limits.ASSET_BYTES)
            if hashlib.sha256(present).hexdigest().encode() == pointer[1]:
                return present
    return data
