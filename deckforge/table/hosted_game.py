"""What all the tables of one deck share."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

from deckforge.engine.engine import Engine
from deckforge.engine.hosting import Hosting, TimeLimit
from deckforge.findings.finding import DeckError, Finding
from deckforge.project.project import Project

GUESSING = TimeLimit("guess", "Guessing the computers", 90)


class Refused(Exception):
    """A request that changed nothing. `code` is for programs, and the text for people."""

    def __init__(self, code: str, reason: str, hint: str = "") -> None:
        text = "; ".join(filter(None, (reason, hint)))
        super().__init__(text[0].upper() + text[1:] + ("" if text[-1] in ".?!…" else "."))
        self.code = code


@dataclass(frozen=True)
class HostedGame:
    title: str
    engine: Engine
    hosting: Hosting
    rng: Random = field(default_factory=SystemRandom)
    """The system's, so that there is no seed to leak or to work out."""

    @classmethod
    def of(cls, project: Project) -> HostedGame:
        deck, ruleset = project.deck, project.ruleset
        if ruleset is None:
            from deckforge.table.free.hosting import FreeHosting  # It loads the layout code, which is slow.

            free = FreeHosting(deck)
            return cls(deck.title or "Playtest", free.own_engine, free)
        if (hosting := ruleset.hosting(deck)) is None:
            message = f"the {deck.ruleset} ruleset has no browser table"
            raise DeckError(Finding("no-ruleset", message, hint="play it in the terminal: deckforge play"))
        engine = hosting.own_engine or ruleset.engine(deck)
        return cls(deck.title or Path(str(deck.ruleset)).stem.capitalize(), engine, hosting)

    @property
    def is_anonymous(self) -> bool:
        return bool(self.hosting.aliases)

    @property
    def seats_whoever_comes(self) -> bool:
        """Without bots, a seat that nobody takes is left out."""
        return not self.engine.bots

    @property
    def time_limits(self) -> tuple[TimeLimit, ...]:
        return (*self.hosting.time_limits, GUESSING) if self.is_anonymous else self.hosting.time_limits
