"""The checks that `build` and `lint` share."""

from deckforge.deck.findings import Finding
from deckforge.deck.model import Card
from deckforge.layout.renderer import Face, Renderer
from deckforge.project.project import Project


def deck_findings(project: Project) -> list[Finding]:
    """All that can be found without drawing a card."""
    return [*project.deck.findings, *(project.ruleset.check(project.deck) if project.ruleset else ())]


def face_findings(card: Card, face: Face, renderer: Renderer) -> list[Finding]:
    return list(face.findings)
