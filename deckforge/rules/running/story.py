"""What has happened, as one seat saw it: typed facts, and the sentences that tell them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from deckforge.engine.events import CardPlayed, Event, Fact, GameEnded, Seat
from deckforge.names import counted, listing
from deckforge.rules.compiling.numbering import BOX
from deckforge.rules.parsing.english import singulars, with_s
from deckforge.rules.running.course import ENDLESS, UNFINISHED
from deckforge.rules.running.moves import zone_name
from deckforge.rules.running.watcher import EVERYONE, Entry, Watcher
from deckforge.rules.tree.parts import CardField

_MOST_NAMED = 6
_COURSE = {
    "skip": "will skip a turn",
    "extra turn": "will take another turn",
    "go next": "will go next",
    "lose": "is out of the game",
}


@dataclass(slots=True)
class CardsMoved(Fact):
    cards: tuple[str, ...]
    """Those that the reader knows."""
    count: int
    source: str
    to: str


@dataclass(slots=True)
class CounterChanged(Fact):
    counter: str
    before: int
    after: int


class Narrator:
    def __init__(self, watcher: Watcher, reader: Seat | None, names: Mapping[Seat, str]) -> None:
        self.watcher, self.machine, self.numbering = watcher, watcher.machine, watcher.machine.numbering
        self.mask = EVERYONE if reader is None else 1 << reader if isinstance(reader, int) else 1
        self.is_all_seeing = reader is None
        self.called = {seat: names.get(seat, f"Seat {seat}") for seat in range(self.numbering.players + 1)}

    def events(self) -> list[Event]:
        events, told = [], 0
        for _, group in groupby(enumerate(self.watcher.log), self._grouping):
            entries = [entry for _, entry in group]
            for seat, text, cards, fact in getattr(self, f"_{entries[0].what}")(entries):
                number, told = entries[0].move if entries[0].move > told else None, entries[0].move
                sentence = f"{text[:1].upper()}{text[1:]}" + "." * (text[-1] not in '."')
                events.append(
                    Event(
                        sentence,
                        seat or None,
                        entries[0].round,
                        number,
                        {},
                        tuple(dict.fromkeys(cards)),
                        fact or Fact(seat or None, entries[0].round),
                    )
                )
        if not self.machine.question and (ending := self.machine.ending):
            rounds = max(1, self.machine.round)
            events.append(
                Event(
                    self._ending(ending),
                    None,
                    rounds,
                    None,
                    {},
                    (),
                    GameEnded(None, rounds, ending, self.machine.winners),
                )
            )
        return events

    def _grouping(self, numbered: tuple[int, Entry]) -> Any:
        """Cards that move alike are told together, as are those of a deal."""
        index, entry = numbered
        if entry.what != "moved":
            return index
        _, source, to, actor, verb = entry.particulars
        return (entry.move, entry.round, source, self.numbering.zones[to], verb, actor)

    def _knows(self, seen_by: int) -> bool:
        return self.is_all_seeing or bool(seen_by & self.mask)

    def _name(self, card: int, seen_by: int = EVERYONE) -> str:
        if card <= self.numbering.players:
            return self.called[card]
        return self.numbering.names[card] if self._knows(seen_by) else "a card"

    def _zone(self, location: int) -> str:
        return zone_name(self.numbering, location, self.called)

    def _some(self, names: list[str], count: int) -> str:
        tally = Counter(names)
        if len(tally) > _MOST_NAMED or not names:
            return counted(count, "card") if count > 1 else "a card"
        parts = [name + f" ×{copies}" * (copies > 1) for name, copies in tally.items()]
        return listing(parts + [counted(count - len(names), "other card")] * (count > len(names)))

    def _moved(self, entries: list[Entry]) -> Iterator[Any]:
        for to in dict.fromkeys(entry.particulars[2] for entry in entries):
            alike = [entry for entry in entries if entry.particulars[2] == to]
            names = [
                self.numbering.names[entry.particulars[0]] for entry in alike if self._knows(entry.seen_by)
            ]
            _, source, _, actor, verb = alike[0].particulars
            cards = self._some(names, len(alike))
            fact: Fact = CardsMoved(
                actor or None, alike[0].round, tuple(names), len(alike), self._zone(source), self._zone(to)
            )
            if verb:
                word = self.machine.program.words[verb - 1]
                pattern = "{verb} {first}" if word.is_counted else word.pattern.replace(" {second}", " …")
                text = pattern.format(verb=with_s(word.verb), first=cards, amount="some")
                text = text if pattern.startswith("{first}") else f"{self.called[actor]} {text}"
                fact = (
                    CardPlayed(actor, alike[0].round, names[0])
                    if word.verb == "play" and len(names) == len(alike) == 1
                    else fact
                )
            else:
                origin = f" from {self._zone(source)}" if source > BOX else ""
                text = f"{cards} {'goes' if len(alike) == 1 else 'go'}{origin} to {self._zone(to)}"
            yield actor, text, names if len({*names}) <= _MOST_NAMED else (), fact

    def _performed(self, entries: list[Entry]) -> Iterator[Any]:
        number, (actor, source, first, second, amount, _), seen = entries[0].particulars
        word = self.machine.program.words[number]
        names = [
            self._name(card, seen_by) for card, seen_by in zip((source, first, second), seen, strict=True)
        ]
        text = word.pattern.format(verb=with_s(word.verb), first=names[1], second=names[2], amount=amount)
        if not word.pattern.startswith("{first}"):
            text = f"{names[0] if source and word.has_unit else self.called[actor]} {text}"
        shown = [
            name
            for name, card in zip(names, (source, first, second), strict=True)
            if card > self.numbering.players and name in text and name != "a card"
        ]
        yield actor, text, shown, None

    def _shown(self, entries: list[Entry]) -> Iterator[Any]:
        cards, actor, to = entries[0].particulars
        names = [self.numbering.names[card] for card in cards] * self._knows(entries[0].seen_by)
        some = listing(names) if names else self._some(names, len(cards))
        text = (
            f"reveals {some}"
            if to < 0
            else f"looks at {some}"
            if to == actor
            else f"shows {some} to {self.called[to]}"
        )
        yield actor, f"{self.called[actor]} {text}", names, None

    def _shuffled(self, entries: list[Entry]) -> Iterator[Any]:
        location = entries[0].particulars[1]
        yield self.numbering.zone_seats[location], f"{self._zone(location)} is shuffled", (), None

    def _arranged(self, entries: list[Entry]) -> Iterator[Any]:
        cards, chooser = entries[0].particulars
        text = (
            f"{self.called[chooser]} puts {counted(len(cards), 'card')} in order"
            if chooser
            else f"{counted(len(cards), 'card')} are mixed"
        )
        yield chooser, text, (), None

    def _counted(self, entries: list[Entry]) -> Iterator[Any]:
        number, owner, before, after = entries[0].particulars
        counter, is_player = self.machine.program.counters[number], owner <= self.numbering.players
        if counter.use == "limit" or not self._knows(entries[0].seen_by):
            return
        who, change = self._name(owner), abs(after - before)
        noun = (
            min(singulars(counter.name), key=lambda form: abs(len(counter.name) - 1 - len(form)))
            if change == 1
            else counter.name
        )
        if counter.use == "marker":
            holds = counter.holds
            value = (
                "none"
                if not after
                else holds.choices[after - 1]
                if isinstance(holds, CardField)
                else self._name(
                    after,
                    self.watcher.knowing(after)
                    if after > self.numbering.players and self.is_all_seeing
                    else EVERYONE,
                )
            )
            text = f"the {counter.name} is now {value}"
        elif counter.use == "state":
            text = f"{who} is {'now' if after else 'no longer'} {counter.name}"
        elif not owner:
            text = f"the {counter.name} {'are' if counter.name.endswith('s') else 'is'} now {after}"
        else:
            text = (
                f"{who} {'gains' if after > before else 'loses'} {change} {noun}"
                + f", and has {after}" * (counter.use != "bonus")
            )
        seat = owner if is_player else 0
        yield (
            seat,
            text,
            [who] * (not is_player),
            CounterChanged(seat or None, entries[0].round, counter.name, before, after),
        )

    def _rolled(self, entries: list[Entry]) -> Iterator[Any]:
        numbers, sides, actor = entries[0].particulars
        text = (
            f"flips {('heads', 'tails')[numbers[0] - 1]}"
            if (sides, len(numbers)) == (2, 1)
            else f"rolls {listing(map(str, numbers))}"
        )
        yield actor, f"{self.called[actor]} {text}", (), None

    def _chose(self, entries: list[Entry]) -> Iterator[Any]:
        seat, label = entries[0].particulars
        yield (
            seat,
            f'{self.called[seat]} chooses "{label}".'
            if self._knows(entries[0].seen_by)
            else f"{self.called[seat]} chooses in secret",
            (),
            None,
        )

    def _course(self, entries: list[Entry]) -> Iterator[Any]:
        what, seat = entries[0].particulars
        if what in _COURSE or what == "reverse":
            yield (
                seat,
                f"{self.called[seat]} {_COURSE[what]}" if what in _COURSE else "the turn order is reversed",
                (),
                None,
            )

    def _turn(self, entries: list[Entry]) -> Iterator[Any]:
        (seat,) = entries[0].particulars
        yield seat, f"it is {self.called[seat]}'s turn", (), None

    def _deal(self, entries: list[Entry]) -> Iterator[Any]:
        yield 0, f"deal {entries[0].particulars[0]} begins", (), None

    def _used(self, entries: list[Entry]) -> Iterator[Any]:
        card, seat = entries[0].particulars
        yield (
            seat,
            f"{self.called[seat]} uses {(name := self._name(card, entries[0].seen_by))}",
            [name] * (name != "a card"),
            None,
        )

    def _answered(self, entries: list[Entry]) -> Iterator[Any]:
        card, amount = entries[0].particulars
        who = self._name(card, entries[0].seen_by) if card else "a rule"
        yield (
            0,
            f"{who} stops that from happening"
            if amount is None
            else f"{who} changes the number to {max(0, amount)}",
            (),
            None,
        )

    def _spared(self, entries: list[Entry]) -> Iterator[Any]:
        card, seat = entries[0].particulars
        yield seat, f"{self._name(card, entries[0].seen_by)} does not affect {self.called[seat]}", (), None

    def _begun(self, entries: list[Entry]) -> Iterator[Any]:
        text, card = entries[0].particulars
        yield 0, f"in effect{f' on {self._name(card, entries[0].seen_by)}' * bool(card)}: {text}", (), None

    def _ending(self, ending: str) -> str:
        if ending == ENDLESS:
            return f"The game is stopped: {endless_cause(self.machine)}."
        if ending == UNFINISHED:
            return "The game is stopped, as it has reached the limit on its length."
        winners = [self.called[seat] for seat in self.machine.winners]
        return (
            f"The game is over. {listing(winners)} {'win' if winners[1:] else 'wins'}."
            if winners
            else "The game is over, and nobody wins."
        )


def endless_cards(machine: Any) -> list[str]:
    cards = [*(card for card, _ in machine.running), *machine.lately_run]
    return list(dict.fromkeys(machine.numbering.names[card] for card in cards if card))


def endless_cause(machine: Any) -> str:
    if names := endless_cards(machine):
        return f"{listing(names)} {'set each other off' if names[1:] else 'goes on'} without end"
    return "a rule goes on without end"
