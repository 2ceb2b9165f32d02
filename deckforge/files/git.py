"""The one way of running git."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import CompletedProcess
from typing import AnyStr

from deckforge.findings.finding import DeckError, Finding

# Git sets these for its hooks. They hold for the current folder, and commands here run in others.
_OF_A_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}


def run_git(folder: Path, *arguments: str, given: AnyStr) -> CompletedProcess[AnyStr]:
    """Asks the repository that holds `folder`, without the network.

    Answers in text if it is given text, and else in bytes. Raises DeckError if git cannot be run.
    The repository may be a stranger's, so give it only commands that run no hook or filter.
    """
    variables = {**_OFFLINE, **_named_repository(folder)}
    return _run(folder, ["-c", "protocol.allow=never", *arguments], given, variables)


def run_scratch_git(
    repository: Path, folder: Path, *arguments: str, given: str, settings: Sequence[tuple[str, str]] = ()
) -> CompletedProcess[str]:
    """Works in a repository of deckforge's own, and may use the network."""
    # Settings can hold passwords, which other users of the computer could read on a command line.
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    variables = {"GIT_DIR": str(repository), "GIT_CONFIG_COUNT": str(first + len(settings))}
    for number, (key, value) in enumerate(settings, first):
        variables |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return _run(folder, arguments, given, variables)


def refusal(folder: Path) -> str:
    """Git's own words, if there is a repository that it will not open, such as another user's."""
    is_expected = _is_in_a_repository(folder) or "GIT_DIR" in os.environ
    if not is_expected or not (done := run_git(folder, "rev-parse", "--git-dir", given="")).returncode:
        return ""
    return " ".join(done.stderr.split())


def _is_in_a_repository(folder: Path) -> bool:
    return any(os.path.lexists(each / ".git") for each in (folder, *folder.parents))


def _named_repository(folder: Path) -> dict[str, str]:
    """With GIT_DIR alone, git would take `folder` for the top of the work tree, so a .git above it wins."""
    named = {name: os.environ[name] for name in ("GIT_DIR", "GIT_WORK_TREE") if name in os.environ}
    if not named or ("GIT_WORK_TREE" not in named and _is_in_a_repository(folder)):
        return {}
    found = _run(Path.cwd(), ["rev-parse", "--absolute-git-dir", "--show-toplevel"], "", named)
    if found.returncode:
        return {name: str(Path(path).absolute()) for name, path in named.items()}
    repository, top = found.stdout.splitlines()
    return {"GIT_DIR": repository, "GIT_WORK_TREE": top} if folder.resolve().is_relative_to(top) else {}


def _run(
    folder: Path, arguments: Sequence[str], given: AnyStr, variables: Mapping[str, str]
) -> CompletedProcess[AnyStr]:
    inherited = {name: value for name, value in os.environ.items() if name not in _OF_A_REPOSITORY}
    encoding = "utf-8" if isinstance(given, str) else None
    try:
        return subprocess.run(
            [shutil.which("git") or "git", "-c", "core.fsmonitor=false", *arguments],
            cwd=folder,
            env={**inherited, **variables},
            input=given,
            capture_output=True,
            encoding=encoding,
            errors=encoding and "replace",
        )
    except OSError:
        hint = "install git, and try again"
        raise DeckError(Finding("no-git", "git could not be run", hint=hint)) from None
