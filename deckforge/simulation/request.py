"""What a designer can ask of a simulation."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from deckforge.engine.game import BadSetup, Setup

_RANGE = re.compile(r"([0-9]{1,9})\s*\.\.\s*([0-9]{1,9})(?:\s*:\s*([1-9][0-9]{0,8}))?")
_MOST_VALUES = 100
_FORMS = "write it like target=15..30, target=15..30:5 (in steps of 5) or target=15,20,30"


@dataclass(frozen=True)
class Sweep:
    name: str
    """A setting, or "players"."""
    values: tuple[str, ...]

    @classmethod
    def read(cls, text: str) -> Sweep:
        """Raises BadSetup."""
        name, _, given = (part.strip() for part in text.partition("="))
        values: list[str] = []
        for part in filter(None, map(str.strip, given.split(","))):
            if match := _RANGE.fullmatch(part):
                first, last = sorted((int(match[1]), int(match[2])))
                values += map(str, range(first, last + 1, int(match[3] or 1))[: _MOST_VALUES + 1])
            elif ".." in part:
                raise BadSetup(f'"{part}" is not a range of whole numbers', _FORMS, "sweep")
            else:
                values.append(part)
        if not name or not values:
            raise BadSetup("it needs a setting and its values", _FORMS, "sweep")
        if len(values) > _MOST_VALUES:
            raise BadSetup(
                f"it takes up to {_MOST_VALUES} values", "use steps, like target=10..500:10", "sweep"
            )
        return cls(name, tuple(dict.fromkeys(values)))


@dataclass(frozen=True)
class SimulationRequest:
    setup: Setup = field(default_factory=Setup)
    bots: tuple[str, ...] = ()
    """From seat 1 on. The last fills the seats that are left."""
    rotate: bool = False
    games: int | None = None
    seed: int = 1
    add: tuple[Path, ...] = ()
    remove: tuple[str, ...] = ()
    sweep: Sweep | None = None
    report: bool = False
    """Whether to play the further games that a balance report needs."""
