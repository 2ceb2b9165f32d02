"""Turns words into tokens. A token keeps every sense that it could have, and the parser picks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from deckforge.rules.parsing.english import NUMBERS, ORDINALS, SYNONYMS, presents, singulars
from deckforge.rules.parsing.splitting import Written, words_of

_DIGITS = re.compile(r"[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}")
_SIGNED = re.compile(r"[+-][0-9]{1,9}")
_STATS = re.compile(r"([+-][0-9]{1,9})/([+-][0-9]{1,9})")
_SIZES = re.compile(r"([0-9]{1,9})/([0-9]{1,9})")
_MOST_CUTS = 6

Senses = dict[str, list[Any]]
"""By a terminal of the grammar, what the token would stand for."""


@dataclass(slots=True)
class Token:
    words: tuple[Written, ...]
    senses: Senses

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def is_plural(self) -> bool:
        return len(singulars(self.words[-1].text)) > 1

    @property
    def is_capitalised(self) -> bool:
        return self.words[0].typed[:1].isupper()


class Lexicon:
    def __init__(self, parent: "Lexicon | None" = None) -> None:
        self.parent = parent
        self._entries: dict[tuple[str, ...], Senses] = {}
        self._longest: dict[str, int] = {}
        """By a name's first word, the most words that such a name has."""
        self._known: dict[tuple[tuple[str, ...], bool], Senses] = {}
        """What has been looked up since the last name was added."""
        self._verbs: dict[str, str] = {}
        self.spellings: dict[str, str] = {}
        """Each name as it was declared, with its terminal."""

    def add(self, name: str, terminal: str, sense: Any, is_listed: bool = True) -> None:
        if words := tuple(word.text for word in words_of(name)):
            if is_listed:
                self.spellings.setdefault(name, terminal)
            for last in singulars(words[-1]):
                self._enter((*words[:-1], last), terminal, sense)

    def build_on(self, parent: "Lexicon") -> None:
        self.parent = parent
        self._known.clear()

    def add_grammar_words(self, words: Iterable[str]) -> None:
        known = set(words)
        for word in known:
            self._enter(tuple(word.split()), word, word)
        for other, meant in SYNONYMS.items():
            for word in meant & known:
                self._enter(tuple(other.split()), word, word)

    def add_verb(self, verb: str, meant: str = "") -> None:
        """So that "the trashed card" can be said."""
        self._known.clear()
        self._verbs[verb] = meant or verb

    def senses_of(self, name: str) -> Senses:
        return self._senses(words_of(name))

    def cuts(self, words: Sequence[Written]) -> Iterator[list[Token]]:
        """The words as tokens: first with the longest names, then with one of those taken apart."""
        yield (first := list(self._tokens(words, -1)))
        starts = [sum(len(each.words) for each in first[:index]) for index in range(len(first))]
        for start in [at for at, token in zip(starts, first, strict=True) if token.words[1:]][:_MOST_CUTS]:
            yield list(self._tokens(words, start))

    def _enter(self, words: tuple[str, ...], terminal: str, sense: Any) -> None:
        self._known.clear()
        senses = self._entries.setdefault(words, {}).setdefault(terminal, [])
        if sense not in senses:
            senses.append(sense)
        self._longest[words[0]] = max(len(words), self._longest.get(words[0], 1))

    def _layers(self) -> Iterator["Lexicon"]:
        yield self
        if self.parent:
            yield from self.parent._layers()

    def _tokens(self, words: Sequence[Written], shortened: int) -> Iterator[Token]:
        at = 0
        while at < len(words):
            firsts = singulars(words[at].text) | presents(words[at].text)
            longest = max(layer._longest.get(first, 1) for layer in self._layers() for first in firsts)
            sizes = range(min(longest, len(words) - at), 1, -1)
            fitting = [size for size in sizes if self._senses(words[at : at + size])][at == shortened :]
            taken = tuple(words[at : at + (fitting[0] if fitting else 1)])
            yield Token(taken, self._senses(taken))
            at += len(taken)

    def _senses(self, words: Sequence[Written]) -> Senses:
        key = tuple([word.text for word in words]), bool(words and words[0].is_card)
        if key not in self._known:
            self._known[key] = self._found_senses(words)
        return self._known[key]

    def _found_senses(self, words: Sequence[Written]) -> Senses:
        if not words:
            return {}
        if words[0].is_card:
            found = self._looked_up([tuple(word.text for word in words_of(words[0].typed))])
            names = found.get("NAME") or found.get("NUMBERED_NAME")
            return {"NAME": names} if names and not words[1:] else {}
        first, *others = texts = [word.text for word in words]
        senses = self._looked_up((*texts[:-1], last) for last in singulars(texts[-1]))
        # A verb changes at its first word: "looks at", "trashed".
        forms = (singulars(first) if others else frozenset()) | presents(first)
        for terminal, meant in self._looked_up((form, *others) for form in forms).items():
            if not terminal.isupper() or terminal.startswith("WORD"):
                senses.setdefault(terminal, meant)
        return senses if others else senses | self._as_number_or_verb(first)

    def _looked_up(self, keys: Iterable[tuple[str, ...]]) -> Senses:
        senses: Senses = {}
        for key in sorted(keys, reverse=True):
            for layer in self._layers():
                for terminal, found in layer._entries.get(key, {}).items():
                    known = senses.setdefault(terminal, [])
                    known += [each for each in found if each not in known]
        return senses

    def _as_number_or_verb(self, text: str) -> Senses:
        if _DIGITS.fullmatch(text) or text in NUMBERS:
            return {"NUMBER": [NUMBERS[text] if text in NUMBERS else int(text.replace(",", ""))]}
        if _SIGNED.fullmatch(text):
            return {"SIGNED": [int(text)]}
        if stats := _STATS.fullmatch(text):
            return {"STATS": [(int(stats[1]), int(stats[2]))]}
        if sizes := _SIZES.fullmatch(text):
            return {"SIZES": [(int(sizes[1]), int(sizes[2]))]}
        if text in ORDINALS:
            return {"ORDINAL": [ORDINALS[text]]}
        verbs = sorted(
            each._verbs[verb] for each in self._layers() for verb in presents(text) & each._verbs.keys()
        )
        return {"DONE": verbs} if verbs else {}
