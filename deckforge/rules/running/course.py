"""The course of a game: deals, rounds and turns. Each stage puts those that follow it on the stack."""

from typing import Any

from deckforge import limits
from deckforge.rules.running.helpers import announce, settle
from deckforge.rules.running.machine import Interruption, Machine
from deckforge.rules.running.position import OverLimit
from deckforge.rules.tree.steps import Occasion

ENDED, UNFINISHED, ENDLESS = "ended", "unfinished", "endless_loop"


def start(machine: Machine) -> None:
    _then(machine, (_begin_deal, ()))


def start_in_turn(machine: Machine, seat: int, then: Any) -> None:
    """Skips the setup. `then` is called once the turn's counters have started again."""
    machine.deal, machine.next_seat = 1, seat
    _then(machine, (_begin_round, (then,)))


def answer(machine: Machine, index: int) -> None:
    """Picks an option of the question, where the one after the last is `done`, and goes on to the next."""
    assert machine.question
    options = machine.question[2]
    if index < len(options):
        machine.answer = options[index]
        machine.ticks += 1
    else:
        machine.answer = None
    advance(machine)


def advance(machine: Machine) -> None:
    """Until there is a question, or the game is over."""
    machine.question, machine.fuel, stack = None, limits.STEPS_PER_MOVE, machine.stack
    while stack:
        try:
            while stack:
                function, arguments = stack.pop()
                machine.base = len(stack)
                if function(machine, *arguments):
                    return
        except Interruption as interruption:
            _interrupt(machine, interruption.what)
        except (OverLimit, RecursionError):
            stop(machine, ENDLESS)


def stop(machine: Machine, ending: str) -> None:
    """With nobody the winner."""
    machine.stack.clear()
    machine.question, machine.ending, machine.winners = None, ending, ()


def _then(machine: Machine, *frames: Any) -> None:
    machine.stack += [frame for frame in reversed(frames) if frame]


def _part(machine: Machine, name: str) -> Any:
    function = machine.program.parts.get(name)
    return function and (function, (0, machine.active, 0))


def _moment(machine: Machine, edge: Any, period: str) -> tuple[Any, ...]:
    topics = machine.program.topics
    if not topics:
        return ()
    topic = topics.get(("after", Occasion(edge, period)))
    frames = [(announce, (0, topic, (machine.active, 0, machine.active, 0, 0, 0)))] * (topic is not None)
    return (*frames, (settle, (0,))) if "StandingRule" in topics else tuple(frames)


def _reset(machine: Machine, period: str) -> None:
    for first, last in machine.program.resets.get(period, ()):
        machine.counters[first:last] = machine.numbering.first_values[first:last]


def _begin_deal(machine: Machine) -> None:
    if machine.deal:
        machine.gather_cards()
        for first in machine.program.card_counters:
            cards = machine.numbering.cards
            machine.counters[first + cards.start : first + cards.stop] = [0] * len(cards)
        if machine.watcher:
            machine.watcher.note("deal", machine.deal + 1)
    machine.deal, machine.round, machine.direction, machine.ending = machine.deal + 1, 0, 1, None
    machine.skips = machine.extra_turns = machine.had_turn = ()
    machine.active = machine.orders[0][(machine.deal - 1) % len(machine.orders[0])]
    _reset(machine, "deal")
    _then(machine, _part(machine, "setup"), *_moment(machine, "start", "game"), (_begin_play, ()))


def _begin_play(machine: Machine) -> None:
    if not machine.program.parts.keys() & {"round", "turn"}:
        return _end_deal(machine, "finished")
    machine.active = (
        machine.neighbour(machine.active, -1) if "turn" in machine.program.parts else machine.active
    )
    return _begin_round(machine)


def _begin_round(machine: Machine, then: Any = None) -> None:
    if machine.rounds >= limits.GAME_ROUNDS:
        return stop(machine, UNFINISHED)
    machine.round, machine.rounds, machine.had_turn = machine.round + 1, machine.rounds + 1, ()
    _reset(machine, "round")
    if "turn" in machine.program.parts:
        return _then(
            machine, *_moment(machine, "start", "round"), _part(machine, "round"), (_begin_turn, (then,))
        )
    machine.history, machine.floor = (), 0
    _reset(machine, "turn")
    if then:
        then()
    return _then(
        machine,
        *_moment(machine, "start", "round"),
        _part(machine, "round"),
        _part(machine, "cleanup"),
        (_end_round, ()),
    )


def _following(machine: Machine) -> int:
    """Whose turn is next, once any skips are used up."""
    seat = (
        machine.next_seat
        if machine.next_seat in machine.orders[0]
        else machine.neighbour(machine.active, machine.direction)
    )
    while seat in machine.skips:
        at = machine.skips.index(seat)
        machine.skips = machine.skips[:at] + machine.skips[at + 1 :]
        machine.had_turn += (seat,)
        seat = machine.neighbour(seat, machine.direction)
    return seat


def _begin_turn(machine: Machine, then: Any = None) -> None:
    machine.active, machine.next_seat, machine.history = _following(machine), 0, ()
    machine.turn, machine.had_turn = machine.turn + 1, (*machine.had_turn, machine.active)
    machine.fuel -= 10
    _reset(machine, "turn")
    if machine.lasting:
        machine.expire("start of turn")
    if then:
        then()
    if machine.watcher:
        machine.watcher.note("turn", machine.active)
    _then(machine, (_clean_up, ()))
    machine.floor = len(machine.stack)
    _then(machine, *_moment(machine, "start", "turn"), _part(machine, "turn"))


def _clean_up(machine: Machine) -> None:
    _then(machine, (_end_turn, ()))
    machine.floor = len(machine.stack)
    if machine.active in machine.orders[0]:
        _then(machine, *_moment(machine, "end", "turn"), _part(machine, "cleanup"))


def _end_turn(machine: Machine) -> None:
    machine.floor = 0
    if machine.lasting:
        machine.expire("turn", "used or turn", "end of turn")
    _then(machine, *_moment(machine, "", ""), (_pass_turn, ()))


def _pass_turn(machine: Machine) -> None:
    if machine.fuel < 0:
        raise OverLimit
    if ending := _ending(machine):
        return _end_deal(machine, ending)
    if machine.extra_turns:
        machine.next_seat, machine.extra_turns = machine.extra_turns[0], machine.extra_turns[1:]
        return _begin_turn(machine)
    machine.next_seat = _following(machine)
    return _end_round(machine) if machine.next_seat in machine.had_turn else _begin_turn(machine)


def _end_round(machine: Machine) -> None:
    if frames := _moment(machine, "end", "round"):
        return _then(machine, *frames, (_pass_round, ()))
    return _pass_round(machine)


def _pass_round(machine: Machine) -> None:
    if machine.lasting:
        machine.expire("round", "turn", "used or turn")
    ending = _ending(machine)
    return _end_deal(machine, ending) if ending else _begin_round(machine)


def _ending(machine: Machine) -> str | None:
    for name, test in machine.program.endings.items():
        if test(machine, machine.active):
            return name
    return None


def _interrupt(machine: Machine, what: str) -> None:
    machine.drop_work()
    if what == "turn" and machine.floor:
        del machine.stack[machine.floor :]
        return
    is_scoring = any(function is _finish for function, _ in machine.stack)
    machine.stack.clear()
    machine.floor = 0
    if is_scoring:
        _then(machine, (_finish, (what == "game",)))
    elif what in ("turn", "round"):
        _then(machine, (_end_round, ()))
    else:
        _end_deal(machine, machine.ending or ENDED, what == "game")


def _end_deal(machine: Machine, ending: str, is_last: bool = False) -> None:
    machine.ending = ending
    _then(machine, *_moment(machine, "end", "game"), _part(machine, "scoring"), (_finish, (is_last,)))


def _finish(machine: Machine, is_last: bool) -> None:
    goes_on = machine.program.match_ending
    if goes_on and not is_last and not goes_on(machine, machine.active):
        machine.fuel -= len(machine.locations)
        return _begin_deal(machine) if machine.deal < limits.GAME_ROUNDS else stop(machine, UNFINISHED)
    if machine.ending not in ("won", "last_left", "lost") and machine.program.rankings:
        standings = {
            seat: [
                each if wanted.wants_most else -each
                for each, wanted in zip(scores(machine, seat), machine.numbering.tree.rankings, strict=True)
            ]
            for seat in machine.orders[0]
        }
        machine.winners = tuple(
            seat for seat in sorted(standings) if standings[seat] == max(standings.values())
        )
    return None


def scores(machine: Machine, seat: int) -> list[int]:
    """By each of the rankings. A player's are their team's."""
    numbering = machine.numbering
    team = [
        other for other in range(1, numbering.players + 1) if numbering.teams[other] == numbering.teams[seat]
    ]
    found = []
    for ranking, measure in zip(numbering.tree.rankings, machine.program.rankings, strict=True):
        is_teams = "team" in getattr(getattr(ranking.measure, "counter", None), "holders", ())
        found.append(sum(measure(machine, each) for each in (team[:1] if is_teams else team)))
    return found
