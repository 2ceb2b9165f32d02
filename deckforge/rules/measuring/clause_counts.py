"""Finds which clauses of the cards happened in a game, by playing it again on the prover's variant."""

from collections.abc import Sequence

from deckforge.engine.game import Setup
from deckforge.rules.planning.recollection import Luck
from deckforge.rules.proving.variants import ProbedVariants
from deckforge.rules.running import course
from deckforge.rules.running.engine import RulesEngine, RulesGame
from deckforge.rules.running.luck import SameLuck


class ClauseCounts:
    def __init__(self, engine: RulesEngine) -> None:
        self._variants, cards = ProbedVariants(engine), engine.read.tree.cards
        self._probed: dict[RulesGame, RulesGame] = {}
        # A keyword happens whenever a rule asks after it, so its count would say little.
        counted = [each for each in self._variants.marked.clauses if each.form != "keyword"]
        self._indexes = {each.number: index for index, each in enumerate(counted)}
        self.clauses = [
            (cards[each.kind].name, each.sentence + (f" ({each.part})" if each.part else ""))
            for each in counted
        ]

    def of(self, game: RulesGame, answers: Sequence[int], luck: Luck) -> set[int]:
        if game not in self._probed:
            program = self._variants.program(Setup(None, game.players, game.settings))
            self._probed[game] = RulesGame(game.engine, program, {})
        self._variants.readings.start()
        course.advance(machine := self._probed[game].staged(SameLuck(luck)))
        for index in answers:
            if machine.question:  # The variant takes more steps, and so may be stopped sooner.
                course.answer(machine, index)
        return {self._indexes[each] for each in self._variants.readings.happened if each in self._indexes}
