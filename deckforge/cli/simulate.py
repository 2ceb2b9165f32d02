"""`deckforge simulate`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli.options import DeckOption, Format, FormatOption, errors_also_as
from deckforge.cli.setup_flags import SettingsOption, VariantOption, read_settings, wrong_usage
from deckforge.cli.terminal import print_findings, print_json, progress_bar

if TYPE_CHECKING:
    from deckforge.simulation.balance.report import CitedGame
    from deckforge.simulation.results import Simulation

_INTERRUPTED = 130
_STEPS = 1000


def simulate(
    page: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="Where --report goes. Default: build/balance.html."),
    ] = None,
    deck: DeckOption = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="Default: 10000; fewer for a sweep, a slow bot or a rules file."
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Default: 4, if the variant and the deck allow.")
    ] = None,
    variant: VariantOption = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="NAME",
            help="One for all, or by seat, like planner,careful. The last fills the rest.",
        ),
    ] = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Move the bots on by one seat each game.")] = False,
    settings: SettingsOption = None,
    add: Annotated[
        list[Path] | None, typer.Option("--with", metavar="FILE", help="What if these cards were added?")
    ] = None,
    remove: Annotated[
        list[str] | None, typer.Option("--without", metavar="NAME", help="What if this card were taken out?")
    ] = None,
    sweep: Annotated[
        str | None, typer.Option(metavar="RULE", help="Try many values, like target=15..30 or players=2..6.")
    ] = None,
    report: Annotated[
        bool, typer.Option("--report", help="Write a page of charts about every card.")
    ] = False,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The same number gives the same games.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=256, help="How many cores to use. Default: all.")
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Have bots play thousands of games, to show what a card or a rule does."""
    from deckforge.engine.bots import LEARNING
    from deckforge.engine.game import BadSetup, Setup
    from deckforge.processes import usable_cores
    from deckforge.project.project import Project
    from deckforge.simulation import run
    from deckforge.simulation.plan import SimulationPlan
    from deckforge.simulation.request import SimulationRequest, Sweep

    if page and not (report and page.suffix.lower() in (".html", ".htm")):
        hint = "it names the report, like --report balance.html; put quotes around a card's name"
        raise typer.BadParameter(hint, param_hint="FILE")
    setup = Setup(variant, players, read_settings(settings or []))
    names = tuple(name.strip() for each in bots or () for name in each.split(",") if name.strip())
    with errors_also_as(output):
        project = Project.open(deck)
        try:
            swept = None if sweep is None else Sweep.read(sweep)
            plan = SimulationPlan(
                project,
                SimulationRequest(
                    setup, names, rotate, games, seed, (*(add or ()),), (*(remove or ()),), swept, report
                ),
            )
        except BadSetup as fault:
            by_flags = fault.path != ("players",) or bool(variant or players or settings)
            raise wrong_usage(fault, by_flags=by_flags) from None
        print_findings(plan.warnings)
        path = (page.absolute() if page else project.build_folder("balance.html")) if report else None
        if sys.stderr.isatty():
            plan.engine.prepare(plan.game, plan.lineup.bots, lambda: typer.echo(LEARNING, err=True))
        with progress_bar() as show:
            simulation = run.simulate(
                plan, jobs or usable_cores(), lambda share: show("Playing", int(share * _STEPS), _STEPS)
            )
        if not simulation.main.games:
            typer.echo("Stopped before the first game had finished.", err=True)
            raise typer.Exit(_INTERRUPTED)
        _print_results(simulation, path, output, deck)
    if simulation.was_interrupted:
        raise typer.Exit(_INTERRUPTED)


def _print_results(simulation: "Simulation", path: Path | None, output: Format, deck: Path | None) -> None:
    cited: list[CitedGame] = []
    if path:
        from deckforge.simulation.balance.report import write_report

        cited = write_report(simulation, path)
    if output is Format.TEXT:
        from deckforge.simulation.screen import Summary

        Summary(simulation).print(path, cited, deck)
        return
    from deckforge.simulation.as_json import as_json

    highlights = [
        {"kind": found.kind, "text": f"{found.claim} {found.evidence}", "game": str(each.path)}
        for each in cited
        for found in [each.highlight]
    ]
    print_json(as_json(simulation) | ({"report": str(path), "highlights": highlights} if path else {}))
