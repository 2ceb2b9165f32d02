"""Finds cards.yaml and reads it into a Deck."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from deckforge import limits
from deckforge.deck.card_reader import CardReader
from deckforge.deck.fields import FIELD_SCHEMA, read_fields
from deckforge.deck.keywords import KEYWORD_SCHEMA, read_keywords, without_repeats
from deckforge.deck.languages import to_language, with_columns_set_aside
from deckforge.deck.model import FORMAT, Deck
from deckforge.deck.parsing.convert import list_of, to_text, whole_between, wrong
from deckforge.deck.parsing.keys import Key, schemas_of, table_of
from deckforge.deck.parsing.reading import Reader, entries
from deckforge.deck.parsing.values import Items, Table
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.deck.printing import PRINT_OPTIONS, PrintSettings
from deckforge.deck.text_styles import STYLE_SCHEMA, read_styles
from deckforge.files.folder import Folder, is_file
from deckforge.findings.finding import BadValue, DeckError, Finding, Place, Source, reported_at, shown_path
from deckforge.names import fold_key

GAME_KEYS = {"title": Key("", to_text), "ruleset": Key("Leave it out for a deck that is only printed.")}
_LANGUAGES = list_of(to_language, commas=True)
SECTIONS = {
    "format": Key("The version of this file's format.", type="integer", maximum=FORMAT),
    "game": Key("May hold any values for layouts to look up.", **table_of(schemas_of(GAME_KEYS), True)),
    "rules": Key("The ruleset's settings.", type="object"),
    "print": Key(**table_of(schemas_of(PRINT_OPTIONS))),
    "defaults": Key("Fields for every card that lacks them."),
    "fields": Key(
        "Your own fields, which lint then holds cards to.", type="object", additionalProperties=FIELD_SCHEMA
    ),
    "keywords": Key(
        "Words that are styled wherever they stand.", type="object", additionalProperties=KEYWORD_SCHEMA
    ),
    "styles": Key("For {name:some words} in any text.", type="object", additionalProperties=STYLE_SCHEMA),
    "languages": Key(
        "Those that it is translated into, like [de, fr].", _LANGUAGES, type=["array", "string"]
    ),
    "source": Key("The spreadsheet that the cards were imported from.", type="object"),
    "cards": Key(type="array"),
}
_FILE_NAMES = ("cards.yaml", "cards.yml")
_FIRST_CARD = 'start with a line "cards:", and put "- name: My First Card" under it'

RulesetFields = Callable[[str], Mapping[str, bool]]
"""From a ruleset's name to its card fields. Raises BadValue for a name that it does not know."""


def is_rules_file(ruleset: str) -> bool:
    return ruleset.casefold().endswith((".yaml", ".yml"))


def rules_files(ruleset: str | None) -> tuple[str, ...]:
    """If the ruleset is a file: that, and the scenarios that may be kept beside it."""
    if not ruleset or not is_rules_file(ruleset):
        return ()
    return ruleset, PurePosixPath(ruleset.replace("\\", "/")).with_name("scenarios.yaml").as_posix()


def find_deck(path: str | Path | None = None) -> Path:
    """The deck at `path` (a file or its folder), or else the nearest at or above the current folder."""
    start = Path(os.path.normpath(Path.cwd() / (path or "")))
    if path is not None and is_file(start):
        return start
    for folder in [start] if path is not None else [start, *start.parents]:
        for name in _FILE_NAMES:
            if is_file(folder / name):
                with reported_at(Place(Source(folder / name, "")), "the link"):
                    return Folder(folder).locate(name)
    where = f"at {shown_path(start)}" if path is not None else "in this folder or any above it"
    hint = "go to your game's folder, point to it with --deck, or start one with: deckforge new my-game"
    raise DeckError(Finding("no-deck", f"there is no cards.yaml {where}", hint=hint))


def read_deck(
    source: Source, ruleset_fields: RulesetFields, *, follow_link: bool = True, language: str = ""
) -> Deck:
    """Raises DeckError only if nothing can be made of the file. Other faults are in `Deck.findings`.

    Fields in `language` count as translations, as do those in the languages that the deck lists.
    """
    findings: list[Finding] = []
    reader = Reader(findings)
    document = _top_level(read_yaml(source, findings), source, reader)

    game = reader.table(document, "game", "game: {title: My Game}")
    game = reader.respelled(game, {key: key for key in GAME_KEYS})
    if "title" in game:
        game["title"] = reader.get(game, "title", to_text, None)
    named = reader.get(game, "ruleset", to_text, "").strip()
    ruleset = (named if is_rules_file(named) else fold_key(named)) or None
    try:
        card_fields = ruleset_fields(ruleset) if ruleset else {}
    except BadValue as fault:
        raise DeckError(*findings, fault.at(game.place_of("ruleset"))) from None

    declared = read_fields(reader.table(document, "fields", "fields: {cost: {type: int}}"), reader)
    defaults = reader.table(document, "defaults", "defaults: {artist: Unknown}")
    printing = reader.table(document, "print", "print: {card: poker, paper: a4}")
    folder, listed = Folder(source.path.parent), list(entries(document, "cards"))
    keywords = read_keywords(reader.table(document, "keywords", "keywords: {Guard: What it means.}"), reader)
    styles = read_styles(document, reader)
    if "source" in document and follow_link:
        from deckforge.deck.spreadsheets.linking import linked_entries  # Most decks have no use for it.

        linked = linked_entries(document, folder, declared, reader, keywords)
        listed[:0] = ((entry, entry.place) for entry in linked)
    distinct_keywords = without_repeats(keywords, reader)
    cards = CardReader(listed, defaults, declared, card_fields, findings)
    _refuse_too_many(
        len(cards.entries), len(defaults) + sum(each.required for each in declared.values()), document
    )
    languages = dict.fromkeys(reader.get(document, "languages", _LANGUAGES, ()), True)
    deck = Deck(
        folder=folder,
        document=document,
        game=game,
        ruleset=ruleset,
        rules=reader.table(document, "rules", "rules: {target: 20}"),
        print=PrintSettings(**reader.settings(printing, PRINT_OPTIONS, "print")),
        fields=declared,
        cards=cards.read(),
        findings=tuple(findings),
        ruleset_fields=card_fields,
        keywords=distinct_keywords,
        styles=styles,
        languages=languages | {language: language in languages} if language else languages,
    )
    return with_columns_set_aside(deck)


def _top_level(document: Any, source: Source, reader: Reader) -> Table:
    if not isinstance(document, Table):
        hint = 'add a line "cards:" above the first card' if isinstance(document, Items) else _FIRST_CARD
        message = 'the file has no "cards:" list' if source.text.strip() else f"{source.name} is empty"
        raise DeckError(Finding("missing-key", message, source.line(1), hint))
    for key in list(document):
        if fold_key(key) == "format":
            _refuse_newer_format(reader.get(document, key, whole_between(1, 10**9), FORMAT), document, key)
        elif key.startswith("x-"):  # A home for YAML anchors.
            del document[key]
    sections = reader.known_keys(document, SECTIONS, "the top level of a deck")
    cards, place = sections.get("cards"), sections.place_of("cards")
    if cards is None and "source" in sections:
        return sections
    if cards is None:
        raise DeckError(*reader.findings, Finding("missing-key", "the deck has no cards", place, _FIRST_CARD))
    if not isinstance(cards, Items):
        fault = wrong(cards, "a list", 'put "- " before the first field of each card')
        raise DeckError(fault.at(place, "cards"))
    return sections


def _refuse_too_many(cards: int, fields_on_each: int, document: Table) -> None:
    if cards > limits.PRINTED_CARDS:
        message = f"the deck has more than the limit of {limits.PRINTED_CARDS:,} cards"
    elif cards * fields_on_each > limits.YAML_VALUES:
        message = f"defaults and required fields come to more than the limit of {limits.YAML_VALUES:,} values"
    else:
        return
    raise DeckError(Finding("limit", message, document.key_place("cards"), "split the deck"))


def _refuse_newer_format(version: int, document: Table, key: str) -> None:
    if version > FORMAT:
        message = f"this deck is in format {version}, and this deckforge reads up to format {FORMAT}"
        raise DeckError(Finding("newer-format", message, document.place_of(key), "upgrade deckforge"))
