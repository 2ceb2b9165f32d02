"""A deck as this ruleset understands it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.engine.deck_reading import report_repeated_name, report_unknown_fields
from deckforge.findings.finding import Finding
from deckforge.games.singularity.cards import GIVEN_FIELDS, CardRules, read_card_rules
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects import read_effects
from deckforge.games.singularity.requirements import read_requirements
from deckforge.games.singularity.settings import SETTINGS, SingularitySettings

if TYPE_CHECKING:
    from deckforge.games.singularity.sentences.script import Script


@dataclass(frozen=True)
class CardSet:
    settings: SingularitySettings
    cards: tuple[CardRules, ...]
    """In the deck's order, reference cards and those with no copies included."""
    script: "Script | None" = None
    """None if no card that is dealt has a sentence."""


def read_card_set(deck: Deck, findings: list[Finding]) -> CardSet:
    """Reads what the designer wrote, so it gives the same before and after the ruleset is applied."""
    settings = SingularitySettings(**SETTINGS.read(deck, findings))
    if deck.cards:
        report_unknown_fields(deck.cards[0].defaults, deck, GIVEN_FIELDS, Reader(findings))
    cards = []
    for card in deck.cards:
        reader = Reader(findings, card.id)
        meant = report_unknown_fields(card.entry, deck, GIVEN_FIELDS, reader)
        rules_of_card = _read_as_meant(_as_written(card, meant), Context(deck, settings, reader))
        cards.append(rules_of_card and replace(rules_of_card, card=card))
        report_repeated_name(card, deck, reader)
    return _with_sentences(CardSet(settings, tuple(filter(None, cards))), deck, findings)


def _with_sentences(plain: CardSet, deck: Deck, findings: list[Finding]) -> CardSet:
    if not any(rules.sentences for rules in plain.cards):
        return plain
    from deckforge.games.singularity.sentences.reading import read_script  # Other decks need no parser.

    if (script := read_script(deck, plain.settings.tracks, plain.cards, findings)) is None:
        return plain
    powers = iter(script.powers)
    cards = tuple(replace(each, powers=next(powers)) if each.is_dealt else each for each in plain.cards)
    return CardSet(plain.settings, cards, script)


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
