"""What all the tables of one deck share."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random, SystemRandom

from deckforge.engine.engine import Engine
from deckforge.engine.hosting import Hosting, TimeLimit
from deckforge.findings.finding import DeckError, Finding
from deckforge.project.games import ruleset_of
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
        deck, ruleset = project.deck, ruleset_of(project, "play by")
        if (hosting := ruleset.hosting(deck)) is None:
            message = f"the {deck.ruleset} ruleset has no browser table"
            raise DeckError(Finding("no-ruleset", message, hint="play it in the terminal: deckforge play"))
        return cls(deck.title or str(deck.ruleset).capitalize(), ruleset.engine(deck), hosting)

    @property
    def is_anonymous(self) -> bool:
        return bool(self.hosting.aliases)

    @property
    def time_limits(self) -> tuple[TimeLimit, ...]:
        return (*self.hosting.time_limits, GUESSING) if self.is_anonymous else self.hosting.time_limits
