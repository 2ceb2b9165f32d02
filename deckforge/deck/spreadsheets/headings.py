"""Headings that take two rows, and headings that differ from sheet to sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckforge.deck.parsing.values import spelling
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.listing import Listing, is_number, listing_of
from deckforge.deck.spreadsheets.sheet import Row
from deckforge.deck.spreadsheets.vocabulary import heading_key, meaning_of
from deckforge.names import fold

_LONGEST = 40
_SHARED_ROLES = ("name", "copies", "text", "flavor", "art")


def with_both_rows(listing: Listing, header_rows: int | None, guesses: Guesses) -> Listing | None:
    """Gives headings like "Needs Wood", where Needs spans several columns. None if they take one row."""
    if not (header := listing.header) or header_rows == 1:
        return None
    near = {row.number - header.number: row for row in listing.sheet.rows}
    above, below = near.get(-1), near.get(1)
    if below and _completes(below, header, listing):
        upper, lower = header, below
    elif above and (header_rows or _spans(above, header, listing)):
        upper, lower = above, header
    elif below and header_rows:
        upper, lower = header, below
    else:
        return None
    rows = [row for row in listing.rows if row.number > lower.number and row.cells != lower.cells]
    groups = _groups(upper, lower, listing, rows)
    headings = [
        _joined(groups.get(n, ""), _text(lower, n)) for n in range(max(map(len, (upper.cells, lower.cells))))
    ]
    if not header_rows:
        example = next((headings[n] for n in groups if headings[n] not in (groups[n], _text(lower, n))), "")
        message = f"rows {upper.number} and {lower.number} are both taken as headings"
        message += f', as in "{example}"' * bool(example)
        hint = "if the headings take one row, import with --header-rows 1"
        guesses.warn("guessed-column", message, listing.sheet.place(upper, min(groups, default=0)), hint)
    return listing_of(listing.sheet, lower, headings, rows)


def _text(row: Row, column: int) -> str:
    return spelling(row.cell(column))


def _joined(group: str, own: str) -> str:
    if not group or fold(own).startswith(fold(group)) or meaning_of(own)[0] in ("name", "copies", "text"):
        return own
    return f"{group} {own}".strip()


def _are_words(texts: Sequence[str]) -> bool:
    return bool(texts) and not any(is_number(text) or len(text) > _LONGEST for text in texts)


def _completes(lower: Row, upper: Row, listing: Listing) -> bool:
    """It names columns that the upper row leaves blank, and is no card."""
    own = [n for n, cell in enumerate(lower.cells) if cell not in ("", upper.cell(n))]
    first = listing.column_for("name") or next(n for n, cell in enumerate(upper.cells) if cell != "")
    continued = [n for n in own if upper.cell(n) == "" and n - 1 in own]
    below = [row for row in listing.rows if row is not lower]
    return (
        first not in own
        and _are_words([_text(lower, n) for n in own])
        and any(2 * sum(row.cell(n) != "" for row in below) > min(len(below), 1) for n in continued)
        and any(upper.cell(n) != "" for n in own)
    )


def _spans(upper: Row, lower: Row, listing: Listing) -> bool:
    """Unlike a title, or a row of totals, it sorts the headings into groups."""
    starts = [n for n, cell in enumerate(upper.cells) if cell != ""]
    if not _are_words([_text(upper, n) for n in starts]) or any(lower.cell(n) == "" for n in starts):
        return False
    if starts == [next(n for n, cell in enumerate(lower.cells) if cell != "")]:
        return False
    texts = [fold(_text(lower, n)) for n in range(starts[0], len(lower.cells)) if lower.cell(n) != ""]
    is_merged = any(top == upper.number and right > left for top, left, _, right in listing.sheet.merges)
    groups = list(_groups(upper, lower, listing, listing.rows).values())
    return is_merged or len(set(texts)) < len(texts) or (len(starts) > 1 and len(groups) >= 2 * len(starts))


def _groups(upper: Row, lower: Row, listing: Listing, rows: list[Row]) -> dict[int, str]:
    """The upper heading of each column. One that is not merged reaches over the like columns to its right."""
    ends = {left: right for top, left, _, right in listing.sheet.merges if top == upper.number}

    def holds_numbers(column: int) -> bool:
        return all(is_number(row.cell(column)) for row in rows if row.cell(column) != "")

    groups: dict[int, str] = {}
    start: int | None = None
    for n in range(max(len(upper.cells), len(lower.cells))):
        if upper.cell(n) != "":
            start = n
        elif start is not None and ends:
            start = start if n <= ends.get(start, start) else None
        elif start is not None:
            is_like = holds_numbers(n) or not holds_numbers(start)
            start = start if is_like and lower.cell(n) != "" and not meaning_of(_text(lower, n))[0] else None
        # One over the names or the copies is a mere caption, such as "Details".
        if start is not None and meaning_of(_text(lower, start))[0] not in ("name", "copies"):
            groups[n] = _text(upper, start)
    return groups


def warn_of_doubtful_header(listing: Listing, guesses: Guesses) -> None:
    """A first row that has no known heading, and no word above numbers, may be a card."""
    if not (header := listing.header) or any(meaning_of(heading)[0] for heading in listing.columns):
        return
    if not any(is_number(row.cell(n)) for row in listing.rows for n in listing.columns.values()):
        message, hint = "this row is taken as the headings", "if it is a card, import with --header-row 0"
        guesses.warn("guessed-column", message, listing.sheet.place(header), hint)


def same_headings(listings: Sequence[Listing], guesses: Guesses) -> dict[str, str]:
    """For a heading such as "Card Quantity", the one that an earlier sheet has for it, such as "Qty"."""
    same: dict[str, str] = {}
    usual: dict[str, str] = {}
    for listing in sorted(listings, key=lambda each: each.column_for("name") is None):
        by_column = {column: heading for heading, column in listing.columns.items()}
        roles = {by_column[n]: role for role in _SHARED_ROLES if (n := listing.column_for(role)) is not None}
        opening = next(iter(listing.columns))
        if "name" in usual and "name" not in roles.values() and _may_be_names(listing, opening):
            roles[opening] = "name"  # Such as Event, in a sheet of events.
        for heading in listing.columns:
            first = usual.setdefault(roles.get(heading) or f" {heading_key(heading)}", heading)
            together = any({fold(first), fold(heading)} <= set(map(fold, x.columns)) for x in listings)
            message = f'"{heading}" is taken as the same column as "{first}" in another sheet'
            if not together and guesses.makes(
                "headings", "guessed-column", message, listing.place_of(heading)
            ):
                same[heading] = first
    return same


def _may_be_names(listing: Listing, heading: str) -> bool:
    cells = [spelling(cell) for cell in listing.values(heading)]
    are_varied = 2 * len(set(cells)) > len(listing.rows)
    return are_varied and not meaning_of(heading)[0] and _are_words(cells)


def renamed(listing: Listing, same: Mapping[str, str]) -> Listing:
    names = {h: same[h] for h in listing.columns if h in same and same[h] not in listing.columns}
    return replace(listing, columns={names.get(h, h): column for h, column in listing.columns.items()})
