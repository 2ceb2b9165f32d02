"""A compiled layout, which gives the layers for any card."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.convert import list_of, to_text, whole_between
from deckforge.findings.finding import BadValue, Finding
from deckforge.layout.compile.expressions import Scope, new_budget
from deckforge.layout.compile.files import CONTROLS, LayerSpec, LayoutSpec, WrittenValues
from deckforge.layout.compile.options import CompiledOption, OptionCompiler
from deckforge.layout.layers import KINDS
from deckforge.layout.layers.base import COMMON_OPTIONS, Layer, LayerTools
from deckforge.layout.problems import Origin, Problem
from deckforge.names import suggest

_LAYERS_REMEMBERED = 256  # for each layer of a layout
_EXAMPLES = {
    "src": "{{ card.art }}",
    "value": "{{ card.name }}",
    "data": "https://example.com",
    "name": "Another Card",
}


@dataclass(slots=True)
class Filling:
    """The state of filling in a layout for one card."""

    problems: list[Problem] = field(default_factory=list)
    layers_left: int = limits.LAYERS_PER_CARD


class Template:
    def __init__(self, spec: LayoutSpec, compiler: OptionCompiler, tools: LayerTools) -> None:
        self.lets: list[CompiledOption] = []
        for name, setting in spec.let.items():
            option = compiler.compile(name, setting, None)
            compiler = compiler.with_variables(**{name: option.origin.fields if option else ()})
            if option and (constant := compiler.constant_value(option)):
                compiler.constants[name] = constant[0]
            elif option:
                self.lets.append(option)
        self.constants, self.uses = compiler.constants, compiler.used
        self.layers = [
            LayerTemplate(layer, spec.styles, compiler, tools) for layer in spec.layers if layer.kind
        ]

    def fill(self, variables: Scope, filling: Filling) -> list[Layer]:
        scope = variables | self.constants | new_budget()
        for option in self.lets:
            scope[option.name] = option.value(scope, filling.problems)
        return _fill_all(self.layers, scope, filling)


def _fill_all(templates: list[LayerTemplate], scope: Scope, filling: Filling) -> list[Layer]:
    layers: list[Layer] = []
    for template in templates:
        if template.fixed:
            layers.append(template.fixed)
            filling.layers_left -= filling.layers_left > 0
        elif template.repeat:
            layers += filter(
                None, (template.fill(inner, filling) for inner in template.scopes(scope, filling))
            )
        elif layer := template.fill(scope, filling):
            layers.append(layer)
    return layers


def _to_repeats(value: Any) -> list[Any]:
    if isinstance(value, Mapping | list | tuple | range):
        return list(value)
    return list(range(1, whole_between(0, limits.LAYERS_PER_CARD)(value) + 1))


@dataclass
class _Styled:
    """A layer's options under one choice of styles."""

    constants: dict[str, Any]
    varying: list[CompiledOption]
    origins: dict[str, Origin]
    layers: dict[tuple[Any, ...], Layer | None] = field(default_factory=dict)


class LayerTemplate:
    def __init__(
        self, spec: LayerSpec, styles: dict[str, WrittenValues], compiler: OptionCompiler, tools: LayerTools
    ) -> None:
        self.spec, self.styles, self.tools = spec, styles, tools
        self.kind = KINDS[str(spec.kind)]
        settings = spec.settings
        self.repeat = (
            compiler.compile("repeat", settings["repeat"], _to_repeats) if "repeat" in settings else None
        )
        self.item_name = str(settings["as"].value) if "as" in settings else "item"
        if "repeat" in settings:
            fields = self.repeat.origin.fields if self.repeat else ()
            compiler = compiler.with_variables(**{"index": (), self.item_name: fields})
        self.compiler = compiler
        self.condition = compiler.compile("if", settings["if"], None) if "if" in settings else None
        self.broken = ("if" in settings and not self.condition) or ("repeat" in settings and not self.repeat)
        self.children = [
            LayerTemplate(inner, styles, compiler, tools) for inner in spec.layers or () if inner.kind
        ]
        self.style = (
            compiler.compile("style", settings["style"], self._to_styles) if "style" in settings else None
        )
        self.variants: dict[tuple[str, ...], _Styled] = {}
        self.fixed: Layer | None = None
        """Set once it is known to be the same on every card."""
        self.usual = self._styled(())
        if self.style and (constant := compiler.constant_value(self.style)):
            self.usual, self.style = self._styled(constant[0] or ()), None
        if self.kind.required and self.kind.required not in self._settings(()) and "style" not in settings:
            hint = f'add {self.kind.required}: "{_EXAMPLES[self.kind.required]}"'
            message = f'this {spec.kind} layer has no "{self.kind.required}"'
            compiler.findings.append(Finding("missing-key", message, spec.place, hint))

    def _to_styles(self, value: Any) -> tuple[str, ...]:
        names = list_of(to_text, commas=True)(value)
        for name in names:
            if name not in self.styles:
                hint = suggest(name, self.styles) or "define it under styles:"
                raise BadValue(f'"{name}" is not defined', hint, "unknown-style")
        return names

    def _settings(self, styles: tuple[str, ...]) -> WrittenValues:
        """A style named after a kind of layer applies to all of that kind."""
        settings: WrittenValues = {}
        for name in (str(self.spec.kind), *styles):
            settings |= self.styles.get(name, {})
        return settings | self.spec.settings

    def _styled(self, styles: tuple[str, ...]) -> _Styled:
        if styles not in self.variants:
            styled = self.variants[styles] = _Styled({}, [], {"": Origin(self.spec.place)})
            converters = {**COMMON_OPTIONS, **self.kind.options}
            for name, setting in self._settings(styles).items():
                if name in converters and (option := self.compiler.compile(name, setting, converters[name])):
                    styled.origins[name] = option.origin
                    if not (constant := self.compiler.constant_value(option)):
                        styled.varying.append(option)
                    elif constant[0] is not None:
                        styled.constants[name] = constant[0]
                elif name not in converters and name not in CONTROLS and name in self.spec.settings:
                    message = f'there is no "{name}" in a {self.spec.kind} layer'
                    hint = suggest(name, converters)
                    self.compiler.findings.append(Finding("unknown-key", message, setting.place, hint))
        return self.variants[styles]

    def scopes(self, scope: Scope, filling: Filling) -> Iterator[Scope]:
        assert self.repeat
        for index, item in enumerate(self.repeat.value(scope, filling.problems) or ()):
            if filling.layers_left < 0:
                return
            yield scope | {"index": index, self.item_name: item}

    def fill(self, scope: Scope, filling: Filling) -> Layer | None:
        filling.layers_left -= 1
        if filling.layers_left == -1:
            message = f"the layout draws more than the limit of {limits.LAYERS_PER_CARD:,} layers"
            filling.problems.append(Problem("limit", message, "repeat fewer times", self.usual.origins[""]))
        if self.broken or filling.layers_left < 0:
            return None
        if self.condition and not self.condition.value(scope, filling.problems):
            return None
        styled = self._styled(self.style.value(scope, filling.problems) or ()) if self.style else self.usual
        values = []
        for option in styled.varying:  # A comprehension is a call, at a cost that shows.
            values.append(option.value(scope, filling.problems))
        children = _fill_all(self.children, scope, filling) if self.children else []
        key = tuple(values + children)
        if (layer := styled.layers.get(key)) is None and key not in styled.layers:
            if len(styled.layers) >= _LAYERS_REMEMBERED:
                styled.layers.clear()
            given = styled.constants.copy()
            for option, value in zip(styled.varying, values, strict=True):
                if value is not None:
                    given[option.name] = value
            given = self.kind.settled(given, self.tools)
            is_empty = self.kind.required and not given.get(self.kind.required)
            layer = None if is_empty else self.kind(given, styled.origins, children, self.tools)
            styled.layers[key] = layer
            if not (self.repeat or self.condition or self.style or styled.varying or self.children):
                self.fixed = layer
        return layer
