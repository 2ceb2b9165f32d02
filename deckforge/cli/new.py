"""`deckforge new`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from deckforge.cli.terminal import printable
from deckforge.names import listing


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make.")],
    game: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Copy a built-in game, such as singularity.")
    ] = None,
) -> None:
    """Start a deck of your own."""
    from deckforge.starting.new import new_deck

    names = new_deck(folder, game)
    here = folder == Path()
    typer.echo(
        printable(f"Made {listing(names)} {'here' if here else f'in {folder}'}. To print the deck:") + "\n"
    )
    if not here:
        typer.echo(printable(f"  cd {shlex.quote(str(folder))}"))
    typer.echo("  deckforge build")
