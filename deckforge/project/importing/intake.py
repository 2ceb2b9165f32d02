"""Reads a spreadsheet for a deck, and gives an account of what it chose."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from deckforge.deck.card_reader import CardReader
from deckforge.deck.findings import DeckError, Finding, has_errors
from deckforge.deck.folder import Folder
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.names import counted, fold, listing, suggest
from deckforge.deck.spreadsheets.columns import choose_columns, headings_of
from deckforge.deck.spreadsheets.listing import choose_listings, read_sheets
from deckforge.deck.spreadsheets.recipe import Recipe
from deckforge.deck.spreadsheets.rows import RowReader
from deckforge.deck.spreadsheets.sheet import column_letters, unreadable
from deckforge.deck.spreadsheets.vocabulary import field_name
from deckforge.deck.values import Table
from deckforge.layout.files import LAYOUT_FOLDER
from deckforge.project.importing.pictures import PictureFinder

_NAMED = 8
# Such as 1,5 and 1 200 and $3 and (1) and −1 and 1.5E+3, which mean other things in other places.
_ODD_NUMBER = re.compile(r"[-−($€£]?\d+(?:[.,\xa0\u202f．]\d+)*(?:[eE][-+]\d+)?(?:[-)]| ?€)?")


@dataclass(frozen=True)
class Choices:
    """What the designer says, in place of what would be guessed."""

    sheets: tuple[str, ...] = ()
    header_row: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """For a standard field, a heading, a column's letter, or "none"."""
    link: bool = False
    title: str | None = None
    card: str = "poker"


class Intake:
    def __init__(self, path: Path, deck: Folder, choices: Choices, earlier: Recipe) -> None:
        """Raises DeckError if a row cannot be a card."""
        self.path, self.findings = path, list[Finding]()
        self.sheets = read_sheets(path)
        present = {fold(sheet.name) for sheet in self.sheets}
        wanted = choices.sheets or (earlier.sheets if present >= set(map(fold, earlier.sheets)) else ())
        self.header_row = earlier.header_row if choices.header_row is None else choices.header_row
        self.listings = choose_listings(path, self.sheets, wanted, self.header_row)
        given = {role: self._heading(text) for role, text in choices.columns.items()}
        kept = {field: heading for field, heading in earlier.columns.items() if heading not in given.values()}
        layouts = [PurePosixPath(name).stem for name in deck.names_in(LAYOUT_FOLDER)]
        self.columns = choose_columns(self.listings, kept | given, layouts)
        self.pictures = PictureFinder(path, deck)
        self.rows = RowReader(self.listings, self.columns, self.pictures.art_path, self.findings)
        self.entries = self.rows.read()
        self.iconless = self.pictures.add_icons(self.entries)
        placed = ((entry, entry.place) for entry in self.entries)
        self.cards = CardReader(placed, Table(self.listings[0].sheet.source), {}, (), self.findings).read()
        if has_errors(self.findings):
            raise DeckError(*self.findings)
        if not self.cards:
            raise unreadable(path, "has no cards in it", "it needs a row for each card", "no-cards")

    def _heading(self, text: str) -> str | None:
        headings = headings_of(self.listings)
        lettered = {column_letters(column): heading for heading, column in self.listings[0].columns.items()}
        heading = next((each for each in headings if fold(each) == fold(text)), lettered.get(text.upper()))
        if heading is None and fold(text) != "none":
            raise unreadable(self.path, f'has no column "{text}"', suggest(text, headings), "unknown-column")
        return heading

    @property
    def headings(self) -> dict[str, str]:
        """Of every field that the entries have."""
        return self.columns | ({self.rows.sheet_field: "Sheet"} if self.rows.sheet_field else {})

    def recipe(self, file: str, *, link: bool) -> Recipe:
        sheets = tuple(each.sheet.name for each in self.listings) if len(self.sheets) > 1 else ()
        return Recipe(file, link, sheets, self.header_row, self.columns)

    def account(self) -> Iterator[str]:
        yield from self._where()
        for role in ("name", "copies", "id", "text", "flavor", "art", "artist", "rulings", "layout", "back"):
            if role in self.columns:
                yield f'  {role:7} from "{self.columns[role]}"'
            elif role in ("name", "copies", "id", "text", "art"):
                instead = {
                    "name": "; made from the text or the row",
                    "copies": "; 1 of each",
                    "id": "; made from the name",
                }
                yield f"  {role:7} no column{instead.get(role, '')}"
        if own := [name for name in self.headings if name not in STANDARD_FIELDS]:
            yield f"  Your own fields: {', '.join(own)}."
        for name, heading in self.columns.items():
            if name not in STANDARD_FIELDS and field_name(heading) in STANDARD_FIELDS:
                yield f'  "{heading}" became {name}, as {field_name(heading)} has a meaning of its own here.'
        for name in own:
            values = (entry.get(name) for entry in self.entries)
            if odd := next((v for v in values if isinstance(v, str) and _ODD_NUMBER.fullmatch(v)), None):
                yield f'  In {name}, "{odd}" prints as typed, but is text. To compute, write like -1200.5.'
        if repeats := len(self.cards) - len({fold(card.name) for card in self.cards}):
            yield f"  {counted(repeats, 'card')} with a repeated name got a distinct id."
        if self.rows.conversions:
            yield f"  Converted other tools' markup in {counted(self.rows.conversions, 'cell')}."
        if copied := len(self.pictures.to_copy):
            yield f"  Copied {counted(copied, 'picture')} into art/."
        if self.pictures.missing:
            yield f"  Until you add them, a lettered badge stands in for {_some(self.pictures.missing)}."
        if self.iconless:
            names = [f"art/icons/{name}.svg" for name in self.iconless]
            yield f"  Until you add them, a lettered badge stands in for {_some(names)}."

    def _where(self) -> Iterator[str]:
        for each in self.listings:
            place = f' in "{each.sheet.name}"' if each.sheet.name else ""
            header = f", under the headings in row {each.header.number}" if each.header else ""
            header = header or (
                ", and no headings (else use --header-row)" if each.sheet.headings is None else ""
            )
            yield f"Found {counted(len(each.rows), 'row')}{place}{header}."
        used = [each.sheet for each in self.listings]
        if unused := [f'"{sheet.name}"' for sheet in self.sheets if sheet.rows and sheet not in used]:
            yield f"  Left out {_some(unused)}. To choose, use --sheet, once for each."


def _some(names: list[str]) -> str:
    return listing(names if len(names) <= _NAMED else [*names[:_NAMED], f"{len(names) - _NAMED:,} more"])
