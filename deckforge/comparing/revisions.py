"""Opens an earlier version of a deck: another folder, or a revision in git."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from deckforge import limits
from deckforge.files.atomic import cannot_write
from deckforge.files.folder import Folder, is_file, read_bytes
from deckforge.files.git import refusal, run_git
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
        yield _open(path, old, project.language)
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
        yield _open(copy, old, project.language, deck_file.name)


def _open(path: Path, old: str, language: str, name: str = "") -> Project:
    try:
        if name:
            Folder(path).locate(name)
        return Project.open(path / name, language=language)
    except BadValue as fault:
        raise DeckError(fault.at(None, f'in "{old}",')) from None
    except DeckError as error:
        raise DeckError(*(replace(f, message=f'in "{old}", {f.message}') for f in error.findings)) from None


def _commit(old: str, folder: Folder) -> str:
    def parsed(*arguments: str) -> str:
        done = run_git(folder.root, "rev-parse", *arguments, given="")
        return "" if done.returncode else done.stdout.strip()

    if not shutil.which("git"):
        reason = "git is not installed"
    elif found := parsed("--verify", "--quiet", "--end-of-options", f"{old}^{{commit}}"):
        return found
    elif said := refusal(folder.root):
        message = f'there is no deck at "{old}", and git says: {said}'
        raise DeckError(Finding("no-revision", message, hint="do as git says, and try again"))
    else:
        reason = "git has no such revision" if parsed("--git-dir") else "this deck is not in a git repository"
    raise DeckError(Finding("no-revision", f'there is no deck at "{old}", and {reason}', hint=_HINT))


def _blobs(commit: str, folder: Folder) -> Iterator[_Blob]:
    listed = run_git(folder.root, "ls-tree", "-r", "-l", "-z", commit, given=b"")
    for line in [] if listed.returncode else listed.stdout.split(b"\0")[:-1]:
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
    if (read := run_git(folder.root, "cat-file", "--batch", given=wanted)).returncode:
        raise DeckError(Finding("no-revision", "git cannot read the files of that revision", hint=_HINT))
    contents, position = read.stdout, 0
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
