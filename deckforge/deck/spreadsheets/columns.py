"""Decides which field each column becomes. Version 2 first settles the standard ones, in column_roles.py."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.parsing.values import number_or_text, spelling
from deckforge.deck.spreadsheets.listing import Listing
from deckforge.deck.spreadsheets.records import structured
from deckforge.deck.spreadsheets.vocabulary import ROLES, field_name, heading_key, rank_of, role_of
from deckforge.files.folder import PICTURE_SUFFIXES
from deckforge.names import fold

COPIES = re.compile(r"[x×]? *([0-9]+)(?:[.,]00?)? *[x×]?", re.IGNORECASE)
_LONGEST_NAME = 60
_PROSE = 25  # characters, on average
_SURELY_COPIES = ("copies", "qty", "quantity")


def headings_of(listings: Sequence[Listing]) -> list[str]:
    headings: dict[str, str] = {}
    for listing in listings:
        for heading in listing.columns:
            headings.setdefault(fold(heading), heading)
    return list(headings.values())


def choose_columns(
    listings: Sequence[Listing], settled: Mapping[str, str | None], layouts: Collection[str] = ()
) -> dict[str, str]:
    """Each field's heading, in the columns' order.

    `settled` has the choices already made; None keeps a standard field empty. `layouts` are the deck's own.
    """
    headings = headings_of(listings)
    present = {fold(heading): heading for heading in headings}
    fields = {field: present[fold(h)] for field, h in settled.items() if h and fold(h) in present}
    free = {h: [v for each in listings for v in each.values(h)] for h in headings if h not in fields.values()}
    roles = [role for role in ROLES if role not in fields and settled.get(role, "") is not None]
    count = sum(len(listing.rows) for listing in listings)
    for role in roles:
        named = sorted((heading for heading in free if role_of(heading) == role), key=rank_of)
        if heading := next((h for h in named if suits(role, h, free[h], layouts)), None):
            fields[role] = heading
            del free[heading]
    for role in ("art", "name", "text"):
        if role in roles and role not in fields and (heading := _guess(role, free, count)):
            fields[role] = heading
            del free[heading]
    for heading in free:
        fields[unused_name(heading, fields)] = heading
    return dict(sorted(fields.items(), key=lambda pair: headings.index(pair[1])))


def unused_name(heading: str, taken: Collection[str]) -> str:
    name = field_name(heading)
    base = name = f"my_{name}" if name in STANDARD_FIELDS else name
    number = 1
    while name in taken:
        name = f"{base}_{(number := number + 1)}"
    return name


def suits(role: str, heading: str, values: list[Any], layouts: Collection[str]) -> bool:
    if role == "rulings":
        # An icon there must have a picture, as no layout gives it a badge.
        return all(isinstance(v, str | list) and not re.search(r"\{|:\w+:", repr(v)) for v in values)
    if any(isinstance(value, list | dict) or structured(str(value)) for value in values):
        return False
    texts = [spelling(value) for value in values]
    match role:
        case "name":
            return bool(texts) and (heading_key(heading) != "card" or not all(map(str.isdigit, texts)))
        case "copies":
            whole = sum(bool(COPIES.fullmatch(text)) for text in texts)
            return 2 * whole >= len(texts) or (heading_key(heading) in _SURELY_COPIES and whole > 0)
        case "id":
            return len(set(texts)) == len(texts)
        case "art":  # Not a description for the artist.
            return 2 * sum(" " not in text or is_picture(text) for text in texts) >= len(texts)
        case "layout" | "back":
            known = {"front", "back", *(("none",) * (role == "back")), *map(fold, layouts)}
            return all(fold(text) in known for text in texts)
    return True


def is_picture(text: str) -> bool:
    return text.lower().endswith(PICTURE_SUFFIXES)


def _guess(role: str, columns: Mapping[str, list[Any]], count: int) -> str | None:
    """By what a column holds, where no heading says."""
    words = {
        heading: values
        for heading, values in columns.items()
        if values
        and all(isinstance(value, str) and not structured(value) for value in values)
        and 2 * sum(isinstance(number_or_text(value), str) for value in values) > len(values)
    }
    lengths = {heading: sum(map(len, values)) / len(values) for heading, values in words.items()}
    if role == "art":
        return next(
            (h for h, v in words.items() if not role_of(h) and 2 * sum(map(is_picture, v)) > len(v)), None
        )
    if role == "name":
        varied = [
            h for h, values in words.items() if 2 * len(set(values)) > count and lengths[h] <= _LONGEST_NAME
        ]
        return next(
            (h for h in varied if re.search("name|title", h, re.IGNORECASE)), next(iter(varied), None)
        )
    prose = [
        h
        for h in words
        if lengths[h] >= _PROSE and not re.search("note|comment|todo|art|image|url", h.lower())
    ]
    return max(prose, key=lambda heading: lengths[heading] * len(words[heading]), default=None)
