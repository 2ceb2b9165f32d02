"""`deckforge preview`"""

import sys
from typing import Annotated

import typer

from deckforge.cli.options import DeckOption
from deckforge.cli.terminal import printable
from deckforge.deck.findings import shown_path


def preview(
    deck: DeckOption = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="Default: 8765, or else any free one.")
    ] = None,
    browse: Annotated[
        bool | None, typer.Option("--open/--no-open", help="Open a browser. Default: if run in a terminal.")
    ] = None,
) -> None:
    """Show the cards in a browser, and update them as you save."""
    import threading
    import webbrowser

    from deckforge.deck.loader import find_deck
    from deckforge.web.preview.server import serve

    path = find_deck(deck)

    def announce(address: str) -> None:
        typer.echo(printable(f"Showing {shown_path(path)} at {address}"))
        typer.echo("Save any file to see the change. Press Ctrl+C to stop.")
        if sys.stdout.isatty() if browse is None else browse:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(path, port, announce)
