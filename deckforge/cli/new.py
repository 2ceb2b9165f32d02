"""`deckforge new`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from deckforge.cli.terminal import printable


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make.")],
    game: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Copy a built-in game, such as singularity.")
    ] = None,
) -> None:
    """Start a deck of your own."""
    from deckforge.project.new import new_deck

    names = new_deck(folder, game)
    typer.echo(printable(f"Made {folder}, with {', '.join(names)}. To print it:"))
    typer.echo(f"\n  cd {printable(shlex.quote(str(folder)))}\n  deckforge build")
