"""A deck as this ruleset understands it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from deckforge.deck.findings import Finding
from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.names import closest, suggest
from deckforge.deck.reading import Reader
from deckforge.deck.values import Table
from deckforge.games.singularity.cards import CardRules, read_card_rules
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects import read_effects
from deckforge.games.singularity.requirements import read_requirements
from deckforge.games.singularity.settings import SETTINGS, Settings

GIVEN_FIELDS = ("kind", "points", "type", "requires", "effects")
GENERATED_FIELDS = ("rule", "styled_rule")


@dataclass(frozen=True)
class CardSet:
    settings: Settings
    cards: tuple[CardRules, ...]
    """In the deck's order, reference cards and those with no copies included."""


def read_card_set(deck: Deck, findings: list[Finding]) -> CardSet:
    """Reads what the designer wrote, so it gives the same before and after the ruleset is applied."""
    # The loader has already reported a `rules` of the wrong shape.
    rules = Reader([]).table(deck.document, "rules", "")
    settings = Settings(**Reader(findings).settings(rules, SETTINGS, "rules"))
    known = (*STANDARD_FIELDS, *GIVEN_FIELDS, *deck.fields)
    if deck.cards:
        _report_unknown_fields(deck.cards[0].defaults, known, Reader(findings))
    cards = []
    for card in deck.cards:
        reader = Reader(findings, card.id)
        meant = _report_unknown_fields(card.entry, known, reader)
        rules_of_card = _read_as_meant(_as_written(card, meant), Context(deck, settings, reader))
        cards.append(rules_of_card and replace(rules_of_card, card=card))
        _report_repeated_name(card, deck, reader)
    return CardSet(settings, tuple(filter(None, cards)))


def _read_as_meant(card: Card, context: Context) -> CardRules | None:
    """Reads on past a missing kind, so that the card's other faults are reported in the same run."""
    if rules := read_card_rules(card, context):
        return rules
    if context.reader.findings[-1].code == "kind-in-type":
        return read_card_rules(_as_written(card, {"type": "kind"}), context)
    context.points(card.table_with("points"), "points")
    read_requirements(card.table_with("requires"), context)
    read_effects(card.table_with("effects"), context)
    return None


def _as_written(card: Card, renamed: Mapping[str, str]) -> Card:
    """Without derived fields, and with some keys under other names."""
    entry = Table(card.entry.source, card.entry.start, card.entry.end)
    for key in card.entry:
        entry.take(card.entry, key, renamed.get(key))
    fields = {
        key: value for table in (card.defaults, entry) for key, value in table.items() if value is not None
    }
    return replace(card, entry=entry, fields=fields)


def _report_unknown_fields(table: Table, known: tuple[str, ...], reader: Reader) -> dict[str, str]:
    """Returns the ruleset's field that each was probably meant to be."""
    unknown = [key for key in table if key not in known]
    for key in unknown:
        if key in GENERATED_FIELDS:
            message = f"{key} is written for you, from kind, type, requires and effects"
            hint = "remove it; a further rule in your own words goes under text:"
        else:
            message, hint = f'a card has no field "{key}"', suggest(key, known)
            if not closest(key, known):
                hint += "; or declare a field of your own under fields:"
        reader.report(Finding("unknown-key", message, table.key_place(key), hint))
    meant = {key: closest(key, known) for key in unknown}
    return {
        key: field for key, field in meant.items() if field and field in GIVEN_FIELDS and field not in table
    }


def _report_repeated_name(card: Card, deck: Deck, reader: Reader) -> None:
    if (first := deck.cards_called(card.name)[0]) is not card:
        message = f'there is already a card called "{first.name}", at {first.place_of("name")}'
        hint = "rename one: rules refer to cards by name"
        reader.report(Finding("duplicate-name", message, card.place_of("name"), hint))
