"""Tells which rows are no cards: hidden ones, comments, subheadings, totals and unfinished ones."""

import re
from collections.abc import Mapping
from itertools import pairwise, takewhile
from statistics import median

from deckforge.deck.parsing.values import spelling
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.listing import Listing, is_number, width_of
from deckforge.deck.spreadsheets.odd_rows import is_total, is_unused
from deckforge.deck.spreadsheets.sheet import Row
from deckforge.deck.spreadsheets.shown_cells import ShownText

_COMMENT = re.compile(r"//|#(?![0-9]|[0-9a-fA-F]{6}\Z|[0-9a-fA-F]{3}\Z).")
_DECORATED = re.compile(r"[-=*_~—]{2}|\[.*\]\Z|.*:\Z")
_STATISTIC = re.compile(
    r"((grand|sub) ?)?(totals?|sum|average|avg|mean|count|summe|gesamt|итого|合計|合计|总计)"
    r"( (of )?[^\W\d]+)?:?",
    re.I,
)
_REASONS = {
    "hidden-rows": "is hidden in the spreadsheet",
    "struck-text": "is struck out",
    "comment-rows": "looks like a comment",
    "heading-rows": "looks like a heading or a note",
    "total-rows": "adds up the others",
    "unfinished-rows": "has no name and little else",
}


def card_rows(listing: Listing, columns: Mapping[str, int], guesses: Guesses) -> list[Row]:
    """`columns` are by field."""
    judge, rows = _RowClassifier(listing, columns), list[Row]()
    last_taken = 0
    for row, before in zip(listing.rows, (listing.header, *listing.rows), strict=False):
        kind = judge.kind_of(row, before, rows)
        if (
            judge.text is not None
            and not kind
            and rows
            and row.number == last_taken + 1
            and judge.continues(row)
        ):
            message = "this row has a text but no name, so it is taken as more of the card above"
            place = listing.sheet.place(row, judge.text)
            if guesses.makes("continued-rows", "skipped-row", message, place, spelling(row.cell(judge.text))):
                rows[-1], last_taken = _joined(rows[-1], row, judge.text), row.number
                continue
        if kind:
            first = next(n for n, cell in enumerate(row.cells) if cell != "")
            message, place = (
                f"this row {_REASONS[kind]}, so it is not a card",
                listing.sheet.place(row, first),
            )
            # An unfinished row is worth a reminder at every build.
            start = "" if kind == "unfinished-rows" else spelling(row.cell(first))
            if guesses.makes(kind, "skipped-row", message, place, start):
                continue
        rows.append(row)
        last_taken = row.number
    return rows


def _joined(card: Row, more: Row, text: int) -> Row:
    cells = [card.cell(n) for n in range(max(len(card.cells), text + 1))]
    cells[text] = f"{spelling(card.cell(text))}\n{spelling(more.cell(text))}".strip()
    return card._replace(cells=cells)


class _RowClassifier:
    def __init__(self, listing: Listing, columns: Mapping[str, int]) -> None:
        name, text = columns.get("name"), columns.get("text")
        self.sheet, self.rows, self.name, self.text = listing.sheet, listing.rows, name, text
        self.first = min(listing.columns.values())
        self.title = next(column for column in (name, text, self.first) if column is not None)
        named = [row for row in self.rows if row.cell(self.title) != ""] or self.rows
        self.usual_width = median(map(width_of, named))
        # What most rows do is the designer's style, and sets none apart.
        self.names_stand_out = 2 * sum(map(self.stands_out, named)) > len(named)
        full = [row for row in named if width_of(row) > 1] or named
        self.names_are_hashtags = all(spelling(row.cell(self.first)).startswith("#") for row in full)
        copies = columns.get("copies")
        self.cards_are_counted = copies is not None and 5 * sum(
            r.cell(copies) != "" for r in named
        ) > 4 * len(named)
        self.trailing_zeros = {row.number for row in takewhile(is_unused, reversed(self.rows))}
        self.footnotes = self._footnotes([n for n in (text, copies) if n is not None])

    def _footnotes(self, telling: list[int]) -> set[int]:
        """The last rows, if they stand apart, are short, and have none of the `telling` cells of a card."""
        gaps = [n for n, (a, b) in enumerate(pairwise(self.rows), 1) if b.number > a.number + 1]
        last = self.rows[gaps[-1] :] if gaps and telling else []
        are_short = all(2 * width_of(row) < self.usual_width for row in last)
        has_cards = any(row.cell(column) != "" for row in last for column in telling)
        return {row.number for row in last} if are_short and not has_cards else set()

    def kind_of(self, row: Row, before: Row | None, cards: list[Row]) -> str | None:
        if row.number in self.sheet.hidden_rows:
            return "hidden-rows"
        if isinstance(title := row.cell(self.title), ShownText) and title.is_struck:
            return "struck-text"
        if self.sheet.kind == "records":
            return None
        if self.is_comment(row):
            return "comment-rows"
        after_gap = before is not None and row.number > before.number + 1
        if self.adds_up(row, cards, after_gap):
            return "total-rows"
        if row.number in self.footnotes or (width_of(row) == 1 and self.is_heading(row, after_gap)):
            return "heading-rows"
        return "unfinished-rows" if self.is_unfinished(row) else None

    def continues(self, row: Row) -> bool:
        """It has a text and nothing else, where cards have much more."""
        has_only_text = self.text is not None and row.cell(self.text) != "" and width_of(row) == 1
        return (
            has_only_text and self.name is not None and self.usual_width > 3 and self.sheet.kind != "records"
        )

    def is_comment(self, row: Row) -> bool:
        cell = spelling(row.cell(self.first))
        is_hashtag = self.names_are_hashtags and re.match(r"#\w", cell)
        return bool(_COMMENT.match(cell)) and not is_hashtag

    def stands_out(self, row: Row) -> bool:
        cell = next(cell for cell in row.cells if cell != "")
        is_bold = isinstance(cell, ShownText) and all(run.bold for run in cell.look.runs)
        return is_bold or spelling(cell).isupper() or bool(_DECORATED.match(spelling(cell)))

    def is_heading(self, row: Row, after_gap: bool) -> bool:
        """A card may have nothing but its name, so it takes some further sign."""
        if self.usual_width < 2 or is_number(row.cell(self.title)):
            return False
        if row.cell(self.title) == "":
            return (
                row.cell(self.first) != "" and not is_number(row.cell(self.first)) and self.name is not None
            )
        is_merged = any(top == row.number and right > left for top, left, _, right in self.sheet.merges)
        is_marked = self.stands_out(row) and not self.names_stand_out
        is_bare = self.usual_width > 3 and (after_gap or self.cards_are_counted)
        return is_merged or is_marked or is_bare

    def adds_up(self, row: Row, cards: list[Row], after_gap: bool) -> bool:
        words = [spelling(cell) for cell in row.cells if cell != "" and not is_number(cell)]
        if row is self.rows[-1] and is_total(row, cards, self.name):
            return True
        if width_of(row) == 1 and self.usual_width > 1:  # Such as "Total cards: 54".
            label, _, number = spelling(words).partition(":")
            return bool(_STATISTIC.fullmatch(label)) and is_number(number.strip())
        if len(words) != 1 or width_of(row) == 1 or not _STATISTIC.fullmatch(words[0]):
            return False
        has_formula = any((row.number, n) in self.sheet.formulas for n in range(len(row.cells)))
        return after_gap or has_formula or words[0].lower().rstrip("s:").endswith("total")

    def is_unfinished(self, row: Row) -> bool:
        if self.name is None and self.text is None:  # Then a row of zeros may be a card, such as a domino.
            return row.number in self.trailing_zeros
        if any(column is not None and row.cell(column) != "" for column in (self.name, self.text)):
            return False
        typed = sum(
            cell not in ("", "0", False, "FALSE") and (row.number, n) not in self.sheet.formulas
            for n, cell in enumerate(row.cells)
        )
        return typed <= (1 if self.name is None else self.usual_width / 2) and typed < self.usual_width
