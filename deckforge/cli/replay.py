"""`deckforge replay`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckforge.cli.options import DeckOption, Format, FormatOption, errors_also_as
from deckforge.cli.terminal import print_findings, print_json, printable
from deckforge.findings.report import as_json
from deckforge.names import counted

if TYPE_CHECKING:
    from deckforge.engine.game import State
    from deckforge.engine.replay import ReplayError


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A game record (.json), or one a line (.jsonl).")
    ],
    deck: DeckOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Check a recorded game move by move, and tell its story."""
    from deckforge.engine.replay import ReplayError
    from deckforge.playing.narration import about_manual_cards
    from deckforge.project.games import engine_of, manual_cards, replay_file
    from deckforge.project.project import Project

    failed = False
    with errors_also_as(output):
        project = Project.open(deck)
        engine = engine_of(project, "replay a game by")
        if manual := manual_cards(project):
            typer.echo(printable(about_manual_cards(manual)) + "\n", err=True)
        for number, game in enumerate(replay_file(engine, file), 1):
            if output is Format.TEXT:
                _narrate(game, number if number > 1 or file.suffix.lower() == ".jsonl" else None)
            elif isinstance(game, ReplayError):
                print_json({"error": {**as_json(game.findings[0]), "move": game.move}}, one_line=True)
            else:
                print_json(game.result().as_json(), one_line=True)
            if isinstance(game, ReplayError):
                print_findings(game.findings)
                failed = True
    if failed:
        raise typer.Exit(1)


def _narrate(game: "State[Any] | ReplayError", number: int | None) -> None:
    from deckforge.console import open_console, safe
    from deckforge.deck.parsing.values import spelling
    from deckforge.engine.replay import ReplayError
    from deckforge.playing.narration import outcome, print_events

    state = game.state if isinstance(game, ReplayError) else game
    if state is None:
        return
    console, record = open_console(), state.record()
    setup = [record.get("variant"), counted(record["players"], "player")]
    setup += (f"{name} {spelling(value)}" for name, value in record.get("rules", {}).items())
    console.print(safe(f"{f'Game {number}' if number else 'Game'}: {', '.join(filter(None, setup))}", "bold"))
    print_events(console, state.story())
    if state is game:
        console.print(safe(outcome(state)))
    if number or state is not game:
        console.print()
