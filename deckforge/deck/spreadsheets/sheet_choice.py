"""Decides which sheets of a workbook, or which lists of a JSON file, hold the cards."""

import re
from collections.abc import Sequence
from pathlib import Path

from deckforge.deck.parsing.values import spelling
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.listing import Listing, is_number
from deckforge.deck.spreadsheets.sheet import Sheet, unreadable
from deckforge.deck.spreadsheets.vocabulary import heading_key, words_of
from deckforge.names import fold, some, suggest

_OLD = re.compile(
    r"\b(old|older|backup|bak|copy|archived?|deprecated|obsolete|legacy|unused|removed|cut|retired|rejected"
    r"|scrap(ped)?|graveyard|drafts?|ideas?|wip|tests?|scratch|ancien(ne)?s?|alte?|kopie|copie|copia)\b"
)
_ABOUT_CARDS = re.compile(
    r"\b(stats|statistics|summary|totals?|balanc(e|ing)|analysis|calc\w*|config|settings|notes|todo|log"
    r"|changelog|playtests?|rules|keywords?|glossary|legend|icons|symbols|colou?rs|lookups?|locali[sz]ation"
    r"|translations?|readme|instructions|meta|credits)\b"
)
_ANY_SHEET = re.compile(r"cards?|cartes|karten|deck|list|sheet|of|de|v|ver|version|effects?|[0-9]+")
# v3, 0.9 Alpha and 2024-05-01; not Level 1-2 or Wave 1.1.
_VERSION = re.compile(
    r"(?:\b(?:v|ver|version|rev|revision)[ ._]*|^(?=[0-9]+\.[0-9])|(?=20[0-9]{2}-[0-9]))"
    r"([0-9]{1,8}(?:[.-][0-9]{1,8})*)"
)
_CHOOSE = "to choose, import with --sheet NAME, once for each sheet"


def named_sheets(path: Path, sheets: list[Sheet], wanted: Sequence[str]) -> list[Sheet]:
    by_name = {fold(sheet.name): sheet for sheet in sheets}
    for name in wanted:
        if fold(name) not in by_name:
            hint = suggest(name, [sheet.name for sheet in sheets if sheet.name]) or "it has only one table"
            raise unreadable(path, f'has no sheet "{name}"', hint, "unknown-sheet")
    return [by_name[name] for name in dict.fromkeys(map(fold, wanted))]


def likely_cards(listings: list[Listing], guesses: Guesses) -> list[Listing]:
    """Every sheet of cards, less old versions, translations and sheets about the cards."""
    old = {listing for listing in listings if _is_old(listing, listings)}
    ranked = sorted(listings, key=lambda listing: _likelihood(listing, old), reverse=True)
    chosen = ranked[:1]
    left_out: dict[str, list[Listing]] = {}
    for listing in ranked[1:]:
        if listing.sheet.hidden or not _may_be_cards(listing, chosen[0]):
            continue
        if reason := _reason_against(listing, chosen, old):
            left_out.setdefault(reason, []).append(listing)
        else:
            chosen.append(listing)
    for reason, others in left_out.items():
        names = some([f'"{each.sheet.name}"' for each in listings if each in others])
        message = f"{names} {'is' if len(others) == 1 else 'are'} left out, as {reason}"
        guesses.warn("guessed-sheet", message, others[0].place_of(next(iter(others[0].columns))), _CHOOSE)
    if len(chosen) > 1:
        message = "the cards are taken from " + some([f'"{x.sheet.name}"' for x in listings if x in chosen])
        guesses.warn("guessed-sheet", message, chosen[1].place_of(next(iter(chosen[1].columns))), _CHOOSE)
    return [listing for listing in listings if listing in chosen]


def _title(listing: Listing) -> str:
    return " ".join(words_of(listing.sheet.name))


def _version(listing: Listing) -> tuple[int, ...]:
    match = _VERSION.search(listing.sheet.name.lower())
    return tuple(map(int, re.split("[.-]", match[1]))) if match else ()


def _is_old(listing: Listing, listings: list[Listing]) -> bool:
    """Not "Old Gods", unless it repeats another sheet's title or cards."""
    if () < _version(listing) < max(map(_version, listings)):
        return True
    if not _OLD.search(title := _title(listing)):
        return False
    others = [other for other in listings if other is not listing]
    known = {word for other in others for word in _title(other).split()}
    rest = _OLD.sub("", title).split()
    is_a_mark = title != "tests" and all(word in known or _ANY_SHEET.fullmatch(word) for word in rest)
    is_in_brackets = _OLD.search(listing.sheet.name.lower().partition("(")[2])
    return bool(is_a_mark or is_in_brackets or any(_names(listing) & _names(other) for other in others))


def _is_called_cards(listing: Listing) -> bool:
    return bool(re.search(r"\b(cards?|deck|cartes|karten|cartas)\b", _title(listing)))


def _has(listing: Listing, role: str) -> bool:
    return listing.column_for(role) is not None


def _likelihood(listing: Listing, old: set[Listing]) -> tuple[object, ...]:
    title = _title(listing)
    return (
        not listing.sheet.hidden and not listing.sheet.is_bare_list,
        _has(listing, "name") or _has(listing, "text"),
        not _ABOUT_CARDS.search(title),
        listing not in old,
        title in ("cards", "deck"),
        _is_called_cards(listing),
        _has(listing, "name"),
        sum(row.cell(n) != "" for row in listing.rows for n in listing.columns.values()),
    )


def are_alike(one: Listing, other: Listing) -> bool:
    own, usual = (set(map(heading_key, each.columns)) for each in (one, other))
    return own == usual or len(own & usual) >= max(2, len(own) / 2, len(usual) / 2)


def _may_be_cards(listing: Listing, main: Listing) -> bool:
    if are_alike(listing, main) or any(_has(listing, role) for role in ("name", "copies", "text")):
        return True
    return len(listing.columns) > 1 and not _ABOUT_CARDS.search(_title(listing))


def _names(listing: Listing) -> set[str]:
    column = next((n for role in ("name", "text") if (n := listing.column_for(role)) is not None), 0)
    return {fold(spelling(row.cell(column))) for row in listing.rows} - {""}


def _numbers(listing: Listing) -> list[tuple[int, int, str]]:
    return [(n, row.number, c) for row in listing.rows for n, c in enumerate(row.cells) if is_number(c)]


def _reason_against(listing: Listing, chosen: list[Listing], old: set[Listing]) -> str | None:
    main, names = chosen[0], _names(listing)
    if listing in old and main not in old:
        return "the name suggests an older version or a draft"
    if any(2 * len(names & _names(other)) >= len(names) for other in chosen):
        return "the same cards seem to be in another sheet"
    numbers = _numbers(listing)
    if min(len({cell for *_, cell in numbers}), len(listing.rows)) > 3 and numbers == _numbers(main):
        return f'the numbers are those of "{main.sheet.name}", as in a translation'
    has_cards = _has(listing, "copies") and (_has(listing, "name") or _has(listing, "text"))
    if _ABOUT_CARDS.search(_title(listing)) and not (has_cards and are_alike(listing, main)):
        return "the name suggests notes or figures, not cards"
    # Where one sheet is called Cards, or counts its copies, the others would too.
    is_usual = _is_called_cards(listing) >= _is_called_cards(main) and _has(listing, "copies") >= _has(
        main, "copies"
    )
    has_words = _has(listing, "name") and (_has(listing, "text") or len(listing.columns) > 2)
    are_texts = all(_has(each, "text") and not _has(each, "name") for each in (listing, main))
    if has_cards or are_texts or (is_usual and has_words) or are_alike(listing, main):
        return None
    return "the headings are not like those of the cards"
