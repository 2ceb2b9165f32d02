"""Shows a game's story in the terminal."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from deckforge.console import safe
from deckforge.engine.events import Event
from deckforge.engine.game import State
from deckforge.findings.report import printable
from deckforge.names import counted, listing, some


def print_events(console: Console, events: Sequence[Event]) -> None:
    if not events:
        return
    table = Table(box=None, pad_edge=False, expand=True, header_style="dim")
    table.add_column("Round", justify="right", style="dim")
    if is_numbered := any(event.move for event in events):
        table.add_column("Move", justify="right", style="dim")
    table.add_column(ratio=1, overflow="fold")
    for name in events[0].figures:
        table.add_column(safe(name), justify="right")
    previous: Event | None = None
    for event in events:
        text = safe(event.text, "bold" if event.seat is None else "")
        text.highlight_words([printable(card) for card in event.cards], "bold")
        figures = (
            Text(str(value), "dim" if previous and previous.figures.get(name) == value else "")
            for name, value in event.figures.items()
        )
        round_number = "" if previous and previous.round == event.round else str(event.round)
        table.add_row(round_number, *[str(event.move or "")] * is_numbered, text, *figures)
        previous = event
    console.print(table)


def about_manual_cards(names: Sequence[str]) -> str:
    text, it = ("text", "it does") if len(names) == 1 else ("texts", "they do")
    return (
        f"warning: the engine cannot run the {text} of {some(names)}, so {it} nothing in play. "
        "To see why, try: deckforge lint"
    )


def outcome(state: State[Any]) -> str:
    result = state.result()
    if result.ending is None:
        seats = listing(f"seat {seat}" if isinstance(seat, int) else f"the {seat}" for seat in state.to_move)
        return f"The record stops in round {result.rounds}, with {seats} to move."
    scores = ", ".join(f"seat {seat}: {score}" for seat, score in enumerate(result.scores, 1))
    return f"The game is over after {counted(result.rounds, 'round')}. Scores: {scores}."
