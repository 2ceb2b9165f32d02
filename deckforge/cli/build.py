"""`deckforge build`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from deckforge.cli.options import DeckOption, EffortOption, LanguageOption, language_code, parsed
from deckforge.cli.terminal import print_findings, printable, progress_bar
from deckforge.deck.printing import PRINT_OPTIONS
from deckforge.findings.finding import DeckError, shown_path
from deckforge.findings.report import tally


def _web_address(value: str) -> str:
    if value and not value.lower().startswith(("https://", "http://")):
        raise typer.BadParameter("give the whole address, like https://example.org/my-game/")
    return value


SiteUrlOption = Annotated[
    str,
    typer.Option(
        "--site-url", metavar="URL", callback=_web_address, help="Where the site will be, for link previews."
    ),
]


def _on_github(value: str) -> str:
    if value:
        from deckforge.rulebook.routes import github_repository

        if not github_repository(value):
            raise typer.BadParameter("give its address on GitHub, like https://github.com/you/my-game")
    return value


def _sheet(flag: str, about: str, metavar: str | None = None) -> Any:
    return typer.Option(
        flag, help=about, metavar=metavar, rich_help_panel="Sheets (these replace print: in cards.yaml)"
    )


def _which(flag: str, about: str, metavar: str) -> Any:
    return typer.Option(flag, help=about, metavar=metavar, rich_help_panel="Which cards")


def build(
    deck: DeckOption = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write. Default: build/, or build/de/ for --lang de."),
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="LIST", help="Any of sheets, site and rulebook. Default: all.")
    ] = None,
    booklet: Annotated[
        bool, typer.Option("--booklet", help="Also write the rulebook as half-size pages to fold.")
    ] = False,
    lang: LanguageOption = None,
    site_url: SiteUrlOption = "",
    repository: Annotated[
        str,
        typer.Option(
            metavar="URL",
            callback=_on_github,
            help="Where on GitHub suggested cards go, if cards.yaml does not say.",
        ),
    ] = "",
    effort: EffortOption = None,
    draft: Annotated[bool, typer.Option("--draft", help="Print despite errors, to cards-draft.pdf.")] = False,
    calibration: Annotated[
        bool, typer.Option("--calibration", help="Also write a sheet that measures --back-offset.")
    ] = False,
    cards: Annotated[list[str] | None, _which("--cards", "Names or ids, between commas.", "NAMES")] = None,
    where: Annotated[
        list[str] | None,
        _which("--where", 'Such as faction=Beast or "cost>=3". Repeat it to narrow.', "TEST"),
    ] = None,
    changed_since: Annotated[
        str | None,
        _which("--changed-since", "Those that a folder or git revision lacks, to cards-changed.pdf.", "OLD"),
    ] = None,
    paper: Annotated[
        str | None, _sheet("--paper", "a4, letter, legal, a3, a5, tabloid or 210x297mm.", "SIZE")
    ] = None,
    card: Annotated[
        str | None, _sheet("--card-size", "poker, bridge, tarot, mini… or 63x88mm.", "SIZE")
    ] = None,
    orientation: Annotated[str | None, _sheet("--orientation", "auto, portrait or landscape.", "WAY")] = None,
    backs: Annotated[str | None, _sheet("--backs", "none, duplex or fold.", "HOW")] = None,
    flip: Annotated[
        str | None, _sheet("--flip", "The edge that duplex turns on: long or short.", "EDGE")
    ] = None,
    back_offset: Annotated[
        str | None, _sheet("--back-offset", "Shift back pages right and down, in mm.", "X,Y")
    ] = None,
    marks: Annotated[
        str | None, _sheet("--marks", "Any of crop, crosses and outlines; or none.", "LIST")
    ] = None,
    gap: Annotated[str | None, _sheet("--gap", "Between cards.", "MM")] = None,
    bleed: Annotated[str | None, _sheet("--bleed", "How far colour runs past the cut.", "MM")] = None,
    margin: Annotated[
        str | None, _sheet("--margin", "The least from a card to the paper's edge.", "MM")
    ] = None,
    dpi: Annotated[str | None, _sheet("--dpi", "The most pixels an inch that a picture keeps.", "N")] = None,
    low_ink: Annotated[bool | None, _sheet("--low-ink/--full-ink", "Outlines and pale pictures.")] = None,
    blanks: Annotated[
        bool | None, _sheet("--blanks/--no-blanks", "Fill the last sheet with cards to write on.")
    ] = None,
) -> None:
    """Make the card sheets, the website and the rulebook, in build/."""
    given = {"outputs": only} | {name: value for name, value in locals().items() if name in PRINT_OPTIONS}

    from deckforge.building.build import build as build_deck
    from deckforge.deck.selection import FieldTest, select
    from deckforge.project.project import Project

    flags = {"outputs": "--only", "card": "--card-size"}
    changes = {
        name: parsed(flags.get(name, f"--{name.replace('_', '-')}"), value, PRINT_OPTIONS[name])
        for name, value in given.items()
        if value is not None
    }
    if (draft or changed_since is not None) and (booklet or set(changes.get("outputs", ())) - {"sheets"}):
        flag = "--draft" if draft else "--changed-since"
        raise typer.BadParameter("it builds only sheets; build the rest without it", param_hint=flag)
    if only is None and (cards or where or calibration):
        changes["outputs"] = ("sheets",)
    conditions = [parsed("--where", text, FieldTest.parse) for text in where or ()]
    project = replace(Project.open(deck, tolerant=True, language=language_code(lang)), effort=effort)
    try:
        with progress_bar() as progress:
            built = build_deck(
                project,
                out=out and out.absolute(),
                settings=replace(project.deck.print, **changes),
                cards=select(project.deck, cards or (), conditions) if cards or where else None,
                draft=draft,
                calibration=calibration,
                changed_since=changed_since,
                booklet=booklet,
                site_url=site_url,
                repository=repository,
                progress=progress,
            )
    except DeckError as error:
        print_findings(error.findings)
        is_in_a_card = any(finding.card for finding in error.findings)
        advice = " To print anyway, add --draft." if is_in_a_card and not draft else ""
        typer.echo(f"Nothing was written: {tally(error.findings)}.{advice}", err=True)
        raise typer.Exit(1) from None
    print_findings(built.findings)
    for output in built.outputs:
        path = shown_path(output.path)
        typer.echo(
            printable(f"Wrote {path}: {output.description}." if output.is_new else f"{path} is up to date.")
        )
    if changed_since is not None and not built.outputs:
        typer.echo(printable(f"No card has changed since {changed_since}, so there is nothing to print."))
    if built.findings:
        typer.echo(
            f"There {'was' if len(built.findings) == 1 else 'were'} {tally(built.findings)}.", err=True
        )
