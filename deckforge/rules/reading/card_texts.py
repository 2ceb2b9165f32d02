"""Reads what each card does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckforge.deck.model import Card
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import Finding
from deckforge.names import fold
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.reading.advice import as_finding
from deckforge.rules.reading.blocks import lines_of
from deckforge.rules.reading.card_facts import parts_of
from deckforge.rules.reading.keywords import listed_keywords
from deckforge.rules.reading.readings import Unreadable
from deckforge.rules.reading.texts import TextReader
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import CardKind, GameTree
from deckforge.rules.tree.steps import CreateCard


def running_field(card: Card) -> str:
    return "does" if card.fields.get("does") is not None else "text"


def read_card(texts: TextReader, kind: int, card: Card, findings: list[Finding]) -> CardKind:
    """One that cannot be read gets a warning, and does nothing."""
    key, scope = running_field(card), TextScope(texts.game, "card")
    value, place = card.fields.get(key), card.place_of(key)
    text = "\n".join(line for line, _ in lines_of(value, place)) if key == "does" else spelling(value)
    scope.card_name = card.name
    try:
        whole, _ = texts.text(scope, text, place)
    except Unreadable as error:
        findings.append(replace(as_finding(error, place, texts), severity="warning", card=card.id))
        return CardKind(card.name, card.copies, text, is_manual=True)
    for keyword, level in whole.keywords:
        keyword.field.values[kind] += level
    for keyword, level in listed_keywords(texts.game, card):
        if not keyword.field.values[kind]:
            keyword.field.values[kind] = level
            whole.steps = (*keyword.steps, *whole.steps)
    return CardKind(card.name, card.copies, text, whole.steps, tuple(whole.abilities))


def _is_marked_as_token(card: Card) -> bool:
    words = [
        part
        for key, value in card.fields.items()
        if key in ("type", "kind", "subtype")
        for part in parts_of(value)
    ]
    return card.fields.get("token") is True or any("token" in fold(each).split() for each in words)


def find_tokens(tree: GameTree, cards: Sequence[Card]) -> Iterator[Finding]:
    """A card that is created is a token, so none of it starts in the box."""
    created = {node.kind for node in walk(tree.everything) if isinstance(node, CreateCard)}
    for kind, card in enumerate(cards):
        tree.cards[kind].is_token = kind in created or card.fields.get("token") is True
        if kind in created and not _is_marked_as_token(card):
            message = f"{card.name} is created in play, so it is a token, and no copy of it is ever dealt"
            hint = "if that is meant, give it token: true; if not, put it into play from a zone"
            yield Finding("bad-rules", message, card.place_of("name"), hint, "warning", card=card.id)
