"""The text of one generated function. One that can wait is cut into blocks, and can go on from each."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from deckforge import limits
from deckforge.rules.compiling.unit import TooIntricate, Unit

_FRAME = "@frame"
_SHORTCUTS = {"Z": "zones", "L": "locations", "C": "counters"}
_SET_IN_A_TEST = re.compile(r"\((\w+) := ")


class FunctionText:
    def __init__(self, unit: Unit, name: str, parameters: Sequence[str]) -> None:
        """The machine comes before the parameters. A function that can wait has `pc` as its first."""
        self._unit, self.name, self._parameters = unit, name, list(parameters)
        self._locals: dict[str, None] = {}
        self._blocks: dict[int, list[str]] = {0: []}
        self._lines = self._blocks[0]
        self._indent = self._labels = self._temporaries = 0

    def line(self, text: str) -> None:
        self._unit.spend(len(text))
        self._lines.append("    " * self._indent + text)

    def line_if(self, test: str, text: str) -> None:
        """With no test, it is always done."""
        self.line(f"if {test}: {text}" if test else text)

    def declare(self, name: str) -> None:
        """It is kept while the function waits."""
        self._locals[name] = None

    def assign(self, name: str, code: str) -> None:
        self.declare(name)
        self.line(f"{name} = {code}")

    def temporary(self, code: str, is_kept: bool = True) -> str:
        self._temporaries += 1
        self.line(f"{(name := f't{self._temporaries}')} = {code}")
        if is_kept:
            self.declare(name)
        return name

    @contextmanager
    def under(self, heading: str) -> Iterator[None]:
        self.line(heading + ":")
        self._indent += 1
        size = len(self._lines)
        yield
        if len(self._lines) == size:
            self.line("pass")
        self._indent -= 1

    def charge(self, steps: str | int) -> None:
        self.line(f"S.fuel -= {steps}")
        self.line("if S.fuel < 0: S.give_up()")

    def label(self) -> int:
        self._labels += 1
        return self._labels

    def start(self, label: int) -> None:
        assert not self._indent
        self.line(f"pc = {label}")
        self._lines = self._blocks[label] = []

    def jump(self, label: int, test: str = "") -> None:
        self.line_if(test, f"pc = {label}; continue")

    def call(self, code: str) -> None:
        """If the call stops at a choice, this function leaves a frame, from which it will go on."""
        label = self.label()
        self.line_if(code, f"S.stack.insert(S.base, ({self.name}, ({label}, {_FRAME}))); return True")
        self.start(label)

    def wait(self) -> None:
        self.call("")

    def text(self) -> str:
        code = "".join(f"    {line}\n" for line in self._body())
        named = dict.fromkeys([*self._locals, *_SET_IN_A_TEST.findall(code)])
        kept = [name for name in named if name not in self._parameters]
        frame = ", ".join([*self._parameters[1:], *kept])
        self._unit.spend(frames := len(frame) * code.count(_FRAME))
        if len(code) + frames > limits.FUNCTION_CODE:
            raise TooIntricate(self._unit.citation)
        defaults = [f"{name}={self._unit.namespace.get(name, 0)}" for name in kept]
        shortcuts = "".join(
            f"    {name} = S.{part}\n" for name, part in _SHORTCUTS.items() if f"{name}[" in code
        )
        heading = f"def {self.name}({', '.join(['S', *self._parameters, *defaults])}):\n"
        return heading + shortcuts + code.replace(_FRAME, frame)

    def _body(self) -> list[str]:
        if len(self._blocks) == 1:
            return self._blocks[0] or ["pass"]
        body = ["while True:"]
        for label, lines in self._blocks.items():
            body += [f"    if pc == {label}:", *(f"        {line}" for line in lines or ["pass"])]
        return [*body, "    return"]
