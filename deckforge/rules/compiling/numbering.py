"""Gives a number to each card, zone and counter of one setup. Only such numbers reach the generated code."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

from deckforge import limits
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CounterKind, GameSetting, ZoneKind

NOWHERE, UNMADE, BOX = 0, 1, 2
"""Locations: that of players and of no card, that of tokens yet to be created, and the box."""


class Numbering:
    """Seats count from 1, and cards follow them. What each player has, seat 0 has a place for too."""

    def __init__(self, tree: GameTree, players: int, settings: Mapping[GameSetting, Any]) -> None:
        self.tree, self.players = tree, players
        copies = [limits.TOKENS if card.is_token else card.copies for card in tree.cards]
        self.kinds = [-1] * (players + 1) + [kind for kind, count in enumerate(copies) for _ in range(count)]
        self.cards = range(players + 1, len(self.kinds))
        self.names = ["nothing", *(f"seat {seat}" for seat in range(1, players + 1))]
        self.names += (tree.cards[self.kinds[card]].name for card in self.cards)
        self.teams = [0, *((seat - 1) % (tree.teams or players) + 1 for seat in range(1, players + 1))]

        self.zone_start: dict[ZoneKind, int] = {}
        self.zones: list[ZoneKind | None] = [None, None]
        self.zone_seats = [0, 0]
        for zone in tree.zones:
            self.zone_start[zone] = len(self.zones)
            self.zones += [None, *[zone] * players] if zone.is_personal else [zone]
            self.zone_seats += range(players + 1) if zone.is_personal else [0]

        self.face_down = {
            at
            for at, zone in enumerate(self.zones)
            if zone and zone.is_in_play and zone.seen_by != "everyone"
        }
        """The locations whose cards can be picked by those who cannot see them."""

        self.counter_start: dict[CounterKind, int] = {}
        self.first_values: list[int] = []
        self.settings = {
            each: _as_number(each, value) for each, value in settings.items() if each.form != "cards"
        }
        kind_of = {card.name: kind for kind, card in enumerate(tree.cards)}
        self.lists = {
            each: {kind_of[name] for name in value}
            for each, value in settings.items()
            if each.form == "cards"
        }

    def counter(self, counter: CounterKind) -> int:
        """Where its values start. Only counters that are used are given room."""
        if counter not in self.counter_start:
            self.counter_start[counter] = len(self.first_values)
            self.first_values += [counter.start] * (1 if "shared" in counter.holders else self.players + 1)
            if "card" in counter.holders or counter.use == "state":
                self.first_values += [0] * len(self.cards)
        return self.counter_start[counter]

    def slot(self, counter: CounterKind, owner: int) -> int:
        if "shared" in counter.holders:
            return self.counter(counter)
        return self.counter(counter) + (self.teams[owner] if "team" in counter.holders else owner)

    def copy_number(self, card: int) -> int:
        """Which of its kind it is, from 1."""
        return card - bisect_left(self.kinds, self.kinds[card]) + 1

    def location(self, zone: ZoneKind, seat: int) -> int:
        return self.zone_start[zone] + (seat if zone.is_personal else 0)


def _as_number(setting: GameSetting, value: Any) -> int:
    return setting.choices.index(value) + 1 if setting.form == "choice" else int(value)
