"""What generated code calls. Those that can wait leave a frame of their own, as generated functions do."""

from collections.abc import Callable
from typing import Any

from deckforge import limits
from deckforge.rules.compiling.program import AbilityCode, Procedure
from deckforge.rules.running.machine import (
    ABILITIES_A_CARD,
    Announced,
    Listener,
    Machine,
    concerned_in,
    limited,
)
from deckforge.rules.running.position import OverLimit

_LAST_STEPS = 1_000


def _enter(machine: Machine, card: int, code: AbilityCode | None) -> None:
    machine.running += ((card, code),)
    machine.fuel -= 1
    if machine.fuel < _LAST_STEPS and card not in machine.lately_run:
        machine.lately_run += (card,)
    if len(machine.running) > limits.ABILITY_DEPTH or machine.fuel < 0:
        raise OverLimit


def _wait(machine: Machine, function: Procedure, *arguments: Any) -> bool:
    machine.stack.insert(machine.base, (function, arguments))
    return True


def do_text(machine: Machine, is_resumed: int, text: Procedure | None, you: int, card: int) -> bool:
    if not is_resumed:
        if text is None:
            return False
        _enter(machine, card, None)
        if text(machine, 0, you, card):
            return _wait(machine, do_text, 1, None, you, card)
    machine.running = machine.running[:-1]
    if machine.spared:
        machine.spared = tuple(each for each in machine.spared if each[0] != card)
    return False


def use_ability(machine: Machine, is_resumed: int, ability: int, you: int) -> bool:
    card, number = divmod(ability, ABILITIES_A_CARD)
    if machine.watcher:
        machine.watcher.note("used", card, you)
    return do_text(machine, 0, machine.program.paid[machine.numbering.kinds[card]][number].body, you, card)


def announce(
    machine: Machine,
    done: int,
    topic: int,
    event: tuple[int, ...],
    is_before: bool = False,
    listeners: list[Listener] | None = None,
) -> bool:
    """Runs the abilities that answer an event, and leaves what became of it in `outcome`."""
    if listeners is None:
        listeners = machine.listeners(topic, concerned_in(event))
    if not listeners:
        machine.outcome = (False, event[4])
        return False
    if done:
        machine.running = machine.running[:-1]
    else:
        machine.events += (Announced(False, event[4], topic, event),)
    for listener in listeners[done:]:
        done += 1
        code, you, this, captured, lasting = listener
        is_cancelled, amount, _, _ = machine.events[-1]
        if is_cancelled or (is_before and amount == 0 < event[4]):
            break
        if (is_before and (this, code) in machine.running) or not _still_works(machine, listener):
            continue
        # In one of the game's own rules, "you" is whoever does the thing.
        names = (you if this or lasting else event[0], this, *event[:4], amount, event[5], *captured)
        if code.body and code.test(machine, *names):
            if lasting and lasting.until.startswith("used"):
                at = machine.lasting.index(lasting)
                machine.lasting = machine.lasting[:at] + machine.lasting[at + 1 :]
            _enter(machine, this, code)
            if code.body(machine, 0, *names):
                return _wait(machine, announce, done, topic, event, is_before, listeners)
            machine.running = machine.running[:-1]
    machine.outcome, machine.events = machine.events[-1][:2], machine.events[:-1]
    return False


def _still_works(machine: Machine, listener: Listener) -> bool:
    """An earlier ability may have moved its card, or ended it."""
    code, _, this, _, lasting = listener
    if lasting:
        return lasting in machine.lasting
    return not code.zones or machine.numbering.zones[machine.locations[this]] in code.zones


def move_announced(machine: Machine, topic: int, is_remembered: bool, move: tuple[Any, ...]) -> bool:
    card, origin = move[0], machine.locations[move[0]]
    machine.move(*move)
    if machine.locations[card] == origin:
        return False
    event = (machine.holders[card] or move[2], 0, card, 0, 0, origin)
    if is_remembered:
        machine.remember(topic, event)
    return announce(machine, 0, topic, event)


def settle(machine: Machine, done: int, ticks: int = -1) -> bool:
    """Applies the standing rules until a whole pass does nothing. They wait for the end of the setup."""
    rules = machine.program.listeners[machine.program.topics["StandingRule"]].always
    if not done:
        if machine.ticks == machine.settled_at or machine.is_settling or machine.phase == "setup":
            return False
        machine.is_settling, ticks = True, machine.ticks
    else:
        machine.running = machine.running[:-1]
    while done < len(rules) or ticks != machine.ticks:
        if done == len(rules):
            done, ticks = 0, machine.ticks
        code, done = rules[done], done + 1
        _enter(machine, 0, code)
        if code.body and code.body(machine, 0, machine.active, 0):
            return _wait(machine, settle, done, ticks)
        machine.running = machine.running[:-1]
    machine.is_settling, machine.settled_at = False, machine.ticks
    return False


def settle_anew(machine: Machine) -> bool:
    """Where the game may have changed with no deed done, as when a turn begins."""
    machine.settled_at = -1
    return settle(machine, 0)


def without(group: Any, picked: tuple[int, ...]) -> list[int]:
    if not picked:
        return [*group]
    unwanted = picked if len(picked) < 4 else {*picked}
    return [member for member in group if member not in unwanted]


def best(group: Any, measure: Callable[[int], int], extreme: Callable[..., int]) -> list[int]:
    if len(group) < 2:
        return list(group)
    values = list(map(measure, group))
    wanted = extreme(values)
    return [member for member, value in zip(group, values, strict=True) if value == wanted]


HELPERS: dict[str, Any] = {
    "__builtins__": {
        each.__name__: each for each in (any, filter, len, map, max, min, next, range, set, sum, tuple)
    },
    **{
        each.__name__: each
        for each in (do_text, use_ability, announce, move_announced, settle, limited, best, without)
    },
    "alone": lambda member: (member,) if member else (),
    "never": lambda member: False,
    "product": lambda left, right: limited(left * right),
    "quotient": lambda left, right: left // right if right else 0,
    "remainder": lambda left, right: left % right if right else 0,
}
