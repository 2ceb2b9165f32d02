"""Chairman, as deckforge sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from deckforge.deck import markup
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.keys import schemas_of
from deckforge.deck.parsing.reading import Reader
from deckforge.engine.compiled import CompilingRuleset, DeckRules
from deckforge.engine.deck_reading import report_repeated_name, report_unknown_fields
from deckforge.engine.ruleset import Guide, Review
from deckforge.findings.check import checks_in
from deckforge.games.chairman.kit import GIVEN_FIELDS, read_piece
from deckforge.games.chairman.rule_text import rule_text
from deckforge.games.chairman.settings import SETTINGS, ChairmanSettings, read_settings
from deckforge.games.starters import starter_parts

if TYPE_CHECKING:
    from deckforge.engine.hosting import Hosting
    from deckforge.engine.verification import Subject
    from deckforge.games.chairman.engine import ChairmanEngine


class Chairman(CompilingRuleset):
    card_fields = MappingProxyType({"piece": True, "value": False, "rule": False, "styled_rule": True})
    columns = ("piece", "value", "rule")
    checks = "deckforge.games.chairman.checks"

    def compile(self, deck: Deck) -> DeckRules:
        return ChairmanDeck(deck)

    def schema(self) -> Mapping[str, Any]:
        return {"card": schemas_of(GIVEN_FIELDS), "rules": SETTINGS.schema()}

    def starter(self) -> Mapping[str, Path]:
        return starter_parts("chairman", "examples/chairman")


class ChairmanDeck(DeckRules):
    def __init__(self, deck: Deck) -> None:
        findings = list(deck.findings)
        self.settings = settings = read_settings(deck, findings)
        if deck.cards:
            report_unknown_fields(deck.cards[0].defaults, deck, GIVEN_FIELDS, Reader(findings))
        cards = tuple(_read_card(card, deck, settings, Reader(findings, card.id)) for card in deck.cards)
        self.deck = replace(deck, rules=settings.as_data(), cards=cards, findings=tuple(findings))

    @cached_property
    def engine(self) -> "ChairmanEngine":
        from deckforge.games.chairman.engine import ChairmanEngine

        return ChairmanEngine(self.deck, self.settings)

    def check(self, deck: Deck) -> Review:
        modules = checks_in(Chairman.checks)
        return Review([finding for module in modules for finding in module.check(deck, self.settings)], set())

    def subjects(self) -> "Sequence[Subject]":
        from deckforge.games.chairman.claims import subjects

        return subjects(self.engine)

    def guide(self) -> Guide:
        from deckforge.games.chairman.rulebook.guide import ChairmanGuide

        return ChairmanGuide(self.engine)

    def hosting(self) -> "Hosting":
        from deckforge.games.chairman.table.hosting import ChairmanHosting

        return ChairmanHosting(self.engine)


def _read_card(card: Card, deck: Deck, settings: ChairmanSettings, reader: Reader) -> Card:
    report_repeated_name(card, deck, reader)
    if report_unknown_fields(card.entry, deck, GIVEN_FIELDS, reader) or not (
        read := read_piece(card, reader)
    ):
        return card
    piece, value = read
    styled = rule_text(piece, value, settings)
    rule = markup.escape(markup.plain(styled))
    return card.with_fields(piece=piece.value, value=value, rule=rule, styled_rule=styled)
