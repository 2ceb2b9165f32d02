"""What every ruleset's engine does with a setup."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any

from deckforge.deck.parsing.convert import Converter, describe, one_of
from deckforge.engine.game import BadSetup, Setup
from deckforge.findings.finding import BadValue
from deckforge.names import fold_key, suggest


def read_variant(setup: Setup, variants: Iterable[str]) -> str | None:
    """Raises BadSetup."""
    try:
        return one_of(variants)(setup.variant) if setup.variant else None
    except BadValue as fault:
        raise BadSetup(f"variant {fault.message}", fault.hint, "variant") from None


def read_overrides(given: Mapping[str, Any], settings: Mapping[str, Converter[Any]]) -> dict[str, Any]:
    """Raises BadSetup."""
    overrides = {}
    for key, value in given.items():
        if (name := fold_key(key)) not in settings:
            hint = "the number of players is given by itself" if name == "players" else suggest(key, settings)
            raise BadSetup(f"there is no setting {describe(key)}", hint, "rules", key)
        try:
            overrides[name] = settings[name](value)
        except BadValue as fault:
            raise BadSetup(f"{name} {fault.message}", fault.hint, "rules", key) from None
    return overrides


def fingerprint_of(rules: Any) -> str:
    """Of JSON data. Records keep it, so it must not change between releases."""
    return hashlib.sha256(json.dumps(rules).encode()).hexdigest()[:16]
