"""An entry of `effects` in the rules language. Here it is only words: `sentences/` reads and runs them."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from json import dumps
from typing import Any, Self

from deckforge.deck.parsing.reading import entries
from deckforge.deck.parsing.values import Table, spelling
from deckforge.findings.finding import Finding, Place
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects.base import Effect
from deckforge.names import fold_key

_COMMA = re.compile(r"\s*,\s*")
_LEADS_UP_TO_A_COMMA = re.compile(
    r"(?i)(if|when|whenever|while|at the|after|until|unless|for each|each time|this turn|otherwise)\b"
)
_ENDS_A_SENTENCE = (".", "!", ")", '"', "'", "}")


@dataclass(frozen=True)
class SentenceEffect(Effect):
    """A rule in plain English, such as "Draw 2 cards." It prints as written, and runs."""

    key = "sentence"
    lasting = False

    text: str

    @classmethod
    def read(cls, argument: Any, place: Place, context: Context) -> Self:
        return cls(argument, place=place)

    def sentence(self) -> str:
        return self.text

    def as_data(self) -> Any:
        return self.text


def as_words(value: Any) -> str:
    """Empty unless it is several words. YAML takes "Choose one: …" for a key and its value."""
    if isinstance(value, Table) and len(value) == 1:
        ((heading, rest),) = value.items()
        if " " in heading.strip() and isinstance(rest, str | list):
            options = [rest] if isinstance(rest, str) else [f"\n• {spelling(each)}" for each in rest]
            return f"{heading}: {''.join(options)}".replace(" \n", "\n")
    return value.strip() if isinstance(value, str) and len(value.split()) > 1 else ""


def whole_entries(card: Table, context: Context, names: Container[str]) -> Iterator[tuple[Any, Place]]:
    """Those of `effects`. A sentence that YAML has split at its commas is reported, and put together."""
    listed = list(entries(card, "effects"))[::-1]
    while listed:
        value, place = listed.pop()
        first_end = place.end
        while listed and _goes_on(place, listed[-1][1], names):
            place = replace(place, end=listed.pop()[1].end)
        if place.end != first_end:
            value = " ".join(place.text.split())
            comma = place.source.text.index(",", first_end)
            message = (
                f'the comma after "{place.source.text[place.start : comma]}" splits this sentence in two'
            )
            hint = 'inside [ ] put a sentence in quotes, or give it a line of its own that starts with "- "'
            quoted = dumps(value, ensure_ascii=False)
            context.reader.report(Finding("split-sentence", message, place, hint, replacement=quoted))
        yield value, place


def _goes_on(first: Place, second: Place, names: Container[str]) -> bool:
    start, rest = first.text, second.text
    if first.cell or not _COMMA.fullmatch(first.source.text[first.end : second.start]):
        return False
    if start.startswith(("{", "[", '"', "'")) or start.endswith(_ENDS_A_SENTENCE):
        return False
    if rest.startswith(("{", '"', "'")) or any(
        fold_key(each.partition(":")[0]) in names for each in (start, rest)
    ):
        return False
    return bool(_LEADS_UP_TO_A_COMMA.match(start)) or (" " in start and " " in rest and rest[0].islower())
