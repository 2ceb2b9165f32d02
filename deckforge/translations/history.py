"""Finds the translation of what a text used to say."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

import polib

from deckforge.translations.messages import Key, Message
from deckforge.translations.po_file import FROM_A_COLUMN, PoFile, forms_of, key_of

_ALIKE = 0.6
_MOST_COMPARISONS = 100_000


class History:
    def __init__(self, file: PoFile) -> None:
        self.file = file
        self._comparisons_left = _MOST_COMPARISONS
        self._by_owner: dict[Key, list[polib.POEntry]] = {}
        self._by_kind: dict[str, list[polib.POEntry]] = {}
        for (kind, _), entry in file.entries.items():
            if any(forms_of(entry)):
                self._by_kind.setdefault(kind, []).append(entry)
                for owner, _ in entry.occurrences:
                    self._by_owner.setdefault((kind, owner), []).append(entry)

    def of_same_owner(self, message: Message, in_use: Collection[Key]) -> polib.POEntry | None:
        """`in_use` are the texts that the owner has now. A file has many, so there it must read alike."""
        entries = self._by_owner.get((message.kind, message.owner), [])
        has_many = message.owner.startswith("templates/") or len(entries) > 1
        return self._closest(message, entries, in_use, _ALIKE if has_many else 0)

    def of_any_owner(self, message: Message, in_use: Collection[Key]) -> polib.POEntry | None:
        """For a card that has been renamed, or a paragraph that has moved."""
        return self._closest(message, self._by_kind.get(message.kind, []), in_use, _ALIKE)

    def outdating_column(self, message: Message, in_use: Collection[Key]) -> polib.POEntry | None:
        """The record which shows that the original has changed since its column last did."""
        entry = self.file.entries.get(message.key)
        if entry is None or not any(forms_of(entry)):
            entry = self.of_same_owner(message, in_use)
        elif not entry.fuzzy:
            return None
        is_same = entry and message.column and forms_of(entry) == [message.column.text]
        return entry if entry and is_same and FROM_A_COLUMN in entry.flags else None

    def _closest(
        self, message: Message, entries: Iterable[polib.POEntry], in_use: Collection[Key], cutoff: float
    ) -> polib.POEntry | None:
        if cutoff and self._comparisons_left < 0:
            return None
        listed = list(entries)
        self._comparisons_left -= len(listed)
        unused = {entry.msgid[:500]: entry for entry in listed if key_of(entry) not in in_use}
        found = get_close_matches(message.text[:500], unused, 1, cutoff)
        return unused[found[0]] if found else None
