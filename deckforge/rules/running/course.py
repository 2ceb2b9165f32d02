"""The course of a game: deals, rounds and turns. Each stage puts those that follow it on the stack."""

from collections.abc import Callable
from typing import Any, Literal

from deckforge import limits
from deckforge.rules.running.helpers import announce, settle_anew
from deckforge.rules.running.machine import Interruption, Machine
from deckforge.rules.running.position import OverLimit
from deckforge.rules.tree.steps import Occasion

ENDED, UNFINISHED, ENDLESS = "ended", "unfinished", "endless_loop"
Frame = tuple[Callable[..., Any], tuple[Any, ...]]
Staging = Callable[[], None] | None
"""Sets a position's counters, once those of the turn have started again."""
_STEPS_A_TURN = 10


def start(machine: Machine) -> None:
    _then(machine, (_begin_deal, ()))


def start_in_turn(machine: Machine, seat: int, then: Staging) -> None:
    """Skips the setup."""
    machine.deal, machine.active, machine.next_seat = 1, seat, seat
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
    _run(machine, [], 0, float)


def play_at_random(machine: Machine, answers: list[int], random: Callable[[], float]) -> None:
    """Until the game is over or has had its most moves. Each answer's index is added to `answers`."""
    if machine.question:
        # The question is taken up as if a step had just put it.
        machine.stack.append((_ask_again, (machine.question,)))
        _run(machine, answers, limits.GAME_MOVES - len(answers), random)


def _ask_again(machine: Machine, question: Any) -> bool:
    machine.question = question
    return True


def _run(machine: Machine, answers: list[int], moves: int, random: Callable[[], float]) -> None:
    """Makes up to that many moves at random. `answer` is written out here, for speed."""
    stack, steps = machine.stack, limits.STEPS_PER_MOVE
    machine.question, machine.fuel = None, steps
    while stack:
        function, arguments = stack.pop()
        machine.base = len(stack)
        try:
            function(machine, *arguments)
        except Interruption:
            stack.clear()
            machine.drop_work()
            _end_deal(machine, machine.ending or ENDED)
        except (OverLimit, RecursionError):
            stop(machine, ENDLESS)
        if not machine.question:
            continue
        machine.steps_left -= steps - machine.fuel
        if machine.steps_left < 0:
            stop(machine, UNFINISHED)
        if moves <= 0 or not machine.question:
            return
        _, _, options, may_stop = machine.question
        answers.append(index := int(random() * (len(options) + may_stop)))
        machine.question, machine.fuel, moves = None, steps, moves - 1
        if index < len(options):
            machine.answer = options[index]
            machine.ticks += 1
        else:
            machine.answer = None


def stop(machine: Machine, ending: str) -> None:
    """With nobody the winner."""
    machine.stack.clear()
    machine.question, machine.ending, machine.winners = None, ending, ()


def scores(machine: Machine, seat: int) -> list[int]:
    """By each of the rankings. A player's are their team's."""
    found = []
    for measure, scorers in zip(machine.program.rankings, machine.program.scorers, strict=True):
        score = 0
        for each in scorers[seat]:
            score += measure(machine, each)
        found.append(score)
    return found


# ---------- Frames


def _then(machine: Machine, *frames: Frame) -> None:
    machine.stack += reversed(frames)


def _part(machine: Machine, name: str) -> tuple[Frame, ...]:
    function = machine.program.parts.get(name)
    return ((function, (0, machine.active, 0)),) if function else ()


def _settling(machine: Machine) -> tuple[Frame, ...]:
    return ((settle_anew, ()),) if "StandingRule" in machine.program.topics else ()


def _moment(machine: Machine, edge: Literal["start", "end"], period: str) -> tuple[Frame, ...]:
    if not machine.program.has_moments:
        return ()
    if (topic := machine.program.topics.get(("after", Occasion(edge, period)))) is None:
        return _settling(machine)
    return (announce, (0, topic, (machine.active, 0, machine.active, 0, 0, 0))), *_settling(machine)


def _start(machine: Machine, period: str) -> None:
    """Whatever is done at the start of a turn or a round, and then its own steps."""
    if function := machine.program.parts.get(period):
        machine.stack.append((function, (0, machine.active, 0)))
    if machine.program.has_moments:
        _then(machine, *_moment(machine, "start", period))


def _reset(machine: Machine, period: str) -> None:
    for first, last in machine.program.resets.get(period, ()):
        machine.counters[first:last] = machine.numbering.first_values[first:last]
        machine.fuel -= (last - first) // 1_000


def _is_too_long(machine: Machine) -> bool:
    """A game in which nobody has a choice is not one endless move, so each round has steps of its own."""
    machine.refuel()
    return machine.rounds >= limits.GAME_ROUNDS or machine.steps_left < 0


# ---------- Deals


def _begin_deal(machine: Machine) -> None:
    if machine.deal:
        _gather(machine)
    machine.deal, machine.round, machine.direction, machine.ending = machine.deal + 1, 0, 1, None
    machine.skips = machine.extra_turns = machine.had_turn = ()
    machine.active = machine.orders[0][(machine.deal - 1) % len(machine.orders[0])]
    machine.phase, machine.is_cut_short, machine.history = "setup", False, ()
    _then(machine, *_part(machine, "setup"), (_end_setup, ()))


def _gather(machine: Machine) -> None:
    machine.gather_cards()
    cards = machine.numbering.cards
    for first in machine.program.card_counters:
        machine.counters[first + cards.start : first + cards.stop] = [0] * len(cards)
    for period in ("deal", "round", "turn"):
        _reset(machine, period)
    machine.steps_left -= len(machine.counters) // 100 + len(cards)
    if machine.watcher:
        machine.watcher.note("deal", machine.deal + 1)


def _end_setup(machine: Machine) -> None:
    machine.phase, machine.is_round_over = "round", False
    machine.place = machine.neighbour(machine.active, -1)
    has_rounds = "round" in machine.program.parts or "turn" in machine.program.parts
    _then(
        machine,
        *_moment(machine, "start", "game"),
        (_begin_round, ()) if has_rounds else (_end_deal, ("finished",)),
    )


def _end_deal(machine: Machine, ending: str) -> None:
    machine.ending, machine.phase, machine.is_cut_short = ending, "scoring", False
    if machine.departed:
        machine.forget_departed()
    _then(machine, *_moment(machine, "end", "game"), *_part(machine, "scoring"), (_finish, ()))


def _finish(machine: Machine) -> None:
    is_over = machine.program.match_ending
    if is_over and not machine.is_last_deal and not is_over(machine, machine.active):
        if _is_too_long(machine) or machine.deal >= limits.GAME_ROUNDS:
            stop(machine, UNFINISHED)
        else:
            _begin_deal(machine)
    elif not machine.is_decided and machine.program.rankings:
        machine.winners = _best_placed(machine)


def _best_placed(machine: Machine) -> tuple[int, ...]:
    """A player who is out still wins with their team."""
    teams, signs = (
        machine.numbering.teams,
        [1 if each.wants_most else -1 for each in machine.numbering.tree.rankings],
    )
    standings = {
        teams[seat]: [sign * score for sign, score in zip(signs, scores(machine, seat), strict=True)]
        for seat in machine.orders[0]
    }
    best = max(standings.values(), default=None)
    return tuple(seat for seat, team in enumerate(teams) if team in standings and standings[team] == best)


def _ending(machine: Machine) -> str | None:
    for name, test in machine.program.endings.items():
        if test(machine, machine.active):
            return name
    return None


# ---------- Rounds


def _begin_round(machine: Machine, then: Staging = None) -> None:
    if _is_too_long(machine):
        stop(machine, UNFINISHED)
        return
    machine.round, machine.rounds, machine.had_turn = machine.round + 1, machine.rounds + 1, ()
    machine.is_round_over = machine.is_cut_short = False
    program = machine.program
    if program.resets:
        _reset(machine, "round")
    if "turn" in program.parts:
        machine.phase, machine.active = "round", _upcoming(machine)
        machine.stack.append((_next_turn, (then,)))
    else:
        _open_turn(machine, then)
        has_upkeep = program.has_moments or "cleanup" in program.parts
        machine.stack.append((_clean_up_round if has_upkeep else _pass_round, ()))
    _start(machine, "round")


def _clean_up_round(machine: Machine) -> None:
    """In a game without turns, the round is everyone's turn."""
    machine.phase, machine.is_cut_short = "cleanup", False
    _then(machine, *_moment(machine, "end", "turn"), *_part(machine, "cleanup"), (_end_round, ()))


def _end_round(machine: Machine) -> None:
    machine.phase, machine.is_cut_short = "cleanup", False
    if frames := _moment(machine, "end", "round"):
        _then(machine, *frames, (_pass_round, ()))
    else:
        _pass_round(machine)


def _pass_round(machine: Machine) -> None:
    if machine.departed:
        machine.forget_departed()
    if machine.lasting:
        machine.expire("round", "turn", "used or turn", "end of turn")
    if ending := _ending(machine):
        _end_deal(machine, ending)
    else:
        _begin_round(machine)


# ---------- Turns


def _upcoming(machine: Machine) -> int:
    if machine.next_seat in machine.orders[0]:
        return machine.next_seat
    return machine.neighbour(machine.place, machine.direction)


def _is_skipped(machine: Machine, seat: int) -> bool:
    """That uses up one of its skips."""
    if seat not in machine.skips:
        return False
    at = machine.skips.index(seat)
    machine.skips = machine.skips[:at] + machine.skips[at + 1 :]
    return True


def _next_turn(machine: Machine, then: Staging = None) -> None:
    """The round ends when play comes back to a seat that has had its turn, or has skipped it."""
    while machine.extra_turns and not machine.is_round_over:
        seat, machine.extra_turns = machine.extra_turns[0], machine.extra_turns[1:]
        if seat in machine.orders[0] and not _is_skipped(machine, seat):
            _begin_turn(machine, seat, then)
            return
    while not machine.is_round_over and (seat := _upcoming(machine)) not in machine.had_turn:
        machine.place, machine.next_seat, machine.had_turn = seat, 0, (*machine.had_turn, seat)
        if not _is_skipped(machine, seat):
            _begin_turn(machine, seat, then)
            return
    _end_round(machine)


def _begin_turn(machine: Machine, seat: int, then: Staging) -> None:
    machine.active = seat
    _open_turn(machine, then)
    if machine.watcher:
        machine.watcher.note("turn", seat)
    machine.stack.append((_clean_up, ()))
    _start(machine, "turn")


def _open_turn(machine: Machine, then: Staging) -> None:
    machine.turn, machine.phase, machine.history = machine.turn + 1, "turn", ()
    machine.fuel -= _STEPS_A_TURN
    if machine.fuel < 0:
        raise OverLimit
    if machine.program.resets:
        _reset(machine, "turn")
    if machine.lasting:
        machine.expire("start of turn")
    if then:
        then()


def _clean_up(machine: Machine) -> None:
    machine.phase, machine.is_cut_short = "cleanup", False
    if machine.active in machine.orders[0]:
        _then(machine, *_moment(machine, "end", "turn"), *_part(machine, "cleanup"), (_end_turn, ()))
    else:
        _end_turn(machine)


def _end_turn(machine: Machine) -> None:
    if machine.departed:
        machine.forget_departed()
    if machine.lasting:
        machine.expire("turn", "used or turn", "end of turn")
    if frames := _settling(machine):
        _then(machine, *frames, (_pass_turn, ()))
    else:
        _pass_turn(machine)


def _pass_turn(machine: Machine) -> None:
    if ending := _ending(machine):
        _end_deal(machine, ending)
    else:
        _next_turn(machine)
