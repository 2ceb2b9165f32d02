"""`deckforge export`"""

import re
import signal
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from deckforge.cli.options import DeckOption, LanguageOption, language_code, parsed
from deckforge.cli.terminal import print_findings, printable, progress_bar
from deckforge.deck.parsing.convert import to_distance, to_length
from deckforge.findings.finding import BadValue, shown_path

_TARGETS = (
    "png, pdf, box, hand, contact-sheet, tts, screentop, mpc, gamecrafter, drivethru, "
    "or a shop of your own in vendors/."
)


def _for(flag: str, about: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(flag, help=about, metavar=metavar, rich_help_panel="For some targets", **more)


def _to_height(text: str) -> float:
    if (height := to_length(text)) <= 0:
        raise BadValue("must be more than 0", "write it like 31mm or 1.2in")
    return height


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
    lang: LanguageOption = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, help="Cores to use. Default: all.")] = None,
    dpi: Annotated[
        int | None,
        _for("--dpi", "Pictures: pixels an inch. pdf: the most in a picture.", "N", min=10, max=2400),
    ] = None,
    bleed: Annotated[str | None, _for("--bleed", "png, pdf: how much to show past the cut.", "MM")] = None,
    jpeg: Annotated[bool, _for("--jpeg", "Pictures: write JPEG.")] = False,
    backs: Annotated[bool | None, _for("--backs/--no-backs", "png, pdf: include the backs.")] = None,
    icc: Annotated[
        Path | None, _for("--icc", "drivethru, box: the shop's CMYK profile, for PDF/X.", "FILE")
    ] = None,
    base_url: Annotated[
        str | None, _for("--base-url", "tts: where you will put the pictures.", "URL")
    ] = None,
    piles: Annotated[
        str | None, _for("--piles", "tts: a pile for each value of this field.", "FIELD")
    ] = None,
    paper: Annotated[str | None, _for("--paper", "box: a4, letter, a3… or a size.", "SIZE")] = None,
    low_ink: Annotated[bool, _for("--low-ink", "box: outlines and pale pictures.")] = False,
    pile: Annotated[str | None, _for("--pile", "box: the measured height of the cards' pile.", "MM")] = None,
    sleeves: Annotated[str | None, _for("--sleeves", "box: their size, like 66x91mm.", "SIZE")] = None,
) -> None:
    """Write pictures, a box, or files for a print shop or a virtual tabletop."""
    from deckforge.deck.printing import PRINT_OPTIONS
    from deckforge.deck.selection import FieldTest, select
    from deckforge.exporting.export import WrongUse
    from deckforge.exporting.export import export as export_deck
    from deckforge.exporting.job import ExportOptions
    from deckforge.processes import handling
    from deckforge.project.project import Project

    if base_url is not None and not re.fullmatch(r"(https?|file)://\S+", base_url):
        raise typer.BadParameter("write it like https://example.com/my-game/", param_hint="--base-url")
    distance = None if bleed is None else parsed("--bleed", bleed, to_distance)
    options = ExportOptions(
        *(dpi, distance, jpeg, backs, icc and icc.absolute(), base_url, jobs),
        paper=None if paper is None else parsed("--paper", paper, PRINT_OPTIONS["paper"]),
        low_ink=low_ink,
        pile=None if pile is None else parsed("--pile", pile, _to_height),
        sleeves=None if sleeves is None else parsed("--sleeves", sleeves, PRINT_OPTIONS["card"]),
        piles=piles,
    )
    conditions = [parsed("--where", text, FieldTest.parse) for text in where or ()]
    project = Project.open(deck, language=language_code(lang))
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
