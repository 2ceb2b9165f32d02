"""How commands speak: findings, JSON, progress, and errors without tracebacks."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import typer

from deckforge.findings.finding import DeckError, Finding
from deckforge.findings.report import as_text, printable, uses_color
from deckforge.findings.shortages import shortages_explained

__all__ = ["print_findings", "print_json", "printable", "progress_bar", "reporting_errors", "uses_color"]

_STEPS_WORTH_A_BAR = 200


def print_findings(findings: Iterable[Finding]) -> None:
    if text := as_text(findings, color=uses_color(sys.stderr)):
        typer.echo(text + "\n", err=True)


def print_json(data: Any, *, one_line: bool = False) -> None:
    typer.echo(json.dumps(data, indent=None if one_line else 2))


def reporting_errors(command: Callable[..., None]) -> Callable[..., None]:
    """Turns a DeckError into findings on standard error and exit status 1."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            with shortages_explained():
                command(**arguments)
        except DeckError as error:
            print_findings(error.findings)
            raise typer.Exit(1) from None

    return run


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function of (what, done, total) that shows a bar for long work, on a terminal only."""
    if not sys.stderr.isatty():
        yield lambda what, done, total: None
        return

    from rich.console import Console
    from rich.progress import Progress, TaskID

    progress = Progress(console=Console(stderr=True), transient=True)
    tasks: dict[str, TaskID] = {}

    def show(what: str, done: int, total: int) -> None:
        if what not in tasks and (tasks or total >= _STEPS_WORTH_A_BAR):
            progress.start()
            tasks[what] = progress.add_task(what, total=total)
        if what in tasks:
            progress.update(tasks[what], completed=done)

    try:
        yield show
    finally:
        if tasks:
            progress.stop()
