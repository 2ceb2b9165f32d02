"""`deckforge diff`"""

from typing import Annotated

import typer

from deckforge.cli.options import DeckOption, Format, FormatOption, errors_also_as
from deckforge.cli.terminal import print_json, printable
from deckforge.names import counted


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
    from deckforge.comparing.rules import changed_rules
    from deckforge.project.project import Project

    with errors_also_as(output):
        project = Project.open(deck)
        with earlier_version(project, old) as earlier:
            differences = compare(earlier.deck, project.deck)
            rules = changed_rules(earlier.deck, project.deck)
            to_print = reprints(earlier.deck, project.deck, backs=project.deck.print.backs != "none")
    if output is Format.JSON:
        reprint = [{"name": card.name, "id": card.id, "copies": card.copies} for card in to_print]
        print_json(differences.as_json() | {"reprint": reprint} | ({"rules": rules} if rules else {}))
        return
    for line in differences.lines():
        typer.echo(printable(line))
    if rules:
        typer.echo("~ The rules")
        for line in rules:
            typer.echo(printable(f"    {line}"))
    typer.echo(f"{differences}; the rules changed too." if rules else f"{differences}.")
    if copies := sum(card.copies for card in to_print):
        command = f"deckforge build --changed-since {printable(old)}"
        typer.echo(f"To bring a printed deck up to date, print {counted(copies, 'card')}: {command}")
