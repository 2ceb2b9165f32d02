"""Reads and plays the scenarios that a designer keeps beside the rules."""

from collections.abc import Iterator

from deckforge.deck.parsing.reading import entries
from deckforge.deck.parsing.values import Items, Table, spelling
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.engine.engine import Engine
from deckforge.engine.scenarios import ScenarioResult, play_scenario
from deckforge.findings.finding import BadValue, DeckError, Finding, Source, has_errors

_FORM = "start each with a line like - name: A Wolf attacks, and put its position, moves and expect under it"


def play_scenarios(engine: Engine, source: Source) -> Iterator[ScenarioResult]:
    findings: list[Finding] = []
    try:
        document = read_yaml(source, findings)
    except DeckError as error:
        findings += error.findings
    if has_errors(findings):
        yield from (ScenarioResult(source.path.name, each) for each in findings)
        return
    listed = (
        [(each, document.place_of(at)) for at, each in enumerate(document)]
        if isinstance(document, Items)
        else list(entries(document, "scenarios"))
        if isinstance(document, Table) and "scenarios" in document
        else [(document, source.line(1))] * (document is not None)
    )
    for number, (script, place) in enumerate(listed, 1):
        if not isinstance(script, Table):
            yield ScenarioResult(
                f"Scenario {number}", Finding("bad-scenario", "this is no scenario", place, _FORM)
            )
            continue
        name = spelling(script.get("name")) or f"Scenario {number}"
        try:
            play_scenario(engine, {key: value for key, value in script.items() if key != "name"})
            yield ScenarioResult(name, None)
        except BadValue as fault:
            message = fault.message.removeprefix("this example no longer happens: ").replace(
                "an example", "a scenario"
            )
            key = "expect" if "expects" in message else "moves" if message.startswith("move ") else "name"
            is_stale = fault.code == "stale-example"
            hint = (
                "mend the rules or the cards, or else what the scenario expects" if is_stale else fault.hint
            )
            code = "failed-scenario" if is_stale else "bad-scenario"
            yield ScenarioResult(name, Finding(code, f'in "{name}", {message}', script.key_place(key), hint))
