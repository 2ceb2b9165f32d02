"""The words that can be said at the table, and the wording that a deck gives each."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from deckforge.deck.parsing.convert import to_text
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import BadValue, Finding
from deckforge.names import fold, listing

# Records are written in this wording, whatever the deck's. Add to it, and change none of it.
STANDARD: Mapping[str, Mapping[str, str]] = {
    "acts": {
        "offer": "I offer to <deed>",
        "promise": "I promise I will <deed>",
        "request": "I ask you to <deed>",
        "accept": "I accept the offer from <player>",
        "refuse": "I refuse the offer from <player>",
        "accuse": "I accuse <player> of <fault>",
        "claim": "I hold <amount>",
    },
    "verbs": {
        "give": "give <player> <amount>",
        "take": "take <amount> from <player>",
        "look": "look at <player>",
        "vote_for": "vote for <whom>",
        "vote_against": "vote against <whom>",
    },
    "nouns": {
        "me": "me",
        "you": "you",
        "seat": "seat <n>",
        "proposal": "proposal <n>",
        "points": "<n> point(s)",
        "lying": "lying",
        "leading": "being ahead",
    },
    "modifiers": {
        "few": "a few points",
        "many": "many points",
        "any": "points",
        "not": "not <deed>",
        "if": "<offer> if you will <deed>",
    },
}
FILLERS: Mapping[str, tuple[str, ...]] = {
    "deed": (*STANDARD["verbs"], "not"),
    "player": ("me", "you", "seat"),
    "whom": ("me", "you", "seat", "proposal"),
    "amount": ("points", "few", "many", "any"),
    "fault": ("lying", "leading"),
    "offer": ("offer",),
}
"""The words that can stand in each slot. <n> takes a number."""
SLOT = re.compile(r"<([^<>]*)>")
SLOTS = {word: tuple(SLOT.findall(text)) for group in STANDARD.values() for word, text in group.items()}
PLURAL = re.compile(r"\((\w+)\)")
_LONGEST_WORDING = 80
_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[\u2e80-\u9fff]|[^\W\d_]+|[^\s.,!?;:'\"。、]")


class Phrase(NamedTuple):
    """A word with its slots filled, in the order of `SLOTS`. A sentence is a phrase."""

    word: str
    parts: tuple[Any, ...] = ()


def phrase(word: str, *parts: Phrase | int | str) -> Phrase:
    return Phrase(word, parts)


def tokens(text: str) -> tuple[str, ...]:
    """What counts when sentences are compared: not case, spacing or stops."""
    return tuple(_TOKEN.findall(fold(text)))


@dataclass(frozen=True)
class Vocabulary:
    entries: tuple[tuple[str, str], ...]
    """Each word that may be used, with its wording."""

    @cached_property
    def wordings(self) -> Mapping[str, str]:
        return dict(self.entries)

    @cached_property
    def in_standard_wording(self) -> Vocabulary:
        return Vocabulary(tuple(entry for entry in WHOLE.entries if entry[0] in self.wordings))

    @cached_property
    def write(self) -> Callable[[Phrase], str]:
        # Each view of a game writes all of its talk again.
        return lru_cache(maxsize=8192)(self._write)

    def _write(self, said: Phrase) -> str:
        parts = dict(zip(SLOTS[said.word], said.parts, strict=True))

        def filled(slot: re.Match[str]) -> str:
            part = parts[slot[1]]
            return self.write(part) if isinstance(part, Phrase) else str(part)

        return SLOT.sub(filled, PLURAL.sub("" if said.parts == (1,) else r"\1", self.wordings[said.word]))

    def as_data(self) -> dict[str, dict[str, str]]:
        """As cards.yaml lists it."""
        return {
            name: {word: self.wordings[word] for word in group if word in self.wordings}
            for name, group in STANDARD.items()
        }


WHOLE = Vocabulary(tuple(entry for group in STANDARD.values() for entry in group.items()))


def read_vocabulary(rules: Table, reader: Reader) -> Vocabulary:
    """The words that `rules` lists; all of them if it has no vocabulary."""
    if rules.get("vocabulary") is None:
        return WHOLE
    groups = reader.table(rules, "vocabulary", "vocabulary: {acts: {promise: I will <deed>}, …}")
    groups = reader.known_keys(groups, STANDARD, "the vocabulary")
    wordings: dict[str, str] = {}
    homes: dict[str, Table] = {}
    for name, standard in STANDARD.items():
        example = f"{name}: {{{': '.join(next(iter(standard.items())))}}}"
        table = reader.known_keys(reader.table(groups, name, example), standard, f"the vocabulary's {name}")
        for word in (word for word in standard if word in table):
            wording = reader.get(table, word, _wording_of(word), standard[word])
            if twin := next((other for other, its in wordings.items() if tokens(its) == tokens(wording)), ""):
                message, hint = f"{word} is worded just as {twin} is", "reword one, so that they sound apart"
                reader.report(Finding("bad-value", message, table.place_of(word), hint))
            wordings[word], homes[word] = wording, table
    for word in wordings:
        for slot in SLOTS[word]:
            if (fillers := set(FILLERS.get(slot, ())) - {"not"}) and not fillers & wordings.keys():
                message = f"{word} cannot be said, as the vocabulary has no word for its <{slot}>"
                hint = f"add {listing(sorted(fillers), 'or')}; or remove {word}"
                reader.report(Finding("bad-value", message, homes[word].key_place(word), hint))
    return Vocabulary(tuple(wordings.items()))


def _wording_of(word: str) -> Any:
    hint = f'write it like "{WHOLE.wordings[word]}"'

    def convert(value: Any) -> str:
        text = " ".join(to_text(value).split())
        if len(text) > _LONGEST_WORDING:
            raise BadValue(f"is over the limit of {_LONGEST_WORDING} characters", "shorten it", "limit")
        if sorted(SLOT.findall(text)) != sorted(SLOTS[word]):
            slots = listing(f"<{slot}>" for slot in SLOTS[word])
            raise BadValue(f"must hold {slots} once, and no other slot" if slots else "takes no <slot>", hint)
        if not tokens(PLURAL.sub("", SLOT.sub(" ", text))):
            raise BadValue("must have a word of its own", hint)
        return text

    return convert
