"""Part of an SVG does not print as it looks in the drawing program.

Inkscape's flowed text and mesh gradients, non-scaling strokes and some CSS cannot be drawn, and text in a
font that is not in the deck's `fonts/` folder prints in another. Turn the text or stroke into paths, add
the font, or export the picture as PNG. This is a warning.

Bad:

    cards:
      - name: Mole
        art: mole.svg
    # file: mole.svg
    <svg viewBox="0 0 90 60"><text y="30" font-family="Moleskin Gothic">Dig</text></svg>

Good:

    cards:
      - name: Mole
        art: mole.svg
    # file: mole.svg
    <svg viewBox="0 0 90 60"><text y="30" font-family="Fira Sans">Dig</text></svg>
"""

from collections.abc import Iterator
from dataclasses import replace

from deckforge.deck.model import Card
from deckforge.findings.finding import Finding
from deckforge.layout.display.items import Picture
from deckforge.layout.renderer import Face, Renderer


def check_face(card: Card, face: Face, renderer: Renderer) -> Iterator[Finding]:
    for item, _ in face.leaves if renderer.tools.pictures.has_losses else ():
        if isinstance(item, Picture) and item.artwork.losses:
            # An icon or a frame is on many cards, and is reported once, in its own file.
            fields = item.origin.fields if item.origin else ()
            field = next((name for name in fields if card.fields.get(name) == item.artwork.name), None)
            for finding in renderer.tools.pictures.warnings(item.artwork):
                yield replace(finding, place=card.place_of(field) if field else finding.place, card=card.id)
