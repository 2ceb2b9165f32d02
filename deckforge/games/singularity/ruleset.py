"""Singularity, as deckforge sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from deckforge.deck import markup
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.keys import as_hints, schemas_of
from deckforge.engine.deck_reading import GENERATED_FIELDS
from deckforge.engine.ruleset import Guide, Review, Ruleset
from deckforge.findings.check import checks_in
from deckforge.games.singularity.card_set import read_card_set
from deckforge.games.singularity.cards import GIVEN_FIELDS, CardRules
from deckforge.games.singularity.rule_text import rule_text
from deckforge.games.singularity.settings import SETTINGS
from deckforge.games.singularity.survey import Survey

if TYPE_CHECKING:
    from deckforge.engine.hosting import Hosting
    from deckforge.engine.verification import Subject
    from deckforge.games.singularity.engine import SingularityEngine

_STARTER_PARTS = ("cards.yaml", "templates", "art", "NOTICE")


class Singularity(Ruleset):
    card_fields = MappingProxyType(
        {name: name not in ("requires", "effects", "rule") for name in (*GIVEN_FIELDS, *GENERATED_FIELDS)}
    )
    columns = ("kind", "type", "points", "rule")
    checks = "deckforge.games.singularity.checks"

    def apply(self, deck: Deck) -> Deck:
        findings = list(deck.findings)
        card_set = read_card_set(deck, findings)
        derived = {rules.card: _with_derived_fields(rules) for rules in card_set.cards}
        cards = tuple(derived.get(card, card) for card in deck.cards)
        return replace(deck, rules=asdict(card_set.settings), cards=cards, findings=tuple(findings))

    def check(self, deck: Deck) -> Review:
        survey = Survey(deck)
        modules = [check.module for check in checks_in(self.checks) if hasattr(check.module, "check")]
        return Review([finding for module in modules for finding in module.check(survey)], survey.unfit())

    def schema(self) -> Mapping[str, Any]:
        return {"card": schemas_of(GIVEN_FIELDS), "rules": as_hints(SETTINGS.schema())}

    def starter(self) -> Mapping[str, Path]:
        # A wheel carries the deck inside the package; in a checkout it is the repository's root.
        here = Path(__file__).parent
        root = here / "starter" if (here / "starter").is_dir() else here.parents[2]
        return {part: root / part for part in _STARTER_PARTS}

    def engine(self, deck: Deck) -> "SingularityEngine":
        from deckforge.games.singularity.engine import SingularityEngine  # Listing cards needs no game.

        return SingularityEngine(deck)

    def subjects(self, deck: Deck) -> "Sequence[Subject]":
        from deckforge.games.singularity.proof.claims import subjects

        return subjects(self.engine(deck))

    def guide(self, deck: Deck) -> Guide:
        from deckforge.games.singularity.rulebook.guide import SingularityGuide

        return SingularityGuide(self.engine(deck))

    def hosting(self, deck: Deck) -> "Hosting":
        from deckforge.games.singularity.table.hosting import SingularityHosting

        return SingularityHosting(self.engine(deck))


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
