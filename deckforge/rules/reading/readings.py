"""Tries each way in which some words parse, and keeps the one that makes sense."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from deckforge import limits
from deckforge.rules.meaning.glossary import Glossary
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.sentences import Meaning
from deckforge.rules.parsing.lexicon import Token
from deckforge.rules.parsing.parser import Node, NoParse, SentenceParser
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
            value, after = self._only_reading(scope, words, start, read)
        except Unreadable as error:
            error.works = lambda others: self._works(scope, others, start, read)
            raise
        self.game.names_used = max(self.game.names_used, after.names_used)
        return value, after

    def _works(
        self, scope: Scope, words: tuple[Written, ...], start: str, read: Callable[[Scope, Node], Any]
    ) -> bool:
        try:
            self._only_reading(scope, words, start, read)
        except Unreadable:
            return False
        return True

    def _only_reading(
        self, scope: Scope, words: tuple[Written, ...], start: str, read: Callable[[Scope, Node], T]
    ) -> tuple[T, Scope]:
        if len(words) > limits.SENTENCE_WORDS:
            fault = Misread(
                0,
                f"this sentence is over the limit of {limits.SENTENCE_WORDS} words",
                "split it in two",
                "limit",
            )
            raise Unreadable(words, [Token(words, {})], 0, start, fault)
        failures: list[tuple[tuple[int, int], Unreadable]] = []
        for tokens in self.game.lexicon.cuts(words):
            try:
                nodes = self.parser.parse(tokens, start)
            except NoParse as stop:
                failures.append(
                    (
                        (0, sum(len(each.words) for each in tokens[: stop.at])),
                        Unreadable(words, tokens, stop.at, start),
                    )
                )
                continue
            readings: list[tuple[T, Scope]] = []
            for node in nodes:
                trial = scope.copy()
                trial.tokens, trial.doubt, trial.names_used = (
                    tokens,
                    0,
                    max(scope.names_used, self.game.names_used),
                )
                try:
                    readings.append((read(trial, node), trial))
                except Misread as fault:
                    rank = (
                        1 + (fault.code != "unclear-sentence"),
                        -trial.doubt * 100 + sum(len(each.words) for each in tokens[: fault.at]),
                    )
                    failures.append((rank, Unreadable(words, tokens, fault.at, start, fault)))
            if readings:
                return self._best(readings, words, tokens, start)
        raise max(failures, key=lambda failure: failure[0])[1]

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
        if (
            sum(1 for _ in zip(range(limits.SENTENCE_PARTS + 1), walk(_newest(best[0][0])), strict=False))
            > limits.SENTENCE_PARTS
        ):
            fault = Misread(
                0, "with its terms spelt out, this sentence is too long", "use simpler terms", "limit"
            )
            raise Unreadable(words, tokens, 0, start, fault)
        return best[0]


def _tree(value: Any) -> Any:
    """A reading as nodes in plain tuples."""
    if isinstance(value, tuple):
        return tuple(map(_tree, value))
    return _tree(tuple(vars(value).values())) if type(value).__name__ == "NounPhrase" else value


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
