"""Lays out the prerequisite graph: a band for each family of cards, with what comes first on the left."""

import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from deckforge.deck.model import Card

Needs = Mapping[Card, Sequence[Sequence[Card]]]
WIDTH, HEIGHT = 186, 44
_COLUMN, _ROW, _MARGIN, _BAND_GAP = 246, 54, 6, 20
_LINE_CHARACTERS = 21
_LONGEST_DETOUR = 8  # columns; a longer arrow goes straight, since each column passed costs a row


@dataclass(eq=False)
class _Node:
    card: Card | None
    """None for a place kept clear for an arrow."""
    column: int
    row: float = 0
    before: list["_Node"] = field(default_factory=list)
    after: list["_Node"] = field(default_factory=list)


def families(cards: Sequence[Card], needs: Needs) -> list[list[Card]]:
    """Cards that prerequisites connect, in the deck's order."""
    neighbours: dict[Card, list[Card]] = {}
    for needed, card, _ in _arrows(list(needs), needs):
        neighbours.setdefault(card, []).append(needed)
        neighbours.setdefault(needed, []).append(card)
    first_of: dict[Card, Card] = {}
    found: dict[Card, list[Card]] = {}
    for card in filter(neighbours.__contains__, cards):
        waiting = [card]
        while waiting:
            if (reached := waiting.pop()) not in first_of:
                first_of[reached] = card
                waiting += neighbours[reached]
        found.setdefault(first_of[card], []).append(card)
    return list(found.values())


def lay_out(
    bands: Sequence[Sequence[Card]], needs: Needs, name_of: Callable[[Card], str] = lambda card: card.name
) -> dict[str, Any]:
    boxes, arrows, top, right = [], [], float(_MARGIN), 0
    for cards in bands:
        nodes = {card: _Node(card, column) for card, column in _columns(cards, needs).items()}
        routes = [(_route(nodes[start], nodes[end]), either) for start, end, either in _arrows(cards, needs)]
        everything = list(dict.fromkeys([*nodes.values(), *(node for route, _ in routes for node in route)]))
        _choose_rows(everything)
        corner = {
            node: (_MARGIN + node.column * _COLUMN, round(top + node.row * _ROW)) for node in everything
        }
        for card in cards:
            lines = textwrap.wrap(name_of(card), _LINE_CHARACTERS, max_lines=2, placeholder="…")
            boxes.append(
                {"id": card.id, "x": corner[nodes[card]][0], "y": corner[nodes[card]][1], "lines": lines}
            )
        arrows += [
            {"path": _path([corner[node] for node in route]), "either": either} for route, either in routes
        ]
        top = max(y for _, y in corner.values()) + _ROW + _BAND_GAP
        right = max(right, *(x + WIDTH for x, _ in corner.values()))
    size = {"width": right + _MARGIN, "height": round(top - _ROW - _BAND_GAP + HEIGHT + _MARGIN)}
    return {"boxes": boxes, "arrows": arrows, "box": {"width": WIDTH, "height": HEIGHT}, **size}


def _arrows(cards: Sequence[Card], needs: Needs) -> Iterator[tuple[Card, Card, bool]]:
    for card in cards:
        for options in needs.get(card, ()):
            yield from ((needed, card, len(options) > 1) for needed in options if needed is not card)


def _columns(cards: Sequence[Card], needs: Needs) -> dict[Card, int]:
    """The earliest that each card can be played; then first cards move up beside what they unlock."""
    columns: dict[Card, int] = {}
    waiting, column = list(cards), 0
    while waiting:
        ready = [card for card in waiting if all(columns.keys() & each for each in needs.get(card, ()))]
        columns |= dict.fromkeys(ready or waiting[:1], column)  # A circle of needs has to be cut somewhere.
        waiting, column = [card for card in waiting if card not in columns], column + 1
    nearest: dict[Card, int] = {}
    for needed, card, _ in _arrows(cards, needs):
        if needed not in needs:
            nearest[needed] = min(nearest.get(needed, column), columns[card] - 1)
    return columns | nearest


def _route(start: _Node, end: _Node) -> list[_Node]:
    between = range(start.column + 1, end.column)
    route = [start, *(_Node(None, column) for column in between if len(between) <= _LONGEST_DETOUR), end]
    if start.column < end.column:
        for left, right in pairwise(route):
            left.after.append(right)
            right.before.append(left)
    return route


def _choose_rows(nodes: list[_Node]) -> None:
    """Sweeps to and fro, putting each node level with the middle of its neighbours."""
    columns: list[list[_Node]] = [[] for _ in range(max(node.column for node in nodes) + 1)]
    for node in nodes:
        node.row = len(columns[node.column])
        columns[node.column].append(node)
    for forwards in (True, False, True, False, True):
        for column in filter(None, columns if forwards else reversed(columns)):
            wanted = {node: _middle(node.before if forwards else node.after, node.row) for node in column}
            column.sort(key=wanted.__getitem__)
            row = float("-inf")
            for node in column:
                node.row = row = max(wanted[node], row + 1)
            drift = sum(node.row - wanted[node] for node in column) / len(column)
            for node in column:
                node.row -= drift
    highest = min(node.row for node in nodes)
    for node in nodes:
        node.row -= highest


def _middle(nodes: list[_Node], otherwise: float) -> float:
    return sum(node.row for node in nodes) / len(nodes) if nodes else otherwise


def _path(corners: list[tuple[int, int]]) -> str:
    (x, y), (end_x, end_y) = corners[0], corners[-1]
    if end_x <= x:  # Backwards: it leaves and arrives low, clear of the arrow that comes the other way.
        y, end_y = y + HEIGHT - 7, end_y + HEIGHT - 7
        return f"M{x} {y}C{x - 30} {y} {end_x + WIDTH + 30} {end_y} {end_x + WIDTH + 2} {end_y}"
    path = f"M{x + WIDTH} {y + HEIGHT // 2}"
    for (_, left_y), (right_x, right_y) in pairwise(corners):
        middle, level = right_x - (_COLUMN - WIDTH) // 2, right_y + HEIGHT // 2
        path += f"C{middle} {left_y + HEIGHT // 2} {middle - 8} {level} {right_x - 10} {level}"
        path += f"H{right_x - 2 if right_x == end_x else right_x + WIDTH}"
    return path
