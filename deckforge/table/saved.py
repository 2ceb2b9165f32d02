"""A table as JSON data. Every later release must read what an earlier one wrote."""

from collections.abc import Mapping
from typing import Any, TypeVar

from deckforge.engine.game import BadSetup
from deckforge.engine.records import Record
from deckforge.engine.replay import replay
from deckforge.findings.finding import DeckError, Finding
from deckforge.table.choices import read_choices
from deckforge.table.hosted_game import HostedGame, Refused
from deckforge.table.position import TablePosition
from deckforge.table.table import GameTable, Occupant, Person, Phase, TablePause

T = TypeVar("T")
TABLE_FORMAT = 1
_DAMAGED = "put back a copy of the file, or start a new table"


def as_saved(table: GameTable) -> dict[str, Any]:
    return {
        "format": TABLE_FORMAT,
        "ruleset": table.hosted.engine.ruleset,
        "number": table.number,
        "invite": table.invite,
        "games": table.games,
        "phase": table.phase,
        "plan": table.choices.as_json(),
        "people": [{"key": key, **person._asdict()} for key, person in table.people.items()],
        "chairs": [occupant._asdict() for occupant in table.occupants],
        "held": [{"seat": held.seat, "move": held.entry} for held in table.held if held.entry is not None],
        "paused": table.is_halted,
        "cut_short": table.was_cut_short,
        "record": table.position and table.position.record,
    }


def read_saved(hosted: HostedGame, saved: Record, now: float) -> GameTable:
    """Raises DeckError."""
    try:
        return _read(hosted, saved, now)
    except BadSetup as fault:
        raise DeckError(
            Finding("bad-table", fault.message, saved.place_of(*fault.path), fault.hint)
        ) from None


def _read(hosted: HostedGame, saved: Record, now: float) -> GameTable:
    def get(kind: type[T], *path: str | int) -> T:
        if (value := maybe(kind, *path)) is None:
            raise damaged(*path)
        return value

    def maybe(kind: type[T], *path: str | int) -> T | None:
        value: Any = saved.data
        for key in path:
            value = value.get(key) if isinstance(value, Mapping) else value[key] if type(key) is int else None
        if value is not None and type(value) is not kind:
            raise damaged(*path)
        return value

    def damaged(*path: str | int) -> BadSetup:
        return BadSetup(f"this saved table is damaged at {'.'.join(map(str, path))}", _DAMAGED, *path)

    def rows(*path: str | int) -> range:
        return range(len(get(list, *path)))

    if (version := get(int, "format")) > TABLE_FORMAT:
        message = f"this table is in format {version}, and this deckforge reads up to format {TABLE_FORMAT}"
        raise BadSetup(message, "upgrade deckforge", "format")
    if get(str, "ruleset") != hosted.engine.ruleset:
        raise BadSetup("this table is for another game", "point to its deck with --deck", "ruleset")
    try:
        choices = read_choices(hosted, get(dict, "plan"))
    except BadSetup as fault:
        raise BadSetup(fault.message, fault.hint, "plan", *fault.path) from None
    if (phase := get(str, "phase")) not in list(Phase):
        raise damaged("phase")
    number, invite, games = get(int, "number"), get(str, "invite"), get(int, "games")
    table = GameTable(hosted, number, choices, invite, games, Phase(phase))
    for row in rows("people"):
        at = ("people", row)
        guess = None
        if maybe(list, *at, "guess") is not None:
            guess = tuple(get(int, *at, "guess", index) for index in rows(*at, "guess"))
        seat = None if phase == Phase.LOBBY else get(int, *at, "seat")
        table.people[get(str, *at, "key")] = Person(
            get(str, *at, "name"), seat, get(int, *at, "accepted"), guess
        )
    if phase == Phase.LOBBY:
        return table

    table.occupants = tuple(
        Occupant(get(str, "chairs", row, "name"), maybe(str, "chairs", row, "bot")) for row in rows("chairs")
    )
    state = replay(hosted.engine, Record(get(dict, "record"), saved.place_of("record")))
    for_people = [seat for seat, occupant in enumerate(table.occupants, 1) if occupant.bot is None]
    seats = [person.seat or 0 for person in table.people.values()]
    if (
        not len(table.occupants) == choices.game.players == len(state.result().scores)
        or len(set(seats)) < len(seats)
        or not set(for_people) <= set(seats) <= set(range(1, len(table.occupants) + 1))
        or any(occupant.bot not in (None, *hosted.engine.bots) for occupant in table.occupants)
    ):
        raise damaged("chairs")
    if state.to_move and phase != Phase.PLAYING and not maybe(bool, "cut_short"):
        message = "this game was over, but by the deck's present rules it is not"
        raise BadSetup(message, "resume it with the cards.yaml of that time", "record")
    table.reach(TablePosition(state), now)
    if phase == Phase.OVER:
        table.finish()
    if table.clock and any(choices.time.values()):  # Else time would run out on those who are not back yet.
        table.pause = TablePause(now, is_until_all_return=True)
    for row in rows("held"):
        try:
            table.move(get(int, "held", row, "seat"), get(dict, "held", row, "move"), now)
        except Refused as refusal:
            message = f"a move that was waiting cannot be made: {refusal}"
            raise BadSetup(message, "resume with the cards.yaml of that time", "held", row) from None
    if table.clock and maybe(bool, "paused"):
        table.pause = TablePause(now)
    return table
