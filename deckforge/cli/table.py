"""`deckforge table`"""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from deckforge.cli.options import DeckOption, OpenOption, open_browser
from deckforge.cli.setup_flags import SettingsOption, VariantOption, read_settings, wrong_usage
from deckforge.cli.terminal import print_findings, printable, uses_color
from deckforge.findings.finding import DeckError, Finding, shown_path

if TYPE_CHECKING:
    from deckforge.table.choices import TableChoices
    from deckforge.table.hosted_game import HostedGame
    from deckforge.table.server.registry import Registry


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
    import time

    from deckforge.listening import LOOPBACK, listen
    from deckforge.project.project import Project
    from deckforge.table.assets import PageAssets
    from deckforge.table.hosted_game import HostedGame
    from deckforge.table.server.address import Address
    from deckforge.table.server.registry import Registry
    from deckforge.table.server.serve import USUAL_PORT, serve
    from deckforge.table.store import Store
    from deckforge.table.table import GameTable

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
    origin, host = url and _origin_of(url), host or LOOPBACK
    project = Project.open(deck)
    hosted, home, chosen = HostedGame.of(project), project.build_folder("tables"), save and save.absolute()
    if resume:
        store = Store.earlier(home, chosen)
        tables, earlier_port, findings = store.resume(hosted, time.monotonic())
        print_findings(findings)
    else:
        store, tables, earlier_port = (
            Store.fresh(home, chosen),
            [GameTable(hosted, 1, _choices(hosted, given))],
            None,
        )
    with listen(host, port, earlier_port or USUAL_PORT) as listener:
        store.port = listener.getsockname()[1]
        registry = Registry(
            PageAssets(project.deck, hosted), store, Address.of(host, store.port, origin), _report
        )

        def announce() -> None:
            _announce(registry)
            if earlier_port not in (None, store.port):
                moved = f"The port was {earlier_port}, and players' browsers keep their seats for that one."
                typer.echo(f"{moved} To bring them back, resume with --port {earlier_port}.", err=True)
            open_browser(_host_link(registry), browse)

        serve(registry, tables, listener, announce, resumed=resume)


def _choices(hosted: "HostedGame", given: dict[str, Any]) -> "TableChoices":
    from deckforge.engine.game import BadSetup
    from deckforge.table.choices import read_choices

    try:
        return read_choices(hosted, given)
    except BadSetup as fault:
        if not given:
            raise DeckError(Finding("cannot-deal", fault.message, hint=fault.hint)) from None
        raise wrong_usage(fault) from None


def _origin_of(url: str) -> str:
    try:
        parts = urlsplit(url.lower())
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            usual_port = ":443" if parts.scheme == "https" else ":80"
            return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"
    except ValueError:
        pass
    raise typer.BadParameter("write it like https://table.example, with no path", param_hint="--url")


def _host_link(registry: "Registry") -> str:
    return f"{registry.address.origin}/#{registry.host_key}"


def _announce(registry: "Registry") -> None:
    import segno

    tables = [runner.table for runner in registry.runners.values()]
    rows = [tuple(row) for row in segno.make(registry.link_to(tables[-1]), micro=False).matrix_iter(border=2)]
    rows += [(0,) * len(rows[0])] * (len(rows) % 2)
    # Light modules are drawn, as most terminals are dark; with colour, it is right on any.
    start, end = ("\x1b[97;40m", "\x1b[0m") if uses_color(sys.stdout) else ("", "")
    lines = [printable(f"{registry.hosted.title} is on the table. Scan this, or open the join link."), ""]
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        blocks = ("█▄▀ "[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        lines.append(f"  {start}{''.join(blocks)}{end}")
    lines.append("")
    lines += (f"Join table {table.number}:  {registry.link_to(table)}" for table in tables)
    lines += [
        f"Host's page:   {_host_link(registry)}",
        "",
        "Set up and start games on the host's page. Keep its link to yourself.",
    ]
    if registry.address.is_local:
        lines.append("Only this computer can join. To let phones on your network in, add --host 0.0.0.0.")
    lines.append(printable(f"Moves are saved in {shown_path(registry.store.folder)}."))
    typer.echo("\n".join([*lines, "Press Ctrl+C to stop; --resume goes on from there."]))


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
