"""The `deckforge` command."""

import io
import sys
from typing import Annotated

import typer

from deckforge.cli import cards
from deckforge.cli.terminal import reporting_errors

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (cards.cards,):
    app.command()(reporting_errors(command))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"deckforge {version('deckforge')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn one file of cards into a game that you can print, cut and play."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console with a narrow encoding should show "?" for a letter, not stop.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="deckforge")
