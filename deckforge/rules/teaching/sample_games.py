"""Games for a rulebook that nobody had to write down."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from deckforge.engine.engine import Engine
from deckforge.engine.events import Event
from deckforge.engine.game import BadSetup, State
from deckforge.engine.records import Record
from deckforge.engine.replay import ReplayError, read_setup
from deckforge.findings.finding import BadValue
from deckforge.names import suggest
from deckforge.rules.running.moves import DONE

SAMPLE_KEYS = ("part", "seed", "players", "rules")
_PARTS = ("start", "end", "all")
_FEWEST_EVENTS, _MOST_EVENTS = 6, 25
_MOST_MOVES = 3_000
_STOPPING = 0.1
"""How often a player says `done` when there is something else to do."""


def sample_game(engine: Engine, script: Mapping[str, Any]) -> State[Any]:
    """Raises BadValue."""
    if type(seed := script.get("seed", 1)) is not int:
        raise BadValue("an example's seed is a whole number", "write it like seed=2", "bad-example")
    try:
        state = engine.game(read_setup(engine, Record(script))).start(rng := Random(seed))
    except BadSetup as fault:
        raise BadValue(fault.message, fault.hint, "bad-example") from None
    except ReplayError as error:
        raise BadValue(error.findings[0].message, error.findings[0].hint, "bad-example") from None
    for _ in range(_MOST_MOVES):
        if not state.to_move:
            return state
        moves = state.legal_moves(seat := state.to_move[0])
        deeds = [move for move in moves if move != DONE]
        state.apply(seat, rng.choice(deeds if deeds and rng.random() > _STOPPING else moves), rng)
    state.play_at_random(rng)
    return state


def part_of(story: Sequence[Event], part: Any) -> Sequence[Event]:
    """Whole rounds from one end, until there is enough to read. Raises BadValue."""
    if part not in _PARTS:
        raise BadValue(f'a game has no part "{part}"', suggest(str(part), _PARTS), "bad-example")
    if part == "all":
        return story
    events = list(story if part == "start" else reversed(story))[:_MOST_EVENTS]
    breaks = (at for at in range(_FEWEST_EVENTS, len(events)) if events[at].round != events[at - 1].round)
    events = events[: next(breaks, len(events))]
    return events if part == "start" else events[::-1]
