"""The parts of the vocabulary that the game itself has a hand in."""

from collections.abc import Sequence
from typing import NamedTuple

from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CardField, CounterKind, ZoneKind
from deckforge.rules.tree.steps import Word

DECREE = "Ban by a sentence"
"""A token that lies on a Technology in place of a Ban's card."""
GOAL = "Singularity"
"""A card that is never dealt, so that a sentence can say what "the Singularity needs"."""


class Terms(NamedTuple):
    box: ZoneKind
    deck: ZoneKind
    table: ZoneKind
    banned: ZoneKind
    hand: ZoneKind
    world: CounterKind
    tracks: tuple[CounterKind, ...]
    points: tuple[CardField, ...]
    draw: Word
    play: Word
    ban: Word
    unban: Word
    lift: Word
    need: Word

    @classmethod
    def of(cls, tree: GameTree, tracks: Sequence[str]) -> "Terms | None":
        """None if a track's name was not understood."""
        zones, words = {each.name: each for each in tree.zones}, {each.verb: each for each in tree.words}
        counters = {each.name.casefold(): each for each in tree.counters}
        fields = {each.name.casefold(): each for each in tree.fields if not each.choices}
        names = [track.replace("_", " ").casefold() for track in tracks]
        if not all(name in counters and name in fields for name in names):
            return None
        return cls(
            *(zones["box"], zones["deck"], zones["table"], zones["banned pile"], zones["hand"]),
            counters["world"],
            tuple(counters[name] for name in names),
            tuple(fields[name] for name in names),
            *(words["draw"], words["play"], words["ban"], words["unban"], words["lift"], words["need"]),
        )
