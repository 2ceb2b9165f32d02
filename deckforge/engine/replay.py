"""Checks a record move by move."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from deckforge.deck.parsing.convert import Converter, to_text, whole_between, wrong
from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, IllegalMove, MalformedMove, Setup, State
from deckforge.engine.records import RECORD_FORMAT, Record
from deckforge.findings.finding import BadValue, DeckError, Finding
from deckforge.names import fold_key

T = TypeVar("T")
_to_count = whole_between(1, 10**6)


class ReplayError(DeckError):
    """A record that cannot be replayed to its end."""

    def __init__(self, finding: Finding, move: int | None = None, state: State[Any] | None = None) -> None:
        super().__init__(finding)
        self.move = move
        """The number of the move at fault, from 1; None if the fault is in the setup."""
        self.state = state
        """The game just before that move."""


def replay(engine: Engine, record: Record | Mapping[str, Any]) -> State[Any]:
    """The game after the record's last move. Raises ReplayError."""
    *_, state = steps(engine, record)
    return state


def steps(engine: Engine, record: Record | Mapping[str, Any]) -> Iterator[State[Any]]:
    """The game before the first move and after each. It is one object throughout: copy it to keep it."""
    record = record if isinstance(record, Record) else Record(record)
    try:
        setup = read_setup(engine, record)
        moves = _get(record, "moves", _to_list)
        if moves is None:
            raise BadSetup('this record has no "moves"', 'add them, or "moves": [] for a game not yet begun')
        state = engine.game(setup).start_recorded(record)
    except BadSetup as fault:
        hint = _blaming_changes(engine, record, fault.hint) if fault.path[:1] != ("format",) else fault.hint
        raise ReplayError(Finding("bad-record", fault.message, record.place_of(*fault.path), hint)) from None
    yield state
    yield from after_each_move(engine, record, state, moves)


def after_each_move(
    engine: Engine, record: Record, state: State[Any], moves: Sequence[Any]
) -> Iterator[State[Any]]:
    """Raises ReplayError."""
    for index, entry in enumerate(moves):
        try:
            if not isinstance(entry, Mapping):
                shape = wrong(entry, "a set of keys and values", 'write it like {"seat": 1, …}')
                raise MalformedMove(f"it {shape.message}", shape.hint)
            state.apply_recorded(entry)
        except MalformedMove as fault:
            place = record.place_of("moves", index, *filter(None, [fault.key]))
            message = f"move {index + 1} cannot be read: {fault.message}"
            finding = Finding("bad-move", message, place, _blaming_changes(engine, record, fault.hint))
            raise ReplayError(finding, index + 1, state) from None
        except IllegalMove as reason:
            hint = _blaming_changes(engine, record, "change this move, or remove it and those after it")
            message = f"move {index + 1} is illegal: {reason}"
            finding = Finding("illegal-move", message, record.place_of("moves", index), hint)
            raise ReplayError(finding, index + 1, state) from None
        yield state


def read_setup(engine: Engine, record: Record) -> Setup:
    """Raises BadSetup."""
    if (version := _get(record, "format", _to_count) or RECORD_FORMAT) > RECORD_FORMAT:
        message = f"this record is in format {version}, and this deckforge reads up to format {RECORD_FORMAT}"
        raise BadSetup(message, "upgrade deckforge", "format")
    if (ruleset := _get(record, "ruleset", to_text)) and fold_key(ruleset) != fold_key(engine.ruleset):
        message = f'this is a record of "{ruleset[:60]}", but the deck\'s ruleset is "{engine.ruleset}"'
        raise BadSetup(message, "point to the deck that it was played with, using --deck", "ruleset")
    variant, players = _get(record, "variant", to_text), _get(record, "players", _to_count)
    return Setup(variant, players, _get(record, "rules", _to_table) or {})


def _get(record: Record, key: str, convert: Converter[T]) -> T | None:
    try:
        return None if record.data.get(key) is None else convert(record.data[key])
    except BadValue as fault:
        raise BadSetup(f"{key} {fault.message}", fault.hint, key) from None


def _to_list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise wrong(value, "a list", "put the moves between [ and ], with commas between them")
    return value


def _to_table(value: Any) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong(value, "a set of keys and values", 'write it like "rules": {"target": 20}')
    return value


def _blaming_changes(engine: Engine, record: Record, hint: str) -> str:
    if record.data.get("fingerprint") in (None, engine.fingerprint):
        return hint
    return "the deck has changed since this game was recorded: replay it with the cards.yaml of that time"
