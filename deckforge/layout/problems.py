"""Faults met while drawing, before it is known which card they are on."""

from typing import NamedTuple

from deckforge.deck.findings import BadValue, Finding, Note, Place, Severity
from deckforge.deck.model import Card


class Origin(NamedTuple):
    """An option in a layout, and the card fields that its value is made from."""

    place: Place
    fields: tuple[str, ...] = ()


class Problem(NamedTuple):
    code: str
    message: str
    hint: str
    origin: Origin
    severity: Severity = "error"
    names_card: bool = True
    """False for what is the same on every card that has it, so that it is reported once."""

    @classmethod
    def of(cls, fault: BadValue, origin: Origin, subject: str = "") -> "Problem":
        return cls(fault.code, f"{subject} {fault.message}".lstrip(), fault.hint, origin)

    def on(self, card: Card) -> Finding:
        """Points at the card's own field where there is one, since that is what most people will change."""
        message = f'on "{card.name}", {self.message}' if self.names_card else self.message
        fields = [name for name in self.origin.fields if card.fields.get(name) not in (None, "")]
        if not fields:
            return Finding(self.code, message, self.origin.place, self.hint, self.severity, card=card.id)
        notes = (Note("drawn by this layer", self.origin.place),) if self.code in _LAYOUT_MAY_MEND else ()
        return Finding(self.code, message, card.place_of(fields[0]), self.hint, self.severity, notes, card.id)


_LAYOUT_MAY_MEND = ("overflow", "bad-value", "expression", "text-cut-off", "unsafe-text")
