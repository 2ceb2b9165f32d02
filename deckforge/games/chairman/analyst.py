"""What a simulation counts in Chairman."""

from collections.abc import Callable, Collection
from itertools import groupby
from random import Random
from statistics import fmean

from deckforge.engine.analyst import Analyst, Label, Outcome
from deckforge.engine.game import State
from deckforge.games.chairman.commitments import Commitments, few_points
from deckforge.games.chairman.facts import MotionDecided, Spoke
from deckforge.games.chairman.game import ChairmanGame
from deckforge.games.chairman.moves import FOR, Move
from deckforge.games.chairman.settings import ChairmanSettings
from deckforge.games.chairman.state import GOAL, ROUND_LIMIT, ChairmanState

_USUAL_PLAYERS = 4


class ChairmanAnalyst(Analyst):
    endings = {GOAL: Label("Goal reached", "#2f9e68"), ROUND_LIMIT: Label("Round limit", "#8f9bbf")}
    shares = {"votes_for_cheats": "Votes for a known cheat", "votes_for_others": "Votes for anyone else"}
    marks = {"first_round": "it is over in one round", "bankruptcy": "a player ends with nothing"}
    reckless_bot = "random"

    def __init__(self, settings: ChairmanSettings) -> None:
        fewest = max(settings.fewest_players, -(-settings.goal // settings.start), _USUAL_PLAYERS)
        self.usual_players = min(fewest, settings.players)

    def usual_games(self, bots: Collection[str]) -> int:
        return 500

    def outcome(self, state: ChairmanState) -> Outcome:
        result = state.result()
        holds = (result.rounds == 1, 0 in result.points)
        marks = tuple(mark for mark, is_so in zip(self.marks, holds, strict=True) if is_so)
        shares = tuple(
            (key, fmean(cast)) for key, cast in zip(self.shares, _support(state), strict=True) if cast
        )
        return Outcome(
            str(result.ending), result.rounds, result.winners, result.scores, marks=marks, shares=shares
        )

    def dealer(self, game: ChairmanGame, like: ChairmanGame) -> Callable[[Random], State[Move]]:
        return game.start

    def main_setting(self, game: ChairmanGame) -> tuple[str, list[int]]:
        start, gap = game.settings.start, game.settings.goal - game.settings.start
        return "goal", sorted({start + max(1, gap * halves // 2) for halves in (1, 2, 3, 4)})


def _support(state: ChairmanState) -> tuple[list[bool], list[bool]]:
    """Whether each vote was for: where the author had broken their word to the voter, and elsewhere."""
    game, cheated = state.game, set[tuple[int, int]]()
    for_cheats: list[bool] = []
    for_others: list[bool] = []
    for _, in_round in groupby(state.facts(), lambda fact: fact.round):
        facts = list(in_round)
        talk = tuple(fact.remark for fact in facts if isinstance(fact, Spoke))
        motions = tuple(fact.motion for fact in facts if isinstance(fact, MotionDecided))
        for motion in motions:
            for voter in game.others(author := motion.author):
                votes = for_cheats if (author, voter) in cheated else for_others
                votes.append(motion.final_votes[voter - 1] == FOR)
        pledges = Commitments.of(talk, game.players, few_points(game.settings.start)).pledges
        cheated |= {(deed.doer, to) for deed, to in pledges if deed.was_kept(motions, to) is False}
    return for_cheats, for_others
