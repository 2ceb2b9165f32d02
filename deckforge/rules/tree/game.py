"""A whole game, as its rules and its cards give it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from deckforge.rules.tree.base import TreeNode, walk
from deckforge.rules.tree.parts import CardField, CounterKind, ZoneKind
from deckforge.rules.tree.steps import CardAbility, Steps, Word
from deckforge.rules.tree.values import Value


@dataclass
class CardKind:
    name: str
    copies: int
    text: str = ""
    steps: Steps = ()
    abilities: tuple[CardAbility, ...] = ()
    is_token: bool = False
    is_manual: bool = False
    """Whether its text could not be read, so that it does nothing."""


class Ranking(NamedTuple):
    """`measure` is of "you"."""

    measure: Value
    wants_most: bool
    label: str


@dataclass
class GameTree:
    fewest: int
    most: int
    teams: int
    cards: list[CardKind]
    zones: list[ZoneKind]
    """The box comes first."""
    counters: list[CounterKind]
    fields: list[CardField]
    words: list[Word]
    always: tuple[CardAbility, ...] = ()
    parts: dict[str, Steps] = field(default_factory=dict)
    """Of "setup", "round", "turn", "cleanup" and "scoring", those that it has."""
    endings: dict[str, Value] = field(default_factory=dict)
    match_ending: Value | None = None
    rankings: list[Ranking] = field(default_factory=list)

    @cached_property
    def nodes(self) -> tuple[TreeNode, ...]:
        """For a tree that has been read. While it may still change, walk `everything`."""
        return tuple(walk(self.everything))

    @property
    def everything(self) -> tuple[object, ...]:
        """For `walk`."""
        cards = tuple((card.steps, card.abilities) for card in self.cards)
        words, measures = (
            tuple(word.body for word in self.words),
            tuple(each.measure for each in self.rankings),
        )
        return (
            cards,
            words,
            self.always,
            (*self.parts.values(),),
            (*self.endings.values(),),
            self.match_ending,
            measures,
        )
