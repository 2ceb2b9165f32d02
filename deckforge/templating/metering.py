"""Rewrites a template to pay for each loop, value and piece of output."""

from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer


def through(node: nodes.Expr, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


class Metering(NodeTransformer):
    """Calls the sandbox's filters whose names start with `_`, and `join`."""

    def __init__(self, nodes_per_step: int) -> None:
        self.nodes_per_step = nodes_per_step

    def _cost(self, node: nodes.Node | None) -> nodes.Const:
        count = sum(1 for _ in node.find_all(nodes.Node)) if node else 0
        return nodes.Const(1 + count // self.nodes_per_step)

    def _charged(self, node: Any) -> Any:
        """A body pays for its own size each time that it runs."""
        payment = nodes.ExprStmt(through(self._cost(node), "_spend")).set_lineno(node.lineno)
        self.generic_visit(node)
        node.body.insert(0, payment)
        return node

    visit_Template = visit_Macro = visit_CallBlock = visit_Block = _charged

    def visit_For(self, node: Any) -> Any:
        node.recursive = False  # Its inner loops would not be paid for; to call `loop` is then an error.
        test_cost = self._cost(node.test)
        node.iter = through(self._charged(node).iter, "_loop", test_cost)
        return node

    def visit_Output(self, node: nodes.Output) -> nodes.Node:
        node.nodes = [
            through(self.visit(part), "_write" if isinstance(part, nodes.TemplateData) else "_print")
            for part in node.nodes
        ]
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        return through(nodes.List([self.visit(part) for part in node.nodes], lineno=node.lineno), "join")

    def visit_Operand(self, node: nodes.Operand) -> nodes.Node:
        node.expr = through(self.visit(node.expr), "_read")
        return node

    def _gathered(self, node: Any) -> Any:
        self.generic_visit(node)
        is_target = getattr(node, "ctx", "load") != "load"
        return node if is_target else through(node, "_gather")

    visit_List = visit_Dict = visit_Tuple = _gathered

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        return self._gathered(node) if isinstance(node.arg, nodes.Slice) else self.generic_visit(node)
