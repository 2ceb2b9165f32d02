"""Makes a deck with the rules and the look of a game that comes with deckforge, and a spreadsheet's cards."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from deckforge.deck import markup
from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.parsing.values import Table
from deckforge.files.source import read_source
from deckforge.findings.finding import DeckError, Finding, Source, has_errors, reported_at
from deckforge.importing import yaml_text
from deckforge.importing.declarations import declarations, with_plain_numbers
from deckforge.importing.incoming import IncomingSheet
from deckforge.importing.new_files import NewFiles
from deckforge.lint.schema import SCHEMA_FILE, schema_file
from deckforge.names import fold, listing, some
from deckforge.project.project import Project, read_unapplied
from deckforge.project.starters import parts_of_game

_DECK = "cards.yaml"
_ABOUT_ITS_CARDS = (_DECK, "scenarios.yaml")
_CHAPTERS = "templates/rulebook/"
_EXAMPLE = re.compile(r"^\{\{ example\(.*?\) \}\}\n", re.MULTILINE | re.DOTALL)


class StarterGame:
    def __init__(self, name: str) -> None:
        """Raises DeckError."""
        with reported_at(None):
            self._parts = parts_of_game(name)
        self._project = Project.from_source(read_source(self._parts[_DECK]))
        self.deck = self._project.deck

    def add_deck(self, sheet: IncomingSheet, files: NewFiles, title: str | None) -> Iterator[str]:
        """Gives the account of it. Raises DeckError if the result would not load."""
        _refuse_repeated_names(sheet)
        ruleset = self._project.ruleset
        rows = ruleset.cards_from_rows(self.deck, sheet.entries, sheet.findings) if ruleset else sheet.entries
        cards, formats = with_plain_numbers(rows)
        known = {*STANDARD_FIELDS, *self.deck.field_names}
        declared = declarations(sheet.entries, sheet.headings, sheet.public, formats)
        own = {
            name: each
            for name, each in declared.items()
            if name not in known and any(name in c for c in cards)
        }
        kept = self._needed_by_the_rules({fold(str(card["name"])) for card in cards})
        cards += (dict(card.entry) for card in kept)
        listed = "\n".join(yaml_text.item({"name": card["name"], **card}, 2) for card in cards)
        text = f"{self._settings(title, own)}cards:\n{listed}"
        deck = self._loaded(Source(files.folder.root / _DECK, text))
        yield f"  Took the rules and the look of {markup.plain(self.deck.title)}."
        if read := [name for name in deck.ruleset_fields if any(name in card for card in cards)]:
            yield f"  Read the columns into {listing(read)}."
        if own:
            yield f"  Kept {listing(own)}, which its layouts do not print."
        if kept:
            yield f"  Kept the game's own {some([card.name for card in kept])}, which its rules speak of."
        yield from self._add_parts(files, deck)
        if ruleset and has_errors(ruleset.check(deck).findings):
            yield "  It is not yet a sound game: see deckforge lint. Until it is, build with --draft."
        files.add_unless_there(SCHEMA_FILE, schema_file(deck.fields))
        files.contents[_DECK] = text.encode()

    def _needed_by_the_rules(self, taken: Container[str]) -> list[Card]:
        """Its tokens, and the cards that its rules file names."""
        path = self._parts.get(str(self.deck.ruleset))
        rules = read_source(path).text if path else ""
        others = (card for card in self.deck.cards if rules and fold(card.name) not in taken)
        return [card for card in others if card.fields.get("token") or card.name in rules]

    def _settings(self, title: str | None, declared: Mapping[str, object]) -> str:
        """All that stands before the cards, comments included."""
        document = self.deck.document
        edits = [(document.key_place("cards").start, len(document.source.text), "")]
        if title:
            place = self.deck.game.place_of("title")
            edits.append((place.start, place.end, yaml_text.inline(markup.escape(title))))
        if declared and isinstance(fields := document.get("fields"), Table):
            first = fields.key_place(next(iter(fields)))
            start = first.start - first.column + 1
            edits.append((start, start, yaml_text.block(declared, first.column - 1)))
        elif declared:
            edits[0] = (*edits[0][:2], f"fields:\n{yaml_text.block(declared, 2)}\n")
        text = document.source.text
        for start, end, new in sorted(edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def _loaded(self, source: Source) -> Deck:
        """With the game's own folder, as its rules file is not yet in the new one."""
        deck = Project.from_deck(replace(read_unapplied(source), folder=self.deck.folder)).deck
        if has_errors(deck.findings):
            raise DeckError(*deck.findings)
        return deck

    def _add_parts(self, files: NewFiles, deck: Deck) -> Iterator[str]:
        pictures = {card.fields.get("art") for card in self.deck.cards}
        pictures -= {card.fields.get("art") for card in deck.cards}
        has_examples = False
        for name, path in self._files():
            if name in (*_ABOUT_ITS_CARDS, *pictures, *files.contents):
                continue
            content = path.read_bytes()
            if name.startswith(_CHAPTERS) and name.endswith(".md"):
                text, examples = _EXAMPLE.subn("", content.decode())
                content, has_examples = text.encode(), has_examples or bool(examples)
            if not files.add_unless_there(name, content):
                yield f"  Kept the {name} that was there."
        if has_examples:
            yield "  Left out the rulebook's worked examples, which use the game's own cards."

    def _files(self) -> Iterator[tuple[str, Path]]:
        for name, part in self._parts.items():
            inside = sorted(path for path in part.rglob("*") if path.is_file()) if part.is_dir() else [part]
            yield from ((Path(name, path.relative_to(part)).as_posix(), path) for path in inside)


def _refuse_repeated_names(sheet: IncomingSheet) -> None:
    """Here, so that the error is at its row and not in a cards.yaml that is never written."""
    first: dict[str, Card] = {}
    for card in sheet.cards:
        if (other := first.setdefault(fold(card.name), card)) is not card:
            message = f'there is already a card called "{card.name}", in row {other.place_of("name").line}'
            hint = "a game needs each name once: rename one, or give one row a number of copies"
            raise DeckError(Finding("duplicate-name", message, card.place_of("name"), hint))
