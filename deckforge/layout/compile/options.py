"""Compiles the values in a layout, working out once whatever is the same on every card."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from deckforge.deck.model import Deck
from deckforge.deck.parsing.convert import Converter
from deckforge.findings.finding import BadValue, Finding
from deckforge.layout.compile.expressions import (
    Expression,
    Scope,
    checked,
    compile_bare,
    compile_translated,
    compile_value,
)
from deckforge.layout.compile.files import WrittenValue
from deckforge.layout.problems import Origin, Problem, is_built_in
from deckforge.names import suggest
from deckforge.templating.values import ABSENT

_SHORT = 16
_VALUES_REMEMBERED = 256


@dataclass(frozen=True, slots=True)
class CompiledOption:
    name: str
    expression: Expression
    convert: Converter[Any] | None
    """None leaves the value as it is, undefined or not."""
    origin: Origin
    _known: dict[int | str, Any] = field(default_factory=dict)

    def evaluate(self, scope: Scope) -> Any:
        value = self.expression.evaluate(scope)
        if self.convert is None:
            return value
        if type(value) is not int and not (type(value) is str and len(value) < _SHORT):
            return self._converted(value, self.convert)
        if value not in self._known:
            if len(self._known) > _VALUES_REMEMBERED:
                self._known.clear()
            self._known[value] = self._converted(value, self.convert)
        return self._known[value]

    def _converted(self, value: Any, convert: Converter[Any]) -> Any:
        if (value := checked(value)) is None or value == "":
            return None
        try:
            return convert(value)
        except BadValue as fault:
            raise BadValue(f"{self.name} {fault.message}", fault.hint, fault.code) from None

    def value(self, scope: Scope, problems: list[Problem]) -> Any:
        """None if it is undefined or at fault. A `let` is then absent, so that its uses do not fail too."""
        try:
            return self.evaluate(scope)
        except BadValue as fault:
            problems.append(Problem.of(fault, self.origin)._replace(names_card=bool(self.origin.fields)))
            return None if self.convert else ABSENT


@dataclass
class OptionCompiler:
    constants: Scope
    variables: dict[str, tuple[str, ...]]
    """Those that differ from card to card, each with the card fields that it is made from."""
    deck: Deck
    findings: list[Finding]
    used: set[str]

    def with_variables(self, **variables: tuple[str, ...]) -> OptionCompiler:
        constants = {name: value for name, value in self.constants.items() if name not in variables}
        return replace(self, constants=constants, variables=self.variables | variables)

    def compile(
        self, name: str, setting: WrittenValue, convert: Converter[Any] | None
    ) -> CompiledOption | None:
        """None once a fault has been reported."""
        try:
            if name in ("if", "repeat"):
                expression = compile_bare(setting.value)
            elif name == "value" and isinstance(setting.value, str) and self.deck.edition.translates:
                say, written_at = self.deck.edition.say, setting.place
                setting = WrittenValue(*self.deck.edition.layout_text(setting.value, written_at))
                expression = compile_translated(setting.value, lambda each, card: say(each, card, written_at))
            else:
                expression = compile_value(setting.value, as_markup=name == "value")
            self._check_names(expression)
        except BadValue as fault:
            self.findings.append(fault.at(setting.place))
            return None
        if self.deck.private_fields.intersection(expression.fields) and is_built_in(setting.place):
            expression = _without(expression, self.deck.private_fields)
        self.used |= expression.variables
        indirect = (each for name in sorted(expression.variables) for each in self.variables.get(name, ()))
        option = CompiledOption(
            name, expression, convert, Origin(setting.place, (*expression.fields, *indirect))
        )
        if not expression.variables:
            try:
                option.evaluate({})
            except BadValue as fault:
                self.findings.append(fault.at(setting.place))
                return None
        return option

    def constant_value(self, option: CompiledOption) -> list[Any]:
        """The option's value, in a list, if it is the same on every card."""
        if option.expression.variables <= self.constants.keys():
            try:
                return [option.evaluate(self.constants)]
            except BadValue:
                pass  # An `if` may keep every card away from it.
        return []

    def _check_names(self, expression: Expression) -> None:
        known, field_names = [*self.constants, *self.variables], self.deck.field_names
        for name in sorted(expression.variables.difference(known)):
            hint = f"write card.{name}" if name in field_names else suggest(name, known)
            raise BadValue(f'there is nothing called "{name}" here', hint, "unknown-field")
        for name in expression.fields:
            if name not in field_names and name not in self.deck.translation_columns:
                hint = f"{suggest(name, field_names)} (or declare it under fields: in cards.yaml)"
                raise BadValue(f'no card has a field "{name}"', hint, "unknown-field")


def _without(expression: Expression, hidden: frozenset[str]) -> Expression:
    """It sees only the other fields that it names, which is how the built-in layouts read a card."""
    fields = tuple(name for name in expression.fields if name not in hidden)

    def evaluate(scope: Scope) -> Any:
        card = scope["card"]
        return expression.evaluate(scope | {"card": {name: card[name] for name in fields if name in card}})

    return Expression(evaluate, expression.variables, fields)
