"""`deckforge explain`"""

from pathlib import Path
from typing import Annotated

import typer

from deckforge.cli.options import DeckOption
from deckforge.cli.terminal import print_findings
from deckforge.findings.finding import reported_at


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="CODE", help="From a finding, such as unknown-prerequisite.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Explain every code, as Markdown.")] = False,
    cards: Annotated[
        list[str] | None,
        typer.Option("--card", metavar="NAME", help="Say what this card will do. Repeat it for more."),
    ] = None,
    deck: DeckOption = None,
) -> None:
    """Explain a finding's code, or what a card will do. With neither, list the codes."""
    if cards:
        if code or everything:
            problem = 'give either a card or a code. A name with spaces goes in quotes: --card "Throne Room"'
            raise typer.BadParameter(problem, param_hint="--card")
        _explain_cards(cards, deck)
        return

    from deckforge.lint import catalogue, manual

    if everything:
        typer.echo(manual.as_markdown(), nl=False)
    elif code:
        typer.echo(manual.explanation(code))
    else:
        for name, summary in {each.code: each.summary for each in catalogue.all_manuals()}.items():
            typer.echo(f"{name:30}{summary}")


def _explain_cards(names: list[str], deck: Path | None) -> None:
    from deckforge.listing.passages import print_passages
    from deckforge.project.games import language_of
    from deckforge.project.project import Project

    project = Project.open(deck)
    language = language_of(project)
    with reported_at(None):
        cards = [project.deck.card(name) for name in names]
    for number, card in enumerate(cards):
        if number:
            typer.echo()
        print_findings(each for each in project.deck.findings if each.card == card.id)
        print_passages(language.explain(card))
