"""A value as Python. `S` is the machine; `Z`, `L` and `C` are its zones, locations and counters."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from deckforge import limits
from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.compiling.program import Program
from deckforge.rules.compiling.survey import Usage, flat, leading
from deckforge.rules.tree.base import TreeNode, rewritten, walk
from deckforge.rules.tree.parts import CardField, Citation, CounterKind
from deckforge.rules.tree.printed import printed_test
from deckforge.rules.tree.steps import (
    Affect,
    Attempt,
    Begin,
    ChangeCounter,
    Choose,
    ChooseOne,
    Cost,
    DoText,
    ForEach,
    IfElse,
    Instruction,
    Lately,
    Let,
    MoveCard,
    Occasion,
    Perform,
    Possible,
    Refill,
    Repeat,
    Require,
    Settle,
    Steps,
    Unperformed,
    Word,
)
from deckforge.rules.tree.values import (
    ONE,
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

_SIGNS = frozenset(("==", "!=", "<", "<=", ">", ">="))
_FIGURES = {"round": "S.round", "deal": "S.deal", "turn": "S.turn", "active": "S.active"}
_OVERALL = {
    "total": "sum({})",
    "highest": "max({}, default=0)",
    "lowest": "min({}, default=0)",
    "different": "len(set({}))",
}


class Probe(Value):
    """Calls a helper with the machine and these values. Only the prover's variants of a game have any."""

    helper: str
    arguments: tuple[Value, ...]


class Unit(ABC):
    """The module being made, as its functions need it."""

    numbering: Numbering
    usage: Usage
    program: Program

    @abstractmethod
    def table(self, values: Sequence[Any]) -> str:
        """The name of a tuple in the module."""

    @abstractmethod
    def function(self, *key: Any) -> str:
        """The name of one of the module's functions, which is made when first asked for."""

    @abstractmethod
    def index(self, table: list[Any], item: Any) -> int: ...

    @abstractmethod
    def topic(self, topic: Any) -> int: ...

    @abstractmethod
    def lasting(self, step: Begin) -> tuple[int, list[Named]]:
        """Its index among the program's abilities, and the names that it must capture."""

    def cited(self, citation: Citation) -> int:
        return self.index(self.program.citations, citation)


def name_of(name: Named) -> str:
    return f"v{int(name.number)}" if name.number >= 0 else f"h{-int(name.number)}"


class Expressions:
    def __init__(self, unit: Unit) -> None:
        self.unit, self.numbering = unit, unit.numbering
        self._depth = self._hoisted = 0

    def __call__(self, value: Value) -> str:
        code, players = self, self.numbering.players
        if isinstance(value, IsKind | IsListed | AllOf | AnyOf | Negation | Comparison) and (
            table := self._from_table(value)
        ):
            return table
        match value:
            case Constant(number):
                return f"({int(number)})" if number < 0 else str(int(number))
            case Named():
                return name_of(value)
            case GameFigure(name):
                return _FIGURES.get(name, str(players))
            case SettingValue(setting):
                return code(Constant(self.numbering.settings[setting]))
            case CounterValue(counter, owner):
                return f"C[{self.slot(counter, owner)}]"
            case FieldValue(field, card):
                if field in self.unit.usage.changing:
                    return f"{self.unit.function('field', field)}(S, {code(card)})"
                return f"{self.printed(field)}[{code(card)}]"
            case Arithmetic("+" | "-" as sign, left, right):
                return f"({code(left)} {sign} {code(right)})"
            case Arithmetic(sign, left, right):
                function = {"*": "product", "//": "quotient", "%": "remainder", "max": "max"}[sign]
                return f"{function}({code(left)}, {code(right)})"
            case Comparison(">", HowMany(group), Constant(0)):
                return (
                    f"(len({code(group)}) > 0)" if not isinstance(group, Pile) else f"(not not {code(group)})"
                )
            case Comparison(sign, left, right) if sign in _SIGNS:
                return f"({code(left)} {sign} {code(right)})"
            case Negation(Comparison(">", HowMany(group), Constant(0))):
                return f"(not {code(group)})"
            case Negation(test):
                return f"(not {code(test)})"
            case AllOf(tests):
                return f"({' and '.join(map(code, tests)) or 'True'})"
            case AnyOf(tests):
                return f"({' or '.join(map(code, tests)) or 'False'})"
            case IsPlayer(target):
                return f"(0 < {code(target)} <= {players})"
            case AreAllies(left, right):
                teams = self.unit.table(self.numbering.teams)
                return f"({teams}[{code(left)}] == {teams}[{code(right)}])"
            case Holder(card):
                return f"S.holders[{code(card)}]"
            case Owner(card):
                return f"S.owners[{code(card)}]"
            case NameOf(card):
                return f"K[{code(card)}]"
            case Neighbour(player, seats, follows_turns):
                return f"S.neighbour({code(player)}, {code(seats)}{' * S.direction' * follows_turns})"
            case LocationOf(card):
                return f"L[{code(card)}]"
            case IsPile(location, zone, None) if zone.is_personal:
                start = self.numbering.zone_start[zone]
                return f"({start} < {code(location)} <= {start + players})"
            case IsPile(location, zone, owner):
                return f"({code(location)} == {self.location(Pile(zone, owner))})"
            case EmptyPiles(pile):
                return f"S.empty_piles({self.location(pile)})"
            case FirstOf(Pile() as pile):
                return f"({code(pile)} or (0,))[0]"
            case FirstOf(Taken(Pile() as pile, Constant(1), True)):
                return f"({code(pile)} or (0,))[-1]"
            case FirstOf(group):
                return f"({code(group)} or (0,))[0]"
            case Found(group, name):
                first = code(FirstOf(group))
                return first if self._depth else f"({name_of(name)} := {first})"
            case Probe(helper, arguments):
                return f"{helper}(S, {', '.join(map(code, arguments))})"
            case Possible(steps):
                return self.in_full(steps)
            case Contains(group, member):
                return f"({code(member)} in {code(group)})"
            case HowMany(group):
                return f"len({code(group)})"
            case Overall(operator, group, member, measure):
                return _OVERALL[operator].format(self.each(member, group, measure))
        return self._group(value)

    def _group(self, group: Value) -> str:
        code = self
        match group:
            case Pile():
                return f"Z[{self.location(group)}]"
            case EveryCard():
                return self.unit.table(self.numbering.cards)
            case Players(first):
                return f"S.orders[{code(first)}]"
            case Numbers(least, most):
                return f"range({code(least)}, {code(most)} + 1)[:{limits.OPTIONS}]"
            case Alone(member):
                return f"alone({code(member)})"
            case Joined(groups):
                return f"[{', '.join('*' + code(each) for each in groups)}]"
            case Gathered(outer, member, inner):
                return self._nested(
                    outer, lambda source: f"[g for {name_of(member)} in {source} for g in {code(inner)}]"
                )
            case Filtered(inner, member, test):
                return self.each(member, inner, member, test)
            case Best(inner, each, measure, is_highest):
                extreme, name = "max" if is_highest else "min", name_of(each)
                return self._nested(
                    inner, lambda source: f"best({source}, lambda {name}: {code(measure)}, {extreme})"
                )
            case OneOfEach(inner):
                return f"[*{{K[g]: g for g in {self._nested(inner, str)}}}.values()]"
            case Taken(inner, Constant(count), from_top) if count > 0:
                return (
                    f"{code(inner)}[:-{int(count) + 1}:-1]" if from_top else f"{code(inner)}[:{int(count)}]"
                )
            case Taken(inner, count, from_top):
                return f"{code(inner)}{'[::-1]' * from_top}[:max(0, {code(count)})]"
            case Usable(player):
                return f"S.usable({code(player)})"
            case Lately(occasion, event, test):
                names = ", ".join(map(name_of, vars(event).values()))
                topic = self.unit.topic(("after", occasion))
                wanted = f"g == {topic} and {self.inside(lambda: code(test))}"
                return f"[{name_of(event.first)} for g, ({names}) in S.charged(S.history) if {wanted}]"
        raise TypeError(group)

    def each(self, member: Named, group: Value, result: Value, test: Value | str = TRUE) -> str:
        """A comprehension. What is the same for every member is worked out once."""
        fixed: dict[Value, Named] = {}
        if isinstance(test, Value):
            test = self._hoist(test, member, fixed)

        def code(source: str) -> str:
            once = "".join(f" for {name_of(name)} in ({self(value)},)" for value, name in fixed.items())
            condition = test if isinstance(test, str) else self(test) if test != TRUE else ""
            only = f" if {condition}" if condition else ""
            return f"[{self(result)}{once} for {name_of(member)} in {source}{only}]"

        return self._nested(group, code)

    def inside(self, make: Callable[[], str]) -> str:
        """Code that will stand inside a comprehension."""
        return self._nested(None, lambda _: make())

    def _nested(self, group: Value | None, make: Callable[[str], str]) -> str:
        self._depth += 1
        source = self(group) if group else ""
        # A scan within a scan is paid for, or a few words could take minutes.
        code = make(f"S.charged({source})" if self._depth > 1 and not isinstance(group, Players) else source)
        self._depth -= 1
        return code

    def _hoist(self, test: Value, member: Named, fixed: dict[Value, Named]) -> Value:
        def change(node: TreeNode) -> Any:
            if not isinstance(node, Value) or isinstance(node, Constant | Named | Pile):
                return node
            if member not in names_in(node):
                self._hoisted += 1
                return fixed.setdefault(node, Named(-self._hoisted))
            return (
                None
                if isinstance(node, AllOf | AnyOf | Negation | Comparison | Arithmetic | Contains)
                else node
            )

        return rewritten(test, change)

    def _from_table(self, test: Value) -> str:
        inner = next((node for node in walk(test) if isinstance(node, IsKind | IsListed | FieldValue)), None)
        if inner is None or not (
            holds := printed_test(test, inner.card, self.unit.usage.changing, self.numbering.lists)
        ):
            return ""
        by_kind = {
            kind: holds(None if kind < 0 else kind) for kind in range(-1, len(self.numbering.tree.cards))
        }
        return f"{self.unit.table([by_kind[kind] for kind in self.numbering.kinds])}[{self(inner.card)}]"

    def printed(self, field: CardField) -> str:
        return self.unit.table([field.values[kind] if kind >= 0 else 0 for kind in self.numbering.kinds])

    def location(self, pile: Pile) -> str:
        start = self.numbering.zone_start[pile.zone]
        return str(start) if pile.owner is None else f"{start} + {self(pile.owner)}"

    def slot(self, counter: CounterKind, owner: Value | None) -> str:
        start = self.numbering.counter(counter)
        if owner is None:
            return str(start)
        if "team" in counter.holders or ("card" not in counter.holders and sort_of(owner) != "player"):
            places = [self.numbering.slot(counter, seat) for seat in range(self.numbering.players + 1)]
            return f"{self.unit.table(places + [start] * len(self.numbering.cards))}[{self(owner)}]"
        return f"{start} + {self(owner)}"

    # ---------- Whether steps can be done

    def allowed(self, steps: Steps) -> str:
        """Whether the requirements and costs that they start with can be met."""
        return self.possible(leading(steps))

    def possible(self, steps: Steps) -> str:
        """Whether that is so, and their first deed can be done in full."""
        steps = tuple(step for step in flat(steps) if not isinstance(step, Settle))
        if not steps:
            return "True"
        first, rest = steps[0], steps[1:]
        match first:
            case Let(name, value) if name in names_in(rest):
                return self.inside(
                    lambda: f"[{self.possible(rest)} for {name_of(name)} in ({self(value)},)][0]"
                )
            case Let():
                return self.possible(rest)
            case Refill(pile) if pile.zone.refill:
                source = Pile(pile.zone.refill, pile.owner if pile.zone.refill.is_personal else None)
                return f"({self(source)} or {self.possible(rest)})"
            case Require(test, citation):
                return both(f"({self(test)} or S.refuse({self.unit.cited(citation)}))", self.possible(rest))
            case Cost(body, citation):
                return both(
                    f"({self.in_full(body)} or S.refuse({self.unit.cited(citation)}))", self.possible(rest)
                )
        return self._possible(first)

    def in_full(self, steps: Steps) -> str:
        lets: Steps = ()
        tests = []
        for step in flat(steps):
            if isinstance(step, Let | Refill):
                lets += (step,)
            else:
                tests.append(self.possible((*lets, step)))
        return both(*tests)

    def _possible(self, step: Instruction) -> str:
        match step:
            case Choose(_, member, group, least, _, _, _, body):
                options = self.each(member, group, member, self.fitting(body))
                return f"(len({options}) >= {'1' if least in (ZERO, ONE) else f'max(1, {self(least)})'})"
            case ForEach(member, group, body):
                return (
                    f"(len({self.each(member, group, member, self.inside(lambda: self.possible(body)))}) > 0)"
                )
            case IfElse(test, body, otherwise):
                other = self.possible(otherwise) if otherwise else "False"
                return f"({self.possible(body)} if {self(test)} else {other})"
            case ChooseOne(_, alternatives):
                return f"({' or '.join(self.possible(each.body) for each in alternatives)})"
            case Repeat(body=body) | Attempt(body=body) | Affect(body=body) | Unperformed(body):
                return self.possible(body)
            case Perform(word, actor, source, first, second, amount, _, is_free):
                given = [self(each) for each in (first, second)[: word.objects]]
                if not self.has_conditions(word, is_free, True):
                    return both(*given)
                arguments = ", ".join(map(self, (actor, source, first, second, amount)))
                return both(*given, f"{self.unit.function('can', word, is_free, True)}(S, {arguments})")
            case ChangeCounter(counter, owner, "lose", amount) if counter.use == "counter":
                return f"({self(CounterValue(counter, owner))} >= {self(amount)})"
            case ChangeCounter(counter, owner, "set", amount) if counter.use == "state":
                return f"({self(CounterValue(counter, owner))} != {self(amount)})"
            case MoveCard(card):
                return self(card)
        return "True"

    def fitting(self, body: Steps) -> str:
        """The test on an option of a choice, which must allow what is then done to it."""
        steps = [step for step in flat(body) if not isinstance(step, Let | Settle)]
        while steps and isinstance(steps[0], Repeat | Attempt | Unperformed):
            inner = steps[0].steps if isinstance(steps[0], Unperformed) else steps[0].body
            steps = [step for step in flat(inner) if not isinstance(step, Let | Settle)]
        if not steps or not isinstance(steps[0], Perform | Choose | Require | Cost):
            return ""
        if isinstance(steps[0], Perform) and not self.has_conditions(steps[0].word, steps[0].is_free, True):
            return ""
        return self.inside(lambda: self.possible(body))

    def has_conditions(self, word: Word, is_free: bool, is_offered: bool) -> bool:
        usage = self.unit.usage
        if word in usage.hosted:
            return True
        has_text = usage.has_requirements and any(isinstance(each, DoText) for each in flat(word.body))
        is_limited = any(not is_free or isinstance(each, Require) for each in leading(word.body))
        return (
            is_limited
            or has_text
            or ("forbid", Occasion("word", word)) in usage.topics
            or (is_offered and not word.objects)
        )


def both(*tests: str) -> str:
    needed = [test for test in tests if test != "True"]
    return "True" if not needed else needed[0] if len(needed) == 1 else f"({' and '.join(needed)})"
