"""Findings as text for people, each with its source line and a caret, and as data for programs."""

import os
import re
import unicodedata
from collections.abc import Iterable
from typing import Any, TextIO

from deckforge.findings.finding import Finding, Place, without_repeats
from deckforge.names import counted, listing

# Control codes, line separators and direction overrides could forge a terminal's output.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COLORS = {"error": "1;31", "warning": "1;33", "frame": "34", "strong": "1"}
_LINE_WIDTH = 110
_SHOWN_IN_FULL = 3  # of the findings with one code
_LISTED = 12
_LONGEST_MESSAGE = 1000


def uses_color(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def printable(text: str) -> str:
    # GitHub Actions obeys "##[" anywhere in a line of its log.
    return _UNSAFE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text).replace("##[", "##\ufffd")


def in_reading_order(findings: Iterable[Finding]) -> list[Finding]:
    """By file and line, without repeats."""
    unique = {(f.code, f.message, f.place): f for f in without_repeats(findings)}
    return sorted(
        unique.values(), key=lambda f: (str(f.place.source.path), f.place.start) if f.place else ("", 0)
    )


def tally(findings: Iterable[Finding]) -> str:
    severities = [finding.severity for finding in in_reading_order(findings)]
    return listing(
        counted(severities.count(kind), kind) for kind in ("error", "warning") if kind in severities
    )


def place_as_json(place: Place | None) -> dict[str, Any]:
    if place is None:
        return dict.fromkeys(("file", "line", "column"))
    where = {"file": place.source.name, "line": place.line, "column": place.column}
    return where | {"cell": place.cell} if place.cell else where


def as_json(finding: Finding) -> dict[str, Any]:
    data = {
        "code": finding.code,
        "severity": finding.severity,
        "message": finding.message,
        "hint": finding.hint,
    }
    return {**data, **place_as_json(finding.place), "card": finding.card}


def as_text(findings: Iterable[Finding], *, color: bool = False) -> str:
    """A finding that repeats, word for word or on many cards, is shown once with a list of the rest."""
    groups: dict[tuple[str, str], dict[str, list[Finding]]] = {}
    for finding in in_reading_order(findings):
        groups.setdefault((finding.severity, finding.code), {}).setdefault(finding.message, []).append(
            finding
        )
    writer = _Writer(color)
    blocks = []
    for by_message in groups.values():
        alike = list(by_message.values())
        shown = len(alike) if len(alike) <= 2 * _SHOWN_IN_FULL else _SHOWN_IN_FULL
        blocks += [writer.in_full(first, rest) for first, *rest in alike[:shown]]
        if alike[shown:]:
            blocks.append(writer.in_brief([finding for group in alike[shown:] for finding in group]))
    return "\n\n".join(blocks)


class _Writer:
    def __init__(self, color: bool) -> None:
        self.color = color

    def paint(self, text: str, role: str) -> str:
        text = _shortened(text)
        return f"\x1b[{_COLORS[role]}m{text}\x1b[0m" if self.color else text

    def heading(self, finding: Finding, message: str) -> str:
        label = self.paint(f"{finding.severity}[{finding.code}]", finding.severity)
        return label + self.paint(f": {message}", "strong")

    def in_full(self, finding: Finding, repeats: list[Finding]) -> str:
        lines = [self.heading(finding, finding.message)]
        if finding.place and finding.place.source.text:
            lines += self.excerpt(finding.place, finding.hint, finding.severity)
        elif finding.hint:
            lines.append(f"  {self.paint('=', 'frame')} {_shortened(finding.hint)}")
        for note in finding.notes:
            lines += self.excerpt(note.place, note.text, "frame")
        if places := [_briefly(f.place) for f in repeats if f.place]:
            more = f" and {len(places) - _LISTED:,} more" if len(places) > _LISTED else ""
            lines.append(
                f"  {self.paint('=', 'frame')} also at {printable(', '.join(places[:_LISTED]))}{more}"
            )
        return "\n".join(lines)

    def in_brief(self, findings: list[Finding]) -> str:
        lines = [self.heading(findings[0], f"{len(findings):,} more of this kind")]
        lines += [_shortened(f"  --> {f.place or '-'}: {f.message}") for f in findings[:_LISTED]]
        if len(findings) > _LISTED:
            lines.append(f"  …and {len(findings) - _LISTED:,} more")
        return "\n".join(lines)

    def excerpt(self, place: Place, label: str, role: str) -> list[str]:
        number, start = place.source.line_and_column(place.start)
        line, start = place.source.line(number).text, start - 1
        if start > _LINE_WIDTH - 30:
            line, start = "…" + line[start - 30 :], 31
        line = printable(line if len(line) <= _LINE_WIDTH else line[:_LINE_WIDTH] + "…")
        indent = " " * _columns(line[:start])
        carets = "^" * max(1, _columns(line[start : start + place.end - place.start].rstrip()))
        margin = " " * len(f"{number:2}")
        bar = self.paint(f"{margin} |", "frame")
        lines = [
            f"{self.paint(margin + '-->', 'frame')} {printable(str(place))}",
            bar,
            f"{self.paint(f'{number:2} |', 'frame')} {line}",
        ]
        if len(indent + carets + label) <= _LINE_WIDTH:
            return [*lines, f"{bar} {indent}{self.paint(f'{carets} {label}'.rstrip(), role)}"]
        return [*lines, f"{bar} {indent}{self.paint(carets, role)}", f"{margin} = {self.paint(label, role)}"]


def _briefly(place: Place) -> str:
    return str(place) if place.cell else f"{place.source.name}:{place.line}"


def _shortened(text: str) -> str:
    """A message may quote a value of any length. Its two ends say what is wrong."""
    half = _LONGEST_MESSAGE // 2
    return printable(text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]}…{text[-half:]}")


def _columns(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
