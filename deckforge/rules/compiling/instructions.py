"""Steps as Python statements. Only a step that can stop at a choice is cut into blocks."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from deckforge.rules.compiling.expressions import Expressions, Unit, both, name_of
from deckforge.rules.compiling.function_text import FunctionText
from deckforge.rules.compiling.program import Question
from deckforge.rules.compiling.survey import flat
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.steps import (
    Affect,
    Arrange,
    AtOnce,
    Attempt,
    Begin,
    Cancel,
    ChangeCounter,
    Choose,
    ChooseOne,
    Cost,
    Course,
    CreateCard,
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
    Roll,
    Sentence,
    SetAmount,
    Settle,
    Show,
    ShufflePile,
    Spare,
    Steps,
    UseAbility,
    Word,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    Alone,
    Arithmetic,
    FirstOf,
    Found,
    Named,
    Pile,
    Players,
    Taken,
    Value,
    names_in,
)

_CARDS_A_STEP = 100
COURSES = ("skip", "extra turn", "go next", "reverse", "win", "lose", "turn", "round", "deal", "game")
PERIODS = ("turn", "round", "game", "start of turn", "end of turn", "used", "used or turn")


def _set_by(step: object) -> tuple[Named, ...]:
    match step:
        case (
            Let(name=name)
            | Roll(name=name)
            | CreateCard(name=name)
            | Attempt(done=name)
            | Found(name=name)
            | Perform(results=name)
        ):
            return (name,)
        case Choose(member=member, picked=picked):
            return member, picked
        case ForEach(member=member) | AtOnce(member=member):
            return (member,)
    return ()


def reads_in(tree: object) -> Counter[Named]:
    nodes = list(walk(tree))
    return Counter(node for node in nodes if isinstance(node, Named)) - Counter(
        name for node in nodes for name in _set_by(node)
    )


def pruned(steps: Steps, kept: object = ()) -> Steps:
    """Without the names that nothing reads."""
    while True:
        reads = reads_in((steps, kept))

        def prune(node: Any, reads: Counter[Named] = reads) -> Any:
            if isinstance(node, Value):
                return node
            bodies = {
                part: tidy(getattr(node, part)) for part in ("body", "otherwise") if hasattr(node, part)
            }
            return replace(node, **bodies) if bodies else None

        def tidy(body: Steps, reads: Counter[Named] = reads) -> Steps:
            result: list[Instruction] = []
            for step in rewritten(
                tuple(each for each in body if not (isinstance(each, Let) and not reads[each.name])), prune
            ):
                last = result[-1] if result else None
                if (
                    isinstance(last, Let)
                    and isinstance(step, ForEach | AtOnce)
                    and step.group == last.name
                    and reads[last.name] == 1
                ):
                    result[-1] = replace(step, group=last.value)
                else:
                    result.append(step)
            return tuple(result)

        if (tidied := tidy(steps)) == steps:
            return steps
        steps = tidied


class StepWriter:
    """All but choices, which `ChoiceWriter` adds."""

    def __init__(
        self, unit: Unit, name: str, parameters: Sequence[Named], tree: object, settles: bool
    ) -> None:
        self.unit, self.usage, self.code, self.settles = unit, unit.usage, Expressions(unit), settles
        self.reads, self._sets = (
            reads_in(tree),
            Counter(each for node in walk(tree) for each in _set_by(node)),
        )
        self.out = FunctionText(
            name,
            [name_of(each) for each in parameters],
            {name_of(each) for each in names_in(tree) if each.is_group},
        )
        self.word: Word | None = None
        self.is_raw = False
        """Whether its moves and changes are those of an event that is already being announced."""
        self.do_text: Callable[[DoText], bool] = lambda step: False
        self._loops: list[str] = []
        self._weight = 1 + len(unit.numbering.cards) // _CARDS_A_STEP

    def waits(self, steps: object) -> bool:
        return self.usage.waits(steps, self.settles, self.is_raw)

    def steps(self, steps: Steps) -> None:
        for index, step in enumerate(steps):
            if isinstance(step, Require | Cost):
                self.branch(self.code.allowed((step,)), (*getattr(step, "body", ()), *steps[index + 1 :]))
                return
            self.step(step)

    def branch(self, test: str, body: Steps | Callable[[], None], otherwise: Steps = ()) -> None:
        out, write = self.out, body if callable(body) else lambda: self.steps(body)
        if test == "True":
            write()
        elif not callable(body) and not self.waits((*body, *otherwise)):
            with out.under(f"if {test}"):
                write()
            if otherwise:
                with out.under("else"):
                    self.steps(otherwise)
        else:
            other, end = out.label(), out.label()
            out.jump(other if otherwise else end, f"not {test}")
            write()
            if otherwise:
                out.jump(end)
                out.start(other)
                self.steps(otherwise)
            out.start(end)

    def charge(self, steps: str = "") -> None:
        self.out.line(f"S.fuel -= {f'{steps} * ' * bool(steps)}{self._weight}")
        self.out.line("if S.fuel < 0: S.give_up()")

    def forget(self, body: Steps, *also: Named) -> None:
        """What one pass of a loop has named must not be taken for the next's."""
        inside = Counter(name for node in walk(body) for name in _set_by(node))
        for name in (*(name for name in inside if inside[name] == self._sets[name]), *also):
            if self.reads[name] and (name in also or not any(name in _set_by(step) for step in flat(body))):
                self.out.assign(name_of(name), "()" if name.is_group else "0")

    def call(self, code: str, waits: bool = True) -> None:
        self.out.call(code) if waits else self.out.line(code)

    def ask(self, question: Question, chooser: Value, options: str, is_optional: str) -> None:
        number = len(self.unit.program.questions)
        self.unit.program.questions.append(question)
        self.out.line(f"S.question = ({number}, {self.code(chooser)}, {options}, {is_optional})")
        self.out.wait()

    def step(self, step: Instruction) -> None:
        out, code, unit = self.out, self.code, self.unit
        match step:
            case Sentence(body, citation):
                if any(isinstance(each, Repeat) and each.times is None for each in body):
                    out.line(f"S.looping = {unit.cited(citation)}")
                self.steps(body)
                if not all(isinstance(each, Sentence | Let) for each in body):
                    self.step(Settle())
            case Settle():
                if self.settles and self.usage.settles:
                    out.call("settle(S, 0)")
            case Let(name, value):
                out.assign(
                    name_of(name),
                    f"tuple({code(value)})"
                    if name.is_group
                    else f"limited({code(value)})"
                    if isinstance(value, Arithmetic)
                    else code(value),
                )
            case IfElse(test, body, otherwise):
                self.branch(code(test), body, otherwise)
            case ForEach():
                self._for_each(step)
            case Repeat():
                self._repeat(step)
            case Attempt(done, body):
                out.assign(name_of(done), code.possible(body))
                ticks = out.temporary("S.ticks")
                self.steps(body)
                out.assign(name_of(done), f"{name_of(done)} and S.ticks != {ticks}")
            case Affect(player, body):
                self._affect(player, body)
            case Perform(word, actor, source, first, second, amount, results, is_free):
                if self.reads[results]:
                    out.line("S.result = ()")
                arguments = ", ".join(map(code, (actor, source, first, second, amount)))
                self.call(
                    f"{unit.function('word', word, is_free)}(S, 0, {arguments})", self.usage.word_waits(word)
                )
                if self.reads[results]:
                    out.assign(name_of(results), f"{name_of(results)} + S.result")
            case DoText(card, actor):
                if not self.do_text(step):
                    out.call(f"do_text(S, 0, TEXTS[K[{code(card)}]], {code(actor)}, {code(card)})")
            case UseAbility(ability, actor):
                out.call(f"use_ability(S, 0, {code(ability)}, {code(actor)})")
            case MoveCard():
                self._move(step)
            case ChangeCounter():
                self._change(step)
            case _:
                self._simple(step)

    def _affect(self, player: Value, body: Steps) -> None:
        code = self.code
        event = f"({code(YOU)}, {code(THIS)}, {code(player)}, 0, 0, 0)"
        for when in ("before", "after"):
            if (topic := (when, Occasion("affect"))) in self.usage.topics:
                self.out.call(
                    f"{code(player)} != {code(YOU)} and announce(S, 0, {self.unit.topic(topic)}, {event})"
                )
        self.branch(
            f"(({code(THIS)}, {code(player)}) not in S.spared)" if self.usage.spares else "True", body
        )

    def _simple(self, step: Instruction) -> None:
        out, code = self.out, self.code
        match step:
            case CreateCard(name, kind):
                out.assign(name_of(name), f"S.token({int(kind)})")
            case ShufflePile(pile):
                out.line(f"S.shuffle({code.location(pile)})")
            case Refill(Pile(zone, owner) as pile, wanted) if zone.refill:
                source = code.location(Pile(zone.refill, owner if zone.refill.is_personal else None))
                out.line(f"if len({code(pile)}) < {code(wanted)}: S.refill({code.location(pile)}, {source})")
            case Arrange(None, group):
                out.line(f"S.arrange(S.at_random({code(group)}))")
            case Show(group, actor, to):
                out.line(f"S.show({code(group)}, {code(actor)}, {code(to) if to else -1})")
            case Roll(name, dice, sides, actor):
                out.assign(name_of(name), f"S.roll({int(dice)}, {int(sides)}, {code(actor)})")
            case Course("stop"):
                out.line(self._loops[-1] if self._loops else "return")
            case Course(what, player):
                out.line(f"S.change_course({COURSES.index(what)}, {code(player)})")
            case Cancel():
                out.line("S.answer_event(True, None)")
            case SetAmount(amount):
                out.line(f"S.answer_event(False, {code(amount)})")
            case Spare(card, player):
                out.line(f"S.spare({code(card)}, {code(player)})")
            case Begin(_, until, player, card, _):
                number, captured = self.unit.lasting(step)
                values = "".join(f"{name_of(each)}, " for each in captured)
                ending = f"{PERIODS.index(until)}, {code(player)}, {code(card)}"
                out.line_if(
                    "" if card == ZERO else code(card),
                    f"S.begin({number}, {code(YOU)}, {code(THIS)}, ({values}), {ending})",
                )
            case _:
                raise TypeError(step)

    def verb(self, card: Value) -> int:
        """For the story, the word that this move is the whole point of."""
        word = self.word
        is_its_own = word and (
            card == word.particulars.first or (word.is_counted and word.result == Alone(card))
        )
        return self.unit.index(self.unit.program.words, word) + 1 if is_its_own else 0

    def _move(self, step: MoveCard) -> None:
        code = self.code
        arguments = f"{code(step.card)}, {code.location(step.to)}, {code(step.actor)}, {self.verb(step.card)}"
        if step.is_under:
            arguments += ", True"
        if self.usage.is_watched(Occasion("move")):
            self.out.call(
                f"move_announced(S, 0, {self.unit.topic(('after', Occasion('move')))}, ({arguments}))"
            )
        else:
            self.out.line(f"S.move({arguments})")

    def _change(self, step: ChangeCounter) -> None:
        out, code, counter = self.out, self.code, step.counter
        owner, amount = code(step.owner) if step.owner else "0", code(step.amount)
        if (
            step.how != "set"
            and not self.is_raw
            and self.usage.is_watched(occasion := Occasion(step.how, counter))
        ):
            function = self.unit.function("counter", occasion)
            out.call(f"{function}(S, 0, S.holders[{owner}], {code(THIS)}, {owner}, 0, {amount})")
            return
        slot = code.slot(counter, step.owner)
        value = amount if step.how == "set" else f"C[{slot}] {'+' if step.how == 'gain' else '-'} {amount}"
        number = self.unit.index(self.unit.program.counters, counter)
        out.line_if(
            "" if step.owner in (None, YOU) else owner, f"S.count({slot}, {value}, {number}, {owner})"
        )

    def _for_each(self, step: ForEach) -> None:
        out, code, member, group = self.out, self.code, name_of(step.member), step.group
        match step.body:
            case (MoveCard(card, to, actor, False),) if (
                card == step.member
                and isinstance(group, Pile)
                and self.reads[card] == 1
                and not self.waits(step.body)
            ):
                out.line(f"S.move_all({code.location(group)}, {code.location(to)}, {code(actor)})")
                return
        if isinstance(group, Alone) or (isinstance(group, Taken) and group.count == ONE):
            out.assign(member, code(group.member if isinstance(group, Alone) else FirstOf(group)))
            self.branch(member, step.body)
            return
        members = out.temporary(
            code(group) if isinstance(group, Named | Players) else f"tuple({code(group)})"
        )
        self.charge(f"len({members})")
        out.locals[member] = None
        if not self.waits(step.body):
            with out.under(f"for {member} in {members}"):
                self._loops.append("break")
                self.forget(step.body)
                self.steps(step.body)
                self._loops.pop()
            return
        top, end = out.label(), out.label()
        out.start(top)
        out.jump(end, f"not {members}")
        out.line(f"{member} = {members}[0]; {members} = {members}[1:]")
        self._loop_body(step.body, end)
        out.jump(top)
        out.start(end)

    def _loop_body(self, body: Steps, end: int) -> None:
        self._loops.append(f"pc = {end}; continue")
        self.forget(body)
        self.steps(body)
        self._loops.pop()

    def _repeat(self, step: Repeat) -> None:
        out, code = self.out, self.code
        left = out.temporary(code(step.times)) if step.times else ""
        test = both(f"{left} > 0" if left else "True", code(step.test) if step.test != TRUE else "True")
        # A counted loop that rolls dice or branches may do nothing once, and something the next time.
        stops_idle = not left or not any(isinstance(each, ChooseOne) for each in walk(step.body))
        if not self.waits(step.body):
            with out.under(f"while {test}"):
                ticks = self._pass_start(left)
                self._loops.append("break")
                self.forget(step.body)
                self.steps(step.body)
                self._loops.pop()
                out.line(f"if S.ticks == {ticks}: break")
            return
        top, end = out.label(), out.label()
        out.start(top)
        if test != "True":
            out.jump(end, f"not ({test})")
        ticks = self._pass_start(left)
        self._loop_body(step.body, end)
        out.jump(top, f"S.ticks != {ticks}" * stops_idle)
        out.start(end)

    def _pass_start(self, left: str) -> str:
        self.charge()
        if left:
            self.out.line(f"{left} -= 1")
        return self.out.temporary("S.ticks")
