"""What is wrong, where it is, and what to do about it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning"]
# A warning of these kinds that reads the same on many cards is about one font, picture or layer.
_SHARED_BY_CARDS = ("system-font", "missing-glyph", "low-resolution", "unsafe-text", "no-bleed")


@dataclass(frozen=True, eq=False)
class Source:
    """The text of one file, with its own line endings."""

    path: Path
    text: str
    encoding: str = "utf-8"
    bom: bytes = b""

    @property
    def name(self) -> str:
        return shown_path(self.path)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", self.text))]

    def line_and_column(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def column_at(self, offset: int) -> int:
        return self.line_and_column(offset)[1]

    def cell_at(self, offset: int) -> str:
        """In a spreadsheet, such as Deck!C5."""
        return ""

    def describe(self, offset: int) -> str:
        return f"{self.name}:{self.line_and_column(offset)[0]}:{self.column_at(offset)}"

    def line(self, number: int) -> Place:
        """The whole of a line, without its ending."""
        starts = self._line_starts
        start = starts[min(number, len(starts)) - 1]
        end = starts[number] if number < len(starts) else len(self.text)
        return Place(self, start, start + len(self.text[start:end].rstrip("\r\n")))

    def __repr__(self) -> str:
        return f"Source({self.name!r})"


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of a file, as character offsets. Lines and columns count from 1."""

    source: Source
    start: int = 0
    end: int = 0

    @property
    def line(self) -> int:
        return self.source.line_and_column(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.column_at(self.start)

    @property
    def cell(self) -> str:
        return self.source.cell_at(self.start)

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def __str__(self) -> str:
        return self.source.describe(self.start)


@dataclass(frozen=True, slots=True)
class Note:
    """A second place that a finding is about."""

    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    message: str
    place: Place | None = None
    hint: str = ""
    severity: Severity = "error"
    notes: tuple[Note, ...] = ()
    card: str | None = None
    """The id of the card concerned."""
    replacement: str | None = None
    """What to write at `place`, where there is one right answer."""


class DeckError(Exception):
    """The input has faults that stop the work."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = without_repeats(findings)

    def __str__(self) -> str:
        return "\n".join(f"{f.place}: {f.message}" if f.place else f.message for f in self.findings)


class BadValue(ValueError):
    """A fault found by code that does not know the place. Its caller does, and makes the finding."""

    def __init__(self, message: str, hint: str = "", code: str = "bad-value") -> None:
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code

    def at(self, place: Place | None, subject: str = "") -> Finding:
        return Finding(self.code, f"{subject} {self.message}".lstrip(), place, self.hint)


@contextmanager
def reported_at(place: Place | None, subject: str = "") -> Iterator[None]:
    """Raises DeckError in place of a BadValue."""
    try:
        yield
    except BadValue as fault:
        raise DeckError(fault.at(place, subject)) from None


def without_repeats(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """What many cards share is kept for the first of them."""
    first: dict[object, Finding] = {}
    for finding in findings:
        is_shared = finding.severity == "warning" and finding.code in _SHARED_BY_CARDS
        first.setdefault((finding.code, finding.message, finding.notes) if is_shared else finding, finding)
    return tuple(first.values())


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def shown_path(path: Path) -> str:
    """A path as the user would type it from the current folder."""
    try:
        return path.relative_to(Path.cwd()).as_posix()
    except (ValueError, OSError):
        return str(path)
