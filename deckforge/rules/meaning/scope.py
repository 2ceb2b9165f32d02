"""What is known while a text is read: who acts, what has been mentioned, and what is still to be chosen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from deckforge.rules.meaning.glossary import Glossary
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.parsing.lexicon import Token
from deckforge.rules.parsing.parser import Node
from deckforge.rules.parsing.splitting import joined as joined_words
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.parts import CardField, Citation, CounterKind, Sort, ZoneKind
from deckforge.rules.tree.steps import (
    NO_CITATION,
    Ability,
    Affect,
    AtOnce,
    Begin,
    Choose,
    ForEach,
    Instruction,
    Let,
    Particulars,
    Period,
    Roll,
    Sentence,
    Steps,
    Trigger,
    Word,
    only_while,
)
from deckforge.rules.tree.values import (
    ACTIVE,
    ONE,
    THIS,
    YOU,
    ZERO,
    Constant,
    Gathered,
    Named,
    Pile,
    Players,
    Value,
    joined,
    names_in,
    same,
)


class Misread(Exception):
    """A parse that makes no sense in this game."""

    def __init__(self, at: int, message: str, hint: str, code: str = "unclear-sentence") -> None:
        super().__init__(message)
        self.at, self.message, self.hint, self.code = at, message, hint, code


@dataclass(frozen=True)
class Mention:
    """Something that a later "it", "them" or "that many" could mean."""

    value: Value
    sort: Sort
    clause: int
    noun: str = ""
    verb: str = ""
    is_group: bool = False
    is_pool: bool = False
    """Whether they were only shown or set out, so that some can be taken and "the rest" remain."""
    is_described: bool = False
    """Whether a condition only spoke of them."""
    taken: tuple[Value, ...] = ()
    lying_in: Pile | None = None


@dataclass(frozen=True)
class Binding:
    """How a noun phrase gives its name to the steps or the test that it is in."""

    member: Named
    group: Value
    around_steps: Callable[[Steps], Steps]
    around_test: Callable[[Value], Value]
    afterwards: Mention | None = None
    """What stands for it once its clause is over."""
    is_any: bool = False


class Scope(ABC):
    def __init__(self, game: Glossary, where: Literal["card", "word", "setup", "game", "always"]) -> None:
        self.game, self.where = game, where
        self.tokens: Sequence[Token] = ()
        self.citation: Citation = NO_CITATION
        self.card_name = ""
        self.you: Value = YOU
        self.actor: Value = YOU
        self.subject: Value | None = None
        """The card that the clause is about, where it is no player."""
        self.mentions: tuple[Mention, ...] = ()
        self.bindings: tuple[Binding, ...] = ()
        self.clause = 0
        self.names_used = game.names_used
        self.doubt = 0
        """Of two parses that both make sense, the one with less doubt is meant."""
        self.test_depth = 0
        self.slots: dict[str, Value] = {}
        self.word: Word | None = None
        """The one being defined."""
        self.trigger: Trigger | None = None
        """The one whose steps are being read, as yet without them."""
        self.works_in: tuple[ZoneKind, ...] = ()
        """Where this card must be, if the text has said."""
        self.seen: tuple[ZoneKind, ...] = ()
        """The secret zones that the text has looked into."""
        self.until: tuple[Period | Literal["next turn"], Value] | None = None
        """How long the clause lasts, and by whose turn."""
        self.x: Value | None = None
        self.counter: CounterKind | None = None
        """The last one changed, which "gain 5 instead" means."""
        self.thought_in_play: frozenset[Value] = frozenset()
        """Cards that were in play when they were named. One may have left since, and is then passed over."""
        self.is_replacing = False
        self.is_cost = False
        """Whether it is before the colon of a paid ability."""
        self.is_this_spent = False
        """Whether this card has been discarded, revealed or the like, and so is not what "it" means."""
        self.is_opening = False
        """Whether the sentence could still be a lasting rule of its card, as nothing has led up to it."""
        self.has_put_off = False
        """Whether the text has spoken of the start of your next turn."""
        self.is_while = False
        self.is_scoring = False
        """Whether points are being counted up, so that "cards you have" are all that you own."""
        self.is_in_paid_ability = False
        self.is_timed = False
        """Whether the clause has heeded `until`."""
        self.is_asking = False
        """Whether "the most points" asks about someone, and does not pick them out."""

    # The readers call each other through these, since each kind of phrase can hold the others.

    @abstractmethod
    def thing(self, node: Node) -> NounPhrase: ...

    @abstractmethod
    def described(self, node: Node) -> NounPhrase: ...

    @abstractmethod
    def amount(self, node: Node) -> Value: ...

    @abstractmethod
    def bound(self, node: Node, value: Value) -> Value:
        """Whether the value is, say, "3 or more"."""

    @abstractmethod
    def condition(self, node: Node) -> Value: ...

    @abstractmethod
    def effect(self, node: Node) -> Steps: ...

    def copy(self) -> Self:
        return copy(self)

    def go_back_to(self, outer: Scope) -> None:
        """Forgets the ability that was being read, though not the sentence at hand."""
        kept = {name: getattr(self, name) for name in ("tokens", "citation", "names_used", "doubt")}
        vars(self).update(vars(outer), **kept)

    # ---------- Tokens

    def sense(self, node: Node) -> Any:
        return self.tokens[node.start].senses[node.role][0]

    def said(self, node: Node) -> str:
        tokens = self.tokens[node.start : node.end]
        return joined_words([word.typed for token in tokens for word in token.words if word.typed])

    def joined(self, words: list[str]) -> str:
        return joined_words([word for word in words if word])

    def verb(self, action: Node) -> str:
        """As a move starts with it."""
        return action.children[0].role.strip('"')

    def number(self, node: Node) -> Constant:
        return Constant(self.sense(node))

    def misread(self, node: Node, problem: str, hint: str) -> Misread:
        """`problem` reads on from the node's words."""
        return Misread(node.start, f'"{self.said(node)}" {problem}', hint)

    # ---------- Names and mentions

    def name(self, sort: Sort, label: str = "", is_group: bool = False) -> Named:
        self.names_used += 1
        return Named(self.names_used, sort, is_group, label)

    def particulars(self, first: Sort = "card", second: Sort = "card") -> Particulars:
        sorts: tuple[Sort, ...] = ("player", "card", first, second, "number", "number")
        labels = (
            "that player",
            "the card that does it",
            f"that {first}",
            f"the other {second}",
            "that much",
            "",
        )
        return Particulars(*map(self.name, sorts, labels))

    def mention(self, value: Value, sort: Sort, noun: str = "", verb: str = "", **more: Any) -> None:
        earlier = self.mention_of(value)
        noun = noun or (earlier.noun if earlier else "")
        self.mentions += (Mention(value, sort, self.clause, noun, verb, **more),)

    def latest(self, fits: Callable[[Mention], bool]) -> Mention | None:
        return next(filter(fits, reversed(self.mentions)), None)

    def mention_of(self, value: Value) -> Mention | None:
        return self.latest(lambda each: each.value == value)

    def this(self, node: Node) -> Value:
        if self.where not in ("card", "word"):
            raise self.misread(
                node, "means a card, but this sentence is on none", "name the card that you mean"
            )
        return THIS

    def field(self, node: Node, *names: str) -> CardField:
        """The first of these that the cards have."""
        if found := next((self.game.fields[name] for name in names if name in self.game.fields), None):
            return found
        hint = 'name the field, like "the card with the highest power"'
        raise self.misread(node, f'needs cards that have a field "{names[0]}"', hint)

    # ---------- Groups that every game has

    def players(self) -> Value:
        return Players(Constant(1, "player") if self.game.starts_from_seat_1 else self.you)

    def piles(self, zones: Sequence[ZoneKind], owner: Value | None = None) -> Value:
        """Those of one player, or else of all."""
        groups: list[Value] = []
        for zone in zones:
            if zone.is_personal and owner is None:
                player = self.name("player", "that player")
                groups.append(Gathered(self.players(), player, Pile(zone, player)))
            else:
                groups.append(Pile(zone, owner if zone.is_personal else None))
        return joined(*groups)

    def in_play(self, owner: Value | None = None) -> Value | None:
        return self.piles(self.game.in_play, owner) if self.game.in_play else None

    # ---------- Bindings

    def before(self, *steps: Any) -> None:
        """Steps that a phrase needs done before its clause."""
        self.bindings += (Binding(YOU, ONE, lambda body: (*steps, *body), lambda test: test),)

    def after(self, step: Instruction, around: Value | None = None) -> None:
        """A step for when a phrase's cards have all been dealt with: the latest's, or those of `around`."""
        index = next(
            (at for at, each in enumerate(self.bindings) if each.member == around),
            len(self.bindings) - (around is None),
        )
        closing = Binding(YOU, ONE, lambda body: (*body, step), lambda test: test)
        self.bindings = (*self.bindings[:index], closing, *self.bindings[index:])

    def as_player(self, player: Value, read: Callable[[], Steps]) -> Steps:
        outer, self.actor, self.subject = (self.actor, self.subject), player, None
        steps = read()
        self.actor, self.subject = outer
        return steps

    def begun(self, ability: Ability, card: Value = ZERO) -> Begin:
        """With no time given, it is its card's own rule if it opens a sentence, and else lasts all game."""
        self.is_timed = True
        if self.until is None:
            return Begin(ability, "" if self.is_opening else "game", YOU, card, self.citation)
        until, player = self.until
        if until == "next turn":
            return Begin(
                only_while(same(ACTIVE, player), ability), "end of turn", player, card, self.citation
            )
        return Begin(ability, until, player, card, self.citation)

    def continued(self, before: Steps, steps: Steps) -> Steps:
        """What speaks of "they" after "each player" is done for each of them in turn."""
        last = before[-1] if before else None
        if isinstance(last, Sentence | Affect):
            inner = self.continued(last.body, steps)
            if inner[: len(last.body)] != last.body:
                return *before[:-1], replace(last, body=inner)
        elif isinstance(last, ForEach | AtOnce) and last.member.sort == "player":
            own = {each.name for each in walk(last.body) if isinstance(each, Let | Roll)}
            own |= {
                name
                for each in walk(last.body)
                if isinstance(each, Choose)
                for name in (each.member, each.picked)
            }
            if names_in(steps) & {last.member, *own} and isinstance(last, ForEach):
                body = last.body
                if len(body) == 1 and isinstance(body[0], Affect):
                    return *before[:-1], replace(last, body=(replace(body[0], body=(*body[0].body, *steps)),))
                return *before[:-1], replace(last, body=(*body, *steps))
        return *before, *steps

    def bound_steps(self, read: Callable[[], Steps]) -> Steps:
        """The steps, inside the choices and loops that their noun phrases ask for."""
        outer = self._take_bindings()
        steps = read()
        for binding in reversed(self.bindings):
            steps = binding.around_steps(steps)
            if binding.afterwards:
                self._forget(binding.member, binding.afterwards)
        self.bindings = outer
        return steps

    def bound_test(
        self, read: Callable[[], Value], found: Callable[[Value, Named], Value] | None = None
    ) -> Value:
        """The test, inside its "a", "each" and "no". With `found`, what it finds can be mentioned later."""
        outer = self._take_bindings()
        self.test_depth += 1
        test = read()
        self.test_depth -= 1
        for binding in reversed(self.bindings):
            test, afterwards = binding.around_test(test), None
            earlier = self.mention_of(binding.member)
            if found and earlier and binding.is_any and binding is self.bindings[0] and not self.test_depth:
                name = self.name(binding.member.sort, binding.member.label)
                test, afterwards = found(test, name), replace(earlier, value=name)
            if binding.member != YOU:
                self._forget(binding.member, afterwards)
        self.bindings = outer
        return test

    def bound_group(self, read: Callable[[], Value]) -> Value:
        """All that the group is for any of its phrases, as in "the cards in each opponent's hand"."""
        outer = self._take_bindings()
        self.test_depth += 1
        group = read()
        self.test_depth -= 1
        for binding in reversed(self.bindings):
            if binding.member != YOU:
                group = Gathered(binding.group, binding.member, group)
                self._forget(binding.member, None)
        self.bindings = outer
        return group

    def _take_bindings(self) -> tuple[Binding, ...]:
        outer, self.bindings = self.bindings, ()
        return outer

    def _forget(self, member: Named, afterwards: Mention | None) -> None:
        kept = tuple(each for each in self.mentions if member not in names_in(each.value))
        self.mentions = (*kept, afterwards) if afterwards else kept
