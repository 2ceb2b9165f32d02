"""The functions of words and of watched counters: replacements, then the deed, then triggers."""

from deckforge.rules.compiling.at_once import without_at_once
from deckforge.rules.compiling.choices import ChoiceWriter
from deckforge.rules.compiling.expressions import both
from deckforge.rules.compiling.feasibility import Feasibility, Strictness
from deckforge.rules.compiling.function_text import FunctionText
from deckforge.rules.compiling.names import NameUse, event_names, pruned
from deckforge.rules.compiling.survey import flat, paid, split_opening, steps_in
from deckforge.rules.compiling.unit import Unit, name_of
from deckforge.rules.compiling.whole_functions import returning
from deckforge.rules.tree.parts import CounterKind
from deckforge.rules.tree.steps import (
    ChangeCounter,
    Cost,
    DoText,
    MoveCard,
    Occasion,
    Particulars,
    Perform,
    Steps,
    Word,
)
from deckforge.rules.tree.values import THIS, YOU, Alone, FirstOf, names_in


def write_can(unit: Unit, name: str, word: Word, is_free: bool, strictness: Strictness) -> FunctionText:
    code, event, body = Feasibility(unit), word.particulars, _body_of(word, is_free)
    if strictness == "allowed":
        can_start = code.allowed(body)
    else:
        can_start = code.offered(body, YOU if strictness == "offered" else None)
    tests = [_allows(unit, Occasion("word", word), event), can_start]
    for step in _checked_texts(unit, word):
        card, you = code(step.card), code.player(step.actor)
        payments = "".join(
            f"({code.slot(each.counter, each.owner)}, {code(each.amount)}), "
            for each in _payments(body, event)
        )
        tests += [
            f"(not REQUIREMENTS[K[{card}]] or REQUIREMENTS[K[{card}]](S, {you}, {card}))",
            f"(not COSTS[K[{card}]] or S.could_then_pay(COSTS[K[{card}]], {you}, {card}, ({payments})))",
        ]
    return returning(unit, name, event_names(event)[:5], both(*tests))


def write_word(unit: Unit, name: str, word: Word, is_free: bool) -> FunctionText:
    event, (opening, rest) = word.particulars, split_opening(_body_of(word, is_free))
    needed = [name_of(each) for each in (event.first, event.second)[: word.objects]]
    if word.has_unit:
        needed.append(f"{name_of(event.amount)} > 0")
    if Feasibility(unit).has_conditions(word, is_free):
        arguments = ", ".join(map(name_of, event_names(event)[:5]))
        needed.append(f"{unit.function('can', word, is_free, 'allowed')}(S, {arguments})")
    body, use = pruned(without_at_once((*paid(opening), *rest), unit), word.result)
    writer = _WordWriter(unit, name, word, body, use)
    with unit.within(word.citation):
        writer.write(both(*needed))
    return writer.out


def write_counter(unit: Unit, name: str, occasion: Occasion) -> FunctionText:
    counter = occasion.of
    assert isinstance(counter, CounterKind)
    event = Particulars(YOU, THIS, unit.new_name("target"), unit.new_name(), unit.new_name(), unit.new_name())
    owner = None if "shared" in counter.holders else event.first
    change = ChangeCounter(counter, owner, "gain" if occasion.name == "gain" else "lose", event.amount)
    writer = _EventWriter(unit, name, occasion, event, NameUse(change))
    writer.is_raw, amount = True, name_of(event.amount)
    # To gain less than nothing is no gain, though the counter changes.
    with writer.out.under(f"if {amount} <= 0"):
        writer.step(change)
        writer.out.line("return")
    writer.begin(both(name_of(owner) if owner else "True", _allows(unit, occasion, event)), needs_amount=True)
    writer.remember()
    writer.step(change)
    writer.announce()
    return writer.out


class _EventWriter(ChoiceWriter):
    def __init__(self, unit: Unit, name: str, occasion: Occasion, event: Particulars, use: NameUse) -> None:
        super().__init__(unit, name, event_names(event)[:5], use)
        self.occasion, self.event, self.settles = occasion, event, False
        self.particulars = f"({', '.join(map(name_of, event_names(event)))})"
        self.is_heard = ("after", occasion) in self.usage.topics

    def begin(self, needed: str, needs_amount: bool) -> None:
        out, event = self.out, self.event
        if needed != "True":
            out.line(f"if not {needed}: return")
        if self.usage.is_watched(self.occasion):
            self.assign(event.origin, f"L[{name_of(event.first)}]")
        if (topic := ("before", self.occasion)) in self.usage.topics:
            out.call(f"announce(S, 0, {self.unit.topic(topic)}, {self.particulars}, True)")
            # A replacement may have left the result of a word of its own.
            out.line("S.result = ()")
            out.line_if("S.outcome[0] or S.outcome[1] <= 0" if needs_amount else "S.outcome[0]", "return")
            out.line(f"{name_of(event.amount)} = S.outcome[1]")

    def remember(self) -> None:
        if self.occasion in self.usage.remembered:
            self.out.line(f"S.remember({self.unit.topic(('after', self.occasion))}, {self.particulars})")

    def announce(self, unless: str = "") -> None:
        if self.is_heard:
            call = f"announce(S, 0, {self.unit.topic(('after', self.occasion))}, {self.particulars})"
            self.out.call(f"not {unless} and {call}" if unless else call)


class _WordWriter(_EventWriter):
    """A word that does a card's text has its triggers first, so that they can cancel the text."""

    def __init__(self, unit: Unit, name: str, word: Word, body: Steps, use: NameUse) -> None:
        super().__init__(unit, name, Occasion("word", word), word.particulars, use)
        self._word, self._body, self._moves = word, body, _telling_moves(word, body)
        self._is_announced = ""

    def write(self, needed: str) -> None:
        out, word, inner = self.out, self._word, list(steps_in(self._body))
        self.begin(f"({needed})" if needed != "True" else needed, word.has_unit)
        if any(isinstance(each, Perform) for each in inner):
            out.charge(1)
        if word.objects or word.has_unit:
            out.line("S.ticks += 1")
            told = f"{self._number()}, {_event(self.event)}, {bool(self._moves)}"
            out.line(f"if S.watcher: S.watcher.performed({told})")
        if self.is_heard and any(isinstance(each, DoText) for each in inner):
            self._is_announced = out.temporary("False")
        if not word.result:
            self.remember()
        self.whole(self._body)
        if word.result and self.usage.is_watched(self.occasion):
            self.assign(self.event.first, self.code(FirstOf(word.result)))
            if word.is_counted:
                out.line(f"if not {name_of(self.event.first)}: S.result = (); return")
            self.remember()
        self.announce(unless=self._is_announced)
        if word.result:
            out.line(f"S.result = tuple({self.code(word.result)})")

    def verb(self, step: MoveCard) -> int:
        return self._number() + 1 if any(step is each for each in self._moves) else 0

    def do_text(self, step: DoText, texts: str = "TEXTS") -> None:
        out = self.out
        texts = "CHECKED_TEXTS" if step in _checked_texts(self.unit, self._word) else texts
        if not self._is_announced:
            super().do_text(step, texts)
            return
        out.line("S.outcome = (False, 0)")
        self.announce(unless=self._is_announced)
        out.line(f"{self._is_announced} = True")
        out.jump(end := out.label(), "S.outcome[0]")
        super().do_text(step, texts)
        out.start(end)

    def _number(self) -> int:
        number = self.unit.index(self.unit.program.words, self._word)
        if self.usage.is_private(self._body):
            self.unit.program.private_words.add(number)
        return number


def _telling_moves(word: Word, body: Steps) -> list[MoveCard]:
    """Those that the story tells by the word's own verb: the first to move the card that it is about."""
    moves: list[MoveCard] = []
    for step in steps_in(body):
        if isinstance(step, DoText):
            break
        if isinstance(step, MoveCard):
            if step.card == word.particulars.first or (word.is_counted and word.result == Alone(step.card)):
                moves.append(step)
            if step in moves and step in flat(body):
                break
    return moves


def _checked_texts(unit: Unit, word: Word) -> list[DoText]:
    """Those whose requirements and costs must be met before the word is begun."""
    if not unit.usage.has_requirements:
        return []
    given = event_names(word.particulars)
    return [step for step in flat(word.body) if isinstance(step, DoText) and step.card in given]


def _payments(body: Steps, event: Particulars) -> list[ChangeCounter]:
    """What the word's own costs take from counters, as far as that is known beforehand."""
    given = set(event_names(event))
    steps = flat(paid(split_opening(body)[0]))
    return [
        each
        for each in steps
        if isinstance(each, ChangeCounter) and each.how == "lose" and names_in(each) <= given
    ]


def _allows(unit: Unit, occasion: Occasion, event: Particulars) -> str:
    if ("forbid", occasion) not in unit.usage.topics:
        return "True"
    return f"S.allows({unit.topic(('forbid', occasion))}, {_event(event)})"


def _event(event: Particulars) -> str:
    return f"({', '.join(map(name_of, event_names(event)[:5]))}, L[{name_of(event.first)}])"


def _body_of(word: Word, is_free: bool) -> Steps:
    opening, rest = split_opening(word.body)
    if not is_free or not opening:
        return word.body
    return *(each for each in opening if not isinstance(each, Cost)), *rest
