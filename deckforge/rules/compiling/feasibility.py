"""Whether steps can be done, as an expression that changes nothing."""

from typing import Literal

from deckforge.rules.compiling.expressions import Expressions, both
from deckforge.rules.compiling.names import event_names
from deckforge.rules.compiling.survey import flat, leading, split_opening
from deckforge.rules.compiling.unit import Unit, name_of
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.steps import (
    Affect,
    Attempt,
    ChangeCounter,
    Choose,
    ChooseOne,
    Cost,
    DoText,
    ForEach,
    IfElse,
    Instruction,
    Let,
    MoveCard,
    Occasion,
    Perform,
    Refill,
    Repeat,
    Require,
    Settle,
    Steps,
    Unperformed,
    Word,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    YOU,
    ZERO,
    Comparison,
    Constant,
    CounterValue,
    Found,
    Named,
    Pile,
    Value,
    all_of,
    names_in,
    sort_of,
)

Strictness = Literal["allowed", "offered", "in full"]


def refill_source(pile: Pile) -> Pile:
    assert pile.zone.refill
    return Pile(pile.zone.refill, pile.owner)


class Feasibility(Expressions):
    def __init__(self, unit: Unit) -> None:
        super().__init__(unit)
        self._chooser: Value | None = None
        """Who is being offered the steps. What others must do need not be possible in full."""
        self._is_cost = False

    def allowed(self, steps: Steps) -> str:
        """Whether the requirements and costs that they start with can be met."""
        return self.possible(leading(steps))

    def offered(self, steps: Steps, chooser: Value | None) -> str:
        outer, self._chooser = self._chooser, chooser
        test = self.possible(steps)
        self._chooser = outer
        return test

    def usable(self, steps: Steps) -> str:
        """Whether a paid ability's costs and its first choice can be met."""
        opening, rest = split_opening(steps)
        first = _first_deed(rest)
        must_choose = isinstance(first, Choose) and first.least != ZERO
        return self.offered(steps, YOU) if must_choose or not opening else self.allowed(steps)

    def possible(self, steps: Steps) -> str:
        """Whether they are allowed, and their first deed can be done in full."""
        steps = tuple(step for step in flat(steps) if not isinstance(step, Settle))
        if not steps:
            return "True"
        first, rest = steps[0], steps[1:]
        match first:
            case Let(name, value) if name in names_in(rest):
                return self._given(name, value, rest)
            case Let():
                return self.possible(rest)
            case Refill(pile) if pile.zone.refill:
                return f"({self.has_any(refill_source(pile))} or {self.possible(rest)})"
            case Require(test, citation):
                return both(f"({self(test)} or S.refuse({self.unit.cited(citation)}))", self.possible(rest))
            case Cost(body, citation):
                test_of_cost = f"({self.in_full(body)} or S.refuse({self.unit.cited(citation)}))"
                return both(test_of_cost, self.possible(rest))
        return self._deed(first)

    def in_full(self, steps: Steps) -> str:
        """Whether each of them can be done."""
        before: Steps = ()
        tests, outer, self._is_cost = [], self._is_cost, True
        for step in flat(steps):
            if isinstance(step, Let | Refill):
                before += (step,)
            else:
                tests.append(self.offered((*before, step), None))
        self._is_cost = outer
        return both(*tests)

    def fitting(self, body: Steps) -> str:
        """The test on an option of a choice, which must allow what is then done to it. Empty if all do."""
        first = _first_deed(body)
        while isinstance(first, Repeat | Attempt | Unperformed):
            first = _first_deed(first.steps if isinstance(first, Unperformed) else first.body)
        if not isinstance(first, Perform | Choose | Require | Cost):
            return ""
        if isinstance(first, Perform) and not self._word_test(first):
            return ""
        with self.inside():
            return self.possible(body)

    def plainly_fitting(self, body: Steps) -> Value | None:
        """The same test as a value, if the body is one word with only requirements and counters to pay.

        Then what is the same for every option, such as the coins that one has, is looked up only once.
        """
        step, *rest = flat(body) or (None,)
        if not isinstance(step, Perform) or rest or step.is_free or self._strictness(step) != "allowed":
            return None
        event = step.word.particulars
        if self._has_outside_conditions(step.word) or "player" in (event.first.sort, event.second.sort):
            return None
        tests = [_as_test(each) for each in _requirements_and_payments(leading(step.word.body))]
        if None in tests or step.word.objects != 1:
            return None
        given = (step.actor, step.source, step.first, step.second, step.amount)
        test = all_of(*filter(None, tests))
        return substituted(test, dict(zip(event_names(event), given, strict=False)))

    def has_conditions(self, word: Word, is_free: bool) -> bool:
        is_limited = any(not is_free or isinstance(each, Require) for each in leading(word.body))
        return is_limited or self._has_outside_conditions(word)

    def _has_outside_conditions(self, word: Word) -> bool:
        usage = self.unit.usage
        return (
            word in usage.hosted
            or ("forbid", Occasion("word", word)) in usage.topics
            or (usage.has_requirements and any(isinstance(each, DoText) for each in flat(word.body)))
        )

    def arguments(self, step: Perform) -> str:
        """Those of its word's functions. A card where the word takes a player is nobody."""
        event, objects = step.word.particulars, []
        for given, taken in ((step.first, event.first), (step.second, event.second)):
            code = self(given)
            may_be_a_card = taken.sort == "player" and sort_of(given) != "player"
            objects.append(
                f"({code} if {code} <= {self.numbering.players} else 0)" if may_be_a_card else code
            )
        return ", ".join([self.player(step.actor), self(step.source), *objects, self(step.amount)])

    def _given(self, name: Named, value: Value, steps: Steps) -> str:
        with self.inside():
            test = self.possible(steps)
            return test if test == "True" else f"[{test} for {name_of(name)} in ({self(value)},)][0]"

    def _deed(self, step: Instruction) -> str:
        match step:
            case Choose():
                return self._choice(step)
            case ForEach(member, group, body):
                with self.inside():
                    test = self.possible(body)
                return f"(not not {self.each(member, group, member, test)})"
            case IfElse(Found(_, name) as found, body, otherwise) if name in names_in(body):
                test = self._given(name, found, (IfElse(name, body, otherwise),))
                return f"(not not {test})"
            case IfElse(condition, body, otherwise):
                other = self.possible(otherwise) if otherwise else "False"
                return f"({self.possible(body)} if {self(condition)} else {other})"
            case ChooseOne(alternatives=alternatives):
                return f"({' or '.join(self.possible(each.body) for each in alternatives) or 'False'})"
            case Repeat(body=body) | Attempt(body=body) | Affect(body=body) | Unperformed(body):
                return self.possible(body)
            case Perform(word=word, first=first, second=second):
                return both(*map(self, (first, second)[: word.objects]), self._word_test(step) or "True")
            case ChangeCounter():
                return self._change(step)
            case MoveCard(card):
                return self(card)
        return "True"

    def _strictness(self, step: Perform) -> Strictness:
        """A word with an object need only be allowed: 3 damage may go to a player with 1 life."""
        if self._is_cost:
            return "in full"
        first = _first_deed(split_opening(step.word.body)[1])
        sets_a_state = isinstance(first, ChangeCounter) and first.counter.use == "state"
        return "offered" if sets_a_state or not step.word.objects else "allowed"

    def _word_test(self, step: Perform) -> str:
        """Empty if there is none."""
        strictness = self._strictness(step)
        if strictness == "allowed" and not self.has_conditions(step.word, step.is_free):
            return ""
        return f"{self.unit.function('can', step.word, step.is_free, strictness)}(S, {self.arguments(step)})"

    def _choice(self, step: Choose) -> str:
        test = self.fitting(step.body)
        options = self.each(step.member, step.group, step.member, test) if test else self(step.group)
        if step.least in (ZERO, ONE) or self._is_anothers(step.chooser):
            return f"(not not {options})"
        return f"(len({options}) >= max(1, {self(step.least)}))"

    def _change(self, step: ChangeCounter) -> str:
        counter, held = step.counter, CounterValue(step.counter, step.owner)
        if step.how == "lose" and counter.use == "counter" and not self._is_anothers(step.owner):
            least = max(0, counter.least or 0)
            spare = f"{self(held)} - {self(Constant(least))}" if least else self(held)
            return f"({spare} >= {self(step.amount)})"
        if step.how == "set" and counter.use == "state":
            return f"({self(held)} != {self(step.amount)})"
        return "True"

    def _is_anothers(self, who: Value | None) -> bool:
        return self._chooser is not None and who not in (None, THIS, self._chooser)


def _requirements_and_payments(opening: Steps) -> Steps:
    steps = (part for each in opening for part in (each.body if isinstance(each, Cost) else (each,)))
    return tuple(each for each in steps if not isinstance(each, Settle))


def _as_test(step: Instruction) -> Value | None:
    match step:
        case Require(test):
            return test
        case ChangeCounter(counter, owner, "lose", amount) if counter.use == "counter" and not counter.least:
            return Comparison(">=", CounterValue(counter, owner), amount)
    return None


def _first_deed(steps: Steps) -> Instruction | None:
    return next((step for step in flat(steps) if not isinstance(step, Let | Settle)), None)
