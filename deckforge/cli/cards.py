"""`deckforge cards`"""

from enum import StrEnum
from typing import Annotated

import typer

from deckforge.cli.options import DeckOption, Format, errors_also_as, parsed
from deckforge.cli.terminal import print_findings, print_json
from deckforge.findings.finding import reported_at


class CardsFormat(StrEnum):
    TABLE = "table"
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


def cards(
    deck: DeckOption = None,
    output: Annotated[
        CardsFormat,
        typer.Option(
            "--format", case_sensitive=False, help="A table to read, or JSON or CSV with every field."
        ),
    ] = CardsFormat.TABLE,
    where: Annotated[
        list[str] | None,
        typer.Option(metavar="TEST", help='Such as faction=Beast or "cost>=3". Repeat it to narrow.'),
    ] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD", help="Count cards and copies by this field, like cost. Repeat it for more."
        ),
    ] = None,
) -> None:
    """List the cards of the deck, or count them."""
    from deckforge.deck.selection import FieldTest, require_field
    from deckforge.deck.spreadsheets.writing import as_csv, card_rows
    from deckforge.listing.tally import CardTally
    from deckforge.project.project import Project

    conditions = [parsed("--where", text, FieldTest.parse) for text in where or ()]
    fields = list(dict.fromkeys(filter(None, by or ())))
    with errors_also_as(Format.JSON if output is CardsFormat.JSON else Format.TEXT):
        project = Project.open(deck)
        with reported_at(None):
            for field in (*fields, *(condition.field for condition in conditions)):
                require_field(project.deck, field)
    print_findings(project.deck.findings)
    chosen = [card for card in project.deck.cards if all(condition.holds(card) for condition in conditions)]
    tally = CardTally(chosen, fields) if fields else None
    if output is CardsFormat.JSON:
        print_json(tally.as_json() if tally else [card.as_json() for card in chosen])
    elif output is CardsFormat.CSV:  # As UTF-8, whatever the console's encoding.
        typer.echo(as_csv(tally.as_rows() if tally else card_rows(chosen)).encode(), nl=False)
    else:
        from deckforge.listing.screen import as_bars, print_table

        if tally:
            typer.echo(as_bars(tally))
        else:
            print_table(project, chosen)
