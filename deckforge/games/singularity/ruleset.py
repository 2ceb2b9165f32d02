"""Singularity, as deckforge sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from deckforge.deck import markup
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.keys import as_hints, schemas_of
from deckforge.deck.parsing.values import Table
from deckforge.engine.compiled import CompilingRuleset, DeckRules
from deckforge.engine.deck_reading import GENERATED_FIELDS
from deckforge.engine.ruleset import Guide, Review
from deckforge.findings.check import checks_in
from deckforge.findings.finding import Finding
from deckforge.games.singularity.card_set import read_card_set
from deckforge.games.singularity.cards import GIVEN_FIELDS, CardRules
from deckforge.games.singularity.rule_text import rule_text
from deckforge.games.singularity.settings import SETTINGS
from deckforge.games.singularity.survey import Survey
from deckforge.games.starters import starter_parts

if TYPE_CHECKING:
    from deckforge.engine.hosting import Hosting
    from deckforge.engine.language import CardLanguage
    from deckforge.engine.verification import Subject
    from deckforge.games.singularity.engine import SingularityEngine


class Singularity(CompilingRuleset):
    card_fields = MappingProxyType(
        {name: name not in ("requires", "effects", "rule") for name in (*GIVEN_FIELDS, *GENERATED_FIELDS)}
    )
    columns = ("kind", "type", "points", "rule")
    checks = "deckforge.games.singularity.checks"

    def compile(self, deck: Deck) -> DeckRules:
        return SingularityDeck(deck)

    def schema(self) -> Mapping[str, Any]:
        return {"card": schemas_of(GIVEN_FIELDS), "rules": as_hints(SETTINGS.schema())}

    def cards_from_rows(
        self, deck: Deck, rows: Sequence[Table], findings: list[Finding]
    ) -> Sequence[Mapping[str, Any]]:
        from deckforge.games.singularity.ideas import IdeaTable

        return list(IdeaTable(deck, deck.rules["tracks"], rows, findings).cards())

    def starter(self) -> Mapping[str, Path]:
        return starter_parts("singularity", ".")


class SingularityDeck(DeckRules):
    def __init__(self, deck: Deck) -> None:
        findings = list(deck.findings)
        read = read_card_set(deck, findings)
        derived = {rules.card: replace(rules, card=_with_derived_fields(rules)) for rules in read.cards}
        cards = tuple(derived[card].card if card in derived else card for card in deck.cards)
        self.deck = replace(deck, rules=asdict(read.settings), cards=cards, findings=tuple(findings))
        self.card_set = replace(read, cards=tuple(derived.values()))

    @cached_property
    def engine(self) -> "SingularityEngine":
        from deckforge.games.singularity.engine import SingularityEngine

        return SingularityEngine(self.deck, self.card_set)

    def check(self, deck: Deck) -> Review:
        survey = Survey(deck, self.card_set)
        modules = checks_in(Singularity.checks)
        return Review([finding for module in modules for finding in module.check(survey)], survey.unfit())

    def subjects(self) -> "Sequence[Subject]":
        from deckforge.games.singularity.proof.claims import subjects

        return subjects(self.engine)

    def guide(self) -> Guide:
        from deckforge.games.singularity.rulebook.guide import SingularityGuide

        return SingularityGuide(self.engine)

    def language(self) -> "CardLanguage":
        from deckforge.games.singularity.sentences.language import SingularityLanguage

        return SingularityLanguage(self.deck, self.card_set.settings.tracks, self.card_set.cards)

    def hosting(self) -> "Hosting":
        from deckforge.games.singularity.table.hosting import SingularityHosting

        return SingularityHosting(self.engine)


def _with_derived_fields(rules: CardRules) -> Card:
    styled = rule_text(rules)
    return rules.card.with_fields(
        kind=rules.kind.value,
        points=dict(rules.points),
        type=list(rules.types),
        requires=[requirement.as_data() for requirement in rules.requires],
        effects=[effect.as_data() for effect in rules.effects],
        rule=markup.escape(markup.plain(styled)),
        styled_rule=styled,
    )
