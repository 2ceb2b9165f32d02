"""Reads a deck's rules file and its cards' text into one game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from deckforge import limits
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.convert import one_of, whole_between
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table, spelling, to_json
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.engine.settings import Setting, Settings
from deckforge.findings.finding import DeckError, Finding, Place, Source, has_errors
from deckforge.names import fold, fold_key
from deckforge.rules.meaning.glossary import Glossary
from deckforge.rules.meaning.nouns import size_of
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.parsing.lexicon import Lexicon
from deckforge.rules.parsing.parser import Node, SentenceParser, parser_for
from deckforge.rules.reading.advice import as_finding
from deckforge.rules.reading.blocks import BlockReader, items_of
from deckforge.rules.reading.card_facts import add_cards, parts_of
from deckforge.rules.reading.declarations import Declarations, to_players
from deckforge.rules.reading.definitions import Definitions
from deckforge.rules.reading.texts import TextReader, Unreadable, WholeText
from deckforge.rules.reading.whole_game import check_whole_game
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import CardKind, GameTree, Ranking
from deckforge.rules.tree.parts import GameSetting
from deckforge.rules.tree.steps import CardAbility, CreateCard, StandingRule
from deckforge.rules.tree.values import YOU, CounterValue, Value

RULES_FORMAT = 1
_PARTS = ("setup", "round", "turn", "cleanup", "scoring")
KEYS = (
    "format",
    "players",
    "teams",
    "settings",
    "zones",
    "counters",
    "markers",
    "states",
    "stats",
    "terms",
    "words",
    "keywords",
    "always",
    "each player starts from",
    *_PARTS,
    "ends when",
    "winner",
    "match ends when",
)
USUAL_ENDING = "finished"
_CORE_VERBS = (
    "reveal",
    "choose",
    "look",
    "name",
    "put",
    "create",
    "roll",
    "keep",
    "take",
    "remove",
    "give",
    "pay",
    "spend",
    "lose",
    "gain",
)


@dataclass
class ReadGame:
    tree: GameTree
    cards: Sequence[Card]
    """By kind."""
    settings: Settings
    by_setting: dict[GameSetting, Setting]
    texts: TextReader
    document: Any
    """The rules file, as JSON data."""


def read_game(deck: Deck, source: Source, findings: list[Finding]) -> ReadGame | None:
    """None if the rules have an error. A card whose text cannot be read gets only a warning."""
    own: list[Finding] = []
    try:
        game = _RulesReader(deck, source, own).read()
    except DeckError as error:
        game, own = None, [*own, *error.findings]
    findings += own
    return None if has_errors(own) else game


def running_field(card: Card) -> str:
    return "does" if card.fields.get("does") is not None else "text"


@cache
def _grammar_words(parser: SentenceParser) -> Lexicon:
    lexicon = Lexicon()
    lexicon.add_grammar_words(parser.words)
    for verb in _CORE_VERBS:
        lexicon.add_verb(verb)
    return lexicon


class _RulesReader:
    def __init__(self, deck: Deck, source: Source, findings: list[Finding]) -> None:
        self.deck, self.source, self.reader = deck, source, Reader(findings)
        self.document = self._top_level(read_yaml(source, findings))
        self.cards = list({fold(card.name): card for card in reversed(deck.cards) if card.copies}.values())[
            ::-1
        ]
        self.game = Glossary(Lexicon())
        self.declarations = Declarations(self.game, self.document, self.reader)
        self.definitions = Definitions(self.declarations)
        self.guarded = self.definitions.guarded

    def read(self) -> ReadGame:
        game, document, declarations, definitions = (
            self.game,
            self.document,
            self.declarations,
            self.definitions,
        )
        fewest, most = self.reader.get(document, "players", to_players, (2, 2))
        teams = self.reader.get(document, "teams", whole_between(2, limits.GAME_PLAYERS), 0)
        game.has_teams = bool(teams)
        game.starts_from_seat_1 = (
            self.reader.get(document, "each player starts from", one_of(("you", "seat 1")), "") == "seat 1"
        )
        definitions.declare_keywords(len(self.cards))
        add_cards(game, self.deck, self.cards)
        for read in (
            declarations.read_zones,
            declarations.read_counters,
            declarations.read_markers,
            declarations.read_states,
            declarations.read_stats,
        ):
            read()
        parser = parser_for(definitions.declare_words())
        game.lexicon.parent = _grammar_words(parser)
        self.blocks = definitions.blocks = BlockReader(texts := TextReader(game, parser))
        settings = self._stage(definitions.read_settings)
        for read in (definitions.read_terms, definitions.read_words):
            self._stage(read)
        definitions.read_keywords()
        fields = [*game.fields.values(), *(each.field for each in game.keywords)]
        tree = GameTree(
            fewest, most, teams, [], [game.box, *game.zones], game.counters, fields, list(definitions.words)
        )
        self._stage(lambda: self._read_course(tree))
        tree.cards = [self._card(kind, card) for kind, card in enumerate(self.cards)]
        self._finish(tree)
        self.reader.findings.extend(check_whole_game(tree, self.document, self.cards))
        return ReadGame(tree, self.cards, settings, definitions.settings, texts, to_json(document))

    def _stage(self, read: Any) -> Any:
        """What is misread here would make every later sentence that uses it fail too."""
        if has_errors(self.reader.findings):
            raise DeckError
        result = read()
        if has_errors(self.reader.findings):
            raise DeckError
        return result

    def _top_level(self, document: Any) -> Table:
        if not isinstance(document, Table):
            hint = "start with a line like players: 2, and see the manual's page on a game of your own"
            raise DeckError(
                Finding("bad-rules", f"{self.source.name} has no rules in it", self.source.line(1), hint)
            )
        key = next((key for key in document if fold_key(key) == "format"), "format")
        if (version := self.reader.get(document, key, whole_between(1, 10**9), RULES_FORMAT)) > RULES_FORMAT:
            message = (
                f"these rules are in format {version}, and this deckforge reads up to format {RULES_FORMAT}"
            )
            raise DeckError(Finding("newer-format", message, document.place_of(key), "upgrade deckforge"))
        document = self.reader.known_keys(document, KEYS, "the top level of the rules")
        if document.get("players") is None:
            self.reader.report(
                Finding(
                    "missing-key",
                    "the rules do not say how many can play",
                    self.source.line(1),
                    "add a line like players: 2 to 4",
                )
            )
        return document

    def _given(self, key: str) -> tuple[Any, Place]:
        return self.document.get(key), self.document.place_of(key)

    def _read_course(self, tree: GameTree) -> None:
        for part in _PARTS:
            scope = TextScope(self.game, "setup" if part == "setup" else "game")
            if self.document.get(part) is not None and (
                found := self.guarded(lambda: self.blocks.steps(scope, *self._given(part)))
            ):  # noqa: B023
                tree.parts[part] = found[0]
        for heading, at, text, place in items_of(*self._given("always")):
            text, place = (
                (f"{heading}: {spelling(text)}", replace(at, end=place.end))
                if heading
                else (spelling(text), place)
            )
            tree.always += self.guarded(lambda: self._always(text, place)) or ()  # noqa: B023
        for number, (name, _, text, place) in enumerate(items_of(*self._given("ends when")), 1):
            name = (
                fold_key(name)
                if name
                else USUAL_ENDING
                if USUAL_ENDING not in tree.endings
                else f"{USUAL_ENDING}_{number}"
            )
            tree.endings[name] = self._condition(text, place)
        if self.document.get("match ends when") is not None:
            tree.match_ending = self._condition(*self._given("match ends when"))
        for _, _, text, place in items_of(*self._given("winner")):
            for part in re.split(r"[,;]? +then +|[,;] *", spelling(text).rstrip(". ")):
                if found := self.guarded(
                    lambda: self.blocks.phrase(TextScope(self.game, "game"), part, place, "ranking", _ranking)
                ):  # noqa: B023
                    tree.rankings.append(Ranking(*found[0]))

    def _always(self, text: str, place: Place) -> tuple[CardAbility, ...]:
        whole, scope = self.blocks.text(TextScope(self.game, "always"), text, place)
        standing = [CardAbility(StandingRule(whole.steps), (), scope.citation)] * bool(whole.steps)
        return *whole.abilities, *standing

    def _condition(self, text: Any, place: Place) -> Value:
        scope = TextScope(self.game, "game")
        found = self.guarded(
            lambda: self.blocks.phrase(
                scope, spelling(text), place, "condition", lambda now, node: now.condition(node)
            )
        )
        return found[0] if found else YOU  # type: ignore[no-any-return]

    def _card(self, kind: int, card: Card) -> CardKind:
        key, scope = running_field(card), TextScope(self.game, "card")
        value, place = card.fields.get(key), card.place_of(key)
        lines = (
            [
                f"{heading}: {spelling(text)}" if heading else spelling(text)
                for heading, _, text, _ in items_of(value, place)
            ]
            if key == "does"
            else [spelling(value)]
        )
        text, scope.card_name = "\n".join(lines), card.name
        try:
            whole, _ = self.blocks.texts.text(scope, text, place)
        except Unreadable as error:
            finding = as_finding(error, place, self.blocks.texts)
            self.reader.findings.append(replace(finding, severity="warning", card=card.id))
            return CardKind(card.name, card.copies, text, is_manual=True)
        self._give_keywords(kind, card, whole)
        return CardKind(card.name, card.copies, text, whole.steps, tuple(whole.abilities))

    def _give_keywords(self, kind: int, card: Card, whole: WholeText) -> None:
        for keyword, level in whole.keywords:
            keyword.field.values[kind] += level
        if self.game.keywords:
            for part in parts_of(card.fields.get("keywords") or card.fields.get("keyword")):
                name, _, number = (
                    part.rpartition(" ") if part.rpartition(" ")[2].isdecimal() else (part, "", "1")
                )
                for keyword in self.game.lexicon.senses_of(name).get("KEYWORD", ()):
                    keyword.field.values[kind] = keyword.field.values[kind] or int(number[:9])

    def _finish(self, tree: GameTree) -> None:
        tree.counters += self.game.limits.values()
        nodes = list(walk((tree.everything, tuple(each.abilities for each in self.game.keywords))))
        for node in nodes:
            if isinstance(node, CreateCard):
                tree.cards[node.kind].is_token = True
        changed = {getattr(node, "counter", None) for node in nodes} | {
            getattr(getattr(node, "field", None), "bonus", None)
            for node in nodes
            if type(node).__name__ == "Modifier"
        }
        for keyword in self.game.keywords:
            for kind, card in enumerate(tree.cards):
                if keyword.field.values[kind] or keyword.field.bonus in changed:
                    card.abilities += keyword.abilities
        for each in tree.rankings[:1]:
            if isinstance(each.measure, CounterValue) and each.measure.counter not in self.game.bounded:
                each.measure.counter.least = None


def _ranking(scope: Scope, node: Node) -> tuple[Value, bool, str]:
    value = scope.sense(node.need("VALUE")) if node.has("VALUE") else size_of(scope, node, YOU)
    return value, node.has("most", "highest"), scope.said(node.need("COUNTER", "VALUE", "described"))
