"""The most times that a step can be done before a counter starts again, which bounds what it can gain."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from math import inf
from typing import Any

from deckforge import limits
from deckforge.rules.proving.reasoning.ranges import times
from deckforge.rules.tree import steps, values
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import GameSetting
from deckforge.rules.tree.values import Constant, Value

_TEXTS, _ABILITIES = "texts", "abilities"


class StepCounts:
    def __init__(self, tree: GameTree, numbers: Mapping[GameSetting, int]) -> None:
        """`numbers` are the settings that are."""
        self._tree, self._numbers = tree, numbers
        self.last_round = min([limits.GAME_ROUNDS, *map(self._round_of, tree.endings.values())])
        self._callers: dict[Hashable, dict[Hashable, float]] = defaultdict(lambda: defaultdict(float))
        self._counts: dict[tuple[Hashable, str], float] = {}
        self._has_extra_turns = False
        for part, body in tree.parts.items():
            self._count(body, part, 1)
        for word in tree.words:
            self._count(word.body, word, 1)
        for card in tree.cards:
            self._count(card.steps, _TEXTS, 1)
            self._count(card.abilities, _ABILITIES, 1)
        self._count(tree.always, _ABILITIES, 1)

    def most(self, step: steps.ChangeCounter) -> float:
        return self._most(id(step), step.counter.resets) if id(step) in self._callers else inf

    def _most(self, called: Hashable, resets: str) -> float:
        if called in self._tree.parts:
            return self._of_part(str(called), resets)
        if (called, resets) not in self._counts:
            self._counts[called, resets] = inf  # For what leads back to itself.
            callers = self._callers[called].items()
            total = sum(times(count, self._most(caller, resets)) for caller, count in callers)
            self._counts[called, resets] = inf if called == _ABILITIES else total
        return self._counts[called, resets]

    def _of_part(self, part: str, resets: str) -> float:
        tree, has_turns = self._tree, "turn" in self._tree.parts
        if part in ("setup", "scoring"):
            return inf if tree.match_ending else 1
        is_in_turn = part != "round" or not has_turns
        if resets == "turn" and is_in_turn:
            return 1
        turns = inf if self._has_extra_turns else tree.most
        in_a_round = turns if has_turns and is_in_turn else 1
        if resets == "round":
            return in_a_round
        is_endless = self.last_round == limits.GAME_ROUNDS or (tree.match_ending and resets != "deal")
        return inf if is_endless else in_a_round * self.last_round

    def _count(self, body: tuple[Any, ...], caller: Hashable, count: float) -> None:
        people = {step.name for step in body if isinstance(step, steps.Let) and _is_players(step.value)}
        for step in body:
            match step:
                case steps.ChangeCounter():
                    self._callers[id(step)][caller] += count
                case steps.Perform():
                    self._callers[step.word][caller] += count
                case steps.DoText():
                    self._callers[_TEXTS][caller] += count
                case steps.Course("extra turn"):
                    self._has_extra_turns = True
                case steps.Begin() | steps.CardAbility():
                    self._count((step.ability,), _ABILITIES, 1)
            passes = self._tree.most if getattr(step, "group", None) in people else self._passes(step)
            for part in ("body", "otherwise", "alternatives"):
                self._count(getattr(step, part, ()), caller, times(count, passes))

    def _passes(self, step: object) -> float:
        match step:
            case steps.Repeat(times=most) | steps.Choose(most=most):
                return max(0, self._number(most))
            case steps.ForEach(group=group) | steps.AtOnce(group=group):
                if isinstance(group, values.Alone):
                    return 1
                return self._tree.most if _is_players(group) else inf
        return 1

    def _number(self, value: Value | None) -> float:
        if isinstance(value, values.SettingValue):
            return self._numbers.get(value.setting, inf)
        return value.number if isinstance(value, Constant) else inf

    def _round_of(self, ending: Value) -> float:
        """The last round that the ending lets begin."""
        match ending:
            case values.Comparison(">=" | ">" as sign, values.GameFigure("round"), last):
                return max(1, self._number(last) + (sign == ">"))
            case values.Comparison("==", values.GameFigure("round"), last) if self._number(last) >= 1:
                return self._number(last)
            case values.AnyOf(tests):
                return min(map(self._round_of, tests), default=inf)
        return inf


def _is_players(group: Value) -> bool:
    while isinstance(group, values.Filtered):
        group = group.group
    return isinstance(group, values.Players)
