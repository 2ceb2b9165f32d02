"""Reads and plays the scenarios that a designer keeps beside the rules."""

import re
from collections.abc import Iterator
from typing import Any

from deckforge.deck.parsing.reading import entries
from deckforge.deck.parsing.values import Items, Table, spelling
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.engine.engine import Engine
from deckforge.engine.scenarios import ScenarioResult, play_scenario
from deckforge.findings.finding import BadValue, DeckError, Finding, Place, Source, has_errors
from deckforge.names import suggest

_FORM = "start each with a line like - name: A Wolf attacks, and put its position, moves and expect under it"
_SETUP = ("variant", "players", "rules", "position")
_KEYS = ("name", *_SETUP, "moves", "expect")
_SHAPES: dict[str, tuple[type, str, str]] = {
    "position": (Table, "keys and values", "position: {seat 1: {hand: [A Card]}}"),
    "moves": (Items, "a list", "moves: [play A Card, done]"),
    "expect": (Table, "keys and values", "expect: {seat 1: {hand: []}}"),
}
_MEND = "mend the rules or the cards, or else what the scenario expects"


def play_scenarios(engine: Engine, source: Source) -> Iterator[ScenarioResult]:
    findings: list[Finding] = []
    try:
        document = read_yaml(source, findings)
    except DeckError as error:
        findings += error.findings
    if has_errors(findings):
        yield from (ScenarioResult(source.path.name, each) for each in findings)
        return
    for number, (script, place) in enumerate(_scripts(document, source), 1):
        if isinstance(script, Table):
            name = spelling(script.get("name")) or f"Scenario {number}"
            yield ScenarioResult(name, _bad_shape(name, script, place) or _failure(engine, name, script))
        else:
            fault = Finding("bad-scenario", "this is no scenario", place, _FORM)
            yield ScenarioResult(f"Scenario {number}", fault)


def _scripts(document: Any, source: Source) -> list[tuple[Any, Place]]:
    if isinstance(document, Items):
        return [(each, document.place_of(at)) for at, each in enumerate(document)]
    if isinstance(document, Table) and "scenarios" in document:
        return list(entries(document, "scenarios"))
    return [] if document is None else [(document, source.line(1))]


def _bad_shape(name: str, script: Table, place: Place) -> Finding | None:
    for key, value in script.items():
        if key not in _KEYS:
            message, hint = f'a scenario has no "{key}"', suggest(key, _KEYS)
            return Finding("bad-scenario", f'in "{name}", {message}', script.key_place(key), hint)
        if key in _SHAPES and value is not None and not isinstance(value, _SHAPES[key][0]):
            _, shape, example = _SHAPES[key]
            message, hint = f"{key} must be {shape}", f"write it like {example}"
            return Finding("bad-scenario", f'in "{name}", {message}', script.place_of(key), hint)
    if script.get("expect") is None:
        hint = f"add a line like {_SHAPES['expect'][2]}"
        return Finding("bad-scenario", f'"{name}" does not say what to expect', place, hint)
    return None


def _failure(engine: Engine, name: str, script: Table) -> Finding | None:
    try:
        play_scenario(engine, {key: value for key, value in script.items() if key != "name"})
    except BadValue as fault:
        message = fault.message.removeprefix("this example no longer happens: ")
        code, hint = (
            ("failed-scenario", _MEND) if fault.code == "stale-example" else ("bad-scenario", fault.hint)
        )
        return Finding(code, f'in "{name}", {message}', _place_of(engine, script, message), hint)
    return None


def _place_of(engine: Engine, script: Table, message: str) -> Place:
    """The move that failed, or the first key with which the game cannot start, or else what is expected."""
    if move := re.match(r"move (\d+) ", message):
        moves: Items = script["moves"]
        return moves.place_of(int(move[1]) - 1)
    given: dict[str, Any] = {"expect": {}}
    for key in (key for key in _SETUP if key in script):
        given[key] = script[key]
        try:
            play_scenario(engine, given)
        except BadValue:
            return script.key_place(key)
    return script.key_place("expect")
