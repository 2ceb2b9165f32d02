"""Draws a seat's screen in the terminal, and asks for its move."""

import sys
from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import Console, Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from deckforge.console import safe
from deckforge.engine.screen import Choice, Gauge, Screen
from deckforge.findings.finding import BadValue
from deckforge.names import fold

_BAR = 20
_QUIT = ("q", "quit", "exit")


class StopPlaying(Exception):
    """The player wants to stop for now."""


def ask(console: Console, prompt: str) -> str:
    """Raises StopPlaying."""
    console.print(safe(f"{prompt} ", "bold"), end="")
    try:
        answer = input()
    except EOFError:
        raise StopPlaying from None
    if not sys.stdin.isatty():
        console.print(safe(answer))  # A terminal would have echoed it.
    if fold(answer) in _QUIT:
        raise StopPlaying
    return answer.strip()


def print_screen(console: Console, screen: Screen[Any], who: str) -> None:
    gauges = Table.grid(padding=(0, 2))
    for justify in ("left", "left", "right", "left", "left"):
        gauges.add_column(justify=justify)
    for gauge in screen.gauges:
        gauges.add_row(*_gauge_cells(gauge, _BAR if console.width >= 90 else _BAR // 2))
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="dim", no_wrap=True)
    facts.add_column(overflow="fold")
    for label, text in screen.facts:
        facts.add_row(safe(label), safe(text))
    title = safe(f"{screen.heading} · {who}", "bold")
    console.print(
        Panel(Group(gauges, "", facts), box.ROUNDED, title=title, title_align="left", border_style="blue")
    )
    _print_choices(console, screen.choices)


def choose(console: Console, screen: Screen[Any]) -> Any:
    """Asks until it has a move. Raises StopPlaying."""
    trail: list[Choice[Any]] = [Choice("", question=screen.question, more=lambda: screen.choices)]
    while True:
        asking = trail[-1]
        choices = asking.more() if asking.more else ()
        way_out = "Enter goes back" if len(trail) > 1 else "q saves and quits"
        answer = ask(console, f"{asking.question or 'Your move'} ({way_out}):")
        if not answer and len(trail) > 1:
            trail.pop()
        elif (choice := _answer(console, asking, choices, answer)) is None:
            continue
        elif choice.move is None:
            trail.append(choice)
        elif _is_confirmed(console, choice):
            return choice.move
        else:
            del trail[1:]
        if (more := trail[-1].more) and (len(trail) > 1 or screen.question):
            console.print()
            _print_choices(console, more())


def _is_confirmed(console: Console, choice: Choice[Any]) -> bool:
    if not choice.warning:
        return True
    console.print(safe(f"⚠ {choice.warning}", "bold red"))
    return fold(ask(console, "Do it anyway? (y/N):")) in ("y", "yes")


def _keys(choices: Sequence[Choice[Any]]) -> dict[str, Choice[Any]]:
    return {choice.key or str(number): choice for number, choice in enumerate(choices, 1)}


def _answer(
    console: Console, asking: Choice[Any], choices: Sequence[Choice[Any]], text: str
) -> Choice[Any] | None:
    """A choice by its key or by as much of its name as tells it from the others; else what was typed."""
    keys, answer = _keys(choices), fold(text)
    by_label = {fold(choice.label): choice for choice in choices}
    begun = [choice for label, choice in by_label.items() if len(answer) > 1 and label.startswith(answer)]
    choice = keys.get(answer) or by_label.get(answer) or (begun[0] if len(begun) == 1 else None)
    if choice and not choice.refusal:
        return choice
    if choice:
        complaint = f"{choice.label} cannot be played now. {choice.refusal}"
    elif asking.typed:
        try:
            return asking.typed(text)
        except BadValue as fault:
            complaint = f"{fault.message[:1].upper()}{fault.message[1:]}: {fault.hint}."
    else:
        options = ", ".join(key for key, each in keys.items() if not each.refusal)
        complaint = f"Type one of {options}, or a choice's name, then press Enter."
    console.print(safe(complaint, "yellow"))
    return None


def _print_choices(console: Console, choices: Sequence[Choice[Any]]) -> None:
    """A line a choice, with what there is to know about it underneath."""
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", min_width=3)
    table.add_column(overflow="fold")
    for key, choice in _keys(choices).items():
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
    console.print(table)
    console.print()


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
