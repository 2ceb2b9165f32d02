"""What a simulation counts in Chairman."""

from __future__ import annotations

from collections.abc import Callable, Collection
from random import Random
from typing import TYPE_CHECKING

from deckforge.engine.analyst import Analyst, Label, Outcome
from deckforge.games.chairman.settings import Settings
from deckforge.games.chairman.state import GOAL, ROUND_LIMIT, ChairmanState

if TYPE_CHECKING:
    from deckforge.games.chairman.engine import ChairmanGame

_USUAL_PLAYERS = 4


class ChairmanAnalyst(Analyst):
    endings = {GOAL: Label("Goal reached", "#2f9e68"), ROUND_LIMIT: Label("Round limit", "#8f9bbf")}
    catastrophes = {}
    cards = ()
    marks = {"first_round": "it is over in one round", "bankruptcy": "a player ends with nothing"}
    reckless_bot = "random"

    def __init__(self, settings: Settings) -> None:
        fewest = max(settings.fewest_players, -(-settings.goal // settings.start), _USUAL_PLAYERS)
        self.usual_players = min(fewest, settings.players)

    def usual_games(self, bots: Collection[str]) -> int:
        return 500

    def outcome(self, state: ChairmanState) -> Outcome:
        result = state.result()
        holds = (result.rounds == 1, 0 in result.points)
        marks = tuple(mark for mark, is_so in zip(self.marks, holds, strict=True) if is_so)
        return Outcome(str(result.ending), result.rounds, result.winners, result.scores, marks=marks)

    def dealer(self, game: ChairmanGame, like: ChairmanGame) -> Callable[[Random], ChairmanState]:
        return game.start

    def main_setting(self, game: ChairmanGame) -> tuple[str, list[int]]:
        start, gap = game.settings.start, game.settings.goal - game.settings.start
        return "goal", sorted({start + max(1, gap * halves // 2) for halves in (1, 2, 3, 4)})
