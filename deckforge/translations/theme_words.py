"""The edition of a deck in its own language: only the theme's words are translated."""

import hashlib
import re
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from deckforge.deck.edition import SLOT, Edition, Said, filled
from deckforge.files.folder import Folder
from deckforge.findings.finding import Finding, Source
from deckforge.translations.checking import Checker
from deckforge.translations.messages import THEME, Message, Translated
from deckforge.translations.paragraphs import ChapterPart, ChapterTranslator
from deckforge.translations.po_file import PoFile, path_for, read_po_file

_SUPPLIED = Path(__file__).with_name("supplied")
_SAY = re.compile(r'\b(?:say|phrase)\(\s*"([^"\\]+)"')
_SAY_COUNTED = re.compile(r'\b(?:say_|edition\.)counted\([^"]+"([^"\\]+)",\s*"([^"\\]+)"')


@cache
def supplied(language: str) -> PoFile:
    """The theme's words as deckforge has them. Empty for most languages."""
    return read_po_file(_SUPPLIED / f"{language.partition('-')[0]}.po")


def theme_messages() -> list[Message]:
    """Every supplied file has them all."""
    return [Message(THEME, each.msgid, plural=each.msgid_plural) for each in supplied("de").parsed]


def phrases_in(template: str) -> list[Message]:
    """Those that a theme's file asks for with say("…") or say_counted(n, "…", "…")."""
    messages = [Message(THEME, text) for text in _SAY.findall(template)]
    return messages + [Message(THEME, one, plural=many) for one, many in _SAY_COUNTED.findall(template)]


class ThemeWords(Edition):
    def __init__(self, folder: Folder, language: str) -> None:
        """Raises DeckError."""
        self.folder, self.code = folder, language
        self.is_english = language.partition("-")[0] == "en"
        self.file = read_po_file(path_for(folder, language))
        self.stamp = (
            f"{language}:{hashlib.sha256(self.file.source.text.encode(errors='replace')).hexdigest()}"
        )
        self.asked: dict[Message, Translated | None] = {}
        """In the order in which they were first printed."""
        self._chapters = ChapterTranslator(self._paragraph)

    def phrase(self, english: str, **values: Any) -> str:
        wording = self._of_theme(Message(THEME, english))
        return Said(filled(wording.text if wording else english, values))

    def counted(self, count: int, one: str, many: str, **values: Any) -> str:
        if wording := self._of_theme(Message(THEME, one, plural=many), count):
            return Said(filled(wording.text, values | {"n": count}))
        return super().counted(count, one, many, **values)

    def phrases(self) -> Mapping[str, str]:
        keys = (key for file in (supplied(self.code), self.file) for key in file.entries if key[0] == THEME)
        found = {key[1]: self._theme_wording(Message(*key), 1) for key in keys}
        return {english: wording.text for english, wording in found.items() if wording}

    def chapter(self, source: Source, reserved: Collection[str]) -> Source:
        return self._chapters.translated(source, reserved)

    def warnings(self) -> list[Finding]:
        """A deck that has only said what language it is in has not asked to be told what the theme lacks."""
        return Checker(self.code, self.file, self.asked).warnings() if self.file.entries else []

    def _paragraph(self, paragraph: ChapterPart) -> Translated | None:
        if paragraph.place.source.path.is_relative_to(self.folder.root / "templates"):
            return self._own_paragraph(paragraph)
        return self._of_theme(Message(THEME, paragraph.text))

    def _own_paragraph(self, paragraph: ChapterPart) -> Translated | None:
        return None

    def _of_theme(self, message: Message, count: int = 1) -> Translated | None:
        wording = self._theme_wording(message, count)
        if wording or not self.is_english:
            self.asked[message] = wording
        return wording

    def _theme_wording(self, message: Message, count: int) -> Translated | None:
        """One with a slot that nothing fills would print its braces, so it is passed over."""
        slots = {*SLOT.findall(message.text + message.plural)}
        found = (file.wording(message.key, count) for file in (self.file, supplied(self.code)))
        return next((each for each in found if each and slots.issuperset(SLOT.findall(each.text))), None)
