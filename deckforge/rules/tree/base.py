"""What all parts of the tree share: they never change, are equal by content, and can be walked."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(field_specifiers=(field,), frozen_default=True)
class TreeNode:
    __match_args__: tuple[str, ...]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, repr=False)(cls)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(repr(part) for part in vars(self).values())})"


def remark(default: T) -> T:
    """A part that only words a message, and so does not count when two meanings are compared."""
    return field(default=default, compare=False)


def walk(tree: object) -> list[TreeNode]:
    """Every node in a node or a tuple, parents first."""
    found: list[TreeNode] = []
    _gather((tree,), found)
    return found


def _gather(parts: Iterable[Any], found: list[TreeNode]) -> None:
    for each in parts:
        if type(each) is tuple:
            _gather(each, found)
        elif isinstance(each, TreeNode):
            found.append(each)
            _gather(each.__dict__.values(), found)


def rewritten(tree: T, change: Callable[[Any], Any]) -> T:
    """`change` gives what to put in a node's place, or None to look inside it."""
    result: Any = tree
    if isinstance(result, TreeNode):
        changed = change(result)
        result = type(result)(*rewritten((*vars(result).values(),), change)) if changed is None else changed
    elif type(result) is tuple:
        result = tuple([rewritten(part, change) for part in result])
    return cast(T, result)


def substituted(tree: T, replacements: Mapping[Any, Any]) -> T:
    kinds = tuple({type(old) for old in replacements})
    return rewritten(tree, lambda node: replacements.get(node) if isinstance(node, kinds) else None)
