"""Parses tokens with lark's Earley parser, and gives every way in which they parse."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice
from operator import or_
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from lark.common import ParserConf
from lark.exceptions import UnexpectedEOF, UnexpectedToken
from lark.grammar import NonTerminal, Rule, Symbol
from lark.load_grammar import GrammarBuilder
from lark.parsers import earley

from deckforge import limits
from deckforge.rules.parsing.lexicon import Token
from deckforge.rules.parsing.predictions import Predictions, Predictor

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_CAPITALS = re.compile(r"\b[A-Z][A-Z0-9_]+\b")
_WHOLES = ("sentence", "condition", "term_text", "thing", "heading", "ranking")
_STARTS = [f"whole_{name}" for name in _WHOLES]
_ANY = -1
_Shape = tuple[int, ...]
"""For each token, the terminals that it could be."""


class Node(NamedTuple):
    kind: str
    """The rule's alias, or else its name. A token's is its terminal."""
    role: str
    """The rule's name, by which its parent finds it."""
    children: tuple["Node", ...]
    start: int
    end: int

    def get(self, *roles: str) -> "Node | None":
        for child in self.children:
            if child.role in roles:
                return child
        return None

    def need(self, *roles: str) -> "Node":
        return self.all(*roles)[0]

    def all(self, *roles: str) -> list["Node"]:
        return [child for child in self.children if child.role in roles]

    def has(self, *roles: str) -> bool:
        return self.get(*roles) is not None

    def contains(self, *names: str) -> bool:
        """Whether a node of such a role or kind is anywhere inside."""
        return any(each.role in names or each.kind in names for each in self.walk())

    def replaced(self, old: "Node", *new: "Node") -> "Node":
        parts = (new if each is old else (each.replaced(old, *new),) for each in self.children)
        return self._replace(children=tuple(node for nodes in parts for node in nodes))

    def followed_by(self, *more: "Node") -> "Node":
        return self._replace(children=(*self.children, *more))

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class _Offered:
    """A token as lark sees it. It equals nothing, or lark would merge two senses of one word."""

    __slots__ = ("at", "terminals")

    def __init__(self, at: int, terminals: int) -> None:
        self.at, self.terminals = at, terminals

    def __eq__(self, other: object) -> bool:
        return False

    def __hash__(self) -> int:
        return self.at


class _OnlySymbol(NonTerminal):
    """There is one for each name, so it needs no comparing in Python, where a third of the time went."""

    __eq__, __hash__ = object.__eq__, object.__hash__


def _share_symbols(rules: list[Rule]) -> None:
    symbols: dict[str, Symbol] = {name: NonTerminal(name) for name in _STARTS}

    def shared(symbol: Symbol) -> Any:
        if symbol.name not in symbols:
            symbols[symbol.name] = only = _OnlySymbol(str(symbol.name))
            vars(only)["is_term"] = symbol.is_term
        return symbols[symbol.name]

    for rule in rules:
        rule.origin, rule.expansion = shared(rule.origin), list(map(shared, rule.expansion))


class SentenceParser:
    """It gives lark's Earley parser its own tokens and predictions, which is why lark's version is capped."""

    def __init__(self, game_rules: str) -> None:
        # lark would call the word "number" NUMBER too.
        text = _CAPITALS.sub(r"A_\g<0>", _GRAMMAR.read_text("utf-8") + game_rules)
        text += "".join(f"whole_{name}: {name}\n" for name in _WHOLES)
        builder = GrammarBuilder(global_keep_all_tokens=True)
        builder.load_grammar(text, _GRAMMAR.name)
        terminals, rules, _ = builder.build().compile(_STARTS, set())
        _share_symbols(rules)
        self._predictor = predictor = Predictor(rules)
        self._literals = {name: name.removeprefix("A_") for name in predictor.bits}
        self._literals |= {each.name: each.pattern.value for each in terminals}
        self._bits = {self._literals[name]: bit for name, bit in predictor.bits.items()}
        self._rule_names = frozenset(str(rule.origin.name) for rule in rules)
        # With no rules at first, since its own study of them takes half a second.
        self._earley: Any = earley.Parser(
            cast(Any, SimpleNamespace(lexer_type="basic", terminals_by_name={})),
            ParserConf([], {}, []),
            lambda terminal, token: predictor.bits[terminal.name] & token.terminals,
            tree_class=None,
            ordered_sets=False,
        )
        self._earley.TERMINALS = {each for rule in rules for each in rule.expansion if each.is_term}
        self._earley.NON_TERMINALS = {rule.origin for rule in rules}
        self._parsed = lru_cache(maxsize=4096)(self._parse)

    @property
    def words(self) -> list[str]:
        """Those of the grammar itself."""
        return [word for word in self._bits if not word.isupper()]

    def parse(self, tokens: Sequence[Token], start: str) -> tuple[Node, ...]:
        """Sentences of one shape, like "Draw 2 cards" and "Draw 3 cards", share their parses."""
        return self._parsed(self._shape(tokens), start)

    def stop(self, tokens: Sequence[Token], start: str) -> tuple[int, set[str]]:
        """The first token that cannot follow those before it, and the words and terminals that could."""
        shape = (*self._shape(tokens), 0)
        at, _ = self._refusal(shape, start, shape)
        _, expected = self._refusal((*shape[:at], 0), start, (*shape[:at], _ANY))
        return at, {self._literals[name] for name in expected}

    def _refusal(self, shape: _Shape, start: str, coming: _Shape) -> tuple[int, set[str]]:
        try:
            self._forest(shape, start, [Predictions(self._predictor, each, 0) for each in coming])
        except UnexpectedToken as fault:
            return int(fault.token.at), set(fault.expected)
        raise AssertionError("no rule takes the last token")

    def _shape(self, tokens: Sequence[Token]) -> _Shape:
        return tuple(sum(self._bits.get(tag, 0) for tag in token.senses) for token in tokens)

    def _parse(self, shape: _Shape, start: str) -> tuple[Node, ...]:
        if not all(shape):
            return ()
        present = list(accumulate(reversed(shape), or_))[::-1]
        predictions = [
            Predictions(self._predictor, each, ~rest) for each, rest in zip(shape, present, strict=True)
        ]
        try:
            forest = self._forest(shape, start, predictions)
        except (UnexpectedToken, UnexpectedEOF):
            return ()
        return tuple(nodes[0].children[0] for nodes in self._derivations(forest, {}))

    def _forest(self, shape: _Shape, start: str, predictions: list[Predictions]) -> Any:
        predictions.append(Predictions(self._predictor, 0, 0))

        def offered(expected: object) -> Iterator[_Offered]:
            for at, terminals in enumerate(shape):
                yield _Offered(at, terminals)
                self._earley.predictions = predictions[at + 1]

        self._earley.predictions = predictions[0]
        return self._earley.parse(SimpleNamespace(lex=offered), f"whole_{start}")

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
            name = f'"{name}"' if name in self._rule_names else name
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


@lru_cache(maxsize=8)
def parser_for(game_rules: str) -> SentenceParser:
    return SentenceParser(game_rules)
