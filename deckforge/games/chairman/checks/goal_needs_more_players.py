"""The smallest table has too few points between them to reach the goal.

A game of `fewest_players` cannot be set up, though a larger one can. This is a warning.

Bad:

    game: {ruleset: chairman}
    rules: {players: 6, fewest_players: 3, start: 10, goal: 35}
    cards:
      - {name: House Rules, piece: reference, text: The host chairs.}

Good:

    game: {ruleset: chairman}
    rules: {players: 6, fewest_players: 4, start: 10, goal: 35}
    cards:
      - {name: House Rules, piece: reference, text: The host chairs.}
"""

from collections.abc import Iterator

from deckforge.deck.model import Deck
from deckforge.engine.deck_reading import setting_place
from deckforge.findings.finding import Finding
from deckforge.games.chairman.settings import ChairmanSettings


def check(deck: Deck, settings: ChairmanSettings) -> Iterator[Finding]:
    fewest, start, goal = settings.fewest_players, settings.start, settings.goal
    if fewest * start < goal <= settings.players * start:
        message = f"the goal is {goal}, and {fewest} players have only {fewest * start} points between them"
        hint = f"set fewest_players: {-(-goal // start)}, or a goal of {fewest * start} or less"
        yield Finding(
            "goal-needs-more-players", message, setting_place(deck, "goal", "start"), hint, "warning"
        )
