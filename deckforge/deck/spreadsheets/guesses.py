"""Tells the designer of each guess that a reading makes, and how to overrule it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from deckforge.findings.finding import Finding, Place
from deckforge.names import some

KEEPABLE = {
    "hidden-rows": "to print such rows",
    "struck-text": "to print what is struck out",
    "comment-rows": "to print such rows",
    "heading-rows": "to print such rows",
    "unfinished-rows": "to print such rows",
    "total-rows": "to print such rows",
    "continued-rows": "to make each a card of its own",
    "side-tables": "to keep such columns",
    "headings": "to keep them apart",
    "markup": "to print all as it is typed",
}
"""What `--keep` takes, each with the words that offer it."""
# The designer marked these, and was told at the import, so a linked deck is not told at every build.
_DELIBERATE = ("hidden-rows", "struck-text", "side-tables", "markup")
_QUOTED = 30


@dataclass
class Guesses:
    keep: Collection[str] = ()
    accepted: Collection[str] = ()
    """The guesses to make without a word: a kind, or a kind and the start of one row."""
    made: dict[str, None] = field(default_factory=dict)
    """Those that can be accepted."""
    _places: dict[tuple[str, str, str], list[Place]] = field(default_factory=dict)

    def makes(self, kind: str, code: str, message: str, place: Place, row: str = "") -> bool:
        """Whether to act on a guess of a kind in KEEPABLE. If so, it is reported."""
        if kind in self.keep:
            return False
        guess = kind if kind in _DELIBERATE or not row else " ".join([kind, *row[:_QUOTED].split()])
        if kind in _DELIBERATE or row:
            self.made[guess] = None
        if guess not in self.accepted:
            self.warn(code, message, place, f"{KEEPABLE[kind]}, import with --keep {kind}")
        return True

    def warn(self, code: str, message: str, place: Place, hint: str) -> None:
        """The same words about several cells make one finding."""
        self._places.setdefault((code, message, hint), []).append(place)

    def findings(self) -> list[Finding]:
        found = []
        for (code, message, hint), (first, *others) in self._places.items():
            cells = [cell for cell in dict.fromkeys(place.cell for place in others) if cell != first.cell]
            sheet = first.cell.rpartition("!")[0] + "!"
            also = f" (also at {some([cell.removeprefix(sheet) for cell in cells])})" if cells else ""
            found.append(Finding(code, message + also, first, hint, "warning"))
        return found
