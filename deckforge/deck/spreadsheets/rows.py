"""Makes an entry, as if written under `cards:`, of each row."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from deckforge import limits
from deckforge.deck import markup
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.parsing.values import Items, Table, number_or_text, spelling
from deckforge.deck.spreadsheets.cell_text import CellText, rpg_card_lines
from deckforge.deck.spreadsheets.column_roles import BACK_ART
from deckforge.deck.spreadsheets.columns import COPIES, is_picture, unused_name
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.listing import Listing
from deckforge.deck.spreadsheets.odd_rows import oddities
from deckforge.deck.spreadsheets.picture_index import FolderPictures
from deckforge.deck.spreadsheets.records import structured
from deckforge.deck.spreadsheets.sheet import Row
from deckforge.deck.spreadsheets.shown_cells import ShownText
from deckforge.deck.spreadsheets.skipped_rows import card_rows
from deckforge.deck.spreadsheets.vocabulary import heading_key
from deckforge.findings.finding import Finding, Place
from deckforge.names import default_id, fold, id_with_marks

CellReader = Callable[[Any, Place], Any]

_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_END = re.compile(r"\r\n?|[\x0b\u2028\u2029]")
_FORMULA_GUARD = re.compile(r"^'(?='*[-+=@＝＋－＠])")
_WHOLE = re.compile(r"(-?(?:0|[1-9][0-9]*))\.0")
_ZERO_MEANT = re.compile(r"[0-9]+\.[0-9]+0")
_THOUSANDS = re.compile(r"([1-9][0-9]{0,2})[.,]000")
_BETWEEN_ITEMS = re.compile(r"\s*[,;\n]\s*")
_BOOLEANS = {"true": True, "false": False}
_DITTO = ("^", "〃")
_WORDS_IN_A_NAME = 5
_LONGEST_INVENTED_NAME = 60
_LONGEST_LABEL = 24


@dataclass(frozen=True)
class DeckContext:
    """What a reading needs to know of the deck."""

    pictures: FolderPictures
    layouts: Collection[str] = ()
    lists: Collection[str] = ()
    """The fields that are declared to be lists."""
    private: Collection[str] = ()


class RowReader:
    def __init__(
        self,
        listings: Sequence[Listing],
        columns: Mapping[str, str],
        deck: DeckContext,
        findings: list[Finding],
        guesses: Guesses,
    ) -> None:
        self.listings, self.columns, self.deck = listings, columns, deck
        self.findings, self.guesses = findings, guesses
        self.art_path = cache(deck.pictures.path_for)
        self.sheet_field = unused_name("sheet", columns) if len({x.sheet for x in listings}) > 1 else None
        self.card_names: set[str] = set()
        """Those that `[[…]]` may refer to, folded."""
        self.cells = CellText(self.card_names, guesses)
        self.has_invented_names = False
        self._row: dict[str, Any] = {}

    def read(self) -> list[Table]:
        rows = [(listing, [*self.card_rows(listing)]) for listing in self.listings]
        names = Counter(map(fold, self.names_in(rows)))
        self.card_names.update(name for name, uses in names.items() if name and uses == 1)
        entries = [entry for listing, cards in rows for entry in self._entries(listing, cards)]
        self.give_ids(entries)
        return entries

    def columns_in(self, listing: Listing) -> dict[str, int]:
        by_heading = {fold(heading): n for heading, n in listing.columns.items()}
        return {field: by_heading[fold(h)] for field, h in self.columns.items() if fold(h) in by_heading}

    def card_rows(self, listing: Listing) -> Iterator[Row]:
        columns, above = self.columns_in(listing), None
        rows = card_rows(listing, columns, self.guesses)
        self.findings += oddities(listing, rows)
        for row in rows:
            for n in (n for n, cell in enumerate(row.cells) if cell in _DITTO):
                message, place = f"{row.cells[n]} is taken as the cell above it", listing.sheet.place(row, n)
                if (
                    above
                    and above.cell(n) != ""
                    and self.guesses.makes("markup", "changed-text", message, place)
                ):
                    row = row._replace(cells=[*row.cells[:n], above.cell(n), *row.cells[n + 1 :]])
            yield (above := row)

    def names_in(self, rows: list[tuple[Listing, list[Row]]]) -> Iterator[str]:
        for listing, cards in rows:
            if (column := self.columns_in(listing).get("name")) is not None:
                yield from (self.name(row.cell(column), listing.sheet.place(row, column)) for row in cards)

    def _entries(self, listing: Listing, rows: list[Row]) -> Iterator[Table]:
        sheet, columns = listing.sheet, self.columns_in(listing)
        readers = {field: self.reader(field, listing) for field in columns}
        headings = {heading_key(heading): n for heading, n in listing.columns.items()}
        for row in rows:
            self._row = {heading: row.cell(n) for heading, n in headings.items()}
            filled = {field: column for field, column in columns.items() if row.cell(column) != ""}
            entry = Table(sheet.source, sheet.span(row, 0)[0], sheet.span(row, len(row.cells))[1])
            for field, column in filled.items():
                place = sheet.place(row, column)
                if (value := readers[field](row.cell(column), place)) not in ("", [], {}):
                    put(entry, field, value, place)
            if "name" not in entry:
                self._name_it(entry, row, sheet.place(row, columns.get("name", 0)))
            if self.sheet_field:
                put(entry, self.sheet_field, sheet.name, sheet.place(row))
            yield entry

    def reader(self, field: str, listing: Listing) -> CellReader:
        cells = listing.values(self.columns[field])
        match field:
            case "name" | "id" | "layout" | "back":
                return self.name
            case "copies":
                return self._copies
            case _ if self.is_art(field):
                return lambda cell, place: self.art_path(clean(spelling(cell)))
            case "text" | "flavor" | "artist":
                return lambda cell, place: spelling(self._value(spelling(cell), place, with_styles=True))
        if all(spelling(cell).lower() in _BOOLEANS for cell in cells):
            return lambda cell, place: _BOOLEANS[spelling(cell).lower()]
        if all(isinstance(cell, str) and structured(cell) is not None for cell in cells):
            return lambda cell, place: self._value(structured(cell), place)
        if self.are_icons(field, cells):
            return self._icon
        if field in self.deck.lists:
            return lambda cell, place: self._value(_as_items(cell), place)
        # Programs write 3 as 3.0. But beside 1.10, it is a version, whose zeros are meant.
        if listing.sheet.kind == "text" and not any(map(_ZERO_MEANT.fullmatch, cells)):
            return lambda cell, place: self._value(m[1] if (m := _WHOLE.fullmatch(cell)) else cell, place)
        # A label that is bold from end to end, such as a suit, is still that suit.
        has_prose = any(isinstance(cell, str) and len(cell) > _LONGEST_LABEL for cell in cells)
        return lambda cell, place: self._value(cell, place, with_styles=has_prose or _is_mixed(cell))

    def is_art(self, field: str) -> bool:
        return field in ("art", BACK_ART)

    def are_icons(self, field: str, cells: list[Any]) -> bool:
        """Pictures that several cards share, beside their art."""
        files = {cell for cell in cells if isinstance(cell, str) and is_picture(cell)}
        is_shared = 0 < 2 * len(files) <= len(cells) and all(cell in files for cell in map(spelling, cells))
        return is_shared and 2 * sum(map(self.deck.pictures.has, files)) > len(files)

    def _icon(self, cell: Any, place: Place) -> Any:
        return cell if "markup" in self.guesses.keep else self._value(f"{{{cell}}}", place)

    def name(self, cell: Any, place: Place) -> str:
        return self.cells.name(clean(self.cells.words(spelling(cell), place)))

    def _copies(self, cell: Any, place: Place) -> Any:
        cell = cell.stored if isinstance(cell, ShownText) else cell
        if match := _THOUSANDS.fullmatch(text := spelling(cell)):
            message = f"{text} copies could mean {match[1]} or {match[1]}000"
            self.findings.append(Finding("bad-value", message, place, "write the number in digits alone"))
            return ""
        return int(match[1][:20]) if (match := COPIES.fullmatch(text)) else cell

    def _value(self, cell: Any, place: Place, *, with_styles: bool = False) -> Any:
        if isinstance(cell, dict):
            table = Table(place.source, place.start, place.end)
            for key, item in cell.items():
                if item not in ("", None):
                    put(table, clean(key), self._value(item, place), place)
            return table
        if isinstance(cell, list):
            items = Items(place.source, place.start, place.end)
            items += (self._value(item, place) for item in self.items(cell, place) if item is not None)
            items.spans = [(place.start, place.end)] * len(items)
            return items
        if not isinstance(cell, str):
            return cell
        if isinstance(cell, ShownText) and not cell.is_struck and (number := cell.number()) is not None:
            return number
        with_styles = with_styles and isinstance(cell, ShownText) and isinstance(number_or_text(cell), str)
        ours = text = clean(self.cells.words(cell, place, with_styles=with_styles))
        if len(text) <= limits.TEXT_CHARACTERS and ("://" not in text or " " in text):
            ours = self.card_text(text, place, with_styles)
        if max(len(text), len(ours)) > limits.TEXT_CHARACTERS:
            message = f"this cell is longer than the limit of {limits.TEXT_CHARACTERS:,} characters"
            self.findings.append(Finding("limit", message, place, "shorten it"))
            return ""
        if ours.count("\\[[") > text.count("\\[["):
            message = "[[…]] here is not the name of exactly one card, so it prints with its brackets"
            hint = "correct the name; if the brackets are meant, put a backslash before them"
            self.findings.append(Finding("unknown-card", message, place, hint, "warning"))
        return number_or_text(ours)

    def items(self, cell: list[Any], place: Place) -> list[Any]:
        lines = rpg_card_lines(cell) if all(isinstance(item, str) for item in cell) else None
        message = 'lines like "text | …" are taken as the rpg-cards tool takes them'
        return lines if lines and self.guesses.makes("markup", "changed-text", message, place) else cell

    def card_text(self, text: str, place: Place, is_styled: bool) -> str:
        row = {heading: spelling(cell) for heading, cell in self._row.items()} if "{{" in text else {}
        return self.cells.card_text(text, place, row, is_styled=is_styled)

    def _name_it(self, entry: Table, row: Row, place: Place) -> None:
        words = markup.plain(spelling(entry.get("text"))).split()
        name = " ".join(words[:_WORDS_IN_A_NAME]) + "…" * (len(words) > _WORDS_IN_A_NAME)
        self.has_invented_names = True
        put(entry, "name", self.invented_name(name, entry) or f"Card {row.number}", place)
        if "name" in self.columns:
            message = f'this row has no name, so its card is called "{entry["name"]}"'
            self.findings.append(
                Finding("nameless-row", message, place, "name it, or delete the row", "warning")
            )

    def invented_name(self, first_words: str, entry: Table) -> str:
        values = [
            markup.plain(spelling(value))
            for field, value in entry.items()
            if field not in (*STANDARD_FIELDS, BACK_ART, *self.deck.private)
        ]
        picture = PurePosixPath(entry.get("art", "")).stem
        name = " ".join((first_words or picture or " ".join(values[:3]) or entry.get("id", "")).split())
        return name[:_LONGEST_INVENTED_NAME] + "…" * (len(name) > _LONGEST_INVENTED_NAME)

    def give_ids(self, entries: list[Table]) -> None:
        first: dict[str, str] = {}
        given = {entry["id"] for entry in entries if "id" in entry}
        for entry in (entry for entry in entries if "id" not in entry):
            own, usual = id_with_marks(entry["name"]), default_id(entry["name"])
            if first.setdefault(usual, own) != own != usual and own not in given:
                given.add(own)
                put(entry, "id", own, entry.place_of("name"))
        number_repeated_ids(entries)


def put(table: Table, key: str, value: Any, place: Place) -> None:
    table[key], table.spans[key] = value, (place.start, place.end) * 2


def clean(text: str) -> str:
    return _FORMULA_GUARD.sub("", _UNPRINTABLE.sub("", _LINE_END.sub("\n", text)).strip())


def _is_mixed(cell: Any) -> bool:
    return isinstance(cell, ShownText) and len({run[1:3] for run in cell.look.runs if run.text.strip()}) > 1


def _as_items(cell: Any) -> Any:
    return [item for item in _BETWEEN_ITEMS.split(cell) if item] if isinstance(cell, str) else cell


def number_repeated_ids(entries: Sequence[Table]) -> None:
    """The first card of a name keeps the usual id, and the others are numbered."""
    given = {entry["id"] for entry in entries if "id" in entry}
    usual = [(entry, default_id(entry["name"])) for entry in entries if "id" not in entry]
    reserved, last = given | {each for _, each in usual}, dict.fromkeys(given, 1)
    for entry, card_id in usual:
        if card_id not in last:
            last[card_id] = 1
            continue
        while (numbered := f"{card_id}-{last[card_id] + 1}") in reserved:
            last[card_id] += 1
        reserved.add(numbered)
        put(entry, "id", numbered, entry.place_of("name"))
