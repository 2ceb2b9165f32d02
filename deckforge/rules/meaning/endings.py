"""The words at the end of a clause, such as "for each Unit" or "for free". None may go unheeded."""

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.values import ONE, Arithmetic, Value, computed, lesser

_ROLES = (
    *("per", "equal_to", "times", "duration", "during", "provided", "unless", "as_long", "till", "where_x"),
    *("purpose", "cap", "instead", "if able", "at random", "randomly", "for free", "at once", "secretly"),
    *("face up", "face down", "in any order", "in a random order"),
)


class Endings:
    def __init__(self, scope: Scope, clause: Node) -> None:
        self._scope = scope
        self._left: dict[str, Node] = {}
        # "Spells you play this turn cost 1 less" says how long in its subject.
        awaited = [
            each for subject in clause.all("things") for each in subject.walk() if each.kind == "awaited"
        ]
        for node in [*(time for each in awaited for time in each.all("duration")), *clause.all(*_ROLES)]:
            if node.role in self._left:
                raise scope.misread(node, "is one too many in this sentence", "split the sentence in two")
            self._left[node.role] = node

    def has(self, role: str) -> bool:
        return role in self._left

    def peek(self, role: str) -> Node | None:
        return self._left.get(role)

    def take(self, *roles: str) -> Node | None:
        return next((self._left.pop(role) for role in roles if role in self._left), None)

    def amount(self, base: Value | None, at: Node) -> Value:
        """The action's own number, with any "equal to" and "for each"."""
        if base is None:
            if not (equal := self.take("equal_to")):
                raise self._scope.misread(at, "does not say how many", "give a number")
            base = amounts.number(self._scope, equal.need("amount"))
        factor = self._count()
        return self._capped(computed("*", base, factor) if factor else base)

    def factor(self) -> Value | None:
        factor = self._count()
        return factor and self._capped(factor)

    def _capped(self, value: Value) -> Value:
        cap = self.take("cap")
        return lesser(value, amounts.number(self._scope, cap.need("amount"))) if cap else value

    def _count(self) -> Value | None:
        if not (per := self.take("per")):
            return None
        count, group_size = amounts.counted(self._scope, per.need("counted")), per.get("NUMBER")
        if group_size is None:
            return count
        size = self._scope.number(group_size)
        if per.has("rounded up"):
            count = computed("+", count, computed("-", size, ONE))
        return Arithmetic("//", count, size)

    def refuse_the_rest(self) -> None:
        for node in self._left.values():
            raise self._scope.misread(node, "does not go with this verb", "leave it out, or use another verb")
