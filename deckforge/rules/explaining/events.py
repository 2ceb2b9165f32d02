"""Words an event that a rule watches for, such as "an opponent plays a Spell card"."""

from dataclasses import replace

from deckforge.names import listing
from deckforge.rules.explaining.description import Description
from deckforge.rules.explaining.naming import Phrasing, noun_of
from deckforge.rules.explaining.narrowing import narrowed, parts_of, zone_in_words
from deckforge.rules.parsing.english import with_s
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CounterKind
from deckforge.rules.tree.steps import Occasion, Particulars, Word
from deckforge.rules.tree.values import (
    ACTIVE,
    AnyOf,
    Comparison,
    Constant,
    Filtered,
    HowMany,
    IsPile,
    LocationOf,
    Named,
    Negation,
    Players,
    Value,
    all_of,
    names_in,
    negated,
)


def event_in_words(
    say: Phrasing, occasion: Occasion, particulars: Particulars, test: Value, modal: str = ""
) -> str:
    """`modal` is such as "would" or "cannot". The steps that follow can then name those who took part."""
    event = _EventWording(say, particulars, test, modal)
    match occasion:
        case Occasion(_, Word() as word):
            text = event.of_word(word)
        case Occasion("gain" | "lose" as verb, CounterKind() as counter):
            text = event.of_counter(verb, counter)
        case Occasion("move"):
            text = event.of_move()
        case Occasion("affect"):
            source = event.take(particulars.source)
            text = f"{source} {event.verb(source, 'affect')} {event.take(particulars.first)}"
        case _:
            text = event.of_time(occasion.name, str(occasion.of))
    if not event.tests:
        return text
    say.names.setdefault(particulars.actor, "the player who does it")
    return f"{text}, {'while' if modal in ('cannot', 'must') else 'and'} {say.test(all_of(*event.tests))}"


class _EventWording:
    def __init__(self, say: Phrasing, particulars: Particulars, test: Value, modal: str) -> None:
        self.say, self.event, self.modal = say, particulars, modal
        self.tests = list(parts_of(test))
        """Those that have not been worded yet."""
        self._unnamed = {particulars.actor, particulars.source, particulars.first, particulars.second}
        say.names[particulars.amount] = "that amount"

    def of_word(self, word: Word) -> str:
        event = self.event
        self._as_it_was()
        amount = self._amount()
        if word.pattern.startswith("{first}"):
            subject, doer = self.take(event.first), ""
            first = subject
        else:
            doer = subject = self._doer()
            first = self.take(event.first) if word.objects else ""
        second = self.take(event.second) if word.objects > 1 else ""
        text = word.pattern.format(
            verb=self.verb(subject, word.verb), first=first, second=second, amount=amount
        )
        return " ".join(f"{doer} {text}".split())

    def of_counter(self, verb: str, counter: CounterKind) -> str:
        amount = self._amount()
        subject = "the table" if "shared" in counter.holders else self.take(self.event.first)
        return " ".join(filter(None, (subject, self.verb(subject, verb), amount, counter.name)))

    def of_move(self) -> str:
        now, before = self._zones(LocationOf(self.event.first)), self._zones(self.event.origin)
        subject = self.take(self.event.first)
        if now:
            return f"{subject} {self.verb(subject, 'enter')} {now}" + (f" from {before}" if before else "")
        return f"{subject} {self.verb(subject, 'leave' if before else 'move')} {before}".strip()

    def of_time(self, verb: str, period: str) -> str:
        self.tests = [each for each in self.tests if not _is_anyones_turn(each)]
        when = "the game" if period == "game" else f"any {period}"
        for test in self.tests:
            if isinstance(test, Comparison) and test.operator == "==" and test.left == ACTIVE:
                self.tests.remove(test)
                when = self.say.part_of(test.right, period)
                break
        return f"{when} {with_s(verb)}"

    def verb(self, subject: str, verb: str) -> str:
        if self.modal:
            return f"{self.modal} {verb}"
        return verb if subject == "you" else with_s(verb)

    def take(self, named: Named) -> str:
        """Describes one who takes part, by the tests that speak of no other who is still to come."""
        self._unnamed.discard(named)
        own = [each for each in self.tests if named in names_in(each) and not names_in(each) & self._unnamed]
        for test in own:
            if isinstance(test, Comparison) and test.operator == "==" and test.left == named:
                self.tests.remove(test)
                self.say.names[named] = self.say.value(test.right)
                return self.say.names[named]
        self.tests = [each for each in self.tests if each not in own]
        described = narrowed(self.say, Description(noun_of(named)), named, all_of(*own))
        if self.say.uses[named] > 1 + len(own):
            self.say.call(named, f"that {described.noun}")
        self.say.names.setdefault(self.event.origin, "the card")
        return described.one()

    def _doer(self) -> str:
        spoken_of = names_in(tuple(self.tests))
        if self.event.source in spoken_of and self.event.actor not in spoken_of:
            return self.take(self.event.source)
        self._unnamed.discard(self.event.source)
        return self.take(self.event.actor)

    def _amount(self) -> str:
        for test in self.tests:
            if isinstance(test, Comparison) and test.operator == ">=" and test.left == self.event.amount:
                self.tests.remove(test)
                size = self.say.value(test.right)
                return f"at least {size}" if isinstance(test.right, Constant) else f"at least ({size})"
        return ""

    def _as_it_was(self) -> None:
        """Where a word's card came from is said as where it is: "plays a card in your hand"."""
        self.tests = list(substituted(tuple(self.tests), {self.event.origin: LocationOf(self.event.first)}))

    def _zones(self, location: Value) -> str:
        """Those where the card must be, at one end of its move, and must not be at the other."""
        for test in self.tests:
            options = test.tests if isinstance(test, AnyOf) else (test,)
            piles = [each for each in options if isinstance(each, IsPile) and each.location == location]
            if piles and len(piles) == len(options):
                self.tests = [each for each in self.tests if each != test and not _mirrors(each, piles)]
                return listing((zone_in_words(self.say, each.zone, each.owner) for each in piles), "or")
        return ""


def _is_anyones_turn(test: Value) -> bool:
    match test:
        case Comparison(">", HowMany(Filtered(Players(), member, inner)), Constant(0)):
            return inner == Comparison("==", ACTIVE, member)
    return False


def _mirrors(test: Value, piles: list[IsPile]) -> bool:
    if not isinstance(test, Negation):
        return False
    inner = negated(test)
    options = inner.tests if isinstance(inner, AnyOf) else (inner,)
    location = piles[0].location
    return [
        replace(each, location=location) if isinstance(each, IsPile) else each for each in options
    ] == piles
