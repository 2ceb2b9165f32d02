"""A scenario is a position, moves, and what to expect. Any game can play one."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from deckforge.deck.parsing.values import to_json
from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, State
from deckforge.engine.records import Record
from deckforge.engine.replay import ReplayError, after_each_move, read_setup
from deckforge.findings.finding import BadValue, Finding
from deckforge.names import suggest

_KEYS = ("variant", "players", "rules", "position", "moves", "expect")
_FORM = 'write it like example("Title", players=2, moves=[…as in a game record…], expect={"winners": [1]})'
_MEND = "change the example's moves, or what it says will happen"


class ScenarioResult(NamedTuple):
    name: str
    fault: Finding | None


def play_scenario(engine: Engine, script: Mapping[str, Any]) -> State[Any]:
    """The game after the last move. Raises BadValue unless its result has all that is expected."""
    script = to_json(script)
    if unknown := next((key for key in script if key not in _KEYS), None):
        raise BadValue(f'an example has no "{unknown}"', suggest(unknown, _KEYS), "bad-example")
    position, moves, expected = script.get("position") or {}, script.get("moves") or [], script.get("expect")
    if not (isinstance(position, dict) and isinstance(moves, list) and isinstance(expected, dict)):
        raise BadValue("position and expect are keys and values, and moves is a list", _FORM, "bad-example")
    state = play_moves(
        engine,
        Record(script),
        position,
        [{"move": each} if isinstance(each, str) else each for each in moves],
    )
    try:
        found = state.observe(expected)
    except BadSetup as fault:
        raise BadValue(fault.message, fault.hint, "bad-example") from None
    _compare(expected, found, "")
    return state


def _compare(expected: Any, found: Any, name: str) -> None:
    if (
        isinstance(expected, dict)
        and isinstance(found, dict)
        and (not name or expected.keys() == found.keys())
    ):
        for key, value in expected.items():
            _compare(value, found[key], f"{name}'s {key}" if name else key)
    elif found != expected and not (expected is None and found == {}):
        wanted, got = (json.dumps(each, ensure_ascii=False) for each in (expected, found))
        raise stale(f"it expects {name} to be {wanted}, but gets {got}")


def play_moves(engine: Engine, setup: Record, position: Mapping[str, Any], moves: list[Any]) -> State[Any]:
    """Raises BadValue."""
    try:
        state = engine.game(read_setup(engine, setup)).start_at(position)
        list(after_each_move(engine, setup, state, moves))
    except BadSetup as fault:
        raise BadValue(fault.message, fault.hint, "bad-example") from None
    except ReplayError as error:
        finding = error.findings[0]
        if finding.code == "illegal-move":
            raise stale(finding.message) from None
        raise BadValue(finding.message, finding.hint, "bad-example") from None
    return state


def stale(reason: str, hint: str = _MEND) -> BadValue:
    return BadValue(f"this example no longer happens: {reason}", hint, "stale-example")
