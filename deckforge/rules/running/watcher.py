"""Follows a game, noting what happens and which seats can know it. Sets of seats are bits."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from deckforge.rules.running.machine import Machine

EVERYONE = -1


class Entry(NamedTuple):
    what: str
    particulars: tuple[Any, ...]
    seen_by: int
    """Those who know its secret part, such as which card it was."""
    round: int
    move: int


class Watcher:
    def __init__(self, machine: Machine) -> None:
        self.machine, numbering = machine, machine.numbering
        masks = {"everyone": EVERYONE, "nobody": 0}
        self.sees = [
            masks.get(zone.seen_by, 1 << seat) if zone else 0
            for zone, seat in zip(numbering.zones, numbering.zone_seats, strict=True)
        ]
        self.known: dict[int, int] = {}
        """Who knows where a card is without seeing it there."""
        self.log: list[Entry] = []
        self.moves: list[tuple[int, str]] = []
        self.refusals: dict[tuple[int, int | None], int] = {}
        """For the coming question: by offer and value, the citation of what forbids it."""

    def copy(self, machine: Machine) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(
            {name: part if name in ("machine", "sees") else part.copy() for name, part in vars(self).items()}
        )
        twin.machine = machine
        return twin

    def knowing(self, card: int) -> int:
        if card <= self.machine.numbering.players:
            return EVERYONE
        return self.sees[self.machine.locations[card]] | self.known.get(card, 0)

    def add(self, what: str, particulars: tuple[Any, ...], seen_by: int = EVERYONE) -> None:
        self.log.append(Entry(what, particulars, seen_by, max(1, self.machine.round), len(self.moves)))

    def note(self, what: str, *particulars: Any) -> None:
        seen_by = EVERYONE
        match what, particulars:
            case "shown", (cards, actor, to):
                seen_by = (
                    EVERYONE if to < 0 else 1 << to | (1 << actor) * (self.knowing(cards[0]) >> actor & 1)
                )
                self.known |= {card: self.known.get(card, 0) | seen_by for card in cards}
            case "shuffled", (cards, _):
                self._forget(cards, EVERYONE)
            case "arranged", (cards, chooser):
                self._forget(cards, ~(1 << chooser))
            case "counted", (counter, owner, _, _):
                seen_by = self._knowing_counter(counter, owner)
            case "deal", _:
                self.known.clear()
            case "begun" | "answered" | "used" | "spared", _:
                card = particulars[1] if what == "begun" else particulars[0]
                seen_by = self.knowing(card)
        self.add(what, particulars, seen_by)

    def moved(self, card: int, source: int, to: int, actor: int, verb: int, is_whole: bool) -> None:
        machine, sees = self.machine, self.sees
        if source == to and sees[source] == EVERYONE:
            return
        zone, left = machine.numbering.zones[source], machine.zones[source]
        if zone and zone.seen_by == "owner" and not is_whole and self.known:
            self._take_best_known(card, left)
            # Whoever sees neither end cannot tell which of its cards has gone.
            self._forget((card, *left), ~(sees[source] | sees[to]))
        seen_by = sees[source] | sees[to] | self.known.pop(card, 0)
        if seen_by & ~sees[to]:
            self.known[card] = seen_by
        self.add("moved", (card, source, to, actor, verb), seen_by)

    def performed(self, word: int, event: tuple[int, ...]) -> None:
        self.add("performed", (word, event, tuple(map(self.knowing, event[1:4]))))

    def refused(self, offer: int, citations: Mapping[int | None, int]) -> None:
        self.refusals |= {(offer, value): citation for value, citation in citations.items()}

    def narrowed(self, offer: int, before: Any, after: Any, citation: int) -> None:
        self.refused(offer, dict.fromkeys({*before} - {*after}, citation))

    def _knowing_counter(self, counter: int, owner: int) -> int:
        kind, numbering = self.machine.program.counters[counter], self.machine.numbering
        if owner > numbering.players:
            return self.knowing(owner) & (1 << self.machine.holders[owner] if kind.is_private else EVERYONE)
        if not kind.is_private:
            return EVERYONE
        team = [seat for seat, each in enumerate(numbering.teams) if each == numbering.teams[owner]]
        return sum(1 << seat for seat in (team if "team" in kind.holders else [owner]))

    def _take_best_known(self, card: int, left: Iterable[int]) -> None:
        """Or playing one of two copies would show whether there was another."""
        kinds, known = self.machine.numbering.kinds, self.known
        for other in left:
            if kinds[other] == kinds[card]:
                mine, its = known.get(card, 0), known.get(other, 0)
                known[card], known[other] = mine | its, mine & its

    def _forget(self, cards: Iterable[int], seats: int) -> None:
        for card in cards:
            if mask := self.known.pop(card, 0) & ~seats:
                self.known[card] = mask
