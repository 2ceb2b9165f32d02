"""A game whose views can be imagined onward."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from threading import get_ident
from typing import Any

from deckforge.engine.chance import Chance, RandomChance
from deckforge.engine.events import Seat
from deckforge.rules.planning.recollection import Luck, Recollection
from deckforge.rules.running.engine import RulesGame
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.state import RulesState, Starter
from deckforge.rules.running.view import RulesView
from deckforge.rules.running.watcher import Watcher


@dataclass(frozen=True)
class ImaginableView(RulesView):
    game: RulesGame = field(compare=False, repr=False)
    recall: Callable[[], Recollection] = field(compare=False, repr=False)
    """Working out what the seat remembers takes time, so it waits until a bot asks."""

    def imagine(self, rng: Random) -> RulesState | None:
        if not self.choices:
            return None
        recollection = self.recall()
        imagined, known = recollection.imagine(rng), recollection.known_cards()

        def start(chance: Chance, is_watched: bool) -> Machine:
            machine = imagined.copy()
            machine.chance, machine.luck = chance, ()
            if is_watched:
                machine.watcher = watcher = Watcher(machine)
                watcher.known = dict.fromkeys(known, 1 << int(self.seat))
            return machine

        return RulesState(self.game, {}, start, RandomChance(rng))


class ImaginingState(RulesState):
    game: RulesGame

    def __init__(self, game: RulesGame, head: Mapping[str, Any], starter: Starter, chance: Chance) -> None:
        super().__init__(game, head, starter, chance)
        self._recollections: dict[tuple[int, Seat], Recollection] = {}
        """By thread and seat. Copies share them, since a table gives its bots a new copy for each move."""

    def view(self, seat: Seat) -> RulesView:
        seen = super().view(seat)
        recall = partial(self._recollection, seat, tuple(self._answers), self.machine.luck)
        return ImaginableView(**vars(seen), game=self.game, recall=recall)

    def _recollection(self, seat: Any, answers: Sequence[int], luck: Luck) -> Recollection:
        recollection = self._recollections.get(key := (get_ident(), seat))
        if recollection is None or not recollection.leads_to(answers, luck):
            position = self._head.get("position")
            opening = partial(self.game.staged, position=position)
            recollection = self._recollections[key] = Recollection(opening, seat, luck, position is not None)
        recollection.catch_up(answers, luck)
        return recollection
