"""The range of a value, and what follows from a test, given all that the game is so far known to allow."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, reduce
from math import inf
from typing import Any

from deckforge import limits
from deckforge.rules.proving.clauses import ClauseTest
from deckforge.rules.proving.reasoning.fixed_point import FixedPoint
from deckforge.rules.proving.reasoning.ranges import (
    ANY_KIND,
    ANY_VALUE,
    NO_VALUE,
    NOT_A_CARD,
    NOUGHT,
    ValueRange,
    bits_of,
    calculated,
    cards_of,
    compared,
    times,
)
from deckforge.rules.tree import steps, values
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CardField, CounterKind, GameSetting, ZoneKind
from deckforge.rules.tree.values import Named, Value

Known = Mapping[Value, ValueRange]
"""At one point of the rules: the names that are sure to have been set, and counters that were just tested."""
_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_TURNED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_TESTS = (values.Comparison, values.Negation, values.AllOf, values.AnyOf, values.IsKind, values.IsPile)


def particulars_of(names: steps.Particulars) -> tuple[Named, ...]:
    return names.source, names.first, names.second, names.amount


def only_names(known: Known) -> dict[Value, ValueRange]:
    return {key: each for key, each in known.items() if isinstance(key, Named)}


class Evaluation:
    def __init__(self, tree: GameTree, numbers: Mapping[GameSetting, int], last_round: float) -> None:
        self.tree, self.numbers, self.last_round = tree, numbers, last_round
        self.facts = FixedPoint()
        self.reached: set[int | str] = set()
        self.variables: set[Named] = set()
        """The names that some step sets."""
        self.player = ValueRange(0, tree.most)
        copies = (max(card.copies, limits.TOKENS) if card.is_token else card.copies for card in tree.cards)
        self._copies = _by_value(copies)
        self.printed: Callable[[CardField], dict[int, int]] = cache(_printed)
        self._bits: Callable[[frozenset[int]], int] = cache(bits_of)

    def zone(self, zone: ZoneKind) -> ValueRange:
        cards = self.facts.read("zone", zone)
        return cards.as_group(self.copies(cards.kinds))

    def copies(self, kinds: int) -> int:
        return sum(count * (kinds & each).bit_count() for count, each in self._copies.items())

    def counter(self, counter: CounterKind) -> ValueRange:
        first = ValueRange(counter.start, counter.start)
        first = first.union(NOUGHT) if "card" in counter.holders or counter.use == "state" else first
        given, changes = self.facts.read("set", counter), self.facts.read("changes", counter)
        least = -inf if counter.least is None else counter.least
        most = inf if counter.most is None else counter.most
        if changes:
            base = first.union(given)
            base = base.union(_clamped(base, least, most))
            given = calculated("+", base, changes)._replace(kinds=base.kinds)
        return first.union(_clamped(given, least, most))

    def event(self, key: tuple[Hashable, ...], names: steps.Particulars, known: Known) -> Known | None:
        """With the particulars of those events that may occur."""
        found = [self.facts.read(*key, part) for part in range(4)]
        if not all(found):
            return None
        return only_names(known) | self.with_particulars(names, found)

    def with_particulars(
        self, names: steps.Particulars, given: Iterable[ValueRange]
    ) -> dict[Value, ValueRange]:
        """`given` is an event's source, its two objects and its amount."""
        parts: dict[Value, ValueRange] = dict(zip(particulars_of(names), given, strict=True))
        return parts | {names.actor: self.player, names.origin: ANY_VALUE}

    # ---------- Values

    def __call__(self, value: Value, known: Known) -> ValueRange:
        match value:
            case Named():
                return known[value] if value in known else self._variable(value)
            case values.Constant(number):
                return ValueRange(number, number)
            case values.CounterValue():
                if value.owner:
                    self(value.owner, known)
                return known[value] if value in known else self.counter(value.counter)
            case values.FieldValue():
                parts = self._field(value.field, self(value.card, known))
                return reduce(ValueRange.union, (each for _, each in parts), NO_VALUE)
            case values.Arithmetic(operator, left, right):
                result = calculated(operator, self(left, known), self(right, known))
                return result.union(_clamped(result, -limits.GAME_NUMBER, limits.GAME_NUMBER))
            case values.SettingValue(setting) if setting in self.numbers:
                return ValueRange(self.numbers[setting], self.numbers[setting])
            case values.GameFigure("players"):
                return ValueRange(self.tree.fewest, self.tree.most)
            case values.GameFigure("round"):
                return ValueRange(0, self.last_round)
            case values.HowMany(group):
                return ValueRange(0, self(group, known).size)
            case values.EmptyPiles(pile):
                return ValueRange(0, self(pile, known).kinds.bit_count())
            case values.FirstOf(group):
                return self(group, known)._replace(size=0).union(NOUGHT)
            case values.Found(group, name):
                first = self(values.FirstOf(group), known)
                self.facts.allow(first, "name", name)
                return first
            case values.Overall():
                return self._overall(value, known)
            case _ if isinstance(value, _TESTS):
                may_fail, may_hold = (self.given(value, known, each) is not None for each in (False, True))
                return ValueRange(0 if may_fail else 1, 1 if may_hold else 0)
        return self._group(value, known)

    def _variable(self, name: Named) -> ValueRange:
        if name not in self.variables:
            return ANY_VALUE
        found = self.facts.read("name", name)
        return found if name.is_group else found.union(NOUGHT)

    def _field(self, field: CardField, card: ValueRange) -> list[tuple[int, ValueRange]]:
        """Sets of its kinds, each with what the field may be for them."""
        self.facts.allow(card._replace(size=0), "read", field)
        changed = self.facts.read("changed", field).kinds | self.facts.read("owners", field.bonus).kinds
        change = calculated("+", self.facts.read("changes", field).union(NOUGHT), self.counter(field.bonus))
        parts = []
        for number, having in self.printed(field).items():
            printed = ValueRange(number, number)
            for kinds, now in (
                (having & ~changed, printed),
                (having & changed, calculated("+", printed, change)),
            ):
                if kinds & card.kinds:
                    stopped = now if field.name == "worth" else printed.union(_clamped(now, 0, inf))
                    parts.append((kinds & card.kinds, stopped))
        return parts

    def _overall(self, value: values.Overall, known: Known) -> ValueRange:
        if not (group := self(value.group, known)):
            return NOUGHT
        measure = self(value.measure, with_member(known, value.member, group))
        if value.operator == "total":
            return calculated("*", measure, ValueRange(0, group.size))
        return ValueRange(0, group.size) if value.operator == "different" else measure.union(NOUGHT)

    def _group(self, value: Value, known: Known) -> ValueRange:
        match value:
            case values.Pile():
                if value.owner:
                    self(value.owner, known)
                return self.zone(value.zone)
            case values.Filtered(inner, member, test):
                group = self(inner, known)
                if not group or (fitting := self.given(test, with_member(known, member, group))) is None:
                    return NO_VALUE
                is_counted = _has_no_repeats(inner) and not group.kinds & NOT_A_CARD
                most = self.copies(fitting[member].kinds) if is_counted else inf
                return fitting[member].as_group(min(group.size, most))
            case values.Gathered(outer, member, inner):
                group = self(outer, known)
                found = group and self(inner, with_member(known, member, group))
                return found.as_group(found.size if _has_no_repeats(value) else times(found.size, group.size))
            case values.Joined(groups):
                parts = [self(each, known) for each in groups]
                return reduce(ValueRange.union, parts, NO_VALUE).as_group(sum(each.size for each in parts))
            case values.Best(inner, member, measure):
                if group := self(inner, known):
                    self(measure, with_member(known, member, group))
                return group
            case values.Taken(inner, count):
                group = self(inner, known)
                return group.as_group(min(group.size, self(count, known).high))
            case values.OneOfEach(inner):
                return self(inner, known)
            case values.Alone(member):
                return compared(self(member, known), "!=", NOUGHT).as_group(1)
            case values.Numbers(least, most):
                return ValueRange(self(least, known).low, self(most, known).high).as_group(inf)
            case values.EveryCard():
                return cards_of(bits_of(range(len(self.tree.cards)))).as_group(self.copies(ANY_KIND))
            case steps.Lately(occasion, names, test):
                event = self.event(("event", occasion), names, known)
                matching = None if event is None else self.given(test, event)
                return NO_VALUE if matching is None else matching[names.first].as_group(inf)
        return self._unknown(value, known)

    def _unknown(self, value: Value, known: Known) -> ValueRange:
        """Its parts are still looked at, for the fields that they read."""
        parts = [part for part in vars(value).values() if isinstance(part, Value | tuple)]
        for part in parts:
            if isinstance(part, Value) and type(value) in _PLAIN_VALUES:
                self(part, known)
            else:
                for field in self.tree.fields:
                    self.facts.allow(ANY_VALUE, "read", field)
        if type(value) not in _PLAIN_VALUES or isinstance(value, values.Usable):
            self.facts.allow(NOUGHT, "abilities are used")
        if isinstance(value, values.Players):
            return ValueRange(1, self.tree.most, size=self.tree.most)
        return self.player if values.sort_of(value) == "player" else ANY_VALUE

    # ---------- Tests

    def given(self, test: Value, known: Known, holds: bool = True) -> Known | None:
        """What is known once the test has come out so. None if it never does."""
        match test:
            case values.Negation(inner):
                return self.given(inner, known, not holds)
            case values.AllOf(tests) | values.AnyOf(tests):
                return self._given_each(tests, known, holds, goes_on=isinstance(test, values.AllOf))
            case values.Comparison(sign, left, right):
                sign = sign if holds else _OPPOSITE[sign]
                narrowed = self._narrowed(left, sign, self(right, known), known)
                if narrowed is None or isinstance(right, values.Constant):
                    return narrowed
                return self._narrowed(right, _TURNED[sign], self(left, narrowed), narrowed)
            case values.IsKind(card, kinds):
                return self._among(card, self._bits(kinds) if holds else ~self._bits(kinds), known)
            case values.IsListed(card, setting) if holds:
                listed = (kind for kind, each in enumerate(self.tree.cards) if each.name in setting.choices)
                return self._among(card, bits_of(listed), known)
            case values.IsPlayer(target) if holds:
                return self._among(target, NOT_A_CARD, known)
            case values.IsPile(location, zone, owner):
                for part in (location, owner) if owner else (location,):
                    self(part, known)
                if holds and isinstance(location, values.LocationOf):
                    return self._among(location.card, self.zone(zone).kinds, known)
                return known if not holds or self.zone(zone) else None
            case values.Contains(group, member) if holds:
                return self._narrowed(member, "==", self(group, known), known)
            case ClauseTest(clause):
                self.reached.add(clause)
                return known if holds else None
        if self(test, known).size or getattr(test, "is_group", False):
            return known
        return self._narrowed(test, "!=" if holds else "==", NOUGHT, known)

    def _given_each(self, tests: Iterable[Value], known: Known, holds: bool, goes_on: bool) -> Known | None:
        """Each is looked at only if those before it came out as `goes_on`."""
        stopped: list[Known] = []
        so_far: Known | None = known
        for test in tests:
            if so_far is None:
                break
            if holds != goes_on and (found := self.given(test, so_far, holds)) is not None:
                stopped.append(found)
            so_far = self.given(test, so_far, goes_on)
        if holds == goes_on:
            return so_far
        return reduce(_either, stopped) if stopped else None

    def _narrowed(self, value: Value, sign: str, other: ValueRange, known: Known) -> Known | None:
        if not other:
            return None
        if isinstance(value, values.FieldValue):
            parts = self._field(value.field, self(value.card, known))
            return self._among(
                value.card, sum(kinds for kinds, now in parts if compared(now, sign, other)), known
            )
        if not (left := compared(self(value, known), sign, other)):
            return None
        return {**known, value: left} if isinstance(value, Named | values.CounterValue) else known

    def _among(self, card: Value, kinds: int, known: Known) -> Known | None:
        if not (left := self(card, known).within(kinds=kinds)):
            return None
        return {**known, card: left} if isinstance(card, Named) else known


_PLAIN_VALUES = {
    values.GameFigure,
    values.SettingValue,
    values.IsListed,
    values.IsPlayer,
    values.AreAllies,
    values.Holder,
    values.Owner,
    values.NameOf,
    values.Neighbour,
    values.LocationOf,
    values.Players,
    values.Contains,
    values.Usable,
}
"""Those that bind no name and do no step."""


def with_member(known: Known, member: Named, group: ValueRange) -> dict[Value, ValueRange]:
    return only_names(known) | {member: group._replace(size=0)}


def _either(one: Known, other: Known) -> Known:
    return {key: each.union(other[key]) for key, each in one.items() if key in other}


def _clamped(value: ValueRange, least: float, most: float) -> ValueRange:
    if not value:
        return value
    return value._replace(low=min(max(value.low, least), most), high=min(max(value.high, least), most))


def _by_value(numbers: Iterable[int]) -> dict[int, int]:
    kinds: dict[int, int] = defaultdict(int)
    for kind, number in enumerate(numbers):
        kinds[number] |= 2 << kind
    return kinds


def _printed(field: CardField) -> dict[int, int]:
    kinds = _by_value(field.values)
    kinds[0] |= NOT_A_CARD
    return kinds


def _has_no_repeats(group: Any) -> bool:
    match group:
        case values.Filtered() | values.Taken() | values.Best():
            return _has_no_repeats(group.group)
        case values.Gathered(outer, member, values.Pile(_, owner)):
            return owner == member and _has_no_repeats(outer)
        case values.Joined(groups):
            return len({each.zone for each in groups if isinstance(each, values.Pile)}) == len(groups)
    return isinstance(group, values.Pile | values.EveryCard | values.Players)
