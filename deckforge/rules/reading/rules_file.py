"""Reads rules.yaml and the cards' texts into one tree."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from deckforge import limits
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.convert import one_of, whole_between
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table, to_json
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.engine.settings import Setting, Settings
from deckforge.findings.finding import DeckError, Finding, Source, has_errors
from deckforge.names import fold, fold_key
from deckforge.rules.meaning.glossary import Glossary
from deckforge.rules.parsing.lexicon import Lexicon
from deckforge.rules.parsing.parser import SentenceParser, parser_for
from deckforge.rules.reading.blocks import BlockReader
from deckforge.rules.reading.card_facts import add_cards
from deckforge.rules.reading.card_texts import find_tokens, read_card
from deckforge.rules.reading.causes import credit_causes
from deckforge.rules.reading.course_of_play import PARTS, read_course
from deckforge.rules.reading.declarations import (
    read_counters,
    read_markers,
    read_states,
    read_stats,
    read_zones,
    to_players,
)
from deckforge.rules.reading.document import RulesDocument
from deckforge.rules.reading.keywords import declare_keywords, give_abilities, read_keywords
from deckforge.rules.reading.settings import read_settings
from deckforge.rules.reading.terms import read_terms
from deckforge.rules.reading.texts import TextReader
from deckforge.rules.reading.whole_game import check_whole_game
from deckforge.rules.reading.words import WordReader
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import GameSetting
from deckforge.rules.tree.values import FieldValue

RULES_FORMAT = 1
KEYS = (
    *("format", "players", "teams", "settings", "zones", "counters", "markers", "states", "stats", "terms"),
    *("words", "keywords", "always", "each player starts from", *PARTS),
    *("ends when", "winner", "match ends when"),
)
_CORE_VERBS = "reveal choose look name guess put create roll keep take remove give pay spend lose gain return"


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
        game = _read(deck, _document(source, own))
    except DeckError as error:
        game, own = None, [*own, *error.findings]
    except RecursionError:
        hint = "split its longest steps and texts into words of their own"
        game, own = None, [Finding("limit", "the rules are nested too deeply to read", source.line(1), hint)]
    findings += own
    return None if has_errors(own) else game


def _document(source: Source, findings: list[Finding]) -> RulesDocument:
    table, reader = read_yaml(source, findings), Reader(findings)
    if not isinstance(table, Table):
        hint = "start with a line like players: 2, and see the manual's page on a game of your own"
        raise DeckError(Finding("bad-rules", f"{source.name} has no rules in it", source.line(1), hint))
    key = next((key for key in table if fold_key(key) == "format"), "format")
    if (version := reader.get(table, key, whole_between(1, 10**9), RULES_FORMAT)) > RULES_FORMAT:
        message = f"these rules are in format {version}, and this deckforge reads up to format {RULES_FORMAT}"
        raise DeckError(Finding("newer-format", message, table.place_of(key), "upgrade deckforge"))
    document = RulesDocument(reader.known_keys(table, KEYS, "the top level of the rules"), reader)
    if document.table.get("players") is None:
        message = "the rules do not say how many can play"
        document.fault(source.line(1), message, "add a line like players: 2 to 4", "missing-key")
    return document


def _read(deck: Deck, document: RulesDocument) -> ReadGame:
    reader, table, game = document.reader, document.table, Glossary(Lexicon())
    by_name: dict[str, Card] = {}
    cards = [card for card in deck.cards if card.copies and by_name.setdefault(fold(card.name), card) is card]
    fewest, most = reader.get(table, "players", to_players, (2, 2))
    teams = reader.get(table, "teams", whole_between(1, limits.GAME_PLAYERS), 0)
    game.has_teams, game.is_for_two = bool(teams), (fewest, most) == (2, 2) and teams != 1
    game.starts_from_seat_1 = (
        reader.get(table, "each player starts from", one_of(("you", "seat 1")), "") == "seat 1"
    )

    keywords = declare_keywords(game, document, deck, len(cards))
    add_cards(game, deck, cards)
    for declare in (read_zones, read_counters, read_markers, read_states, read_stats):
        declare(game, document)
    words = WordReader(game, document)
    grammar = words.declare()
    _stop_at_errors(reader)
    game.lexicon.build_on(_grammar_words(parser := parser_for(grammar)))
    blocks = BlockReader(texts := TextReader(game, parser))
    settings = read_settings(blocks, document)
    _stop_at_errors(reader)
    read_terms(blocks, document)
    _stop_at_errors(reader)
    words.read(blocks)
    _stop_at_errors(reader)
    read_keywords(blocks, document, keywords)

    fields = [*game.fields.values(), *(each.field for each in game.keywords)]
    tree = GameTree(
        fewest, most, teams, [], [game.box, *game.zones], game.counters, fields, list(words.words)
    )
    read_course(blocks, document, tree)
    _stop_at_errors(reader)
    game.counts_worth = any(
        isinstance(each, FieldValue) and each.field.name == "worth" for each in walk(tree.everything)
    )
    tree.cards = [read_card(texts, kind, card, reader.findings) for kind, card in enumerate(cards)]
    tree.counters += game.limits.values()
    give_abilities(tree, game.keywords)
    credit_causes(tree)
    reader.findings.extend(find_tokens(tree, cards))
    reader.findings.extend(check_whole_game(tree, table, cards))
    return ReadGame(tree, cards, Settings(settings.values()), settings, texts, to_json(table))


def _stop_at_errors(reader: Reader) -> None:
    """A name that is misread would make every later sentence that uses it fail too."""
    if has_errors(reader.findings):
        raise DeckError


@cache
def _grammar_words(parser: SentenceParser) -> Lexicon:
    lexicon = Lexicon()
    lexicon.add_grammar_words(parser.words)
    for verb in _CORE_VERBS.split():
        lexicon.add_verb(verb)
    return lexicon
