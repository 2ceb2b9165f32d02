"""Warns of translations that are missing, outdated, or do not say what the original does."""

import re
from collections.abc import Iterator, Mapping
from textwrap import shorten

from deckforge.deck.edition import SLOT
from deckforge.findings.finding import Finding, Note, Place
from deckforge.names import counted, fold_key, listing
from deckforge.translations.history import History
from deckforge.translations.messages import JINJA, THEME, Key, Message, Translated
from deckforge.translations.po_file import FOLDER, PoFile, forms_of

_MOST_MISSING = 25
_KEPT = re.compile(rf"{JINJA.pattern}|\{{[\w-]+\}}|\d{{1,9}}", re.DOTALL)


class Checker:
    def __init__(self, language: str, file: PoFile, asked: Mapping[Message, Translated | None]) -> None:
        self.language, self.file, self.asked = language, file, dict(asked)
        self.history, self.file_name = History(file), f"{FOLDER}/{file.source.path.name}"
        self.update = f'run "deckforge translate {language}"'
        self._by_owner: dict[str, set[Key]] = {}
        for message in self.asked:
            self._by_owner.setdefault(message.owner, set()).add(message.key)

    def warnings(self) -> list[Finding]:
        findings: list[Finding] = []
        missing: dict[str, list[Message]] = {}
        seen: set[Key] = set()
        for message, wording in self.asked.items():
            if message.kind == THEME:
                findings += self._stray_slots(message)
            if wording:
                findings += self._differences(message, wording)
            elif outdated := self._outdated(message):
                findings.append(outdated)
            elif not message.is_optional and message.key not in seen:
                seen.add(message.key)
                missing.setdefault(message.owner, []).append(message)
        groups = list(missing.values())
        findings += map(self._missing, groups[:_MOST_MISSING])
        if rest := [message for group in groups[_MOST_MISSING:] for message in group]:
            words = f"there is no translation into {self.language} of {counted(len(rest), 'more text')}"
            hint = f"{self.update} to list them all in {self.file_name}"
            findings.append(Finding("missing-translation", words, rest[0].place, hint, "warning"))
        return findings

    def _missing(self, messages: list[Message]) -> Finding:
        first, hint = messages[0], f"{self.update}, and fill in {self.file_name}"
        if first.card:
            what = f"the {listing(dict.fromkeys(each.kind for each in messages))} of {first.subject}"
            hint = f"add {first.kind}_{fold_key(self.language)} to the card, or {hint}"
        else:
            others = f" and {counted(len(messages) - 1, 'other text')}" if messages[1:] else ""
            what = f'"{_brief(first.text)}"{others} in {first.subject or f"the {first.kind}"}'
        words = f"there is no translation into {self.language} of {what}, so the original is printed"
        return Finding("missing-translation", words, first.place, hint, "warning", card=first.card)

    def _outdated(self, message: Message) -> Finding | None:
        entry = self.file.entries.get(message.key)
        if message.column:
            place = message.column.place
            hint = f'change it, or {self.update} and clear its "fuzzy" mark in {self.file_name}'
        elif entry is not None and entry.fuzzy and any(forms_of(entry)):
            place = self.file.place_of(entry)
            hint = 'check it, and clear its "fuzzy" mark, which Poedit calls "Needs work"'
        elif entry is None and (old := self.history.of_same_owner(message, self._by_owner[message.owner])):
            place, hint = self.file.place_of(old), f"{self.update}, and check it"
        else:
            return None
        words = (
            f"{_subject(message)} has an outdated translation into {self.language}, so it prints as written"
        )
        return self._warning("outdated-translation", words, place, hint, message)

    def _differences(self, message: Message, wording: Translated) -> Iterator[Finding]:
        """Numbers, icons and expressions should come through in any language."""
        translated = set(_kept(wording.text))
        lost = [each for each in dict.fromkeys(_kept(message.text)) if each not in translated]
        if lost and message.kind != THEME and message.kind != "flavor":
            words = (
                f"{_subject(message)} has {listing(lost)}, and its translation into {self.language} does not"
            )
            hint = "check that it still says what the original does"
            yield self._warning("translation-differs", words, wording.place, hint, message)

    def _stray_slots(self, message: Message) -> Iterator[Finding]:
        slots = SLOT.findall(message.text + message.plural)
        if wording := self.file.wording(message.key):
            for stray in (each for each in SLOT.findall(wording.text) if each not in slots):
                words = f"the original has no {{{stray}}}, so this translation is not used"
                hint = "leave what is between braces as the original has it"
                yield Finding("translation-differs", words, wording.place, hint, "warning")

    def _warning(self, code: str, words: str, place: Place, hint: str, message: Message) -> Finding:
        notes = (Note("the original is here", message.place),) if message.place else ()
        return Finding(code, words, place, hint, "warning", notes, message.card)


def _kept(text: str) -> Iterator[str]:
    for part in _KEPT.findall(text):
        if part.isdecimal():
            yield str(int(part))
        elif not re.search("[\"']", part) and not part.startswith("{#"):  # A quoted word may be translated.
            yield (
                re.sub(r"\s+", "", part).replace("{{", "{{ ").replace("}}", " }}")
                if "{%" not in part
                else part
            )


def _subject(message: Message) -> str:
    return f"the {message.kind} of {message.subject}" if message.card else f'"{_brief(message.text)}"'


def _brief(text: str) -> str:
    return shorten(text, 50, placeholder="…") if " " in text[:45] else text[:50]
