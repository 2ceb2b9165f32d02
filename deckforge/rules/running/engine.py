"""Sets up games from a deck's own rules."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, partial
from itertools import cycle
from random import Random
from typing import Any

from deckforge.engine.analyst import Analyst, Label, Outcome
from deckforge.engine.bots import at_random
from deckforge.engine.chance import Chance, RandomChance, WrongChance
from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, Game, Setup, State
from deckforge.engine.records import Record, new_record
from deckforge.engine.setting_up import read_variant
from deckforge.rules.compiling.compiler import compile_game
from deckforge.rules.compiling.program import Program
from deckforge.rules.reading.rules_file import USUAL_ENDING, ReadGame
from deckforge.rules.running import course, staging
from deckforge.rules.running.helpers import HELPERS
from deckforge.rules.running.luck import RecordedLuck
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.state import RulesState
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import Course

_COLORS = ("#2f9e68", "#3f8fd9", "#8467e0", "#e0a21f", "#d9709f")
_STOPPED = {
    course.UNFINISHED: Label("Unfinished", "#8f9bbf"),
    course.ENDLESS: Label("Endless loop", "#d9534f"),
}


class RulesEngine(Engine):
    variants = ("standard",)
    bots = {"random": at_random}

    def __init__(self, name: str, read: ReadGame, values: Mapping[str, Any], fingerprint: str) -> None:
        """`values` are the deck's settings."""
        self.ruleset, self.read, self.values, self.fingerprint = name, read, values, fingerprint
        self.analyst = RulesAnalyst(read)
        self._program = lru_cache(maxsize=32)(self._compiled)

    def game(self, setup: Setup) -> "RulesGame":
        tree, overrides = self.read.tree, self.read.settings.overrides(setup.rules)
        read_variant(setup, self.variants)
        players = self.analyst.usual_players if setup.players is None else setup.players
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
        return compile_game(
            self.read.tree, players, dict(zip(self.read.by_setting, values, strict=True)), HELPERS
        )


class RulesGame(Game[str]):
    variant, usual_bot, no_bots = "standard", "random", ""

    def __init__(self, engine: RulesEngine, program: Program, overrides: Mapping[str, Any]) -> None:
        self.engine, self.program, self.players = engine, program, program.numbering.players
        rules = {
            name: list(value) if isinstance(value, tuple) else value for name, value in overrides.items()
        }
        self.settings = {**engine.values, **overrides}
        self._head = new_record(engine.ruleset, engine.fingerprint, rules, players=self.players)

    def start(self, rng: Random) -> RulesState:
        return RulesState(self, self._head, self._started, RandomChance(rng))

    def start_recorded(self, record: Record) -> RulesState:
        return self._from(record.data.get("position"), RecordedLuck(self.program.numbering, record.data))

    def start_at(self, position: Mapping[str, Any]) -> RulesState:
        """With cards or counters in it, the setup is skipped. Its `shuffles` and `rolls` are as a record's."""
        chance = RecordedLuck(self.program.numbering, position, may_run_out=True)
        return self._from(
            {key: position[key] for key in position if key not in ("shuffles", "rolls")} or None, chance
        )

    def _from(self, position: Any, chance: Chance) -> RulesState:
        head = self._head if position is None else self._head | {"position": position}
        try:
            return RulesState(self, head, partial(self._started, position=position), chance)
        except WrongChance as lack:
            raise BadSetup(
                str(lack), "list every shuffle and every roll, in the order in which they happen", "shuffles"
            ) from None

    def _started(self, chance: Chance, is_watched: bool, position: Any = None) -> Machine:
        machine = Machine(self.program)
        machine.chance = chance
        if position is None:
            course.start(machine)
        else:
            self._stage(machine, position)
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


class RulesAnalyst(Analyst):
    reckless_bot = "random"

    def __init__(self, read: ReadGame) -> None:
        self._read, tree = read, read.tree
        said = {each.what for each in walk(tree.everything) if isinstance(each, Course)}
        names = [*tree.endings, *[USUAL_ENDING] * (not tree.parts.keys() & {"turn", "round"})]
        names += [course.ENDED] * bool(said & {"game", "deal"}) + ["won"] * ("win" in said)
        names += ["last_left" if tree.most > 1 else "lost"] * ("lose" in said) + ["lost"] * (
            "lose" in said and tree.fewest == 1
        )
        self.endings = {
            name: Label(name.replace("_", " ").capitalize(), color)
            for name, color in zip(names, cycle(_COLORS))
        } | _STOPPED
        self.usual_players = max(tree.fewest, min(tree.most, 2 * (tree.teams or 1)))

    def usual_games(self, bots: Collection[str]) -> int:
        return 1_000

    def outcome(self, state: RulesState) -> Outcome:
        result = state.result()
        return Outcome(str(result.ending), result.rounds, result.winners, result.scores)

    def dealer(self, game: RulesGame, like: RulesGame) -> Callable[[Random], State[Any]]:
        return game.start

    def main_setting(self, game: RulesGame) -> tuple[str, Sequence[int]]:
        for setting, declared in self._read.by_setting.items():
            if setting.form == "number":
                value = game.settings[declared.name]
                return declared.name, sorted(
                    {
                        value,
                        *(
                            each
                            for each in (value * 3 // 4, value * 5 // 4 + 1)
                            if _takes(declared.convert, each)
                        ),
                    }
                )
        return "", ()


def _takes(convert: Callable[[Any], Any], value: int) -> bool:
    try:
        convert(value)
    except ValueError:
        return False
    return True
