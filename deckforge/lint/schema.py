"""A JSON Schema for cards.yaml, from which editors offer completion. Lint remains the judge."""

import json
from collections.abc import Mapping
from typing import Any

from deckforge import limits
from deckforge.deck.fields import Field
from deckforge.deck.model import FORMAT
from deckforge.deck.printing import CARDS, OUTPUTS, PAPERS
from deckforge.engine.ruleset import installed_rulesets, load_ruleset

SCHEMA_FILE = "cards.schema.json"

Schema = dict[str, Any]
_TEXT = {"type": ["string", "number", "boolean"]}
_FIELD_TYPES: dict[str, Schema] = {
    "text": _TEXT,
    "int": {"type": "integer"},
    "number": {"type": "number"},
    "bool": {"type": ["boolean", "string"]},
    "choice": {},
    "card": _TEXT,
    "list": {},
}


def _described(description: str, schema: Schema | None = None, **more: Any) -> Schema:
    return {"description": description, **(schema or {}), **more}


def _table(properties: Mapping[str, Schema], *, closed: bool = True) -> Schema:
    return {"type": "object", "properties": dict(properties), "additionalProperties": not closed}


_CARD = {
    "name": _described("What the card is called.", _TEXT),
    "id": _described("Names its files and links. Default: made from the name.", _TEXT),
    "copies": _described(
        "0 leaves it out of print and play.", type="integer", minimum=0, maximum=limits.COPIES
    ),
    "layout": _described("A layout in templates/cards/. Default: front.", _TEXT),
    "back": _described("A layout in templates/cards/, or none. Default: back.", _TEXT),
    "art": _described("A picture, by its path from the deck's folder.", type="string"),
    "artist": _described("Who made the picture.", _TEXT),
    "text": _described("Its rule. Takes **bold**, *italic*, {icon} and [[Card Name]].", _TEXT),
    "flavor": _described("A line or two of colour.", _TEXT),
    "rulings": _described("Answers to questions about it, for the rulebook.", type=["array", "string"]),
    "deckforge": _table(
        {
            "ignore": _described("Warnings to accept, each code with your reason.", type="object"),
            "formats": _described("For a field of this card, a number format of its own.", type="object"),
            "each": _described("Makes one card for each combination of these fields' values.", type="object"),
        }
    ),
}
_PRINT = {
    "card": _described("A preset, or a size like 63x88mm or 2.5x3.5in.", examples=list(CARDS)),
    "paper": _described("A preset, or a size like 210x297mm.", examples=list(PAPERS)),
    "orientation": _described("auto holds most cards.", enum=["auto", "portrait", "landscape"]),
    "margin": _described("The least from a card to the paper's edge, in mm."),
    "gap": _described("Between cards, in mm."),
    "bleed": _described("How far colour runs past the cut, in mm."),
    "safe": _described("How far text stays inside the cut, in mm."),
    "marks": _described("Any of crop, crosses and outlines; or none.", examples=[["crop", "crosses"]]),
    "ruler": _described("Print a ruler in the margin.", type="boolean"),
    "backs": _described("How backs are printed.", enum=["none", "duplex", "fold"]),
    "flip": _described("The edge that duplex turns on.", enum=["long", "short"]),
    "back_offset": _described("Shifts back pages right and down: [x, y] in mm."),
    "gutter": _described("Across the fold, in mm."),
    "low_ink": _described("Outlines and pale pictures.", type="boolean"),
    "blanks": _described("Fill the last sheet with cards to write on.", type="boolean"),
    "dpi": _described("The most pixels an inch that a picture keeps.", examples=[600, 300]),
    "outputs": _described("What build makes.", examples=[list(OUTPUTS)]),
}
_DECLARATION: dict[str, Schema] = {
    "type": {"enum": list(_FIELD_TYPES)},
    "min": {"type": "number"},
    "max": {"type": "number"},
    "required": {"type": "boolean"},
    "of": _described("The choices."),
    "format": _described("A spreadsheet's code for how its numbers print, such as 0%.", _TEXT),
    "public": _described("false keeps it out of the site and the rulebook.", type="boolean"),
}


def schema_file(fields: Mapping[str, Field] | None = None) -> bytes:
    return (json.dumps(deck_schema(fields), indent=2) + "\n").encode()


def deck_schema(fields: Mapping[str, Field] | None = None) -> Schema:
    """With a deck's declared `fields`, it completes those too."""
    rulesets = installed_rulesets()
    card = _table({name: _declared(field) for name, field in (fields or {}).items()} | _CARD, closed=False)
    game = {
        "title": _TEXT,
        "ruleset": _described("Leave it out for a deck that is only printed.", enum=rulesets),
    }
    sections = {
        "format": _described("The version of this file's format.", type="integer", maximum=FORMAT),
        "game": _described("May hold any values for layouts to look up.", _table(game, closed=False)),
        "rules": _described("The ruleset's settings.", type="object"),
        "print": _table(_PRINT),
        "defaults": _described("Fields for every card that lacks them.", {"$ref": "#/definitions/card"}),
        "fields": _described(
            "Your own fields, which lint then holds cards to.",
            type="object",
            additionalProperties={"anyOf": [_table(_DECLARATION), _DECLARATION["type"]]},
        ),
        "source": _described("The spreadsheet that the cards were imported from.", type="object"),
        "cards": {
            "type": "array",
            "items": {"allOf": [{"$ref": "#/definitions/card"}], "required": ["name"]},
        },
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A deckforge deck",
        **_table(sections),
        "patternProperties": {"^x-": {}},
        "allOf": [_under_ruleset(name) for name in rulesets],
        "definitions": {"card": card},
    }


def _declared(field: Field) -> Schema:
    given = {"minimum": field.min, "maximum": field.max, "examples": list(field.of) or None}
    return _FIELD_TYPES.get(field.type or "", {}) | {
        key: value for key, value in given.items() if value is not None
    }


def _under_ruleset(name: str) -> Schema:
    if (own := load_ruleset(name).schema()) is None:
        return {}
    game = {"properties": {"ruleset": {"const": name}}, "required": ["ruleset"]}
    return {
        "if": {"properties": {"game": game}, "required": ["game"]},
        "then": {
            "properties": {"rules": _table(own["rules"]), "cards": {"items": {"properties": own["card"]}}}
        },
    }
