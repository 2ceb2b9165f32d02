"""The text of one generated function. One that can wait is cut into blocks, and can go on from each."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_FRAME = "@frame"


class FunctionText:
    def __init__(self, name: str, parameters: Sequence[str], groups: set[str]) -> None:
        """`groups` are the names that start as an empty group, and not as 0."""
        self.name, self.parameters, self.groups = name, list(parameters), groups
        self.locals: dict[str, None] = {}
        self._blocks: dict[int, list[str]] = {0: []}
        self._lines, self._indent, self._labels, self._temporaries = self._blocks[0], 0, 0, 0

    def line(self, text: str) -> None:
        self._lines.append("    " * self._indent + text)

    def line_if(self, test: str, text: str) -> None:
        """With no test, it is always done."""
        self.line(f"if {test}: {text}" if test else text)

    def assign(self, name: str, code: str) -> None:
        self.locals[name] = None
        self.line(f"{name} = {code}")

    @contextmanager
    def under(self, heading: str) -> Iterator[None]:
        self.line(heading + ":")
        self._indent += 1
        size = len(self._lines)
        yield
        if len(self._lines) == size:
            self.line("pass")
        self._indent -= 1

    def temporary(self, code: str) -> str:
        self._temporaries += 1
        self.assign(name := f"t{self._temporaries}", code)
        return name

    def label(self) -> int:
        self._labels += 1
        return self._labels

    def start(self, label: int) -> None:
        assert not self._indent
        self.line(f"pc = {label}")
        self._lines = self._blocks[label] = []

    def jump(self, label: int, test: str = "") -> None:
        self.line_if(test, f"pc = {label}; continue")

    def stop(self, label: int, test: str = "") -> None:
        """Leaves a frame, from which the function will go on at the label."""
        self.line_if(test, f"S.stack.insert(S.base, ({self.name}, ({label}, {_FRAME}))); return True")

    def call(self, code: str) -> None:
        self.stop(label := self.label(), code)
        self.start(label)

    def wait(self) -> None:
        self.call("")

    def text(self) -> str:
        if len(self._blocks) == 1:
            body = self._blocks[0] or ["pass"]
        else:
            body = ["while True:"]
            for label, lines in self._blocks.items():
                body += [f"    if pc == {label}:", *(f"        {line}" for line in lines or ["pass"])]
            body.append("    return")
        code = "\n".join(f"    {line}" for line in body)
        named = dict.fromkeys(re.findall(r"\bv\d+\b", code))
        others = [name for name in {**self.locals, **named} if name not in self.parameters]
        saved = [name for name in others if name in self.locals or f"({name} := " in code]
        ordered = [*saved, *(name for name in others if name not in saved and _is_read_unbound(name, code))]
        defaults = "".join(f", {name}={'()' if name in self.groups else 0}" for name in ordered)
        shortcuts = "".join(
            f"    {name} = S.{part}\n"
            for name, part in (("Z", "zones"), ("L", "locations"), ("C", "counters"))
            if re.search(rf"\b{name}\[", code)
        )
        frame = ", ".join([*self.parameters, *saved])
        heading = f"def {self.name}({', '.join(['S', 'pc', *self.parameters])}{defaults}):"
        return f"{heading}\n{shortcuts}{code.replace(_FRAME, frame)}\n"


def _is_read_unbound(name: str, code: str) -> bool:
    """A name that was never set, as one from a sentence that was not done, is no card."""
    return not re.search(rf"(for|lambda) (g, \([^)]*)?{name}\b", code)
