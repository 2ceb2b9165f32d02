"""Makes a text layer's expression translate what it prints, and nothing that it only tests or looks up by."""

from jinja2 import nodes

from deckforge.templating.metering import through

SAY = "_say"
# These print their values, or some of them, so each is translated before it is changed or joined.
_PASSING = """literal string upper lower title capitalize trim truncate default d join first last list select
    unique reverse format replace _weigh"""
_PASSING_METHODS = ("upper", "lower", "title", "capitalize", "strip", "split", "replace")


def translating(template: nodes.Template) -> nodes.Template:
    for output in template.find_all(nodes.Output):
        output.nodes = list(map(_printed, output.nodes))
    template.set_lineno(1)
    return template


def _printed(node: nodes.Expr) -> nodes.Expr:
    match node:
        case nodes.TemplateData():
            pass
        case nodes.Concat():
            node.nodes = list(map(_printed, node.nodes))
        case nodes.List():
            node.items = list(map(_printed, node.items))
        case nodes.Add() | nodes.Or() | nodes.Mod():
            node.left, node.right = _printed(node.left), _printed(node.right)
        case nodes.CondExpr():
            node.expr1, node.expr2 = _printed(node.expr1), node.expr2 and _printed(node.expr2)
        case nodes.Filter(node=nodes.Expr() as value) if node.name in _PASSING.split():
            node.node = _printed(value)
            first = 1 if node.name == "replace" else 0
            if node.name in ("default", "d", "join", "format", "replace"):
                last = 1 if node.name == "join" else None
                node.args[first:last] = map(_printed, node.args[first:last])
        case nodes.Call(
            node=nodes.Filter(
                name="_method", node=nodes.Expr() as value, args=[nodes.Const(value=name)]
            ) as method
        ) if name in _PASSING_METHODS:
            method.node = _printed(value)
        case nodes.Filter(name="_look_up", node=nodes.Expr() as value, args=[nodes.Const(value=int()), _]):
            node.node = _printed(value)
        case nodes.Getitem():  # A slice, such as a name's first letters.
            node.node = _printed(node.node)
        case _:
            return through(node, "_say", nodes.Name(SAY, "load"))
    return node
