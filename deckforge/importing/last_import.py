"""What the last import brought, so that an update can tell it from what was done by hand."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.values import spelling
from deckforge.files.folder import Folder, read_bytes
from deckforge.findings.finding import BadValue

FILE = ".last-import.json"


def digest(value: Any) -> str:
    data = value if isinstance(value, bytes) else spelling(value).strip().encode(errors="surrogatepass")
    return hashlib.sha256(data).hexdigest()[:10]


@dataclass
class LastImport:
    """It holds digests, so that it repeats nothing private."""

    cards: dict[str, dict[str, str]] | None = None
    """Each card's fields, by id. None where it is not known what was imported."""
    pictures: dict[str, str] = field(default_factory=dict)
    formats: dict[str, str] = field(default_factory=dict)
    """The number formats that were declared, by field."""
    layouts: dict[str, str] = field(default_factory=dict)
    """Those that the import wrote, by path."""
    faces: bool | None = None

    @classmethod
    def of(cls, deck: Folder) -> LastImport:
        """A deck may lack the file, or have it damaged. An update is then more cautious."""
        try:
            data = json.loads(read_bytes(deck.locate(FILE), limits.YAML_BYTES * 2))
            cards = {card_id: dict(fields) for card_id, fields in data["cards"].items()}
            pictures, formats, layouts = (dict(data[key]) for key in ("pictures", "formats", "layouts"))
            return cls(cards, pictures, formats, layouts, data["faces"])
        except (BadValue, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return cls()

    def as_bytes(self) -> bytes:
        """A line for each card, so that version control shows which changed."""
        return (json.dumps(vars(self), separators=(",", ":")).replace('},"', '},\n"') + "\n").encode()


def digests(entry: Mapping[str, Any]) -> dict[str, str]:
    return {key: digest(value) for key, value in entry.items() if key != "deckforge"}
