"""What a simulation asks of a game that has a rules file."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from deckforge.engine.analyst import ContestAnalyst, Outcome, Referee
from deckforge.engine.game import Setup, State
from deckforge.engine.setting_up import fingerprint_of
from deckforge.rules.ending_labels import STOPPED, endings_of
from deckforge.rules.measuring.clause_counts import ClauseCounts
from deckforge.rules.measuring.referee import RulesReferee, outcome_of
from deckforge.rules.planning.bots import Tutor
from deckforge.rules.planning.policy import Policy
from deckforge.rules.running.engine import RulesEngine, RulesGame
from deckforge.rules.running.state import RulesState


class RulesAnalyst(ContestAnalyst):
    reckless_bot, quick_bot = "random", "learner"
    stopped = tuple(STOPPED)

    def __init__(self, engine: RulesEngine, tutor: Tutor) -> None:
        self._engine, self.tutor = engine, tutor
        self.endings = endings_of(engine.read.tree)
        self.usual_players = engine.usual_players
        self.cards = [card.name for card in engine.read.tree.cards if card.copies and not card.is_token]

    @cached_property
    def _clause_counts(self) -> ClauseCounts:
        return ClauseCounts(self._engine)

    @property
    def clauses(self) -> Sequence[tuple[str, str]]:
        return self._clause_counts.clauses

    def usual_games(self, bots: Collection[str]) -> int:
        return 50 if "planner" in bots else 1_000

    def outcome(self, state: RulesState) -> Outcome:
        return outcome_of(state)

    def dealer(self, game: RulesGame, like: RulesGame) -> Callable[[Random], State[Any]]:
        return game.start

    def main_setting(self, game: RulesGame) -> tuple[str, Sequence[int]]:
        return "", ()

    def referee(self, game: RulesGame, like: RulesGame, bots: Collection[str]) -> Referee:
        policy, first = None, like.engine.analyst
        assert isinstance(first, RulesAnalyst)
        if {*bots} != {"random"}:
            policy = Policy(game.program, first.tutor.lesson_carried_over(like, game))
        return RulesReferee(game, policy, lambda answers, luck: self._clause_counts.of(game, answers, luck))

    def without(self, game: RulesGame, cards: Collection[str]) -> RulesGame:
        engine, tree = self._engine, self._engine.read.tree
        kept = [replace(card, copies=0) if card.name in cards else card for card in tree.cards]
        read = replace(engine.read, tree=replace(tree, cards=kept))
        fingerprint = fingerprint_of([engine.fingerprint, sorted(cards)])
        return type(engine)(engine.ruleset, read, game.settings, fingerprint).game(Setup(None, game.players))
