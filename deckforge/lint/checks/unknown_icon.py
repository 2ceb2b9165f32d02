"""A text has an {icon} for which there is no picture.

`{coin}` is `art/icons/coin.svg` (or `.png`). To print the braces, put a backslash before the first.

Bad:

    cards:
      - name: Miser
        text: Gain 1 {coin}

Good:

    cards:
      - name: Miser
        text: Gain 1 {coin}
    # file: art/icons/coin.svg
    <svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="gold"/></svg>
"""

from collections.abc import Iterator
from dataclasses import replace

from deckforge.deck import markup
from deckforge.deck.model import Card
from deckforge.findings.finding import BadValue, Finding
from deckforge.layout.renderer import Face, Renderer


def check_face(card: Card, face: Face, renderer: Renderer) -> Iterator[Finding]:
    """Rulings are not drawn on the card, so drawing it does not check them."""
    if "rulings" not in card.fields:
        return
    for span in (span for ruling in card.fields["rulings"] for span in markup.parse_styled(ruling)):
        try:
            if span.kind == "icon":
                renderer.tools.pictures.icon(span.text)
        except BadValue as fault:
            yield replace(fault.at(card.place_of("rulings")), card=card.id)
        try:
            renderer.tools.typesetter.styles.of(span)
        except BadValue as fault:
            yield replace(fault.at(card.place_of("rulings")), card=card.id, severity="warning")
