"""The Jinja environment for templates that come with a deck. It runs under a `Meter`."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any

from jinja2 import Undefined, nodes, pass_context
from jinja2.filters import FILTERS
from jinja2.runtime import Context, Macro
from jinja2.sandbox import SandboxedEnvironment

from deckforge.templating.meter import Limits, read, running_limits, size, spend, weigh, write
from deckforge.templating.metering import Metering
from deckforge.templating.values import Absent, look_up

Functions = Mapping[str, Callable[..., Any]]

_JINJA_FILTERS = """abs capitalize count d default first float int items last length list lower map max min
    reject rejectattr reverse select selectattr sort title trim truncate unique upper wordcount"""


def numbers(*arguments: int) -> range:
    limits, counted = running_limits(), range(*arguments)
    if (count := len(counted[: limits.steps + 1])) > limits.turns:
        raise limits.refusal(f"counts more than {limits.turns:,} numbers")
    spend(count)
    return counted


def _loop(items: Iterable[Any], cost: int) -> list[Any]:
    if isinstance(items, Undefined) and not isinstance(items, Absent):
        str(items)  # Raises, where Jinja would loop over nothing.
    listed = list(items)
    spend(len(listed) * cost, turns=len(listed))
    return listed


def _round(value: Any, precision: int = 0, method: str = "common") -> Any:
    if isinstance(value, Undefined):
        return value
    return FILTERS["round"](value, max(min(precision, 15), -15), method)


def _times(left: Any, right: Any) -> Any:
    for repeated, times in ((left, right), (right, left)):
        if isinstance(times, int) and isinstance(repeated, str | list | tuple):
            running_limits().allow(size(repeated) * times)
    return left * right


def power(base: Any, exponent: Any, *, check_base: bool = False) -> Any:
    if abs(exponent) > 100 or (check_base and abs(base) > 10**30):
        raise running_limits().refusal("raises a number to a power above 100")
    return base**exponent


def _paid(function: Callable[..., Any], limits: Limits) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        for value in (*arguments, *named.values()) if named else arguments:
            size(value, limits.shallow)
        return weigh(function(*arguments, **named))

    return call


COMMON_FILTERS = {name: FILTERS[name] for name in _JINJA_FILTERS.split()} | {"round": _round}
COMMON_OPERATORS: Functions = {"+": lambda left, right: left + right, "*": _times, "**": power}


class Sandbox(SandboxedEnvironment):
    def __init__(
        self,
        limits: Limits,
        *,
        filters: Functions,
        tests: Functions,
        operators: Functions,
        output: Callable[[Any], Any],
        get_item: Callable[[Any, Any], Any] = look_up,
        get_attribute: Callable[[Any, str], Any] = look_up,
        rewrite: Callable[[nodes.Template], nodes.Template] = lambda tree: tree,
        macro_output: Callable[[str], str] = lambda text: text,
        **options: Any,
    ) -> None:
        """`output` gives what `{{ value }}` writes. `operators` must have `%`, which would format text."""
        super().__init__(optimized=False, auto_reload=False, **options)
        self._metering, self._rewrite = Metering(limits.nodes_per_step), rewrite
        self._operators, self._macro_output = operators, macro_output
        self.intercepted_binops = frozenset(operators)
        self.getitem, self.getattr = get_item, get_attribute  # type: ignore[method-assign, assignment]
        self.globals = {"range": numbers}
        self.tests = {name: _paid(test, limits) for name, test in tests.items()}
        self.tests |= {name: tests[name] for name in ("defined", "undefined")}  # These read nothing.
        self.filters = {name: _paid(function, limits) for name, function in filters.items()}
        self.filters |= {"_spend": spend, "_read": read, "_gather": weigh, "_loop": _loop}
        # Jinja works out constant output while it compiles, unpaid, unless a filter needs the context.
        self.filters["_write"] = pass_context(lambda _, text: write(text))
        self.filters["_print"] = pass_context(lambda _, value: write(output(value)))

    def compile(self, source: Any, name: Any = None, filename: Any = None, *more: Any, **named: Any) -> Any:
        """Every template passes through here, as text or as a tree, so none can run unmetered."""
        tree = self.parse(source, name, filename) if isinstance(source, str) else source
        tree = self._metering.visit(self._rewrite(tree)).set_environment(self)
        return super().compile(tree, name, filename, *more, **named)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return weigh(self._operators[operator](left, right))

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        result = super().call(context, function, *arguments, **named)
        return self._macro_output(result) if isinstance(function, Macro) else result
