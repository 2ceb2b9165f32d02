"""One reading of a spreadsheet, by a recipe: its sheets, its columns, and an entry for each card."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from deckforge.deck.spreadsheets import version_1
from deckforge.deck.spreadsheets.column_roles import BACK_ART, settle_roles
from deckforge.deck.spreadsheets.columns import choose_columns, headings_of, suits
from deckforge.deck.spreadsheets.further_tables import tables_in
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.headings import (
    renamed,
    same_headings,
    warn_of_doubtful_header,
    with_both_rows,
)
from deckforge.deck.spreadsheets.keyword_sheet import likely_keyword_sheet
from deckforge.deck.spreadsheets.listing import Listing, find_listing
from deckforge.deck.spreadsheets.picture_index import FolderPictures
from deckforge.deck.spreadsheets.recipe import Recipe
from deckforge.deck.spreadsheets.records import tidied_records
from deckforge.deck.spreadsheets.rows import DeckContext, RowReader, put
from deckforge.deck.spreadsheets.sheet import Sheet, column_letters, unreadable
from deckforge.deck.spreadsheets.sheet_choice import likely_cards, named_sheets
from deckforge.deck.spreadsheets.shown_cells import as_shown, warn_of_unknown_looks
from deckforge.deck.spreadsheets.side_tables import without_side_tables
from deckforge.findings.finding import Finding
from deckforge.names import fold, suggest


class Reading:
    def __init__(
        self,
        path: Path,
        sheets: list[Sheet],
        recipe: Recipe,
        deck: DeckContext,
        flags: Mapping[str, str] | None = None,
    ) -> None:
        """`flags` give a field a heading, a column's letter or "none". May raise DeckError."""
        self.as_read = sheets
        sheets = [s for s in sheets if not s.is_bare_list] if recipe.is_version_1 else tidied_records(sheets)
        self.path, self.sheets, self.recipe = path, sheets, recipe
        """The recipe gains what was chosen, so that it gives this reading again."""
        self.findings: list[Finding] = []
        self._guesses = Guesses(recipe.keep, set(recipe.accepted))
        self.listings = self._listings()
        self.columns = self._columns(flags or {}, deck)
        reader = version_1.Version1RowReader if recipe.is_version_1 else RowReader
        self.rows = reader(self.listings, self.columns, deck, self.findings, self._guesses)
        self.entries = self.rows.read()
        self.pictured_by_name = [] if recipe.is_version_1 else self._picture_by_name(deck.pictures)
        self.findings[:0] = self._guesses.findings()
        self.recipe = replace(
            self.recipe,
            sheets=tuple(dict.fromkeys(each.sheet.name for each in self.listings)) if len(sheets) > 1 else (),
            accepted=tuple(self._guesses.made),
            columns=self.columns,
        )
        # Only a first import guesses, as keywords change how the cards print.
        if not (recipe.keywords or recipe.columns or recipe.is_version_1):
            self.recipe = replace(self.recipe, keywords=likely_keyword_sheet(sheets, self.recipe.sheets))

    @property
    def headings(self) -> dict[str, str]:
        """Of every field that comes from a column, or from the sheet's name."""
        return self.columns | ({self.rows.sheet_field: "Sheet"} if self.rows.sheet_field else {})

    def _listings(self) -> list[Listing]:
        recipe = self.recipe
        sheets = named_sheets(self.path, self.sheets, recipe.sheets) or self.sheets
        if recipe.is_version_1:
            listings = self._with_rows([find_listing(sheet, recipe.header_row, 1) for sheet in sheets])
            return listings if recipe.sheets else version_1.likely_cards(listings)
        found = self._with_rows([find_listing(as_shown(sheet), recipe.header_row, 2) for sheet in sheets])
        if not recipe.sheets:  # Nothing need be said of the columns of a sheet that is left out.
            trials = {self._tidied(each, Guesses(recipe.keep))[0][0]: each for each in found}
            found = [trials[each] for each in likely_cards(self._with_rows([*trials]), self._guesses)]
        tidied = [self._tidied(listing, self._guesses) for listing in found]
        listings = self._with_rows(
            [renamed(each, recipe.same_columns) for tables, _ in tidied for each in tables]
        )
        same = same_headings(listings, self._guesses)
        self.recipe = replace(
            recipe,
            header_rows=2 if all(has_two for _, has_two in tidied) else recipe.header_rows,
            same_columns=recipe.same_columns | same,
        )
        for listing in listings:
            warn_of_unknown_looks(listing, self._guesses)
            if recipe.header_row is None and not recipe.columns:
                warn_of_doubtful_header(listing, self._guesses)
        return [renamed(listing, same) for listing in listings]

    def _tidied(self, listing: Listing, guesses: Guesses) -> tuple[list[Listing], bool]:
        """A sheet's tables, and whether its headings take two rows."""
        joined = with_both_rows(listing, self.recipe.header_rows, guesses)
        whole = without_side_tables(joined or listing, guesses)
        return tables_in(whole, guesses), joined is not None

    def _with_rows(self, listings: list[Listing]) -> list[Listing]:
        if listings := [listing for listing in listings if listing.rows]:
            return listings
        hint = "it needs a row of headings, then a row for each card"
        raise unreadable(self.path, "has no cards in it", hint, "no-cards")

    def _columns(self, flags: Mapping[str, str], deck: DeckContext) -> dict[str, str]:
        given = {role: self._heading(text) for role, text in flags.items()}
        if back := given.get("back"):
            values = [value for listing in self.listings for value in listing.values(back)]
            if not self.recipe.is_version_1 and not suits("back", back, values, deck.layouts):
                given[BACK_ART] = given.pop("back")
        elif "back" in given:
            given[BACK_ART] = None
        settled: dict[str, str | None] = dict.fromkeys(self.recipe.no_column)
        settled |= {field: h for field, h in self.recipe.columns.items() if h not in given.values()} | given
        if not self.recipe.is_version_1:
            self.recipe = replace(self.recipe, no_column=tuple(f for f, h in settled.items() if h is None))
            settled = settle_roles(self.listings, settled, deck.layouts, deck.pictures.has, self._guesses)
        return choose_columns(self.listings, settled, deck.layouts)

    def _heading(self, text: str) -> str | None:
        headings = headings_of(self.listings)
        lettered = {column_letters(column): heading for heading, column in self.listings[0].columns.items()}
        heading = next((each for each in headings if fold(each) == fold(text)), lettered.get(text.upper()))
        if heading is None and fold(text) != "none":
            raise unreadable(self.path, f'has no column "{text}"', suggest(text, headings), "unknown-column")
        return heading

    def field_of(self, text: str) -> str:
        """From a heading, a column's letter or the field's own name."""
        heading = self.headings.get(text) or self._heading(text)
        if field := next((field for field, own in self.headings.items() if own == heading), None):
            return field
        raise unreadable(
            self.path, f'has no column "{text}"', suggest(text, self.columns.values()), "unknown-column"
        )

    def _picture_by_name(self, pictures: FolderPictures) -> list[int]:
        """Gives the indexes of the entries that got one."""
        pictured = []
        for index, entry in enumerate(self.entries if "art" not in self.recipe.no_column else ()):
            names = (entry[key] for key in ("id", "name") if key in entry and "art" not in entry)
            if path := next(filter(None, map(pictures.named_after, names)), None):
                put(entry, "art", path, entry.place_of("name"))
                pictured.append(index)
        return pictured
