"""Between [ and ], YAML ends an item at every comma, even one in the middle of a sentence."""

from typing import Any

from deckforge.deck.parsing.values import Items
from deckforge.findings.finding import Place

_GOING_ON = ("then ", "and ", "or ", "but ")


def whole_sentences(items: Items) -> list[tuple[Any, Place]]:
    """Each item with its place, but with "[If it is empty, draw a card]" as one."""
    found: list[tuple[Any, Place]] = []
    for index, item in enumerate(items):
        place = items.place_of(index)
        if found and _goes_on(*found[-1], item, place):
            start, earlier = found.pop()
            item, place = f"{start}, {item}", Place(place.source, earlier.start, place.end)
        found.append((item, place))
    return found


def _goes_on(start: Any, earlier: Place, rest: Any, later: Place) -> bool:
    if not isinstance(start, str) or not isinstance(rest, str) or start.endswith((".", "!")):
        return False
    is_quoted = earlier.text.startswith(("'", '"')) or later.text.startswith(("'", '"'))
    if is_quoted or later.source.text[earlier.end : later.start].strip() != ",":
        return False
    return rest.startswith(_GOING_ON) or (rest[:1].islower() and not start[:1].islower())
