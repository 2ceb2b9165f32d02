"""The texts of cards.yaml, each with the translation that stands beside it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from deckforge.deck.languages import NOT_WORDS, translated_key
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import Items, Table, spelling
from deckforge.findings.finding import Place
from deckforge.names import fold_key
from deckforge.translations.messages import Message, Translated
from deckforge.translations.po_file import normal

GAME = "game"
_OFTEN_KEPT = ("artist", "title", "designer", "contact")
_SETTINGS = ("ruleset", "language", "url")


def card_messages(card: Card, deck: Deck, language: str) -> Iterator[Message]:
    columns = {field: name for name, (field, code) in deck.translation_columns.items() if code == language}
    owner = "cards/" + "_".join(card.id.split())
    for field, value in card.fields.items():
        if field not in NOT_WORDS and field not in deck.translation_columns:
            kind = field.removeprefix("styled_")
            column = columns.get(field) or columns.get(kind, "")
            like = Message(kind, "", card.place_of(field), owner, f'"{card.name}"', card.id)
            like = replace(like, is_optional=field == "artist")
            yield from paired(like, value, card.fields.get(column), card.place_of(column))


def game_messages(game: Table, language: str) -> Iterator[Message]:
    for key, value in game.items():
        if key not in _SETTINGS and not translated_key(key, language):
            like = Message(GAME, "", game.place_of(key), f"game/{fold_key(key)}", f"the game's {key}")
            yield from paired(
                replace(like, is_optional=key in _OFTEN_KEPT), value, *beside(game, key, language)
            )


def beside(table: Table, key: str, language: str) -> tuple[Any, Place]:
    """The value of `key_de`, or None, and its place."""
    column = next((each for each in table if translated_key(each, language) == fold_key(key)), "")
    return table.get(column), table.place_of(column)


def paired(like: Message, value: Any, translation: Any, place: Place) -> Iterator[Message]:
    """A list or a table is translated by one of the same shape."""
    if isinstance(value, str):
        words = normal(spelling(translation))
        yield replace(like, text=normal(value), column=Translated(words, place) if words else None)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            inner = replace(like, place=value.place_of(key)) if isinstance(value, Table) else like
            other = translation.get(key) if isinstance(translation, Mapping) else None
            yield from paired(inner, item, other, place)
    elif isinstance(value, list | tuple):
        others = _items(translation, len(value))
        for index, item in enumerate(value):
            is_placed = isinstance(value, Items) and len(value.spans) == len(value)
            inner = (
                replace(like, place=value.place_of(index)) if isinstance(value, Items) and is_placed else like
            )
            yield from paired(inner, item, others[index] if others else None, place)


def _items(translation: Any, count: int) -> list[Any]:
    """Empty unless there is one for each item, since any could be the one that is left out.

    A spreadsheet's cell has them on lines of their own, or between commas or semicolons.
    """
    if isinstance(translation, list | tuple):
        return list(translation) if len(translation) == count else []
    text = spelling(translation).strip()
    ways = ([text], *(text.split(mark) for mark in "\n;,"))
    return next((items for items in ways if len(items) == count), [])
