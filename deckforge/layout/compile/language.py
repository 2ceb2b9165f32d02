"""The Jinja environment for layouts: it can read a deck's values, and can neither run code nor run away."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from typing import Any

from jinja2 import ChainableUndefined, Undefined, pass_context
from jinja2.filters import FILTERS
from jinja2.nativetypes import NativeCodeGenerator
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment

from deckforge import limits
from deckforge.deck import markup
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import BadValue
from deckforge.layout.budget import spend, too_big
from deckforge.layout.display.color import BLACK, WHITE, Color, to_color
from deckforge.names import fold, suggest

_JINJA_FILTERS = """abs capitalize count d default first float format int items last length list lower map max
    min reject rejectattr replace reverse round select selectattr sort sum title trim truncate unique upper
    wordcount"""
_TEXT_METHODS = ("upper", "lower", "title", "capitalize", "strip", "split", "startswith", "endswith")
_HUGE_FIELD = re.compile(r"%(?:\([^)]*\))?[^a-zA-Z%]*(?:[0-9]{3}|\*)")
_LARGEST_NUMBER = 10**30
_CHARACTERS_PER_STEP = 20


class Absent(ChainableUndefined):
    """A field that this card lacks. It prints as nothing, and so does any sum that it is part of."""

    __slots__ = ()

    def _itself(self, *_: Any, **__: Any) -> Any:
        return self

    def _false(self, _: Any) -> Any:
        return False

    __neg__ = __pos__ = __call__ = __abs__ = __round__ = _itself
    __lt__ = __le__ = __gt__ = __ge__ = _false


class Missing(Absent):
    """A failed lookup in the deck's settings. It can be tested for, but to use it is an error."""

    __slots__ = ("fault",)

    def __init__(self, fault: BadValue) -> None:
        super().__init__()
        self.fault = fault

    def __str__(self) -> str:
        raise self.fault


ABSENT = Absent()


def look_up(container: Any, key: Any, path: str = "") -> Any:
    """`container.key`. With the container's `path`, a missing key is an error rather than nothing."""
    if isinstance(container, Undefined) or isinstance(key, Undefined):
        return container if isinstance(container, Undefined) else key
    name = spelling(key)
    if isinstance(container, Mapping):
        if name not in container:
            spend(len(container))
            name = next((other for other in container if fold(spelling(other)) == fold(name)), name)
        if (value := container.get(name)) is not None:
            return value
        if path and name not in container and (path, name) != ("game", "title"):
            hint = (
                suggest(name, map(spelling, container))
                or f"add it under {path.partition('.')[0]}: in cards.yaml"
            )
            return Missing(BadValue(f'{path} has no "{name}"', hint, "unknown-lookup"))
    elif isinstance(container, list | tuple | str | range) and isinstance(key, int):
        return container[key] if -len(container) <= key < len(container) else ABSENT
    elif isinstance(container, LoopContext) and name in ("index", "index0", "first", "last", "length"):
        return getattr(container, name)
    return ABSENT


def _method(value: Any, name: str) -> Any:
    if isinstance(value, Undefined):
        return value
    if isinstance(_weighed(value), Mapping) and name in ("items", "keys", "values"):
        return lambda: list(getattr(value, name)())
    if isinstance(value, Mapping) and name == "get":
        return value.get
    if name in _TEXT_METHODS:
        return getattr(spelling(value), name)
    if name == "replace":
        return lambda old, new: _replace(value, old, new)
    raise BadValue(f'there is no method "{name}"', "docs/layouts.md lists what can be used", "expression")


def _size(value: Any) -> int:
    """Roughly the length of a value's text. Stops counting once that is over the limit."""
    if not isinstance(value, Mapping | list | tuple):
        return len(value) if isinstance(value, str) else 1
    total = 1
    for item in value.values() if isinstance(value, Mapping) else value:
        if (total := total + _size(item)) > limits.TEXT_CHARACTERS:
            break
    return total


def _weighed(value: Any) -> Any:
    """For a value that is about to be gone through."""
    if isinstance(value, str):
        spend(len(value) // _CHARACTERS_PER_STEP)
    elif isinstance(value, list | tuple | range | dict):
        spend(len(value))
    return value


def bounded(value: Any) -> Any:
    if isinstance(value, Iterator):
        value = list(value)
    if isinstance(value, str | list | tuple) or type(value) is dict:
        if (size := _size(value)) > limits.TEXT_CHARACTERS:
            raise too_big()
        if size > _CHARACTERS_PER_STEP:
            spend(size // _CHARACTERS_PER_STEP if isinstance(value, str) else size)
    if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
        raise too_big("makes a number of more than 30 digits")
    return value


def as_text(value: Any) -> str:
    if isinstance(value, Undefined | Color):
        return str(value)
    if type(value) is float and value.is_integer():
        return str(int(value)) if abs(value) < _LARGEST_NUMBER else str(value)
    return spelling(value)


def _replace(value: Any, old: Any, new: Any, count: int = -1) -> str:
    text, old, new = map(as_text, (value, old, new))
    if text.count(old) * len(new) > limits.TEXT_CHARACTERS:
        raise too_big()
    return text.replace(old, new, count)


def _join(items: Iterable[Any], between: str = "", attribute: Any = None) -> str:
    texts = [as_text(item if attribute is None else look_up(item, attribute)) for item in items]
    if len(texts) * len(as_text(between)) > limits.TEXT_CHARACTERS:
        raise too_big()
    return as_text(between).join(texts)


def _format(pattern: Any, *values: Any, **named: Any) -> Any:
    if _HUGE_FIELD.search(pattern := as_text(pattern)):
        raise too_big("pads a value to more than 99 places")
    absent = [value for value in values if isinstance(value, Undefined)]
    return absent[0] if absent else pattern % (named or values)


def _round(value: Any, precision: int = 0, method: str = "common") -> Any:
    return (
        value
        if isinstance(value, Undefined)
        else FILTERS["round"](value, max(min(precision, 15), -15), method)
    )


def _range(*arguments: Any) -> range:
    numbers = range(0) if any(isinstance(a, Undefined) for a in arguments) else range(*arguments)
    if len(numbers[: limits.LOOP_STEPS + 1]) > limits.LOOP_STEPS:
        raise too_big(f"counts more than {limits.LOOP_STEPS:,} numbers")
    spend(len(numbers))
    return numbers


def _metered(items: Iterable[Any], steps_a_turn: int) -> list[Any]:
    items = list(items)
    spend(len(items) * steps_a_turn, turns=len(items))
    return items


@pass_context  # Keeps Jinja from working the value out while compiling, where it would become text.
def _output(context: Context, value: Any) -> Any:
    return bounded(value)


def _on_color(change: Callable[..., Color]) -> Callable[..., Any]:
    def apply(value: Any, *arguments: Any) -> Any:
        try:
            return value if isinstance(value, Undefined) else str(change(to_color(value), *arguments))
        except BadValue as fault:
            raise BadValue(f"the value before | {fault.message}", fault.hint) from None

    return apply


def _with_bounded_result(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        return bounded(function(*map(_weighed, arguments), **named))

    return call


PUBLIC_FILTERS: dict[str, Callable[..., Any]] = {name: FILTERS[name] for name in _JINJA_FILTERS.split()} | {
    "replace": _replace,
    "join": _join,
    "format": _format,
    "round": _round,
    "string": as_text,
    "literal": lambda value: markup.escape(as_text(value)),
    "mix": _on_color(lambda color, other, share=0.5: color.mixed(to_color(other), share)),
    "lighten": _on_color(lambda color, share=0.5: color.mixed(WHITE, share)),
    "darken": _on_color(lambda color, share=0.5: color.mixed(BLACK, share)),
    "fade": _on_color(lambda color, opacity=0.5: color.faded(opacity)),
    "contrast": _on_color(lambda color: BLACK if color.lightness > 0.6 else WHITE),
}


class LayoutSandbox(SandboxedEnvironment):
    code_generator_class = NativeCodeGenerator
    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "%", "**"})

    def __init__(self) -> None:
        super().__init__(undefined=Absent, optimized=False, keep_trailing_newline=True)
        self.globals = {"range": _range}
        self.filters = {name: _with_bounded_result(function) for name, function in PUBLIC_FILTERS.items()}
        self.filters |= {"_look_up": look_up, "_method": _method, "_metered": _metered, "_output": _output}
        self.filters["_weighed"] = _weighed
        # Jinja's own versions would apply % to text, which formats it.
        self.tests["divisibleby"] = lambda value, by: isinstance(value, int | float) and value % by == 0
        self.tests["odd"] = lambda value: isinstance(value, int) and value % 2 == 1
        self.tests["even"] = lambda value: isinstance(value, int) and value % 2 == 0

    def getitem(self, obj: Any, argument: Any) -> Any:
        return look_up(obj, argument)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return look_up(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        for side in (left, right):
            if isinstance(side, Undefined):
                return side
        if operator == "%" and isinstance(left, str):
            return bounded(_format(left, *(right if isinstance(right, tuple) else (right,))))
        if operator == "**" and abs(right) > 100:
            raise too_big("raises a number to a power above 100")
        for repeated, times in ((left, right), (right, left)):
            repeats = operator == "*" and isinstance(repeated, str | list | tuple) and isinstance(times, int)
            if repeats and _size(repeated) * times > limits.TEXT_CHARACTERS:
                raise too_big()
        return bounded(super().call_binop(context, operator, left, right))
