"""Faults that show only when the rules and the cards are taken together."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from deckforge import limits
from deckforge.deck.model import Card
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import Finding
from deckforge.names import listing
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.steps import Begin, CardAbility, Course, Modifier
from deckforge.rules.tree.values import FieldValue


def check_whole_game(tree: GameTree, document: Table, cards: Sequence[Card]) -> Iterator[Finding]:
    """A card whose lasting effects go round in a circle is made manual."""
    first_line = document.source.line(1)
    if sum(limits.TOKENS if card.is_token else card.copies for card in tree.cards) > limits.GAME_CARDS:
        message = f"the game has more than the limit of {limits.GAME_CARDS:,} cards"
        yield Finding("limit", message, first_line, f"use fewer copies; each token counts as {limits.TOKENS}")
    if not tree.parts.keys() - {"cleanup", "scoring"}:
        yield Finding("bad-rules", "the rules have no steps to play", first_line, "add setup: and turn:")
    ends = any(
        isinstance(each, Course) and each.what in ("win", "lose", "game", "deal")
        for each in walk(tree.everything)
    )
    if tree.parts.keys() & {"turn", "round"} and not tree.endings and not ends:
        hint = "add a line like ends when: the deck is empty"
        yield Finding("no-ending", "nothing ends this game", first_line, hint, "warning")
    while circle := _circle(tree):
        yield _break(tree, cards, circle)


def _modifiers(part: object) -> Iterator[tuple[CardField, set[CardField], CardAbility | Begin]]:
    for node in walk(part):
        if isinstance(node, CardAbility | Begin) and isinstance(node.ability, Modifier):
            yield (
                node.ability.field,
                {each.field for each in walk(node.ability) if isinstance(each, FieldValue)},
                node,
            )


def _circle(tree: GameTree) -> list[CardField]:
    needs: dict[CardField, set[CardField]] = {}
    for field, read, _ in _modifiers(tree.everything):
        needs.setdefault(field, set()).update(read)
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def _break(tree: GameTree, cards: Sequence[Card], circle: list[CardField]) -> Finding:
    def in_circle(part: object) -> CardAbility | Begin | None:
        return next(
            (node for field, read, node in _modifiers(part) if field in circle and read & set(circle)), None
        )

    names = listing(dict.fromkeys(field.name for field in circle))
    message, hint = (
        f"this changes {names} by a rule that itself depends on {names}",
        "make it depend on something else",
    )
    for kind, card in reversed(list(zip(tree.cards, cards, strict=True))):
        if node := in_circle((kind.steps, kind.abilities)):
            kind.steps, kind.abilities, kind.is_manual = (), (), True
            return Finding("circular-rule", message, node.citation.place, hint, "warning", card=card.id)
    node = in_circle(tree.everything)
    tree.always, tree.parts, tree.words = (), {}, []
    return Finding("circular-rule", message, node.citation.place if node else None, hint)
