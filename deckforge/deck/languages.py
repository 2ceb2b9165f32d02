"""Language codes, and the fields like `name_de` that hold translations."""

import re
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.convert import takes, to_text
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import BadValue
from deckforge.names import fold_key

_CODE = re.compile(r"([a-z]{2,3})(?:_([a-z]{4}))?(?:_([a-z]{2}|[0-9]{3}))?")
NOT_WORDS = ("id", "copies", "layout", "back", "art", "deckforge", "does")
"""The fields that are the same in every language."""


@takes(type="string")
def to_language(value: Any) -> str:
    """`pt_br` gives pt-BR."""
    if not (match := _CODE.fullmatch(fold_key(text := to_text(value)))):
        raise BadValue(f'cannot be "{text}"', "use a language's code, like de, fr, es or pt-BR")
    language, script, region = match.groups("")
    return "-".join(filter(None, (language, script.title(), region.upper())))


def with_columns_set_aside(deck: Deck) -> Deck:
    """Translations stay among their cards' fields, but no check, ruleset or summary hears of them."""
    if not deck.languages or not deck.cards or not (found := _translation_columns(deck)):
        return deck
    defaults = _only(deck.cards[0].defaults, lambda key: key not in found)

    def set_aside(card: Card) -> Card:
        places = {name: card.place_of(name) for name in found if name in card.fields}
        entry = _only(card.entry, lambda key: key not in found)
        return replace(card, entry=entry, defaults=defaults, places={**(card.places or {}), **places})

    return replace(
        deck,
        cards=tuple(map(set_aside, deck.cards)),
        fields={name: field for name, field in deck.fields.items() if name not in found},
        translation_columns={**deck.translation_columns, **found},
    )


def _translation_columns(deck: Deck) -> dict[str, tuple[str, str]]:
    originals = {fold_key(name): name for name in deck.field_names}
    source = deck.document.get("source")
    if isinstance(source, Mapping) and isinstance(headings := source.get("columns"), Mapping):
        from deckforge.deck.spreadsheets.vocabulary import field_name

        # The column Effect became text, so Effect DE translates text.
        originals = {field_name(str(heading)): name for name, heading in headings.items()} | originals
    found = {}
    for name in deck.field_names:
        for language in deck.languages:
            original = originals.get(translated_key(name, language))
            if original and original not in NOT_WORDS and name not in deck.private_fields:
                found[name] = (original, language)
    return found


def translated_key(key: str, language: str) -> str:
    """`text_de` and `Text (DE)` give text. Empty for a key that is not in this language."""
    folded, ending = fold_key(re.sub(r"[()]", " ", key)), f"_{fold_key(language)}"
    return folded.removesuffix(ending) if folded.endswith(ending) else ""


def _only(table: Table, is_kept: Callable[[str], bool]) -> Table:
    kept = copy(table)
    for key in [key for key in table if not is_kept(key)]:
        del kept[key]
    return kept
