"""The `deckforge` command."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any

import typer

from deckforge.cli.plain_help import PlainGroup
from deckforge.cli.repeats import Command
from deckforge.cli.terminal import printable, reporting_errors

# In the order that --help lists them. Each is the function of that name in the module of that name.
COMMANDS = {
    "Make a game": ("new", "import_", "preview", "cards", "diff"),
    "Print and publish it": ("build", "export", "translate", "publish"),
    "Check cards": ("lint", "accept", "explain", "phrases", "schema"),
    "Run its rules": ("verify", "play", "table", "replay", "simulate"),
}
_HEADINGS = {name.rstrip("_"): (name, heading) for heading, names in COMMANDS.items() for name in names}


class _Commands(Mapping[str, Any]):
    """Each is imported when it is asked for, so that a run pays for its own alone."""

    def __getitem__(self, typed: str) -> Any:
        name, heading = _HEADINGS[typed]
        function = getattr(import_module(f"deckforge.cli.{name}"), name)
        alone = typer.Typer(add_completion=False)
        alone.command(typed, cls=Command, rich_help_panel=heading)(reporting_errors(function))
        return typer.main.get_command(alone)

    def __iter__(self) -> Iterator[str]:
        return iter(_HEADINGS)

    def __len__(self) -> int:
        return len(_HEADINGS)


class _AllCommands(PlainGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = _Commands()  # type: ignore[assignment]


app = typer.Typer(
    cls=_AllCommands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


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
    gc.set_threshold(100_000)  # A large deck is millions of objects that live to the end.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A console with a narrow encoding should show or read "?" for a letter, not stop.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="deckforge")
    except Exception as error:
        if os.environ.get("DECKFORGE_DEBUG"):
            raise
        cause = printable(f"{type(error).__name__}: {error}")
        typer.echo(f"deckforge stopped on a fault of its own ({cause}).", err=True)
        typer.echo("Please report it, with what you see when DECKFORGE_DEBUG=1 is set.", err=True)
        sys.exit(1)
    finally:
        gc.freeze()  # Nor need they be collected on the way out.
