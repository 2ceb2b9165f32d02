"""`deckforge diff`"""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckforge.cli.json_errors import errors_also_as
from deckforge.cli.options import DeckOption, Format, FormatOption
from deckforge.cli.terminal import print_json, printable
from deckforge.names import counted

if TYPE_CHECKING:
    from deckforge.comparing.differences import Differences
    from deckforge.deck.model import Card


def diff(
    old: Annotated[
        str,
        typer.Argument(metavar="OLD", help="A git revision, like HEAD or v1, or an earlier copy's folder."),
    ],
    deck: DeckOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """List the cards added, removed and changed since an earlier version."""
    from deckforge.comparing.changes import reprints
    from deckforge.comparing.differences import compare
    from deckforge.comparing.revisions import earlier_version
    from deckforge.project.project import Project

    with errors_also_as(output):
        project = Project.open(deck)
        with earlier_version(project, old) as earlier:
            differences = compare(earlier.deck, project.deck)
            to_print = reprints(earlier.deck, project.deck, backs=project.deck.print.backs != "none")
    if output is Format.JSON:
        print_json(_as_json(differences, to_print))
        return
    for line in _lines(differences):
        typer.echo(printable(line))
    typer.echo(f"{differences}.")
    if copies := sum(card.copies for card in to_print):
        command = f"deckforge build --changed-since {printable(old)}"
        typer.echo(f"To bring a printed deck up to date, print {counted(copies, 'card')}: {command}")


def _lines(differences: "Differences") -> Iterator[str]:
    for sign, cards in (("+", differences.added), ("-", differences.removed)):
        yield from (f"{sign} {card.name}{f' ×{card.copies}' * (card.copies != 1)}" for card in cards)
    for card, changes in differences.changed:
        yield f"~ {card.name}"
        yield from (f"    {field}: {_shown(old)} → {_shown(new)}" for field, old, new in changes)


def _shown(value: Any) -> str:
    return "(none)" if value is None else json.dumps(value, ensure_ascii=False)


def _as_json(differences: "Differences", to_print: "list[Card]") -> dict[str, Any]:
    return {
        "added": [card.as_json() for card in differences.added],
        "removed": [card.as_json() for card in differences.removed],
        "changed": [
            {"name": card.name, "id": card.id, "changes": [change._asdict() for change in changes]}
            for card, changes in differences.changed
        ],
        "reprint": [{"name": card.name, "id": card.id, "copies": card.copies} for card in to_print],
    }
