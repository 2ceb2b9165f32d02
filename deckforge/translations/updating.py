"""Brings a PO file up to date with the texts that a deck prints. No translator's work is lost."""

from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple

import polib

from deckforge.translations.history import History
from deckforge.translations.messages import THEME, Key, Message
from deckforge.translations.po_file import FROM_A_COLUMN, PoFile, forms_of, key_of
from deckforge.translations.theme_words import supplied

_HEADER = """deckforge translate keeps this file up to date. Write each translation after msgstr.
Leave {icons}, [[Card Names]] and {{ expressions }} as they are: a card's name prints in your language."""
_MOST_SUBJECTS = 5
_NOTES = {
    "keyword forms": "Optional: other forms that it takes in your texts, between commas.",
}


class Updated(NamedTuple):
    text: str
    done: int
    outdated: int
    missing: int


def updated(file: PoFile, language: str, title: str, messages: Iterable[Message]) -> Updated:
    uses: dict[Key, list[Message]] = {}
    for message in messages:
        uses.setdefault(message.key, []).append(message)
    result, updater = _with_header(file, language, title), _Updater(file, language, uses)
    result.extend(map(updater.entry, uses.values()))
    wanted = [entry for entry in result if any(forms_of(entry)) or not uses[key_of(entry)][0].is_optional]
    done, outdated = sum(entry.translated() for entry in wanted), sum(entry.fuzzy for entry in wanted)
    for entry in file.parsed:
        if key_of(entry) not in uses and key_of(entry) not in updater.carried and any(forms_of(entry)):
            result.append(kept := deepcopy(entry))
            kept.obsolete = True
    return Updated(str(result), done, outdated, len(wanted) - done - outdated)


def _with_header(file: PoFile, language: str, title: str) -> polib.POFile:
    result = polib.POFile(wrapwidth=110)
    result.header = file.parsed.header or _HEADER
    rule = supplied(language).parsed.metadata.get("Plural-Forms")
    usual = {"Project-Id-Version": title, "Language": language.replace("-", "_"), "MIME-Version": "1.0"}
    encoding = {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
    result.metadata = usual | ({"Plural-Forms": rule} if rule else {}) | file.parsed.metadata | encoding
    return result


class _Updater:
    def __init__(self, file: PoFile, language: str, uses: dict[Key, list[Message]]) -> None:
        self.file, self.language, self.uses, self.history = file, language, uses, History(file)
        self.put_aside = {key_of(entry): entry for entry in file.parsed if entry.obsolete}
        self.by_owner: dict[str, set[Key]] = {}
        for message in (message for messages in uses.values() for message in messages):
            self.by_owner.setdefault(message.owner, set()).add(message.key)
        self.carried: set[Key] = set()
        """The entries whose translations now stand under another text."""

    def entry(self, messages: list[Message]) -> polib.POEntry:
        first = messages[0]
        old = self._current(first)
        entry = deepcopy(old) if old else polib.POEntry()
        if not any(forms_of(entry)) and (earlier := self._earlier(messages)):
            self.carried.add(key_of(earlier))
            entry = deepcopy(earlier)
            entry.previous_msgid = earlier.previous_msgid or earlier.msgid
            _flag(entry, "fuzzy", True)
        entry.msgctxt, entry.msgid, entry.msgid_plural, entry.obsolete = (
            first.kind,
            first.text,
            first.plural,
            False,
        )
        if first.plural and not entry.msgstr_plural:
            entry.msgstr, entry.msgstr_plural = "", {0: entry.msgstr, 1: ""}
        entry.msgstr = entry.msgstr.strip("\n")  # gettext wants it to end as the original does.
        self._record_column(entry, messages)
        if not entry.fuzzy:
            entry.previous_msgid = None
        entry.occurrences = [
            (owner, "") for owner in dict.fromkeys(each.owner for each in messages) if "/" in owner
        ]
        entry.comment = _comment(messages, FROM_A_COLUMN in entry.flags)
        return entry

    def _current(self, message: Message) -> polib.POEntry | None:
        for key in (message.key, ("", message.text)):
            if entry := self.file.entries.get(key) or self.put_aside.get(key):
                self.carried.add(key)
                return entry
        return None

    def _earlier(self, messages: list[Message]) -> polib.POEntry | None:
        """A translator who has cleared an entry is not offered the old one again."""
        first = messages[0]
        if first.kind == THEME or first.key in self.file.entries:
            return None
        own = self.by_owner[first.owner]
        return self.history.of_same_owner(first, own) or self.history.of_any_owner(first, self.uses)

    def _record_column(self, entry: polib.POEntry, messages: list[Message]) -> None:
        """So that a later change to the original alone can be noticed."""
        column = next((each.column for each in messages if each.column), None)
        is_record = FROM_A_COLUMN in entry.flags
        if column and (is_record or entry.fuzzy or not entry.msgstr):
            _flag(entry, "fuzzy", entry.fuzzy and is_record and forms_of(entry) == [column.text])
            entry.msgstr = column.text
            _flag(entry, FROM_A_COLUMN, True)
        elif not column:
            _flag(entry, FROM_A_COLUMN, False)


def _flag(entry: polib.POEntry, flag: str, is_set: bool) -> None:
    if is_set != (flag in entry.flags):
        entry.flags = [flag, *entry.flags] if is_set else [each for each in entry.flags if each != flag]


def _comment(messages: list[Message], is_from_a_column: bool) -> str:
    subjects = list(
        dict.fromkeys(each.subject for each in messages if each.subject and "/" not in each.subject)
    )
    lines = [", ".join(subjects[:_MOST_SUBJECTS]) + ("…" if subjects[_MOST_SUBJECTS:] else "")]
    if is_from_a_column or any(each.column for each in messages):
        lines.append("This is translated in the deck itself, so change it there.")
    lines.append(_NOTES.get(messages[0].kind, ""))
    return "\n".join(filter(None, lines))
