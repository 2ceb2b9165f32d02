"""`deckforge publish`"""

from collections import Counter
from typing import Annotated

import typer

from deckforge.cli.build import SiteUrlOption
from deckforge.cli.options import DeckOption
from deckforge.cli.terminal import print_findings, printable, progress_bar
from deckforge.names import counted, listing

_VERBS = {"A": "added", "D": "removed"}


def publish(
    deck: DeckOption = None,
    remote: Annotated[str, typer.Option(metavar="NAME", help="A git remote, or its address.")] = "origin",
    site_url: SiteUrlOption = "",
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would change, and push nothing.")
    ] = False,
) -> None:
    """Build the website and push it to a gh-pages branch."""
    from deckforge.project.project import Project
    from deckforge.publishing.pages_branch import BRANCH
    from deckforge.publishing.publish import publish as publish_site

    with progress_bar() as progress:
        project = Project.open(deck, tolerant=True)
        published = publish_site(project, remote, url=site_url, dry_run=dry_run, progress=progress)
    print_findings(published.findings)
    where = f"{BRANCH} at {published.remote}"
    tally = Counter(_VERBS.get(change[0], "changed") for change in published.changes)
    changes = listing(f"{counted(count, 'file')} {verb}" for verb, count in sorted(tally.items()))
    if not changes:
        typer.echo(printable(f"{where} is already up to date."))
    elif dry_run:
        typer.echo(printable(f"Would publish to {where}: {changes}. Nothing was pushed."))
    else:
        typer.echo(printable(f"Published to {where}: {changes}."))
        if published.url:
            typer.echo(printable(f"Once the host serves that branch, the site is at {published.url}"))
