"""What leaves the server. `seen_by` is all that a player is ever sent of a table."""

from collections.abc import Collection
from typing import Any

from deckforge.engine.events import Seat
from deckforge.table.table import GameTable, Person, Phase


def seen_by(table: GameTable, key: str | None, present: Collection[str]) -> dict[str, Any]:
    """For the person with this key, or else a visitor. `present` are the keys of those connected.

    Everything starts out hidden, and is shown by name.
    """
    choices, person, clock = table.choices, table.people.get(key or ""), table.clock
    seen: dict[str, Any] = {
        "phase": table.phase,
        "game": table.games,
        "setup": {
            "variant": choices.game.variant,
            "players": choices.game.players,
            "rules": dict(choices.rules),
            "pace": choices.pace,
            "anonymous": table.hosted.is_anonymous,
            "guessing": table.hides_bots,
        },
        **dict.fromkeys(("you", "seats", "step", "pause", "scene", "story", "result", "unmasked")),
    }
    if person is None:
        return seen
    seen["you"] = {
        "name": person.name,
        "seat": person.seat,
        "n": person.accepted + 1,
        "held": [held.entry for held in table.held if held.seat == person.seat],
        "guess": person.guess,
    }
    if key not in table.playing_people:
        seen["you"]["is_replaced"] = True
    seen["seats"] = _seats(table, present)
    if clock:
        seen["step"] = {
            "id": clock.id,
            "name": clock.step.name,
            "began": clock.began,
            "seconds": clock.seconds,
        }
        seen["pause"] = table.pause and table.pause._asdict()
    if person.seat is not None:
        seen |= _game(table, person.seat)
    if table.phase == Phase.OVER and table.hides_bots:
        seen["unmasked"] = _unmasked(table)
    return seen


def seen_by_host(table: GameTable, present: Collection[str | None] = ()) -> dict[str, Any]:
    """The host may be playing too, so this has nothing that belongs to a seat."""
    clock, position, playing = table.clock, table.position, table.playing_people
    is_open = table.phase == Phase.PLAYING and not table.hosted.is_anonymous
    waited_for = position.state.to_move if position and is_open else ()
    return {
        "number": table.number,
        "phase": table.phase,
        "plan": table.choices.as_json(),
        "no_bots": table.choices.game.no_bots,
        "people": [
            {
                "id": handle_of(key),
                "name": each.name,
                "away": key not in present,
                "replaced": key not in playing,
            }
            for key, each in table.people.items()
        ],
        "warning": table.hosted.hosting.warning(table.choices.game) if table.phase == Phase.LOBBY else "",
        "why_not_start": table.why_not_start(),
        "round": position and position.state.result().rounds,
        "step": clock and {"id": clock.id, "name": clock.step.name},
        "pause": table.pause and table.pause._asdict(),
        "waiting_for": [table.occupants[seat - 1].name for seat in waited_for if isinstance(seat, int)],
    }


def handle_of(key: str) -> str:
    """What the host calls a person by."""
    return key[:8]


def _seats(table: GameTable, present: Collection[str]) -> list[dict[str, Any]]:
    if table.hosted.is_anonymous:
        return [{"name": occupant.name} for occupant in table.occupants]
    if table.phase == Phase.LOBBY:
        return [{"name": person.name, "away": key not in present} for key, person in table.people.items()]
    away = {person.seat for key, person in table.people.items() if key not in present}
    return [
        {"name": occupant.name, "bot": bool(occupant.bot), "away": seat in away}
        for seat, occupant in enumerate(table.occupants, 1)
    ]


def _game(table: GameTable, seat: int) -> dict[str, Any]:
    assert table.position
    scenes, state, hosting = table.position.scenes, table.position.state, table.hosted.hosting
    if seat not in scenes:
        names: dict[Seat, str] = {number: occupant.name for number, occupant in enumerate(table.occupants, 1)}
        events = state.story(seat, names)[-hosting.story_length :] if hosting.story_length else []
        scenes[seat] = {
            "scene": hosting.scene(state.view(seat)),
            # Not their numbers in the record, which would count the moves that this seat did not see.
            "story": [{"text": e.text, "seat": e.seat, "round": e.round, "cards": e.cards} for e in events],
            "result": None if state.to_move else state.result().as_json(),
        }
    return scenes[seat]


def _unmasked(table: GameTable) -> list[dict[str, Any]]:
    people: dict[int | None, Person] = {person.seat: person for person in table.people.values()}
    return [
        {"bot": occupant.bot, "guess": people[seat].guess if seat in people else None}
        for seat, occupant in enumerate(table.occupants, 1)
    ]
