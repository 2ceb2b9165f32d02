"""What a phrase such as "up to 2 Units in your hand" says, before it is known what is done with them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, cast, get_args

from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CardField, Sort
from deckforge.rules.tree.values import (
    ONE,
    TRUE,
    Alone,
    Best,
    Contains,
    Filtered,
    Gathered,
    IsPile,
    IsPlayer,
    Joined,
    LocationOf,
    Named,
    Pile,
    Players,
    Taken,
    Value,
    all_of,
    any_of,
    filtered,
    has_any,
    same,
)

Quantity = Literal[
    "a",
    "the",
    "all",
    "no",
    "number",
    "exactly",
    "at least",
    "up to",
    "any number",
    "all but",
    "half",
    "one of each",
]
Being = Literal["card", "player", "target"]


def as_being(sort: Sort) -> Being:
    assert sort in get_args(Being)
    return cast(Being, sort)


@dataclass
class NounPhrase:
    sort: Being
    member: Named
    at: int
    """Its first token."""
    text: str = ""
    quantity: Quantity = "a"
    count: Value = ONE
    test: Value = TRUE
    source: Value | None = None
    """The group that it names as its place."""
    implied: Value | None = None
    """The group that it only implies, as "you control" implies the cards in play."""
    known: Value | None = None
    """The one card or player, if that needs no search."""
    noun: str = ""
    """Empty for plain "card"."""
    best: tuple[Value, bool] | None = None
    order: Literal["", "first", "last"] = ""
    is_random: bool = False
    is_plural: bool = False
    is_owned: bool = False
    """Whether it starts with "your" or the like."""
    is_distinct: bool = False
    """Whether no two may have one name."""
    alike: CardField | None = None
    """As in "3 cards of the same rank"."""
    is_next: bool = False
    """As in "the next Spell you play"."""
    ordinal: int = 0
    """As in "your second Spell", which only an event can mean."""
    is_named: bool = False
    """Whether all that it could mean are copies of one card."""

    def narrowed(self, test: Value) -> None:
        self.test = all_of(self.test, test)

    def about(self, member: Named) -> NounPhrase:
        test, best = substituted((self.test, self.best), {self.member: member})
        return replace(self, member=member, test=test, best=best)

    def among(self, source: Value) -> Value:
        """Its group, from these."""
        if self.known is not None:
            return filtered(Alone(self.known), self.member, self.test)
        group = filtered(source, self.member, self.test)
        if self.best:
            group = Best(group, self.member, *self.best)
        return Taken(group, self.count, self.order == "last") if self.order else group

    def fits(self, value: Value, source: Value | None) -> Value:
        """Whether a card or a player is one of these."""
        test = substituted(self.test, {self.member: value})
        if self.known is not None:
            return all_of(same(value, self.known), test)
        if source is not None and (self.best or self.order):
            return Contains(self.among(source), value)
        return all_of(TRUE if source is None else is_in(value, source), test)


def is_in(value: Value, group: Value) -> Value:
    match group:
        case Pile(zone, owner):
            return IsPile(LocationOf(value), zone, owner)
        case Gathered(Players(), member, Pile(zone, owner)) if owner == member:
            return IsPile(LocationOf(value), zone, None)
        case Gathered(owners, member, inner):
            return has_any(Filtered(owners, member, is_in(value, inner)))
        case Joined(groups):
            return any_of(*(is_in(value, each) for each in groups))
        case Filtered(inner, member, test):
            return all_of(is_in(value, inner), substituted(test, {member: value}))
        case Players():
            return IsPlayer(value)
    return Contains(group, value)
