"""Faults met while drawing, before it is known which card they are on."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckforge.deck.model import Card
from deckforge.deck.parsing.values import Table, spelling
from deckforge.findings.finding import BadValue, Finding, Note, Place, Severity
from deckforge.names import fold

BUILT_IN_LAYOUTS = Path(__file__).with_name("builtin")
_LAYOUT_MAY_MEND = ("overflow", "bad-value", "expression", "text-cut-off", "unsafe-text")
_NEVER_AT_FAULT = ("id", "copies", "layout", "back", "deckforge")
_LONGEST_COINCIDENCE = 3  # characters: a cost of 1 is not to blame for "Draw 1 card"


def is_built_in(place: Place) -> bool:
    return place.source.path.parent == BUILT_IN_LAYOUTS


class Origin(NamedTuple):
    """An option in a layout, and the card fields that its value is made from."""

    place: Place
    fields: tuple[str, ...] = ()

    @property
    def subject(self) -> str:
        """What a message calls the text that is made here."""
        return self.fields[0].removeprefix("styled_") if self.fields else "text"


class Problem(NamedTuple):
    code: str
    message: str
    hint: str
    origin: Origin
    severity: Severity = "error"
    names_card: bool = True
    """False for what is the same on every card that has it, so that it is reported once."""
    about: str = ""
    """The characters at fault, so that the caret can stand under them."""

    @classmethod
    def of(cls, fault: BadValue, origin: Origin, about: str = "") -> "Problem":
        return cls(fault.code, fault.message, fault.hint, origin, about=about)

    def tolerated(self, outcome: str) -> "Problem":
        """As a warning, where the layout has asked to print all the same."""
        return self._replace(message=f"{self.message}, so {outcome}", severity="warning")

    def on(self, card: Card, drawn: Sequence[str] = (), game: Table | None = None) -> Finding:
        """Points at the card where it can, since most people will change that and not the layout.

        `drawn` are the texts that the layer at fault has on this card.
        """
        message, place, notes = self.message, self.origin.place, tuple[Note, ...]()
        field = self._field_at_fault(card, drawn)
        if (
            self.about
            and not (field and self._is_in(card.fields[field]))
            and (found := self._elsewhere(game))
        ):
            place = found
        elif field or (self.names_card and card.entry):
            if (self.code in _LAYOUT_MAY_MEND or not field) and not is_built_in(place):
                notes = (Note("drawn by this layer", place),)
            place = card.place_of(field or "name")
            if field and message.startswith(subject := f"the {self.origin.subject} does not fit"):
                message = f"the {field.removeprefix('styled_')} does not fit{message.removeprefix(subject)}"
        message = f'on "{card.name}", {message}' if self.names_card else message
        return Finding(
            self.code, message, self._within(place) or place, self.hint, self.severity, notes, card.id
        )

    def _field_at_fault(self, card: Card, drawn: Sequence[str]) -> str | None:
        """That which holds what the message is about, or else that of which most is drawn."""
        named = [name for name in self.origin.fields if card.fields.get(name) not in (None, "")]
        # A field that the layout does not name can reach a layer too, by `summary` or `card[name]`.
        others = card.fields if self.names_card and not self._within(self.origin.place) else ()
        ranks = {}
        for name in (*named, *(name for name in others if name not in _NEVER_AT_FAULT)):
            value = card.fields[name]
            length = _length_drawn(value, drawn)
            holds = self._is_in(value) or f'"{spelling(value)}"' in self.message
            if name in named or length > (0 if holds else _LONGEST_COINCIDENCE):
                ranks[name] = (holds and length > 0, holds, name in named and length > 0, length)
        return max(ranks, key=ranks.__getitem__, default=None)

    def _is_in(self, value: object) -> bool:
        return bool(self.about) and (fold(self.about) or self.about) in fold(spelling(value))

    def _elsewhere(self, game: Table | None) -> Place | None:
        """Where the layout or `game:` holds the characters at fault."""
        own = self.origin.place
        places = [] if is_built_in(own) else [own, Place(own.source, 0, len(own.source.text))]
        places += [game.place] if game else []
        return next(filter(None, map(self._within, places)), None)

    def _within(self, place: Place) -> Place | None:
        if self.about and (offset := place.text.find(self.about)) >= 0:
            return Place(place.source, place.start + offset, place.start + offset + len(self.about))
        return None


def _length_drawn(value: object, drawn: Sequence[str]) -> int:
    items = map(spelling, value if isinstance(value, list) else [value])
    return sum(len(item) for item in items if any(item in text for text in drawn))
