"""Tries each way in which some words parse, and keeps the one that makes sense."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from deckforge import limits
from deckforge.rules.meaning.glossary import Glossary
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.sentences import Meaning
from deckforge.rules.parsing.lexicon import Token
from deckforge.rules.parsing.parser import Node, SentenceParser
from deckforge.rules.parsing.splitting import Written
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.values import Named

T = TypeVar("T")


class Unreadable(Exception):
    """A sentence with no reading, or with several."""

    def __init__(
        self,
        words: tuple[Written, ...],
        tokens: list[Token],
        at: int,
        start: str,
        fault: Misread | None = None,
    ) -> None:
        super().__init__(words)
        self.words, self.tokens, self.at, self.start, self.fault = words, tokens, at, start, fault
        self.readings: list[Any] = []
        self.expected: set[str] = set()
        """The words and terminals that could have stood there."""
        self.works: Callable[[tuple[Written, ...]], bool] = lambda words: False
        """Whether other words could stand in its place."""


class WordsReader:
    def __init__(self, game: Glossary, parser: SentenceParser) -> None:
        self.game, self.parser = game, parser
        self.advised = 0
        """How many failures have been given advice."""

    def reading(
        self, scope: Scope, words: tuple[Written, ...], start: str, read: Callable[[Scope, Node], T]
    ) -> tuple[T, Scope]:
        """What `read` makes of the words, and the scope afterwards. Raises Unreadable."""
        try:
            if not (found := self._only_reading(scope, words, start, read)):
                raise self._unparsed(words, start)
        except Unreadable as error:
            error.works = lambda others: self._works(scope, others, start, read)
            raise
        self.game.names_used = max(self.game.names_used, found[1].names_used)
        return found

    def _works(
        self, scope: Scope, words: tuple[Written, ...], start: str, read: Callable[[Scope, Node], Any]
    ) -> bool:
        try:
            return self._only_reading(scope, words, start, read) is not None
        except Unreadable:
            return False

    def _only_reading(
        self, scope: Scope, words: tuple[Written, ...], start: str, read: Callable[[Scope, Node], T]
    ) -> tuple[T, Scope] | None:
        """None if the words do not parse at all."""
        if len(words) > limits.SENTENCE_WORDS:
            message = f"this sentence is over the limit of {limits.SENTENCE_WORDS} words"
            raise Unreadable(
                words, [Token(words, {})], 0, start, Misread(0, message, "split it in two", "limit")
            )
        failures: list[tuple[tuple[int, ...], Unreadable]] = []
        for tokens in self.game.lexicon.cuts(words):
            readings: list[tuple[T, Scope]] = []
            if len(nodes := self.parser.parse(tokens, start)) >= limits.SENTENCE_READINGS:
                message = "this can be read in too many ways"
                raise Unreadable(
                    words, tokens, 0, start, Misread(0, message, "split it in two", "ambiguous-sentence")
                )
            for node in nodes:
                trial = scope.copy()
                trial.tokens, trial.doubt = tokens, 0
                trial.names_used = max(scope.names_used, self.game.names_used)
                try:
                    readings.append((read(trial, node), trial))
                except Misread as fault:
                    # The likeliest reading, and then the one that got furthest, says what is wrong.
                    rank = (fault.code != "unclear-sentence", -trial.doubt, _words_before(tokens, fault.at))
                    failures.append((rank, Unreadable(words, tokens, fault.at, start, fault)))
            if readings:
                return self._best(readings, words, tokens, start)
        if failures:
            raise max(failures, key=lambda failure: failure[0])[1]
        return None

    def _unparsed(self, words: tuple[Written, ...], start: str) -> Unreadable:
        stops = [(tokens, *self.parser.stop(tokens, start)) for tokens in self.game.lexicon.cuts(words)]
        tokens, at, expected = max(stops, key=lambda stop: _words_before(stop[0], stop[1]))
        error = Unreadable(words, tokens, at, start)
        error.expected = expected
        return error

    def _best(
        self, readings: list[tuple[T, Scope]], words: tuple[Written, ...], tokens: list[Token], start: str
    ) -> tuple[T, Scope]:
        least = min(scope.doubt for _, scope in readings)
        best = [each for each in readings if each[1].doubt == least]
        distinct = {_renumbered(value): value for value, _ in best} if best[1:] else {}
        if len(distinct) > 1:
            error = Unreadable(
                words,
                tokens,
                0,
                start,
                Misread(0, "this can be read in more than one way", "", "ambiguous-sentence"),
            )
            error.readings = list(distinct.values())
            raise error
        if len(walk(_newest(best[0][0]))) > limits.SENTENCE_PARTS:
            fault = Misread(
                0, "with its terms spelt out, this sentence is too long", "use simpler terms", "limit"
            )
            raise Unreadable(words, tokens, 0, start, fault)
        return best[0]


def _words_before(tokens: list[Token], at: int) -> int:
    return sum(len(each.words) for each in tokens[:at])


def _tree(value: Any) -> Any:
    """A reading as nodes in plain tuples."""
    if isinstance(value, tuple):
        return tuple(map(_tree, value))
    return _tree(tuple(vars(value).values())) if isinstance(value, NounPhrase) else value


def _newest(value: Any) -> Any:
    meaning = value[0] if isinstance(value, tuple) and value and isinstance(value[0], Meaning) else None
    return (meaning.steps[-1:], meaning.abilities) if meaning else _tree(value)


def _renumbered(value: Any) -> Any:
    """Two readings are the same if they differ only in how their names are numbered."""
    numbers: dict[int, int] = {}
    return rewritten(
        _tree(value),
        lambda node: (
            replace(node, number=numbers.setdefault(node.number, len(numbers)))
            if isinstance(node, Named)
            else None
        ),
    )
