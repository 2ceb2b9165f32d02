"""What every ruleset's engine does with a setup."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any

from deckforge.deck.parsing.convert import one_of
from deckforge.engine.game import BadSetup, Setup
from deckforge.findings.finding import BadValue


def read_variant(setup: Setup, variants: Iterable[str]) -> str | None:
    """Raises BadSetup."""
    try:
        return one_of(variants)(setup.variant) if setup.variant else None
    except BadValue as fault:
        raise BadSetup(f"variant {fault.message}", fault.hint, "variant") from None


def fingerprint_of(rules: Any) -> str:
    """Of JSON data. Records keep it, so it must not change between releases."""
    return hashlib.sha256(json.dumps(rules).encode()).hexdigest()[:16]
