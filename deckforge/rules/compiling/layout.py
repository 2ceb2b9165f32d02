"""Fills in the tables that a machine runs by, once the code has given every counter its place."""

from typing import Literal

from deckforge import limits
from deckforge.rules.compiling.numbering import BOX, NOWHERE, UNMADE, Numbering
from deckforge.rules.compiling.program import Program
from deckforge.rules.compiling.survey import Usage
from deckforge.rules.tree.parts import ZoneKind
from deckforge.rules.tree.steps import Occasion
from deckforge.rules.tree.values import CounterValue, Value

_EDGES: tuple[Literal["start", "end"], ...] = ("start", "end")


def lay_out(program: Program, usage: Usage) -> None:
    numbering, most = program.numbering, limits.GAME_NUMBER
    for listeners in program.listeners:
        listeners.locations = [
            _from_seat(numbering, listeners.zones, seat or 1) for seat in range(numbering.players + 1)
        ]
    program.is_special = [
        zone is None or zone.has_piles or (zone.is_in_play and usage.marks_cards) for zone in numbering.zones
    ]
    program.bounds = [
        (-most if each.least is None else each.least, most if each.most is None else each.most)
        for each in program.counters
    ]
    program.opening, program.has_owners = _opening(numbering), usage.has_owners
    program.scorers = [_scorers(numbering, ranking.measure) for ranking in numbering.tree.rankings]
    moments = (Occasion(edge, period) for edge in _EDGES for period in ("turn", "round", "game"))
    program.has_moments = usage.settles or any(map(usage.is_watched, moments))
    starts = [*numbering.counter_start.values(), len(numbering.first_values)]
    for (counter, start), end in zip(numbering.counter_start.items(), starts[1:], strict=True):
        # A marker's card means nothing once the cards are gathered for a new deal.
        period = "deal" if counter.holds == "card" else counter.resets
        if period:
            program.resets.setdefault(period, []).append((start, end))
        if "card" in counter.holders:
            program.card_counters.append(start)
        if counter.use == "bonus":
            program.bonuses.add(start)
        if counter.holds == "card":
            program.card_markers.append(start)


def _scorers(numbering: Numbering, measure: Value) -> list[list[int]]:
    """A player's score is their team's."""
    seats = range(numbering.players + 1)
    if isinstance(measure, CounterValue) and "team" in measure.counter.holders:
        return [[seat] for seat in seats]
    return [[other for other in seats if numbering.teams[other] == numbering.teams[seat]] for seat in seats]


def _from_seat(numbering: Numbering, zones: list[ZoneKind], first: int) -> list[int]:
    """Each player's zones from that seat on, and then the shared ones."""
    seats = [*range(first, numbering.players + 1), *range(1, first)]
    own = [numbering.location(zone, seat) for seat in seats for zone in zones if zone.is_personal]
    return own + [numbering.location(zone, 0) for zone in zones if not zone.is_personal]


def _opening(numbering: Numbering) -> tuple[list[list[int]], list[int], list[int]]:
    zones: list[list[int]] = [[] for _ in numbering.zones]
    locations = [NOWHERE] * len(numbering.kinds)
    for card in numbering.cards:
        locations[card] = UNMADE if numbering.tree.cards[numbering.kinds[card]].is_token else BOX
        zones[locations[card]].append(card)
    return zones, locations, [*range(numbering.players + 1), *[0] * len(numbering.cards)]
