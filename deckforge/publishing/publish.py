"""Pushes the site to a remote's gh-pages branch, from a scratch repository of its own."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from deckforge.building import site_folder
from deckforge.building.rulebooks import OutputBuilder
from deckforge.deck.parsing.values import spelling
from deckforge.files.git import run_git
from deckforge.findings.finding import DeckError, Finding, without_repeats
from deckforge.lint.checked_deck import deck_findings
from deckforge.press.sheets import Progress
from deckforge.project.project import Project

BRANCH = "gh-pages"
_REFERENCE = f"refs/heads/{BRANCH}"
_GITHUB = re.compile(r"(?:^|[/@])github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?$")
_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]+@")


@dataclass(frozen=True)
class Published:
    remote: str
    """Its address, without any password."""
    url: str
    """Where the site will be served, if that is known."""
    changes: tuple[str, ...]
    """As git lists them: a letter, a tab and a path."""
    findings: tuple[Finding, ...]


def publish(
    project: Project,
    remote: str = "origin",
    *,
    url: str = "",
    dry_run: bool = False,
    progress: Progress = lambda what, done, total: None,
) -> Published:
    """Raises DeckError, having pushed nothing, if the deck has errors or git fails."""
    deck, findings = project.deck, deck_findings(project)
    builder = OutputBuilder(project, deck.print, findings, progress)
    builder.files(["site"])
    address = _address_of(remote, deck.folder.root)
    url = url or spelling(deck.game.get("url")) or pages_url(address)
    with TemporaryDirectory(prefix="deckforge-", ignore_cleanup_errors=True) as scratch:
        site = Path(scratch, "site")
        site_folder.write_manifest(site, {"files": site_folder.write_files(site, builder.site_files(url))})
        branch = _PagesBranch(Path(scratch, "git"), site, address)
        if (changes := branch.stage()) and not dry_run:
            branch.push(f"Publish {' '.join(builder.book.title.split())}", _author(deck.folder.root))
    return Published(_CREDENTIALS.sub("", address), url, changes, without_repeats(findings))


def pages_url(address: str) -> str:
    if not (match := _GITHUB.search(address)):
        return ""
    host = f"{match[1].lower()}.github.io"
    return f"https://{host}/" if match[2].lower() == host else f"https://{host}/{match[2]}/"


class _PagesBranch:
    def __init__(self, repository: Path, site: Path, address: str) -> None:
        self.site, self.address = site, address
        self._options = [f"--git-dir={repository}", f"--work-tree={site}", "-c", "core.autocrlf=false"]
        _git(site, "init", "--quiet", "--bare", "--template=", str(repository))
        hint = "check the remote's address, your connection, and that you can git push there"
        self._exists = bool(self._git("ls-remote", "--", address, _REFERENCE, hint=hint))
        if self._exists:
            self._git("fetch", "--quiet", "--depth=1", "--", address, f"{_REFERENCE}:{_REFERENCE}", hint=hint)
            self._git("read-tree", _REFERENCE)
        self._git("symbolic-ref", "HEAD", _REFERENCE)

    def stage(self) -> tuple[str, ...]:
        """Files that deckforge did not put on the branch, such as CNAME, stay."""
        present = set(self._git("ls-files", "-z").split("\0"))
        if site_folder.MANIFEST in present:
            manifest = site_folder.parse_manifest(self._git("cat-file", "blob", f":{site_folder.MANIFEST}"))
            earlier = "".join(f"{name}\0" for name in manifest["files"] if name and name in present)
            self._git("update-index", "--force-remove", "-z", "--stdin", given=earlier)
        self._git("add", "--force", "--ignore-removal", ".")
        listed = self._git("-c", "core.quotepath=false", "diff", "--cached", "--name-status", "--no-renames")
        return tuple(listed.splitlines())

    def push(self, message: str, author: list[str]) -> None:
        parent = ["-p", _REFERENCE] if self._exists else []
        commit = self._git(*author, "commit-tree", self._git("write-tree"), *parent, given=message)
        hint = f"check that you may push there; if someone else has just changed {BRANCH}, publish again"
        self._git("push", "--quiet", "--", self.address, f"{commit}:{_REFERENCE}", hint=hint)

    def _git(
        self, *arguments: str, given: str = "", hint: str = "check that git works, and try again"
    ) -> str:
        return _git(self.site, *self._options, *arguments, given=given, hint=hint)


def _address_of(remote: str, folder: Path) -> str:
    if address := _git(folder, "remote", "get-url", "--push", "--", remote):
        base = Path(_git(folder, "rev-parse", "--show-toplevel") or folder)
    elif re.search(r"[/\\:]", remote) or Path(remote).is_dir():
        address, base = remote, Path.cwd()
    else:
        message = f'the deck is not in a git repository with a remote called "{remote}"'
        hint = f"run git remote add {remote} ADDRESS, or give the address with --remote"
        raise DeckError(Finding("no-remote", message, hint=hint))
    return str((base / address).resolve()) if os.path.exists(base / address) else address  # noqa: PTH110


def _author(folder: Path) -> list[str]:
    name = _git(folder, "config", "user.name") or "deckforge"
    email = _git(folder, "config", "user.email") or "deckforge@localhost"
    return ["-c", f"user.name={name}", "-c", f"user.email={email}"]


def _git(folder: Path, *arguments: str, given: str = "", hint: str = "") -> str:
    """With a `hint`, a failure is an error; without one, it gives nothing."""
    done = run_git(folder, *arguments, given=given, online=True)
    if done.returncode and hint:
        said = _CREDENTIALS.sub("", " ".join(done.stderr.split()))
        raise DeckError(Finding("cannot-publish", f"nothing was published; git says: {said}", hint=hint))
    return "" if done.returncode else done.stdout.strip()
