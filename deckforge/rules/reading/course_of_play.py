"""Reads how a game goes: its setup, rounds and turns, what always holds, how it ends and who wins."""

import re
from typing import Any

from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import Finding, Place
from deckforge.names import fold_key
from deckforge.rules.meaning.glossary import Glossary
from deckforge.rules.meaning.properties import size_of
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.reading.blocks import BlockReader, items_of, lines_of
from deckforge.rules.reading.document import RulesDocument
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import GameTree, Ranking
from deckforge.rules.tree.steps import (
    CardAbility,
    ChangeCounter,
    Choose,
    ChooseOne,
    Course,
    CreateCard,
    ForEach,
    MoveCard,
    Perform,
    Sentence,
    StandingRule,
    with_words,
)
from deckforge.rules.tree.values import YOU, CounterValue, Pile, Value

PARTS = ("setup", "round", "turn", "cleanup", "scoring")
USUAL_ENDING = "finished"
_BETWEEN_RANKINGS = re.compile(r"[,;]? +then +|[,;] *")


def read_course(blocks: BlockReader, document: RulesDocument, tree: GameTree) -> None:
    game = blocks.texts.game
    for part in PARTS:
        value, place = document.given(part)
        if value is not None:
            with document.going_on_after_faults():
                scope = TextScope(game, "setup" if part == "setup" else "game")
                scope.is_scoring = part == "scoring"
                tree.parts[part], _ = blocks.steps(scope, value, place)
    for text, place in lines_of(*document.given("always")):
        with document.going_on_after_faults():
            whole, after = blocks.text(TextScope(game, "always"), text, place)
            tree.always += tuple(whole.abilities)
            if whole.steps:
                tree.always += (CardAbility(StandingRule(whole.steps), (), after.citation),)
    _read_endings(blocks, document, tree)
    for _, _, value, place in items_of(*document.given("winner")):
        for text in _BETWEEN_RANKINGS.split(spelling(value).rstrip(". ")):
            with document.going_on_after_faults():
                ranking, _ = blocks.phrase(TextScope(game, "game"), text, place, "ranking", _ranking)
                tree.rankings.append(Ranking(*ranking))
    _refuse_unnamed_players(document, tree)
    _start_cards_in_the_deck(game, document, tree)


def _read_endings(blocks: BlockReader, document: RulesDocument, tree: GameTree) -> None:
    def condition(value: Any, place: Place) -> Value:
        scope = TextScope(blocks.texts.game, "game")
        return blocks.phrase(
            scope, spelling(value), place, "condition", lambda now, node: now.condition(node)
        )[0]

    for number, (name, _, value, place) in enumerate(items_of(*document.given("ends when")), 1):
        usual = f"{USUAL_ENDING}_{number}" if USUAL_ENDING in tree.endings else USUAL_ENDING
        with document.going_on_after_faults():
            tree.endings[fold_key(name) if name else usual] = condition(value, place)
    if document.table.get("match ends when") is not None:
        with document.going_on_after_faults():
            tree.match_ending = condition(*document.given("match ends when"))


def _ranking(scope: Scope, node: Node) -> tuple[Value, bool, str]:
    value = scope.sense(node.need("VALUE")) if node.has("VALUE") else size_of(scope, node, YOU)
    return value, node.has("most", "highest"), scope.said(node.need("COUNTER", "FIELD", "VALUE", "described"))


def _refuse_unnamed_players(document: RulesDocument, tree: GameTree) -> None:
    """Outside a turn there is no "you"."""
    parts = [
        steps
        for part, steps in tree.parts.items()
        if part != "turn" and (part != "cleanup" or "turn" not in tree.parts)
    ]
    standing = [each.ability for each in tree.always if isinstance(each.ability, StandingRule)]
    for node in walk((*parts, *standing)) if tree.most > 1 else ():
        is_first = isinstance(node, Sentence) and not any(
            isinstance(each, Sentence) for each in walk(node.body)
        )
        if (
            isinstance(node, Sentence | ChooseOne)
            and node.citation.place
            and (is_first or isinstance(node, ChooseOne))
            and _is_of_you(node)
        ):
            hint = 'start it with "Each player", or put it under a heading like "each player:"'
            document.fault(
                node.citation.place,
                f'"{node.citation.text}" does not say which player',
                hint,
                "unclear-sentence",
            )
            return


def _is_of_you(steps: object) -> bool:
    for node in walk(steps):
        match node:
            case (
                Pile(owner=who)
                | CounterValue(owner=who)
                | ChangeCounter(owner=who)
                | ChooseOne(chooser=who)
                | Choose(chooser=who, by="choice")
                | Course("win" | "lose", who)
            ) if who == YOU:
                return True
            case Perform(word, actor) if actor == YOU and _is_of_you(word.body):
                return True
    return False


def _start_cards_in_the_deck(game: Glossary, document: RulesDocument, tree: GameTree) -> None:
    """Unless the rules take cards from the box themselves."""
    box, nodes = Pile(game.box, None), list(with_words(tuple(tree.parts.values())))
    leaving = sum(each == box for each in nodes) - sum(
        isinstance(each, MoveCard) and each.to == box for each in nodes
    )
    if leaving or not game.cards or "setup" not in tree.parts:
        return
    hidden = [zone for zone in game.zones if zone.seen_by == "nobody" and not zone.is_personal]
    if not hidden:
        if not any(isinstance(each, CreateCard) for each in nodes):
            hint = 'start the setup with a step like "Each player puts 10 cards into their deck."'
            finding = Finding(
                "bad-rules", "no card ever leaves the box", document.table.key_place("setup"), hint, "warning"
            )
            document.reader.report(finding)
        return
    scope = TextScope(game, "setup")
    card, game.names_used = scope.name("card", "that card"), scope.names_used
    tree.parts["setup"] = (
        ForEach(card, box, (MoveCard(card, Pile(hidden[0], None), YOU),)),
        *tree.parts["setup"],
    )
