"""Errors for programs: with `--format json`, standard output holds JSON even when a command fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from deckforge.cli.options import Format
from deckforge.cli.terminal import print_json
from deckforge.deck.findings import DeckError, Finding, Place


def place_as_json(place: Place | None) -> dict[str, Any]:
    if place is None:
        return dict.fromkeys(("file", "line", "column"))
    return {"file": place.source.name, "line": place.line, "column": place.column}


def finding_as_json(finding: Finding) -> dict[str, Any]:
    about = {"code": finding.code, "severity": finding.severity, "message": finding.message}
    return {**about, "hint": finding.hint, **place_as_json(finding.place)}


@contextmanager
def errors_also_as(output: Format) -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        if output is Format.JSON:
            print_json({"findings": [finding_as_json(finding) for finding in error.findings]}, one_line=True)
        raise
