"""The computer players that learn a game: `learner`, and `planner`, which also looks ahead."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random

from deckforge.deck.parsing.values import to_json
from deckforge.engine.game import Bot
from deckforge.rules.planning import learning
from deckforge.rules.planning.imagining import ImaginableView
from deckforge.rules.planning.lessons import remembered
from deckforge.rules.planning.planner import at_a_glance, plan
from deckforge.rules.planning.policy import Lesson, Policy
from deckforge.rules.planning.recollection import Recollection
from deckforge.rules.running.engine import RulesGame

Thinker = Callable[[Policy, Recollection, Random], int]
THINKERS: dict[str, Thinker] = {"learner": at_a_glance, "planner": plan}


class Tutor:
    """Gives the policy for each setup of one deck."""

    def __init__(self) -> None:
        self._lessons: dict[str, Lesson] = {}
        self.policy = lru_cache(maxsize=8)(lambda game: Policy(game.program, self.lesson(game)))

    def lesson(self, game: RulesGame, before_work: Callable[[], object] = lambda: None) -> Lesson:
        def learn() -> Lesson:
            before_work()
            return learning.learn(game, learning.MOVES)

        return self._kept(_about(game), learn)

    def lesson_carried_over(self, game: RulesGame, to: RulesGame) -> Lesson:
        """Only new and changed cards are learnt anew, so that the two games differ in nothing else."""
        lesson, old, new = self.lesson(game), _printed(game), _printed(to)
        if not (changed := {name for name in new if new[name] != old.get(name)}):
            return lesson
        weights = {trait: weight for trait, weight in lesson.weights.items() if changed.isdisjoint(trait)}
        known = replace(lesson, weights=weights)
        return self._kept([_about(game), _about(to)], lambda: learning.learn(to, learning.MOVES // 2, known))

    def _kept(self, about: object, learn: Callable[[], Lesson]) -> Lesson:
        if (key := repr(about)) not in self._lessons:
            self._lessons[key] = remembered([learning.MOVES, about], learn)
        return self._lessons[key]

    def bot(self, think: Thinker) -> Bot:
        def choose(view: ImaginableView, rng: Random) -> str:
            if len(moves := view.moves) == 1:
                return moves[0]
            return moves[think(self.policy(view.game), view.recall(), rng)]

        return choose


def _about(game: RulesGame) -> object:
    return [game.engine.fingerprint, game.players, to_json(game.settings)]


def _printed(game: RulesGame) -> dict[str, object]:
    tree = game.program.numbering.tree
    return {
        card.name: (card.text, [field.values[kind] for field in tree.fields if not field.choices])
        for kind, card in enumerate(tree.cards)
    }
