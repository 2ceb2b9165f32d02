"""Reads the moves of a table with no rules, such as {"do": "draw", "pile": "pile-1", "count": 2}."""

from collections.abc import Mapping
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.convert import Converter, one_of, to_bool, whole_between, wrong
from deckforge.engine.game import MalformedMove
from deckforge.findings.finding import BadValue
from deckforge.names import suggest
from deckforge.table.free.spread import TableSpread
from deckforge.table.legible import is_legible

LONGEST_COUNTER_NAME = 20
_MOST_DICE, _MOST_SIDES, _LARGEST_CHANGE = 12, 1_000, 1_000_000
_NEEDED = object()
_KEYS: dict[str, dict[str, Any]] = {
    "shuffle": {"pile": _NEEDED},
    "search": {"pile": _NEEDED},
    "draw": {"pile": _NEEDED, "count": 1},
    "deal": {"pile": _NEEDED, "count": 1},
    "gather": {"area": None},
    "move": {"card": _NEEDED, "to": _NEEDED, "up": True},
    "return": {"card": _NEEDED, "under": False},
    "flip": {"card": _NEEDED},
    "turn": {"card": _NEEDED},
    "look": {"card": _NEEDED},
    "mark": {"card": _NEEDED, "name": "counters", "by": 1},
    "add counter": {"name": _NEEDED, "each": True, "start": 0},
    "count": {"name": _NEEDED, "of": None, "by": 1},
    "remove counter": {"name": _NEEDED},
    "roll": {"dice": 1, "sides": 6},
    "undo": {"number": _NEEDED},
}
"""For each move, its keys and their defaults."""


def read_free_move(entry: Mapping[str, Any], spread: TableSpread, players: int) -> dict[str, Any]:
    """With every key filled in. Raises MalformedMove."""
    change, number = whole_between(-_LARGEST_CHANGE, _LARGEST_CHANGE), whole_between(1, 10**12)
    converters: dict[str, Converter[Any]] = {
        "do": one_of(_KEYS),
        "pile": one_of([key for key, area in spread.areas.items() if area.shape == "pile"]),
        "count": whole_between(1, limits.GAME_CARDS),
        "dice": whole_between(1, _MOST_DICE),
        "sides": whole_between(2, _MOST_SIDES),
        "of": whole_between(1, players),
        "name": _to_counter_name,
        **dict.fromkeys(("to", "area"), one_of(spread.areas)),
        **dict.fromkeys(("up", "under", "each"), to_bool),
        **dict.fromkeys(("by", "start"), change),
        **dict.fromkeys(("card", "number"), number),
    }

    def get(key: str, usual: Any) -> Any:
        if entry.get(key) is None:
            if usual is _NEEDED:
                raise MalformedMove(
                    f'this move needs "{key}"', 'write it like {"do": "flip", "card": 12}', key
                )
            return usual
        try:
            return converters[key](entry[key])
        except BadValue as fault:
            raise MalformedMove(f"{key} {fault.message}", fault.hint, key) from None

    keys = _KEYS[kind := get("do", _NEEDED)]
    if unknown := next((key for key in entry if key not in ("do", *keys)), None):
        raise MalformedMove(f'"{kind}" takes no "{unknown[:40]}"', suggest(unknown, keys), unknown)
    return {"do": kind} | {key: get(key, usual) for key, usual in keys.items()}


def _to_counter_name(value: Any) -> str:
    name = " ".join(value.split()) if isinstance(value, str) else ""
    if not (0 < len(name) <= LONGEST_COUNTER_NAME and is_legible(name)):
        raise wrong(value, f"1 to {LONGEST_COUNTER_NAME} letters", "give the counter a short name")
    return name
