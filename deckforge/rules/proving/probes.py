"""A variant of the game that reports its clauses, can switch one off, and says how near a goal has come.

With nothing switched off, it plays exactly as the game does.
"""

from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

from deckforge.rules.compiling.expressions import Probe
from deckforge.rules.compiling.survey import flat, leading
from deckforge.rules.proving.clauses import ClauseSteps, ClauseTest, MarkedGame, goals_in
from deckforge.rules.proving.distances import distance, distance_from_any, standing_part
from deckforge.rules.tree import steps, values
from deckforge.rules.tree.base import rewritten
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.steps import Instruction, Steps, Word
from deckforge.rules.tree.values import ONE, Constant, Named, NameOf, Value


class ProbedGame(NamedTuple):
    tree: GameTree
    gauges: dict[int | str, list[int]]
    """By a clause's number or an ending's name, those on the way to it."""
    done_to_card: dict[Word, int]
    """For each of the game's words that takes a card, the gauge that shows it done to the followed kind."""
    forecasts: dict[int, list[str]]
    """By clause, how far from true its conditions would be for a player, were they looked at now.
    They are compiled as endings of these names, which must be taken out of the program before it runs."""


def with_probes(marked: MarkedGame) -> ProbedGame:
    return _Prober(marked).probed()


class _Prober:
    def __init__(self, marked: MarkedGame) -> None:
        self.marked = marked
        self.words = {word: replace(word) for word in marked.tree.words}
        self.keywords = {field for field, _ in marked.keywords}
        self.gauges: dict[int | str, list[int]] = defaultdict(list)
        self.done_to_card: dict[Word, int] = {}
        self.forecasts: dict[int, list[str]] = defaultdict(list)
        self.extra: dict[str, Value] = {}
        self.count = 0

    def probed(self) -> ProbedGame:
        tree, change = self.marked.tree, self._change
        for word, copy in self.words.items():
            copy.body = rewritten(self._following_card(word, self._gauged(word.body, {})), change)
            copy.result = rewritten(word.result, change)
        cards = [
            replace(card, steps=self._part(card.steps), abilities=self._part(card.abilities))
            for card in tree.cards
        ]
        endings = {
            name: rewritten(values.AllOf((self._gauge({name}, distance(test)), test)), change)
            for name, test in tree.endings.items()
        }
        always, parts = self._part(tree.always), {name: self._part(body) for name, body in tree.parts.items()}
        probed = replace(
            tree,
            cards=cards,
            words=list(self.words.values()),
            always=always,
            parts=parts,
            endings=endings | {name: rewritten(gap, change) for name, gap in self.extra.items()},
            match_ending=rewritten(tree.match_ending, change),
            rankings=[each._replace(measure=rewritten(each.measure, change)) for each in tree.rankings],
        )
        return ProbedGame(probed, dict(self.gauges), self.done_to_card, dict(self.forecasts))

    def _part(self, part: Any) -> Any:
        return rewritten(self._gauged(part, {}), self._change)

    # ---------- Switches

    def _change(self, node: Any) -> Any:
        match node:
            case ClauseSteps():
                # Unlike an "if", a loop is seen through when the engine asks what could be done.
                return steps.Repeat(ONE, _switch(node.clause), rewritten(node.body, self._change))
            case ClauseTest():
                return _switch(node.clause)
            case values.FieldValue() if node.field in self.keywords:
                card, index = rewritten(node.card, self._change), self.marked.tree.fields.index(node.field)
                lost = Probe("keyword_lost", (Constant(index), NameOf(card)))
                return values.Arithmetic("-", replace(node, card=card), lost)
            case (
                steps.Perform() | steps.Trigger() | steps.Prohibition() | steps.Obligation() | steps.Lately()
            ):
                return type(node)(*map(self._with_new_word, vars(node).values()))
        return None

    def _with_new_word(self, part: Any) -> Any:
        if isinstance(part, steps.Occasion):
            return part._replace(of=self.words[part.of]) if isinstance(part.of, Word) else part
        return self.words[part] if isinstance(part, Word) else rewritten(part, self._change)

    # ---------- Gauges

    def _gauge(self, goals: set[Any], gap: Value) -> Value:
        """A test that is always true."""
        if not goals:
            return values.TRUE
        self.count += 1
        for goal in goals:
            self.gauges[goal].append(self.count)
        clauses = [goal for goal in goals if isinstance(goal, int)]
        if clauses and (part := standing_part(gap)):
            self.extra[name := f"forecast {self.count}"] = part
            for clause in clauses:
                self.forecasts[clause].append(name)
        return _reading(Probe("is_gauged", (Constant(self.count),)), self.count, gap)

    def _card_gauge(self, card: Value, gap: Value) -> Value:
        self.count += 1
        return _reading(Probe("is_followed", (NameOf(card),)), self.count, gap)

    def _gauged(self, body: tuple[Any, ...], named: dict[Named, Value]) -> tuple[Any, ...]:
        gauged: list[Any] = []
        for index, step in enumerate(body):
            if isinstance(step, steps.Let):
                named[step.name] = step.value
            if isinstance(step, steps.Require | steps.Cost):
                gauged += self._before_condition(step, goals_in(body[index:]))
            gauged.append(self._gauged_inside(step, named))
            gap = _gap_to_body(step, named)
            if gap and (goals := goals_in(step.body)):
                # It comes after, since the engine looks at which step comes first.
                gauged.append(steps.IfElse(self._gauge(goals, gap), ()))
        return tuple(gauged)

    def _before_condition(self, step: steps.Require | steps.Cost, goals: set[Any]) -> Steps:
        gaps = [distance(step.test)] if isinstance(step, steps.Require) else _shortfalls((step,))
        return tuple(_as_cost(self._gauge(goals, gap)) for gap in gaps if goals)

    def _gauged_inside(self, node: Any, named: dict[Named, Value]) -> Any:
        changes: dict[str, Any] = {
            part: self._gauged(getattr(node, part), named)
            for part in ("body", "otherwise", "alternatives")
            if hasattr(node, part)
        }
        if isinstance(node, steps.Begin | steps.CardAbility):
            changes["ability"] = self._gauged_inside(node.ability, named)
        elif isinstance(node, steps.IfElse):
            for wanted, body in ((True, node.body), (False, node.otherwise)):
                gauge = self._gauge(goals_in(body), distance(node.test, wanted))
                changes["test"] = _also(gauge, changes.get("test", node.test))
        elif isinstance(node, steps.Ability | steps.Repeat):
            test = getattr(node, "test", values.TRUE)
            if test != values.TRUE:
                changes["test"] = _also(self._gauge(goals_in(node), distance(test)), test)
        return replace(node, **changes) if changes else node

    def _following_card(self, word: Word, body: Steps) -> Steps:
        card = word.particulars.first
        if not word.objects or card.sort not in ("card", "target"):
            return body
        costs = tuple(each for each in leading(body) if isinstance(each, steps.Cost))
        lets = {each.name for each in leading(body) if isinstance(each, steps.Let)}
        gaps = (gap for gap in _shortfalls(costs) if not lets & values.names_in(gap))
        before = tuple(_as_cost(self._card_gauge(card, gap)) for gap in gaps)
        done = steps.IfElse(self._card_gauge(card, values.ZERO), ())
        self.done_to_card[word] = self.count
        return *before, *(_after_first_deed(body, done) or (*body, done))


def _after_first_deed(body: Steps, gauge: Instruction) -> Steps | None:
    """Not before it, where the engine looks for what can be done; not last, as the turn may end first."""
    for index, step in enumerate(body):
        if isinstance(step, steps.Sentence):
            if inner := _after_first_deed(step.body, gauge):
                return *body[:index], replace(step, body=inner), *body[index + 1 :]
        elif not isinstance(step, steps.Let | steps.Refill | steps.Require | steps.Cost | steps.Settle):
            return *body[: index + 1], gauge, *body[index + 1 :]
    return None


def _switch(clause: int) -> Value:
    return Probe("is_on", (Constant(clause),))


def _reading(is_wanted: Value, gauge: int, gap: Value) -> Value:
    return values.AnyOf((values.Negation(is_wanted), Probe("gauge", (Constant(gauge), gap))))


def _as_cost(gauge: Value) -> Instruction:
    """So that it is read whenever the engine asks whether the real costs can be met."""
    return steps.Cost((steps.IfElse(gauge, ()),))


def _also(gauge: Value, test: Value) -> Value:
    return test if gauge == values.TRUE else values.all_of(gauge, test)


def _gap_to_body(step: Instruction, named: dict[Named, Value]) -> Value | None:
    match step:
        case steps.ForEach() | steps.Choose():
            return distance_from_any(step.group, named)
        case steps.Repeat(times=Value() as times) if not isinstance(times, Constant):
            return distance(values.Comparison(">", times, values.ZERO))
    return None


def _shortfalls(body: Steps) -> list[Value]:
    """How much is lacking of each counter that is to be paid."""
    gaps = []
    for step in flat(body):
        if isinstance(step, steps.Cost | ClauseSteps):
            gaps += _shortfalls(step.body)
        elif isinstance(step, steps.ChangeCounter) and step.how == "lose":
            held = values.CounterValue(step.counter, step.owner)
            gaps.append(distance(values.Comparison(">=", held, step.amount)))
    return gaps
