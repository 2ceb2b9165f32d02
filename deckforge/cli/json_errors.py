"""Errors for programs: with `--format json`, standard output holds JSON even when a command fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from deckforge.cli.options import Format
from deckforge.cli.terminal import print_json
from deckforge.findings.finding import DeckError
from deckforge.findings.report import as_json
from deckforge.findings.shortages import shortages_explained


@contextmanager
def errors_also_as(output: Format) -> Iterator[None]:
    try:
        with shortages_explained():
            yield
    except DeckError as error:
        if output is Format.JSON:
            print_json({"findings": [as_json(finding) for finding in error.findings]}, one_line=True)
        raise
