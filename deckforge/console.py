"""The terminal, for whatever draws tables or screens in it."""

import sys

from rich.console import Console
from rich.text import Text

from deckforge.findings.report import printable, uses_color

_WIDEST = 110


def open_console() -> Console:
    console = Console(highlight=False, markup=False, emoji=False, no_color=not uses_color(sys.stdout))
    console.width = min(console.width, _WIDEST) if console.is_terminal else _WIDEST
    return console


def safe(text: str, style: str = "") -> Text:
    """Card text as it is, with no markup or escapes of its own."""
    return Text(printable(text), style=style)
