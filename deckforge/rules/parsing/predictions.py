"""Which of the grammar's rules are worth trying at a word. Leaving out the rest makes parsing far quicker."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_, or_

from lark.grammar import Rule, Symbol


class Predictor:
    """A set of terminals is a number, with one bit for each. No rule of the grammar can be empty."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        terminals = dict.fromkeys(each.name for rule in rules for each in rule.expansion if each.is_term)
        self.bits = {name: 1 << index for index, name in enumerate(terminals)}
        bodies: dict[str, list[list[str]]] = {}
        for rule in rules:
            bodies.setdefault(rule.origin.name, []).append([each.name for each in rule.expansion])
        first = self._settled(bodies, 0, lambda sets, body: sets[body[0]], or_)
        needed = self._settled(bodies, -1, _all_needed, and_)
        self._rules: dict[str, list[tuple[Rule, int, int]]] = {name: [] for name in bodies}
        for rule in rules:
            body = [each.name for each in rule.expansion]
            self._rules[rule.origin.name].append((rule, first[body[0]], _all_needed(needed, body)))

    def rules_for(self, symbol: Symbol, coming: int, absent: int) -> list[Rule]:
        """Those that can start with one of the `coming` terminals, and need none that is `absent`."""
        return [
            rule for rule, first, needed in self._rules[symbol.name] if first & coming and not needed & absent
        ]

    def _settled(
        self,
        bodies: dict[str, list[list[str]]],
        start: int,
        of_body: Callable[[dict[str, int], list[str]], int],
        combine: Callable[[int, int], int],
    ) -> dict[str, int]:
        sets, before = self.bits | dict.fromkeys(bodies, start), None
        while sets != before:
            before = sets.copy()
            for name, options in reversed(bodies.items()):
                sets[name] = reduce(combine, [of_body(sets, body) for body in options])
        return sets


class Predictions(dict[Symbol, list[Rule]]):
    """For one word of a sentence, as lark's Earley parser asks for them. It is given each only once."""

    def __init__(self, predictor: Predictor, coming: int, absent: int) -> None:
        self._predictor, self._coming, self._absent = predictor, coming, absent

    def __missing__(self, symbol: Symbol) -> list[Rule]:
        self[symbol] = []
        return self._predictor.rules_for(symbol, self._coming, self._absent)


def _all_needed(needed: dict[str, int], body: list[str]) -> int:
    return reduce(or_, map(needed.__getitem__, body))
