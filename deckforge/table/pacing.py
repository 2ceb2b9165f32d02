"""What happens at a table by itself: bots move, batches are released, and time runs out.

A beat comes every `pace` seconds.
At an anonymous table nothing changes between beats, and when a step closes says nothing about any one seat:

- A beat releases at most one sentence a seat, in a random order. A bot takes some beats over each.
- An answer goes before any new sentence, so that it answers only what its speaker saw.
- Any other move stays sealed until the step closes.
- A step that asks everyone closes at a beat once all are in, but lasts a secret, random time at least.
- A step that asks only some players always runs to its limit.
"""

from contextlib import suppress
from typing import Any

from deckforge.engine.events import Seat
from deckforge.engine.game import IllegalMove, State
from deckforge.table.hosted_game import Refused
from deckforge.table.position import TablePosition
from deckforge.table.table import Clock, GameTable, HeldMove, Phase, TablePause

_BEATS_OVER_A_SENTENCE = (2, 4)
_MOST_BEATS_TO_SETTLE = 4  # at the start of a step, when people are still reading how the last one went


def undecided_bots(table: GameTable) -> list[Seat]:
    if table.phase != Phase.PLAYING or not table.position:
        return []
    decided = {held.seat for held in table.held}
    return [seat for seat in table.position.state.to_move if table.bot_at(seat) and seat not in decided]


def hold_for_bot(table: GameTable, seat: Seat, move: Any, basis: TablePosition) -> None:
    """Does nothing if the game has left `basis`, the position in which the bot chose, or the bot has."""
    if table.position is basis and table.clock and table.bot_at(seat):
        rng, beat = table.hosted.rng, table.clock.beat
        beat = (beat or rng.randint(0, _MOST_BEATS_TO_SETTLE)) + rng.randint(*_BEATS_OVER_A_SENTENCE)
        table.held += (HeldMove(seat, move, table.hosted.hosting.is_talk(move), None, beat),)


def next_due(table: GameTable) -> float | None:
    """When `advance` will next have something to do, if nothing else happens."""
    if (clock := table.clock) is None or table.pause:
        return None
    times = [clock.began + clock.seconds] if clock.seconds else []
    if table.hosted.is_anonymous or table.held:
        times.append(clock.began + (clock.beat + 1) * table.choices.pace)
    if table.hosted.is_anonymous and table.held and not _players_asked(table) and not clock.beat:
        times.append(clock.began)  # Everyone knows that a role is the computer's.
    return min(times, default=None)


def advance(table: GameTable, now: float) -> None:
    if (due := next_due(table)) is None or now < due:
        return
    assert table.clock
    clock, pace = table.clock, table.choices.pace
    # Beats that were missed, as when the computer slept, are not made up for.
    beat = max(clock.beat + 1, int((now - clock.began) / pace) if pace else 0)
    table.clock = clock = clock._replace(beat=beat)
    is_late = bool(clock.seconds) and now >= clock.began + clock.seconds
    if table.phase == Phase.GUESSING:
        all_in = all(person.guess is not None for person in table.playing_people.values())
        if is_late or (all_in and clock.beat >= clock.shortest):
            table.finish()
    elif is_late or not table.hosted.is_anonymous:
        _release(table, _shuffled(table), now, closing=is_late)
    elif any(held.is_talk for held in table.held):
        _release_talk(table, clock, now)
    elif _may_close_early(table, clock):
        _release(table, _shuffled(table), now)


def hurry(table: GameTable, step: Any, now: float) -> None:
    """Closes the step for the host, as if its time had run out."""
    if table.hosted.is_anonymous:
        raise Refused("out-of-turn", "an anonymous table keeps to its clock, or haste would show who is slow")
    if table.clock is None or table.clock.id != step:
        raise Refused("out-of-turn", "the game has moved on by itself")
    if table.is_halted:
        raise Refused("paused", "the game is paused", "press Go on first")
    _release(table, _shuffled(table), now, closing=True)


def pause(table: GameTable, now: float) -> None:
    if table.clock is None:
        raise Refused("out-of-turn", "no game is going on")
    table.pause = TablePause(table.pause.since if table.pause else now)


def go_on(table: GameTable, now: float) -> None:
    if table.pause and table.clock:
        table.clock = table.clock._replace(began=table.clock.began + now - table.pause.since)
    table.pause = None


def _players_asked(table: GameTable) -> int:
    assert table.position
    return sum(isinstance(seat, int) for seat in table.position.state.to_move)


def _may_close_early(table: GameTable, clock: Clock) -> bool:
    assert table.position
    if {held.seat for held in table.held} != set(table.position.state.to_move):
        return False
    asked, seats = _players_asked(table), len(table.occupants)
    return not (asked and table.hides_bots) or (asked == seats and clock.beat >= clock.shortest)


def _shuffled(table: GameTable) -> list[HeldMove]:
    """Answers, other talk, then the rest. Seats come in a random order, and a seat's moves in their own."""
    is_answer = table.hosted.hosting.is_answer
    seats = list(dict.fromkeys(held.seat for held in table.held))
    table.hosted.rng.shuffle(seats)
    return sorted(
        table.held, key=lambda held: (not is_answer(held.move), not held.is_talk, seats.index(held.seat))
    )


def _release_talk(table: GameTable, clock: Clock, now: float) -> None:
    due = [held for held in _shuffled(table) if held.is_talk and held.beat <= clock.beat]
    answers = [held for held in due if table.hosted.hosting.is_answer(held.move)]
    if len({held.seat for held in answers}) < len(answers):  # Nothing new may pass the one that must wait.
        due = answers
    first: dict[Seat, HeldMove] = {}
    for held in due:
        first.setdefault(held.seat, held)
    if first:
        # A bot that was done may have an answer to this.
        table.held = tuple(held for held in table.held if held.is_talk or held.entry is not None)
        _release(table, list(first.values()), now)


def _release(table: GameTable, batch: list[HeldMove], now: float, *, closing: bool = False) -> None:
    assert table.position
    step, rng = table.position.step, table.hosted.rng

    def play(state: State[Any]) -> None:
        for held in batch:
            with suppress(IllegalMove):  # It was legal when it was made, and the seat can move again.
                if state.step == step:
                    state.apply(held.seat, held.move, rng)
        if closing and state.to_move and state.step == step:
            state.time_out(rng)

    table.held = tuple(held for held in table.held if not any(held is each for each in batch))
    table.reach(table.position.after(play), now)
