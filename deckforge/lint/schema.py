"""A JSON Schema for cards.yaml, from which editors offer completion. Lint remains the judge."""

import json
from collections.abc import Mapping
from copy import deepcopy

from deckforge.deck.fields import Field
from deckforge.deck.loader import SECTIONS
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.parsing.convert import Schema
from deckforge.deck.parsing.keys import as_hints, schemas_of, table_of
from deckforge.deck.spreadsheets.recipe import SOURCE_KEYS
from deckforge.engine.ruleset import installed_rulesets, load_ruleset

SCHEMA_FILE = "cards.schema.json"
_RULES_FILE = {"type": "string", "pattern": r"\.[Yy][Aa]?[Mm][Ll]$"}


def schema_file(fields: Mapping[str, Field] | None = None) -> bytes:
    return (json.dumps(deck_schema(fields), indent=2) + "\n").encode()


def deck_schema(fields: Mapping[str, Field] | None = None) -> Schema:
    """With a deck's declared `fields`, it completes those too."""
    rulesets, sections = installed_rulesets(), deepcopy(schemas_of(SECTIONS))
    card = {name: field.schema() for name, field in (fields or {}).items()} | schemas_of(STANDARD_FIELDS)
    sections["game"]["properties"]["ruleset"]["anyOf"] = [
        {"enum": [*rulesets, "rules.yaml"]},
        _RULES_FILE,
    ]
    sections["defaults"]["$ref"] = "#/definitions/card"
    sections["source"]["properties"] = as_hints(schemas_of(SOURCE_KEYS))
    sections["cards"]["items"] = {"allOf": [{"$ref": "#/definitions/card"}], "required": ["name"]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A deckforge deck",
        **table_of(sections),
        "patternProperties": {"^x-": {}},
        "allOf": [*map(_under_ruleset, rulesets), _under_rules_file()],
        "definitions": {"card": table_of(card, True)},
    }


def _under_ruleset(name: str) -> Schema:
    if (own := load_ruleset(name).schema()) is None:
        return {}
    game = {"properties": {"ruleset": {"const": name}}, "required": ["ruleset"]}
    return {
        "if": {"properties": {"game": game}, "required": ["game"]},
        "then": {
            "properties": {"rules": table_of(own["rules"]), "cards": {"items": {"properties": own["card"]}}}
        },
    }


def _under_rules_file() -> Schema:
    game = {"properties": {"ruleset": _RULES_FILE}, "required": ["ruleset"]}
    does = {"description": "The sentences that run, if they differ from the printed text. It does not print."}
    return {
        "if": {"properties": {"game": game}, "required": ["game"]},
        "then": {"properties": {"cards": {"items": {"properties": {"does": does}}}}},
    }
