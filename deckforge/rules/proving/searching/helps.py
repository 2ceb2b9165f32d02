"""Guesses which other cards might help a card to work."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from deckforge.rules.compiling.survey import leading
from deckforge.rules.proving.clauses import ENDINGS_BY_STEP
from deckforge.rules.tree import steps, values
from deckforge.rules.tree.base import TreeNode, walk
from deckforge.rules.tree.game import GameTree


class HelpingCards:
    def __init__(self, tree: GameTree) -> None:
        self._tree = tree
        self._makers: dict[Any, list[int]] = defaultdict(list)
        for kind, card in enumerate(tree.cards):
            for part in (*card.steps, *card.abilities):
                for thing in dict.fromkeys(_changed_by(steps.with_words(part))):
                    self._makers[thing] += [kind] * _strength(part) ** 2
        self._payers = self._groups(walk(tuple(leading(word.body) for word in tree.words)))

    def for_card(self, kind: int) -> list[list[int]]:
        """Groups of kinds, one for each thing that it speaks of or costs. Strong cards are repeated."""
        card = self._tree.cards[kind]
        return self._groups(walk((card.steps, card.abilities))) + self._payers + self._made(kind)

    def for_ending(self, name: str) -> list[list[int]]:
        rules = (self._tree.endings.get(name), self._tree.always)
        return self._groups(walk(rules)) + self._payers + self._made(name)

    def _made(self, thing: Any) -> list[list[int]]:
        return [self._makers[thing]] if thing in self._makers else []

    def _groups(self, nodes: Iterable[TreeNode]) -> list[list[int]]:
        groups: list[list[int]] = []
        for node in nodes:
            match node:
                case values.IsKind() if node.kinds:
                    groups.append(sorted(node.kinds))
                case values.CounterValue() | steps.ChangeCounter():
                    groups += self._made(node.counter)
                case values.Pile():
                    groups += self._made(node.zone)
                case steps.Trigger() | steps.Prohibition() | steps.Lately():
                    groups += self._made(node.occasion.of or node.occasion.name)
        return groups


def _changed_by(nodes: Iterable[TreeNode]) -> Iterator[Any]:
    for node in nodes:
        match node:
            case steps.ChangeCounter():
                yield node.counter
            case steps.MoveCard():
                yield node.to.zone
            case steps.Perform():
                yield node.word
            case steps.CreateCard():
                yield node.kind
            case steps.Affect():
                yield "affect"
            case steps.Course():
                yield from ENDINGS_BY_STEP.get(node.what, ())


def _strength(part: TreeNode) -> int:
    """A guess, from the numbers in it."""
    amounts = (getattr(node, "amount", None) or getattr(node, "times", None) for node in walk(part))
    return max(
        (min(abs(each.number), 4) or 1 for each in amounts if isinstance(each, values.Constant)), default=1
    )
