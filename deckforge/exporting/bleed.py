"""Warns of colour that stops at the cut, where a shop's knife would leave a sliver of what lies under it."""

from collections.abc import Iterator

from deckforge.deck.model import Card
from deckforge.findings.finding import Finding
from deckforge.layout.display.color import WHITE
from deckforge.layout.display.face import Face
from deckforge.layout.display.geometry import Box, bounds
from deckforge.layout.display.items import Picture, Shape, on_card

_AT_THE_CUT = 0.3  # mm


def bleed_findings(card: Card, face: Face) -> Iterator[Finding]:
    if any(_stops_at_the_cut(box, face.trim) for box in _colored_boxes(face)):
        field = "back" if face.is_back else "layout"
        layout = card.fields.get(field) or ("back" if face.is_back else "front")
        message = (
            f'in the layout "{layout}", colour stops at the cut, so a cut that is slightly off will show'
        )
        hint = "give backgrounds box: bleed, and let other layers that touch the edge run 3.2 mm past it"
        yield Finding("no-bleed", message, card.place_of(field), hint, "warning")


def _colored_boxes(face: Face) -> Iterator[Box]:
    for item, within in face.leaves:
        if isinstance(item, Picture):
            box = item.box
        elif isinstance(item, Shape) and item.fill and item.fill != WHITE:
            box = bounds(item.outline)
        else:
            continue
        for group in within:
            box = on_card(_overlap(box, bounds(group.clip.outline)) if group.clip else box, [group])
        yield box


def _overlap(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)


def _stops_at_the_cut(box: Box, trim: Box) -> bool:
    gaps = (box.x, box.y, trim.right - box.right, trim.bottom - box.bottom)
    return min(box.width, box.height) > 0 and any(abs(gap) < _AT_THE_CUT for gap in gaps)
