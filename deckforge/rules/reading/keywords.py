"""Reads a game's keywords, and gives their abilities to the cards that have them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from deckforge.deck.keywords import as_rules
from deckforge.deck.model import Card, Deck
from deckforge.rules.meaning.glossary import Glossary, Keyword, Trait
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.parsing.splitting import words_of
from deckforge.rules.reading.blocks import BlockReader, lines_of
from deckforge.rules.reading.card_facts import parts_of
from deckforge.rules.reading.document import Declared, RulesDocument
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.steps import ChangeCounter, Modifier, only_while
from deckforge.rules.tree.values import THIS, ZERO, Comparison, FieldValue

_WITH_NUMBER = re.compile(r"(?i)(.*?) +(?:<number>|N|X)")
_WITH_LEVEL = re.compile(r"(.*?)(?: ([0-9]{1,9}))?", re.DOTALL)


def declare_keywords(
    game: Glossary, document: RulesDocument, deck: Deck, cards: int
) -> dict[Keyword, Declared]:
    """Gives those whose sentences are still to be read."""
    unread = {}
    tables = (document.table, *as_rules(deck.keywords))
    for entry in (entry for table in tables for entry in document.declared("keywords", "keyword", table)):
        names = [found[1] if (found := _WITH_NUMBER.fullmatch(name)) else name for name in entry.names]
        keyword = Keyword(CardField(names[0], [0] * cards, is_keyword=True), names[0] != entry.names[0])
        game.keywords.append(keyword)
        if isinstance(entry.value, str) and entry.value.rstrip().endswith(("…", "...")):
            keyword.opening = words_of(entry.value)
        else:
            unread[keyword] = entry
        for name in names:
            game.lexicon.add(name, "KEYWORD", keyword)
            game.lexicon.add(name, "TRAIT", Trait(name, keyword.field))
    return unread


def read_keywords(blocks: BlockReader, document: RulesDocument, unread: Mapping[Keyword, Declared]) -> None:
    game = blocks.texts.game
    for keyword, entry in unread.items():
        scope, level = TextScope(game, "card"), FieldValue(keyword.field, THIS)
        scope.slots, scope.x = {"<number>": level}, level
        game.lexicon.add("<number>", "SLOT", "<number>")
        has_it = Comparison(">", level, ZERO)
        for text, place in lines_of(entry.value, entry.value_place):
            with document.going_on_after_faults():
                whole, _ = blocks.text(scope, text, place)
                keyword.steps += whole.steps
                keyword.abilities += tuple(
                    replace(own, ability=only_while(has_it, own.ability)) for own in whole.abilities
                )


def listed_keywords(game: Glossary, card: Card) -> Iterator[tuple[Keyword, int]]:
    """Those in its `keywords` field, each with its number."""
    for part in parts_of(card.fields.get("keywords") or card.fields.get("keyword")):
        if found := _WITH_LEVEL.fullmatch(part):
            yield from (
                (keyword, int(found[2] or 1))
                for keyword in game.lexicon.senses_of(found[1]).get("KEYWORD", ())
            )


def give_abilities(tree: GameTree, keywords: Sequence[Keyword]) -> None:
    """A keyword that can be gained in play is on every card, where it waits for that."""
    nodes = list(walk((tree.everything, tuple(each.abilities for each in keywords))))
    changed = {node.counter for node in nodes if isinstance(node, ChangeCounter)}
    changed |= {node.field.bonus for node in nodes if isinstance(node, Modifier)}
    for keyword in keywords:
        for kind, card in enumerate(tree.cards):
            if keyword.field.values[kind] or keyword.field.bonus in changed:
                card.abilities += keyword.abilities
