"""The goal is not above the start, or is more than all the points in the game.

Points only change hands, so a full table holds `players` times `start` of them.

Bad:

    game: {ruleset: chairman}
    rules: {players: 3, start: 10, goal: 31}
    cards:
      - {name: House Rules, piece: reference, text: The host chairs.}

Good:

    game: {ruleset: chairman}
    rules: {players: 3, start: 10, goal: 30}
    cards:
      - {name: House Rules, piece: reference, text: The host chairs.}
"""

from collections.abc import Iterator

from deckforge.deck.model import Deck
from deckforge.engine.deck_reading import setting_place
from deckforge.findings.finding import Finding
from deckforge.games.chairman.settings import ChairmanSettings


def check(deck: Deck, settings: ChairmanSettings) -> Iterator[Finding]:
    players, start, goal = settings.players, settings.start, settings.goal
    if goal <= start:
        message = f"the goal is {goal}, and everyone starts with {start}"
    elif goal > players * start:
        message = f"the goal is {goal}, and {players} players have only {players * start} points between them"
    else:
        return
    hint = f"set a goal from {start + 1} to {players * start}, or change start"
    yield Finding("goal-out-of-range", message, setting_place(deck, "goal", "start", "players"), hint)
