"""A remote's gh-pages branch, updated from a scratch repository so that the deck's own is not touched."""

import re
from pathlib import Path

from deckforge.building import site_folder
from deckforge.files.git import run_scratch_git
from deckforge.findings.finding import DeckError, Finding
from deckforge.publishing.remote import Remote, Setting, parse_settings

BRANCH = "gh-pages"
_REFERENCE = f"refs/heads/{BRANCH}"
_REMOTE = "deckforge-pages"
_OBJECT_FORMATS = {40: "sha1", 64: "sha256"}
_CONNECTION_HINT = "check the remote's address, your connection, and that you can git push there"


def without_passwords(text: str) -> str:
    return re.sub(r"(?<=://)[^/@\s]+@", "", text)


class PagesBranch:
    def __init__(self, repository: Path, site: Path, remote: Remote) -> None:
        self._repository, self._site, self._top = repository, site, remote.top
        self._settings: list[Setting] = []
        self._settings = self._settings_for(remote)
        listed = self._git(self._top, "ls-remote", "--heads", _REMOTE, hint=_CONNECTION_HINT)
        heads = {name: commit for commit, name in (line.split("\t") for line in listed.splitlines())}
        # An empty remote does not tell its kind of hash, which must be that of the deck's repository.
        kind = next((_OBJECT_FORMATS.get(len(commit)) for commit in heads.values()), remote.object_format)
        self._git(site, "init", "--quiet", "--bare", "--template=", f"--object-format={kind or 'sha1'}")
        self._exists = _REFERENCE in heads
        if self._exists:
            fetch = ("fetch", "--quiet", "--depth=1", _REMOTE, f"{_REFERENCE}:{_REFERENCE}")
            self._git(self._top, *fetch, hint=_CONNECTION_HINT)
            self._in_site("read-tree", _REFERENCE)
        self._in_site("symbolic-ref", "HEAD", _REFERENCE)

    def stage(self) -> tuple[str, ...]:
        """Files that deckforge did not put on the branch, such as CNAME, stay."""
        git = self._in_site
        present = set(git("ls-files", "-z").split("\0"))
        if site_folder.MANIFEST in present:
            manifest = site_folder.parse_manifest(git("cat-file", "blob", f":{site_folder.MANIFEST}"))
            earlier = "".join(f"{name}\0" for name in manifest["files"] if name and name in present)
            git("update-index", "--force-remove", "-z", "--stdin", given=earlier)
        git("add", "--force", "--ignore-removal", ".")
        listed = git("-c", "core.quotepath=false", "diff", "--cached", "--name-status", "--no-renames")
        return tuple(listed.splitlines())

    def push(self, message: str) -> None:
        parent = ["-p", _REFERENCE] if self._exists else []
        commit = self._in_site("commit-tree", self._in_site("write-tree"), *parent, given=message)
        hint = f"check that you may push there; if someone else has just changed {BRANCH}, publish again"
        self._git(self._top, "push", "--quiet", _REMOTE, f"{commit}:{_REFERENCE}", hint=hint)

    def _settings_for(self, remote: Remote) -> list[Setting]:
        """Only those that git lacks here: it would send a header twice, or ask a helper twice."""
        lacking = list(remote.settings)
        for setting in parse_settings(self._git(self._site, "config", "--list", "-z")):
            if setting in lacking:
                lacking.remove(setting)
        own = [("url", remote.address), *remote.own_settings]
        return [*lacking, *remote.author, *((f"remote.{_REMOTE}.{word}", value) for word, value in own)]

    def _in_site(self, *arguments: str, given: str = "") -> str:
        return self._git(self._site, "--work-tree=.", "-c", "core.autocrlf=false", *arguments, given=given)

    def _git(
        self,
        folder: Path,
        *arguments: str,
        given: str = "",
        hint: str = "check that git works, and try again",
    ) -> str:
        done = run_scratch_git(self._repository, folder, *arguments, given=given, settings=self._settings)
        if done.returncode:
            said = without_passwords(" ".join(done.stderr.split()))
            raise DeckError(Finding("cannot-publish", f"nothing was published; git says: {said}", hint=hint))
        return done.stdout.strip()
