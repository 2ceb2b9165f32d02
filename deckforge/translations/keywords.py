"""Translates a deck's keywords, so that they are found and styled in its translated texts."""

from collections.abc import Callable
from dataclasses import replace

from deckforge.deck.keywords import DeckKeyword, without_number
from deckforge.deck.parsing.values import spelling
from deckforge.names import default_id
from deckforge.translations.deck_texts import beside
from deckforge.translations.messages import Message, Translated
from deckforge.translations.po_file import normal


def translated_keyword(
    keyword: DeckKeyword, language: str, ask: Callable[[Message], Translated | None]
) -> DeckKeyword:
    """Its original forms still count, for a text that has no translation yet."""

    def said(key: str, kind: str, text: str, *, is_optional: bool = False) -> str:
        value, place = beside(keyword.entry, key, language)
        column = Translated(words, place) if (words := normal(spelling(value))) else None
        written_at = keyword.entry.place_of(key) if key in keyword.entry else keyword.place
        owner, subject = f"keywords/{default_id(keyword.word)}", f'the keyword "{keyword.word}"'
        wording = ask(Message(kind, normal(text), written_at, owner, subject, None, column, is_optional))
        return wording.text if wording else ""

    word = " ".join(without_number(said("name", "keyword", keyword.name)).split()) or keyword.word
    forms = said("also", "keyword forms", keyword.word, is_optional=True).split(",")
    return replace(
        keyword,
        name=f"{word} {keyword.number}".strip(),
        reminder=said("reminder", "reminder", keyword.reminder) or keyword.reminder,
        also=(*filter(None, map(str.strip, forms)), keyword.word, *keyword.also),
    )
