"""`deckforge accept`"""

from pathlib import Path
from typing import Annotated

import typer

from deckforge.cli.options import DeckOption
from deckforge.cli.terminal import print_findings, printable
from deckforge.findings.finding import DeckError
from deckforge.findings.report import tally


def accept(
    submissions: Annotated[
        list[Path], typer.Argument(metavar="SUBMISSION", help="Files or folders of cards.")
    ],
    deck: DeckOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Refuse cards with warnings too.")] = False,
) -> None:
    """Add submitted cards, and their art, to the deck."""
    from deckforge.lint import editing

    try:
        report = editing.accept(deck, submissions, strict=strict)
    except DeckError as error:
        print_findings(error.findings)
        typer.echo(f"Nothing was changed: {tally(error.findings)}.", err=True)
        raise typer.Exit(1) from None
    print_findings(report.findings)
    new_art = report.proposal.new_art if report.proposal else {}
    for card in report.cards:
        art = f", with {card.fields['art']}" if card.fields.get("art") in new_art else ""
        typer.echo(printable(f'Added "{card.name}"{art}.'))
