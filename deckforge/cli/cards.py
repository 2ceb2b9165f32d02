"""`deckforge cards`"""

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli.options import DeckOption
from deckforge.cli.terminal import print_findings, print_json, printable

if TYPE_CHECKING:
    from deckforge.project.project import Project

_MOST_COLUMNS = 6
_WIDTH_IN_A_PIPE = 160


class Listing(StrEnum):
    TABLE = "table"
    TEXT = "text"
    JSON = "json"


def cards(
    deck: DeckOption = None,
    output: Annotated[
        Listing,
        typer.Option("--format", case_sensitive=False, help="A table to read, or JSON with every field."),
    ] = Listing.TABLE,
) -> None:
    """List the cards of the deck."""
    from deckforge.project.project import Project

    project = Project.open(deck)
    print_findings(project.deck.findings)
    if output is Listing.JSON:
        print_json([card.as_json() for card in project.deck.cards])
    else:
        _print_table(project)


def _print_table(project: "Project") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from deckforge.deck.model import STANDARD_FIELDS
    from deckforge.deck.names import counted

    deck = project.deck
    own = [name for name in deck.field_names if name not in STANDARD_FIELDS][:_MOST_COLUMNS]
    wanted = (*(project.ruleset.columns if project.ruleset else own), "text")
    columns = [name for name in wanted if any(card.fields.get(name) is not None for card in deck.cards)]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("Name", style="bold", overflow="fold")
    table.add_column("Copies", justify="right")
    for name in columns:
        table.add_column(Text(printable(name.capitalize())), overflow="fold")
    for card in deck.cards:
        cells = [_cell(card.fields.get(name)) for name in columns]
        table.add_row(*(Text(printable(cell)) for cell in (card.name, str(card.copies), *cells)))
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, _WIDTH_IN_A_PIPE)
    console.print(table)
    copies = sum(card.copies for card in deck.cards)
    console.print(f"\n{counted(len(deck.cards), 'card')}, {counted(copies, 'copy', 'copies')} in all")


def _cell(value: object) -> str:
    from deckforge.deck import markup
    from deckforge.deck.values import spelling

    if isinstance(value, Mapping):
        value = {key: item for key, item in value.items() if item != 0}
    return markup.plain(spelling(value))
