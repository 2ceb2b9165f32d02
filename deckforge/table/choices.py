"""What the host chooses for a table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from deckforge.deck.parsing.convert import Converter, describe, number_between, one_of, whole_between, wrong
from deckforge.engine.game import BadSetup, Game, Setup
from deckforge.findings.finding import BadValue
from deckforge.names import counted, suggest
from deckforge.table.hosted_game import HostedGame

T = TypeVar("T")
KEYS = ("variant", "players", "bots", "rules", "time", "pace")
_DAY = 24 * 3600


@dataclass(frozen=True)
class TableChoices:
    game: Game[Any]
    bots: tuple[str, ...]
    """The other seats are for people."""
    rules: Mapping[str, Any]
    time: Mapping[str, float]
    """Seconds for each step; 0 for no limit."""
    pace: float

    @property
    def seats_for_people(self) -> int:
        return self.game.players - len(self.bots)

    def as_json(self) -> dict[str, Any]:
        game = self.game
        values = (game.variant, game.players, list(self.bots), dict(self.rules), dict(self.time), self.pace)
        return dict(zip(KEYS, values, strict=True))


def read_choices(hosted: HostedGame, given: Mapping[str, Any]) -> TableChoices:
    """From the keys of `TableChoices.as_json`, of which any may be missing. Raises BadSetup."""

    def get(key: str, convert: Converter[T], usual: T) -> T:
        try:
            return usual if given.get(key) is None else convert(given[key])
        except BadValue as fault:
            raise BadSetup(f"{key} {fault.message}", fault.hint, key) from None

    def to_bots(value: Any) -> tuple[str, ...]:
        if not isinstance(value, list):
            raise wrong(value, "a list of names", "name a bot for each of their seats")
        return tuple(map(one_of(hosted.engine.bots), value))

    if unknown := [key for key in given if key not in KEYS]:
        raise BadSetup(f"a table has no {describe(unknown[0])}", suggest(unknown[0], KEYS), unknown[0])
    variants = {variant.name: variant for variant in hosted.hosting.ways}
    variant = variants[get("variant", one_of(variants), next(iter(variants)))]
    bots: tuple[str, ...] = get("bots", to_bots, ())
    rules: dict[str, Any] = get("rules", _to_settings, {})
    usual_seats = max(variant.fewest, min(variant.most, max(hosted.hosting.usual_seats, len(bots) + 1)))
    players = get("players", whole_between(1, 10**6), usual_seats)
    game = hosted.engine.game(Setup(variant.name, players, rules))
    if game.players > variant.most:
        raise BadSetup(f"a table has at most {counted(variant.most, 'seat')}", "use fewer", "players")
    if bots and game.no_bots:
        raise BadSetup(game.no_bots, "take the bots away, or change that setting", "bots")
    if len(bots) >= game.players:
        message = f"with {counted(len(bots), 'bot')} in {counted(game.players, 'seat')}, no person can play"
        raise BadSetup(message, "use more seats or fewer bots", "bots")
    time = _read_time(hosted, get("time", _to_settings, {}))
    least_pace = 0.01 if hosted.is_anonymous else 0
    pace = get("pace", number_between(least_pace, 60), hosted.hosting.pace)
    return TableChoices(game, bots, rules, time, pace)


def _to_settings(value: Any) -> dict[str, Any]:
    if not isinstance(value, Mapping) or any(isinstance(each, Mapping | list) for each in value.values()):
        raise wrong(value, "a set of names, each with one value", 'write it like {"name": 5}')
    return {key: each for key, each in value.items() if each is not None}


def _read_time(hosted: HostedGame, given: Mapping[str, Any]) -> dict[str, float]:
    time = {limit.step: limit.seconds for limit in hosted.time_limits}
    for step, seconds in given.items():
        if step not in time:
            raise BadSetup(f"there is no step {describe(step)}", suggest(step, time), "time", step)
        try:
            time[step] = number_between(0, _DAY)(seconds)
        except BadValue as fault:
            raise BadSetup(f"the seconds for {step} {fault.message}", fault.hint, "time", step) from None
        if hosted.is_anonymous and not time[step]:
            message = f"{step} needs a time limit, as waiting for one seat would give it away"
            raise BadSetup(message, "give it some seconds", "time", step)
    return time
