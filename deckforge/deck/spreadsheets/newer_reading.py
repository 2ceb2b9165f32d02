"""Tells a deck whose spreadsheet is read by version 1 where a new import would differ."""

from collections.abc import Iterator
from dataclasses import replace

from deckforge.deck import markup
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.parsing.convert import describe
from deckforge.deck.parsing.values import Table, spelling
from deckforge.deck.spreadsheets.reading import Reading
from deckforge.deck.spreadsheets.recipe import VERSION, Recipe
from deckforge.deck.spreadsheets.rows import DeckContext
from deckforge.deck.spreadsheets.sheet import SheetSource
from deckforge.deck.spreadsheets.vocabulary import is_private
from deckforge.findings.finding import DeckError, Finding, Place
from deckforge.names import counted, some

_HINT = (
    "to take that up, run deckforge import on the file with --update --afresh; "
    'to keep the cards as they are, add "version: 1" under source: in cards.yaml'
)


def afresh(recipe: Recipe) -> Recipe:
    """For guessing again, all but what the designer may have said."""
    columns = {field: heading for field, heading in recipe.columns.items() if field in STANDARD_FIELDS}
    return replace(recipe, version=VERSION, sheets=(), accepted=(), same_columns={}, columns=columns)


def differences(old: Reading, deck: DeckContext, private: set[str]) -> list[Finding]:
    """`private` are the fields whose declaration says whether they are public."""
    try:
        new = Reading(old.path, old.as_read, afresh(old.recipe), deck)
    except DeckError:
        return []
    return [
        Finding("older-import", f"a new import would {change}", place, _HINT, "warning")
        for change, place in _changes(old, new, private)
    ]


def _by_row(reading: Reading) -> dict[tuple[str, int], Table]:
    return {
        (entry.source.sheet, entry.place.line): entry
        for entry in reading.entries
        if isinstance(entry.source, SheetSource)
    }


def _changes(old: Reading, new: Reading, private: set[str]) -> Iterator[tuple[str, Place]]:
    before, after = _by_row(old), _by_row(new)
    for verb, one, other in (("leave out", before, after), ("add", after, before)):
        if only := [entry for row, entry in one.items() if row not in other]:
            yield f"{verb} " + some([f'"{entry["name"]}"' for entry in only], 3), only[0].place_of("name")
    pairs = [(entry, after[row]) for row, entry in before.items() if row in after]
    fields = dict.fromkeys(field for pair in pairs for entry in pair for field in entry)
    for field in (
        field for field in fields if field not in ("id", old.rows.sheet_field, new.rows.sheet_field)
    ):
        if changed := [(a, b) for a, b in pairs if _printed(a.get(field)) != _printed(b.get(field))]:
            was, now = changed[0]
            cards = f'"{was["name"]}"' + (
                f" and {counted(len(changed) - 1, 'more card')}" if changed[1:] else ""
            )
            if field not in now:
                yield f"give no {field} to {cards}", was.place_of(field)
            else:
                yield f"change the {field} of {cards}, here to {describe(now[field])}", now.place_of(field)
        elif field not in {*STANDARD_FIELDS, *private} and is_private(heading := old.headings.get(field, "")):
            first = next(entry for entry, _ in pairs if field in entry)
            yield f'keep "{heading}" off the cards and the site', first.place_of(field)


def _printed(value: object) -> list[markup.Span]:
    return markup.parse(spelling(value))
