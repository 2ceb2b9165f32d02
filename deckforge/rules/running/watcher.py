"""Follows a game, noting what happens and which seats can know it. Sets of seats are bits."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, NamedTuple, Self

from deckforge import limits
from deckforge.rules.running.machine import Machine
from deckforge.rules.tree.parts import CounterKind

EVERYONE = -1


class Entry(NamedTuple):
    what: str
    particulars: tuple[Any, ...]
    seen_by: int
    """Those who know its secret part, such as which card it was."""
    round: int
    move: int


class _Begun(NamedTuple):
    """The word that was last begun: its card, where the log then ended, and in which move."""

    card: int
    at: int
    move: int
    is_told: bool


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
        self.unusable: dict[int, int] = {}
        """The same by paid ability."""
        self._arrivals: dict[int, int] = {}
        """By card, the move in which it last went somewhere while all acted at once."""
        self._word = _Begun(0, 0, -1, False)

    def copy(self, machine: Machine) -> Self:
        twin = object.__new__(type(self))
        for name, part in vars(self).items():
            setattr(twin, name, copy(part) if name not in ("machine", "sees") else part)
        twin.machine = machine
        return twin

    def bit_of(self, seat: object) -> int:
        """Anyone but a player has the first bit, and knows only what everyone does."""
        return 1 << seat if isinstance(seat, int) and 0 < seat <= self.machine.numbering.players else 1

    def knowing(self, card: int) -> int:
        if card <= self.machine.numbering.players:
            return EVERYONE
        return self.sees[self.machine.locations[card]] | self.known.get(card, 0)

    def add(self, what: str, particulars: tuple[Any, ...], seen_by: int = EVERYONE) -> None:
        if len(self.log) < limits.STORY_EVENTS:
            self.log.append(Entry(what, particulars, seen_by, max(1, self.machine.round), len(self.moves)))

    def note(self, what: str, *particulars: Any) -> None:
        seen_by = EVERYONE
        match what, particulars:
            case "unusable", (ability, citation):
                self.unusable[ability] = citation
                return
            case "shown", (cards, actor, to):
                seen_by = EVERYONE if to < 0 else 1 << to
                if all(self.knowing(card) & 1 << actor for card in cards):
                    seen_by |= 1 << actor
                self.known |= {card: self.known.get(card, 0) | seen_by for card in cards}
            case "shuffled", (cards, _):
                self._forget(cards, EVERYONE)
            case "arranged", (cards, chooser):
                self._forget(cards, ~(1 << chooser) if chooser else EVERYONE)
            case "counted", (counter, owner, _, after):
                kind = self.machine.program.counters[counter]
                seen_by = self.knowing_counter(kind, owner)
                particulars += (self.knowing(after) if kind.holds == "card" else EVERYONE,)
            case "deal", _:
                self.known.clear()
            case "begun", (text, card, this):
                seen_by, particulars = self.knowing(this), (text, card, self.knowing(card))
            case "answered", (card, old, _):
                seen_by = self.knowing(card)
                particulars += (tuple(map(self.knowing, old.particulars[1:4])),)
            case "used" | "spared", (card, _):
                seen_by = self.knowing(card)
        self.add(what, particulars, seen_by)

    def moved(self, card: int, source: int, to: int, actor: int, verb: int, is_whole: bool) -> None:
        machine, sees = self.machine, self.sees
        if source == to and sees[source] == EVERYONE:
            return
        zone, left = machine.numbering.zones[source], machine.zones[source]
        if zone and zone.seen_by == "owner" and not is_whole and self.known:
            if any(card == value for _, _, value in machine.sealed):
                # It was picked before the cards that have come in since.
                left = [each for each in left if self._arrivals.get(each) != len(self.moves)]
            self._take_best_known(card, left)
            # Whoever sees neither end cannot tell which of its cards has gone.
            self._forget((card, *left), ~(sees[source] | sees[to]))
        seen_by = sees[source] | sees[to] | self.known.pop(card, 0)
        if seen_by & ~sees[to]:
            self.known[card] = seen_by
        self.add("moved", (card, source, to, actor, verb), seen_by)
        if machine.sealed:
            self._arrivals[card] = len(self.moves)
        if card == self._word.card:
            self._join_to_word(seen_by, bool(verb))

    def performed(self, word: int, event: tuple[int, ...], is_told_by_a_move: bool) -> None:
        # A word that hands its card on to another, as "play" may to "turn over", is the one to join.
        word_before = self._word
        if not (
            word_before.is_told and word_before.card == event[2] != 0 and word_before.move == len(self.moves)
        ):
            self._word = _Begun(event[2], len(self.log), len(self.moves), not is_told_by_a_move)
        if not is_told_by_a_move:
            seen_by = 1 << event[0] if word in self.machine.program.private_words else EVERYONE
            self.add("performed", (word, event, tuple(map(self.knowing, event[1:4]))), seen_by)

    def _join_to_word(self, seen_by: int, has_verb: bool) -> None:
        """So that "plays a Bear" comes before what it costs, and names the card that is then seen."""
        word, log = self._word, self.log
        self._word = word._replace(card=0)
        if word.move != len(self.moves) or len(log) >= limits.STORY_EVENTS:
            return
        if word.is_told:
            number, event, (source, first, second) = log[word.at].particulars
            log[word.at] = log[word.at]._replace(
                particulars=(number, event, (source, first | seen_by, second))
            )
        elif has_verb:
            log.insert(word.at, log.pop())

    def may_pick_in_secret(self, seat: int, location: int) -> None:
        """The seat is about to be offered cards from there, if it has any that fit."""

    def unasked(self) -> None:
        """The refusals were for a question that is over, or was never put."""
        self.refusals.clear()
        self.unusable.clear()

    def refused(self, offer: int, citations: Mapping[int | None, int]) -> None:
        self.refusals |= {(offer, value): citation for value, citation in citations.items()}

    def narrowed(self, offer: int, before: Any, after: Any, citation: int) -> None:
        self.refused(offer, dict.fromkeys({*before} - {*after}, citation))

    def knowing_counter(self, kind: CounterKind, owner: int) -> int:
        if not kind.is_private:
            return self.knowing(owner)
        if not (seat := self.machine.holders[owner]):
            return 0
        teams = self.machine.numbering.teams
        seats = (
            [each for each, team in enumerate(teams) if team == teams[seat]]
            if "team" in kind.holders
            else [seat]
        )
        return self.knowing(owner) & sum(1 << each for each in seats)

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
