"""Spares reading a large file again, for as long as the system says that it has not been touched."""

import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_FILES_REMEMBERED = 8192
_SETTLING_NS = 3 * 10**9
"""Some drives tell the time only to two seconds, so a file this new could change and keep its stamp."""


def while_untouched(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """`read` must depend on nothing but the file's content. What it raises is not remembered."""

    @lru_cache(maxsize=_FILES_REMEMBERED)
    def read_once(path: Path, stamp: tuple[int, ...]) -> T:
        return read(path)

    def read_if_touched(path: Path) -> T:
        stamp = _settled_stamp(path)
        return read_once(path, stamp) if stamp else read(path)

    return read_if_touched


def _settled_stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    # A program can put back a file's mtime, but doing so moves its ctime.
    times = status.st_mtime_ns, status.st_ctime_ns
    is_settled = time.time_ns() - max(times) > _SETTLING_NS
    return (status.st_dev, status.st_ino, status.st_size, *times) if is_settled else None
