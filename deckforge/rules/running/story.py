"""What has happened, as one seat saw it: typed facts, and the sentences that tell them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from deckforge.engine.events import CardPlayed, Event, Fact, GameEnded, Seat
from deckforge.names import counted, listing
from deckforge.rules.compiling.numbering import BOX, UNMADE
from deckforge.rules.parsing.english import singulars, with_s
from deckforge.rules.running.course import ENDLESS, UNFINISHED
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import zone_name
from deckforge.rules.running.watcher import EVERYONE, Entry, Watcher
from deckforge.rules.tree.parts import CardField, CounterKind
from deckforge.rules.tree.steps import Word

_MOST_NAMED = 6
_UNKNOWN = "a card"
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


class _Telling(NamedTuple):
    seat: int
    text: str
    cards: Sequence[str] = ()
    fact: Fact | None = None


class Narrator:
    """Each kind of entry in the log is told by the method of its name."""

    def __init__(self, watcher: Watcher, reader: Seat | None, names: Mapping[Seat, str]) -> None:
        self.watcher, self.machine, self.numbering = watcher, watcher.machine, watcher.machine.numbering
        self.is_all_seeing, self.bit = reader is None, watcher.bit_of(reader)
        self.called = {seat: names.get(seat, f"Seat {seat}") for seat in range(1, self.numbering.players + 1)}
        self.called[0] = "nobody"

    def events(self) -> list[Event]:
        events, moves_told = [], 0
        for entries in self._groups():
            first = entries[0]
            if first.what == "moved":
                tellings = list(self._moved(entries))
            else:
                tellings = [getattr(self, f"_{first.what}")(first)]
            for seat, text, cards, fact in filter(None, tellings):
                move, moves_told = first.move if first.move > moves_told else None, first.move
                sentence = text[:1].upper() + text[1:] + ("" if text[-1] in '."' else ".")
                fact = fact or Fact(seat or None, first.round)
                events.append(
                    Event(sentence, seat or None, first.round, move, {}, tuple(dict.fromkeys(cards)), fact)
                )
        if not self.machine.question and (ending := self.machine.ending):
            rounds = max(1, self.machine.round)
            ended = GameEnded(None, rounds, ending, self.machine.winners)
            events.append(Event(self._ending(ending), None, rounds, None, {}, (), ended))
        return events

    def _groups(self) -> Iterator[list[Entry]]:
        log = [entry for entry in self.watcher.log if self._is_noticed(entry)]
        verbs = {(entry.move, self._verb(entry)) for entry in log}
        told = [entry for entry in log if not self._is_told_by_its_deed(entry, verbs)]
        for _, group in groupby(enumerate(told), self._grouping):
            yield [entry for _, entry in group]

    def _is_noticed(self, entry: Entry) -> bool:
        if entry.what == "counted" and self.machine.program.counters[entry.particulars[0]].use == "limit":
            return False
        return entry.what not in ("counted", "begun") or self._knows(entry.seen_by)

    def _verb(self, entry: Entry) -> str:
        words = self.machine.program.words
        match entry.what, entry.particulars:
            case "moved", (_, _, _, _, int(verb)) if verb:
                return words[verb - 1].verb
            case "performed", (int(number), _, _):
                return words[number].verb
        return ""

    def _is_told_by_its_deed(self, entry: Entry, verbs: set[tuple[int, str]]) -> bool:
        if entry.what != "chose":
            return False
        _, label, _, is_secret = entry.particulars
        return not is_secret and " " not in label and (entry.move, label) in verbs

    def _grouping(self, numbered: tuple[int, Entry]) -> Any:
        """Cards that move alike are told together, as are those of a deal, and one seat's secret picks."""
        index, entry = numbered
        match entry.what, entry.particulars:
            case "moved", (_, source, to, actor, verb):
                return entry.move, entry.round, source, self.numbering.zones[to], verb, actor
            case "chose", (seat, _, _, True) if not self._knows(entry.seen_by):
                return "chose", seat, entry.round
            case "begun", _:
                return entry.move, entry.particulars
        return index

    # ---------- Names

    def _knows(self, seen_by: int) -> bool:
        return self.is_all_seeing or bool(seen_by & self.bit)

    def _name(self, card: int, seen_by: int = EVERYONE) -> str:
        if card <= self.numbering.players:
            return self.called[card]
        return self.numbering.names[card] if self._knows(seen_by) else _UNKNOWN

    def _cards(self, cards: Sequence[int], seen: Sequence[int]) -> list[str]:
        """The names of those that are cards, and known."""
        pairs = zip(cards, seen, strict=True)
        return [
            self.numbering.names[card]
            for card, by in pairs
            if card in self.numbering.cards and self._knows(by)
        ]

    def _zone(self, location: int) -> str:
        return zone_name(self.numbering, location, self.called)

    def _some(self, names: list[str], count: int) -> str:
        tally = Counter(names)
        if len(tally) > _MOST_NAMED or not names:
            return counted(count, "card") if count > 1 else _UNKNOWN
        parts = [f"{name} ×{copies}" if copies > 1 else name for name, copies in tally.items()]
        if count > len(names):
            parts.append(counted(count - len(names), "other card"))
        return listing(parts)

    def _deed(self, word: Word, verb: str, event: tuple[int, ...], seen: Sequence[int], amount: str) -> str:
        source, first, second = map(self._name, event[1:4], seen)
        pattern = "{verb} {first}" if word.is_counted else word.pattern
        text = _filled(
            pattern, verb=verb, first=first if event[2] else _UNKNOWN, second=second, amount=amount
        )
        if pattern.startswith("{first}"):
            return text
        return f"{source if event[1] and word.has_unit and word.objects else self.called[event[0]]} {text}"

    # ---------- Cards

    def _moved(self, entries: list[Entry]) -> Iterator[_Telling]:
        for to in dict.fromkeys(entry.particulars[2] for entry in entries):
            alike = [entry for entry in entries if entry.particulars[2] == to]
            names = self._cards([each.particulars[0] for each in alike], [each.seen_by for each in alike])
            _, source, _, actor, verb = alike[0].particulars
            cards, now = self._some(names, len(alike)), alike[0].round
            fact: Fact = CardsMoved(
                actor or None, now, tuple(names), len(alike), self._zone(source), self._zone(to)
            )
            if verb:
                word = self.machine.program.words[verb - 1]
                pattern = "{verb} {first}" if word.is_counted else word.pattern
                cards_act = pattern.startswith("{first}")
                said = word.verb if cards_act and len(alike) > 1 else with_s(word.verb)
                text = _filled(pattern, verb=said, first=cards, second="…", amount="some")
                text = text if cards_act else f"{self.called[actor]} {text}"
                if word.verb == "play" and len(names) == len(alike) == 1:
                    fact = CardPlayed(actor, now, names[0])
            else:
                text = f"{cards} {self._passage(source, to, len(alike) > 1)}"
            yield _Telling(actor, text, names if len({*names}) <= _MOST_NAMED else (), fact)

    def _passage(self, source: int, to: int, are_many: bool) -> str:
        be, go, leave = ("are", "go", "leave") if are_many else ("is", "goes", "leaves")
        if source == UNMADE:
            return f"{be} created in {self._zone(to)}"
        if source == to:
            return f"{be} moved within {self._zone(to)}"
        if to == BOX:
            return f"{leave} the game"
        return (
            f"{go} to {self._zone(to)}"
            if source == BOX
            else f"{go} from {self._zone(source)} to {self._zone(to)}"
        )

    def _performed(self, entry: Entry) -> _Telling:
        number, event, seen = entry.particulars
        word = self.machine.program.words[number]
        amount = str(event[4]) if self._knows(entry.seen_by) else "some"
        text = self._deed(word, with_s(word.verb), event, seen, amount)
        names, played = self._cards(event[1:4], seen), self._cards(event[2:3], seen[1:2])
        fact = CardPlayed(event[0], entry.round, played[0]) if word.verb == "play" and played else None
        return _Telling(event[0], text, [name for name in names if name in text], fact)

    def _shown(self, entry: Entry) -> _Telling:
        cards, actor, to = entry.particulars
        names = self._cards(cards, [entry.seen_by] * len(cards))
        some = listing(names) if names else self._some(names, len(cards))
        if to < 0:
            text = f"reveals {some}"
        else:
            text = f"looks at {some}" if to == actor else f"shows {some} to {self.called[to]}"
        return _Telling(actor, f"{self.called[actor]} {text}", names)

    def _shuffled(self, entry: Entry) -> _Telling:
        location = entry.particulars[1]
        return _Telling(self.numbering.zone_seats[location], f"{self._zone(location)} is shuffled")

    def _arranged(self, entry: Entry) -> _Telling | None:
        cards, chooser = entry.particulars
        if chooser:
            return _Telling(chooser, f"{self.called[chooser]} puts {len(cards)} cards in order")
        return _Telling(0, f"{len(cards)} cards are mixed") if cards[1:] else None

    # ---------- Numbers

    def _counted(self, entry: Entry) -> _Telling:
        number, owner, before, after, value_seen_by = entry.particulars
        counter, who = self.machine.program.counters[number], self._name(owner)
        if counter.use == "marker":
            text = f"the {counter.name} is now {self._held(counter, after, value_seen_by)}"
        elif counter.use == "state":
            text = f"{who} is {'now' if after else 'no longer'} {counter.name}"
        elif not owner:
            text = f"the {counter.name} {'are' if counter.name.endswith('s') else 'is'} now {after}"
        else:
            text = (
                f"{who} {'gains' if after > before else 'loses'} {_amount_of(counter, abs(after - before))}"
            )
            text += "" if counter.use == "bonus" else f", and has {after}"
        seat, cards = (owner, []) if owner <= self.numbering.players else (0, [who])
        if counter.holds == "card":
            # A card's number would say which it is.
            before, after = min(before, 1), min(after, 1)
        return _Telling(
            seat, text, cards, CounterChanged(seat or None, entry.round, counter.name, before, after)
        )

    def _held(self, marker: CounterKind, value: int, seen_by: int) -> str:
        if not value:
            return "none"
        return (
            marker.holds.choices[value - 1]
            if isinstance(marker.holds, CardField)
            else self._name(value, seen_by)
        )

    def _rolled(self, entry: Entry) -> _Telling:
        numbers, sides, actor = entry.particulars
        if (sides, len(numbers)) == (2, 1):
            return _Telling(actor, f"{self.called[actor]} flips {'heads' if numbers[0] == 1 else 'tails'}")
        return _Telling(actor, f"{self.called[actor]} rolls {listing(map(str, numbers))}")

    # ---------- Choices and the course of the game

    def _chose(self, entry: Entry) -> _Telling:
        seat, label, offer, is_secret = entry.particulars
        who, secretly = self.called[seat], "secretly " if is_secret else ""
        if not self._knows(entry.seen_by):
            return _Telling(seat, f"{who} chooses in secret" if is_secret else f"{who} chooses {_UNKNOWN}")
        if not offer or not offer.sort:
            return _Telling(seat, f'{who} {secretly}chooses "{label}".')
        chosen = label.removeprefix(offer.label).strip()
        if offer.sort in ("player", "target") and (other := chosen.removeprefix("seat ")).isdecimal():
            chosen = self.called.get(int(other), chosen)
        verb = with_s(offer.label) if offer.label in ("name", "guess", "bid") and not is_secret else "chooses"
        return _Telling(seat, f"{who} {secretly}{verb} {chosen}")

    def _course(self, entry: Entry) -> _Telling | None:
        what, seat = entry.particulars
        if what == "reverse":
            return _Telling(seat, "the turn order is reversed")
        return _Telling(seat, f"{self.called[seat]} {_COURSE[what]}") if what in _COURSE else None

    def _turn(self, entry: Entry) -> _Telling:
        (seat,) = entry.particulars
        return _Telling(seat, f"it is {self.called[seat]}'s turn")

    def _deal(self, entry: Entry) -> _Telling:
        return _Telling(0, f"deal {entry.particulars[0]} begins")

    def _ending(self, ending: str) -> str:
        if ending == ENDLESS:
            return f"The game is stopped: {endless_cause(self.machine)}."
        if ending == UNFINISHED:
            return "The game is stopped, as it has reached the limit on its length."
        if not (winners := [self.called[seat] for seat in self.machine.winners]):
            return "The game is over, and nobody wins."
        return f"The game is over. {listing(winners)} {'win' if winners[1:] else 'wins'}."

    # ---------- Abilities

    def _used(self, entry: Entry) -> _Telling:
        card, seat = entry.particulars
        text = f"{self.called[seat]} uses {self._name(card, entry.seen_by)}"
        return _Telling(seat, text, self._cards([card], [entry.seen_by]))

    def _answered(self, entry: Entry) -> _Telling:
        card, old, new, seen = entry.particulars
        cause, cards = (
            self._name(card, entry.seen_by) if card else "a rule",
            self._cards([card], [entry.seen_by]),
        )
        when, occasion = list(self.machine.program.topics)[old.topic]
        is_private = self._is_private(occasion.of) and not self.is_all_seeing
        if not new.is_cancelled:
            change = "changes the number" if is_private else f"makes it {new.amount} instead of {old.amount}"
            return _Telling(0, f"{cause} {change}", cards)
        event, amount = old.particulars, "any" if is_private else str(old.amount)
        if when == "after":
            return _Telling(0, f"{cause} cancels {self._name(event[2], seen[1])}", cards)
        if isinstance(word := occasion.of, Word):
            text = self._deed(word, f"does not {word.verb}", event, seen, amount)
        else:
            who = self._name(event[2] or event[0], seen[1])
            text = f"{who} does not {occasion.name} {amount} {occasion.of.name}"
        return _Telling(0, f"because of {cause}, {text}", cards)

    def _is_private(self, what: Any) -> bool:
        program = self.machine.program
        if isinstance(what, CounterKind):
            return what.is_private
        return any(program.words[number] is what for number in program.private_words)

    def _spared(self, entry: Entry) -> _Telling:
        card, seat = entry.particulars
        return _Telling(seat, f"{self._name(card, entry.seen_by)} does not affect {self.called[seat]}")

    def _begun(self, entry: Entry) -> _Telling:
        text, card, seen_by = entry.particulars
        return _Telling(
            0, f"in effect on {self._name(card, seen_by)}: {text}" if card else f"in effect: {text}"
        )


def _filled(pattern: str, **parts: str) -> str:
    """Not by `format`, since the rest of the pattern is the designer's text."""
    return " ".join(parts.get(word[1:-1], word) if word[:1] == "{" else word for word in pattern.split(" "))


def _amount_of(counter: CounterKind, amount: int) -> str:
    if amount != 1:
        return f"{amount} {counter.name}"
    return "1 " + min(
        sorted(singulars(counter.name)), key=lambda form: abs(len(counter.name) - 1 - len(form))
    )


def endless_cards(machine: Machine) -> list[str]:
    """Those that only started the loop are left out, where others are seen to go round."""
    running = Counter(card for card, _ in machine.running)
    cards = sorted([card for card, times in running.items() if times > 1] or machine.lately_run or running)
    return list(
        dict.fromkeys(machine.numbering.names[card] for card in cards if card in machine.numbering.cards)
    )


def endless_cause(machine: Machine) -> str:
    if names := endless_cards(machine):
        return f"{listing(names)} {'set each other off' if names[1:] else 'goes on'} without end"
    return "a rule goes on without end"
