"""The steps that ask a player something."""

from dataclasses import replace
from typing import NamedTuple

from deckforge.rules.compiling.at_once import Seal, Secretly, Together, has_choice
from deckforge.rules.compiling.expressions import one_of_each
from deckforge.rules.compiling.instructions import StepWriter
from deckforge.rules.compiling.names import NameUse, Unseal
from deckforge.rules.compiling.program import KEEP, SWAP, Offer, Question
from deckforge.rules.compiling.survey import flat, leading, paid, steps_in
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.parts import Citation
from deckforge.rules.tree.steps import (
    Alternative,
    Arrange,
    Choose,
    ChooseOne,
    Cost,
    IfElse,
    Instruction,
    Let,
    MoveCard,
    Occasion,
    Perform,
    Possible,
    Require,
    Settle,
    Steps,
)
from deckforge.rules.tree.values import (
    ONE,
    ZERO,
    Constant,
    Filtered,
    Gathered,
    Joined,
    Pile,
    Value,
)

_ORDERING = Citation("Put them in any order.", None)


class _Branch(NamedTuple):
    """An alternative, taken apart so that its first choice can be part of the question."""

    label: str
    is_named: bool
    opening: Steps
    """Requirements, costs and names that come before that choice."""
    choice: Choose | None
    rest: Steps

    @property
    def offer(self) -> Offer:
        if self.choice is None:
            return Offer(self.label)
        return Offer(
            self.label if self.is_named else self.choice.verb, self.choice.member.sort, self.choice.citation
        )


class _Picking(NamedTuple):
    """Code for a choice's bounds. `picked` is empty if nothing needs it, and `most` if there is none."""

    picked: str
    least: str
    most: str


class ChoiceWriter(StepWriter):
    _is_secret = False
    _first_sealed = "0"

    def step(self, step: Instruction) -> None:
        out, code = self.out, self.code
        match step:
            case Choose(by="choice"):
                self._choose(step)
            case Choose():
                self._take(step)
            case ChooseOne():
                self._choose_one(step)
            case Arrange(Value() as chooser, group):
                self._arrange(chooser, group)
            case Together(body):
                self._together(body)
            case Secretly(body):
                outer, self._is_secret = self._is_secret, True
                self.steps(body)
                self._is_secret = outer
            case Seal(name, seat):
                values = code(name) if name.is_group else f"({code(name)},)"
                out.line(f"S.seal({int(name.number)}, {code(seat)}, {values})")
            case Unseal(name, seat):
                values = f"S.unseal({int(name.number)}, {code(seat)}, {self._first_sealed})"
                self.assign(name, values if name.is_group else f"({values} or (0,))[0]")
            case _:
                super().step(step)

    def _together(self, body: Steps) -> None:
        outer = self._first_sealed, self.settles
        self._first_sealed, self.settles = self.out.temporary("len(S.sealed)"), False
        self.steps(body)
        self.out.line(f"S.sealed = S.sealed[:{self._first_sealed}]")
        self._first_sealed, self.settles = outer

    def _ask(self, question: Question, chooser: Value, options: str, may_stop: str = "False") -> None:
        questions = self.unit.program.questions
        questions.append(question)
        self.out.line(
            f"S.question = ({len(questions) - 1}, {self.code.player(chooser)}, {options}, {may_stop})"
        )
        self.out.wait()

    def _skip_unless_asked(self, options: str, chooser: Value, end: int) -> None:
        seat = self.code.player(chooser)
        is_absent = f"{seat} not in S.orders[0]" if self.usage.eliminates else f"not {seat}"
        with self.out.under(f"if not {options} or {is_absent}"):
            self.out.line("if S.watcher: S.watcher.unasked()")
            self.out.jump(end)

    def _before_asking(self) -> None:
        if self.usage.marks_cards:
            self.out.line("if S.departed and not S.running: S.forget_departed()")

    def _note_secret_pick(self, step: Choose) -> None:
        """To be asked at all would show that one holds such a card, so a table may want to pause anyway."""
        piles = (each for each in walk(step.group) if isinstance(each, Pile))
        if zone := next((each.zone for each in piles if each.zone.seen_by == "owner"), None):
            where = f"{self.code.player(step.chooser)}, {self.code.location(Pile(zone, step.chooser))}"
            self.out.line(f"if S.watcher: S.watcher.may_pick_in_secret({where})")

    # ---------- Picking from a group

    def _options(self, step: Choose, picked: str, offer: int | None) -> str:
        """Leaves them in a temporary. For an offer, a watched game also notes what forbids the rest."""
        out, member = self.out, self.code(step.member)
        test, group = self.code.fitting(step.body), self.code(step.group)
        if picked:
            group = f"without({group}, {picked})"
        elif not test and not isinstance(step.group, Filtered | Joined | Gathered):
            group = f"[*{group}]"
        options = out.temporary(group, is_kept=False)
        if test:
            offered = self.code(given := self.unit.new_name(step.member.sort, is_group=True))
            out.line(f"{offered} = {options}")
            plain = self.code.plainly_fitting(step.body)
            out.line(f"{options} = {self.code.each(step.member, given, step.member, plain or test)}")
            if offer is not None:
                reasons = f"{offer}, {offered}, {options}, lambda {member}: {test}"
                out.line(f"if S.watcher: S.note_refusals({reasons})")
        if offer is not None:
            self._narrow(step, options, offer)
        return options

    def _narrow(self, step: Choose, options: str, offer: int) -> None:
        """By the rules that say what must be chosen."""
        if not self.usage.obliges:
            return
        inner = list(walk(step.body))
        uses = (
            each for each in inner if isinstance(each, Perform) and step.member in (each.first, each.second)
        )
        if not (use := next(uses, None)):
            return
        if (
            topic := ("oblige", Occasion("word", use.word), use.first != step.member)
        ) not in self.usage.topics:
            return
        unknown = [step.member, *(each.member for each in inner if isinstance(each, Choose))]
        actor = "0" if use.actor in unknown else self.code.player(use.actor)
        rest = ["0" if each in unknown else self.code(each) for each in (use.source, use.first, use.second)]
        arguments = ", ".join([options, str(offer), actor, *rest])
        self.out.line(f"{options} = {self.unit.function('narrow', topic)}(S, {arguments})")

    def _distinct(self, step: Choose, options: str) -> str:
        """Copies that differ in nothing are one option."""
        usage, source = self.usage, step.group
        if step.member.sort == "ability":
            return f"S.distinct_abilities({options})"
        if step.member.sort not in ("card", "target"):
            return options
        while isinstance(source, Filtered):
            source = source.group
        if not isinstance(source, Pile) or usage.copies_differ or usage.hosted:
            return f"S.distinct({options})"
        zone = source.zone
        is_in_sight = zone.seen_by == "everyone" or (zone.seen_by == "owner" and source.owner == step.chooser)
        if not is_in_sight or (usage.has_copies and (zone.is_in_play or usage.has_owners)):
            return f"S.distinct({options})"
        return one_of_each(options) if usage.has_copies and not zone.has_piles else options

    def _start_picking(self, step: Choose) -> _Picking:
        least, most = self._bound(step.least), self._bound(step.most)
        if self.use.reads(step.member) > NameUse(step).reads(step.member):
            self.assign(step.member, "0")
        if step.most == ONE and not self.use.reads(step.picked):
            return _Picking("", least, most)
        self.assign(step.picked, "()")
        return _Picking(self.code(step.picked), least, most)

    def _bound(self, value: Value | None) -> str:
        if value is None:
            return ""
        return self.code(value) if isinstance(value, Constant) else self.out.temporary(self.code(value))

    def _choose(self, step: Choose, begun: _Picking | None = None) -> None:
        """If it is `begun`, the first pick has been made."""
        out, picking = self.out, begun or self._start_picking(step)
        top, chosen, end = out.label(), out.label(), out.label()
        if step.most == ONE:
            if not begun:
                self._ask_for_pick(step, picking._replace(picked=""), end)
            self._use_pick(step, picking)
        else:
            if begun:
                out.jump(chosen)
            out.start(top)
            if picking.most:
                out.jump(end, f"len({picking.picked}) >= {picking.most}")
            self._ask_for_pick(step, picking, end)
            if begun:
                out.start(chosen)
            self.forget(step.body)
            self._use_pick(step, picking)
            out.jump(top)
        out.start(end)

    def _ask_for_pick(self, step: Choose, picking: _Picking, end: int) -> None:
        self._before_asking()
        if step.least == ZERO:
            self._note_secret_pick(step)
        options = self._options(step, picking.picked, 0)
        self._skip_unless_asked(options, step.chooser, end)
        if step.least == step.most:
            may_stop = "False"
        elif step.least == ZERO:
            may_stop = "True"
        else:
            may_stop = f"len({picking.picked or '()'}) >= {picking.least}"
        is_secret = self._is_secret or step.is_secret or self._is_secret_number(step)
        question = Question(
            (Offer(step.verb, step.member.sort, step.citation),), step.citation, False, is_secret
        )
        self._ask(question, step.chooser, self._distinct(step, options), may_stop)
        if may_stop != "False":
            self.out.jump(end, "S.answer is None")
        self.assign(step.member, "S.answer")

    def _is_secret_number(self, step: Choose | None) -> bool:
        return step is not None and step.member.sort == "number" and self.usage.is_private(step.body)

    def _use_pick(self, step: Choose, picking: _Picking) -> None:
        if picking.picked:
            self.out.line(f"{picking.picked} += ({self.code(step.member)},)")
        self.steps(step.body)

    def _take(self, step: Choose) -> None:
        """By name or by chance, with nobody asked."""
        out, member, picking = self.out, self.code(step.member), self._start_picking(step)
        count, work = picking.most or picking.least, NameUse((step.group, step.body)).work
        out.declare(member)
        if step.by == "name" and not self.waits(step.body) and _only_moves(step.body):
            taken = out.temporary(f"{self.code(step.group)}[::-1][:max(0, {count})]", is_kept=False)
            out.charge(f"len({taken}) * {work}")
            with out.under(f"for {member} in {taken}"):
                self._use_pick(step, picking)
            return
        if not picking.picked:
            picking = picking._replace(picked=out.temporary("()"))
        goes_on = f"len({picking.picked}) < {count}"
        if not self.waits(step.body):
            with out.under(f"while {goes_on}"):
                self._take_one(step, picking, work, "break")
            return
        top, end = out.label(), out.label()
        out.start(top)
        out.jump(end, f"not {goes_on}")
        self._take_one(step, picking, work, f"pc = {end}; continue")
        out.jump(top)
        out.start(end)

    def _take_one(self, step: Choose, picking: _Picking, work: int, leave: str) -> None:
        self.out.charge(f"{work} + len({picking.picked}) // 20")
        options = self._options(step, picking.picked, None)
        self.out.line_if(f"not {options}", leave)
        self.assign(step.member, f"S.any_of({options})" if step.by == "chance" else f"{options}[-1]")
        self._use_pick(step, picking)

    # ---------- Picking among alternatives

    def _branches(self, alternative: Alternative, chooser: Value, before: Steps = ()) -> list[_Branch]:
        steps, opening = list(flat(alternative.body)), list(before)
        self.unit.spend(len(steps))
        whole = _Branch(alternative.label, alternative.is_named, before, None, alternative.body)
        while steps:
            match steps[0]:
                case Cost(body, citation) if has_choice(body):
                    steps[:1] = [Require(Possible(body), citation), *flat(body)]
                case Let() | Require() | Settle() | Cost():
                    opening.append(steps.pop(0))
                case IfElse(test, body, ()) if all(isinstance(each, Settle | Let) for each in steps[1:]):
                    steps[:1] = [Require(test), *flat(body)]
                case Choose(by="choice" | "name") as choice if choice.chooser == chooser:
                    return [whole._replace(opening=tuple(opening), choice=choice, rest=tuple(steps[1:]))]
                case ChooseOne(inner_chooser, inner, False) if inner_chooser == chooser:
                    joined = [replace(each, body=(*each.body, *steps[1:])) for each in inner]
                    return [
                        branch for each in joined for branch in self._branches(each, chooser, tuple(opening))
                    ]
                case _:
                    break
        return [whole]

    def _choose_one(self, step: ChooseOne) -> None:
        out = self.out
        branches = [branch for each in step.alternatives for branch in self._branches(each, step.chooser)]
        if not branches:
            return
        is_menu = len(branches) > 1 or branches[0].choice is None
        self._before_asking()
        menu, end = out.temporary("[]", is_kept=False), out.label()
        if step.is_optional and (choice := next((each.choice for each in branches if each.choice), None)):
            self._note_secret_pick(choice)
        for number, branch in enumerate(branches):
            self._offer(branch, step.chooser, number, menu, is_menu)
        self._skip_unless_asked(menu, step.chooser, end)
        is_secret = self._is_secret or step.is_secret
        is_secret = is_secret or any(self._is_secret_number(each.choice) for each in branches)
        question = Question(tuple(each.offer for each in branches), step.citation, is_menu, is_secret)
        self._ask(question, step.chooser, menu, str(step.is_optional))
        if step.is_optional:
            out.jump(end, "S.answer is None")
        answer = out.temporary("S.answer")
        for number, branch in enumerate(branches[:-1]):
            out.jump(following := out.label(), f"{answer}[0] != {number}")
            self._follow(branch, f"{answer}[1]")
            out.jump(end)
            out.start(following)
        self._follow(branches[-1], f"{answer}[1]" if is_menu else answer)
        out.start(end)

    def _follow(self, branch: _Branch, pick: str) -> None:
        begun = self._start_picking(branch.choice) if branch.choice else None
        self.steps(paid(branch.opening))
        if branch.choice:
            self.assign(branch.choice.member, pick)
            self._choose(branch.choice, begun)
        self.steps(branch.rest)

    def _offer(self, branch: _Branch, chooser: Value, number: int, menu: str, is_menu: bool) -> None:
        out, code, choice = self.out, self.code, branch.choice
        if choice:
            tested = branch.opening
        elif any(isinstance(each, Require) for each in leading(branch.rest)):
            # An option that says when it is allowed is offered exactly then.
            tested = (*branch.opening, *leading(branch.rest))
        else:
            tested = (*branch.opening, *branch.rest)
        out.line("S.refusal = -1")
        with out.under(f"if {code.offered(tested, chooser)}"):
            if choice is None:
                out.line(f"{menu}.append(({number}, 0))")
            else:
                self.steps(tuple(each for each in branch.opening if isinstance(each, Let)))
                options = self._options(choice, "", number)
                distinct = self._distinct(choice, options)
                added = (
                    f"{menu} += [({number}, g) for g in {distinct}]" if is_menu else f"{menu} = {distinct}"
                )
                out.line_if(self._is_enough(choice, options), added)
        out.line(f"elif S.watcher: S.watcher.refused({number}, {{None: S.refusal}})")

    def _is_enough(self, choice: Choose, options: str) -> str:
        tests = [] if choice.least in (ZERO, ONE) else [f"len({options}) >= {self.code(choice.least)}"]
        if choice.most not in (None, ONE):
            tests.append(f"{self.code(choice.most)} > 0")
        return " and ".join(tests)

    # ---------- Putting in order

    def _arrange(self, chooser: Value, group: Value) -> None:
        """Two cards are kept or swapped. More are picked from the top down."""
        out = self.out
        left, order = out.temporary(f"S.top_first({self.code(group)})"), out.temporary("()")
        top, placed, end = out.label(), out.label(), out.label()
        self._skip_unless_asked(f"{left}[1:]", chooser, end)
        out.jump(top, f"len({left}) > 2")
        self._ask(Question((Offer(KEEP), Offer(SWAP)), _ORDERING, True, True), chooser, "[(0, 0), (1, 0)]")
        out.line(f"if S.answer[0]: {left} = {left}[::-1]")
        out.jump(placed)
        out.start(top)
        self._ask(Question((Offer("top", "card"),), _ORDERING, False, True), chooser, f"S.distinct({left})")
        out.line(f"{order} += (S.answer,); {left} = tuple(without({left}, (S.answer,)))")
        out.jump(top, f"len({left}) > 1")
        out.start(placed)
        out.line(f"S.arrange({order} + {left}, {self.code.player(chooser)})")
        out.start(end)


def _only_moves(steps: Steps) -> bool:
    """Then no pick can change what is left to pick from."""
    return all(isinstance(each, MoveCard | Let) for each in steps_in(steps))
