"""A text that wants translating."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from deckforge.findings.finding import Place
from deckforge.layout.summary import is_figure

THEME = "theme"
CHAPTER = "rulebook"
FIELD_NAME = "field name"
JINJA = re.compile(r"\{\{.*?(?:\}\}|\Z)|\{%.*?(?:%\}|\Z)|\{#(?![\w-]+\}|\w{6}:).*?(?:#\}|\Z)", re.DOTALL)
_MARKS = re.compile(r"\{#?[\w-]+\}|\{#?\w+:|\[\[[^\[\]]*\]\]|https?://\S+|&\w+;")
_CODE = re.compile(r"#[0-9a-fA-F]{3,8}|[\w./-]+\.(?:png|jpe?g|webp|svg)")
_LETTERS = re.compile(r"[^\W\d_]+")

Key = tuple[str, str]
"""A PO file's msgctxt and msgid."""


class Translated(NamedTuple):
    """A translation."""

    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class Message:
    kind: str
    """A card's field, or game, keyword, layout, rulebook and so on."""
    text: str
    place: Place | None = None
    owner: str = ""
    """The card, keyword or file that has it. By this, a text that has changed finds its old translation."""
    subject: str = ""
    """The owner, as a finding or a translator is told of it."""
    card: str | None = None
    column: Translated | None = None
    """Its translation in a field like `text_de`."""
    is_optional: bool = False
    """Whether it often stays as it is, so that it is not missed."""
    plural: str = ""

    @property
    def key(self) -> Key:
        return self.kind, self.text


def has_words(text: str) -> bool:
    """Not if it is only numbers, icons, references or lone letters, or a colour or a picture's path."""
    if _CODE.fullmatch(text) or is_figure(text):
        return False
    runs = _LETTERS.findall(_MARKS.sub(" ", JINJA.sub(" ", text)))
    return any(len(run) > 1 or run.lower() == run.upper() for run in runs)
