"""What a layout's expressions can use, and how much they may do."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import Undefined
from jinja2.filters import FILTERS
from jinja2.nativetypes import NativeEnvironment
from jinja2.tests import TESTS

from deckforge import limits
from deckforge.deck import markup
from deckforge.deck.parsing.values import Items, Table, spelling
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import BLACK, WHITE, Color, to_color
from deckforge.templating.meter import Limits, read, weigh
from deckforge.templating.sandbox import COMMON_FILTERS, COMMON_OPERATORS, Functions, Sandbox, numbers
from deckforge.templating.values import Absent, as_text, look_up

LIMITS = Limits(
    steps=limits.STEPS_PER_CARD,
    characters=limits.TEXT_CHARACTERS,
    number=10**30,
    turns=limits.LOOP_STEPS,
    subject="the expression",
    takes="brings one card's work to",
    hint="simplify it",
    nodes_per_step=4,  # Most are only constants.
    steps_per_key=1,
    shallow=(Table, Items),
)
_TEXT_METHODS = ("upper", "lower", "title", "capitalize", "strip", "split", "startswith", "endswith")
_HUGE_FIELD = re.compile(r"%(?:\([^)]*\))?[^a-zA-Z%]*(?:[0-9]{3}|\*)")


def _method(value: Any, name: str) -> Any:
    if isinstance(value, Undefined):
        return value
    if isinstance(read(value), Mapping) and name in ("items", "keys", "values"):
        return lambda: list(getattr(value, name)())
    if isinstance(value, Mapping) and name == "get":
        return value.get
    if name in _TEXT_METHODS:
        return getattr(spelling(value), name)
    if name == "replace":
        return lambda old, new: _replace(value, old, new)
    raise BadValue(
        f'there is no method "{name}"', "docs/reference/layouts.md lists what can be used", "expression"
    )


def _replace(value: Any, old: Any, new: Any, count: int = -1) -> str:
    text, old, new = map(as_text, (value, old, new))
    LIMITS.allow(text.count(old) * len(new))
    return text.replace(old, new, count)


def _join(items: Iterable[Any], between: str = "", attribute: Any = None) -> str:
    texts = [as_text(item if attribute is None else look_up(item, attribute)) for item in items]
    LIMITS.allow(len(texts) * len(as_text(between)))
    return as_text(between).join(texts)


def _format(pattern: Any, *values: Any, **named: Any) -> Any:
    if _HUGE_FIELD.search(pattern := as_text(pattern)):
        raise LIMITS.refusal("pads a value to more than 99 places")
    absent = [value for value in values if isinstance(value, Undefined)]
    return absent[0] if absent else pattern % (named or values)


def _remainder(left: Any, right: Any) -> Any:
    if isinstance(left, str):
        return _format(left, *(right if isinstance(right, tuple) else (right,)))
    return left % right


def _unless_absent(operate: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda a, b: a if isinstance(a, Undefined) else b if isinstance(b, Undefined) else operate(a, b)


def _range(*arguments: Any) -> range:
    return range(0) if any(isinstance(each, Undefined) for each in arguments) else numbers(*arguments)


def _on_color(change: Callable[..., Color]) -> Callable[..., Any]:
    def apply(value: Any, *arguments: Any) -> Any:
        try:
            return value if isinstance(value, Undefined) else str(change(to_color(value), *arguments))
        except BadValue as fault:
            raise BadValue(f"the value before | {fault.message}", fault.hint) from None

    return apply


_LIKE_JINJAS = COMMON_FILTERS | {"sum": FILTERS["sum"], "replace": _replace, "format": _format}
PUBLIC_FILTERS: Functions = dict(sorted(_LIKE_JINJAS.items())) | {
    "join": _join,
    "string": as_text,
    "literal": lambda value: markup.escape(as_text(value)),
    "mix": _on_color(lambda color, other, share=0.5: color.mixed(to_color(other), share)),
    "lighten": _on_color(lambda color, share=0.5: color.mixed(WHITE, share)),
    "darken": _on_color(lambda color, share=0.5: color.mixed(BLACK, share)),
    "fade": _on_color(lambda color, opacity=0.5: color.faded(opacity)),
    "contrast": _on_color(lambda color: BLACK if color.lightness > 0.6 else WHITE),
}
_TESTS: dict[str, Any] = TESTS | {
    # Jinja's own versions would apply % to text, which formats it.
    "divisibleby": lambda value, by: isinstance(value, int | float) and value % by == 0,
    "odd": lambda value: isinstance(value, int) and value % 2 == 1,
    "even": lambda value: isinstance(value, int) and value % 2 == 0,
}
_OPERATORS = {**Sandbox.default_binop_table, **COMMON_OPERATORS, "%": _remainder}


@cache
def layout_sandbox() -> Sandbox:
    sandbox = Sandbox(
        LIMITS,
        filters=PUBLIC_FILTERS,
        tests=_TESTS,
        operators={sign: _unless_absent(each) for sign, each in _OPERATORS.items()},
        output=weigh,
        undefined=Absent,
        keep_trailing_newline=True,
    )
    sandbox.code_generator_class = NativeEnvironment.code_generator_class  # Output keeps its type.
    sandbox.globals["range"] = _range
    # A list that is only chosen from may hold more than a result may.
    sandbox.filters |= {"_gather": read, "_weigh": weigh, "_look_up": look_up, "_method": _method}
    sandbox.filters["_say"] = lambda value, say: weigh(
        say(list(value) if isinstance(value, Iterator) else value)
    )
    return sandbox
