"""Sees to it that a card suggested on the published site can reach its designer."""

from collections.abc import Iterator
from pathlib import Path

from deckforge.files.git import run_git
from deckforge.findings.finding import Finding
from deckforge.rulebook.catalog import Catalog
from deckforge.rulebook.routes import github_repository, routes_of


def repository_of(remote: str, address: str, folder: Path) -> str:
    """The address of the deck's folder on GitHub, without any password. Empty if the remote is elsewhere."""

    def ask(*question: str) -> str:
        answer = run_git(folder, *question, given="")
        return "" if answer.returncode else answer.stdout.strip()

    # Git's settings may have rewritten the address, as for an SSH alias.
    named = (
        each for each in (address, ask("config", f"remote.{remote}.url")) if "github.com" in each.lower()
    )
    if not (found := next(filter(None, map(github_repository, named)), None)):
        return ""
    usual = ask("symbolic-ref", "--short", f"refs/remotes/{remote}/HEAD").removeprefix(f"{remote}/")
    branch = usual or ask("symbolic-ref", "--short", "HEAD") or found.branch
    return found._replace(branch=branch, folder=ask("rev-parse", "--show-prefix")).address


def route_findings(catalog: Catalog, repository: str) -> Iterator[Finding]:
    deck = catalog.deck
    if catalog.takes_suggestions and not any(routes_of(deck, repository)):
        message = "the site has a form for suggesting cards, but no address to send them to"
        hint = (
            "under game:, add contact: with your email address or a link, or repository: with the game's "
            "address on GitHub; or remove the form with suggestions: false"
        )
        place = deck.document.key_place("game" if "game" in deck.document else "cards")
        yield Finding("no-route", message, place, hint, "warning")
