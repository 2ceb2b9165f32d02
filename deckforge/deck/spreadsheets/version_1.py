"""Reads a spreadsheet as `source:` without `version: 2` asks. Stored decks depend on every result here."""

import html
import re
from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import Any

from deckforge.deck.parsing.values import Table, spelling
from deckforge.deck.spreadsheets.foreign_markup import ENTITY, ICON, STYLE, WRAPPER, made_printable, styled
from deckforge.deck.spreadsheets.listing import Listing
from deckforge.deck.spreadsheets.odd_rows import is_total, is_unused, oddities
from deckforge.deck.spreadsheets.rows import RowReader, clean, number_repeated_ids
from deckforge.deck.spreadsheets.sheet import Row
from deckforge.deck.spreadsheets.sheet_choice import are_alike
from deckforge.findings.finding import Finding, Place
from deckforge.names import fold

_MAY_HAVE_MARKS = re.compile(r"[<%\\&:*\[]")
_LINE_BREAK = re.compile(
    r"(?:(?<! ) ++)?(?:<br\s*/?>\n?|</br>|</(?:p|div)>\s*|%n|\\n|\\13\\) *", re.IGNORECASE
)
_TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9])")


def likely_cards(listings: list[Listing]) -> list[Listing]:
    """The likeliest sheet, and any that carry on from it."""

    def likelihood(listing: Listing) -> tuple[object, ...]:
        called_so, area = (
            fold(listing.sheet.name) in ("cards", "deck"),
            len(listing.rows) * len(listing.columns),
        )
        return not listing.sheet.hidden, listing.name_column is not None, called_so, area

    def carries_on(listing: Listing) -> bool:
        if listing.sheet.hidden or (listing.name_column is None) != (best.name_column is None):
            return False
        names, known = ({spelling(row.cell(x.name_column or 0)) for row in x.rows} for x in (listing, best))
        return are_alike(listing, best) and len(names & known) * 2 < len(names)

    best = max(listings, key=likelihood)
    return [listing for listing in listings if listing is best or carries_on(listing)]


class Version1RowReader(RowReader):
    def card_rows(self, listing: Listing) -> Iterator[Row]:
        self.findings += oddities(listing, listing.rows)
        return iter(_card_rows(listing, self.columns_in(listing).get("name"), self.findings))

    def names_in(self, rows: list[tuple[Listing, list[Row]]]) -> Iterator[str]:
        return super().names_in([(listing, listing.rows) for listing in self.listings])

    def is_art(self, field: str) -> bool:
        return field == "art"

    def are_icons(self, field: str, cells: list[Any]) -> bool:
        return False

    def name(self, cell: Any, place: Place) -> str:
        return without_marks(clean(spelling(cell)))

    def items(self, cell: list[Any], place: Place) -> list[Any]:
        return cell

    def card_text(self, text: str, place: Place, is_styled: bool) -> str:
        ours = converted(text, self.card_names)
        if ours.replace("\\", "") != text.replace("\\", ""):
            self.cells.converted.append(place)
        return ours

    def invented_name(self, first_words: str, entry: Table) -> str:
        return first_words

    def give_ids(self, entries: list[Table]) -> None:
        number_repeated_ids(entries)


def converted(text: str, card_names: Collection[str]) -> str:
    """`card_names` are those that `[[…]]` may refer to, folded. Whatever is not a mark prints as typed."""
    if not _MAY_HAVE_MARKS.search(text):
        return text
    text = WRAPPER.sub("", _LINE_BREAK.sub("\n", text))
    if len(_TIMES.findall(text)) > 1:
        text = _TIMES.sub(r"\\*", text)
    text = ICON.sub(r"{\1}", styled(text) if STYLE.search(text) else text)
    return made_printable(text, card_names)


def without_marks(text: str) -> str:
    """For a name, which takes none."""
    text = STYLE.sub("", WRAPPER.sub("", _LINE_BREAK.sub(" ", text)))
    return " ".join(ENTITY.sub(lambda match: html.unescape(match[0]), text).split())


def _card_rows(listing: Listing, name_column: int | None, findings: list[Finding]) -> list[Row]:
    rows, place = listing.rows, listing.sheet.place
    if name_column is None:  # Then a row of zeros may be a card, such as a domino, unless none follows it.
        unused = list(takewhile(is_unused, reversed(rows)))[::-1]
    else:
        unused = [row for row in rows if row.cell(name_column) == "" and is_unused(row)]
    if unused:
        skipped = {row.number for row in unused}
        rows = [row for row in rows if row.number not in skipped]
        others = (
            f", and nor are {len(unused) - 1:,} more like it"
            if len(unused) > 2
            else ", and nor is one more like it" * (len(unused) - 1)
        )
        message = f"this row has only zeros and no name, so it is not a card{others}"
        findings.append(Finding("skipped-row", message, place(unused[0]), "name it, or delete it", "warning"))
    if rows and is_total(rows[-1], rows[:-1], name_column):
        message, hint = "this row adds up the others, so it is not a card", "if it is one, move it up"
        findings.append(Finding("skipped-row", message, place(rows[-1]), hint, "warning"))
        return rows[:-1]
    return rows
