"""Makes an entry, as if written under `cards:`, of each row."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from deckforge.deck import limits, markup
from deckforge.deck.findings import Finding, Place
from deckforge.deck.names import default_id, fold
from deckforge.deck.spreadsheets.columns import COPIES, unused_name
from deckforge.deck.spreadsheets.foreign_markup import converted, without_marks
from deckforge.deck.spreadsheets.listing import Listing
from deckforge.deck.spreadsheets.odd_rows import card_rows
from deckforge.deck.spreadsheets.records import structured
from deckforge.deck.spreadsheets.sheet import Row
from deckforge.deck.values import Items, Table, number_or_text, spelling

_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_END = re.compile(r"\r\n?|[\x0b\u2028\u2029]")
_FORMULA_GUARD = re.compile(r"^'(?='*[-+=@＝＋－＠])")
_WHOLE = re.compile(r"(-?(?:0|[1-9][0-9]*))\.0")
_ZERO_MEANT = re.compile(r"[0-9]+\.[0-9]+0")
_THOUSANDS = re.compile(r"([1-9][0-9]{0,2})[.,]000")
_BOOLEANS = {"true": True, "false": False}
_WORDS_IN_A_NAME = 5


class RowReader:
    def __init__(
        self,
        listings: Sequence[Listing],
        columns: Mapping[str, str],
        art_path: Callable[[str], str],
        findings: list[Finding],
    ) -> None:
        self.listings, self.columns, self.findings = listings, columns, findings
        self.art_path = cache(art_path)
        self.sheet_field = unused_name("sheet", columns) if len(listings) > 1 else None
        self.conversions = 0
        """How many cells held another tool's marks."""
        names = (_name(cell) for each in listings for cell in each.values(columns.get("name", "")))
        self._card_names = {name for name, uses in Counter(map(fold, names)).items() if uses == 1}

    def read(self) -> list[Table]:
        entries = [entry for listing in self.listings for entry in self._entries(listing)]
        _give_distinct_ids(entries)
        return entries

    def _entries(self, listing: Listing) -> Iterator[Table]:
        sheet, by_heading = listing.sheet, {fold(heading): n for heading, n in listing.columns.items()}
        columns = {field: by_heading[fold(h)] for field, h in self.columns.items() if fold(h) in by_heading}
        readers = {field: self._reader(field, listing) for field in columns}
        for row in card_rows(listing, columns.get("name"), self.findings):
            filled = {field: column for field, column in columns.items() if row.cell(column) != ""}
            entry = Table(sheet.source, sheet.span(row, 0)[0], sheet.span(row, len(row.cells))[1])
            for field, column in filled.items():
                place = sheet.place(row, column)
                if (value := readers[field](row.cell(column), place)) not in ("", [], {}):
                    _put(entry, field, value, place)
            if "name" not in entry:
                self._invent_name(entry, row, sheet.place(row, columns.get("name", 0)))
            if self.sheet_field:
                _put(entry, self.sheet_field, sheet.name, sheet.place(row))
            yield entry

    def _reader(self, field: str, listing: Listing) -> Callable[[Any, Place], Any]:
        cells = listing.values(self.columns[field])
        match field:
            case "name" | "id" | "layout" | "back":
                return lambda cell, place: _name(cell)
            case "copies":
                return self._copies
            case "art":
                return lambda cell, place: self.art_path(_clean(spelling(cell)))
            case "text" | "flavor" | "artist":
                return lambda cell, place: spelling(self._value(spelling(cell), place))
        if all(spelling(cell).lower() in _BOOLEANS for cell in cells):
            return lambda cell, place: _BOOLEANS[spelling(cell).lower()]
        if all(isinstance(cell, str) and structured(cell) is not None for cell in cells):
            return lambda cell, place: self._value(structured(cell), place)
        # Programs write 3 as 3.0. But beside 1.10, it is a version, whose zeros are meant.
        if listing.sheet.kind == "text" and not any(map(_ZERO_MEANT.fullmatch, cells)):
            return lambda cell, place: self._value(m[1] if (m := _WHOLE.fullmatch(cell)) else cell, place)
        return self._value

    def _copies(self, cell: Any, place: Place) -> Any:
        if match := _THOUSANDS.fullmatch(text := spelling(cell)):
            message = f"{text} copies could mean {match[1]} or {match[1]}000"
            self.findings.append(Finding("bad-value", message, place, "write the number in digits alone"))
            return ""
        return int(match[1][:20]) if (match := COPIES.fullmatch(text)) else cell

    def _value(self, cell: Any, place: Place) -> Any:
        if isinstance(cell, dict):
            table = Table(place.source, place.start, place.end)
            for key, item in cell.items():
                if item not in ("", None):
                    _put(table, _clean(key), self._value(item, place), place)
            return table
        if isinstance(cell, list):
            items = Items(place.source, place.start, place.end)
            items += (self._value(item, place) for item in cell if item is not None)
            items.spans = [(place.start, place.end)] * len(items)
            return items
        if not isinstance(cell, str):
            return cell
        if len(text := _clean(cell)) > limits.TEXT_CHARACTERS:
            message = f"this cell is longer than the limit of {limits.TEXT_CHARACTERS:,} characters"
            self.findings.append(Finding("limit", message, place, "shorten it"))
            return ""
        ours = text if "://" in text and " " not in text else converted(text, self._card_names)
        if ours.count("\\[[") > text.count("\\[["):
            message = "[[…]] here is not the name of exactly one card, so it prints with its brackets"
            hint = "correct the name; if the brackets are meant, put a backslash before them"
            self.findings.append(Finding("unknown-card", message, place, hint, "warning"))
        self.conversions += ours != text
        return number_or_text(ours)

    def _invent_name(self, entry: Table, row: Row, place: Place) -> None:
        words = markup.plain(spelling(entry.get("text"))).split()
        name = " ".join(words[:_WORDS_IN_A_NAME]) + "…" * (len(words) > _WORDS_IN_A_NAME)
        _put(entry, "name", name or f"Card {row.number}", place)
        if "name" in self.columns:
            message = f'this row has no name, so its card is called "{entry["name"]}"'
            self.findings.append(
                Finding("nameless-row", message, place, "name it, or delete the row", "warning")
            )


def _put(table: Table, key: str, value: Any, place: Place) -> None:
    table[key], table.spans[key] = value, (place.start, place.end) * 2


def _clean(text: str) -> str:
    return _FORMULA_GUARD.sub("", _UNPRINTABLE.sub("", _LINE_END.sub("\n", text)).strip())


def _name(cell: Any) -> str:
    return without_marks(_clean(spelling(cell)))


def _give_distinct_ids(entries: list[Table]) -> None:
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
        _put(entry, "id", numbered, entry.place_of("name"))
