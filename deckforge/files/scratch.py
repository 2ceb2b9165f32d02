"""Takes turns with other runs in a folder, and gives room there for unfinished work.

The system drops a lock when its process ends, however it ends. So unfinished work that nobody has locked
is a killed run's, and the next run clears it away.
"""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import takewhile
from pathlib import Path

UNFINISHED = ".deckforge-unfinished"
SET_ASIDE = "set-aside"
"""What is moved here, inside a scratch folder, goes back unless something has taken its place."""

_TURN = f"{UNFINISHED}.lock"
_ABANDONED_AFTER_SECONDS = 24 * 3600  # where there are no locks


@contextmanager
def locked(path: Path, *, wait: bool) -> Iterator[bool | None]:
    """True if it is ours, False if it is another's, and None if it cannot be locked.

    The file is there only meanwhile. A thread never waits for itself, and without `wait` any may let go.
    """
    from filelock import FileLock, Timeout

    # Any user's run may share the lock. A soft one would outlast a killed run.
    lock = FileLock(
        path, mode=0o666, fallback_to_soft=False, blocking=wait, is_singleton=wait, thread_local=wait
    )
    with ExitStack() as held:
        is_ours = None
        try:
            is_ours = held.enter_context(lock).is_locked
        except Timeout:
            is_ours = False
        except OSError:  # The folder is read-only, its drive has no locks, or the file is a link.
            pass
        try:
            yield is_ours
        finally:
            # filelock removes the file only on Windows. Elsewhere that is safe only before letting go.
            if is_ours is not False and lock.lock_counter <= 1:
                with suppress(OSError):
                    path.unlink()


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Waits until no other run has its turn in this folder. Where there are no locks, it cannot wait."""
    with locked(folder / _TURN, wait=True):
        _clear_abandoned(folder)
        yield


def tidy(folder: Path) -> None:
    """Clears up after any killed run."""
    if any(os.path.lexists(folder / name) for name in (UNFINISHED, _TURN)):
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
                if scratch.parent.is_symlink():  # One that could not be cleared away.
                    scratch.parent.unlink()
                scratch.mkdir(parents=True)
                in_use.enter_context(locked(scratch.with_suffix(".lock"), wait=False))
            yield scratch
        finally:
            with taking_turns(folder):
                in_use.close()
                _remove(scratch, folder)
            with suppress(OSError):
                for each in new_folders:
                    each.rmdir()  # Only if nothing came of the work.


def _clear_abandoned(folder: Path) -> None:
    home = folder / UNFINISHED
    with suppress(OSError):
        if home.is_symlink() or not home.is_dir():  # In a stranger's deck it could lead anywhere.
            home.unlink()
            return
        for scratch in list(home.iterdir()):
            with suppress(OSError), locked(scratch.with_suffix(".lock"), wait=False) as is_ours:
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
