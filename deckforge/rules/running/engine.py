"""Sets up games from a deck's own rules."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from random import Random
from typing import Any

from deckforge.engine.chance import Chance, RandomChance, WrongChance
from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, Game, Setup
from deckforge.engine.records import Record, new_record
from deckforge.engine.setting_up import read_variant
from deckforge.rules.compiling.compiler import compile_game
from deckforge.rules.compiling.program import Program
from deckforge.rules.compiling.unit import TooIntricate
from deckforge.rules.reading.rules_file import ReadGame
from deckforge.rules.running import course, staging
from deckforge.rules.running.helpers import HELPERS
from deckforge.rules.running.luck import RecordedLuck
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.state import RulesState
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.tree.parts import Citation


class IntricateRules(BadSetup):
    def __init__(self, citation: Citation) -> None:
        near = f', near "{citation.text[:80]}"' if citation.text else ""
        super().__init__(
            f"these rules are too long or too deeply nested to run{near}",
            "use fewer steps inside steps, or make some of them a word",
        )
        self.place = citation.place


class RulesEngine(Engine):
    """`EngineWithBots` gives it its bots and its analyst."""

    variants = ("standard",)
    state_type: Callable[..., RulesState] = RulesState

    def __init__(self, name: str, read: ReadGame, values: Mapping[str, Any], fingerprint: str) -> None:
        """`values` are the deck's settings."""
        self.ruleset, self.read, self.values, self.fingerprint = name, read, values, fingerprint
        self.usual_players = max(read.tree.fewest, min(read.tree.most, 2 * (read.tree.teams or 1)))
        self._program = lru_cache(maxsize=32)(self._compiled)

    def game(self, setup: Setup) -> "RulesGame":
        tree, overrides = self.read.tree, self.read.settings.overrides(setup.rules)
        read_variant(setup, self.variants)
        players = self.usual_players if setup.players is None else setup.players
        if not tree.fewest <= players <= tree.most:
            allowed = f"{tree.fewest} to {tree.most}" if tree.most > tree.fewest else tree.fewest
            raise BadSetup(
                f"this game is for {allowed} players, not {players}",
                "change the number of players",
                "players",
            )
        values = {**self.values, **overrides}
        return RulesGame(
            self,
            self._program(players, tuple(values[each.name] for each in self.read.by_setting.values())),
            overrides,
        )

    def _compiled(self, players: int, values: tuple[Any, ...]) -> Program:
        settings = dict(zip(self.read.by_setting, values, strict=True))
        try:
            return compile_game(self.read.tree, players, settings, HELPERS)
        except TooIntricate as error:
            raise IntricateRules(error.citation) from None


class RulesGame(Game[str]):
    variant, usual_bot, no_bots = "standard", "planner", ""

    def __init__(self, engine: RulesEngine, program: Program, overrides: Mapping[str, Any]) -> None:
        self.engine, self.program, self.players = engine, program, program.numbering.players
        rules = {
            name: list(value) if isinstance(value, tuple) else value for name, value in overrides.items()
        }
        self.settings = {**engine.values, **overrides}
        self.low_score_wins = any(not each.wants_most for each in engine.read.tree.rankings[:1])
        self._head = new_record(engine.ruleset, engine.fingerprint, rules, players=self.players)

    def start(self, rng: Random) -> RulesState:
        return self.engine.state_type(self, self._head, self._started, RandomChance(rng))

    def start_recorded(self, record: Record) -> RulesState:
        return self._from(record.data.get("position"), RecordedLuck(self.program.numbering, record.data))

    def start_at(self, position: Mapping[str, Any]) -> RulesState:
        """Cards or counters in it skip the setup. Its `shuffles` and `rolls` are as a record's."""
        chance = RecordedLuck(self.program.numbering, position, may_run_out=True)
        return self._from(
            {key: position[key] for key in position if key not in ("shuffles", "rolls")} or None, chance
        )

    def _from(self, position: Any, chance: Chance) -> RulesState:
        head = self._head if position is None else self._head | {"position": position}
        try:
            return self.engine.state_type(self, head, partial(self._started, position=position), chance)
        except WrongChance as lack:
            raise BadSetup(
                str(lack), "list every shuffle and every roll, in the order in which they happen", "shuffles"
            ) from None

    def staged(self, chance: Chance, position: Any = None) -> Machine:
        """Before its first step, when an onlooker can still join it."""
        machine = Machine(self.program)
        machine.chance = chance
        if position is None:
            course.start(machine)
        else:
            self._stage(machine, position)
        return machine

    def _started(self, chance: Chance, is_watched: bool, position: Any = None) -> Machine:
        machine = self.staged(chance, position)
        machine.watcher = Watcher(machine) if is_watched else None
        course.advance(machine)
        return machine

    def _stage(self, machine: Machine, position: Any) -> None:
        seat = position.get("turn", 1) if isinstance(position, Mapping) else 1
        if type(seat) is not int or not 1 <= seat <= self.players:
            raise BadSetup(
                f"turn must be a seat, from 1 to {self.players}", "write it like turn: 2", "position"
            )
        rest = (
            {key: position[key] for key in position if key != "turn"}
            if isinstance(position, Mapping)
            else position
        )
        values = staging.place_cards(machine, rest)

        def set_counters() -> None:
            for slot, value in values:
                machine.counters[slot] = value

        set_counters()
        course.start_in_turn(machine, seat, set_counters)
