"""A full disk or memory is the computer's fault, wherever it is met, and is not to be blamed on the deck."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from deckforge.findings.finding import DeckError, Finding

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
MAKE_ROOM = "make room on the disk, and try again"


@contextmanager
def shortages_explained() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        hint = "close other programs, or work on a part of the deck with --where"
        raise DeckError(Finding("out-of-memory", "this computer ran out of memory", hint=hint)) from None
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        message = f"cannot write {error.filename or 'the result'}: {error.strerror}"
        raise DeckError(Finding("cannot-write", message, hint=MAKE_ROOM)) from None
