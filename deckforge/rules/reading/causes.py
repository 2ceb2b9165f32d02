"""Gives the credit for what a standing rule does to a card, such as a death from wounds, to its cause."""

from dataclasses import replace
from typing import Any

from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CounterKind
from deckforge.rules.tree.steps import (
    ChangeCounter,
    Lately,
    Occasion,
    Perform,
    Require,
    StandingRule,
    Trigger,
    Word,
)
from deckforge.rules.tree.values import THIS, Alone, CounterValue, FirstOf, Holder, Joined, names_in


def credit_causes(tree: GameTree) -> None:
    """The cause is the card that last did a word with a number to it. It is noted only if a rule asks."""
    standing = tuple(each for each in tree.always if isinstance(each.ability, StandingRule))
    words = {each.word for each in walk(standing) if isinstance(each, Perform) and each.word.objects}
    asked = {word for word in words if any(_asks_who(each, word) for each in walk(tree.everything))}
    causes = [word for word in tree.words if word.has_unit and word.objects]
    if not asked or not causes:
        return
    cause = CounterKind("cause", {"card", "player"}, holds="card", use="limit")
    tree.counters.append(cause)
    for word in causes:
        opening = next((at for at, each in enumerate(word.body) if not isinstance(each, Require)), 0)
        note = ChangeCounter(cause, word.particulars.first, "set", THIS)
        word.body = (*word.body[:opening], note, *word.body[opening:])

    def credited(node: Any) -> Perform | None:
        if not isinstance(node, Perform) or node.word not in asked:
            return None
        source = CounterValue(cause, node.first)
        return replace(
            node, source=source, actor=FirstOf(Joined((Alone(Holder(source)), Alone(node.actor))), "player")
        )

    tree.always = tuple(rewritten(each, credited) if each in standing else each for each in tree.always)


def _asks_who(node: object, word: Word) -> bool:
    if not isinstance(node, Trigger | Lately) or node.occasion != Occasion("word", word):
        return False
    return bool(names_in(node.test) & {node.particulars.source, node.particulars.actor})
