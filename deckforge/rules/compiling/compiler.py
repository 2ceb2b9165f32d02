"""Compiles a game for one setup. The code holds only numbers and names of our own: no text of a deck's."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from deckforge import limits
from deckforge.rules.compiling.choices import ChoiceWriter
from deckforge.rules.compiling.expressions import Expressions, Unit, both, name_of
from deckforge.rules.compiling.instructions import pruned
from deckforge.rules.compiling.numbering import BOX, NOWHERE, UNMADE, Numbering
from deckforge.rules.compiling.program import AbilityCode, HostedWord, Listeners, Program
from deckforge.rules.compiling.survey import Usage, flat, leading, topic_of
from deckforge.rules.tree.base import substituted, walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CardField, CounterKind, GameSetting
from deckforge.rules.tree.steps import (
    Ability,
    Begin,
    CardAbility,
    ChangeCounter,
    Cost,
    DoText,
    Modifier,
    MoveCard,
    Obligation,
    Occasion,
    PaidAbility,
    Particulars,
    Perform,
    Prohibition,
    Require,
    StandingRule,
    Steps,
    Trigger,
    Word,
)
from deckforge.rules.tree.values import (
    THIS,
    YOU,
    Alone,
    Contains,
    FirstOf,
    LocationOf,
    Named,
    Value,
    names_in,
)

_NO_TEXT = re.compile(r"[A-Za-z0-9_ \n()\[\]{},.:;=!<>+*/-]*")


def compile_game(
    tree: GameTree,
    players: int,
    settings: Mapping[GameSetting, Any],
    helpers: Mapping[str, Any],
    hosted: Mapping[Word, HostedWord] | None = None,
) -> Program:
    """`helpers` are the functions that the code may call."""
    return _Compiler(Numbering(tree, players, settings), helpers, hosted or {}).compiled()


class _Compiler(Unit):
    def __init__(
        self, numbering: Numbering, helpers: Mapping[str, Any], hosted: Mapping[Word, HostedWord]
    ) -> None:
        self._hosted = hosted
        self.numbering, self.tree, self.usage = numbering, numbering.tree, Usage(numbering.tree, hosted)
        self.program = Program(numbering)
        self._namespace: dict[str, Any] = {**helpers, "K": numbering.kinds}
        self._tables: dict[tuple[Any, ...], str] = {}
        self._functions: dict[tuple[Any, ...], str] = {}
        self._indexes: dict[tuple[int, Any], int] = {}
        self._waiting: list[tuple[Any, ...]] = []
        self._texts: list[str] = []
        self._afterwards: list[Callable[[], None]] = []
        self._abilities: dict[Any, AbilityCode] = {}

    # ---------- What the functions ask for

    def table(self, values: Sequence[Any]) -> str:
        name = self._tables.setdefault(tuple(values), f"T{len(self._tables)}")
        self._namespace[name] = tuple(values)
        return name

    def function(self, *key: Any) -> str:
        if key not in self._functions:
            self._functions[key] = f"f{len(self._functions)}"
            if key[0] in ("word", "can") and (hosted := self._hosted.get(key[1])):
                self._namespace[self._functions[key]] = hosted.can if key[0] == "can" else hosted.do
            else:
                self._waiting.append(key)
        return self._functions[key]

    def index(self, table: list[Any], item: Any) -> int:
        if (id(table), item) not in self._indexes:
            self._indexes[id(table), item] = len(table)
            table.append(item)
        return self._indexes[id(table), item]

    def topic(self, topic: Any) -> int:
        if topic not in self.program.topics:
            self.program.topics[topic] = len(self.program.listeners)
            self.program.listeners.append(Listeners())
        return self.program.topics[topic]

    def lasting(self, step: Begin) -> tuple[int, list[Named]]:
        bound = {name for node in walk(step.ability) for name in _bound_by(node)}
        captured = sorted(names_in(step.ability) - bound - {YOU, THIS}, key=lambda name: name.number)
        code = self._ability(CardAbility(step.ability, (), step.citation), None, tuple(captured))
        return self.index(self.program.abilities, code), captured

    # ---------- The whole

    def compiled(self) -> Program:
        tree, program = self.tree, self.program
        for counter in (*tree.counters, *(field.bonus for field in self.usage.changing)):
            self.numbering.counter(counter)
        for own in tree.always:
            program.listeners[self.topic(topic_of(own.ability))].always.append(self._ability(own, None))
        program.paid = [[] for _ in tree.cards]
        for kind, card in enumerate(tree.cards):
            for own in card.abilities:
                code = self._ability(own, own.zones)
                listeners = program.listeners[code.topic]
                listeners.by_kind.setdefault(kind, []).append(code)
                listeners.zones += (zone for zone in own.zones if zone not in listeners.zones)
                program.paid[kind] += [code] * isinstance(own.ability, PaidAbility)
        names = {
            "parts": {part: self.function("part", steps) for part, steps in tree.parts.items()},
            "endings": {name: self.function("value", test) for name, test in tree.endings.items()},
            "fields": {field.name: self.function("field", field) for field in self.usage.changing},
        }
        rankings = [self.function("value", each.measure) for each in tree.rankings]
        match_ending = tree.match_ending and self.function("value", tree.match_ending)
        texts = [self.function("text", kind) if card.steps else "" for kind, card in enumerate(tree.cards)]
        needs = [
            self.function("needs", kind) if leading(card.steps) else ""
            for kind, card in enumerate(tree.cards)
        ]
        self._run()
        found = self._namespace.get
        program.texts, program.needs = [*map(found, texts), None], [*map(found, needs), None]
        self._namespace |= {"TEXTS": program.texts, "NEEDS": program.needs}
        for part, functions in names.items():
            setattr(program, part, {key: found(name) for key, name in functions.items()})
        program.rankings, program.match_ending = (
            [self._namespace[name] for name in rankings],
            found(match_ending or ""),
        )
        self._lay_out()
        return program

    def _run(self) -> None:
        while self._waiting:
            key = self._waiting.pop()
            self._texts.append(getattr(self, f"_write_{key[0]}")(self._functions[key], *key[1:]))
        self.program.source = source = "\n".join(self._texts)
        if not _NO_TEXT.fullmatch(source):
            raise AssertionError("generated code holds text")
        exec(compile(source, "<rules>", "exec"), self._namespace)
        for finish in self._afterwards:
            finish()

    def _lay_out(self) -> None:
        program, numbering, seats = self.program, self.numbering, range(1, self.numbering.players + 1)
        for listeners in program.listeners:
            for active in (1, *seats):
                order = [*seats[active - 1 :], *seats[: active - 1]]
                own = [
                    numbering.location(zone, seat)
                    for seat in order
                    for zone in listeners.zones
                    if zone.is_personal
                ]
                listeners.locations.append(
                    own + [numbering.location(zone, 0) for zone in listeners.zones if not zone.is_personal]
                )
        program.is_special = [
            zone is None or zone.has_piles or (zone.is_in_play and self.usage.marks_cards)
            for zone in numbering.zones
        ]
        most = limits.GAME_NUMBER
        program.bounds = [
            (-most if each.least is None else each.least, most if each.most is None else each.most)
            for each in program.counters
        ]
        places = [
            NOWHERE if kind < 0 else UNMADE if self.tree.cards[kind].is_token else BOX
            for kind in numbering.kinds
        ]
        zones = [
            [card for card in numbering.cards if places[card] == at] if at <= BOX else []
            for at in range(len(numbering.zones))
        ]
        program.opening = (zones, places, [0, *seats, *[0] * len(numbering.cards)])
        starts = [*numbering.counter_start.values(), len(numbering.first_values)]
        for (counter, start), end in zip(numbering.counter_start.items(), starts[1:], strict=True):
            program.resets.setdefault(counter.resets, []).append((start, end))
            program.card_counters += [start] * ("card" in counter.holders)

    def _ability(self, own: CardAbility, zones: Any, captured: tuple[Named, ...] = ()) -> AbilityCode:
        if (key := (own, zones, own.citation)) not in self._abilities:
            ability = own.ability
            code = self._abilities[key] = AbilityCode(
                bool,
                None,
                zones,
                own.citation,
                getattr(ability, "is_set", False),
                self.topic(topic_of(ability)),
            )
            test = self.function("test", ability, captured)
            body = self.function("body", ability, captured, own.citation) if hasattr(ability, "body") else ""
            self._afterwards.append(
                lambda: vars(code).update(test=self._namespace[test], body=self._namespace.get(body))
            )
        return self._abilities[key]

    # ---------- The functions

    def _plain(self, name: str, parameters: Sequence[Named | str], tree: object, *lines: str) -> str:
        """One that never waits."""
        given = [each if isinstance(each, str) else name_of(each) for each in parameters]
        body = "".join(f"    {line}\n" for line in lines)
        unset = {
            name_of(each): "()" if each.is_group else "0"
            for each in names_in(tree)
            if name_of(each) not in given
        }
        defaults = "".join(
            f", {each}={value}"
            for each, value in sorted(unset.items())
            if re.search(rf"\b{each}\b", body) and not re.search(rf"(for|lambda) {each}\b", body)
        )
        shortcuts = "".join(
            f"    {each} = S.{part}\n"
            for each, part in (("Z", "zones"), ("L", "locations"), ("C", "counters"))
            if f"{each}[" in body
        )
        return f"def {name}(S, {', '.join(given)}{defaults}):\n{shortcuts}{body}"

    def _procedure(self, name: str, parameters: Sequence[Named], steps: Steps, settles: bool = True) -> str:
        steps = pruned(steps)
        writer = ChoiceWriter(self, name, parameters, steps, settles)
        writer.steps(steps)
        return writer.out.text()

    def _write_part(self, name: str, steps: Steps) -> str:
        return self._procedure(name, (YOU, THIS), steps)

    def _write_text(self, name: str, kind: int) -> str:
        return self._procedure(name, (YOU, THIS), self.tree.cards[kind].steps)

    def _write_needs(self, name: str, kind: int) -> str:
        steps = self.tree.cards[kind].steps
        return self._plain(name, (YOU, THIS), steps, f"return {Expressions(self).allowed(steps)}")

    def _write_value(self, name: str, value: Value) -> str:
        return self._plain(name, (YOU,), value, f"return {Expressions(self)(value)}")

    def _write_test(self, name: str, ability: Ability, captured: tuple[Named, ...]) -> str:
        code, event = Expressions(self), _parameters(ability)
        match ability:
            case Modifier(_, _, test, amount):
                lines = [f"if {code(test)}: return {code(amount)}"]
            case Obligation(_, particulars, test, choice, wanted):
                options = code.each(
                    choice,
                    Named(-(10**8), is_group=True),
                    choice,
                    substituted(wanted, {particulars.origin: LocationOf(choice)}),
                )
                parameters = (YOU, THIS, *event[:4], Named(-(10**8)), *captured)
                return self._plain(name, parameters, ability, f"if {code(test)}: return {options}")
            case Trigger(test=test) | Prohibition(test=test):
                lines = [f"return {code(test)}"]
            case PaidAbility(body):
                lines = [f"return {code.possible(body) if not leading(body) else code.allowed(body)}"]
            case _:
                lines = ["return True"]
        return self._plain(name, (YOU, THIS, *event, *captured), ability, *lines)

    def _write_body(self, name: str, ability: Any, captured: tuple[Named, ...], citation: object) -> str:
        return self._procedure(
            name,
            (YOU, THIS, *_parameters(ability), *captured),
            ability.body,
            not isinstance(ability, StandingRule) and not getattr(ability, "is_before", False),
        )

    def _write_narrow(self, name: str, topic: Any) -> str:
        """The game's own rules are written out, as they run at nearly every move."""
        lines = []
        for own in self.tree.always:
            if topic_of(own.ability) == topic:
                lines += [
                    f"b = {self.function('test', own.ability, ())}(S, v0, 0, v0, v1, c, d, a)",
                    "if b:",
                    f"    if S.watcher: S.watcher.narrowed(offer, a, b, {self.cited(own.citation)})",
                    "    a = b",
                ]
        if topic in self.usage.card_topics:
            lines.append(f"a = S.narrowed({self.topic(topic)}, a, offer, (v0, v1, c, d))")
        return self._plain(name, ("a", "offer", YOU, THIS, "c", "d"), (), *lines, "return a")

    def _write_field(self, name: str, field: CardField) -> str:
        printed, bonus = (
            f"{Expressions(self).printed(field)}[c]",
            f"C[{self.numbering.counter(field.bonus)} + c]",
        )
        value = (
            f"S.modified({self.topic(('field', field))}, c, {printed}) + {bonus}"
            if ("field", field) in self.usage.topics
            else f"{printed} + {bonus}"
        )
        return self._plain(
            name, ("c",), (), f"return {value if field.name == 'worth' else f'max(0, {value})'}"
        )

    def _write_can(self, name: str, word: Word, is_free: bool, is_offered: bool) -> str:
        code, event, body = Expressions(self), word.particulars, _body_of(word, is_free)
        tests = [code.possible(body) if is_offered and not word.objects else code.allowed(body)]
        if ("forbid", occasion := Occasion("word", word)) in self.usage.topics:
            tests.insert(0, f"S.allows({self.topic(('forbid', occasion))}, {_event(event)})")
        for step in flat(body) if self.usage.has_requirements else ():
            if isinstance(step, DoText):
                card = code(step.card)
                tests.append(f"(not NEEDS[K[{card}]] or NEEDS[K[{card}]](S, {code(step.actor)}, {card}))")
        return self._plain(name, tuple(vars(event).values())[:5], body, f"return {both(*tests)}")

    def _write_word(self, name: str, word: Word, is_free: bool) -> str:
        event, body = word.particulars, _body_of(word, is_free)
        needed = [name_of(each) for each in (event.first, event.second)[: word.objects]]
        needed += [f"{name_of(event.amount)} > 0"] * word.has_unit
        if Expressions(self).has_conditions(word, is_free, False):
            arguments = ", ".join(map(name_of, tuple(vars(event).values())[:5]))
            needed.append(f"{self.function('can', word, is_free, False)}(S, {arguments})")
        opening = leading(body)
        paid = tuple(
            part
            for each in opening
            if not isinstance(each, Require)
            for part in (each.body if isinstance(each, Cost) else (each,))
        )
        rest = flat(body)[len(opening) :] if opening else body
        return self._announced(name, Occasion("word", word), event, both(*needed), (*paid, *rest), word)

    def _write_counter(self, name: str, occasion: Occasion) -> str:
        counter = occasion.of
        assert isinstance(counter, CounterKind)
        event = Particulars(
            YOU, THIS, *(Named(-number, "target" if number == 1 else "number") for number in range(1, 5))
        )
        owner = None if "shared" in counter.holders else event.first
        needed = [f"{name_of(event.amount)} > 0"]
        if ("forbid", occasion) in self.usage.topics:
            needed.append(f"S.allows({self.topic(('forbid', occasion))}, {_event(event)})")
        step = ChangeCounter(counter, owner, "gain" if occasion.name == "gain" else "lose", event.amount)
        return self._announced(name, occasion, event, both(*needed), (step,), None)

    def _announced(
        self, name: str, occasion: Occasion, event: Particulars, needed: str, body: Steps, word: Word | None
    ) -> str:
        """Replacements, then the deed, then triggers. Those come before a card's text, if it does one."""
        result = word.result if word else None
        body = pruned(body, result)
        writer = ChoiceWriter(self, name, tuple(vars(event).values())[:5], (body, result), settles=False)
        writer.word, writer.is_raw = word, word is None
        out, code, usage = writer.out, writer.code, self.usage
        if needed != "True":
            out.line(f"if not ({needed}): return")
        if any(isinstance(each, Perform) for each in walk(body)):
            writer.charge()
        is_heard = ("after", occasion) in usage.topics
        if usage.is_watched(occasion):
            out.assign(name_of(event.origin), f"L[{name_of(event.first)}]")
        particulars = f"({', '.join(map(name_of, vars(event).values()))})"
        if ("before", occasion) in usage.topics:
            out.call(f"announce(S, 0, {self.topic(('before', occasion))}, {particulars}, True)")
            out.line(f"if S.outcome[0]{' or S.outcome[1] <= 0' * (not word or word.has_unit)}: return")
            out.line(f"{name_of(event.amount)} = S.outcome[1]")
        if word and (word.objects or word.has_unit):
            out.line("S.ticks += 1")
            if not any(isinstance(each, MoveCard) and each.card == event.first for each in walk(body)):
                number = self.index(self.program.words, word)
                out.line(f"if S.watcher: S.watcher.performed({number}, {_event(event)})")
        remember = f"S.history += (({self.topic(('after', occasion))}, {particulars}),)" * (
            occasion in usage.remembered
        )
        is_told = (
            out.temporary("False")
            if is_heard and any(isinstance(each, DoText) for each in walk(body))
            else ""
        )
        announcement = f"announce(S, 0, {self.topic(('after', occasion))}, {particulars})" if is_heard else ""

        def tell() -> None:
            out.line(f"{is_told} = True")
            out.call(announcement)

        def do_text(step: DoText) -> bool:
            if is_told:
                out.line("S.outcome = (False, 0)")
                writer.branch(f"(not {is_told})", tell)
                writer.branch(
                    "(not S.outcome[0])",
                    lambda: out.call(
                        f"do_text(S, 0, TEXTS[K[{code(step.card)}]], {code(step.actor)}, {code(step.card)})"
                    ),
                )
            return bool(is_told)

        writer.do_text = do_text
        if remember and not result:
            out.line(remember)
        writer.steps(body)
        if result and usage.is_watched(occasion):
            out.assign(name_of(event.first), code(FirstOf(result)))
            out.line(f"if not {name_of(event.first)}: return" if word and word.is_counted else "pass")
            out.line(remember or "pass")
        if announcement:
            writer.branch(f"(not {is_told})" if is_told else "True", lambda: out.call(announcement))
        if result:
            out.line(f"S.result = tuple({code(result)})")
        return out.text()


def _event(event: Particulars) -> str:
    return f"({', '.join(map(name_of, tuple(vars(event).values())[:5]))}, L[{name_of(event.first)}])"


def _body_of(word: Word, is_free: bool) -> Steps:
    opening = leading(word.body)
    if not is_free or not opening:
        return word.body
    return *(each for each in opening if not isinstance(each, Cost)), *flat(word.body)[len(opening) :]


def _parameters(ability: Ability) -> tuple[Named, ...]:
    if isinstance(ability, Modifier):
        return (ability.card,)
    return (
        tuple(vars(ability.particulars).values())
        if isinstance(ability, Trigger | Prohibition | Obligation)
        else ()
    )


def _bound_by(node: object) -> tuple[Named, ...]:
    if isinstance(node, Particulars):
        return tuple(vars(node).values())
    if isinstance(node, Modifier):
        return (node.card,)
    if isinstance(node, Contains | Alone):
        return ()
    return tuple(
        getattr(node, part)
        for part in ("member", "name", "picked", "done", "results")
        if isinstance(getattr(node, part, None), Named)
    )
