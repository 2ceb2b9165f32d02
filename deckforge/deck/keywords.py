"""`keywords:` in cards.yaml: words that are styled wherever they stand, each with its reminder."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from deckforge.deck.parsing.convert import list_of, to_text
from deckforge.deck.parsing.keys import key, keys_of, schemas_of, table_of
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.deck.text_styles import within_limit
from deckforge.findings.finding import Finding, Note, Place
from deckforge.names import fold

_WITH_NUMBER = re.compile(r"(.+?) (N|X|<number>)")
_TRANSLATED = re.compile(r"(name|also|reminder)_[A-Za-z]{2,3}([-_]\w+)?")
_LONGEST_NAME = 60
_SHOWN = ("name", "word", "reminder", "color", "icon")


def _to_icon(value: object) -> str:
    """Also from {shield} and art/icons/shield.svg."""
    return PurePosixPath(to_text(value).strip("{} ")).stem


@dataclass(frozen=True, eq=False)
class DeckKeyword:
    name: str
    """As it is written, such as "Armour N"."""
    place: Place
    entry: Table = field(repr=False)
    reminder: str = key("", to_text, "What it means, in a sentence. N stands for its number.")
    color: str = key("", to_text, 'A name such as navy, or a code such as "#1f9d63".')
    icon: str = key("", _to_icon, "An icon's name.", type="string")
    style: str = key("", to_text, "A name from styles:. Default: keyword, which is bold.")
    also: tuple[str, ...] = key(
        (), list_of(to_text, commas=True), "Other forms of the word.", type=["array", "string"]
    )
    does: tuple[str, ...] = key(
        (), list_of(to_text), "In a game with a rules file, the sentences that run.", type=["array", "string"]
    )

    @property
    def word(self) -> str:
        return without_number(self.name)

    @property
    def number(self) -> str:
        """What stands for its number; empty if it takes none."""
        return self.name.removeprefix(self.word).strip()

    def reminder_for(self, number: str) -> str:
        if not (self.number and number):
            return self.reminder
        return re.sub(rf"(?<!\w){self.number}(?!\w)|<number>", lambda _: number, self.reminder)


KEYWORD_OPTIONS = keys_of(DeckKeyword)
KEYWORD_SCHEMA = {
    "anyOf": [
        {"type": ["string", "null"]},
        table_of(schemas_of(KEYWORD_OPTIONS)) | {"patternProperties": {_TRANSLATED.pattern: {}}},
    ]
}


def keyword_values(keywords: tuple[DeckKeyword, ...]) -> list[dict[str, str]]:
    """As layouts and chapters see them."""
    return [{name: getattr(each, name) for name in _SHOWN} for each in keywords]


def as_rules(keywords: tuple[DeckKeyword, ...]) -> Iterator[Table]:
    """Each that says what it `does`, as a rules file would have it."""
    for each in keywords:
        if key := next((key for key in each.entry if fold(key) == "does" and each.does), None):
            inner, outer = Table(each.entry.source), Table(each.entry.source)
            span = (each.place.start, each.place.end, *each.entry.spans[key][2:])
            inner[each.name], inner.spans[each.name] = each.entry[key], span
            outer["keywords"], outer.spans["keywords"] = inner, span
            yield outer


def without_number(name: str) -> str:
    return found[1] if (found := _WITH_NUMBER.fullmatch(name)) else name


def read_keywords(table: Table, reader: Reader) -> list[DeckKeyword]:
    """A text alone is the keyword's reminder."""
    keywords: list[DeckKeyword] = []
    for name, value in within_limit(table, reader).items():
        if isinstance(value, str):
            (entry := Table(table.source, table.start, table.end)).take(table, name, "reminder")
        else:
            entry = reader.table(table, name, f"{name}: {{color: navy, reminder: What it means.}}")
        keywords += filter(None, [read_keyword(name, table.key_place(name), entry, reader)])
    return keywords


def read_keyword(name: str, place: Place, entry: Table, reader: Reader) -> DeckKeyword | None:
    name = " ".join(name.split())
    if not 0 < len(name) <= _LONGEST_NAME or {*name} & {*"{}*[]\\"}:
        message = f'"{name[:_LONGEST_NAME]}" cannot be the name of a keyword'
        reader.report(Finding("bad-value", message, place, "use a few plain words, with no marks"))
        return None
    own = Table(entry.source, entry.start, entry.end)
    for option in entry:
        if not _TRANSLATED.fullmatch(option):
            own.take(entry, option, "color" if option == "colour" else option)
    return DeckKeyword(name, place, entry, **reader.settings(own, KEYWORD_OPTIONS, "a keyword"))


def without_repeats(keywords: list[DeckKeyword], reader: Reader) -> tuple[DeckKeyword, ...]:
    by_word: dict[str, DeckKeyword] = {}
    for keyword in keywords:
        if (first := by_word.setdefault(fold(keyword.word), keyword)) is not keyword:
            message, notes = (
                f'the keyword "{keyword.word}" is given twice',
                (Note("first here", first.place),),
            )
            reader.report(Finding("duplicate-key", message, keyword.place, "keep one", notes=notes))
    return tuple(by_word.values())
