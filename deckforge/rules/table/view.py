"""What one seat's page draws of a game with a rules file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Any

from deckforge.deck import markup
from deckforge.engine.events import Seat
from deckforge.engine.game import View
from deckforge.engine.screen import Screen
from deckforge.rules.running.moves import DONE, card_of, is_face_down, label_of, labels_of, options_of
from deckforge.rules.running.screen import SeenZone
from deckforge.rules.running.view import RulesView, view_of
from deckforge.rules.running.watcher import EVERYONE, Entry, Watcher
from deckforge.rules.tree.parts import ZoneKind

_PILE_WORDS = {"pile", "deck", "discard", "discards", "trash", "stock", "graveyard"}
_LATELY = 60  # entries of the log


@dataclass(frozen=True)
class SeatView(View[str]):
    seat: Seat
    seen: RulesView
    """It has moves only if the game itself asks this seat."""
    scene: dict[str, Any]

    @property
    def moves(self) -> Sequence[str]:
        return [choice["move"] for choice in self.scene["choices"]]

    def as_json(self) -> dict[str, Any]:
        return self.scene

    def screen(self) -> Screen[str]:
        return self.seen.screen()


def seat_view(
    watcher: Watcher, seat: Seat, asked: Seat | None, question: RulesView | None, *, is_pause: bool
) -> SeatView:
    """`question` is the seat's view if the game asks it something, and None in a mere pause."""
    seen = question or view_of(watcher, seat)
    scene = _SceneMaker(watcher, seen)
    choices = scene.choices() if question else []
    if asked == seat and not question:
        choices = [{"move": DONE, "label": DONE}]
    counters = [{"name": name, "seat": owner, "value": value} for name, owner, value in seen.counters]
    return SeatView(
        seat,
        seen,
        {
            "seat": seat,
            "zones": scene.zones(),
            "counters": counters,
            "asked": asked,
            "is_pause": is_pause,
            "question": scene.question() if question else None,
            "choices": choices,
            "round": seen.round,
            "deal": seen.deal,
            "out": list(seen.out),
        },
    )


class _SceneMaker:
    def __init__(self, watcher: Watcher, seen: RulesView) -> None:
        self.watcher, self.machine, self.seen = watcher, watcher.machine, seen
        self.numbering, self.bit = self.machine.numbering, watcher.bit_of(seen.seat)
        self.tree = self.numbering.tree
        self.faces = {card.name: face for face, card in enumerate(self.tree.cards)}
        self.moved = [entry for entry in watcher.log[-_LATELY:] if entry.what == "moved"]

    def question(self) -> dict[str, Any]:
        return {
            "text": self.seen.question,
            "picked": [*self._picked()],
            "refusals": dict(self._refusals()),
        }

    def choices(self) -> list[dict[str, Any]]:
        """One about a card says which: by its zone and its face."""
        options = dict(zip(labels_of(self.machine), options_of(self.machine), strict=False))
        asking, choices = self.machine.running[-1][0] if self.machine.running else 0, []
        for move in (self.seen.moves[index] for index in self.seen.order):
            choice: dict[str, Any] = {"move": move, "label": move}
            if move in options and (card := card_of(*options[move])):
                offer, value = options[move]
                if card <= self.numbering.players:
                    choice |= {"label": offer.label, "player": card}
                elif not is_face_down(self.machine, card):
                    choice |= {"label": label_of(self.machine, offer, value), "verb": offer.label}
                    choice |= self._pointer(card)
            elif (face := self._face(asking)) is not None and move.endswith(self.tree.cards[face].name):
                choice["own_face"] = face  # Like "spring Ink Cloud", when that card asks.
            choices.append(choice)
        return choices

    def zones(self) -> list[dict[str, Any]]:
        kinds = {zone.name: zone for zone in self.tree.zones}
        return [self._zone(zone, kinds[zone.name]) for zone in self.seen.zones]

    def _zone(self, zone: SeenZone, kind: ZoneKind) -> dict[str, Any]:
        location, shape = self.numbering.location(kind, zone.seat or 0), self._shape(kind)
        cards = [{"face": self.faces[name], "marks": dict(marks)} for name, marks in zone.cards]
        drawn = {"id": location, "name": zone.name, "seat": zone.seat, "size": zone.size, "shape": shape}
        if kind.has_piles:
            cards = [card | {"count": len([*alike])} for card, alike in groupby(cards)]
        elif shape == "row" and kind.seen_by == "everyone":
            cards.reverse()
            if not kind.is_personal and not kind.is_in_play:
                for card, number in zip(cards, self.machine.all_in(location), strict=True):
                    card["by"] = self._giver(number, location)
                drawn["last"] = self._last_taken(location)
        return drawn | {"cards": cards, "is_open": kind.seen_by == "everyone"}

    def _shape(self, kind: ZoneKind) -> str:
        private = [zone for zone in self.tree.zones if zone.seen_by == "owner" and not zone.is_in_play]
        if kind is min(private, key=lambda zone: zone.name != "hand", default=None):
            return "hand"
        if kind.is_in_play or kind.has_piles:
            return "row"
        is_spread = kind.seen_by == "everyone" and not kind.is_personal
        return "row" if is_spread and _PILE_WORDS.isdisjoint(kind.name.split()) else "pile"

    def _giver(self, card: int, location: int) -> int | None:
        """The seat from which it came there, if that was lately."""
        for entry in reversed(self.moved):
            if entry.particulars[0] == card and entry.particulars[2] == location:
                return self.numbering.zone_seats[entry.particulars[1]] or None
        return None

    def _last_taken(self, location: int) -> dict[str, Any] | None:
        """Cards that left together, as a trick does before its last card has been seen."""
        left = [entry for entry in self.moved if entry.particulars[1] == location]

        def is_with_the_last(entry: Entry) -> bool:
            return (entry.move, entry.particulars[2]) == (left[-1].move, left[-1].particulars[2])

        cards = [entry.particulars[0] for entry in takewhile(is_with_the_last, reversed(left))][::-1]
        if len(cards) < 2:
            return None
        return {
            "seat": self.numbering.zone_seats[left[-1].particulars[2]] or None,
            "cards": [{"face": self.numbering.kinds[card], "marks": {}} for card in cards],
        }

    def _face(self, card: int) -> int | None:
        is_known = card in self.numbering.cards and self.watcher.knowing(card) & self.bit
        return self.numbering.kinds[card] if is_known else None

    def _pointer(self, card: int) -> dict[str, Any]:
        """In an open row, `places` are those of the card and of any just like it."""
        location = self.machine.locations[card]
        kind = self.numbering.zones[location]
        pointer: dict[str, Any] = {"zone": location, "face": self.numbering.kinds[card]}
        if (
            kind
            and self.watcher.sees[location] == EVERYONE
            and self._shape(kind) == "row"
            and not kind.has_piles
        ):
            alike = self.machine.likeness(card)
            cards = self.machine.all_in(location)
            pointer["places"] = [at for at, each in enumerate(cards) if self.machine.likeness(each) == alike]
        return pointer

    def _picked(self) -> Iterator[int]:
        """The faces of the cards that the seat has just chosen in secret, which have not moved yet."""
        for entry in takewhile(lambda entry: entry.what == "chose", reversed(self.watcher.log)):
            seat, label, offer, is_secret = entry.particulars
            if seat == self.seen.seat and is_secret and offer and offer.sort == "card":
                name = label.removeprefix(f"{offer.label} ")
                yield from [self.faces[name]] if name in self.faces else ()

    def _refusals(self) -> Iterator[tuple[str, str]]:
        """By face, the rule that keeps a card from being chosen."""
        program = self.machine.program
        assert self.machine.question
        offers = program.questions[self.machine.question[0]].offers
        for (offer, card), citation in self.watcher.refusals.items():
            is_of_a_card = offer < len(offers) and offers[offer].sort in ("card", "target")
            if is_of_a_card and citation >= 0 and (face := self._face(card or 0)) is not None:
                yield str(face), markup.plain(program.citations[citation].text)
