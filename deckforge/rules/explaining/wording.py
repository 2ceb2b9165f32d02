"""The typed tree in plain words, with every default spelt out."""

from collections.abc import Iterator
from typing import Any

from deckforge.names import listing
from deckforge.rules.parsing.english import with_article, with_s
from deckforge.rules.tree.parts import CardField, GameSetting
from deckforge.rules.tree.steps import (
    Ability,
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
    DoText,
    ForEach,
    IfElse,
    Instruction,
    Lately,
    Let,
    Modifier,
    MoveCard,
    Obligation,
    Occasion,
    PaidAbility,
    Particulars,
    Perform,
    Prohibition,
    Repeat,
    Require,
    Roll,
    Sentence,
    SetAmount,
    Show,
    ShufflePile,
    Spare,
    StandingRule,
    Steps,
    Trigger,
    UseAbility,
    Word,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    AllOf,
    Alone,
    AnyOf,
    AreAllies,
    Arithmetic,
    Best,
    Comparison,
    Constant,
    Contains,
    CounterValue,
    EmptyPiles,
    EveryCard,
    FieldValue,
    Filtered,
    FirstOf,
    Found,
    GameFigure,
    Gathered,
    Holder,
    HowMany,
    IsKind,
    IsListed,
    IsPile,
    IsPlayer,
    Joined,
    LocationOf,
    Named,
    NameOf,
    Negation,
    Neighbour,
    Numbers,
    OneOfEach,
    Overall,
    Owner,
    Pile,
    Players,
    SettingValue,
    Taken,
    Usable,
    Value,
    sort_of,
)

_SIGNS = {
    "==": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "//": "divided by", "%": "modulo"}
_FIGURES = {"players": "the number of players", "active": "the player whose turn it is"}
_UNTIL = {
    "turn": "For the rest of this turn",
    "round": "For the rest of this round",
    "game": "From now on",
    "used": "Once only",
    "used or turn": "Once only, in this turn",
    "start of turn": "Until the next turn of {} starts",
    "end of turn": "Until the next turn of {} ends",
}
_COURSE = {
    "skip": "skip a turn",
    "extra turn": "take another turn",
    "go next": "go next",
    "win": "win the game",
    "lose": "lose the game",
}
IndentedLine = tuple[int, str]


def reading_in_words(reading: Any) -> str:
    """Of whatever a parse gave, on one line."""
    meaning = reading[0] if isinstance(reading, tuple) and hasattr(reading[0], "abilities") else None
    wording = TreeWording()
    if meaning:
        lines = [line for each in meaning.abilities for line in wording.ability(each, 0)] or list(
            wording.steps(meaning.steps[-1:], 0)
        )
        return " ".join(text for _, text in lines)
    values = [
        each for each in (reading if isinstance(reading, tuple) else (reading,)) if isinstance(each, Value)
    ]
    return " ".join(wording.value(each) for each in values) or str(getattr(reading, "text", reading))


class TreeWording:
    def __init__(self) -> None:
        self._names: dict[Named, str] = {}

    # ---------- Values

    def value(self, value: Value) -> str:
        say = self.value
        match value:
            case Constant(number, CardField() | GameSetting() as sort) if 0 < number <= len(sort.choices):
                return sort.choices[number - 1]
            case Constant(number, sort):
                return (
                    f"seat {number}"
                    if sort == "player"
                    else "off"
                    if isinstance(sort, GameSetting)
                    else str(number)
                )
            case Named():
                return (
                    self._names.get(value)
                    or value.label
                    or ("those" if value.is_group else f"that {getattr(value.sort, 'name', value.sort)}")
                )
            case GameFigure(name):
                return _FIGURES.get(name, f"the {name} number")
            case SettingValue(setting):
                return f"the setting {setting.name}"
            case CounterValue(counter, owner):
                return f"the {counter.name}" if owner is None else f"{self.whose(owner)} {counter.name}"
            case FieldValue(field, card):
                return f"{self.whose(card)} {field.name}"
            case Arithmetic("max", left, right):
                return f"the greater of {say(left)} and {say(right)}"
            case Arithmetic(
                "-",
                Constant(0),
                Arithmetic(
                    "max",
                    Arithmetic("-", Constant(0), a) | (Constant() as a),
                    Arithmetic("-", Constant(0), b),
                ),
            ):
                return f"the lesser of {say(a).lstrip('-')} and {say(b)}"
            case Arithmetic(operator, left, right):
                parts = [
                    f"({say(each)})" if isinstance(each, Arithmetic) else say(each) for each in (left, right)
                ]
                return f"{parts[0]} {_OPERATORS[operator]} {parts[1]}" + ", rounded down" * (operator == "//")
            case Holder(card):
                return f"{self.whose(card)} player"
            case Owner(card):
                return f"{self.whose(card)} owner"
            case NameOf(card):
                return f"{self.whose(card)} name"
            case LocationOf(card):
                return say(card)
            case Neighbour(who, Constant(1 | -1 as seats), follows_turns):
                side = ("after", "before") if follows_turns else ("to the left of", "to the right of")
                return f"the player {side[seats < 0]} {say(who)}"
            case Neighbour(who, seats):
                return f"the player ({say(seats)}) seats to the left of {say(who)}"
            case EmptyPiles(pile):
                return f"the number of empty piles in {self.pile(pile)}"
            case FirstOf(Taken(Pile() as pile, Constant(1), from_top)):
                return f"the {'top' if from_top else 'bottom'} card of {self.pile(pile)}"
            case FirstOf(group):
                return f"the first of {say(group)}"
            case HowMany(Lately() as events):
                return f"the number of times this turn that {self.event(events.occasion, events.particulars, events.test)}"
            case HowMany(group):
                return f"the number of {say(group).removeprefix('the ')}"
            case Overall(operator, group, member, FieldValue(field=named) | CounterValue(counter=named)):
                return f"the {'number of different' if operator == 'different' else operator} {named.name} among {say(group)}"
        return self._group(value) or self.test(value)

    def whose(self, owner: Value) -> str:
        text = self.value(owner)
        return "your" if text == "you" else "its" if text == "it" else f"{text}'s"

    def pile(self, pile: Pile) -> str:
        return f"the {pile.zone.name}" if pile.owner is None else f"{self.whose(pile.owner)} {pile.zone.name}"

    def _group(self, group: Value) -> str:
        say = self.value
        match group:
            case Pile():
                return f"the cards in {self.pile(group)}"
            case EveryCard():
                return "the cards anywhere"
            case Players(first):
                return "the players" + ("" if first == YOU else f" from {say(first)} on")
            case Numbers(least, most):
                return f"the numbers from {say(least)} to {say(most)}"
            case Alone(member):
                return say(member)
            case Joined(groups):
                return listing(map(say, groups)) or "nothing"
            case Gathered(Players(), member, Pile(zone, owner)) if owner == member:
                return f"the cards in any {zone.name}"
            case Gathered(outer, member, inner):
                return f"{say(inner)}, for each of {say(outer)}"
            case Filtered(inner, member, test):
                return f"{say(inner)} (where {self._about(member, test)})"
            case Best(inner, member, measure, is_highest):
                return f"those of {say(inner)} for which {self._about(member, measure)} is {'highest' if is_highest else 'lowest'}"
            case OneOfEach(inner):
                return f"one of each of {say(inner)}"
            case Taken(Pile() as pile, count, from_top):
                return f"the {'top' if from_top else 'bottom'} {'card' if count == ONE else say(count) + ' cards'} of {self.pile(pile)}"
            case Taken(inner, count, from_top):
                return f"the {'last' if from_top else 'first'}{'' if count == ONE else ' ' + say(count)} of {say(inner)}"
            case Usable(who):
                return f"the abilities that {say(who)} can use"
            case Lately(occasion, event, test):
                return f"the cards of each time this turn that {self.event(occasion, event, test)}"
        return ""

    def _about(self, member: Named, value: Value) -> str:
        outer = dict(self._names)
        is_nested = "it" in outer.values()
        self._names[member] = "that one" if is_nested else "it"
        text, self._names = self.value(value), outer
        return text

    def test(self, test: Value, is_negated: bool = False) -> str:
        say, no = self.value, "not " * is_negated

        def is_(subject: Value, rest: str) -> str:
            return f"{say(subject)} {'are' if say(subject) == 'you' else 'is'} {no}{rest}"

        match test:
            case Negation(inner):
                return self.test(inner, not is_negated)
            case AllOf(()) | AnyOf(()):
                return "always" if isinstance(test, AllOf) != is_negated else "never"
            case AllOf(tests) | AnyOf(tests):
                parts = [
                    f"({self.test(each, is_negated)})"
                    if isinstance(each, AllOf | AnyOf)
                    else self.test(each, is_negated)
                    for each in tests
                ]
                return (" and " if isinstance(test, AllOf) != is_negated else " or ").join(parts)
            case Comparison(">", HowMany(group), Constant(0)) | Found(group) if not isinstance(group, Lately):
                return f"there is {'none' if is_negated else 'any'} of {say(group)}"
            case Comparison(
                ">" | "==" as sign,
                FieldValue(CardField(is_keyword=True) as named, card) | CounterValue(named, card),
                Constant(0),
            ) if card and getattr(named, "use", "state") == "state":
                no = "not " * (is_negated != (sign == "=="))
                return (
                    is_(card, named.name)
                    if not isinstance(named, CardField)
                    else f"{say(card)} {'lacks' if no else 'has'} {named.name}"
                )
            case Comparison("!=", subject, Constant(0, "number")) if sort_of(subject) != "number":
                return f"{say(subject)} {'does not exist' if is_negated else 'exists'}"
            case Comparison(sign, left, right):
                return f"{say(left)} {_SIGNS[_OPPOSITES[sign] if is_negated else sign]} {say(right)}".replace(
                    "you is", "you are"
                )
            case IsKind(card, _, label):
                return is_(card, with_article(label))
            case IsListed(card, setting):
                return is_(card, f"listed in the setting {setting.name}")
            case IsPlayer(target):
                return is_(target, "a player")
            case AreAllies(left, right):
                return f"{say(left)} is {'an opponent of' if is_negated else 'on the side of'} {say(right)}"
            case IsPile(location, zone, owner):
                where = (
                    f"any {zone.name}" if owner is None and zone.is_personal else self.pile(Pile(zone, owner))
                )
                return (
                    is_(location.card, f"in {where}")
                    if isinstance(location, LocationOf)
                    else f"it was {no}in {where}"
                )
            case Contains(group, member):
                return is_(member, f"among {say(group)}")
            case Named():
                return f"that was {no}done"
        return f"{no}{type(test).__name__}"

    def event(self, occasion: Occasion, event: Particulars, test: Value) -> str:
        of = occasion.of
        if isinstance(of, Word):
            names = {"first": self.value(event.first), "second": self.value(event.second), "amount": "some"}
            text = (
                of.pattern.format(verb=with_s(of.verb), **names)
                .replace("that ", "a ")
                .replace("the other ", "another ")
            )
            text = text if of.pattern.startswith("{first}") else f"a player {text}"
        elif occasion.name in ("gain", "lose"):
            text = f"a {event.first.sort} {with_s(occasion.name)} {getattr(of, 'name', '')}"
        else:
            text = {"move": "a card moves", "affect": "a card's text comes to a player"}.get(
                occasion.name
            ) or f"a {of} {with_s(occasion.name)}"
        return text if test == TRUE else f"{text} (where {self.test(test)})"

    # ---------- Steps

    def steps(self, steps: Steps, depth: int) -> Iterator[IndentedLine]:
        for index, step in enumerate(steps):
            if isinstance(step, Let):
                self._names[step.name] = self.value(step.value)
                if isinstance(step.value, FirstOf) and isinstance(step.value.group, Named):
                    self._names[step.name] = "that card"
                if step.name.is_group and step.value == Joined(()):
                    del self._names[step.name]
                continue
            yield from self._step(step, depth)
            if isinstance(step, ForEach | Show) and isinstance(step.group, Named):
                self._names.pop(step.group, None)

    def _under(self, heading: str, body: Steps, depth: int) -> Iterator[IndentedLine]:
        lines = list(self.steps(body, depth + 1))
        yield depth, heading[:1].upper() + heading[1:] + (":" if lines else ".")
        yield from lines

    def _does(self, actor: Value | None, verb: str, rest: str = "") -> str:
        first, space, more = verb.partition(" ")
        who = self.value(actor) if actor else "you"
        return (verb if who == "you" else f"{who} {with_s(first)}{space}{more}") + f" {rest}" * bool(rest)

    def _step(self, step: Instruction, depth: int) -> Iterator[IndentedLine]:
        say = self.value
        match step:
            case Sentence(body) | Affect(_, body) | Attempt(_, body):
                yield from self.steps(body, depth)
            case IfElse(test, body, otherwise):
                yield from self._under(f"if {self.test(test)}", body, depth)
                if otherwise:
                    yield from self._under("otherwise", otherwise, depth)
            case ForEach(member, group, body):
                text = say(group)
                is_one = text.startswith(
                    ("the top card", "the bottom card", "the first of", "the last of")
                ) or isinstance(group, Alone)
                yield from self._under(f"take {text}" if is_one else f"for each of {text}", body, depth)
            case AtOnce(_, group, body):
                yield from self._under(f"{say(group)} all choose in secret, and then for each", body, depth)
            case Repeat(times, test, body):
                count = (
                    ""
                    if times is None
                    else f" {say(times)} times"
                    if isinstance(times, Constant)
                    else f" as many times as {say(times)}"
                )
                yield from self._under(
                    f"repeat{count}" + f" while {self.test(test)}" * (test != TRUE), body, depth
                )
            case Choose(chooser, member, group, least, most, _, _, body, by):
                count = (
                    "any number"
                    if most is None and least == ZERO
                    else f"at least {say(least)}"
                    if most is None
                    else f"up to {say(most)}"
                    if least != most
                    else "one"
                    if most == ONE
                    else say(most)
                )
                among = (
                    f"{count} of {say(group)}" if isinstance(member.sort, str) else f"a {member.sort.name}"
                )
                yield from self._under(
                    self._does(chooser, "choose", among)
                    if by == "choice"
                    else f"take {among}" + " at random" * (by == "chance"),
                    body,
                    depth,
                )
            case ChooseOne(chooser, (only,), True):
                yield from self._under(f"{say(chooser)} may, if it can be done in full", only.body, depth)
            case ChooseOne(chooser, alternatives, is_optional):
                yield (
                    depth,
                    _sentence(self._does(chooser, "choose", "one" + ", or none" * is_optional))[:-1] + ":",
                )
                for each in alternatives:
                    yield from self._under(f'"{each.label}"', each.body, depth + 1)
            case Cost(body):
                if not any(getattr(getattr(each, "counter", None), "use", "") == "limit" for each in body):
                    yield from self._under("as a cost, paid in full", body, depth)
            case Begin(ability, until, who):
                yield depth, _UNTIL[until].format(say(who)) + ":"
                yield from self.ability(ability, depth + 1)
            case _:
                if text := self._simple(step):
                    yield depth, _sentence(text)

    def _simple(self, step: Instruction) -> str:
        say = self.value
        match step:
            case Require(Comparison(_, CounterValue(counter), _)) if counter.use == "limit":
                return "only once per turn"
            case Require(test):
                return f"only if {self.test(test)}"
            case Perform(word, actor, source, first, second, amount, _, is_free):
                names = {
                    "first": say(first),
                    "second": say(second),
                    "amount": say(amount) if isinstance(amount, Constant) else f"({say(amount)})",
                }
                doer = source if source not in (THIS, ZERO) else actor
                is_order = say(doer) == "you" and not word.pattern.startswith("{first}")
                text = word.pattern.format(verb=word.verb if is_order else with_s(word.verb), **names)
                return (
                    text if is_order or word.pattern.startswith("{first}") else f"{say(doer)} {text}"
                ) + ", at no cost" * is_free
            case DoText(card, actor):
                return self._does(actor, "do", f"{self.whose(card)} text")
            case UseAbility():
                return "pay for it and do it"
            case MoveCard(card, to, _, is_under):
                where = (
                    "under"
                    if is_under
                    else "on top of"
                    if to.zone.seen_by == "nobody" and to.zone.name != "box"
                    else "into"
                )
                return f"put {say(card)} {where} {self.pile(to)}"
            case ShufflePile(pile):
                return f"shuffle {self.pile(pile)}"
            case Arrange(chooser, group):
                return (
                    self._does(chooser, "put", f"{say(group)} in any order")
                    if chooser
                    else f"put {say(group)} in a random order"
                )
            case Show(group, _, to):
                return f"show {say(group)} to {say(to) if to else 'everyone'}"
            case ChangeCounter(counter, owner, "set", amount):
                if counter.use == "state" and owner:
                    return self._does(owner, "become" if amount == ONE else "stop being", counter.name)
                return f"set {say(CounterValue(counter, owner))} to {say(amount)}"
            case ChangeCounter(counter, owner, how, amount):
                return (
                    f"{'raise' if how == 'gain' else 'lower'} {say(CounterValue(counter, owner))} by {say(amount)}"
                    + ", for as long as it is in play" * (counter.use == "bonus")
                )
            case Roll(_, dice, sides):
                return (
                    "flip a coin, with 1 for heads and 2 for tails"
                    if sides == 2
                    else f"roll {dice} {sides}-sided {'die' if dice == 1 else 'dice'}"
                )
            case Course(what, who):
                return (
                    self._does(who, _COURSE[what])
                    if what in _COURSE
                    else {"reverse": "reverse the turn order", "stop": "stop repeating"}.get(
                        what, f"end the {what}"
                    )
                )
            case Cancel():
                return "cancel the event"
            case SetAmount(amount):
                return f"change the event's number to {say(amount)}"
            case Spare(card, who):
                return f"{say(card)} does not affect {say(who)}"
        return ""

    def ability(self, ability: Ability, depth: int) -> Iterator[IndentedLine]:
        match ability:
            case Trigger(occasion, event, test, body, is_before):
                yield from self._under(
                    f"{'just before' if is_before else 'when'} {self.event(occasion, event, test)}",
                    body,
                    depth,
                )
            case Modifier(field, card, test, amount, is_set):
                change = f"its {field.name} is {'' if is_set else 'changed by '}{self._about(card, amount)}"
                if field.is_keyword and isinstance(amount, Constant):
                    change = f"it {'has' if amount.number > 0 else 'lacks'} {field.name}"
                yield depth, f"For any card (where {self._about(card, test)}), {change}."
            case Prohibition(occasion, event, test):
                yield depth, f"It cannot happen that {self.event(occasion, event, test)}."
            case Obligation(occasion, event, test, choice, wanted):
                yield (
                    depth,
                    f"When {self.event(occasion, event, test)}, they must if they can choose so that {self.test(wanted)}.",
                )
            case PaidAbility(body):
                yield from self._under("an ability that its player can use", body, depth)
            case StandingRule(body):
                yield from self._under("at all times", body, depth)


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
