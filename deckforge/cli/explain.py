"""`deckforge explain`"""

from typing import Annotated

import typer


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="CODE", help="From a finding, such as unknown-prerequisite.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Explain every code, as Markdown.")] = False,
) -> None:
    """Explain a finding's code, with examples. With no code, list them all."""
    from deckforge.lint import catalogue, manual

    if everything:
        typer.echo(manual.as_markdown(), nl=False)
    elif code:
        typer.echo(manual.explanation(code))
    else:
        for name, summary in {each.code: each.summary for each in catalogue.all_manuals()}.items():
            typer.echo(f"{name:30}{summary}")
