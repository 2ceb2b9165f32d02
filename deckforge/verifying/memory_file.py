"""Keeps a `ProofMemory` beside a command's output. A file that is missing or spoilt costs only time."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckforge import limits
from deckforge.engine.proof_memory import ProofMemory
from deckforge.files.atomic import write_atomically
from deckforge.files.folder import read_bytes
from deckforge.findings.finding import BadValue, DeckError
from deckforge.project.project import Project

FILE_NAME = ".proofs"


def remembering(project: Project, folder: Path | None = None) -> Project:
    """The project, set to search in full, and with what is remembered in the folder or else in its build/."""
    return replace(project, proofs=read_memory(project, folder))


def read_memory(project: Project, folder: Path | None = None) -> ProofMemory:
    for each in (folder, None):
        with suppress(BadValue, DeckError, ValueError, RecursionError):
            path = (each or project.build_folder()) / FILE_NAME
            if not path.is_symlink():
                return _from_json(json.loads(read_bytes(path, limits.ASSET_BYTES)))
    return ProofMemory()


def save_memory(project: Project, folder: Path | None = None) -> None:
    """A deck that needed no general search gets no file."""
    if not (memory := project.proofs) or not memory.stamp:
        return
    content = vars(memory) | {"sure": sorted(memory.sure)}
    with suppress(DeckError):
        if read_memory(project, folder) != memory or not (_folder(project, folder) / FILE_NAME).exists():
            write_atomically(_folder(project, folder) / FILE_NAME, json.dumps(content).encode())


def _folder(project: Project, folder: Path | None) -> Path:
    return folder or project.build_folder()


def _from_json(data: Any) -> ProofMemory:
    match data:
        case {
            "stamp": str(stamp),
            "games": dict(games),
            "sure": list(sure),
            "searched_in_vain": dict(in_vain),
        }:
            games = {key: record for key, record in games.items() if isinstance(record, dict)}
            in_vain = {key: effort for key, effort in in_vain.items() if type(effort) is int}
            return ProofMemory(
                stamp, games, {key for key in sure if isinstance(key, str)} & {*games}, in_vain
            )
    raise ValueError
