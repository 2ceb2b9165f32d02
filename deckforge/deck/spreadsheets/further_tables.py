"""Finds the tables that follow one another down a sheet, each under headings of its own."""

from dataclasses import replace

from deckforge.deck.parsing.values import spelling
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.listing import Listing, is_number, listing_of, width_of
from deckforge.deck.spreadsheets.sheet import Row
from deckforge.deck.spreadsheets.vocabulary import meaning_of

_LONGEST_HEADING = 30
_LONGEST_SIGN = 1  # such as X, which stands for a number


def tables_in(listing: Listing, guesses: Guesses) -> list[Listing]:
    if not listing.header:
        return [listing]
    rows, starts = listing.rows, []
    for index in range(1, len(rows) - 1):
        if _is_header(rows[index - 1], rows[index], rows[index + 1], listing):
            message, place = (
                "this row is taken as the headings of a further table",
                listing.sheet.place(rows[index]),
            )
            if guesses.makes("heading-rows", "guessed-column", message, place, spelling(rows[index].cells)):
                starts.append(index)
    if not starts:
        return [listing]
    # A title may stand above each, after the gap.
    ends = [
        n - (n > 1 and width_of(rows[n - 1]) == 1 and rows[n - 1].number > rows[n - 2].number + 1)
        for n in starts
    ]
    further = [
        listing_of(listing.sheet, rows[start], [*map(spelling, rows[start].cells)], rows[start + 1 : end])
        for start, end in zip(starts, [*ends[1:], len(rows)], strict=True)
    ]
    used = {n for row in (listing.header, *rows[: ends[0]]) for n, cell in enumerate(row.cells) if cell != ""}
    columns = {heading: n for heading, n in listing.columns.items() if n in used}
    return [
        table for table in (replace(listing, columns=columns, rows=rows[: ends[0]]), *further) if table.rows
    ]


def _is_header(before: Row, row: Row, after: Row, listing: Listing) -> bool:
    """It says Name again; or it stands apart, and has words where the next row has numbers."""
    words = {n: spelling(cell) for n, cell in enumerate(row.cells) if cell != ""}
    if len(words) < 2 or any(
        is_number(w) or len(w) > _LONGEST_HEADING or w[-1] in ".!" for w in words.values()
    ):
        return False
    column = listing.column_for("name") or 0
    if listing.header and row.cell(column) == listing.header.cell(column) != "":
        return True
    stands_apart = before.number + 1 < row.number or width_of(before) == 1
    heads_numbers = any(is_number(after.cell(n)) and len(word) > _LONGEST_SIGN for n, word in words.items())
    says_name = meaning_of(words.get(column, ""))[0] == "name"
    return stands_apart and len(words) >= width_of(after) and (heads_numbers or says_name)
