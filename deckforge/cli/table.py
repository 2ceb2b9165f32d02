"""`deckforge table`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from deckforge.cli.options import DeckOption, OpenOption, open_browser
from deckforge.cli.setup_flags import SettingsOption, VariantOption, read_settings, wrong_usage
from deckforge.cli.terminal import print_findings, printable
from deckforge.findings.finding import DeckError


def table(
    deck: DeckOption = None,
    variant: VariantOption = None,
    players: Annotated[int | None, typer.Option(metavar="N", min=1, help="How many seats.")] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES", help="A bot for each of their seats, with commas. Others fill any left."
        ),
    ] = None,
    settings: SettingsOption = None,
    limits: Annotated[
        list[str] | None, typer.Option("--time", metavar="LIMIT", help="Seconds for a step, like talk=300.")
    ] = None,
    pace: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Between batches, or before a bot's move.")
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="0.0.0.0 lets phones on your network join. Default: loopback."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="Default: 8766, or else any free one.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Where players reach it, if that is through a proxy."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to keep the tables. Default: in build/tables/.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the tables last played at.")] = False,
    browse: OpenOption = None,
) -> None:
    """Play in browsers, with people and bots."""
    from deckforge.engine.game import BadSetup
    from deckforge.listening import LOOPBACK
    from deckforge.project.project import Project
    from deckforge.table.server.address import origin_of
    from deckforge.table.server.serve import TableServer

    if any("=" not in limit for limit in limits or ()):
        raise typer.BadParameter("write a step and its seconds, like talk=300", param_hint="--time")
    given = {
        "variant": variant,
        "players": players,
        "bots": bots and [name for name in bots.split(",") if name.strip()],
        "rules": settings and read_settings(settings),
        "time": limits and read_settings(limits),
        "pace": pace,
    }
    given = {key: value for key, value in given.items() if value not in (None, "", [])}
    if resume and given:
        raise typer.BadParameter("a saved table keeps its own seats, rules and times", param_hint="--resume")
    origin = url and origin_of(url)
    if url and not origin:
        raise typer.BadParameter("write it like https://table.example, with no path", param_hint="--url")
    try:
        server = TableServer(Project.open(deck), given, save and save.absolute(), resume=resume)
    except BadSetup as fault:
        raise wrong_usage(fault, by_flags=bool(given)) from None
    print_findings(server.findings)

    def announce(text: str, host_link: str) -> None:
        typer.echo(text)
        if (earlier_port := server.earlier_port) not in (None, server.store.port):
            moved = f"The port was {earlier_port}, and players' browsers keep their seats for that one."
            typer.echo(f"{moved} To bring them back, resume with --port {earlier_port}.", err=True)
        open_browser(host_link, browse)

    server.serve(host or LOOPBACK, port, origin, announce, _report)


def _report(fault: Exception) -> None:
    if isinstance(fault, DeckError):
        print_findings(fault.findings)
    elif os.environ.get("DECKFORGE_DEBUG"):
        import traceback

        traceback.print_exception(fault)
    else:
        cause = printable(f"{type(fault).__name__}: {fault}")
        typer.echo(f"deckforge met a fault of its own ({cause}), and the tables go on.", err=True)
        typer.echo("Please report it, with what you see when DECKFORGE_DEBUG=1 is set.", err=True)
