"""The probed game, compiled for each setup under which a clause may be shown."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from deckforge import limits
from deckforge.engine.game import Setup
from deckforge.engine.records import Record
from deckforge.rules.compiling.compiler import compile_game
from deckforge.rules.compiling.program import Program
from deckforge.rules.proving.clauses import ClauseSteps, MarkedGame, goals_in, mark_clauses
from deckforge.rules.proving.probes import ProbedGame, with_probes
from deckforge.rules.proving.readings import NO_CLAUSE, NOT_IN_PLAY, ProbeReadings
from deckforge.rules.running.engine import RulesEngine, RulesGame
from deckforge.rules.running.helpers import HELPERS
from deckforge.rules.running.machine import Machine
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import ChangeCounter, Modifier, Show, with_words
from deckforge.rules.tree.values import CounterValue


class ProbedVariants:
    def __init__(self, engine: RulesEngine) -> None:
        self.engine = engine
        self.marked: MarkedGame = mark_clauses(engine.read.tree, engine.read.texts.game.keywords)
        self.readings = ProbeReadings(self.marked)
        self._programs: dict[Any, Program] = {}
        self._forecasts: dict[int, dict[str, Callable[..., int]]] = {}

    @cached_property
    def probed(self) -> ProbedGame:
        return with_probes(self.marked)

    @cached_property
    def keeps_score(self) -> bool:
        """Whether a score in mid-game carries over to the result, and is not worked out anew at the end."""
        tree = self.marked.tree
        if not tree.rankings or not isinstance(measure := tree.rankings[0].measure, CounterValue):
            return False
        later = walk(tuple(body for part, body in tree.parts.items() if part != "setup"))
        changes = (node for node in later if isinstance(node, ChangeCounter) and node.how == "set")
        return not measure.counter.resets and all(each.counter is not measure.counter for each in changes)

    @cached_property
    def showing(self) -> set[int]:
        """The clauses that may show cards. Following who knows what is slow, so only their games do."""
        marks = (node for node in self.marked.tree.nodes if isinstance(node, ClauseSteps))
        return {mark.clause for mark in marks if any(isinstance(node, Show) for node in with_words(mark))}

    @cached_property
    def scoring(self) -> set[int | str]:
        """The clauses that say what a card is worth."""
        own = (each.ability for card in self.marked.tree.cards for each in card.abilities)
        return goals_in(
            tuple(each for each in own if isinstance(each, Modifier) and each.field.name == "worth")
        )

    def program(self, setup: Setup) -> Program:
        """Raises BadSetup."""
        read, players = self.engine.read, setup.players or self.engine.usual_players
        given = {**self.engine.values, **read.settings.overrides(setup.rules)}
        settings = {setting: given[declared.name] for setting, declared in read.by_setting.items()}
        if (key := (players, *settings.values())) not in self._programs:
            helpers = HELPERS | self.readings.helpers()
            self._programs[key] = program = compile_game(self.probed.tree, players, settings, helpers)
            extra = [name for name in program.endings if name not in read.tree.endings]
            self._forecasts[id(program)] = {name: program.endings.pop(name) for name in extra}
        return self._programs[key]

    def forecast(self, machine: Machine, clause: int, seat: int) -> int:
        """How far the clause's conditions are from true for this seat, if it were to happen now."""
        functions, names = self._forecasts[id(machine.program)], self.probed.forecasts.get(clause, ())
        self.readings.switched_off = NOT_IN_PLAY
        gap = machine.aside(lambda: sum(functions[name](machine, seat) for name in names), limits.GAME_NUMBER)
        self.readings.switched_off = NO_CLAUSE
        return gap

    def setups(self, card: str = "") -> list[Setup]:
        """The deck's own comes first, unless it leaves that card out. No numeric setting is changed."""
        tree, usual = self.engine.read.tree, self.engine.usual_players
        others: list[dict[str, Any]] = []
        needed: dict[str, Any] = {}
        for setting, declared in self.engine.read.by_setting.items():
            value = self.engine.values[declared.name]
            if setting.form == "switch":
                others.append({declared.name: not value})
            elif setting.form == "choice":
                others += ({declared.name: each} for each in setting.choices if each != value)
            elif setting.form == "cards" and set(value) != set(setting.choices):
                others.append({declared.name: list(setting.choices)})
                needed |= others[-1] if card in setting.choices and card not in value else {}
        step = tree.teams or 1
        counts = dict.fromkeys((usual, min(usual + step, tree.most), tree.most, tree.fewest))
        setups = [Setup(None, players, needed) for players in counts]
        return setups + [Setup(None, usual, needed | rules) for rules in others]

    def clauses_in(self, record: Mapping[str, Any]) -> set[int]:
        """The numbers of those that happen in a recorded game of this deck."""
        setup = Setup(None, record.get("players"), record.get("rules") or {})
        game = RulesGame(self.engine, self.program(setup), {})
        self.readings.start()
        state = game.start_recorded(Record(record))
        for move in record["moves"]:
            state.apply_recorded(move)
        return self.readings.happened
