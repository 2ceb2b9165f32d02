"""Keeps the results of slow work from one build to the next, each under a digest of all that it depends on.

The store is a zip file, for the checksum on each entry. A build writes a new one with only what it used,
so it cannot grow. Whatever goes wrong in reading or writing it costs only time.
"""

import hashlib
import io
import zipfile
from contextlib import suppress
from contextvars import ContextVar
from functools import cached_property

from deckforge.files.atomic import Changes
from deckforge.files.folder import is_file
from deckforge.findings.finding import DeckError

FOLDER = ".deckforge-cache"
STORE = "results.zip"
_NOTES = {
    ".gitignore": b"*\n",
    # Backup programs know a cache by this line: https://bford.info/cachedir/
    "CACHEDIR.TAG": b"Signature: 8a477f597d28d172789f06886806bc55\n",
}

Parts = tuple[bytes, ...]


class Cache:
    """This one keeps nothing. A cache is for one thread."""

    def key(self, *inputs: object) -> str:
        """Their `repr` must tell all about them."""
        return hashlib.sha256(ascii(inputs).encode()).hexdigest()[:40]

    def recall(self, key: str) -> Parts | None:
        return None

    def keep(self, key: str, parts: Parts) -> None:
        """For the next build, which gets nothing else. So call it for what was recalled too."""


_current: ContextVar[Cache] = ContextVar("cache")


def current_cache() -> Cache:
    return _current.get(Cache())


class FolderCache(Cache):
    """The cache in the folder of these changes. It is the current one until they end."""

    def __init__(self, changes: Changes, tools: str) -> None:
        """`tools` stands for the programs that do the work, and is part of every key."""
        self._changes, self._tools, self._kept = changes, tools, set[str]()
        self._own_changes = Changes(changes.folder)  # If these fail, the build has not.
        self._earlier: zipfile.ZipFile | None = None
        with suppress(Exception):  # A damaged zip file can raise almost anything.
            if is_file(path := changes.folder / FOLDER / STORE):
                self._earlier = changes.enter_context(zipfile.ZipFile(path))
        changes.callback(_current.reset, _current.set(self))

    def key(self, *inputs: object) -> str:
        return super().key(self._tools, inputs)

    def recall(self, key: str) -> Parts | None:
        with suppress(Exception):
            # An entry that is compressed is not ours, and could unpack to any size.
            if self._earlier and self._earlier.getinfo(key).compress_type == zipfile.ZIP_STORED:
                lengths = (data := io.BytesIO(self._earlier.read(key))).readline().split()
                return tuple(data.read(int(length)) for length in lengths)
        return None

    def keep(self, key: str, parts: Parts) -> None:
        if key not in self._kept and self._next:
            self._kept.add(key)
            lengths = b" ".join(b"%d" % len(part) for part in parts)
            with suppress(OSError):
                self._next.writestr(zipfile.ZipInfo(key), b"".join([lengths, b"\n", *parts]))

    def save_at_the_end(self) -> None:
        """Unless the changes end in an error, what was kept takes the place of all that was there."""
        self._changes.push(lambda error, *_: None if error else self._save())

    def _save(self) -> None:
        with suppress(OSError, DeckError):
            if self._earlier:
                self._earlier.close()  # Windows moves no file that is open.
            if self._next:
                self._next.close()
                self._own_changes.commit()

    @cached_property
    def _next(self) -> zipfile.ZipFile | None:
        with suppress(OSError, DeckError):
            made = self._changes.enter_context(self._own_changes).new_folder(FOLDER)
            for name, content in _NOTES.items():
                (made / name).write_bytes(content)
            store = zipfile.ZipFile(made / STORE, "w")
            self._changes.callback(_close, store)
            return store
        return None


def _close(store: zipfile.ZipFile) -> None:
    with suppress(OSError):
        store.close()
