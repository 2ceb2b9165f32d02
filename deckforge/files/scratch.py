"""Takes turns with other runs in a folder, and gives room there for unfinished work.

The system drops a lock when its process ends, however it ends. So unfinished work that nobody has locked
is a killed run's, and the next run clears it away.
"""

import os
import secrets
import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import takewhile
from pathlib import Path

UNFINISHED = ".deckforge-unfinished"
SET_ASIDE = "set-aside"
"""What is moved here, inside a scratch folder, goes back unless something has taken its place."""

_ABANDONED_AFTER_SECONDS = 24 * 3600  # where there are no locks
_turns: set[tuple[int, str]] = set()


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Waits until no other run has its turn in this folder. Where there are no locks, it cannot wait."""
    turn = (threading.get_ident(), os.path.realpath(folder))
    if turn in _turns:
        yield
        return
    with _lock(folder, wait=True):
        _turns.add(turn)
        try:
            _clear_abandoned(folder)
            yield
        finally:
            _turns.remove(turn)


def tidy(folder: Path) -> None:
    """Clears up after any killed run."""
    if os.path.lexists(folder / UNFINISHED):
        with taking_turns(folder):
            pass


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """An empty folder, from which a file can be renamed into `folder`. Raises OSError."""
    scratch = folder / UNFINISHED / secrets.token_hex(4)
    new_folders = list(takewhile(lambda each: not os.path.lexists(each), (folder, *folder.parents)))
    with ExitStack() as in_use:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with taking_turns(folder):
                scratch.mkdir(parents=True)
                in_use.enter_context(_lock(scratch, wait=True))
            yield scratch
        finally:
            with taking_turns(folder):
                _remove(scratch, folder)
                with suppress(OSError):
                    for each in new_folders:
                        each.rmdir()  # Only if nothing came of the work.


@contextmanager
def _lock(folder: Path, *, wait: bool) -> Iterator[bool | None]:
    """True if it is ours, False if it is another's, and None if it cannot be locked."""
    is_ours = None
    with ExitStack() as opened:
        if sys.platform != "win32":
            import fcntl

            try:
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                opened.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                is_ours = True
            except OSError as error:
                is_ours = False if isinstance(error, BlockingIOError) else None
        yield is_ours


def _clear_abandoned(folder: Path) -> None:
    home = folder / UNFINISHED
    with suppress(OSError):
        if home.is_symlink() or not home.is_dir():  # In a stranger's deck it could lead anywhere.
            home.unlink()
            return
        for scratch in list(home.iterdir()):
            with _lock(scratch, wait=False) as is_ours:
                is_old = time.time() - scratch.lstat().st_mtime > _ABANDONED_AFTER_SECONDS
                if is_ours or (is_ours is None and is_old):
                    _remove(scratch, folder)
        home.rmdir()


def _remove(scratch: Path, folder: Path) -> None:
    with suppress(OSError):
        aside = scratch / SET_ASIDE
        if aside.is_dir() and not (scratch.is_symlink() or aside.is_symlink()):
            for kept in aside.iterdir():
                if not os.path.lexists(folder / kept.name):
                    kept.rename(folder / kept.name)
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.parent.rmdir()
