"""`deckforge translate`"""

from typing import Annotated

import typer

from deckforge.cli.options import DeckOption, parsed
from deckforge.cli.terminal import printable, progress_bar
from deckforge.findings.finding import shown_path
from deckforge.names import counted, listing


def translate(
    languages: Annotated[
        list[str] | None,
        typer.Argument(metavar="LANGUAGE", help="Such as de or pt-BR. Default: those under languages:."),
    ] = None,
    deck: DeckOption = None,
    theme: Annotated[
        bool,
        typer.Option("--theme", help="Also list the theme's words that come translated, to change them."),
    ] = False,
) -> None:
    """Write or update the file that a translator fills in, in translations/."""
    from deckforge.building.translating import write_po_file
    from deckforge.deck.languages import to_language
    from deckforge.project.project import Project

    codes = [parsed("LANGUAGE", each, to_language) for each in languages or ()]
    if not (codes := codes or list(Project.open(deck).deck.languages)):
        raise typer.BadParameter("name one, like: deckforge translate de", param_hint="LANGUAGE")
    for code in codes:
        project = Project.open(deck, language=code)
        with progress_bar() as progress:
            path, counts, is_new = write_po_file(project, code, theme=theme, progress=progress)
        parts = [f"{counted(counts.done, 'text')} translated"]
        parts += [f"{counts.outdated:,} to check"] if counts.outdated else []
        parts += [f"{counts.missing:,} to do"] if counts.missing else []
        outcome = f"Wrote {shown_path(path)}" if is_new else f"{shown_path(path)} is up to date"
        typer.echo(printable(f"{outcome}: {listing(parts)}."))
        if project.deck.edition.translates and code not in project.deck.declared_languages:
            typer.echo(f"To have lint check it too, add {code} to cards.yaml, like this: languages: [{code}]")
