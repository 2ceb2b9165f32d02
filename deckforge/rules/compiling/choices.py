"""The steps that ask a player something."""

from dataclasses import replace
from typing import Any, NamedTuple

from deckforge.rules.compiling.expressions import name_of
from deckforge.rules.compiling.instructions import StepWriter
from deckforge.rules.compiling.program import Offer, Question
from deckforge.rules.compiling.survey import flat, leading
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.parts import Citation
from deckforge.rules.tree.steps import (
    Affect,
    Alternative,
    Arrange,
    AtOnce,
    Attempt,
    Choose,
    ChooseOne,
    Cost,
    ForEach,
    IfElse,
    Instruction,
    Let,
    Occasion,
    Perform,
    Possible,
    Require,
    Sentence,
    Settle,
    Steps,
    Unperformed,
)
from deckforge.rules.tree.values import (
    ONE,
    YOU,
    ZERO,
    Constant,
    Contains,
    Filtered,
    Gathered,
    Joined,
    Named,
    Pile,
    Value,
)

KEEP, SWAP = "keep", "swap"


class _Branch(NamedTuple):
    """An alternative, taken apart so that its first choice can be part of the question."""

    label: str
    is_named: bool
    opening: Steps
    """Requirements, costs and names that come before that choice."""
    choice: Choose | None
    rest: Steps


class _Sealed(Instruction):
    """Notes a secret answer, or gives it back once all are in."""

    key: int
    chooser: Value
    value: Value


class _Unsealed(Instruction):
    key: int
    chooser: Value
    name: Named


class ChoiceWriter(StepWriter):
    is_secret = False

    def step(self, step: Instruction) -> None:
        match step:
            case Choose(by="choice"):
                self._choose(step)
            case Choose():
                self._take(step)
            case ChooseOne():
                self._choose_one(step)
            case Arrange(Value() as chooser, group):
                self._arrange(chooser, group)
            case AtOnce():
                self._at_once(step)
            case Unperformed():
                pass
            case _Sealed(key, chooser, value):
                self.out.line(f"S.seal({key}, {self.code(chooser)}, {self.code(value)})")
            case _Unsealed(key, chooser, name):
                self.out.assign(name_of(name), f"S.unseal({key}, {self.code(chooser)})")
            case _:
                super().step(step)

    # ---------- Picking from a group

    def _options(self, step: Choose, picked: str, is_asked: bool, offer: int = 0) -> str:
        """Leaves them in a temporary. A watched game also notes what forbids each of the rest."""
        out, code, member = self.out, self.code, step.member
        group, name = code(step.group), name_of(member)
        if picked:
            group = f"[g for g in {group} if g not in {picked}]"
        if test := code.fitting(step.body):
            offered = out.temporary(group)
            options = out.temporary(f"[{name} for {name} in {offered} if {test}]")
            if is_asked:
                reasons = f"{{{name}: S.refusal for {name} in {offered} if S.refuse(-1) or not {test}}}"
                out.line(f"if S.watcher: S.watcher.refused({offer}, {reasons})")
        else:
            is_new = picked or isinstance(step.group, Filtered | Joined | Gathered)
            options = out.temporary(group if is_new else f"[*{group}]")
        if is_asked:
            self._narrow(step, options, offer)
        return options

    def _narrow(self, step: Choose, options: str, offer: int) -> None:
        """By the rules that say what must be chosen."""
        use = next(
            (
                each
                for each in walk(step.body)
                if isinstance(each, Perform) and step.member in (each.first, each.second)
            ),
            None,
        )
        if (
            use is None
            or (topic := ("oblige", Occasion("word", use.word), use.first != step.member))
            not in self.usage.topics
        ):
            return
        others = [each.member for each in walk(step.body) if isinstance(each, Choose)]
        event = ", ".join(
            "0" if each in (step.member, *others) else self.code(each)
            for each in (use.actor, use.source, use.first, use.second)
        )
        self.out.line(f"{options} = {self.unit.function('narrow', topic)}(S, {options}, {offer}, {event})")

    def _distinct(self, step: Choose, options: str) -> str:
        """Copies that differ in nothing are one option."""
        if step.member.sort not in ("card", "target", "ability"):
            return options
        source = step.group
        while isinstance(source, Filtered):
            source = source.group
        if (
            not isinstance(source, Pile)
            or source.zone.seen_by == "nobody"
            or self.usage.marks_cards
            or self.usage.hosted
        ):
            return (
                f"S.distinct({options})"
                if step.member.sort != "ability"
                else f"S.distinct_abilities({options})"
            )
        return (
            f"[*{{K[g]: g for g in {options}}}.values()]"
            if self.usage.has_copies and not source.zone.has_piles
            else options
        )

    def _start(self, step: Choose) -> tuple[str, str, str]:
        """The names for those picked, and for the least and the most."""
        out, code = self.out, self.code
        self.forget((), step.member)
        if step.most == ONE and not self.reads[step.picked]:
            return "", code(step.least), "1"
        out.assign(picked := name_of(step.picked), "()")
        least = code(step.least) if isinstance(step.least, Constant) else out.temporary(code(step.least))
        if step.most is None or isinstance(step.most, Constant):
            return picked, least, code(step.most) if step.most else ""
        return picked, least, least if step.most == step.least else out.temporary(code(step.most))

    def _choose(self, step: Choose, first: tuple[str, str, str] | None = None) -> None:
        """With `first`, the first pick has been made."""
        out, member = self.out, name_of(step.member)
        picked, least, most = first or self._start(step)
        top, chosen, end = out.label(), out.label(), out.label()
        if first and most != "1":
            out.jump(chosen)
        if not first or most != "1":
            if most != "1":
                out.start(top)
                if most:
                    out.jump(end, f"len({picked}) >= {most}")
            options = self._options(step, picked * (most != "1"), True)
            out.jump(end, f"not {options}" + f" or not {self.code(step.chooser)}" * (step.chooser != YOU))
            question = Question(
                (Offer(step.verb, step.member.sort),), step.citation, is_secret=self.is_secret
            )
            is_optional = (
                "False"
                if step.least == step.most
                else "True"
                if least == "0"
                else f"len({picked}) >= {least}"
            )
            self.ask(question, step.chooser, self._distinct(step, options), is_optional)
            if is_optional != "False":
                out.jump(end, "S.answer is None")
            out.assign(member, "S.answer")
        if first and most != "1":
            out.start(chosen)
        if picked:
            out.line(f"{picked} += ({member},)")
        if most != "1":
            self.forget(step.body)
        self.steps(step.body)
        if most != "1":
            out.jump(top)
        out.start(end)

    def _take(self, step: Choose) -> None:
        """By name or by chance, with nobody asked."""
        out, member = self.out, name_of(step.member)
        picked, least, most = self._start(step)
        waits = self.waits(step.body)
        top, end = out.label(), out.label()

        def one(leave: str) -> None:
            options = self._options(step, picked, False)
            out.line(f"if not {options}: {leave}")
            out.assign(member, f"S.any_of({options})" if step.by == "chance" else f"{options}[-1]")
            if picked:
                out.line(f"{picked} += ({member},)")
                self.charge()
            self.steps(step.body)

        goes_on = f"len({picked}) < {most or least}" if picked else "True"
        if not waits:
            with out.under(f"while {goes_on}"):
                one("break")
                out.line("pass" if picked else "break")
            return
        out.start(top)
        out.jump(end, f"not {goes_on}")
        one(f"pc = {end}; continue")
        if picked:
            out.jump(top)
        out.start(end)

    # ---------- Picking among alternatives

    def _branches(self, alternative: Alternative, chooser: Value, before: Steps = ()) -> list[_Branch]:
        steps, opening = list(flat(alternative.body)), list(before)
        whole = _Branch(alternative.label, alternative.is_named, before, None, alternative.body)
        while steps:
            match steps[0]:
                case Let() | Require() | Settle():
                    opening.append(steps.pop(0))
                case Cost(body) if not any(isinstance(each, Choose | ChooseOne) for each in walk(body)):
                    opening.append(steps.pop(0))
                case Cost(body, citation):
                    steps[:1] = [Require(Possible(body), citation), *flat(body)]
                case IfElse(test, body, ()) if all(isinstance(each, Settle) for each in steps[1:]):
                    steps = [Require(test), *flat(body)]
                case Choose(by="choice" | "name") as choice if choice.chooser == chooser:
                    return [whole._replace(opening=tuple(opening), choice=choice, rest=tuple(steps[1:]))]
                case ChooseOne(inner_chooser, alternatives, False) if inner_chooser == chooser:
                    rest = tuple(steps[1:])
                    return [
                        branch
                        for each in alternatives
                        for branch in self._branches(
                            replace(each, body=(*each.body, *rest)), chooser, tuple(opening)
                        )
                    ]
                case _:
                    break
        return [whole]

    def _choose_one(self, step: ChooseOne) -> None:
        out, code = self.out, self.code
        branches = [branch for each in step.alternatives for branch in self._branches(each, step.chooser)]
        is_menu = len(branches) > 1 or branches[0].choice is None
        menu, end = out.temporary("[]"), out.label()
        for number, branch in enumerate(branches):
            self._offer(branch, number, menu, is_menu)
        out.jump(end, f"not {menu}" + f" or not {code(step.chooser)}" * (step.chooser != YOU))
        offers = tuple(
            Offer(each.label)
            if each.choice is None
            else Offer(each.label if each.is_named else each.choice.verb, each.choice.member.sort)
            for each in branches
        )
        self.ask(
            Question(offers, step.citation, is_menu, self.is_secret),
            step.chooser,
            menu,
            str(step.is_optional),
        )
        if step.is_optional:
            out.jump(end, "S.answer is None")
        answer = out.temporary("S.answer")
        for number, branch in enumerate(branches):
            following = out.label()
            if branches[1:]:
                out.jump(following, f"{answer}[0] != {number}")
            first = self._start(branch.choice) if branch.choice else None
            self.steps(
                tuple(
                    part
                    for each in branch.opening
                    if not isinstance(each, Require)
                    for part in (each.body if isinstance(each, Cost) else (each,))
                )
            )
            if branch.choice:
                out.assign(name_of(branch.choice.member), f"{answer}[1]" if is_menu else answer)
                self._choose(branch.choice, first)
            self.steps(branch.rest)
            if branches[1:]:
                out.jump(end)
                out.start(following)
        out.start(end)

    def _offer(self, branch: _Branch, number: int, menu: str, is_menu: bool) -> None:
        out, code, choice = self.out, self.code, branch.choice
        out.line("S.refusal = -1")
        # An option that says when it is allowed is offered exactly then.
        is_explicit = any(isinstance(each, Require) for each in leading(branch.rest))
        steps = (
            branch.opening
            if choice
            else (*branch.opening, *(leading(branch.rest) if is_explicit else branch.rest))
        )
        with out.under(f"if {code.possible(steps)}"):
            if choice is None:
                out.line(f"{menu}.append(({number}, 0))")
            else:
                self.steps(tuple(each for each in branch.opening if isinstance(each, Let)))
                options = self._options(choice, "", True, number)
                enough = "" if choice.least in (ZERO, ONE) else f"if len({options}) >= {code(choice.least)}: "
                distinct = self._distinct(choice, options)
                out.line(
                    f"{enough}{menu} += [({number}, g) for g in {distinct}]"
                    if is_menu
                    else f"{enough}{menu} = {distinct}"
                )
        out.line(f"elif S.watcher: S.watcher.refused({number}, {{None: S.refusal}})")

    # ---------- Putting in order

    def _arrange(self, chooser: Value, group: Value) -> None:
        """Two cards are kept or swapped. More are picked from the top down."""
        out, citation = self.out, Citation("Put them in any order.", None)
        left, order = out.temporary(f"S.top_first({self.code(group)})"), out.temporary("()")
        top, placed, end = out.label(), out.label(), out.label()
        out.jump(end, f"len({left}) < 2")
        out.jump(top, f"len({left}) > 2")
        self.ask(
            Question((Offer(KEEP), Offer(SWAP)), citation, True, True), chooser, "[(0, 0), (1, 0)]", "False"
        )
        out.line(f"{left} = {left}[::-1] if S.answer[0] else {left}")
        out.jump(placed)
        out.start(top)
        self.ask(
            Question((Offer("top", "card"),), citation, False, True), chooser, f"S.distinct({left})", "False"
        )
        out.line(f"{order} += (S.answer,); {left} = tuple([g for g in {left} if g != S.answer])")
        out.jump(top, f"len({left}) > 1")
        out.start(placed)
        out.line(f"S.arrange({order} + {left}, {self.code(chooser)})")
        out.start(end)

    # ---------- All at once

    def _at_once(self, step: AtOnce) -> None:
        """The steps are run twice: for their choices alone, and then for their deeds, with those answers."""
        keys: dict[int, int] = {}

        def key(node: Instruction) -> int:
            return keys.setdefault(id(node), len(self.unit.program.questions) * 100 + len(keys))

        def asking(steps: Steps) -> Steps:
            kept: list[Instruction] = []
            for each in steps:
                match each:
                    case Choose(by="choice"):
                        kept.append(
                            replace(
                                each,
                                body=(
                                    Unperformed(each.body),
                                    _Sealed(key(each), each.chooser, each.member),
                                    *asking(each.body),
                                ),
                            )
                        )
                    case ChooseOne(chooser, alternatives):
                        kept.append(
                            replace(
                                each,
                                alternatives=tuple(
                                    _noted(
                                        other,
                                        asking(other.body),
                                        _Sealed(key(each), chooser, Constant(number)),
                                    )
                                    for number, other in enumerate(alternatives)
                                ),
                            )
                        )
                    case Sentence(body) | Affect(body=body) | Attempt(body=body) | Cost(body):
                        kept += asking(body)
                    case IfElse(test, body, otherwise):
                        kept.append(IfElse(test, asking(body), asking(otherwise)))
                    case Let() | Require():
                        kept.append(each)
            return tuple(kept)

        def doing(node: Any) -> Any:
            if id(node) not in keys:
                return None
            if isinstance(node, Choose):
                body = rewritten(node.body, doing)
                return Sentence(
                    (_Unsealed(key(node), node.chooser, node.picked), ForEach(node.member, node.picked, body))
                )
            answers = Named(-(10**6) - key(node), is_group=True)
            tests = [
                IfElse(Contains(answers, Constant(number)), rewritten(each.body, doing))
                for number, each in enumerate(node.alternatives)
            ]
            return Sentence((_Unsealed(key(node), node.chooser, answers), *tests))

        players, settles = self.out.temporary(f"tuple({self.code(step.group)})"), self.settles
        everyone = Named(-(10**7) - len(self.unit.program.questions), is_group=True)
        self.out.assign(name_of(everyone), players)
        self.is_secret, self.settles = True, False
        self.step(ForEach(step.member, everyone, asking(step.body)))
        self.is_secret, self.settles = False, False
        self.step(ForEach(step.member, everyone, rewritten(step.body, doing)))
        self.settles = settles
        self.out.line("S.sealed = ()")
        self.step(Settle())


def _noted(alternative: Alternative, body: Steps, note: Instruction) -> Alternative:
    has_choice = any(isinstance(each, Choose | ChooseOne) for each in body)
    return replace(alternative, body=(*body, note) if has_choice else (Unperformed(alternative.body), note))
