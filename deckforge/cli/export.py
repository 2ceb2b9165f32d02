"""`deckforge export`"""

import re
import signal
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from deckforge.cli.options import DeckOption, parsed
from deckforge.cli.terminal import print_findings, printable, progress_bar
from deckforge.deck.parsing.convert import to_distance
from deckforge.findings.finding import shown_path

_TARGETS = "png, pdf, mpc, gamecrafter, drivethru, tts, or a shop of your own in vendors/."


def _for(flag: str, about: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(flag, help=about, metavar=metavar, rich_help_panel="For some targets", **more)


def export(
    target: Annotated[str, typer.Argument(metavar="TARGET", help=_TARGETS)],
    deck: DeckOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write. Default: the deck's build/TARGET/.")
    ] = None,
    cards: Annotated[
        list[str] | None, typer.Option(metavar="NAMES", help="Names or ids, between commas.")
    ] = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="TEST", help='Such as faction=Beast or "cost>=3".')
    ] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, help="Cores to use. Default: all.")] = None,
    dpi: Annotated[
        int | None,
        _for("--dpi", "png: pixels an inch (300). pdf: the most in a picture.", "N", min=10, max=2400),
    ] = None,
    bleed: Annotated[str | None, _for("--bleed", "png, pdf: how much to show past the cut.", "MM")] = None,
    jpeg: Annotated[bool, _for("--jpeg", "png, tts, shops: write JPEG.")] = False,
    backs: Annotated[bool | None, _for("--backs/--no-backs", "png, pdf: include the backs.")] = None,
    icc: Annotated[
        Path | None, _for("--icc", "drivethru: the shop's CMYK profile, for PDF/X.", "FILE")
    ] = None,
    base_url: Annotated[
        str | None, _for("--base-url", "tts: where you will put the pictures.", "URL")
    ] = None,
) -> None:
    """Write pictures, or files for a print shop or Tabletop Simulator."""
    from deckforge.deck.selection import FieldTest, select
    from deckforge.exporting.export import WrongUse
    from deckforge.exporting.export import export as export_deck
    from deckforge.exporting.job import ExportOptions
    from deckforge.processes import handling
    from deckforge.project.project import Project

    if base_url is not None and not re.fullmatch(r"(https?|file)://\S+", base_url):
        raise typer.BadParameter("write it like https://example.com/my-game/", param_hint="--base-url")
    distance = None if bleed is None else parsed("--bleed", bleed, to_distance)
    options = ExportOptions(dpi, distance, jpeg, backs, icc and icc.absolute(), base_url, jobs)
    conditions = [parsed("--where", text, FieldTest.parse) for text in where or ()]
    project = Project.open(deck)
    chosen = select(project.deck, cards or (), conditions)
    try:
        # As after Ctrl-C, so that no half-made pictures stay in the folder.
        with (
            handling(signal.SIGTERM, lambda number, frame: sys.exit(128 + number)),
            progress_bar() as progress,
        ):
            done = export_deck(
                project, target, options, out=out and out.absolute(), cards=chosen, progress=progress
            )
    except WrongUse as error:
        raise typer.BadParameter(printable(str(error))) from None
    print_findings(done.findings)
    typer.echo(printable(f"Wrote {shown_path(done.folder)}: {done.description}."))
