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
        str | None,
        typer.Option(
            "--from",
            metavar="GAME",
            help="Copy a game: hearts, crazy-eights, goofspiel, duel, singularity or chairman.",
        ),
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
    if "rules.yaml" in names:
        typer.echo("\nTo try the game:\n\n  deckforge play")
