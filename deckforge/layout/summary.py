"""Sorts a card's own fields by how they are best shown, for layouts that must suit any deck."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from deckforge import limits
from deckforge.deck.edition import Said
from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import to_color

PALETTE = ("#1f6f78", "#a63d40", "#3f51a3", "#3c7a3e", "#7b4397", "#b3591b", "#44566c", "#a8326e")
UNTICKED = frozenset(("", "-", "0", "false", "n", "nein", "no", "non", "☐"))
_TICKED = frozenset(("x", "y", "yes", "true", "ja", "oui", "✓", "✔", "✔️", "☑", "✅", "●", "○", "〇", "×"))
# Such as 3, 2/2, 1d6, $4, 25%, 2RR and {sun}{sun}.
_FIGURE = re.compile(
    r"[^\W\d]{0,2}\W{0,2}[0-9][\W\d]*(?:[^\W\d]{1,3}[\W\d]*)?|[\W\d]*(?:\{[\w-]+\}[\W\d]*)+|\*/\*"
)
_OF_A_NUMBER = re.compile(r"(^|[ _])(cost|price|mana|power|value|points|vp|attack|damage|health|strength)$")
_MOST_STATS = 5
_LONGEST_STAT = 4
_LONGEST_FIGURE = 7
_LONGEST_TAG = 24
_MOST_TAGS = 3
_LONGEST_NOTE = limits.TEXT_CHARACTERS // 2  # No card holds this much, so cutting it hides no overflow.


class Summariser:
    """A field is shown the same way on every card, going by all the values that it has."""

    def __init__(self, deck: Deck) -> None:
        hidden = {*STANDARD_FIELDS, *(name for name, shown in deck.ruleset_fields.items() if not shown)}
        source = deck.document.get("source")
        self.is_imported = isinstance(source, Mapping) and source.get("version") not in (None, 1)
        hidden |= {name for name, declared in deck.fields.items() if declared.public is False}
        self.edition = deck.edition
        self.roles: dict[str, str] = {}
        for name in deck.field_names:
            if name not in hidden:
                values = [card.fields[name] for card in deck.cards if card.fields.get(name) not in (None, "")]
                self.roles[name] = "text" if name == "styled_rule" else _role(name, values)
        # The first tag, such as a suit or a faction, picks the colour.
        tags = [name for name, role in self.roles.items() if role == "tag"]
        self.ticks = {
            name for name in tags if are_ticks(name, (c.fields[name] for c in deck.cards if name in c.fields))
        }
        self.group_field = next((name for name in tags if name not in self.ticks), "")
        groups = dict.fromkeys(spelling(card.fields.get(self.group_field)) for card in deck.cards)
        self.colors = {group: PALETTE[n % len(PALETTE)] for n, group in enumerate(filter(None, groups))}

    def summarise(self, card: Card) -> dict[str, Any]:
        color = self.colors.get(spelling(card.fields.get(self.group_field)), PALETTE[0])
        stats: list[dict[str, Any]] = []
        tags: list[str] = []
        notes: list[str] = []
        said = self.edition.label
        for name, role in self.roles.items():
            value = card.fields.get(name)
            if not (text := spelling(value)) or value is False:
                continue
            if name in self.ticks and text.lower() in UNTICKED:
                continue
            label = name.replace("_", " ").capitalize()
            if role == "color":
                color = str(to_color(value))
            elif role == "stats" and isinstance(value, Mapping) and len(stats) + len(value) <= _MOST_STATS:
                stats += (
                    [{"label": said(key), "value": n} for key, n in value.items()]
                    if any(value.values())
                    else []
                )
            elif role == "stat" and len(stats) < _MOST_STATS:
                stats.append({"label": said(label), "value": text})
            elif role == "tag" and (len(tags) < _MOST_TAGS or name in self.ticks):
                tags.append(said(label) if value is True or name in self.ticks else self._joined(value, card))
            else:
                is_lines = isinstance(value, list) and any(
                    len(spelling(item)) > _LONGEST_TAG for item in value
                )
                text = self._joined(value, card, "\n" if is_lines else ", ")
                text = text[:_LONGEST_NOTE] if self.is_imported else text
                note = text if role == "text" else f"**{said(label)}:** {text}"
                notes.append(Said(note) if self.edition.translates else note)
        return {"color": color, "stats": stats, "tags": tags, "notes": notes, "imported": self.is_imported}

    def _joined(self, value: Any, card: Card, between: str = ", ") -> str:
        if not self.edition.translates and between == ", ":
            return spelling(value)
        value = self.edition.say(value, card.id)
        return Said(
            between.join(map(spelling, value)) if isinstance(value, list | tuple) else spelling(value)
        )


def _role(name: str, values: list[Any]) -> str:
    if name.lower() in ("color", "colour"):
        with suppress(BadValue):
            if all(map(to_color, values)):
                return "color"
    if all(isinstance(value, Mapping) and all(map(_is_stat, value.values())) for value in values):
        return "stats"
    if all(map(_is_stat, values)) and any(isinstance(value, int | float) for value in values):
        return "stat"
    if all(not isinstance(value, Mapping) and len(spelling(value)) <= _LONGEST_TAG for value in values):
        return (
            "note"
            if any(type(value) is not bool and isinstance(value, int | float) for value in values)
            else "tag"
        )
    return "text" if name.lower() in ("description", "effect", "ability", "rules") else "note"


def are_ticks(heading: str, values: Iterable[Any]) -> bool:
    """Such as X or nothing, where it is the heading that says something."""
    marks = {spelling(value).lower() for value in values}
    # Under Cost, or beside a 0, an X is a number.
    if "x" in marks and _OF_A_NUMBER.search(heading):
        return False
    return marks <= _TICKED | UNTICKED - {"0"} and len(marks & _TICKED) <= 1 and bool(marks - {"", "-", "n"})


def is_figure(value: Any) -> bool:
    return bool(_FIGURE.fullmatch(spelling(value)[:100]))


def _is_stat(value: Any) -> bool:
    if isinstance(value, int | float) and type(value) is not bool:
        return len(spelling(value)) <= _LONGEST_FIGURE
    return isinstance(value, str) and len(value) <= _LONGEST_STAT
