"""Pushes the site to a remote's gh-pages branch."""

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from deckforge.building import site_folder
from deckforge.building.rulebooks import OutputBuilder
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import Finding, without_repeats
from deckforge.lint.checked_deck import deck_findings
from deckforge.press.sheets import Progress
from deckforge.project.project import Project
from deckforge.publishing.pages_branch import PagesBranch, without_passwords
from deckforge.publishing.remote import find_remote
from deckforge.publishing.suggestion_route import repository_of, route_findings

_GITHUB = re.compile(r"(?:^|[/@])github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?$")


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
    found = find_remote(remote, deck.folder.root)
    address = found.address
    url = url or spelling(deck.game.get("url")) or pages_url(address)
    repository = repository_of(remote, address, deck.folder.root)
    findings += route_findings(builder.book.catalog, repository)
    with TemporaryDirectory(prefix="deckforge-", ignore_cleanup_errors=True) as scratch:
        site = Path(scratch, "site")
        files = site_folder.write_files(site, builder.site_files(url, repository))
        site_folder.write_manifest(site, {"files": files})
        branch = PagesBranch(Path(scratch, "git"), site, found)
        if (changes := branch.stage()) and not dry_run:
            branch.push(f"Publish {' '.join(builder.book.title.split())}")
    return Published(without_passwords(address), url, changes, without_repeats(findings))


def pages_url(address: str) -> str:
    if not (match := _GITHUB.search(address)):
        return ""
    host = f"{match[1].lower()}.github.io"
    return f"https://{host}/" if match[2].lower() == host else f"https://{host}/{match[2]}/"
