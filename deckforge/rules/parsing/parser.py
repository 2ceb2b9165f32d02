"""Parses tokens with lark's Earley parser, and gives every way in which they parse."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark
from lark.exceptions import UnexpectedEOF, UnexpectedToken
from lark.lexer import Lexer

from deckforge import limits
from deckforge.rules.parsing.lexicon import Token

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_CAPITALS = re.compile(r"\b[A-Z][A-Z0-9_]+\b")
_Tags = frozenset[str]


class Node(NamedTuple):
    kind: str
    """The rule's alias, or else its name. A token's is its terminal."""
    role: str
    """The rule's name, by which its parent finds it."""
    children: tuple["Node", ...]
    start: int
    end: int

    def get(self, *roles: str) -> "Node | None":
        return next((child for child in self.children if child.role in roles), None)

    def need(self, *roles: str) -> "Node":
        return self.all(*roles)[0]

    def all(self, *roles: str) -> list["Node"]:
        return [child for child in self.children if child.role in roles]

    def has(self, *roles: str) -> bool:
        return self.get(*roles) is not None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class NoParse(Exception):
    def __init__(self, at: int) -> None:
        super().__init__(at)
        self.at = at
        """The first token that cannot follow those before it; their number if they stop too soon."""


class _Offered:
    """A token as lark sees it. It equals nothing, or lark would merge two senses of one word."""

    __slots__ = ("at", "tags")

    def __init__(self, at: int, tags: _Tags) -> None:
        self.at, self.tags = at, tags

    def __eq__(self, other: object) -> bool:
        return False

    def __hash__(self) -> int:
        return self.at


class _ReadyTokens(Lexer):
    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, tokens: Any) -> Any:  # type: ignore[override]
        return tokens


class SentenceParser:
    """It replaces lark's `term_matcher` and `predictions`, which is why lark's version is capped."""

    def __init__(self, game_rules: str) -> None:
        # lark would call the word "number" NUMBER too.
        grammar = _CAPITALS.sub(r"A_\g<0>", _GRAMMAR.read_text("utf-8") + game_rules)
        starts = ["sentence", "condition", "term_text", "thing", "heading", "ranking"]
        self._lark = Lark(grammar, start=starts, lexer=_ReadyTokens, ambiguity="forest", ordered_sets=False)
        self._earley: Any = self._lark.parser.parser
        self._literals = {each.name: each.pattern.value for each in self._lark.terminals}
        self._literals |= {name: name.removeprefix("A_") for name in _CAPITALS.findall(grammar)}
        self._terminals = {word: name for name, word in self._literals.items()}
        self._earley.term_matcher = lambda terminal, token: terminal.name in token.tags
        self._every_prediction = self._earley.predictions
        self._first = {
            symbol: frozenset(each.name for each in first) for symbol, first in self._earley.FIRST.items()
        }
        self._predictions = lru_cache(maxsize=2048)(lambda tags: _Predictions(self, tags))
        self._parsed = lru_cache(maxsize=2048)(self._parse)

    @property
    def words(self) -> list[str]:
        """Those of the grammar itself."""
        return [word for word in self._terminals if not word.isupper()]

    def parse(self, tokens: Sequence[Token], start: str) -> tuple[Node, ...]:
        """Raises NoParse. Sentences of one shape, like "Draw 2 cards" and "Draw 3 cards", share a parse."""
        parsed = self._parsed(self._shape(tokens), start)
        if isinstance(parsed, int):
            raise NoParse(parsed)
        return parsed

    def may_follow(self, tokens: Sequence[Token], start: str) -> set[str]:
        """The words and terminals that can come after tokens that parse as far as they go."""
        try:
            self._forest((*self._shape(tokens), frozenset()), start, looks_ahead=False)
        except UnexpectedToken as fault:
            return {self._literals.get(name, name) for name in fault.expected}
        return set()

    def _shape(self, tokens: Sequence[Token]) -> tuple[_Tags, ...]:
        return tuple(frozenset(self._terminals.get(tag, tag) for tag in token.senses) for token in tokens)

    def _parse(self, shape: tuple[_Tags, ...], start: str) -> tuple[Node, ...] | int:
        try:
            forest = self._forest(shape, start, looks_ahead=True)
        except UnexpectedToken as fault:
            return int(fault.token.at)
        except UnexpectedEOF:
            return len(shape)
        return tuple(nodes[0] for nodes in self._derivations(forest, {}))

    def _forest(self, shape: tuple[_Tags, ...], start: str, looks_ahead: bool) -> Any:
        def predict(tags: _Tags) -> None:
            self._earley.predictions = self._predictions(tags) if looks_ahead else self._every_prediction

        def offered() -> Iterator[_Offered]:
            for at, tags in enumerate(shape):
                predict(tags)
                yield _Offered(at, tags)
            predict(frozenset())

        predict(shape[0] if shape else frozenset())
        return self._lark.parse(offered(), start)

    def _derivations(self, symbol: Any, known: dict[int, list[tuple[Node, ...]]]) -> list[tuple[Node, ...]]:
        """Each is the nodes that the symbol adds to its parent."""
        if symbol is None:
            return [()]
        if id(symbol) not in known:
            packed = sorted(symbol, key=lambda each: (each.rule.order, each.left.end if each.left else 0))
            every = (nodes for each in packed for nodes in self._of_rule(symbol, each, known))
            known[id(symbol)] = list(islice(every, limits.SENTENCE_READINGS))
        return known[id(symbol)]

    def _of_rule(self, symbol: Any, packed: Any, known: Any) -> Iterator[tuple[Node, ...]]:
        rule = packed.rule
        if hasattr(packed.right, "token"):
            terminal = rule.expansion[(symbol.s[1] if symbol.is_intermediate else 0) - 1].name
            name, at = self._literals.get(terminal, terminal), packed.right.token.at
            # A literal's role is in quotes where a rule has the same name.
            name = f'"{name}"' if name in _rule_names(self._lark) else name
            lasts: list[tuple[Node, ...]] = [(Node(name, name, (), at, at + 1),)]
        else:
            lasts = self._derivations(packed.right, known)
        role = str(rule.origin.name)
        for first in self._derivations(packed.left, known):
            for last in lasts:
                if symbol.is_intermediate or role.startswith("_"):
                    yield first + last
                else:
                    yield (Node(str(rule.alias or role), role, first + last, symbol.start, symbol.end),)


class _Predictions(dict[Any, list[Any]]):
    """Only the rules that can start with the next token, which makes parsing several times as quick."""

    def __init__(self, parser: SentenceParser, tags: _Tags) -> None:
        self._parser, self._tags = parser, tags

    def __missing__(self, symbol: Any) -> list[Any]:
        first, rules = self._parser._first, self._parser._every_prediction[symbol]
        fitting = [rule for rule in rules if not first[rule.expansion[0]].isdisjoint(self._tags)]
        self[symbol] = fitting
        return fitting


@cache
def _rule_names(lark: Lark) -> frozenset[str]:
    return frozenset(str(rule.origin.name) for rule in lark.rules)


@lru_cache(maxsize=8)
def parser_for(game_rules: str) -> SentenceParser:
    return SentenceParser(game_rules)
