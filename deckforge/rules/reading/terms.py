"""Reads a game's terms: names for kinds of card, for numbers, for conditions and for groups of counters."""

from functools import lru_cache
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.values import spelling
from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import group_of
from deckforge.rules.meaning.glossary import CardNoun, CounterGroup, Glossary
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.parsing.english import singulars
from deckforge.rules.parsing.parser import Node
from deckforge.rules.parsing.splitting import words_of
from deckforge.rules.reading.blocks import BlockReader
from deckforge.rules.reading.document import Declared, RulesDocument
from deckforge.rules.tree.parts import GameSetting
from deckforge.rules.tree.values import TRUE


def read_terms(blocks: BlockReader, document: RulesDocument) -> None:
    """Each is read after those that it speaks of."""
    game, waiting = blocks.texts.game, list(document.declared("terms", "term"))
    while waiting:
        ready = [each for each in waiting if not any(_speaks_of(each, other) for other in waiting)]
        for entry in ready or waiting[:1]:
            waiting.remove(entry)
            with document.going_on_after_faults():
                scope, text = TextScope(game, "game"), spelling(entry.value)
                (terminal, sense), _ = blocks.phrase(scope, text, entry.value_place, "term_text", _term)
                _add(game, entry.names, terminal, sense)


def _speaks_of(entry: Declared, other: Declared) -> bool:
    words = _forms(spelling(entry.value))
    return other is not entry and any(
        all(map(frozenset.intersection, name, words[at:]))
        for name in map(_forms, other.names)
        for at in range(len(words) - len(name) + 1)
    )


@lru_cache(maxsize=1024)
def _forms(text: str) -> list[frozenset[str]]:
    return [singulars(word.text) for word in words_of(text)[: limits.SENTENCE_WORDS]]


def _add(game: Glossary, names: list[str], terminal: str, sense: Any) -> None:
    if terminal == "KIND":
        sense = CardNoun(names[0], *sense)
    elif terminal == "GROUP":
        sense = CounterGroup(sense, GameSetting(names[0], "choice", [each.name for each in sense]))
        game.counter_groups.append(sense)
    for name in names:
        game.lexicon.add(name, terminal, sense)


def _term(scope: Scope, node: Node) -> tuple[str, Any]:
    if counters := tuple(scope.sense(each) for each in node.all("COUNTER")):
        if any(each.holders != counters[0].holders for each in counters):
            raise scope.misread(node, "are not all of one kind", "list counters from one line of counters:")
        scope.doubt -= 1
        return "GROUP", counters
    if test := node.get("condition"):
        scope.test_depth += 1
        return "CONDITION", scope.condition(test)
    if amount := node.get("amount"):
        scope.doubt += 1
        result: tuple[str, Any] = ("VALUE", amounts.amount(scope, amount))
    else:
        result = _noun_term(scope, thing(scope, node.need("thing")))
    if scope.bindings:
        raise scope.misread(node, "has a choice inside it, which a term cannot make", 'say "any" or "the"')
    return result


def _noun_term(scope: Scope, phrase: NounPhrase) -> tuple[str, Any]:
    if (
        phrase.sort != "card"
        or phrase.known is not None
        or (phrase.quantity == "the" and not phrase.is_plural)
    ):
        return "ROLE", phrase
    if phrase.best or phrase.order:
        return "KIND", (phrase.member, TRUE, group_of(scope, phrase))
    return "KIND", (phrase.member, phrase.test, phrase.source)
