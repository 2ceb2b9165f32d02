"""Writes a language's PO file, with every text that a build in that language would print."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deckforge.building.box import draw_box
from deckforge.building.rulebooks import OutputBuilder
from deckforge.files.atomic import write_atomically
from deckforge.files.source import refuse_if_changed
from deckforge.findings.finding import DeckError, Finding
from deckforge.layout.fields_read import FieldReader
from deckforge.layout.renderer import Renderer
from deckforge.press.sheets import Progress
from deckforge.project.project import Project
from deckforge.rulebook.book import Book
from deckforge.translations.editions import ask_for_book_texts
from deckforge.translations.messages import THEME, Message
from deckforge.translations.theme_words import ThemeWords, phrases_in, supplied, theme_messages
from deckforge.translations.updating import Updated, updated
from deckforge.verifying.memory_file import remembering, save_memory


class WrittenFile(NamedTuple):
    path: Path
    counts: Updated
    is_new: bool


def write_po_file(
    project: Project,
    language: str,
    *,
    theme: bool = False,
    progress: Progress = lambda what, done, total: None,
) -> WrittenFile:
    """`project` was opened in that language. With `theme`, the file also gets the words that are supplied.

    Raises DeckError.
    """
    deck = project.deck
    edition = deck.edition if isinstance(deck.edition, ThemeWords) else ThemeWords(deck.folder, language)
    _ask_for_cards(project)
    ask_for_book_texts(deck)
    book = _read_book(project, progress)
    of_deck = [message for message in edition.asked if message.kind != THEME]
    result = updated(edition.file, language, deck.title, [*of_deck, *_of_theme(edition, book, theme)])
    source = edition.file.source
    if is_new := result.text != source.text:
        if source.text:
            refuse_if_changed(source)
        write_atomically(source.path, result.text.encode())
    return WrittenFile(source.path, result, is_new)


def _ask_for_cards(project: Project) -> None:
    """Fills in each layout, and draws nothing, so that a text which does not fit yet stops nothing."""
    deck = project.deck
    reader = FieldReader(deck, deck.print)
    cards = [card for card in deck.cards if card.copies]
    for card in cards:  # Their own texts come first in the file.
        deck.as_printed(card)
    for card in cards:
        reader.read_for(card)
    (renderer := Renderer(deck)).blank()
    if cards and ("box" in renderer.files.own_names() or "description" in deck.game):
        with suppress(DeckError):  # Exporting the box reports it.
            draw_box(renderer, cards, [])


def _read_book(project: Project, progress: Progress) -> Book:
    project = remembering(project) if project.ruleset else project
    findings: list[Finding] = []
    try:
        book = OutputBuilder(project, project.deck.print, findings, progress).book
    except DeckError as error:
        mend = "mend it, and run deckforge translate again"
        raise DeckError(*(replace(each, hint=each.hint or mend) for each in error.findings)) from None
    save_memory(project)
    book.catalog.ask_for_all_words()
    return book


def _of_theme(edition: ThemeWords, book: Book, even_if_supplied: bool) -> Iterator[Message]:
    used = (message for source in book.theme.added_sources() for message in phrases_in(source.text))
    asked = (message for message in edition.asked if message.kind == THEME)
    for message in (*theme_messages(), *used, *asked):
        is_supplied = edition.is_english or supplied(edition.code).wording(message.key)
        if even_if_supplied or not is_supplied or edition.file.wording(message.key):
            yield message
