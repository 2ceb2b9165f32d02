"""A picture prints at less than 250 dots an inch, and will look blurred.

Use a larger original; enlarging a small one does not help. SVG drawings are always sharp. This is a
warning.

Bad:

    cards:
      - name: Mole
        art: art/tiny.png

Good:

    cards:
      - name: Mole
        art: art/large.png
"""

import math
from collections.abc import Iterator

from deckforge.deck.model import Card
from deckforge.findings.finding import Finding
from deckforge.layout.display.artwork import Bitmap
from deckforge.layout.display.items import Picture
from deckforge.layout.problems import Problem
from deckforge.layout.renderer import Face, Renderer

LEAST_DPI = 250


def check_face(card: Card, face: Face, renderer: Renderer) -> Iterator[Finding]:
    for item, _ in face.leaves:
        if isinstance(item, Picture) and isinstance(art := item.artwork, Bitmap) and item.origin:
            dpi = 25.4 * min(art.width / item.box.width, art.height / item.box.height)
            if round(dpi) < LEAST_DPI:
                wanted = " × ".join(f"{math.ceil(side * LEAST_DPI / 25.4):,}" for side in item.box[2:])
                message = f'"{art.name}" prints at {dpi:.0f} dpi, and will look blurred'
                hint = f"for {LEAST_DPI} dpi it needs {wanted} pixels; it has {art.width:,} × {art.height:,}"
                yield Problem("low-resolution", message, hint, item.origin, "warning", names_card=False).on(
                    card
                )
