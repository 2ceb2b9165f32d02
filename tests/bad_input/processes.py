"""Runs the command line in a process of its own, to be killed, starved or raced.

The process is forked, so that each run need not import everything again.
"""

import os
import shlex
import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import pytest

from deckforge.cli.app import main
from deckforge.files.cache import FOLDER

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and resource limits")
_USUALLY_NEEDED = (
    "building.build",
    "lint.editing",
    "importing.importer",
    "building.rulebooks",
    "layout.pictures.svg",
)
_CHANGES = ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.link")


class Ended(NamedTuple):
    status: int
    """Negative for a signal."""
    said: str


class Process:
    def __init__(self, command, prepare=lambda: None):
        """`prepare` is called in the new process, before the command."""
        for module in _USUALLY_NEEDED:
            import_module(f"deckforge.{module}")
        reading, writing = os.pipe()
        self.id = os.fork()
        if self.id:
            os.close(writing)
            self._output = reading
            return
        status = 99
        try:
            sys.stdout = sys.stderr = os.fdopen(writing, "w", buffering=1, encoding="utf-8")
            sys.argv = ["deckforge", *shlex.split(command)]
            os.environ["DECKFORGE_DEBUG"] = "1"
            prepare()
            main()
        except SystemExit as exit:
            status = exit.code or 0
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)

    def wait(self):
        with os.fdopen(self._output, encoding="utf-8") as output:
            said = output.read()
        status = os.waitstatus_to_exitcode(os.waitpid(self.id, 0)[1])
        assert "Traceback" not in said, said
        return Ended(status, said)


def before_each_change(act):
    """Calls act(event, path) before this process makes, moves or removes any file or folder."""

    def hook(event, arguments):
        opens_to_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (event in _CHANGES or opens_to_write) and "__pycache__" not in str(arguments[0]):
            act(event, str(arguments[0]))

    sys.addaudithook(hook)


def files():
    """Less the cache, which a build may fail to save and still succeed."""
    found = (path for path in Path().rglob("*") if path.is_file() and FOLDER not in path.parts)
    return {path.as_posix(): path.read_bytes() for path in found}
