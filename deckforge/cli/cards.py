"""`deckforge cards`"""

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli.json_errors import errors_also_as
from deckforge.cli.options import DeckOption, Format, parsed
from deckforge.cli.terminal import print_findings, print_json, printable
from deckforge.findings.finding import BadValue, DeckError
from deckforge.names import counted

if TYPE_CHECKING:
    from deckforge.deck.model import Card
    from deckforge.project.project import Project

_MOST_COLUMNS = 6
_WIDTH_IN_A_PIPE = 160
_LONGEST_BAR = 40
_LONGEST_LABEL = 30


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
    from deckforge.deck.spreadsheets.writing import card_rows
    from deckforge.project.project import Project

    conditions = [parsed("--where", text, FieldTest.parse) for text in where or ()]
    fields = list(dict.fromkeys(filter(None, by or ())))
    with errors_also_as(Format.JSON if output is CardsFormat.JSON else Format.TEXT):
        project = Project.open(deck)
        try:
            for field in (*fields, *(condition.field for condition in conditions)):
                require_field(project.deck, field)
        except BadValue as fault:
            raise DeckError(fault.at(None)) from None
    print_findings(project.deck.findings)
    chosen = [card for card in project.deck.cards if all(condition.holds(card) for condition in conditions)]
    if fields:
        _print_tally(chosen, fields, output)
    elif output is CardsFormat.JSON:
        print_json([card.as_json() for card in chosen])
    elif output is CardsFormat.CSV:
        _print_csv(card_rows(chosen))
    else:
        _print_table(project, chosen)


def _print_csv(rows: list[list[object]]) -> None:
    """As UTF-8, whatever the console's encoding."""
    from deckforge.deck.spreadsheets.writing import as_csv

    typer.echo(as_csv(rows).encode(), nl=False)


def _totals(cards: "list[Card]") -> str:
    copies = sum(card.copies for card in cards)
    return f"{counted(len(cards), 'card')}, {counted(copies, 'copy', 'copies')} in all"


def _print_tally(cards: "list[Card]", fields: list[str], output: CardsFormat) -> None:
    from deckforge.deck.parsing.values import to_json
    from deckforge.deck.tally import mean, tally, tally_together

    is_one = len(fields) == 1
    groups = tally(cards, fields[0]) if is_one else tally_together(cards, fields)
    average = mean(groups)
    if output is CardsFormat.JSON:
        listed = [to_json(vars(group)) for group in groups]
        print_json({"field": fields[0] if is_one else fields, "groups": listed, "mean": average})
        return
    values = [[group.value] if is_one else group.value for group in groups]
    if output is CardsFormat.CSV:
        rows = ([*each, group.cards, group.copies] for each, group in zip(values, groups, strict=True))
        _print_csv([[*fields, "cards", "copies"], *rows])
        return
    heading, *labels = _aligned([list(map(printable, fields)), *(list(map(_label, each)) for each in values)])
    scale = min(_LONGEST_BAR / max([1, *(group.copies for group in groups)]), 1)
    typer.echo(f"{heading}  Cards  Copies")
    for label, group in zip(labels, groups, strict=True):
        bar = "█" * max(round(group.copies * scale), bool(group.copies))
        typer.echo(f"{label}  {group.cards:5}  {group.copies:6}  {bar}".rstrip())
    typer.echo(
        f"\n{_totals(cards)}" + ("" if average is None else f"; the mean over copies is {average:.2f}")
    )


def _label(value: object) -> str:
    return printable("(none)" if value is None else _cell(value))[:_LONGEST_LABEL]


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)) for row in rows]


def _print_table(project: "Project", cards: "list[Card]") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from deckforge.deck.model import STANDARD_FIELDS

    deck = project.deck
    own = [name for name in deck.field_names if name not in STANDARD_FIELDS][:_MOST_COLUMNS]
    wanted = (*(project.ruleset.columns if project.ruleset else own), "text")
    columns = [name for name in wanted if any(card.fields.get(name) is not None for card in cards)]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("Name", style="bold", overflow="fold")
    table.add_column("Copies", justify="right")
    for name in columns:
        table.add_column(Text(printable(name.capitalize())), overflow="fold")
    for card in cards:
        cells = [_cell(card.fields.get(name)) for name in columns]
        table.add_row(*(Text(printable(cell)) for cell in (card.name, str(card.copies), *cells)))
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, _WIDTH_IN_A_PIPE)
    console.print(table)
    console.print(f"\n{_totals(cards)}")


def _cell(value: object) -> str:
    from deckforge.deck import markup
    from deckforge.deck.parsing.values import spelling

    if isinstance(value, Mapping):
        value = {key: item for key, item in value.items() if item != 0}
    return markup.plain(spelling(value))
