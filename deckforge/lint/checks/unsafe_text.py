"""Text lies outside the safe zone, where a slightly crooked cut would take it.

The safe zone is 3.175 mm inside the trim, unless `print.safe` says otherwise. It is the letters
that count, not their box. This is a warning.

Bad:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - text: {box: [1, 1, 50, 9], value: "{{ card.name }}"}

Good:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - text: {box: safe, value: "{{ card.name }}"}
"""

from collections.abc import Iterator

from deckforge.deck.model import Card
from deckforge.findings.finding import Finding
from deckforge.layout.display.items import Text, on_card
from deckforge.layout.problems import Origin, Problem
from deckforge.layout.renderer import Face, Renderer

_TOLERANCE = 0.1


def check_face(card: Card, face: Face, renderer: Renderer) -> Iterator[Finding]:
    if face.findings and any(finding.code in ("overflow", "text-cut-off") for finding in face.findings):
        return
    for item, within in face.leaves:
        if isinstance(item, Text) and item.origin:
            box = on_card(item.bounds, within) if within else item.bounds
            if (overhang := box.overhang(face.safe)) > _TOLERANCE:
                message = f"the {item.origin.subject} reaches {overhang:.1f} mm outside the safe zone"
                hint = (
                    f"keep text {renderer.settings.safe:g} mm from the edge: move or narrow this layer's box"
                )
                origin = Origin(item.origin.place)
                yield Problem("unsafe-text", message, hint, origin, "warning", names_card=False).on(card)
