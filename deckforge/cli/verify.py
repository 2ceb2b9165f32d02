"""`deckforge verify`"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckforge.cli.options import DeckOption, EffortOption, Format, FormatOption, errors_also_as
from deckforge.cli.terminal import print_findings, print_json, printable, progress_bar
from deckforge.findings.finding import shown_path
from deckforge.findings.report import place_as_json
from deckforge.names import counted, listing

if TYPE_CHECKING:
    from deckforge.engine.scenarios import ScenarioResult
    from deckforge.engine.verification import Judgement, Verification

_MARKS = {"proved": "✓", "manual": "✎", "impossible": "✗", "not_found": "?"}
_STYLES = {"proved": "green", "manual": "yellow", "impossible": "bold red", "not_found": "bold red"}
_MOST_LISTED = 100


def verify(
    deck: DeckOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to save the games. Default: build/witnesses/.")
    ] = None,
    effort: EffortOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Prove that every card's rule can happen, by finding real games in which it does."""
    from deckforge.project.project import Project
    from deckforge.verifying.memory_file import remembering, save_memory
    from deckforge.verifying.verification import findings_of, save_witnesses, verify_project

    with errors_also_as(output):
        project = remembering(Project.open(deck), out)
        with progress_bar() as progress:
            verification = verify_project(project, effort=effort, progress=progress)
        folder = out.absolute() if out else project.build_folder("witnesses")
        paths = save_witnesses(verification, folder)
        save_memory(project, out and folder)
    if output is Format.JSON:
        groups = {"cards": verification.cards, "endings": verification.endings}
        judged = {key: [_as_json(each, paths[each]) for each in group] for key, group in groups.items()}
        print_json(
            judged
            | (
                {"scenarios": [*map(_scenario_as_json, verification.scenarios)]}
                if verification.scenarios
                else {}
            )
        )
    else:
        _print_table(verification)
        print_findings(findings_of(verification))
        _print_summary(verification, [path for each in paths.values() for path in each], deck)
    if verification.fails:
        raise typer.Exit(1)


def _as_json(judgement: "Judgement", paths: list[Path]) -> dict[str, Any]:
    return {
        "name": judgement.subject.name,
        "id": judgement.subject.id,
        "verdict": judgement.verdict.value,
        "reason": judgement.reason + (f"; {judgement.hint}" if judgement.verdict.fails else ""),
        "witnesses": [str(path) for path in paths],
        "shows": [witness.statement for witness in judgement.witnesses],
        "evidence": [witness.evidence for witness in judgement.witnesses],
        **place_as_json(judgement.place),
    }


def _scenario_as_json(result: "ScenarioResult") -> dict[str, Any]:
    fault = result.fault
    return {
        "name": result.name,
        "passed": not fault,
        "reason": fault.message if fault else "",
        **place_as_json(fault.place if fault else None),
    }


def _print_table(verification: "Verification") -> None:
    from rich.table import Table

    from deckforge.console import open_console, safe

    table = Table(box=None, pad_edge=False, show_header=False)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    table.add_column(style="dim", overflow="fold")
    cards = verification.cards
    if len(cards) > _MOST_LISTED:
        cards = tuple(each for each in cards if each.verdict != "proved")
    for group, label in ((cards, ""), (verification.endings, "Ending: ")):
        for each in group:
            verdict = safe(f"{_MARKS[each.verdict]} {each.verdict.replace('_', ' ')}", _STYLES[each.verdict])
            table.add_row(
                verdict, safe(label + each.subject.name), safe("" if each.verdict.fails else each.reason)
            )
        if group:
            table.add_row()
    for result in verification.scenarios:
        look = "impossible" if result.fault else "proved"
        table.add_row(
            safe(f"{_MARKS[look]} {'failed' if result.fault else 'passed'}", _STYLES[look]),
            safe(f"Scenario: {result.name}"),
        )
    open_console().print(table)


def _print_summary(verification: "Verification", paths: list[Path], deck: Path | None) -> None:
    verdicts = Counter(each.verdict.value for each in verification.cards)
    counts = listing(f"{verdicts[name]:,} {name.replace('_', ' ')}" for name in _MARKS if verdicts[name])
    reached = sum(not each.verdict.fails for each in verification.endings)
    typer.echo(
        f"{counted(len(verification.cards), 'card')}{counts and f': {counts}'}. "
        f"{reached} of {counted(len(verification.endings), 'ending')} reached."
    )
    if scenarios := verification.scenarios:
        typer.echo(
            f"{sum(not each.fault for each in scenarios)} of {counted(len(scenarios), 'scenario')} passed."
        )
    if paths:
        typer.echo(
            printable(f"Saved {counted(len(paths), 'game')} in {shown_path(paths[0].parent)}. To watch one:")
        )
        words = ["deckforge", "replay", shown_path(paths[0]), *(["--deck", str(deck)] if deck else [])]
        typer.echo(printable("  " + " ".join(f'"{word}"' if " " in word else word for word in words)))
