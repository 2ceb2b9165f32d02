"""Bounds the work of a template, by rewriting it to pay for each loop, value and piece of output."""

from collections.abc import Iterator
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from deckforge.findings.finding import BadValue

STEPS = 3_000_000
CHARACTERS = 1_000_000
"""Of one value, and of all that one template writes."""
STEPS_PER_CARD = 2_000
CHARACTERS_PER_CARD = 5_000
STEPS_PER_FILE, STEPS_PER_TOKEN = 3_000, 75
"""For compiling, which is far slower than running."""
_CHARACTERS_PER_STEP = 20


class Shared(dict[str, Any]):
    """A value that deckforge supplies. To pass it around copies nothing, so it counts as one."""

    def __repr__(self) -> str:
        return "{…}"


class Meter:
    def __init__(self, cards: int) -> None:
        self.most_steps = STEPS + STEPS_PER_CARD * cards
        self.most_characters = CHARACTERS + CHARACTERS_PER_CARD * cards
        self.reset()

    def reset(self) -> None:
        self._steps = self._characters = 0

    def spend(self, steps: int) -> None:
        self._steps += max(steps, 0)
        if self._steps > self.most_steps:
            raise too_much(f"takes more than {self.most_steps:,} steps")

    def write(self, text: str) -> str:
        self._characters += len(text)
        self.allow(self._characters)
        return text

    def allow(self, size: int) -> None:
        if size > self.most_characters:
            raise too_much(f"makes more than {self.most_characters:,} characters")

    def weigh(self, value: Any) -> Any:
        """The same value, once it is paid for. An iterator comes back as a list."""
        if isinstance(value, Iterator):
            value = list(value)
        self.allow(self.size(value))
        if isinstance(value, int) and value.bit_length() > 100:
            raise too_much("makes a number of more than 30 digits")
        return value

    def size(self, value: Any) -> int:
        if isinstance(value, str):
            self.spend(len(value) // _CHARACTERS_PER_STEP)
            return len(value)
        if isinstance(value, Shared) or not isinstance(value, dict | list | tuple | range):
            return 1
        self.spend(len(value))
        return 1 + sum(map(self.size, value.items() if isinstance(value, dict) else value))


def too_much(what: str) -> BadValue:
    return BadValue(f"this {what}, which is the limit", "shorten its loops, or split the file", "limit")


def through(node: nodes.Expr, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


class Metering(NodeTransformer):
    """Calls the sandbox's `_spend`, `_weigh`, `_loop`, `_text` and `_write` filters."""

    def _charged(self, node: Any) -> Any:
        """A body pays for its own size each time that it runs."""
        cost = 1 + sum(1 for _ in node.find_all(nodes.Node))
        self.generic_visit(node)
        payment = through(nodes.Const(cost, lineno=node.lineno), "_spend")
        node.body.insert(0, nodes.ExprStmt(payment, lineno=node.lineno))
        return node

    visit_Template = visit_Macro = visit_CallBlock = visit_Block = _charged

    def visit_For(self, node: nodes.For) -> nodes.Node:
        node.recursive = False  # Its inner loops would not be paid for; to call `loop` is then an error.
        test_cost = 1 + sum(1 for _ in node.test.find_all(nodes.Node)) if node.test else 1
        self._charged(node)
        node.iter = through(node.iter, "_loop", nodes.Const(test_cost))  # type: ignore[arg-type]
        return node

    def visit_Output(self, node: nodes.Output) -> nodes.Node:
        node.nodes = [
            through(part if isinstance(part, nodes.TemplateData) else self.printed(part), "_write")
            for part in node.nodes
        ]
        return node

    def printed(self, node: nodes.Expr) -> nodes.Expr:
        return through(self.visit(node), "_text")

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        return through(nodes.List([self.visit(part) for part in node.nodes], lineno=node.lineno), "join")

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        for operand in node.ops:
            operand.expr = through(operand.expr, "_weigh")
        return node

    def _weighed(self, node: Any) -> Any:
        self.generic_visit(node)
        is_target = getattr(node, "ctx", "load") != "load"
        return node if is_target else through(node, "_weigh")

    visit_List = visit_Dict = visit_Tuple = _weighed

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        return self._weighed(node) if isinstance(node.arg, nodes.Slice) else self.generic_visit(node)
