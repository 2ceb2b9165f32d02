"""Steps as Python statements. Only a step that can stop at a choice, or jump, is cut into blocks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from deckforge.rules.compiling.expressions import both
from deckforge.rules.compiling.feasibility import Feasibility, refill_source
from deckforge.rules.compiling.function_text import FunctionText
from deckforge.rules.compiling.names import NameUse, captured_by
from deckforge.rules.compiling.program import COURSES, PERIODS
from deckforge.rules.compiling.survey import flat, steps_in
from deckforge.rules.compiling.unit import Unit, name_of
from deckforge.rules.tree.steps import (
    Affect,
    Alternative,
    Arrange,
    Attempt,
    Begin,
    Cancel,
    CardAbility,
    ChangeCounter,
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
    Unperformed,
    UseAbility,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    YOU,
    ZERO,
    Alone,
    Arithmetic,
    FirstOf,
    Named,
    Overall,
    Pile,
    Players,
    Taken,
    Value,
)

WORK_WORTH_COUNTING = 4
"""A function that is less work than this is paid for by what calls it."""


class StepWriter:
    """All but choices, which `ChoiceWriter` adds."""

    def __init__(self, unit: Unit, name: str, parameters: Sequence[Named], use: NameUse) -> None:
        self.unit, self.usage, self.code, self.use = unit, unit.usage, Feasibility(unit), use
        self.out = FunctionText(unit, name, ["pc", *map(name_of, parameters)])
        self.settles = True
        """Whether the standing rules are applied after each sentence."""
        self.is_raw = False
        """Whether its change to a counter is the event that is being announced."""
        self.can_be_cut_short = False
        """Whether it gives way once a card or a word has ended the turn."""
        self._end = 0
        self._loop_ends: list[int] = []
        self._decides_later = False

    def whole(self, steps: Steps) -> None:
        if self.use.work >= WORK_WORTH_COUNTING:
            self.out.charge(self.use.work)
        self._give_way()
        self.steps(steps)
        if self._end:
            self.out.start(self._end)

    def waits(self, steps: Steps) -> bool:
        return self.usage.waits(steps, self.settles, self.is_raw)

    def steps(self, steps: Steps) -> None:
        for index, step in enumerate(steps):
            if isinstance(step, Require | Cost):
                payment = step.body if isinstance(step, Cost) else ()
                self.branch(self.code.allowed((step,)), (*payment, *steps[index + 1 :]))
                return
            self.step(step)

    def step(self, step: Instruction) -> None:
        out, code = self.out, self.code
        match step:
            case Sentence(body, citation):
                with self.unit.within(citation):
                    self.steps(body)
                if not all(isinstance(each, Sentence | Let) for each in body):
                    self.step(Settle())
            case Settle():
                if self.settles and self.usage.settles:
                    self.call("settle(S, 0)")
            case Let(name, value):
                self.assign(name, self._kept(name, value))
            case IfElse(test, body, otherwise):
                self.branch(code(test), body, otherwise)
            case ForEach():
                self._for_each(step)
            case Repeat():
                self._repeat(step)
            case Attempt(done, body):
                self.assign(done, code.possible(body))
                ticks = out.temporary("S.ticks")
                self.steps(body)
                self.assign(done, f"{code(done)} and S.ticks != {ticks}")
            case Affect(player, body):
                self._affect(player, body)
            case Unperformed():
                pass
            case _:
                self._deed(step)

    def assign(self, name: Named, value: str) -> None:
        self.out.assign(self.code(name), value)

    def call(self, code: str) -> None:
        self.out.call(code)
        self._give_way()

    def branch(self, test: str, body: Steps, otherwise: Steps = ()) -> None:
        out = self.out
        if test == "True":
            self.steps(body)
        elif not self.waits((*body, *otherwise)):
            with out.under(f"if {test}"):
                self.steps(body)
            if otherwise:
                with out.under("else"):
                    self.steps(otherwise)
        else:
            other, end = out.label(), out.label()
            out.jump(other if otherwise else end, f"not {test}")
            self.steps(body)
            if otherwise:
                out.jump(end)
                out.start(other)
                self.steps(otherwise)
            out.start(end)

    def forget(self, body: Steps) -> None:
        """What one pass of a loop has named must not be taken for the next's."""
        inside = NameUse(body)
        always_set = {step.name for step in flat(body) if isinstance(step, Let | Roll | CreateCard)}
        for name in dict.fromkeys(inside.set):
            is_only_set_here = inside.sets(name) == self.use.sets(name)
            if is_only_set_here and name not in always_set and self._outlives_its_step(name, body):
                self.assign(name, "()" if name.is_group else "0")

    def _outlives_its_step(self, name: Named, body: Steps) -> bool:
        """Whether it is read anywhere but inside the loop or the choice that names it."""
        if not self.use.reads(name):
            return False
        owner = next((each for each in steps_in(body) if getattr(each, "member", None) == name), None)
        return owner is None or self.use.reads(name) > NameUse(owner).reads(name)

    def verb(self, step: MoveCard) -> int:
        """For the story, the word that this move is the whole point of, counting from 1."""
        return 0

    def do_text(self, step: DoText, texts: str = "TEXTS") -> None:
        card = self.code(step.card)
        self.call(f"do_text(S, 0, {texts}[K[{card}]], {self.code.player(step.actor)}, {card})")

    def _give_way(self) -> None:
        if self.can_be_cut_short:
            self.out.line("if S.is_cut_short: return")

    def _kept(self, name: Named, value: Value) -> str:
        """A copy of a group, since a frame is shared by copies of the game."""
        if name.is_group:
            return f"tuple({self.code(value)})"
        return f"limited({self.code(value)})" if isinstance(value, Arithmetic | Overall) else self.code(value)

    # ---------- Deeds

    def _deed(self, step: Instruction) -> None:
        out, code = self.out, self.code
        match step:
            case Perform():
                self._perform(step)
            case MoveCard():
                self._move(step)
            case ChangeCounter():
                self._change(step)
            case DoText():
                self.do_text(step)
            case Course():
                self._change_course(step)
            case Begin():
                self._begin(step)
            case UseAbility(ability, actor):
                self.call(f"use_ability(S, 0, {code(ability)}, {code.player(actor)})")
            case CreateCard(name, kind):
                self.assign(name, f"S.token({int(kind)})")
            case ShufflePile(pile):
                out.line(f"S.shuffle({code.location(pile)})")
            case Refill(pile, wanted):
                places = f"{code.location(pile)}, {code.location(refill_source(pile))}"
                out.line(f"if len({code(pile)}) < {code(wanted)}: S.refill({places})")
            case Arrange(None, group):
                out.line(f"S.arrange(S.at_random({code(group)}))")
            case Show(group, actor, to):
                out.line(f"S.show({code(group)}, {code.player(actor)}, {code.player(to) if to else -1})")
            case Roll(name, dice, sides, actor):
                self.assign(name, f"S.roll({int(dice)}, {int(sides)}, {code.player(actor)})")
            case Cancel():
                out.line("S.answer_event(True, None)")
            case SetAmount(amount):
                out.line(f"S.answer_event(False, limited({code(amount)}))")
            case Spare(card, player):
                out.line(f"S.spare({code(card)}, {code.player(player)})")
            case _:
                raise TypeError(step)

    def _perform(self, step: Perform) -> None:
        wants_result = self.use.reads(step.results)
        if wants_result:
            self.out.line("S.result = ()")
        call = f"{self.unit.function('word', step.word, step.is_free)}(S, 0, {self.code.arguments(step)})"
        if self.usage.word_waits(step.word):
            self.call(call)
        else:
            self.out.line(call)
            if self.usage.eliminates:
                self._give_way()
        if wants_result:
            self.assign(step.results, f"{self.code(step.results)} + S.result")

    def _move(self, step: MoveCard) -> None:
        code = self.code
        arguments = (
            f"{code(step.card)}, {code.location(step.to)}, {code.player(step.actor)}, {self.verb(step)}"
        )
        if step.is_under:
            arguments += ", True"
        if self.usage.is_watched(occasion := Occasion("move")):
            topic, is_remembered = self.unit.topic(("after", occasion)), occasion in self.usage.remembered
            self.call(f"move_announced(S, {topic}, {is_remembered}, ({arguments}))")
        else:
            self.out.line(f"S.move({arguments})")

    def _change(self, step: ChangeCounter) -> None:
        code, counter = self.code, step.counter
        owner, amount = code(step.owner) if step.owner else "0", code(step.amount)
        if step.how != "set" and not self.is_raw and self.usage.is_watched(Occasion(step.how, counter)):
            function = self.unit.function("counter", Occasion(step.how, counter))
            self.call(
                f"{function}(S, 0, {code.player(step.owner or YOU)}, {code(THIS)}, {owner}, 0, {amount})"
            )
            return
        slot = code.slot(counter, step.owner)
        value = {"set": amount, "gain": f"C[{slot}] + {amount}", "lose": f"C[{slot}] - {amount}"}[step.how]
        number = self.unit.index(self.unit.program.counters, counter)
        self.out.line_if(self._can_hold(step, owner), f"S.count({slot}, {value}, {number}, {owner})")

    def _can_hold(self, step: ChangeCounter, owner: str) -> str:
        if step.owner is None:
            return ""
        if "card" not in step.counter.holders:
            return f"0 < {owner} <= {self.unit.numbering.players}"
        return owner if "player" in step.counter.holders else f"{owner} > {self.unit.numbering.players}"

    def _change_course(self, step: Course) -> None:
        out = self.out
        if step.what == "stop":
            out.jump(self._loop_ends[-1] if self._loop_ends else self._end_label())
            return
        out.line(f"S.change_course({COURSES.index(step.what)}, {self.code.player(step.player)})")
        if step.what in ("turn", "round"):
            out.jump(self._end_label())
        elif step.what in ("win", "lose") and not self._decides_later:
            self._decide()

    def _decide(self) -> None:
        self.out.line("S.decide()")
        self._give_way()

    def _end_label(self) -> int:
        self._end = self._end or self.out.label()
        return self._end

    def _begin(self, step: Begin) -> None:
        code, unit, captured = self.code, self.unit, captured_by(step.ability)
        ability = unit.ability(CardAbility(step.ability, (), step.citation), None, captured)
        number = unit.index(unit.program.abilities, ability)
        values = "".join(f"{code(each)}, " for each in captured)
        ending = f"{PERIODS.index(step.until)}, {code.player(step.player)}, {code(step.card)}"
        self.out.line_if(
            "" if step.card == ZERO else code(step.card),
            f"S.begin({number}, {code(YOU)}, {code(THIS)}, ({values}), {ending})",
        )

    def _affect(self, player: Value, body: Steps) -> None:
        you, this, other = self.code(YOU), self.code(THIS), self.code.player(player)
        for when in ("before", "after"):
            if (topic := (when, Occasion("affect"))) in self.usage.topics:
                event = f"({you}, {this}, {other}, 0, 0, 0)"
                self.call(f"{other} != {you} and announce(S, 0, {self.unit.topic(topic)}, {event})")
        self.branch(f"(({this}, {other}) not in S.spared)" if self.usage.spares else "True", body)

    # ---------- Loops

    def _for_each(self, step: ForEach) -> None:
        code, group = self.code, step.group
        if self._moves_whole_pile(step):
            return
        if isinstance(group, Alone) or (isinstance(group, Taken) and group.count == ONE):
            self.assign(step.member, code(group.member if isinstance(group, Alone) else FirstOf(group)))
            self.branch(code(step.member), step.body)
            return
        with self._deciding_together(step):
            members = code(group) if isinstance(group, Named | Players) else f"tuple({code(group)})"
            left = self.out.temporary(members, is_kept=self.waits(step.body))
            self.out.charge(f"len({left}) * {NameUse(step.body).work}")
            self.out.declare(code(step.member))
            if self.waits(step.body):
                self._for_each_in_blocks(step, left)
            else:
                with self.out.under(f"for {code(step.member)} in {left}"):
                    self.forget(step.body)
                    self.steps(step.body)

    def _moves_whole_pile(self, step: ForEach) -> bool:
        """Writes it, if so."""
        *lets, last = step.body or (None,)
        if not (isinstance(step.group, Pile) and isinstance(last, MoveCard) and last.card == step.member):
            return False
        if last.is_under or self.use.reads(step.member) > 1 or self.waits(step.body):
            return False
        if not all(isinstance(each, Let) for each in lets):
            return False
        self.steps(step.body[:-1])
        places = f"{self.code.location(step.group)}, {self.code.location(last.to)}"
        self.out.line(f"S.move_all({places}, {self.code.player(last.actor)})")
        return True

    def _for_each_in_blocks(self, step: ForEach, left: str) -> None:
        """A card that has moved, or a player who has gone out, since the loop began is passed over."""
        out, member, sort = self.out, self.code(step.member), step.member.sort
        has_cards = sort in ("card", "target") and self.use.reads(step.member)
        places = out.temporary(f"S.places_of({left})") if has_cards else ""
        top, end = out.label(), out.label()
        out.start(top)
        out.jump(end, f"not {left}")
        out.line(f"{member} = {left}[0]; {left} = {left}[1:]")
        if places:
            out.jump(top, f"L[{member}] != {places}[-1 - len({left})]")
        if sort == "player" and self.usage.eliminates:
            out.jump(top, f"{member} not in S.orders[0]")
        self._pass(step.body, end)
        out.jump(top)
        out.start(end)

    @contextmanager
    def _deciding_together(self, step: ForEach) -> Iterator[None]:
        """Those who win or lose by one test of them all do so at the same moment."""
        deeds = [each for each in steps_in(step.body) if not isinstance(each, _NO_DEEDS)]
        is_verdict = bool(deeds) and all(
            isinstance(each, Course) and each.what in ("win", "lose") for each in deeds
        )
        if not is_verdict or self._decides_later:
            yield
            return
        settles, self.settles, self._decides_later = self.settles, False, True
        yield
        self.settles, self._decides_later = settles, False
        self._decide()

    def _repeat(self, step: Repeat) -> None:
        out = self.out
        left = out.temporary(self.code(step.times)) if step.times else ""
        tests = [f"{left} > 0"] if left else []
        if not left and self.usage.cuts_short:
            tests.append("not S.is_cut_short")
        test = both(*tests, self.code(step.test))
        if not self.waits(step.body):
            with out.under(f"while {test}"):
                ticks = self._start_pass(step, left)
                self.forget(step.body)
                self.steps(step.body)
                out.line(f"if S.ticks == {ticks}: break")
            return
        top, end = out.label(), out.label()
        out.start(top)
        if test != "True":
            out.jump(end, f"not ({test})")
        ticks = self._start_pass(step, left)
        self._pass(step.body, end)
        # In a counted loop, a player who declines once may yet accept the next time.
        is_asked_again = left and any(isinstance(each, ChooseOne) for each in steps_in(step.body))
        out.jump(top, "" if is_asked_again else f"S.ticks != {ticks}")
        out.start(end)

    def _start_pass(self, step: Repeat, left: str) -> str:
        """Gives the name of the count of deeds so far."""
        inner = (each.citation for each in steps_in(step.body) if isinstance(each, Sentence))
        if citation := self.unit.sentence or next(inner, None):
            self.out.line(f"S.looping = {self.unit.cited(citation)}")
        self.out.charge(NameUse((step.test, step.body)).work)
        if left:
            self.out.line(f"{left} -= 1")
        return self.out.temporary("S.ticks")

    def _pass(self, body: Steps, end: int) -> None:
        self._loop_ends.append(end)
        self.forget(body)
        self.steps(body)
        self._loop_ends.pop()


_NO_DEEDS = (Sentence, IfElse, Let, Affect, Alternative, Unperformed)
