"""Compiles a game for one setup. The code holds only numbers and names of our own: no text of a deck's."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from deckforge.rules.compiling import events, whole_functions
from deckforge.rules.compiling.function_text import FunctionText
from deckforge.rules.compiling.layout import lay_out
from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.compiling.program import HostedWord, Program
from deckforge.rules.compiling.survey import split_opening
from deckforge.rules.compiling.unit import TooIntricate, Unit
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import GameSetting
from deckforge.rules.tree.steps import Cost, PaidAbility, Require, Steps, Word

_NO_TEXT = re.compile(r"[A-Za-z0-9_ \n()\[\]{},.:;=!<>+*/-]*")
_WRITERS: dict[str, Callable[..., FunctionText]] = {
    "steps": whole_functions.write_steps,
    "needs": whole_functions.write_needs,
    "value": whole_functions.write_value,
    "test": whole_functions.write_test,
    "body": whole_functions.write_body,
    "narrow": whole_functions.write_narrow,
    "field": whole_functions.write_field,
    "can": events.write_can,
    "word": events.write_word,
    "counter": events.write_counter,
}


def compile_game(
    tree: GameTree,
    players: int,
    settings: Mapping[GameSetting, Any],
    helpers: Mapping[str, Any],
    hosted: Mapping[Word, HostedWord] | None = None,
) -> Program:
    """`helpers` are the functions that the code may call. Raises TooIntricate."""
    unit = Unit(Numbering(tree, players, settings), helpers, hosted or {})
    try:
        _compile(unit)
    except RecursionError:
        raise TooIntricate(unit.citation) from None
    return unit.program


def _compile(unit: Unit) -> None:
    tree, program, found = unit.numbering.tree, unit.program, unit.namespace
    for counter in (*tree.counters, *(field.bonus for field in unit.usage.changing)):
        unit.spend(len(unit.numbering.kinds) if "card" in counter.holders else 1)
        unit.numbering.counter(counter)
    _add_abilities(unit)
    parts = {part: unit.function("steps", steps, part) for part, steps in tree.parts.items()}
    endings = {name: unit.function("value", test) for name, test in tree.endings.items()}
    fields = {field.name: unit.function("field", field) for field in unit.usage.changing}
    rankings = [unit.function("value", each.measure) for each in tree.rankings]
    match_ending = unit.function("value", tree.match_ending) if tree.match_ending else ""
    texts = [_functions_of_text(unit, card.steps) for card in tree.cards]
    _write_functions(unit)
    program.parts = {part: found[name] for part, name in parts.items()}
    program.endings = {ending: found[name] for ending, name in endings.items()}
    program.fields = {field: found[name] for field, name in fields.items()}
    program.rankings, program.match_ending = [found[name] for name in rankings], found.get(match_ending)
    for table in ("TEXTS", "NEEDS", "REQUIREMENTS", "COSTS", "CHECKED_TEXTS"):
        # The last is for a player, or no card, whose kind is -1.
        found[table] = [*(found.get(each.get(table, "")) for each in texts), None]
    program.texts, program.needs = found["TEXTS"], found["NEEDS"]
    for code, test, body in unit.unlinked:
        code.test, code.body = found[test], found.get(body)
    lay_out(program, unit.usage)


def _add_abilities(unit: Unit) -> None:
    tree, program = unit.numbering.tree, unit.program
    for own in tree.always:
        code = unit.ability(own, None)
        program.listeners[code.topic].always.append(code)
    program.paid = [[] for _ in tree.cards]
    for kind, card in enumerate(tree.cards):
        for own in card.abilities:
            code = unit.ability(own, own.zones)
            listeners = program.listeners[code.topic]
            listeners.by_kind.setdefault(kind, []).append(code)
            listeners.zones += [zone for zone in own.zones if zone not in listeners.zones]
            if isinstance(own.ability, PaidAbility):
                program.paid[kind].append(code)


def _functions_of_text(unit: Unit, steps: Steps) -> dict[str, str]:
    """By the table that each goes in. A checked text's requirements were tested beforehand."""
    opening, rest = split_opening(steps)
    if not opening:
        return dict.fromkeys(("TEXTS", "CHECKED_TEXTS"), unit.function("steps", steps)) if steps else {}
    costs = tuple(each for each in opening if not isinstance(each, Require))
    return {
        "TEXTS": unit.function("steps", (*opening, *rest)),
        "CHECKED_TEXTS": unit.function("steps", (*costs, *rest)),
        "NEEDS": unit.function("needs", opening),
        "REQUIREMENTS": unit.function("needs", tuple(each for each in opening if not isinstance(each, Cost))),
        "COSTS": unit.function("needs", costs),
    }


def _write_functions(unit: Unit) -> None:
    sources = []
    while unit.unwritten:
        name, (form, *parts) = unit.unwritten.pop()
        sources.append(source := _WRITERS[form](unit, name, *parts).text())
        if not _NO_TEXT.fullmatch(source):
            raise AssertionError("generated code holds text")
        try:
            exec(compile(source, "<rules>", "exec"), unit.namespace)
        except (SyntaxError, MemoryError) as error:
            # Python has limits of its own on nested blocks, brackets and indentation.
            if isinstance(error, SyntaxError) and "too many" not in error.msg:
                raise
            raise TooIntricate(unit.citation) from None
    unit.program.source = "\n".join(sources)
