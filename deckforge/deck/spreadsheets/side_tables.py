"""Leaves out statistics and legends that stand beside the cards, past a blank column."""

from dataclasses import replace
from itertools import groupby

from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.listing import Listing
from deckforge.deck.spreadsheets.sheet import Row, column_letters
from deckforge.deck.spreadsheets.vocabulary import meaning_of

_SHORT = 0.7  # of the rows of cards


def without_side_tables(listing: Listing, guesses: Guesses) -> Listing:
    if listing.sheet.headings is not None or not listing.rows:
        return listing
    columns = sorted(listing.columns.values())
    blocks = [[n for _, n in run] for _, run in groupby(enumerate(columns), lambda pair: pair[1] - pair[0])]
    name = listing.column_for("name")
    main = max(blocks, key=lambda block: (name in block, sum(len(_filled(listing, [n])) for n in block)))
    dropped: set[int] = set()
    for block in blocks:
        if block is not main and (rows := _filled(listing, block)) and _stands_apart(block, main, listing):
            first = next(n for n in block if rows[0].cell(n) != "")
            letters = " to ".join(dict.fromkeys(map(column_letters, (block[0], block[-1]))))
            subject = f"columns {letters} look" if len(block) > 1 else f"column {letters} looks"
            message = f"{subject} like a table beside the cards, which is left out"
            if guesses.makes("side-tables", "skipped-column", message, listing.sheet.place(rows[0], first)):
                dropped.update(block)
    if not dropped:
        return listing
    rows = [
        row._replace(cells=["" if n in dropped else cell for n, cell in enumerate(row.cells)])
        for row in _filled(listing, [n for n in columns if n not in dropped])
    ]
    return replace(listing, rows=rows, columns={h: n for h, n in listing.columns.items() if n not in dropped})


def _filled(listing: Listing, block: list[int]) -> list[Row]:
    return [row for row in listing.rows if any(row.cell(n) != "" for n in block)]


def _stands_apart(block: list[int], main: list[int], listing: Listing) -> bool:
    """A blank column may also be a spacer, with more of each card beyond it."""
    header = listing.header
    headings = [str(header.cell(n)) for n in block] if header else []
    rows, cards = _filled(listing, block), _filled(listing, main)
    if len(rows) > len(cards) * _SHORT and {row.number for row in rows} <= {row.number for row in cards}:
        return len(rows) < len(cards) and header is not None and not any(headings)
    if not all(headings):
        return header is not None
    if any(meaning_of(heading)[0] in ("text", "flavor", "art") for heading in headings):
        return False
    at_the_top = rows == listing.rows[: len(rows)]
    return len(block) > 1 and len(rows) > 1 and at_the_top
