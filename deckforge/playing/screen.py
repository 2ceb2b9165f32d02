"""Draws a seat's screen in the terminal."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rich import box
from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console, Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from deckforge.console import safe
from deckforge.engine.events import Seat
from deckforge.engine.screen import Choice, Gauge, Screen

_BAR = 20
_BETWEEN = " · "
_SEAT = re.compile(r"\b[Ss]eat (\d+)\b")
_MOST_IN_ONE_COLUMN = 8


def print_screen(console: Console, screen: Screen[Any], seat: Seat, names: Mapping[Seat, str]) -> None:
    gauges = Table.grid(padding=(0, 2))
    for justify in ("left", "left", "right", "left", "left"):
        gauges.add_column(justify=justify)
    for gauge in screen.gauges:
        gauges.add_row(*_gauge_cells(gauge, _BAR if console.width >= 90 else _BAR // 2))
    facts = _facts(screen, names, console.width - 4)
    title = safe(f"{screen.heading} · {names[seat]}", "bold")
    inside = Group(gauges, "", facts) if screen.gauges else facts
    console.print(Panel(inside, box.ROUNDED, title=title, title_align="left", border_style="blue"))
    print_choices(console, screen.choices)


def _facts(screen: Screen[Any], names: Mapping[Seat, str], width: int) -> Table:
    def named(text: str) -> str:
        """Only a screen of zones is sure to mean a player by "seat 2", and never a piece or a move."""
        return _SEAT.sub(lambda found: names.get(int(found[1]), found[0]), text) if screen.zones else text

    rows = [(named(label), named(text)) for label, text in screen.facts]
    width -= 2 + max((cell_len(label) for label, _ in rows), default=0)
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="dim", no_wrap=True)
    facts.add_column(overflow="fold")
    for label, text in rows:
        facts.add_row(safe(label), Text("\n").join(map(safe, _filled(text, width))))
    return facts


def _filled(text: str, width: int) -> list[str]:
    """Lines that break between the items of a list, and not inside a card's name."""
    first, *others = text.split(_BETWEEN)
    lines = [first]
    for item in others:
        if cell_len(lines[-1] + _BETWEEN + item) <= width:
            lines[-1] += _BETWEEN + item
        else:
            lines.append(item)
    return lines


def keys_of(choices: Sequence[Choice[Any]]) -> dict[str, Choice[Any]]:
    return {choice.key or str(number): choice for number, choice in enumerate(choices, 1)}


def print_choices(console: Console, choices: Sequence[Choice[Any]]) -> None:
    is_brief = not any(each.detail or each.refusal or each.warning or each.promise for each in choices)
    is_many = len(choices) > _MOST_IN_ONE_COLUMN
    console.print(_in_columns(choices) if is_brief and is_many else _one_by_one(choices))
    console.print()


def _in_columns(choices: Sequence[Choice[Any]]) -> Columns:
    cells = [
        Text.assemble(
            safe(key.rjust(3), "bold cyan"), "  ", safe(each.label, "bold"), "  ", safe(each.summary, "cyan")
        )
        for key, each in keys_of(choices).items()
    ]
    return Columns(cells, equal=True, column_first=True)


def _one_by_one(choices: Sequence[Choice[Any]]) -> Table:
    """A line a choice, with what there is to know about it underneath."""
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", min_width=3)
    table.add_column(overflow="fold")
    for key, choice in keys_of(choices).items():
        label = safe(choice.label, "" if choice.refusal else "bold")
        lines = [Text.assemble(label, "  ", safe(choice.summary, "" if choice.refusal else "cyan"))]
        if choice.refusal:
            lines.append(safe(f"✗ {choice.refusal}"))
        elif choice.key:
            lines[0].append(safe(choice.detail or choice.warning, "dim"))
        else:
            notes = (
                ("", choice.detail, ""),
                ("⚠ ", choice.warning, "bold red"),
                ("★ ", choice.promise, "green"),
            )
            lines += (safe(mark + note, style) for mark, note, style in notes if note)
        number = safe(key, "" if choice.refusal else "bold cyan")
        table.add_row(number, Text("\n").join(lines), style="dim" if choice.refusal else "")
    return table


def _gauge_cells(gauge: Gauge, width: int) -> tuple[Text, ...]:
    filled = min(width, gauge.value * width // gauge.goal)
    color = gauge.color or "cyan"
    return (
        safe(gauge.label, f"bold {color}"),
        Text.assemble(("█" * filled, color), ("░" * (width - filled), "dim")),
        Text.assemble((str(gauge.value), "bold"), (f"/{gauge.goal}", "dim")),
        safe(gauge.progress, "green" if gauge.value >= gauge.goal else ""),
        safe(f"⚠ {gauge.danger}", "bold red") if gauge.alarming else safe(f"  {gauge.danger}"),
    )
