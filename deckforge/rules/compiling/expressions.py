"""A value as Python. `S` is the machine; `Z`, `L` and `C` are its zones, locations and counters."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from deckforge import limits
from deckforge.rules.compiling.names import Probe, event_names, has_probe
from deckforge.rules.compiling.unit import Unit, name_of
from deckforge.rules.tree.base import TreeNode, rewritten, substituted
from deckforge.rules.tree.parts import CounterKind
from deckforge.rules.tree.printed import printed_test
from deckforge.rules.tree.steps import Lately, Possible, Steps
from deckforge.rules.tree.values import (
    TRUE,
    ZERO,
    AllOf,
    Alone,
    AnyOf,
    AreAllies,
    Arithmetic,
    Best,
    Comparison,
    Constant,
    Contains,
    CounterValue,
    EmptyPiles,
    EveryCard,
    FieldValue,
    Filtered,
    FirstOf,
    Found,
    GameFigure,
    Gathered,
    Holder,
    HowMany,
    IsKind,
    IsListed,
    IsPile,
    IsPlayer,
    Joined,
    LocationOf,
    Named,
    NameOf,
    Negation,
    Neighbour,
    Numbers,
    OneOfEach,
    Overall,
    Owner,
    Pile,
    Players,
    SettingValue,
    Taken,
    Usable,
    Value,
    names_in,
    sort_of,
)

__all__ = ["Expressions", "Probe", "both", "one_of_each"]

_SIGNS = frozenset(("==", "!=", "<", "<=", ">", ">="))
_FIGURES = {"round": "S.round", "deal": "S.deal", "turn": "S.turn", "active": "S.active"}
_OPERATIONS = {"*": "product", "//": "quotient", "%": "remainder", "max": "max"}
_OVERALL = {
    "total": "sum({})",
    "highest": "max({}, default=0)",
    "lowest": "min({}, default=0)",
    "different": "len(set({}))",
}
_FEW_CARDS = 500
"""With no more than these, a look through them by a table is too quick to be worth counting."""
_FEW_PLAYERS, _FEW_CHOICES = 6, 20
_SIZE_OF_A_VALUE = 4


def both(*tests: str) -> str:
    needed = [test for test in tests if test != "True"]
    if len(needed) > 1:
        return f"({' and '.join(needed)})"
    return needed[0] if needed else "True"


class Expressions(ABC):
    """Call it with a value. `Feasibility` completes it."""

    def __init__(self, unit: Unit) -> None:
        self.unit, self.numbering = unit, unit.numbering
        self._depth = 0
        """Of the comprehensions around the code being made."""

    @abstractmethod
    def in_full(self, steps: Steps) -> str: ...

    def __call__(self, value: Value) -> str:
        self.unit.spend(_SIZE_OF_A_VALUE)
        if isinstance(value, Named):
            return self.unit.read(value)
        code = self._number(value) or self._test(value) or self._member(value) or self._group(value)
        if not code:
            raise TypeError(value)
        return code

    def player(self, value: Value) -> str:
        """A seat or 0, and so safe to look up. A card stands for its holder."""
        is_seat = isinstance(value, Constant) or sort_of(value) == "player"
        return self(value) if is_seat else f"S.holders[{self(value)}]"

    def location(self, pile: Pile) -> str:
        start = self.numbering.zone_start[pile.zone]
        if pile.owner is None or not pile.zone.is_personal:
            return str(start)
        return f"{start} + {self.player(pile.owner)}"

    def slot(self, counter: CounterKind, owner: Value | None) -> str:
        numbering = self.numbering
        start = numbering.counter(counter)
        if owner is None or "shared" in counter.holders:
            return str(start)
        if "team" in counter.holders or ("card" not in counter.holders and sort_of(owner) != "player"):
            places = [numbering.slot(counter, seat) for seat in range(numbering.players + 1)]
            return f"{self.unit.table(places + [start] * len(numbering.cards))}[{self(owner)}]"
        return f"{start} + {self(owner)}"

    # ---------- Each of these gives "" for a value that is not of its sort

    def _number(self, value: Value) -> str:
        code = self
        match value:
            case Constant(number, "player") if not 0 <= number <= self.numbering.players:
                return "0"
            case Constant(number):
                return f"({int(number)})" if number < 0 else str(int(number))
            case GameFigure(name):
                return _FIGURES.get(name, str(self.numbering.players))
            case SettingValue(setting):
                return code(Constant(self.numbering.settings[setting]))
            case CounterValue(counter, owner):
                return f"C[{self.slot(counter, owner)}]"
            case FieldValue(field, card) if field in self.unit.usage.changing:
                return f"{self.unit.function('field', field)}(S, {code(card)})"
            case FieldValue(field, card):
                return f"{self.unit.printed(field)}[{code(card)}]"
            case Arithmetic("+" | "-" as sign, left, right):
                return f"({code(left)} {sign} {code(right)})"
            case Arithmetic(operator, left, right):
                return f"{_OPERATIONS[operator]}({code(left)}, {code(right)})"
            case HowMany(group):
                return f"len({code(group)})"
            case EmptyPiles(pile):
                return f"S.empty_piles({self.location(pile)})"
            case Overall(overall, group, member, measure):
                return _OVERALL[overall].format(self.each(member, group, measure))
            case Probe(helper, arguments):
                return f"{helper}(S, {', '.join(map(code, arguments))})"
        return ""

    def _test(self, value: Value) -> str:
        code, players = self, self.numbering.players
        if found := self._table_for(value):
            return f"{found[0]}[{code(found[1])}]"
        match value:
            case Comparison(">", HowMany(group), Constant(0)):
                return self.has_any(group)
            case Comparison("==", Named() as left, right) if left == right:
                return "True"
            case Comparison(sign, left, right) if sign in _SIGNS:
                return f"({code(left)} {sign} {code(right)})"
            case Negation(test):
                return f"(not {code(test)})"
            case AllOf(tests):
                return both(*map(code, tests))
            case AnyOf(tests):
                return f"({' or '.join(map(code, tests)) or 'False'})"
            case IsPlayer(target):
                return f"(0 < {code(target)} <= {players})"
            case AreAllies(left, right):
                teams = self.unit.table(self.numbering.teams)
                return f"({teams}[{self.player(left)}] == {teams}[{self.player(right)}])"
            case IsPile(location, zone, None) if zone.is_personal:
                start = self.numbering.zone_start[zone]
                return f"({start} < {code(location)} <= {start + players})"
            case IsPile(location, zone, owner):
                return f"({code(location)} == {self.location(Pile(zone, owner))})"
            case Found(group, name):
                first = code(FirstOf(group))
                return first if self._depth else f"({code(name)} := {first})"
            case Contains(group, member):
                return f"({code(member)} in {code(group)})"
            case Possible(steps):
                return self.in_full(steps)
        return ""

    def _member(self, value: Value) -> str:
        code = self
        match value:
            case Holder(card):
                return f"S.holders[{code(card)}]"
            case Owner(card):
                return f"S.owners[{code(card)}]"
            case NameOf(card):
                return f"K[{code(card)}]"
            case LocationOf(card):
                return f"L[{code(card)}]"
            case Neighbour(player, seats, follows_turns):
                steps = f"{code(seats)} * S.direction" if follows_turns else code(seats)
                return f"S.neighbour({self.player(player)}, {steps})"
            case FirstOf(Taken(Pile() as pile, Constant(1), from_top)):
                return f"({code(pile)} or (0,))[{-1 if from_top else 0}]"
            case FirstOf(Taken(group, Constant(1), False)):
                return code(FirstOf(group))
            case FirstOf(Best() as best):
                extreme, source, measure = self._best(best)
                return f"{extreme}({source}, key={measure}, default=0)"
            case FirstOf(group):
                if scan := self._scan_by_table(group):
                    return f"next(filter({scan}), 0)"
                return f"({code(group)} or (0,))[0]"
        return ""

    def _group(self, value: Value) -> str:
        code = self
        match value:
            case Pile():
                return f"Z[{self.location(value)}]"
            case EveryCard():
                return self.unit.table(self.numbering.cards)
            case Players(first):
                return f"S.orders[{self.player(first)}]"
            case Numbers(least, most):
                return f"range({code(least)}, {code(most)} + 1)[:{limits.OPTIONS}]"
            case Alone(member):
                return f"alone({code(member)})"
            case Joined(groups):
                return self._counted(f"[{', '.join('*' + code(each) for each in groups)}]")
            case Gathered(outer, member, inner):
                with self.inside():
                    return self._counted(f"[g for {name_of(member)} in {code(outer)} for g in {code(inner)}]")
            case Filtered(inner, member, test):
                scan = self._scan_by_table(value)
                return f"[*filter({scan})]" if scan else self.each(member, inner, member, test)
            case Best():
                extreme, source, measure = self._best(value)
                return f"best({source}, {measure}, {extreme})"
            case OneOfEach(inner):
                with self.inside():
                    return one_of_each(self._counted(code(inner)))
            case Taken(inner, Constant(count), from_top) if count > 0:
                return code(inner) + (f"[:-{int(count) + 1}:-1]" if from_top else f"[:{int(count)}]")
            case Taken(inner, count, from_top):
                return f"{code(inner)}{'[::-1]' if from_top else ''}[:max(0, {code(count)})]"
            case Usable(player):
                return f"S.usable({self.player(player)})"
            case Lately(occasion, event, test):
                names, topic = (
                    ", ".join(map(name_of, event_names(event))),
                    self.unit.topic(("after", occasion)),
                )
                with self.inside():
                    wanted = f"g == {topic} and {code(test)}"
                events = charged("S.history", wanted)
                return f"[{name_of(event.first)} for g, ({names}) in {events} if {wanted}]"
        return ""

    # ---------- Looking through a group

    @contextmanager
    def inside(self) -> Iterator[None]:
        """For code that will stand in a comprehension."""
        self._depth += 1
        yield
        self._depth -= 1

    def has_any(self, group: Value) -> str:
        if parts := self._by_seat(group):
            return f"({' or '.join(map(self, parts))})"
        scan = self._scan_by_table(group)
        return f"any(map({scan}))" if scan else f"(not not {self(group)})"

    def _by_seat(self, group: Value) -> list[Value]:
        """For a group over all the players, a test for each seat, which is quicker than a loop."""
        if self._depth or self.unit.usage.eliminates or self.numbering.players > _FEW_PLAYERS:
            return []
        match group:
            case Filtered(Players(), player, Comparison(">", HowMany(Pile()), Constant()) as test):
                pass
            case Filtered(Gathered(Players(), player, Pile() as pile), card, wanted) if self._table_for(
                wanted
            ):
                test = Comparison(">", HowMany(Filtered(pile, card, wanted)), ZERO)
            case _:
                return []
        seats = range(1, self.numbering.players + 1)
        return [substituted(test, {player: Constant(seat, "player")}) for seat in seats]

    def each(self, member: Named, group: Value, result: Value, test: Value | str = TRUE) -> str:
        """A comprehension. What is the same for every member is worked out once."""
        fixed: dict[Value, Named] = {}
        if isinstance(test, Value):
            test = self._hoisted(test, member, fixed)
        with self.inside():
            once = "".join(f" for {name_of(name)} in ({self(value)},)" for value, name in fixed.items())
            condition = test if isinstance(test, str) else self(test)
            only = "" if condition in ("", "True") else f" if {condition}"
            made, source = self(result), self(group)
        return f"[{made}{once} for {name_of(member)} in {self._paid_for(source, made + only)}{only}]"

    def _best(self, best: Best) -> tuple[str, str, str]:
        """The function that picks, the group, and the function that measures."""
        member, extreme = name_of(best.member), "max" if best.is_highest else "min"
        with self.inside():
            source, measure = self(best.group), self(best.measure)
        table, _, rest = measure.partition("[")
        is_printed = isinstance(best.measure, FieldValue) and rest == f"{member}]"
        function = self.unit.look_up(table) if is_printed else f"lambda {member}: {measure}"
        return extreme, self._paid_for(source, measure), function

    def _paid_for(self, source: str, work: str) -> str:
        """A scan takes steps, or a few words could take minutes. A short one by itself is let off."""
        is_short = len(work) < 40 and not self._depth and len(self.numbering.cards) <= _FEW_CARDS
        return source if is_short else charged(source, work)

    def _counted(self, group: str) -> str:
        return (
            self._paid_for(group, "") if self._depth > 1 or len(self.numbering.cards) > _FEW_CARDS else group
        )

    def _scan_by_table(self, group: Value) -> str:
        """The arguments for `filter` or `map`, if it is a group whose members are told by what is printed."""
        if not isinstance(group, Filtered) or not (function := self._look_up_for(group.test, group.member)):
            return ""
        return f"{function}, {self._paid_for(self(group.group), '')}"

    def _look_up_for(self, test: Value, member: Named) -> str:
        if (found := self._table_for(test)) and found[1] == member:
            return self.unit.look_up(found[0])
        match test:
            # As in "a card of the led suit": one table for each suit.
            case Comparison("==", FieldValue(field, card), wanted) if (
                card == member and sort_of(wanted) is field
            ):
                if member not in names_in(wanted) and len(field.choices) <= _FEW_CHOICES:
                    return f"{self.unit.look_ups(field)}.get({self(wanted)}, never)"
        return ""

    def _hoisted(self, test: Value, member: Named, fixed: dict[Value, Named]) -> Value:
        def change(node: TreeNode) -> TreeNode | None:
            if not isinstance(node, Value) or isinstance(node, Constant | Named | Pile) or node == TRUE:
                return node
            if member not in names_in(node) and not has_probe(node):
                return fixed.setdefault(node, self.unit.new_name(sort_of(node)))
            is_compound = isinstance(node, AllOf | AnyOf | Negation | Comparison | Arithmetic | Contains)
            return None if is_compound else node

        return rewritten(test, change)

    def _table_for(self, test: Value) -> tuple[str, Value] | None:
        """For a test of what is printed on one card: the table that answers it, and that card."""
        if isinstance(test, FieldValue):
            return None
        inner: Value = test
        while isinstance(inner, AllOf | AnyOf | Negation | Comparison):
            inner = _first_part(inner)
        if not isinstance(inner, IsKind | IsListed | FieldValue):
            return None
        if not (holds := printed_test(test, inner.card, self.unit.usage.changing, self.numbering.lists)):
            return None
        # Many sentences ask the same, each under its own name for the card, and every card must be tried.
        asked = substituted(test, {inner.card: ZERO}) if isinstance(inner.card, Named) else test
        if asked not in (tables := self.unit.tables_by_test):
            tables[asked] = self.unit.by_card(
                [*map(holds, range(len(self.numbering.tree.cards))), holds(None)]
            )
        return tables[asked], inner.card


def _first_part(test: AllOf | AnyOf | Negation | Comparison) -> Value:
    if isinstance(test, AllOf | AnyOf):
        return test.tests[0] if test.tests else ZERO
    return test.test if isinstance(test, Negation) else test.left


def charged(group: str, work: str) -> str:
    """The length of the code that is run for each member stands for its work."""
    return f"S.charged({group}, {1 + len(work) // 8})"


def one_of_each(group: str) -> str:
    return f"[*{{K[g]: g for g in {group}}}.values()]"
