"""The sentences that one seat can make from a vocabulary: listing, checking and reading them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random
from typing import Any, NamedTuple

from deckforge.deck.parsing.convert import describe
from deckforge.findings.finding import BadValue
from deckforge.games.chairman.moves import motion_names
from deckforge.games.chairman.vocabulary import (
    FILLERS,
    PLURAL,
    SLOT,
    SLOTS,
    STANDARD,
    Phrase,
    Vocabulary,
    tokens,
)
from deckforge.names import listing

SENTENCE = "sentence"
# A slot's rule depends on who does the deed, as nobody gives to, takes from or looks at themself.
_RULES: dict[str, tuple[tuple[str, ...], str]] = {
    SENTENCE: (("offer", "if", *tuple(STANDARD["acts"])[1:]), "me"),
    "offer": (FILLERS["offer"], "me"),
    "my_deed": (FILLERS["deed"], "me"),
    "your_deed": (FILLERS["deed"], "you"),
    "my_verb": (tuple(STANDARD["verbs"]), "me"),
    "your_verb": (tuple(STANDARD["verbs"]), "you"),
    "not_me": (("you", "seat"), "me"),
    "not_you": (("me", "seat"), "you"),
    "whom": (FILLERS["whom"], "me"),
    "amount": (FILLERS["amount"], "me"),
    "fault": (FILLERS["fault"], "me"),
}
_MOST_NAMED = 9


class GrammarSlot(NamedTuple):
    name: str
    rule: str | None = None
    """None for a number."""


class Form(NamedTuple):
    """One way to fill a slot."""

    word: str
    pieces: tuple[str | GrammarSlot, ...]
    numbers: range | tuple[int | str, ...] = ()
    """What its <n> may be."""

    def number(self, word: str) -> int | str | None:
        if word.isascii() and word.isdigit() and len(word) < 10:
            return int(word) if int(word) in self.numbers else None
        return word if isinstance(self.numbers, tuple) and word in self.numbers else None

    @property
    def numbers_in_words(self) -> str:
        if isinstance(self.numbers, range) or len(self.numbers) >= _MOST_NAMED:
            return f"a number from {self.numbers[0]} to {self.numbers[-1]}"
        return listing(map(str, self.numbers), "or")


class Grammar:
    def __init__(self, vocabulary: Vocabulary, seat: int, players: int, most_points: int) -> None:
        self.vocabulary = vocabulary
        self._numbers: dict[str, range | tuple[int | str, ...]] = {
            "seat": tuple(other for other in range(1, players + 1) if other != seat),
            "proposal": motion_names(players),
            "points": range(most_points + 1),
        }
        self.rules: dict[str, tuple[Form, ...]] = {}
        for rule in reversed(_RULES):  # Each rule uses only those listed after it.
            words, doer = _RULES[rule]
            forms = (self._form(word, doer) for word in words if word in vocabulary.wordings)
            self.rules[rule] = tuple(form for form in forms if self._can_be_filled(form))
        self.allows = lru_cache(maxsize=4096)(self._allows)
        self.as_json = cache(self._as_json)  # A table asks for it with every batch.

    def read(self, text: str) -> Phrase:
        """Raises BadValue, saying what could come at the point where the text leaves the vocabulary."""
        reading = _Reading(self, tokens(text))
        for said, end in reading.phrases(SENTENCE, 0):
            if end == len(reading.words):
                return said
            reading.expect(end, "nothing more")
        understood, expected = " ".join(reading.words[: reading.furthest]), list(reading.expected)
        if not expected:
            raise BadValue(f"{describe(text)} is not in the vocabulary", "this vocabulary makes no sentence")
        options = listing(expected[:_MOST_NAMED], "or")
        hint = f'after "{understood}" can come {options}' if understood else f"begin with {options}"
        raise BadValue(f"{describe(text)} is not in the vocabulary", hint)

    def sample(self, rng: Random, rule: str = SENTENCE) -> Phrase | None:
        """None if the vocabulary makes no sentence."""
        if not self.rules[rule]:
            return None
        form = rng.choice(self.rules[rule])
        slots = {piece.name: piece.rule for piece in form.pieces if isinstance(piece, GrammarSlot)}
        rules = (slots[name] for name in SLOTS[form.word])
        return Phrase(form.word, tuple(self.sample(rng, r) if r else rng.choice(form.numbers) for r in rules))

    def _as_json(self) -> dict[str, list[dict[str, Any]]]:
        """For each rule, from "sentence" down, its forms: {"word", "parts"}.

        A part is text, {"slot": another rule}, {"number": [least, most]} or {"one_of": [text, …]}.
        Joined by spaces, the parts of a sentence give text that `read` takes.
        """

        def part(form: Form, piece: str | GrammarSlot) -> Any:
            if isinstance(piece, str):
                return PLURAL.sub(r"\1", piece)
            if piece.rule:
                return {"slot": piece.rule}
            if isinstance(form.numbers, range):
                return {"number": [form.numbers[0], form.numbers[-1]]}
            return {"one_of": [str(number) for number in form.numbers]}

        return {
            rule: [
                {"word": form.word, "parts": [part(form, p) for p in form.pieces]}
                for form in self.rules[rule]
            ]
            for rule in _RULES
        }

    def _form(self, word: str, doer: str) -> Form:
        whose = "your" if doer == "you" or word in ("request", "if") else "my"
        rules = {"deed": f"{whose}_{'verb' if word == 'not' else 'deed'}", "player": f"not_{doer}", "n": None}
        pieces = [
            GrammarSlot(piece, rules.get(piece, piece)) if index % 2 else piece.strip()
            for index, piece in enumerate(SLOT.split(self.vocabulary.wordings[word]))
        ]
        return Form(word, tuple(filter(None, pieces)), self._numbers.get(word, ()))

    def _can_be_filled(self, form: Form) -> bool:
        return all(
            self.rules[piece.rule] for piece in form.pieces if isinstance(piece, GrammarSlot) and piece.rule
        )

    def _allows(self, said: Phrase, rule: str = SENTENCE) -> bool:
        form = next(
            (form for form in self.rules[rule] if isinstance(said, Phrase) and form.word == said.word), None
        )
        if form is None or len(said.parts) != len(SLOTS[form.word]):
            return False
        parts = dict(zip(SLOTS[form.word], said.parts, strict=True))
        return all(
            self._allows(parts[slot.name], slot.rule) if slot.rule else parts[slot.name] in form.numbers
            for slot in form.pieces
            if isinstance(slot, GrammarSlot)
        )


grammar_for = lru_cache(maxsize=256)(Grammar)


class _Reading:
    """Tries every form, and remembers how far the best of them got."""

    def __init__(self, grammar: Grammar, words: tuple[str, ...]) -> None:
        self.grammar, self.words, self.furthest = grammar, words, 0
        self.expected: dict[str, None] = {}

    def expect(self, at: int, what: str) -> None:
        if at > self.furthest:
            self.furthest, self.expected = at, {}
        if at == self.furthest:
            self.expected[what] = None

    def phrases(self, rule: str, start: int) -> Iterator[tuple[Phrase, int]]:
        for form in self.grammar.rules[rule]:
            for parts, end in self._rest(form, 0, start):
                yield Phrase(form.word, tuple(parts[name] for name in SLOTS[form.word])), end

    def _rest(self, form: Form, index: int, start: int) -> Iterator[tuple[dict[str, Any], int]]:
        if index == len(form.pieces):
            yield {}, start
            return
        piece = form.pieces[index]
        for value, middle in self._piece(form, piece, start):
            for parts, end in self._rest(form, index + 1, middle):
                yield (parts if isinstance(piece, str) else parts | {piece.name: value}), end

    def _piece(self, form: Form, piece: str | GrammarSlot, start: int) -> Iterator[tuple[Any, int]]:
        if isinstance(piece, str):
            plural = PLURAL.sub(r"\1", piece)
            for wanted in dict.fromkeys((tokens(plural), tokens(PLURAL.sub("", piece)))):
                if self.words[start : start + len(wanted)] == wanted:
                    yield None, start + len(wanted)
            self.expect(start, f'"{plural}"')
        elif piece.rule:
            yield from self.phrases(piece.rule, start)
        else:
            if (number := form.number("".join(self.words[start : start + 1]))) is not None:
                yield number, start + 1
            self.expect(start, form.numbers_in_words)
