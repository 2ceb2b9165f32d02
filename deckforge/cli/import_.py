"""`deckforge import`"""

import re
import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from deckforge.cli.options import parsed
from deckforge.cli.terminal import print_findings, printable
from deckforge.deck.printing import PRINT_OPTIONS
from deckforge.deck.spreadsheets.guesses import KEEPABLE
from deckforge.findings.finding import shown_path
from deckforge.names import listing

_ADDRESS = re.compile(r"\s*([a-z]{2,}://|docs\.google\.com/)", re.IGNORECASE)


def _guessed(flag: str, about: str, metavar: str = "COLUMN", **more: Any) -> Any:
    panel = "If it guesses wrong (a COLUMN is a heading, a letter, or none)"
    return typer.Option(flag, help=about, metavar=metavar, rich_help_panel=panel, **more)


def import_(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE", help="CSV, TSV, XLSX, ODS, JSON or YAML; or a Google sheet's address."
        ),
    ] = None,
    into: Annotated[
        Path | None,
        typer.Option(
            "--into", "--deck", metavar="DIR", help="The deck's folder. Default: one named after FILE."
        ),
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="Take changes into a deck, keeping its layouts and settings.")
    ] = False,
    link: Annotated[
        bool, typer.Option("--link", help="Keep the spreadsheet as the source of the cards.")
    ] = False,
    game: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="GAME", help="Take the rules and the look of a game, such as singularity."
        ),
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The title of a new game.")] = None,
    card_size: Annotated[
        str | None, typer.Option(metavar="SIZE", help="Of a new game: poker, tarot, mini… or 63x88mm.")
    ] = None,
    sheet: Annotated[
        list[str] | None, _guessed("--sheet", "A sheet, or a list's key. Repeat it for more.", "NAME")
    ] = None,
    header_row: Annotated[
        int | None, _guessed("--header-row", "The row of headings; 0 for none.", "N", min=0)
    ] = None,
    header_rows: Annotated[
        int | None, _guessed("--header-rows", "How many rows the headings take.", "N", min=1, max=2)
    ] = None,
    name: Annotated[str | None, _guessed("--name", "Each card's name.")] = None,
    copies: Annotated[str | None, _guessed("--copies", "How many to print.")] = None,
    card_id: Annotated[str | None, _guessed("--id", "A code that no two cards share.")] = None,
    text: Annotated[str | None, _guessed("--text", "The rules text.")] = None,
    flavor: Annotated[str | None, _guessed("--flavor", "The flavour text.")] = None,
    art: Annotated[str | None, _guessed("--art", "The file of each card's picture.")] = None,
    layout: Annotated[str | None, _guessed("--layout", "The name of each card's layout.")] = None,
    back: Annotated[
        str | None, _guessed("--back", "The picture, or the layout, of each card's back.")
    ] = None,
    faces: Annotated[
        bool | None, _guessed("--faces/--no-faces", "Whether the pictures are finished cards.", "")
    ] = None,
    pictures: Annotated[
        Path | None, _guessed("--pictures", "Another folder to find pictures in.", "DIR")
    ] = None,
    private: Annotated[list[str] | None, _guessed("--private", "Keep it off the cards and the site.")] = None,
    public: Annotated[list[str] | None, _guessed("--public", "Show it on the cards after all.")] = None,
    keep: Annotated[
        list[str] | None, _guessed("--keep", f"Leave as it is: {listing(KEEPABLE, 'or')}.", "WHAT")
    ] = None,
    encoding: Annotated[
        str | None, _guessed("--encoding", "Of a file that is not Unicode, such as cp1250.", "NAME")
    ] = None,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="With --update: guess again, as a new import would.")
    ] = False,
) -> None:
    """Make a deck from a spreadsheet."""
    from deckforge.deck.spreadsheets.recipe import to_kinds
    from deckforge.files.source import to_encoding
    from deckforge.importing.importer import import_deck, update_deck
    from deckforge.importing.incoming import ImportChoices

    if file is None and not update:
        raise typer.BadParameter("name a spreadsheet, or a Google sheet's address", param_hint="FILE")
    if update and (title or card_size):
        message = "it keeps the title and the size; change them in cards.yaml"
        raise typer.BadParameter(message, param_hint="--update")
    if game and (update or link or card_size):
        message = (
            "it makes a new deck at that game's size, so it cannot go with --update, --link or --card-size"
        )
        raise typer.BadParameter(message, param_hint="--from")
    parsed("--card-size", card := card_size or "poker", PRINT_OPTIONS["card"])
    given = {"name": name, "copies": copies, "id": card_id, "text": text, "flavor": flavor, "art": art}
    given |= {"layout": layout, "back": back}
    columns = {field: heading for field, heading in given.items() if heading is not None}
    choices = ImportChoices(
        *(tuple(sheet or ()), header_row, columns, link, title, card),
        encoding=encoding and parsed("--encoding", encoding, to_encoding),
        header_rows=header_rows,
        keep=tuple(kind for text in keep or () for kind in parsed("--keep", text, to_kinds)),
        private=tuple(private or ()),
        public=tuple(public or ()),
        pictures=pictures,
        faces=faces,
        afresh=afresh,
        game=game,
    )
    if file is None or _ADDRESS.match(file):
        from deckforge.importing.from_the_web import import_address, update_from_address

        done = (
            import_address(file, into, choices)
            if file and not update
            else update_from_address(file, into, choices)
        )
    elif update:
        done = update_deck(file, into, choices)
    else:
        done = import_deck(file, into or Path(file).stem, choices)
    print_findings(done.findings)
    for line in done.account:
        typer.echo(printable(line))
    if not update:
        folder = printable(shlex.quote(shown_path(done.deck_file.parent)))
        typer.echo(f"\n  cd {folder}\n  deckforge preview    # to see the cards")
        typer.echo("  deckforge build      # to print them")
