"""Compiles a layout's values, each of which may hold Jinja expressions."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from jinja2 import TemplateSyntaxError, Undefined, nodes
from jinja2.visitor import NodeTransformer

from deckforge import limits
from deckforge.deck import markup
from deckforge.findings.finding import BadValue
from deckforge.layout.compile.language import LIMITS, PUBLIC_FILTERS, layout_sandbox
from deckforge.layout.compile.printed import SAY, translating
from deckforge.names import suggest
from deckforge.templating.faults import why_it_failed
from deckforge.templating.meter import Meter, weigh
from deckforge.templating.metering import through
from deckforge.templating.values import ABSENT, Missing, as_text

Scope = dict[str, Any]
SETTINGS = ("game", "rules", "set", "size")
"""Variables in which a failed lookup is a mistake, where on a card it is only a field left out."""

_ONE_FIELD = re.compile(r"\{\{\s*card\.([^\W\d]\w*)\s*\}\}")
_STATEMENTS = (nodes.Output, nodes.If, nodes.For)
_BUDGET = "the budget"  # No variable can have this name.


@dataclass(frozen=True, slots=True)
class Expression:
    evaluate: Callable[[Scope], Any]
    """Raises BadValue. Pass the result through `checked` before using it."""
    variables: frozenset[str] = frozenset()
    fields: tuple[str, ...] = ()
    """The fields of `card` that it names."""


def new_budget() -> Scope:
    """To add to a scope, so that its expressions share one limit: each is small, but may run very often."""
    return {_BUDGET: Meter(LIMITS)}


def compile_value(value: Any, *, as_markup: bool = False) -> Expression:
    """With `as_markup` the result will be read as card text, so a card's name is escaped in it."""
    if isinstance(value, str) and ("{{" in value or "{%" in value):
        return _compile_text(value, as_markup)
    if not isinstance(value, Mapping | list):
        return Expression(lambda scope: value)
    parts = [compile_value(item) for item in (value.values() if isinstance(value, Mapping) else value)]

    def evaluate(scope: Scope) -> Any:
        items = [checked(part.evaluate(scope)) for part in parts]
        return dict(zip(value, items, strict=True)) if isinstance(value, Mapping) else items

    fields = dict.fromkeys(field for part in parts for field in part.fields)
    return Expression(evaluate, frozenset().union(*(part.variables for part in parts)), tuple(fields))


def compile_translated(text: str, say: Callable[[Any, str | None], Any]) -> Expression:
    """A text layer's value. Each value that it prints is given to `say`, with the id of the card."""
    if "{{" not in text and "{%" not in text:
        return Expression(lambda scope: text)
    inner = _compile_text(text, True, True)

    def evaluate(scope: Scope) -> Any:
        card = scope["card"].get("id") if "card" in scope else None
        return inner.evaluate(scope | {SAY: lambda value: say(value, card)})

    return Expression(evaluate, inner.variables, inner.fields)


def compile_bare(value: Any) -> Expression:
    """For `if` and `repeat`, where the braces may be left out."""
    bare = isinstance(value, str) and "{{" not in value and "{%" not in value
    return compile_value(f"{{{{ {value} }}}}" if bare else value)


def checked(value: Any) -> Any:
    """For a value that is about to be used, not only tested."""
    if isinstance(value, Missing):
        raise value.fault
    return None if isinstance(value, Undefined) else value


@lru_cache(maxsize=4096)
def _compile_text(source: str, as_markup: bool, is_translated: bool = False) -> Expression:
    # Most expressions, and twenty times quicker than Jinja.
    if not is_translated and (match := _ONE_FIELD.fullmatch(source)):
        field, card = match[1], frozenset({"card"})
        if as_markup and field == "name":
            return Expression(lambda scope: markup.escape(scope["card"][field]), card, (field,))
        return Expression(lambda scope: scope["card"].get(field, ABSENT), card, (field,))
    if len(source) > limits.EXPRESSION_CHARACTERS:
        message = f"the expression is longer than the limit of {limits.EXPRESSION_CHARACTERS:,} characters"
        raise BadValue(message, "split it over several layers", "limit")
    rewriter, sandbox = _Rewriter(as_markup), layout_sandbox()
    try:
        tree = rewriter.visit(sandbox.parse(source)).set_lineno(1)
        template = sandbox.from_string(translating(tree) if is_translated else tree)
    except BadValue:
        raise
    except (TemplateSyntaxError, RecursionError, SyntaxError, MemoryError, ValueError) as error:
        reason = error.message if isinstance(error, TemplateSyntaxError) else "it is too complicated"
        hint = 'check its brackets and quotes; a field is written "{{ card.name }}"'
        raise BadValue(f"the expression cannot be read: {reason}", hint, "expression") from None
    names = frozenset(rewriter.variables)
    given = names | {SAY} if is_translated else names

    def render(values: Scope) -> Any:
        parts = list(template.root_render_func(template.new_context(values, shared=True)))
        return parts[0] if len(parts) == 1 else weigh("".join(map(as_text, parts)))

    def evaluate(scope: Scope) -> Any:
        values = {name: scope[name] for name in given if name in scope} | sandbox.globals
        meter = scope.get(_BUDGET) or Meter(LIMITS)
        meter.turns = meter.written = 0  # Only steps are counted for the whole card.
        try:
            return meter.run(render, values)
        except (BadValue, MemoryError):
            raise
        except Exception as error:  # Jinja's filters fail in many ways on a value that does not suit them.
            hint = "check that each field holds what the expression expects, such as a number"
            raise BadValue(f"the expression fails: {why_it_failed(error)}", hint, "expression") from None

    return Expression(evaluate, names, tuple(dict.fromkeys(rewriter.fields)))


def _path(node: nodes.Node) -> list[str]:
    """`card.points[track]|abs` gives card, points and …; what does not start at a variable gives nothing."""
    if isinstance(node, nodes.Name):
        return [node.name]
    if isinstance(node, nodes.Getattr | nodes.Getitem) and (path := _path(node.node)):
        key = node.attr if isinstance(node, nodes.Getattr) else getattr(node.arg, "value", "…")
        return [*path, str(key)]
    return _path(node.node) if isinstance(node, nodes.Filter | nodes.Call) and node.node else []


class _Rewriter(NodeTransformer):
    """Refuses what a layout cannot use, gives lookups their paths, and notes what the expression reads."""

    def __init__(self, as_markup: bool) -> None:
        self.as_markup = as_markup
        self.variables: set[str] = set()
        self.fields: list[str] = []
        self.local = ["range"]

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, nodes.Stmt) and (
            not isinstance(node, _STATEMENTS) or getattr(node, "recursive", False)
        ):
            hint = "use only {% if %} and {% for %}; name a value under let:"
            raise BadValue("this kind of {% … %} cannot be used in a layout", hint, "expression")
        return super().generic_visit(node)

    def visit_Name(self, node: nodes.Name) -> nodes.Node:
        if node.ctx != "load":
            self.local.append(node.name)
        elif node.name not in self.local:
            self.variables.add(node.name)
        return node

    def visit_Const(self, node: nodes.Const) -> nodes.Node:
        if isinstance(node.value, float) and math.isinf(node.value):
            raise LIMITS.refusal("has a number of more than 30 digits")
        return node

    def visit_For(self, node: nodes.For) -> nodes.Node:
        outer = list(self.local)
        self.local.append("loop")
        self.generic_visit(node)
        self.local = outer
        return node

    def visit_Output(self, node: nodes.Output) -> nodes.Node:
        node.nodes = [self.visit(self.escaped(part)) for part in node.nodes]
        return node

    def escaped(self, node: nodes.Expr) -> nodes.Expr:
        if not self.as_markup or (isinstance(node, nodes.Filter) and node.name == "literal"):
            return node
        if _path(node)[:2] == ["card", "name"]:
            return through(node, "literal")
        if isinstance(node, nodes.Concat):
            node.nodes = [self.escaped(part) for part in node.nodes]
        elif isinstance(node, nodes.Add | nodes.Or):
            node.left, node.right = self.escaped(node.left), self.escaped(node.right)
        elif isinstance(node, nodes.CondExpr):
            node.expr1, node.expr2 = self.escaped(node.expr1), node.expr2 and self.escaped(node.expr2)
        return node

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        if node.name not in PUBLIC_FILTERS:
            raise BadValue(
                f'there is no filter "{node.name}"', suggest(node.name, PUBLIC_FILTERS), "expression"
            )
        return self.generic_visit(node)

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        if isinstance(method := node.node, nodes.Getattr):
            node.node = nodes.Const(None)
            self.generic_visit(node)
            node.node = through(self.visit(method.node), "_method", nodes.Const(method.attr))
            return node
        return self.generic_visit(node)

    def visit_Getattr(self, node: nodes.Getattr) -> nodes.Node:
        return self.look_up(node.node, nodes.Const(node.attr))

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        if not isinstance(node.arg, nodes.Slice):
            return self.look_up(node.node, node.arg)
        self.generic_visit(node)
        node.node = through(node.node, "_weigh")  # Else Python would warn of slicing a number.
        return node

    def look_up(self, container: nodes.Expr, key: nodes.Expr) -> nodes.Node:
        path = _path(container)
        if path == ["card"] and isinstance(container, nodes.Name) and isinstance(key, nodes.Const):
            self.fields.append(str(key.value))
        strict_path = ".".join(path) if path and path[0] in SETTINGS else ""
        return through(self.visit(container), "_look_up", self.visit(key), nodes.Const(strict_path))
