"""Follows every step that any game might do, and notes what keeps it from the rest."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import partial
from math import inf
from typing import Any

from deckforge.rules.compiling.survey import flat, leading
from deckforge.rules.proving.clauses import ENDINGS_BY_STEP, ClauseSteps, goals_in
from deckforge.rules.proving.reasoning import obstacles
from deckforge.rules.proving.reasoning.evaluation import (
    Evaluation,
    Known,
    only_names,
    particulars_of,
    with_member,
)
from deckforge.rules.proving.reasoning.obstacles import Obstacle
from deckforge.rules.proving.reasoning.ranges import (
    ANY_NUMBER,
    ANY_VALUE,
    NOUGHT,
    ValueRange,
    bits_of,
    calculated,
    cards_of,
    times,
)
from deckforge.rules.proving.reasoning.repeats import StepCounts
from deckforge.rules.tree import steps, values
from deckforge.rules.tree.base import TreeNode, walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import GameSetting
from deckforge.rules.tree.steps import Instruction, Occasion, Steps, Word
from deckforge.rules.tree.values import THIS, YOU, Named, Value

_FOLLOWED = ("word", "gain", "lose", "affect")
"""Any other event is taken to occur."""
_NAMING = ("name", "member", "picked", "done", "results")
_WITHOUT_EFFECT = (
    steps.ShufflePile,
    steps.Arrange,
    steps.Show,
    steps.Cancel,
    steps.SetAmount,
    steps.Spare,
    steps.Settle,
    steps.UseAbility,
)
"""On which cards may be where, and on what counters may hold."""


class UnknownStep(Exception):
    """Nothing can be ruled out in a game that has it."""


class GameReach:
    def __init__(self, tree: GameTree, numbers: Mapping[GameSetting, int]) -> None:
        """`tree` has its clauses marked. Raises UnknownStep."""
        self.tree, self._counts = tree, StepCounts(tree, numbers)
        self.value = Evaluation(tree, numbers, self._counts.last_round)
        self.facts, self.reached = self.value.facts, self.value.reached
        self.obstacles: dict[int | str, Obstacle] = {}
        """For each clause or ending, what last kept the analysis from it."""
        self.nodes = tree.nodes
        self.value.variables = {name for node in self.nodes for name in _named_by(node)}
        self._meant = {node.name: node.value for node in self.nodes if isinstance(node, steps.Let)}
        self._names_set: dict[int, set[Named]] = {}
        self._shares: dict[Hashable, dict[Hashable, tuple[float, float]]] = defaultdict(dict)
        has_amounts = any(isinstance(node, steps.SetAmount) for node in self.nodes)
        self._amended = {
            node.occasion for node in self.nodes if has_amounts and isinstance(node, steps.Trigger)
        }
        self._add_jobs()
        self.facts.solve()

    def _add_jobs(self) -> None:
        tree, facts = self.tree, self.facts
        known: Known = {YOU: self.value.player, THIS: NOUGHT}
        boxed = bits_of(kind for kind, card in enumerate(tree.cards) if not card.is_token)
        facts.allow(cards_of(boxed), "zone", tree.zones[0])
        for occasion in {node.occasion for node in self.nodes if hasattr(node, "occasion")}:
            if occasion.name not in _FOLLOWED:
                self._occurs(("event", occasion), *[ANY_VALUE] * 4)
        for body in tree.parts.values():
            facts.add(partial(self._steps, body, known))
        for word in tree.words:
            facts.add(partial(self._word, word, False))
            facts.add(partial(self._word, word, True))
        for own in tree.always:
            facts.add(partial(self._ability, own.ability, known, 1))
        for kind, card in enumerate(tree.cards):
            facts.add(partial(self._text, kind))
            for own in card.abilities:
                facts.add(partial(self._card_ability, kind, own))
        for name, test in tree.endings.items():
            facts.add(partial(self._ending, name, test, known))
        for measure in filter(None, (tree.match_ending, *(each.measure for each in tree.rankings))):
            facts.add(partial(self.value, measure, known))

    def _stopped(self, part: object, obstacle: Obstacle) -> None:
        self.obstacles |= dict.fromkeys(goals_in(part), obstacle)

    def _occurs(self, key: tuple[Hashable, ...], *particulars: ValueRange) -> None:
        for part, each in enumerate(particulars):
            self.facts.allow(each, *key, part)

    # ---------- Where steps start

    def _ending(self, name: str, test: Value, known: Known) -> None:
        if self.value.given(test, known) is None:
            self.obstacles[name] = obstacles.never_true(self.value, test, known)
        else:
            self.reached.add(name)

    def _known_to_card(self, kind: int) -> Known:
        return {YOU: self.value.player, THIS: cards_of(bits_of([kind]))}

    def _text(self, kind: int) -> None:
        if self.facts.read("text", kind):
            self._steps(self.tree.cards[kind].steps, self._known_to_card(kind))

    def may_start(self, kind: int) -> Known | Obstacle:
        """Whether the requirements and costs of its own text can be met."""
        return self.past_conditions(leading(self.tree.cards[kind].steps), self._known_to_card(kind))

    def _card_ability(self, kind: int, own: steps.CardAbility) -> None:
        known = self._known_to_card(kind)
        if own.zones and not any(self.value.zone(zone).kinds & known[THIS].kinds for zone in own.zones):
            self._stopped(own, obstacles.never_there(own.zones))
        else:
            self._ability(own.ability, known, self.value.copies(known[THIS].kinds))

    def _word(self, word: Word, is_free: bool) -> None:
        if (known := self.value.event(("done", word, is_free), word.particulars, {})) is None:
            return
        names = word.particulars
        if Occasion("word", word) in self._amended:
            known = {**known, names.amount: known[names.amount].union(ValueRange(0, inf))}
        opening = leading(word.body)
        self._steps(
            (*_conditions_of(word, is_free), *flat(word.body)[len(opening) :]) if opening else word.body,
            known,
        )
        result = self.value(word.result, known) if word.result else NOUGHT
        self.facts.allow(result.as_group(inf), "result", word)
        first = known[names.first].union(result._replace(size=0)) if word.result else known[names.first]
        self._occurs(
            ("event", Occasion("word", word)),
            known[names.source],
            first,
            known[names.second],
            known[names.amount],
        )

    def _ability(self, ability: steps.Ability, known: Known, copies: float) -> None:
        match ability:
            case steps.Trigger():
                if (heard := self._heard(ability, "event", known)) is not None:
                    self._steps(ability.body, only_names(heard))
            case steps.Prohibition():
                self._heard(ability, "tried" if ability.occasion.name == "word" else "event", known)
            case steps.Obligation():
                self._obligation(ability, known)
            case steps.Modifier():
                self._modifier(ability, known, copies)
            case steps.PaidAbility() if not self.facts.read("abilities are used"):
                self._stopped(ability, obstacles.NO_USE_OF_ABILITIES)
            case steps.PaidAbility() | steps.StandingRule():
                self._steps(ability.body, known)
            case _:
                raise UnknownStep(ability)

    def _heard(self, ability: steps.Trigger | steps.Prohibition, stage: str, known: Known) -> Known | None:
        event = self.value.event((stage, ability.occasion), ability.particulars, known)
        heard = None if event is None else self.value.given(ability.test, event)
        if heard is None:
            self._stopped(ability, obstacles.never_set_off(self.value, ability, event))
        return heard

    def _obligation(self, ability: steps.Obligation, known: Known) -> None:
        if self.value.event(("tried", ability.occasion), ability.particulars, known) is None:
            self._stopped(ability, obstacles.never_set_off(self.value, ability, None))
            return
        # It is asked before the choice is made, so the event is not yet whole.
        known = {**known, **dict.fromkeys(vars(ability.particulars).values(), ANY_VALUE)}
        if (applying := self.value.given(ability.test, known)) is None:
            self._stopped(ability, obstacles.never_true(self.value, ability.test, known))
        else:
            self.value.given(ability.wanted, with_member(applying, ability.choice, ANY_VALUE))

    def _modifier(self, ability: steps.Modifier, known: Known, copies: float) -> None:
        read = self.facts.read("read", ability.field)
        applying = self.value.given(ability.test, with_member(known, ability.card, read)) if read else None
        if applying is None:
            self._stopped(ability, obstacles.never_applied(self.value, ability, known))
            return
        amount = self.value(ability.amount, applying)
        self.facts.allow(applying[ability.card], "changed", ability.field)
        self._add_share(
            ability.field, (id(ability), known[THIS]), ANY_NUMBER if ability.is_set else amount, copies
        )

    def _add_share(self, changed: Hashable, source: Hashable, amount: ValueRange, count: float) -> None:
        """To the most that all its sources together can take from a counter or a field, and add to it."""
        shares = self._shares[changed]
        old = shares.get(source, (0, 0))
        share = (min(old[0], times(amount.low, count)), max(old[1], times(amount.high, count)))
        if share != old:
            shares[source] = share
            low, high = map(sum, zip(*shares.values(), strict=True))
            self.facts.allow(ValueRange(low, high), "changes", changed)

    # ---------- Steps

    def _steps(self, body: Steps, known: Known) -> None:
        for index, step in enumerate(body):
            if isinstance(step, steps.Let):
                known = self._with_name(step, known)
                continue
            if len(known) > 2 and (unset := self._set_within(step)):  # The first two are "you" and "this".
                known = {key: each for key, each in known.items() if key not in unset}
            if isinstance(step, steps.Require | steps.Cost):
                if isinstance(met := self.past_conditions((step,), known), Obstacle):
                    self._stopped(body[index:], met)
                    return
                known = met
            self._step(step, known)
            known = only_names(known)

    def _with_name(self, step: steps.Let, known: Known) -> Known:
        value = self.value(step.value, known)
        self.facts.allow(value, "name", step.name)
        return only_names(known) | {step.name: value}

    def _set_within(self, step: Instruction) -> set[Named]:
        if not hasattr(step, "body") and not hasattr(step, "alternatives"):
            return set(_named_by(step))
        if id(step) not in self._names_set:
            self._names_set[id(step)] = {name for node in walk(step) for name in _named_by(node)}
        return self._names_set[id(step)]

    def past_conditions(self, body: Steps, known: Known, is_cost: bool = False) -> Known | Obstacle:
        """What is known once these requirements are met and these costs are seen to be payable."""
        for step in body:
            met: Known | Obstacle | None = known
            match step:
                case steps.Let():
                    met = self._with_name(step, known)
                case steps.Require(test):
                    met = self.value.given(test, known)
                    met = obstacles.never_true(self.value, test, known) if met is None else met
                case steps.Cost() | steps.Sentence() | ClauseSteps():
                    met = self.past_conditions(step.body, known, is_cost or isinstance(step, steps.Cost))
                case steps.ChangeCounter(how="lose") if is_cost and step.counter.use == "counter":
                    held = values.CounterValue(step.counter, step.owner)
                    met = self.value.given(values.Comparison(">=", held, step.amount), known)
                    met = obstacles.never_paid(self.value, step, known) if met is None else met
                case steps.Choose() if is_cost:
                    group, least = self.value(step.group, known), self.value(step.least, known).low
                    met = known if group.size >= max(1, least) else self._too_few(step.group, known)
            if isinstance(met, Obstacle):
                return met
            known = only_names(met or {})
        return known

    def _step(self, step: Instruction, known: Known) -> None:
        value = self.value
        match step:
            case ClauseSteps(clause, (steps.Perform() as deed,)):
                if obstacle := self._perform(deed, known):
                    self.obstacles[clause] = obstacle._replace(is_attempted=True)
                else:
                    self.reached.add(clause)
            case ClauseSteps():
                self.reached.add(step.clause)
                self._steps(step.body, known)
            case steps.Sentence() | steps.Cost():
                self._steps(step.body, known)
            case steps.Attempt():
                self.facts.allow(ANY_VALUE, "name", step.done)
                self._steps(step.body, known)
            case steps.IfElse():
                self._branch(step.test, True, step.body, known)
                self._branch(step.test, False, step.otherwise, known)
            case steps.Repeat() if step.times and value(step.times, known).high < 1:
                self._stopped(step.body, obstacles.NO_TIMES)
            case steps.Repeat():
                self._branch(step.test, True, step.body, only_names(known))
            case steps.ForEach() | steps.AtOnce() | steps.Choose():
                self._for_members(step, known)
            case steps.ChooseOne():
                value(step.chooser, known)
                for each in step.alternatives:
                    self._steps(each.body, only_names(known))
            case steps.Affect():
                self._occurs(
                    ("event", Occasion("affect")), known[THIS], value(step.player, known), NOUGHT, NOUGHT
                )
                self._steps(step.body, only_names(known))
            case steps.Begin():
                value(step.player, known), value(step.card, known)
                self._ability(step.ability, only_names(known), inf)
            case steps.Perform():
                self._perform(step, known)
            case steps.ChangeCounter():
                self._change(step, known)
            case steps.Require():
                pass
            case _:
                self._deed(step, known)

    def _branch(self, test: Value, holds: bool, body: Steps, known: Known) -> None:
        if (inside := self.value.given(test, known, holds)) is None:
            self._stopped(
                body, obstacles.never_true(self.value, test, known) if holds else obstacles.NO_OTHERWISE
            )
        else:
            self._steps(body, inside)

    def _for_members(self, step: steps.ForEach | steps.AtOnce | steps.Choose, known: Known) -> None:
        group = self.value(step.group, known)
        if isinstance(step, steps.Choose):
            self._look_at(step, ("chooser", "least", "most"), known)
            self.facts.allow(group, "name", step.picked)
        self.facts.allow(group._replace(size=0), "name", step.member)
        if group:
            self._steps(step.body, with_member(known, step.member, group))
        else:
            self._stopped(step.body, self._too_few(step.group, known))

    def _too_few(self, group: Value, known: Known) -> Obstacle:
        return obstacles.too_few(
            self.value, self._meant.get(group, group) if isinstance(group, Named) else group, known
        )

    def _look_at(self, step: Any, parts: Any, known: Known) -> None:
        for part in parts:
            if isinstance(each := getattr(step, part), Value):
                self.value(each, known)

    def _perform(self, step: steps.Perform, known: Known) -> Obstacle | None:
        word, names = step.word, step.word.particulars
        self.value(step.actor, known)
        given = [self.value(each, known) for each in (step.source, step.first, step.second, step.amount)]
        self.facts.allow(self.facts.read("result", word), "name", step.results)
        # What could be done is also asked while a name is still unset.
        self._occurs(("tried", Occasion("word", word)), *(each.union(NOUGHT) for each in given))
        outcomes = [
            self.may_do(word, [given[0], card, *given[2:]], step.is_free)
            for card in self._by_price(word, given[1])
        ]
        passed = [met for met in outcomes if not isinstance(met, Obstacle)]
        for met in passed:
            done = (met[each] for each in particulars_of(names))
            self._occurs(("done", word, step.is_free), *done)
        return None if passed else next((met for met in outcomes if isinstance(met, Obstacle)), None)

    def _by_price(self, word: Word, cards: ValueRange) -> list[ValueRange]:
        """The cards, split by the fields that the word's costs read, so that each pays its own price."""
        parts = [cards] if cards else []
        for field in {node.field for node in walk(leading(word.body)) if isinstance(node, values.FieldValue)}:
            having = self.value.printed(field).values()
            parts = [part.within(kinds=kinds) for part in parts for kinds in having if part.kinds & kinds]
        return parts

    def may_do(self, word: Word, given: list[ValueRange], is_free: bool = False) -> Known | Obstacle:
        """`given` is its source, its two objects and its amount."""
        known = self.value.with_particulars(word.particulars, given)
        return self.past_conditions(_conditions_of(word, is_free), known)

    def _change(self, step: steps.ChangeCounter, known: Known) -> None:
        counter, amount = step.counter, self.value(step.amount, known)
        owner = self.value(step.owner, known) if step.owner else NOUGHT
        self.facts.allow(owner, "owners", counter)
        if step.how == "set":
            self.facts.allow(amount, "set", counter)
            return
        occasion, tested = Occasion(step.how, counter), known.get(values.CounterValue(counter, step.owner))
        if occasion in self._amended:
            amount = amount.union(ValueRange(0, inf))
        self._occurs(("event", occasion), known[THIS], owner, NOUGHT, amount)
        change = amount if step.how == "gain" else calculated("-", NOUGHT, amount)
        if tested and not any(
            isinstance(node, steps.Trigger) and node.occasion == occasion for node in self.nodes
        ):
            self.facts.allow(calculated("+", tested, change), "set", counter)
        else:
            self._add_share(counter, id(step), change, self._counts.most(step))

    def _deed(self, step: Instruction, known: Known) -> None:
        facts = self.facts
        self._look_at(step, [part for part in vars(step) if part != "name"], known)
        match step:
            case steps.MoveCard():
                facts.allow(cards_of(self.value(step.card, known).kinds), "zone", step.to.zone)
            case steps.Refill(values.Pile(zone)):
                if zone.refill:
                    facts.allow(facts.read("zone", zone.refill), "zone", zone)
            case steps.DoText():
                kinds = self.value(step.card, known).kinds
                for kind in range(len(self.tree.cards)):
                    if kinds >> kind & 2:
                        facts.allow(NOUGHT, "text", kind)
            case steps.CreateCard():
                facts.allow(cards_of(bits_of([step.kind])), "name", step.name)
            case steps.Roll():
                facts.allow(ValueRange(step.dice, step.dice * step.sides), "name", step.name)
            case steps.Course():
                self.reached.update(ENDINGS_BY_STEP.get(step.what, ()))
            case _ if not isinstance(step, _WITHOUT_EFFECT):
                raise UnknownStep(step)


def _named_by(node: TreeNode) -> list[Named]:
    if not isinstance(node, Instruction | values.Found):
        return []
    return [name for part in _NAMING if isinstance(name := getattr(node, part, None), Named)]


def _conditions_of(word: Word, is_free: bool) -> Steps:
    return tuple(each for each in leading(word.body) if not (is_free and isinstance(each, steps.Cost)))
