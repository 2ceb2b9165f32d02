"""`deckforge preview`"""

from typing import Annotated

import typer

from deckforge.cli.options import DeckOption, LanguageOption, OpenOption, language_code, open_browser
from deckforge.cli.terminal import printable
from deckforge.findings.finding import shown_path


def preview(
    deck: DeckOption = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="Default: 8765, or else any free one.")
    ] = None,
    browse: OpenOption = None,
    lang: LanguageOption = None,
) -> None:
    """Show the cards in a browser, and update them as you save."""
    from deckforge.deck.loader import find_deck
    from deckforge.preview.server import serve

    language, path = language_code(lang), find_deck(deck)

    def announce(address: str) -> None:
        typer.echo(printable(f"Showing {shown_path(path)} at {address}"))
        typer.echo("Save any file to see the change. Press Ctrl+C to stop.")
        open_browser(address, browse)

    serve(path, port, announce, language)
