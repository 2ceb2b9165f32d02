"""Sorts each option of a question into a situation, by what the seat that is asked can see."""

from bisect import bisect_left, bisect_right
from collections import Counter
from typing import Any, NamedTuple

from deckforge.rules.compiling.program import Offer, Program
from deckforge.rules.running.machine import ABILITIES_A_CARD, Machine
from deckforge.rules.tree.parts import CardField, GameSetting
from deckforge.rules.tree.steps import MoveCard, ShufflePile
from deckforge.rules.tree.values import Pile

STAGES = 6
"""How many a game of the usual length passes through."""
MOST_COUNTED = 4
DONE, PLAIN, NUMBER, NAMED, ABILITY, PLAYER, UNSEEN, IN_PLAY, ON_OFFER, HELD = range(10)
"""The forms of an option. The last four are cards."""
NOBODYS, OWN, ALLIED, HOSTILE = range(4)

Situation = tuple[int, int, int, Any, Any]
"""The form, the question, the offer, what is chosen, and what else bears on it."""


class Whereabouts(NamedTuple):
    form: int
    side: int
    zone: str


class Observer:
    def __init__(self, program: Program) -> None:
        self._program, self._numbering = program, program.numbering
        numbering, tree = program.numbering, program.numbering.tree
        seats = range(numbering.players + 1)
        self.sides = [[self._side(seat, other) for other in seats] for seat in seats]
        self.whereabouts = [
            [self._whereabouts(seat, at) for at in range(len(numbering.zones))] for seat in seats
        ]
        self._in_play = [
            [[at for at, each in enumerate(places) if each[:2] == (IN_PLAY, side)] for side in (OWN, HOSTILE)]
            for places in self.whereabouts
        ]
        self._copies = [
            slice(bisect_left(numbering.kinds, kind), bisect_right(numbering.kinds, kind))
            for kind in range(len(tree.cards))
        ]
        self._markers = [
            start
            for counter, start in numbering.counter_start.items()
            if "shared" in counter.holders and not counter.is_private
            if isinstance(counter.holds, CardField) and len(counter.holds.choices) == 2
        ]
        self._marks = [
            start
            for counter, start in numbering.counter_start.items()
            if "card" in counter.holders and counter.use == "counter" and not counter.is_private
        ]
        nodes = tree.nodes
        self._deals_unseen = any(isinstance(n, ShufflePile) and not n.pile.zone.is_personal for n in nodes)
        self._own_in_sight = [
            {
                at
                for at, zone in enumerate(numbering.zones)
                if zone and zone.seen_by != "nobody" and numbering.zone_seats[at] == seat
            }
            for seat in seats
        ]
        read = Counter(each.zone for each in nodes if isinstance(each, Pile))
        read.subtract(each.to.zone for each in nodes if isinstance(each, MoveCard))
        self._centres = [
            at
            for at, zone in enumerate(numbering.zones)
            if zone and read[zone] > 0 and zone.seen_by == "everyone"
            if not (zone.is_personal or zone.has_piles or zone is tree.zones[0])
        ]
        """Open piles that the rules look at, such as a trick."""

    def situations(self, machine: Machine, last_card: int, usual_rounds: float) -> list[Situation]:
        """One for each move. `last_card` is what the seat chose with the move before, if that was its own."""
        assert machine.question
        number, seat, options, may_stop = machine.question
        question, kinds, locations = self._program.questions[number], self._numbering.kinds, machine.locations
        offers, places = question.offers, self.whereabouts[seat]
        stage = min(int(machine.round * STAGES / usual_rounds), STAGES + 2)
        table = self._table(machine, seat, stage)
        found: list[Situation] = []
        for option in options:
            offer, value = option if question.is_menu else (0, option)
            sort = offers[offer].sort
            if sort != "card" and sort != "target" and sort != "player":
                found.append(self._abstract(machine, offer, offers[offer], value, table))
                continue
            if value <= self._numbering.players:
                side = self.sides[seat][value]
                found.append((PLAYER, number, offer, side, (stage, self._actor(machine, last_card))))
                continue
            place, kind = places[locations[value]], kinds[value]
            if (form := place.form) == HELD:
                found.append((form, number, offer, (kind, place), table))
            elif form == ON_OFFER:
                owned = self._owned(machine, seat, kind)
                found.append((form, number, offer, (kind, place), (stage, min(owned, MOST_COUNTED))))
            elif form == IN_PLAY:
                marks = sum([machine.counters[start + value] for start in self._marks])
                found.append((form, number, offer, (kind, place), (marks, self._actor(machine, last_card))))
            else:
                found.append((UNSEEN, number, offer, place, None))
        if may_stop:
            found.append((DONE, number, 0, None, stage))
        return found

    def _owned(self, machine: Machine, seat: int, kind: int) -> int:
        """Where a shared pile is shuffled, a seat may have been dealt cards that it has not seen."""
        copies = self._copies[kind]
        if self._deals_unseen:
            return sum(at in self._own_in_sight[seat] for at in machine.locations[copies])
        return machine.holders[copies].count(seat)

    def _table(self, machine: Machine, seat: int, stage: int) -> tuple[Any, ...]:
        """The stage, each side's cards in play, the two-way markers, and the centre's top card and size."""
        zones, top, size = machine.zones, -1, 0
        own, hostile = self._in_play[seat]
        for at in self._centres:
            if zones[at]:
                top, size = self._numbering.kinds[zones[at][-1]], min(len(zones[at]), MOST_COUNTED)
                break
        return (
            stage,
            min(sum([len(zones[at]) for at in own]), MOST_COUNTED),
            min(sum([len(zones[at]) for at in hostile]), MOST_COUNTED),
            tuple([machine.counters[slot] for slot in self._markers]),
            top,
            size,
        )

    def _actor(self, machine: Machine, last_card: int) -> int:
        """The kind of the card in play that was just chosen, such as an attacker; or else -1."""
        assert machine.question
        if self.whereabouts[machine.question[1]][machine.locations[last_card]].form == IN_PLAY:
            return self._numbering.kinds[last_card]
        return -1

    def _abstract(self, machine: Machine, index: int, offer: Offer, value: int, table: Any) -> Situation:
        assert machine.question
        number, seat, options, _ = machine.question
        kinds = self._numbering.kinds
        if offer.sort is None or isinstance(offer.sort, GameSetting):
            return PLAIN, number, index, value, table
        if offer.sort == "ability":
            return ABILITY, number, index, (kinds[value // ABILITIES_A_CARD], value % ABILITIES_A_CARD), table
        if isinstance(offer.sort, CardField):
            hands = (at for at, place in enumerate(self.whereabouts[seat]) if place[:2] == (HELD, OWN))
            held = sum(offer.sort.values[kinds[card]] == value for at in hands for card in machine.zones[at])
            return NAMED, number, index, value, min(held, MOST_COUNTED)
        return NUMBER, number, index, value, (len(options), table[0])

    def _side(self, seat: int, other: int) -> int:
        if not other:
            return NOBODYS
        if other == seat:
            return OWN
        return ALLIED if self._numbering.teams[other] == self._numbering.teams[seat] else HOSTILE

    def _whereabouts(self, seat: int, location: int) -> Whereabouts:
        zone, side = self._numbering.zones[location], self._side(seat, self._numbering.zone_seats[location])
        if zone is None:
            return Whereabouts(UNSEEN, side, "")
        if zone.is_in_play and zone.seen_by == "everyone":
            return Whereabouts(IN_PLAY, side, zone.name)
        # A move names its card, so a card that is offered from a hidden zone is seen too.
        return Whereabouts(ON_OFFER if zone.has_piles else HELD, side, zone.name)
