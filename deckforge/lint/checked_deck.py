"""The checks that `build` and `lint` share."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import Any

from deckforge.deck.model import Card, Deck
from deckforge.findings.check import checks_in
from deckforge.findings.finding import Finding
from deckforge.layout.renderer import Face, Renderer
from deckforge.lint.catalogue import GENERAL
from deckforge.lint.ignoring import unless_ignored, useless_entries, with_cards
from deckforge.project.project import Project


@cache
def _general(function: str) -> list[Any]:
    return [getattr(check, function) for check in checks_in(GENERAL) if hasattr(check, function)]


def deck_findings(project: Project, only: Collection[str] | None = None) -> list[Finding]:
    """All that can be found without drawing. With `only`, the engine judges just the cards with those ids."""
    deck = replace(project.deck, findings=tuple(with_cards(project.deck.findings, project.deck)))
    findings = [
        *deck.findings,
        *(f for check in _general("check_deck") for f in check(deck)),
        *useless_entries(deck),
    ]
    if project.ruleset:
        from deckforge.verifying.verification import verification_findings

        review = project.ruleset.check(deck)
        findings += review.findings
        # A fault in the deck as a whole would fail every card, and one in a card may cost an ending.
        if not any(finding.severity == "error" and finding.card is None for finding in findings):
            if review.unfit:
                only = set([card.id for card in deck.cards] if only is None else only) - review.unfit
            findings += verification_findings(project, only)
    cards = {card.id: card for card in deck.cards}
    return [kept for finding in findings for kept in unless_ignored([finding], cards.get(finding.card or ""))]


def translation_findings(deck: Deck) -> list[Finding]:
    """About the words that have been printed so far, so it comes last."""
    if not (findings := deck.edition.warnings()):
        return []
    cards = {card.id: card for card in deck.cards}
    return [kept for finding in findings for kept in unless_ignored([finding], cards.get(finding.card or ""))]


def no_cards(deck: Deck, purpose: str) -> Finding:
    place, hint = deck.document.key_place("cards"), "add a card, or give one copies: 1"
    return Finding("no-cards", f"there are no cards to {purpose}", place, hint)


def face_findings(card: Card, face: Face, renderer: Renderer) -> list[Finding]:
    findings = [*face.findings, *(f for check in _general("check_face") for f in check(card, face, renderer))]
    if findings and not renderer.deck.ruleset_fields.keys() <= card.fields.keys():
        # A layout cannot be expected to cope with a card that the ruleset could not make out.
        findings = [f for f in findings if "art" in card.fields and f.place == card.place_of("art")]
    return list(unless_ignored(findings, card)) if findings else findings
