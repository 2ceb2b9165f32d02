"""The one way of running git."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import AnyStr

from deckforge.findings.finding import DeckError, Finding

# Git sets these for its hooks, and they would turn a push's commands on the user's own repository.
_OF_A_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")


def run_git(
    folder: Path, *arguments: str, given: AnyStr, online: bool = False
) -> subprocess.CompletedProcess[AnyStr]:
    """Answers in text if it is given text, and else in bytes. Raises DeckError if git cannot be run.

    The repository may be a stranger's, so give it only commands that run no hook or filter.
    """
    if online:
        environment = {name: value for name, value in os.environ.items() if name not in _OF_A_REPOSITORY}
    else:
        environment = {**os.environ, "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
        arguments = ("-c", "protocol.allow=never", *arguments)
    encoding = "utf-8" if isinstance(given, str) else None
    try:
        return subprocess.run(
            [shutil.which("git") or "git", "-c", "core.fsmonitor=false", *arguments],
            cwd=folder,
            env=environment,
            input=given,
            capture_output=True,
            encoding=encoding,
            errors=encoding and "replace",
        )
    except OSError:
        hint = "install git, and try again"
        raise DeckError(Finding("no-git", "git could not be run", hint=hint)) from None
