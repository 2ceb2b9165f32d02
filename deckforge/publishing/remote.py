"""Where to publish, and the settings with which `git push` would get there from the deck's repository."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from deckforge.files.git import refusal, run_git
from deckforge.findings.finding import DeckError, Finding

Setting = tuple[str, str]
_OF_CONNECTIONS = r"core\.(sshcommand|askpass|gitproxy)|(credential|http|ssh)\..+"
_OF_A_REMOTE = ("proxy", "proxyauthmethod", "receivepack", "uploadpack")


@dataclass(frozen=True)
class Remote:
    address: str
    top: Path
    """Of the deck's repository. Paths in its settings start there."""
    settings: tuple[Setting, ...]
    own_settings: tuple[Setting, ...]
    """Those under [remote "NAME"], by their last word."""
    object_format: str
    """Of the deck's repository, if there is one."""
    author: tuple[Setting, ...]


def find_remote(name: str, folder: Path) -> Remote:
    """`name` may be an address. Raises DeckError if it is neither."""

    def ask(*question: str) -> str:
        done = run_git(folder, *question, given="")
        return "" if done.returncode else done.stdout.rstrip("\n")

    top = Path(ask("rev-parse", "--show-toplevel") or folder)
    if address := ask("remote", "get-url", "--push", "--", name):
        base, wanted = top, _OF_CONNECTIONS
    elif re.search(r"[/\\:]", name) or Path(name).is_dir():
        # Git has already rewritten a named remote's address by the url settings.
        address, base, wanted = name, Path.cwd(), rf"{_OF_CONNECTIONS}|url\..+"
    else:
        raise DeckError(_no_remote(name, folder))
    settings = parse_settings(ask("config", "--list", "-z"))
    values = dict(settings)
    return Remote(
        str((base / address).resolve()) if os.path.exists(base / address) else address,  # noqa: PTH110
        top,
        tuple((key, value) for key, value in settings if re.fullmatch(wanted, key)),
        tuple((word, values[key]) for word in _OF_A_REMOTE if (key := f"remote.{name}.{word}") in values),
        values.get("extensions.objectformat", ""),
        (
            ("user.name", values.get("user.name") or "deckforge"),
            ("user.email", values.get("user.email") or "deckforge@localhost"),
        ),
    )


def parse_settings(listed: str) -> list[Setting]:
    """What `git config --list -z` gives. A key with no value is true."""
    entries = (entry.partition("\n") for entry in listed.split("\0")[:-1])
    return [(key, value if has_value else "true") for key, has_value, value in entries]


def _no_remote(name: str, folder: Path) -> Finding:
    if said := refusal(folder):
        hint = "do as git says, or give the remote's address with --remote"
        return Finding("cannot-publish", f"nothing was published; git says: {said}", hint=hint)
    message = f'the deck is not in a git repository with a remote called "{name}"'
    hint = f"run git remote add {name} ADDRESS, or give the address with --remote"
    return Finding("no-remote", message, hint=hint)
