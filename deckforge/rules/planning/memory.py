"""Watches a game as one seat, and keeps its guesses up with what that seat sees."""

from collections import defaultdict
from typing import Any

from deckforge.rules.compiling.numbering import BOX
from deckforge.rules.planning.guesses import HiddenGuesses
from deckforge.rules.planning.renumbering import mark_cards
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.watcher import EVERYONE, Watcher


class RememberingWatcher(Watcher):
    def __init__(self, machine: Machine, seat: int, is_from_the_start: bool) -> None:
        super().__init__(machine)
        self.seat, self._bit, self._kinds = seat, 1 << seat, machine.numbering.kinds
        self.is_hand = [
            bool(zone) and getattr(zone, "seen_by", "") == "owner" for zone in machine.numbering.zones
        ]
        self.events = 0
        self._picked = self._luck_before = 0
        """The card that the last move chose, and how much luck there had been by then."""
        self.own_values: defaultdict[int, list[int]] = defaultdict(list)
        """By counter, what the seat's own has held."""
        self.secret_counters: set[tuple[int, int]] = set()
        """Each counter and owner whose value has changed unseen."""
        self._begin()
        if not is_from_the_start:
            self.guesses.mix(card for card in self.guesses.of if machine.locations[card] > BOX)

    def _begin(self) -> None:
        mark_cards(self.machine)
        self.guesses = HiddenGuesses()
        self.unseen: defaultdict[int, set[int]] = defaultdict(set)
        """By location."""
        for card in self.machine.numbering.cards:
            if self._is_out_of_sight(location := self.machine.locations[card]):
                self.guesses.hide(card, self._kinds[card])
                self.unseen[location].add(card)

    def _is_out_of_sight(self, location: int) -> bool:
        return location >= BOX and not self.sees[location] & self._bit

    def add(self, what: str, particulars: tuple[Any, ...], seen_by: int = EVERYONE) -> None:
        super().add(what, particulars, seen_by)
        self.events += 1

    def knows(self, card: int) -> bool:
        return bool(self.knowing(card) & self._bit)

    def note(self, what: str, *particulars: Any) -> None:
        super().note(what, *particulars)
        match what, particulars:
            case "shown", (cards, _, _):
                for card in filter(self.knows, cards):
                    self.see(card)
            case "shuffled" | "arranged", (cards, _):
                self.guesses.mix(card for card in cards if not self.knows(card) and card in self.guesses.of)
            case "counted", (counter, owner, _, value):
                kind = self.machine.program.counters[counter]
                if owner == self.seat:
                    self.own_values[counter].append(value)
                elif kind.is_private and not self.knowing_counter(kind, owner) & self._bit:
                    self.secret_counters.add((counter, owner))
            case "deal", _:
                self._begin()

    def before_move(self, seat: int, card: int) -> None:
        """The watcher counts the moves, but their labels are not needed here."""
        self.moves.append((seat, ""))
        self._picked, self._luck_before = card, len(self.machine.luck)

    def see(self, card: int) -> None:
        """The card stays where it is."""
        kind, guesses, location = self._kinds[card], self.guesses, self.machine.locations[card]
        if card in guesses.of and guesses.of[card].stock != {kind: 1}:
            hand = [each for each in self.unseen[location] if not self.knows(each)]
            guesses.uncover(card, kind, {card, *hand} if self.is_hand[location] else [card])
            guesses.hide(card, kind)

    def moved(self, card: int, source: int, to: int, actor: int, verb: int, is_whole: bool) -> None:
        super().moved(card, source, to, actor, verb, is_whole)
        guesses, kind = self.guesses, self._kinds[card]
        if card in guesses.of:
            among = self.unseen[source] if self._could_be_any(card, source, is_whole) else {card}
            if self.knows(card):
                known = [each for each in among if each != card and self.knows(each)]
                guesses.uncover(card, kind, among - {*known})
            else:
                guesses.mix(each for each in among if not self.knows(each))
            self.unseen[source].discard(card)
        if self._is_out_of_sight(to):
            self.unseen[to].add(card)
            if card not in guesses.of:
                guesses.hide(card, kind)

    def _could_be_any(self, card: int, source: int, is_whole: bool) -> bool:
        """Whether the seat cannot tell from which place in its zone the card came."""
        if self.is_hand[source]:
            return True
        luck = self.machine.luck
        was_rolled_for = len(luck) > self._luck_before and luck[-1][0] is None
        return not is_whole and (card == self._picked or was_rolled_for)
