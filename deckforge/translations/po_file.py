"""Reads a gettext PO file with polib, keeping the place of each translation."""

import gettext
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NoReturn

import polib

from deckforge import limits
from deckforge.files.folder import Folder, is_file, read_bytes
from deckforge.files.source import decode, to_encoding
from deckforge.findings.finding import BadValue, DeckError, Finding, Note, Place, Source, reported_at
from deckforge.names import fold_key
from deckforge.translations.messages import Key, Translated

FOLDER = "translations"
FROM_A_COLUMN = "read-only"
"""The flag of an entry that only records what a column said. Weblate locks it."""
_CHARSET = re.compile(rb'^"Content-Type:[^\n]*charset=([\w-]+)', re.MULTILINE)
_LINE = re.compile(r'(?:#.*)?|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]\])?)\s+)?"(?:[^"\\]|\\.)*"')
_OTHER_BREAKS = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")
_LAST_ENTRY = '\n\nmsgid "end"\nmsgstr ""\n'
_QUOTING = r'put each text between straight quotes, like msgstr "Hallo", and write a quote inside it as \"'


@dataclass(frozen=True, eq=False)
class PoFile:
    source: Source
    parsed: polib.POFile

    @cached_property
    def entries(self) -> dict[Key, polib.POEntry]:
        """One that has been put aside with #~ counts only as an old translation."""
        found: dict[Key, polib.POEntry] = {}
        for entry in (entry for entry in self.parsed if not entry.obsolete):
            first = found.setdefault(key_of(entry), entry)
            if not any(forms_of(first)):
                found[key_of(entry)] = entry
            elif any(forms_of(entry)) and forms_of(entry) != forms_of(first):
                note = Note("first translated here", self.place_of(first))
                message, hint = f'"{entry.msgid[:60]}" is translated twice', "delete one of the two"
                raise DeckError(Finding("bad-po-file", message, self.place_of(entry), hint, notes=(note,)))
        return found

    @cached_property
    def form_for(self) -> Callable[[int], int]:
        """Which of the plural forms a count takes."""
        if rule := re.search(r"plural\s*=([^;]+)", self.parsed.metadata.get("Plural-Forms", "")):
            with suppress(ValueError):  # A template's header has the word EXPRESSION here.
                return gettext.c2py(rule[1])
        return lambda count: int(count != 1)

    def wording(self, key: Key, count: int = 1) -> Translated | None:
        """None unless it is translated and up to date."""
        entry = self.entries.get(key) or self.entries.get(("", key[1]))
        if entry is None or entry.fuzzy:
            return None
        with suppress(IndexError, ArithmeticError):
            if text := forms_of(entry)[self.form_for(count) if entry.msgid_plural else 0]:
                return Translated(text, self.place_of(entry))
        return None

    def place_of(self, entry: polib.POEntry) -> Place:
        """Of its msgstr."""
        start = self.source.line(max(entry.linenum or 1, 1)).start
        found = _MSGSTR.search(self.source.text, start)
        return Place(self.source, *found.span(1)) if found else self.source.line(1)


_MSGSTR = re.compile(r'msgstr(?:\[[0-9]\])?\s+("(?:[^"\\]|\\.)*"(?:\s*"(?:[^"\\]|\\.)*")*)')


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", normal(entry.msgid)


def normal(text: str) -> str:
    return unicodedata.normalize("NFC", _OTHER_BREAKS.sub("\n", text)).strip()


def forms_of(entry: polib.POEntry) -> list[str]:
    plurals = [text for _, text in sorted(entry.msgstr_plural.items())]
    return [normal(text) for text in plurals or [entry.msgstr]]


def path_for(folder: Folder, language: str) -> Path:
    """The file need not exist. Translators' tools call it pt_BR.po, where the language is pt-BR."""
    names = (
        name for name in folder.names_in(FOLDER) if fold_key(name) == fold_key(f"{FOLDER}/{language}.po")
    )
    with reported_at(None):
        return folder.locate(next(names, f"{FOLDER}/{language.replace('-', '_')}.po"))


def read_po_file(path: Path) -> PoFile:
    """An empty one if there is none. Raises DeckError."""
    if not is_file(path):
        return PoFile(Source(path, ""), polib.POFile())
    with reported_at(Place(Source(path, "")), path.name):
        data = read_bytes(path, limits.YAML_BYTES)
        source = decode(path, data, _declared_encoding(data))
    lines = [_OTHER_BREAKS.sub(r"\\n", line.strip()) for line in re.split(r"\r\n?|\n", source.text)]
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):  # polib would take a text's last letter for the quote that it lacks.
            _refuse(source, number)
    try:
        # polib drops a last entry that a comment follows, and knows no comment without a space.
        text = "\n".join(re.sub(r"^#(?=[^\s#:,.|~])", "# ", line) for line in lines) + _LAST_ENTRY
        parsed = polib.pofile(text, encoding="utf-8")
    except OSError as error:
        found = re.search(r"line ([0-9]+)", str(error))
        _refuse(source, min(int(found[1]), len(lines)) if found else 1)
    parsed.pop()
    return PoFile(source, parsed)


def _declared_encoding(data: bytes) -> str | None:
    """An editor may have saved it as Unicode, and left the header as it was."""
    is_unicode = data.decode(errors="ignore").encode() == data
    if not is_unicode and (found := _CHARSET.search(data)):
        with suppress(BadValue):
            return None if (name := to_encoding(found[1].decode())) == "utf-8" else name
    return None


def _refuse(source: Source, number: int) -> NoReturn:
    place = source.line(number)
    if place.text.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        hint = "a merge has left two versions here; keep one, and delete these marks"
    elif _LINE.fullmatch(place.text.strip()):
        hint = "each entry is a msgctxt line, a msgid line and a msgstr line, in that order"
    else:
        hint = _QUOTING
    raise DeckError(Finding("bad-po-file", "this line is not as a PO file should be", place, hint))
