"""Reads a spreadsheet for a deck, and gives an account of what it chose."""

import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from deckforge.deck.card_reader import CardReader
from deckforge.deck.fields import Field
from deckforge.deck.keywords import without_repeats
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.deck.spreadsheets.column_roles import BACK_ART, hidden_headings, place_of
from deckforge.deck.spreadsheets.keyword_sheet import keywords_in
from deckforge.deck.spreadsheets.linking import deck_context, older_import_warnings
from deckforge.deck.spreadsheets.listing import read_sheets
from deckforge.deck.spreadsheets.reading import Reading
from deckforge.deck.spreadsheets.recipe import Recipe, to_kinds
from deckforge.deck.spreadsheets.sheet import unreadable
from deckforge.deck.spreadsheets.vocabulary import field_name, is_private
from deckforge.files.folder import Folder
from deckforge.files.source import to_encoding
from deckforge.findings.finding import (
    DeckError,
    Finding,
    Place,
    has_errors,
    reported_at,
    shown_path,
)
from deckforge.importing.pictures import PictureFinder
from deckforge.names import counted, fold, some

# Such as 1,5 and 1 200 and $3 and (1) and −1 and 1.5E+3, which mean other things in other places.
_ODD_NUMBER = re.compile(r"[-−($€£]?\d+(?:[.,\xa0\u202f．]\d+)*(?:[eE][-+]\d+)?(?:[-)]| ?€)?")
_INSTEAD = {
    "name": "; made from the other cells",
    "copies": "; 1 of each",
    "id": "; made from the name",
    "text": "",
    "art": "",
}


@dataclass(frozen=True)
class ImportChoices:
    """What the designer says, in place of what would be guessed. Each is a flag of `deckforge import`."""

    sheets: tuple[str, ...] = ()
    header_row: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """For a standard field, a heading, a column's letter, or "none"."""
    link: bool = False
    title: str | None = None
    card: str = "poker"
    encoding: str | None = None
    header_rows: int | None = None
    keep: tuple[str, ...] = ()
    private: tuple[str, ...] = ()
    public: tuple[str, ...] = ()
    pictures: str | Path | None = None
    faces: bool | None = None
    """Whether the pictures are finished cards."""
    afresh: bool = False
    game: str | None = None
    """One that comes with deckforge, whose rules and look a new deck takes."""

    @property
    def overrules(self) -> bool:
        """Whether it changes what the cards are made of."""
        return replace(self, link=False, pictures=None) != ImportChoices()


class IncomingSheet:
    def __init__(
        self, path: Path, deck: Folder, choices: ImportChoices, earlier: Recipe, declared: Mapping[str, Field]
    ) -> None:
        """Raises DeckError if a row cannot be a card."""
        self.path, self.findings = path, list[Finding]()
        recipe = _with_choices(earlier, choices)
        sheets = read_sheets(path, recipe.encoding, self.findings)
        if not choices.sheets and not {fold(sheet.name) for sheet in sheets} >= set(map(fold, recipe.sheets)):
            recipe = replace(recipe, sheets=())
        self.pictures = PictureFinder(path, deck, recipe.is_version_1, _picture_folder(choices))
        context = deck_context(deck, declared, self.pictures)
        self.reading = Reading(path, sheets, recipe, context, choices.columns)
        self.findings += (*self.reading.findings, *older_import_warnings(self.reading, deck, declared))
        self.headings = self.reading.headings
        self.public = self._public(choices, declared)
        """For the fields of which it is decided now."""
        self.all_public = {n: f.public for n, f in declared.items() if f.public is not None} | self.public
        private = {name for name in self.headings if not self.all_public.get(name, True)}
        if private != set(context.private) and self.reading.rows.has_invented_names:
            self.reading = Reading(path, sheets, recipe, replace(context, private=private), choices.columns)
        self.entries = self.reading.entries
        reader = Reader(self.findings)
        self.keywords = without_repeats(keywords_in(sheets, self.reading.recipe.keywords, reader), reader)
        self.iconless = self.pictures.add_icons(
            {key: value for key, value in entry.items() if key not in private} for entry in self.entries
        )
        placed = ((entry, entry.place) for entry in self.entries)
        self.cards = CardReader(placed, Table(sheets[0].source), {}, (), self.findings).read()
        if has_errors(self.findings):
            raise DeckError(*self.findings)
        if not any(card.copies for card in self.cards):
            hint = "it needs a row for each card; if its copies are all 0, import with --copies none"
            raise DeckError(
                *self.findings, *unreadable(path, "has no cards in it", hint, "no-cards").findings
            )
        self._tell_of_pictures()

    def place_of(self, name: str) -> Place:
        """Of a field's heading."""
        return place_of(self.reading.columns[name], self.reading.listings)

    def _public(self, choices: ImportChoices, declared: Mapping[str, Field]) -> dict[str, bool]:
        said = {self.reading.field_of(text): True for text in choices.public}
        for name in map(self.reading.field_of, choices.private):
            if name in STANDARD_FIELDS:
                message = f'"{self.headings[name]}" is each card\'s {name}, which is always shown'
                raise DeckError(Finding("bad-value", message, self.place_of(name), f"add --{name} none"))
            said[name] = False
        hidden = hidden_headings(self.reading.listings)
        decided = [name for name, field in declared.items() if field.public is not None or not choices.afresh]
        for name, heading in self.reading.columns.items():
            is_open = name not in (*STANDARD_FIELDS, BACK_ART, *decided, *said)
            # A column of art that names no pictures is a brief for the artist.
            if is_open and (is_private(heading) or fold(heading) in hidden or name == "my_art"):
                said[name] = False
                why = (
                    "is hidden in the spreadsheet" if fold(heading) in hidden else "seems to be for you alone"
                )
                message = f'"{heading}" {why}, so it is kept off the cards and the site'
                hint = f'to show it, import with --public "{heading}"'
                if any(name in entry for entry in self.reading.entries):
                    self.findings.append(
                        Finding("private-column", message, self.place_of(name), hint, "warning")
                    )
        return said

    def _tell_of_pictures(self) -> None:
        if folder := self.pictures.folder_above():
            message = f"pictures seem to be in {shown_path(folder)}, which is above the spreadsheet's folder"
            hint = f"to take them, import with --update --pictures {shlex.quote(shown_path(folder))}"
            self.findings.append(Finding("guessed-picture", message, self.place_of("art"), hint, "warning"))
        if named := [self.entries[index] for index in self.reading.pictured_by_name]:
            cards = counted(len(named), "card")
            message = f"the picture that has its name is taken for {cards}, such as {named[0]['art']}"
            hint = "if those are not the cards' pictures, import with --art none"
            self.findings.append(
                Finding("guessed-picture", message, named[0].place_of("name"), hint, "warning")
            )

    def account(self, *, has_own_layout: bool = True) -> Iterator[str]:
        yield from self._where()
        columns = self.reading.columns
        for role in ("name", "copies", "id", "text", "flavor", "art", "artist", "rulings", "layout", "back"):
            if role in columns:
                yield f'  {role:7} from "{columns[role]}"'
            elif role in _INSTEAD:
                yield f"  {role:7} no column{_INSTEAD[role]}"
        own = [name for name in self.headings if name not in STANDARD_FIELDS and has_own_layout]
        if own:
            yield f"  Your own fields: {', '.join(own)}."
        for name, heading in columns.items():
            if name.startswith("my_") and field_name(heading) in STANDARD_FIELDS:
                yield f'  "{heading}" became {name}, as {field_name(heading)} has a meaning of its own here.'
        for name in own:
            values = (entry.get(name) for entry in self.entries)
            if odd := next((v for v in values if isinstance(v, str) and _ODD_NUMBER.fullmatch(v)), None):
                yield f'  In {name}, "{odd}" prints as typed, but is text. To compute, write like -1200.5.'
        if repeats := len(self.cards) - len({fold(card.name) for card in self.cards}):
            yield f"  {counted(repeats, 'card')} with a repeated name got a distinct id."
        if cells := [*dict.fromkeys(place.cell for place in self.reading.rows.cells.converted)]:
            yield f"  Converted other tools' markup at {some(cells, 4)}."
        if copied := len(self.pictures.to_copy):
            yield f"  Copied {counted(copied, 'picture')} into art/."
        if lacking := [*self.pictures.missing, *(f"art/icons/{name}.svg" for name in self.iconless)]:
            start = "Until you add them, a lettered badge stands in for" if has_own_layout else "Did not find"
            yield f"  {start} {some(lacking)}."

    def _where(self) -> Iterator[str]:
        for each in self.reading.listings:
            place = f' in "{each.sheet.name}"' if each.sheet.name else ""
            header = f", under the headings in row {each.header.number}" if each.header else ""
            header = header or (
                ", and no headings (else use --header-row)" if each.sheet.headings is None else ""
            )
            yield f"Found {counted(len(each.rows), 'row')}{place}{header}."
        used = [each.sheet.name for each in self.reading.listings]
        if self.keywords:
            used.append(name := str(self.reading.recipe.keywords))
            yield f'Found {counted(len(self.keywords), "keyword")} in "{name}".'
        if unused := [
            f'"{sheet.name}"' for sheet in self.reading.sheets if sheet.rows and sheet.name not in used
        ]:
            yield f"  Left out {some(unused)}. To choose, use --sheet, once for each."


def _with_choices(earlier: Recipe, choices: ImportChoices) -> Recipe:
    with reported_at(None, "a choice for the import"):
        encoding = to_encoding(choices.encoding) if choices.encoding else earlier.encoding
        keep = tuple(dict.fromkeys((*earlier.keep, *to_kinds(list(choices.keep)))))
    # The designer is at hand, so every guess is told again. A column of layouts may have become usable.
    waiting = () if earlier.is_version_1 else ("my_layout", "my_back")
    return replace(
        earlier,
        encoding=encoding,
        sheets=choices.sheets or earlier.sheets,
        header_row=earlier.header_row if choices.header_row is None else choices.header_row,
        header_rows=choices.header_rows or earlier.header_rows,
        keep=keep,
        accepted=(),
        same_columns={} if "headings" in keep else earlier.same_columns,
        columns={name: heading for name, heading in earlier.columns.items() if name not in waiting},
    )


def _picture_folder(choices: ImportChoices) -> Path | None:
    if choices.pictures is None:
        return None
    if not (folder := Path(choices.pictures).resolve()).is_dir():
        message, hint = (
            f"{shown_path(folder)} is not a folder",
            "give --pictures the folder that holds the pictures",
        )
        raise DeckError(Finding("unreadable-file", message, hint=hint))
    return folder
