"""Writes files so that a reader, a crash, a full disk or a second writer never meets half of one."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from deckforge.files.scratch import SET_ASIDE, scratch_in, taking_turns
from deckforge.findings.finding import DeckError, Finding, shown_path
from deckforge.findings.shortages import MAKE_ROOM, NO_ROOM

_IN_THE_WAY = "move what is in the way, or write somewhere else"
_ADVICE = {
    **dict.fromkeys(NO_ROOM, MAKE_ROOM),
    **dict.fromkeys((errno.EISDIR, errno.ENOTDIR, errno.EEXIST, errno.ELOOP), _IN_THE_WAY),
    errno.ENAMETOOLONG: "choose a shorter name",
}


class Changes(ExitStack):
    """Files and folders that take their places together, in order, at `commit`. Until then nothing changes.

    They are made in scratch room inside `folder`. Use it in a `with`; its methods raise DeckError.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self._scratches: dict[Path, Path] = {}
        self._made: dict[Path, Path] = {}

    def write(self, path: Path, data: bytes) -> None:
        with writing(path):
            if path.is_dir():
                raise OSError(errno.EISDIR, "a folder has that name")
            if path.exists() and not os.access(path, os.W_OK):
                raise OSError(errno.EACCES, "it is read-only")
            with (made := self._room_for(path)).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(path, made)

    def new_folder(self, name: str) -> Path:
        """An empty folder to fill, which will replace the whole of `folder / name`."""
        with writing(self.folder / name):
            (made := self._room_for(self.folder / name)).mkdir()
        return made

    def move(self, made: Path, path: Path) -> None:
        """For a file or folder that is already in scratch room."""
        self._made[path] = made

    def commit(self) -> None:
        if not self._made:
            return
        with taking_turns(self.folder), ExitStack() as undo:
            for path, made in self._made.items():
                with writing(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    _replace(path, made, undo)
            undo.pop_all()

    def _room_for(self, path: Path) -> Path:
        home = self.folder if path.is_relative_to(self.folder) else path.parent
        if home not in self._scratches:
            self._scratches[home] = self.enter_context(scratch_in(home))
        return self._made.setdefault(path, self._scratches[home] / str(len(self._made)))


def write_atomically(path: Path, data: bytes) -> None:
    with Changes(path.parent) as changes:
        changes.write(path, data)
        changes.commit()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a finding about this path."""
    try:
        yield
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path, error: OSError) -> DeckError:
    hint = _ADVICE.get(error.errno or 0, "close it in other programs, and check that you may write there")
    reason = "a file or a broken link is where a folder should be" if error.errno == errno.EEXIST else None
    message = f"cannot write {shown_path(path)}: {reason or error.strerror}"
    return DeckError(Finding("cannot-write", message, hint=hint))


def _replace(path: Path, made: Path, undo: ExitStack) -> None:
    """A file is replaced in one step, while a second link keeps it. A folder has to make way first."""
    if made.is_dir() and path.is_dir():
        (aside := made.with_name(SET_ASIDE)).mkdir(exist_ok=True)
        undo.callback(_move_back, aside / path.name, path)
        path.rename(aside / path.name)
    if os.path.lexists(path):
        earlier = made.with_suffix(".earlier")
        try:
            earlier.hardlink_to(path)
        except OSError:  # Memory sticks and some shared drives have no links.
            shutil.copy2(path, earlier, follow_symlinks=False)
        undo.callback(_move_back, earlier, path)
    else:
        undo.callback(_move_back, path, made)
    made.replace(path)


def _move_back(path: Path, place: Path) -> None:
    with suppress(OSError):
        path.replace(place)
