"""Gives a deck the edition for a language."""

from contextlib import suppress
from dataclasses import replace

from deckforge.deck.languages import to_language
from deckforge.deck.model import Deck
from deckforge.files.source import read_source
from deckforge.findings.finding import BadValue, DeckError

SHOWN_GAME_KEYS = ("title", "tagline", "description", "designer", "terms", "contact")
"""Those of `game:` that the theme prints."""


def own_language(deck: Deck) -> str:
    """Empty unless `game:` gives a language's code."""
    with suppress(BadValue):
        return to_language(deck.game.get("language") or "")
    return ""


def in_language(deck: Deck, language: str = "") -> Deck:
    """`deck` is as written, with its ruleset applied. By default it stays in its own language.

    Raises DeckError if the language's PO file cannot be read.
    """
    own = own_language(deck)
    if not language and own in ("", "en"):
        return deck
    # Other decks need none of this.
    from deckforge.translations.theme_words import ThemeWords
    from deckforge.translations.translation import Translation

    if language in ("", own):
        return replace(deck, edition=ThemeWords(deck.folder, own))
    edition = Translation(deck, language)
    names = {card: wording.text for card, wording in edition.names.items()}
    return replace(deck, edition=edition, translated_names=names, keywords=edition.keywords)


def ask_for_book_texts(deck: Deck) -> None:
    """Those of the rulebook that can be found without making it, so that the edition can warn of them."""
    if not deck.edition.translates:
        return
    for card in (card for card in deck.cards if card.copies):
        deck.as_printed(card)
    deck.edition.say([deck.game.get(key) for key in SHOWN_GAME_KEYS])
    for name in deck.folder.names_in("templates/rulebook"):
        if name.lower().endswith(".md"):
            with suppress(BadValue, DeckError):  # Making the rulebook reports it.
                deck.edition.chapter(read_source(deck.folder.locate(name)), ())
