"""Faults met while drawing, before it is known which card they are on."""

from pathlib import Path
from typing import NamedTuple

from deckforge.deck.findings import BadValue, Finding, Note, Place, Severity
from deckforge.deck.model import Card

BUILT_IN_LAYOUTS = Path(__file__).with_name("builtin")
_LAYOUT_MAY_MEND = ("overflow", "bad-value", "expression", "text-cut-off", "unsafe-text")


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

    def on(self, card: Card) -> Finding:
        """Points at the card where it can, since most people will change that and not the layout."""
        message = f'on "{card.name}", {self.message}' if self.names_card else self.message
        fields = [name for name in self.origin.fields if card.fields.get(name) not in (None, "")]
        place, notes = self.origin.place, tuple[Note, ...]()
        if fields or (self.names_card and card.entry):
            if (self.code in _LAYOUT_MAY_MEND or not fields) and not is_built_in(place):
                notes = (Note("drawn by this layer", place),)
            place = card.place_of(fields[0] if fields else "name")
        if self.about and (offset := place.text.find(self.about)) >= 0:
            place = Place(place.source, place.start + offset, place.start + offset + len(self.about))
        return Finding(self.code, message, place, self.hint, self.severity, notes, card.id)
