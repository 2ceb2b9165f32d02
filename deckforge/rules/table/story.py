"""The latest part of the story, as a table tells it."""

from collections.abc import Mapping
from copy import copy

from deckforge.engine.events import Event, Seat
from deckforge.rules.parsing.english import with_s
from deckforge.rules.running.story import Narrator
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.tree.steps import Word

_LOG_TOLD = 160  # entries, since wording a long game anew at each move would slow every table


class TableNarrator(Narrator):
    def __init__(self, watcher: Watcher, reader: Seat | None, names: Mapping[Seat, str]) -> None:
        recent = copy(watcher)
        recent.log, self._is_cut = watcher.log[-_LOG_TOLD:], len(watcher.log) > _LOG_TOLD
        super().__init__(recent, reader, names)

    def events(self) -> list[Event]:
        events = super().events()
        return events[1:] if self._is_cut else events  # The first may be half of what happened.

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
