"""The language that a deck is printed in.

Cards stay as they were written, so the engine, ids and a layout's choices are the same in every language.
Words are translated only as they are printed. This class leaves them alone; `translations/` has those that
do not.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from deckforge import limits
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import BadValue, Finding, Place, Source

T = TypeVar("T")
SLOT = re.compile(r"\{([a-z_]+)\}")


class Said(str):
    """Words that have been through translation. German's "Gift" must not go through it again."""


class Edition:
    code = ""
    """Of its language. Empty if the deck does not say."""
    translates = False
    """Whether the deck's own words change, and not only the theme's."""
    stamp = ""
    """Differs whenever the translations do."""

    def say(self, value: T, card: str | None = None, place: Place | None = None, kind: str = "layout") -> T:
        """A text, or a list of them, as it prints. `card` is the id of the card that it is printed for.

        `place` and `kind` describe a text that turns out to be no value of a card or of `game:`.
        """
        return value

    def label(self, name: str) -> str:
        """A field's name, where that is printed."""
        return name

    def place_of(self, value: object, card: str) -> Place | None:
        """Where the translation of a card's value is written."""
        return None

    def layout_text(self, text: str, place: Place) -> tuple[str, Place]:
        """A text layer's `value` with its fixed words translated, and where that is written."""
        return text, place

    def chapter(self, source: Source, reserved: Collection[str]) -> Source:
        """`reserved` are the names that no rule may have."""
        return source

    def phrase(self, english: str, **values: Any) -> str:
        """Words of the theme, with a value in each {slot}."""
        return filled(english, values)

    def counted(self, count: int, one: str, many: str, **values: Any) -> str:
        """As `phrase`, in the form for this count, which fills {n}."""
        return filled(one if count == 1 else many, values | {"n": f"{count:,}"})

    def phrases(self) -> Mapping[str, str]:
        """The translated words of the theme, for its scripts."""
        return {}

    def warnings(self) -> list[Finding]:
        """About the words that have been asked for so far."""
        return []


def filled(text: str, values: Mapping[str, Any]) -> str:
    """Raises BadValue if a theme or a translation would make a huge text of it."""
    if "{" not in text:
        return text
    words = {name: spelling(value) for name, value in values.items()}
    if text.count("{") * max(map(len, words.values()), default=0) > limits.YAML_BYTES:
        raise BadValue("these words would be too long with their slots filled", "use fewer slots", "limit")
    return SLOT.sub(lambda slot: words.get(slot[1], slot[0]), text)


AS_WRITTEN = Edition()
