"""How a template looks a value up and prints it, and what it gets for one that is not there."""

from collections.abc import Mapping
from typing import Any

from jinja2 import ChainableUndefined, Undefined
from jinja2.runtime import LoopContext

from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import BadValue
from deckforge.names import fold, suggest
from deckforge.templating.meter import running_limits, spend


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
            spend(len(container) * running_limits().steps_per_key)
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


def as_text(value: Any) -> str:
    if type(value) is float and value.is_integer() and abs(value) < 10**30:
        return str(int(value))
    return spelling(value)
