"""The ruleset of any deck whose `ruleset` names a file of rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from deckforge.deck.model import Deck
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import to_json
from deckforge.engine.compiled import CompilingRuleset, DeckRules
from deckforge.engine.deck_reading import report_repeated_name
from deckforge.engine.ruleset import Guide, Review
from deckforge.engine.setting_up import fingerprint_of
from deckforge.files.folder import is_file
from deckforge.files.source import read_source
from deckforge.findings.finding import BadValue, DeckError, Finding, Source
from deckforge.rules.parsing.splitting import sentences_of
from deckforge.rules.reading.rules_file import ReadGame, read_game

if TYPE_CHECKING:
    from deckforge.engine.hosting import Hosting
    from deckforge.engine.language import CardLanguage
    from deckforge.engine.scenarios import ScenarioResult
    from deckforge.engine.verification import Subject
    from deckforge.rules.proving.claims import RulesProver
    from deckforge.rules.running.engine import RulesEngine

SCENARIOS = "scenarios.yaml"


class OwnRules(CompilingRuleset):
    card_fields = MappingProxyType({})
    columns = ()

    def compile(self, deck: Deck) -> "OwnRulesDeck":
        return OwnRulesDeck(deck)

    def starter(self) -> Mapping[str, Path]:
        return {}

    def scenarios(self, deck: Deck) -> "Sequence[ScenarioResult]":
        from deckforge.rules.scenarios import play_scenarios

        return list(play_scenarios(self.engine(deck), source)) if (source := _scenarios_of(deck)) else []


class OwnRulesDeck(DeckRules):
    def __init__(self, deck: Deck) -> None:
        findings = list(deck.findings)
        self._source = _rules_source(deck, findings)
        self._read = self._source and read_game(deck, self._source, findings)
        for card in deck.cards:
            report_repeated_name(card, deck, Reader(findings, card.id))
        rules = self._read.settings.read(deck, findings) if self._read else deck.rules
        self.deck = replace(deck, rules=rules, findings=tuple(findings))
        if "does" in deck.field_names:
            cards = tuple(
                card if "does" in card.fields else card.with_fields(does=None) for card in deck.cards
            )
            self.deck = replace(self.deck, cards=cards, ruleset_fields={"does": False})

    @property
    def read(self) -> ReadGame:
        if not self._read:
            raise DeckError(*(each for each in self.deck.findings if each.severity == "error"))
        return self._read

    @cached_property
    def engine(self) -> "RulesEngine":
        from deckforge.rules.engine_with_bots import EngineWithBots

        tree = self.read.tree
        # Marks and reminders change nothing in play, but a line break ends a trigger.
        cards = [(card.name, card.copies, _as_read(card.text)) for card in tree.cards]
        fields = [(field.name, field.values, field.choices) for field in tree.fields]
        keywords = [(each.name, each.does) for each in self.deck.keywords if each.does]
        fingerprint = fingerprint_of([self.read.document, to_json(self.deck.rules), cards, fields, *keywords])
        return EngineWithBots(str(self.deck.ruleset), self.read, self.deck.rules, fingerprint)

    @cached_property
    def prover(self) -> "RulesProver":
        from deckforge.rules.proving.claims import RulesProver

        engine = self.engine
        assert self._source
        return RulesProver(engine, self._source)

    def subjects(self) -> "Sequence[Subject]":
        return self.prover.subjects if self._read else []

    def check(self, deck: Deck) -> Review:
        from deckforge.rules.trial_games import endless_loops

        return Review(list(endless_loops(self.engine, deck)) if self._read else [], set())

    def language(self) -> "CardLanguage":
        from deckforge.rules.language import RulesLanguage

        return RulesLanguage(self.read)

    def guide(self) -> Guide | None:
        from deckforge.rules.teaching.guide import RulesGuide

        return RulesGuide(self.engine, _scenarios_of(self.deck)) if self._read else None

    def hosting(self) -> "Hosting":
        from deckforge.rules.table.hosting import RulesHosting

        return RulesHosting(self.engine)


def _scenarios_of(deck: Deck) -> Source | None:
    path = deck.folder.locate(Path(str(deck.ruleset)).with_name(SCENARIOS).as_posix())
    return read_source(path) if is_file(path) else None


def _as_read(text: str) -> list[tuple[list[str], bool]]:
    return [([word.text for word in each.words], each.starts_line) for each in sentences_of(text)]


def _rules_source(deck: Deck, findings: list[Finding]) -> Source | None:
    try:
        return read_source(deck.folder.file(str(deck.ruleset), "unknown-ruleset"))
    except BadValue as fault:
        findings.append(fault.at(deck.game.place_of("ruleset")))
    except DeckError as error:
        findings += error.findings
    return None
