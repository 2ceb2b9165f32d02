"""Cards as a table, and their counts as bars."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from deckforge.deck import markup
from deckforge.deck.model import STANDARD_FIELDS, Card
from deckforge.deck.parsing.values import spelling
from deckforge.findings.report import printable
from deckforge.listing.tally import CardTally
from deckforge.names import counted
from deckforge.project.project import Project

_MOST_COLUMNS = 6
_WIDTH_IN_A_PIPE = 160
_LONGEST_BAR = 40
_LONGEST_LABEL = 30


def as_bars(tally: CardTally) -> str:
    rows = [list(map(printable, tally.fields)), *(list(map(_label, values)) for values, _ in tally.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *labels = ("  ".join(map(str.ljust, row, widths)) for row in rows)
    scale = min(_LONGEST_BAR / max([1, *(group.copies for group in tally.groups)]), 1)
    lines = [f"{heading}  Cards  Copies"]
    for label, group in zip(labels, tally.groups, strict=True):
        bar = "█" * max(round(group.copies * scale), bool(group.copies))
        lines.append(f"{label}  {group.cards:5}  {group.copies:6}  {bar}".rstrip())
    mean = "" if tally.mean is None else f"; the mean over copies is {tally.mean:.2f}"
    return "\n".join([*lines, "", _totals(tally.cards) + mean])


def print_table(project: Project, cards: list[Card]) -> None:
    deck = project.deck
    own = [name for name in deck.field_names if name not in STANDARD_FIELDS][:_MOST_COLUMNS]
    wanted = (*((project.ruleset and project.ruleset.columns) or own), "text")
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


def _totals(cards: Sequence[Card]) -> str:
    copies = sum(card.copies for card in cards)
    return f"{counted(len(cards), 'card')}, {counted(copies, 'copy', 'copies')} in all"


def _label(value: object) -> str:
    return printable("(none)" if value is None else _cell(value))[:_LONGEST_LABEL]


def _cell(value: object) -> str:
    if isinstance(value, Mapping):
        value = {key: item for key, item in value.items() if item != 0}
    return markup.plain(spelling(value))
