"""Options that several commands share, and what is done with them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from deckforge.cli.terminal import print_json, printable
from deckforge.findings.finding import BadValue, DeckError
from deckforge.findings.report import as_json
from deckforge.findings.shortages import shortages_explained

T = TypeVar("T")


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


DeckOption = Annotated[
    Path | None,
    typer.Option(
        "--deck", metavar="PATH", help="A cards.yaml or its folder. Default: the nearest at or above here."
    ),
]
EffortOption = Annotated[
    int | None,
    typer.Option(
        "--effort",
        metavar="N",
        min=1,
        help="Positions to search for each game that proves a card. Default: 200000.",
    ),
]
FormatOption = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="For people or programs.")
]
LanguageOption = Annotated[
    str | None, typer.Option("--lang", metavar="CODE", help="The language to print in, such as de or pt-BR.")
]
OpenOption = Annotated[
    bool | None, typer.Option("--open/--no-open", help="Open a browser. Default: if run in a terminal.")
]


@contextmanager
def errors_also_as(output: Format) -> Iterator[None]:
    """With `--format json`, standard output holds JSON even when a command fails."""
    try:
        with shortages_explained():
            yield
    except DeckError as error:
        if output is Format.JSON:
            print_json({"findings": [as_json(finding) for finding in error.findings]}, one_line=True)
        raise


def open_browser(address: str, wanted: bool | None) -> None:
    import threading
    import webbrowser

    if sys.stdout.isatty() if wanted is None else wanted:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def language_code(given: str | None) -> str:
    from deckforge.deck.languages import to_language

    return "" if given is None else parsed("--lang", given, to_language)


def parsed(flag: str, value: Any, convert: Callable[[Any], T]) -> T:
    """A flag's value, through the converter that reads the same setting in a deck."""
    try:
        return convert(value)
    except BadValue as fault:
        raise typer.BadParameter(printable(f"{fault.message}; {fault.hint}"), param_hint=flag) from None
