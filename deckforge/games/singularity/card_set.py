"""A deck as this ruleset understands it."""

from dataclasses import dataclass

from deckforge.deck.findings import Finding
from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.names import closest, suggest
from deckforge.deck.reading import Reader
from deckforge.deck.values import Table
from deckforge.games.singularity.cards import CardRules, read_card_rules
from deckforge.games.singularity.context import Context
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
        if "kind" in card.fields or "kind" not in meant:
            cards.append(read_card_rules(card, Context(deck, settings, reader)))
        _report_repeated_name(card, deck, reader)
    return CardSet(settings, tuple(filter(None, cards)))


def _report_unknown_fields(table: Table, known: tuple[str, ...], reader: Reader) -> list[str | None]:
    """Returns the fields that were probably meant."""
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
    return [closest(key, known) for key in unknown]


def _report_repeated_name(card: Card, deck: Deck, reader: Reader) -> None:
    if (first := deck.cards_called(card.name)[0]) is not card:
        message = f'there is already a card called "{first.name}", at {first.place_of("name")}'
        hint = "rename one: rules refer to cards by name"
        reader.report(Finding("duplicate-name", message, card.place_of("name"), hint))
