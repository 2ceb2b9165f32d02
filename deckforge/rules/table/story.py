"""The latest part of the story, as a table tells it."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from deckforge.engine.events import Event, GameEnded, Seat
from deckforge.rules.parsing.english import with_s
from deckforge.rules.running.story import Narrator
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.table.default_page import DefaultPageHosting
from deckforge.rules.tree.steps import Word


class Told(NamedTuple):
    """The part of one reader's story that can no longer change."""

    entries: int = 0
    events: tuple[Event, ...] = ()


class TableNarrator(Narrator):
    """Wording a long game anew at each move would slow every table, so it goes on from what was told."""

    def __init__(self, watcher: Watcher, reader: Seat | None, names: Mapping[Seat, str]) -> None:
        self._log = watcher.log
        super().__init__(copy(watcher), reader, names)

    def latest(self, told: Told) -> tuple[list[Event], Told]:
        """The story's last lines, and what to go on from next time."""
        log, settled = self._log, len(self._log)
        # A move is worded as a whole, and so is a run of secret choices.
        while settled > told.entries and (
            log[settled - 1].move == len(self.watcher.moves) or log[settled - 1].what == "chose"
        ):
            settled -= 1
        while told.entries < settled < len(log) and log[settled - 1].move == log[settled].move:
            settled -= 1
        older = [each for each in self._of(told.entries, settled) if not isinstance(each.fact, GameEnded)]
        told = Told(settled, (*told.events, *older)[-DefaultPageHosting.story_length :])
        return [*told.events, *self._of(settled, len(log))], told

    def _of(self, first: int, last: int) -> list[Event]:
        self.watcher.log = self._log[first:last]
        return self.events()

    def pause_for(self, seat: int) -> Event:
        """It says to what, since a deed that can still be stopped is not yet in the story."""
        occasion = self._occasion()
        text = f"{self.called[seat]} may react{': ' if occasion else ''}{occasion}."
        return Event(text, seat, max(1, self.machine.round), None, {})

    def _occasion(self) -> str:
        if not self.machine.events:
            return ""
        _, amount, topic, event = self.machine.events[-1]
        when, occasion = list(self.machine.program.topics)[topic]
        if not isinstance(word := occasion.of, Word) or self._is_private(word):
            return ""
        verb = f"is about to {word.verb}" if when == "before" else with_s(word.verb)
        return self._deed(word, verb, event, [*map(self.watcher.knowing, event[1:4])], str(amount))
