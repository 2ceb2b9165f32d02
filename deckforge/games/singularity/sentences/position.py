"""A game's position as the rules machine holds it. Whatever touches the table is passed on to the board."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from deckforge import limits
from deckforge.engine.events import Fact, Seat
from deckforge.games.singularity import deeds
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.laws import TRACKS, as_totals, minus, plus
from deckforge.games.singularity.memory import SentenceMemory, key_of_ban_on
from deckforge.games.singularity.sentences.terms import Terms
from deckforge.games.singularity.variants import WORLD
from deckforge.rules.compiling.numbering import BOX, UNMADE
from deckforge.rules.compiling.program import COURSES, Program
from deckforge.rules.running.helpers import announce
from deckforge.rules.running.machine import Listener, Machine, orders_of
from deckforge.rules.running.position import OverLimit
from deckforge.rules.tree.steps import Occasion


class Compiled(NamedTuple):
    """The sentences for one size of table, at which the world has the last seat. Places are locations."""

    program: Program
    terms: Terms
    first_copies: list[int]
    """By a card's number in the game, the machine's number for its first copy."""
    decrees: range
    goal: int
    deck: int
    table: int
    banned: int
    hands: int
    """Add the seat."""
    track_slots: list[int]
    target_question: int
    has_bonuses: bool
    """Whether a lasting rule can change the tracks or the target, and so may depend on a hand."""


class SentencePosition(Machine):
    """A `card` is one copy, as the machine numbers it. A `number` is the game's, shared by copies."""

    def __init__(self, compiled: Compiled, board: Board, memory: SentenceMemory) -> None:
        super().__init__(compiled.program)
        self.compiled, self.board, self.memory = compiled, board, memory
        self.world = self.numbering.players
        self.target = board.laws.target
        self.bans_on: dict[int, int] = {}
        """By a Technology's number, the card or the token that bans it."""
        self.deeds: list[Fact] = []
        self.has_played = False

    def copy(self) -> Self:
        twin = super().copy()
        vars(twin).update(vars(self), bans_on=self.bans_on.copy(), deeds=[])
        return twin

    # ---------- Handing over, and back

    def set_out(
        self,
        hands: Sequence[Sequence[int]],
        deck: Sequence[int],
        seated: tuple[int, ...],
        active: Seat,
        rounds: int,
    ) -> None:
        compiled, board, memory = self.compiled, self.board, self.memory
        self.orders, self.active = orders_of(seated, self.world), self.number_of_seat(active)
        self.deal, self.round, self.turn = 1, rounds, memory.turn
        self.lasting, self.history = memory.lasting, memory.lately
        self.counters[: len(memory.marks)] = memory.marks
        self.counters[self.numbering.counter(compiled.terms.world)] = self.world
        for slot, points in zip(compiled.track_slots, board.totals, strict=True):
            self.counters[slot] = points
        self.zones[BOX], self.zones[UNMADE] = [], []
        locations, holders, unused = self.locations, self.holders, compiled.first_copies.copy()
        locations[self.world + 1 :] = [UNMADE] * len(self.numbering.cards)

        def deal(numbers: Sequence[int], location: int, seat: int = 0) -> int:
            zone, card = self.zones[location], 0
            for number in numbers:
                card = unused[number]
                unused[number] += 1
                zone.append(card)
                locations[card], holders[card] = location, seat
            return card

        bans, decrees = dict(ban[::-1] for ban in board.bans), iter(compiled.decrees)
        for key, seat in memory.laid.items():
            if key >= 0 and (board.active | board.banned) >> key & 1:
                place = compiled.banned if board.banned >> key & 1 else compiled.table
                deal((key,), place, self.number_of_seat(seat))
            elif key < 0 and (target := key_of_ban_on(key)) in bans:
                if board.decreed >> target & 1:
                    self.bans_on[target] = token = next(decrees)
                    self.relocate(token, compiled.table, self.number_of_seat(seat))
                else:
                    self.bans_on[target] = deal((bans[target],), compiled.table, self.number_of_seat(seat))
        deal(board.spent, BOX)
        for seat, hand in enumerate(hands, 1):
            deal(hand, compiled.hands + seat, seat)
        deal(deck, compiled.deck)
        self.owners = holders.copy()

    def hands(self) -> list[list[int]]:
        return [self.numbers_in(self.compiled.hands + seat) for seat in range(1, self.world)]

    def deck(self) -> list[int]:
        return self.numbers_in(self.compiled.deck)

    def remembered(self) -> SentenceMemory:
        size, counters = len(self.locations), self.counters
        is_marked = any(any(counters[start : start + size]) for start in self.program.card_counters)
        marks = tuple(counters) if is_marked else ()
        return self.memory._replace(lasting=self.lasting, marks=marks, lately=self.history)

    def numbers_in(self, location: int) -> list[int]:
        kinds = self.numbering.kinds
        return [kinds[card] for card in self.zones[location]]

    def number_of_seat(self, seat: Seat) -> int:
        return self.world if isinstance(seat, str) else seat

    def seat_of(self, player: int) -> Seat:
        return WORLD if player == self.world else player

    def copy_in_play(self, number: int) -> int:
        """Of a Technology or an Event."""
        kinds, compiled = self.numbering.kinds, self.compiled
        return next(
            c for c in (*self.zones[compiled.table], *self.zones[compiled.banned]) if kinds[c] == number
        )

    def target_of(self, ban: int) -> int | None:
        for target, card in self.bans_on.items():
            if card == ban:
                return target
        return None

    def age_of(self, card: int) -> int:
        """The lower the older. A card that is not on the table comes after all that are."""
        target, keys = self.target_of(card), [*self.memory.laid]
        key = self.numbering.kinds[card] if target is None else key_of_ban_on(target)
        is_there = self.locations[card] in (self.compiled.table, self.compiled.banned)
        return keys.index(key) if is_there and key in keys else len(keys)

    # ---------- Telling

    @property
    def source(self) -> int | None:
        card = self.running[-1][0] if self.running else 0
        return self.numbering.kinds[card] if card else None

    def about(self, player: int) -> tuple[Seat | None, int, int | None, Board]:
        """The fields that every deed starts with."""
        return self.seat_of(player) if player else None, self.round, self.source, self.board

    def where(self, location: int) -> deeds.Where:
        if seat := self.zone_seats[location]:
            return seat
        if location == self.compiled.deck:
            return "deck"
        return "out" if location in (BOX, UNMADE) else "table"

    # ---------- Cards

    def relocate(self, card: int, to: int, holder: int = 0, is_under: bool = False) -> None:
        """Only in the machine's own zones."""
        if card in (zone := self.zones[self.locations[card]]):
            zone.remove(card)
        self.zones[to].insert(0 if is_under else len(self.zones[to]), card)
        self.locations[card], self.ticks = to, self.ticks + 1
        if holder:
            self.holders[card] = self.owners[card] = holder

    def move(self, card: int, to: int, actor: int = 0, verb: int = 0, is_under: bool = False) -> None:
        compiled, origin, number = self.compiled, self.locations[card], self.numbering.kinds[card]
        seat, was, now = self.zone_seats[to], self.where(origin), self.where(to)
        has_no_hand = self.numbering.zones[to] is None or (seat and seat not in self.orders[0])
        if has_no_hand or origin <= UNMADE or (was == now and now != "deck"):
            return
        if card in compiled.decrees:
            self.lift(card, actor)
            return
        if now == "table":
            board = self.board
            if not board.rules.cards[number].stays or (board.active | board.banned) >> number & 1:
                return
            self.board = board.adding(number)
            self.memory = self.memory.laying(number, self.seat_of(seat := actor or self.active))
        elif was == "table":
            self._leave_table(card, actor)
        self.relocate(card, to, seat, is_under)
        if "out" in (was, now):
            self.note_spent()
        known_to: tuple[Seat, ...] | None = tuple(each for each in (was, now) if isinstance(each, int))
        known_to = None if {was, now} & {"table", "out"} else known_to
        now = "under the deck" if is_under and now == "deck" else now
        self._tell_move(deeds.CardsSent(*self.about(actor), (number,), was, now, known_to=known_to))
        if "table" in (was, now) or self.compiled.has_bonuses:
            self.recount()

    def move_all(self, source: int, to: int, actor: int = 0) -> None:
        for card in self.zones[source].copy():
            self.move(card, to, actor)

    def _tell_move(self, deed: deeds.CardsSent) -> None:
        last = self.deeds[-1] if self.deeds else None
        if isinstance(last, deeds.CardsSent) and all(
            getattr(last, part) == getattr(deed, part) for part in ("seat", "source", "origin", "to")
        ):
            deed.cards = (*last.cards, *deed.cards)
            self.deeds[-1] = deed
        elif deed.source is not None:  # A turn's own draw goes untold.
            self.deeds.append(deed)

    def _leave_table(self, card: int, actor: int) -> None:
        number = self.numbering.kinds[card]
        if self.target_of(card) is not None:
            self.lift(card, actor)
        else:
            if number in self.bans_on:
                self.lift(self.bans_on[number], actor)
            self.board = self.board.removing(number)
        for start in self.program.card_counters:
            self.counters[start + card] = 0
        self.lasting = tuple(each for each in self.lasting if each.card != card)

    def note_spent(self) -> None:
        self.board = self.board.spending(tuple(self.numbers_in(BOX)))

    def put_ban(self, ban: int, target: int, actor: int) -> None:
        """In the machine's zones, once the board has it."""
        self.relocate(self.copy_in_play(target), self.compiled.banned)
        self.relocate(ban, self.compiled.table, actor)
        self.bans_on[target] = ban

    def take_ban(self, target: int) -> None:
        """From the machine's zones, once the board has lost it."""
        ban = self.bans_on.pop(target)
        self.relocate(ban, UNMADE if ban in self.compiled.decrees else BOX)
        self.relocate(self.copy_in_play(target), self.compiled.table)
        self.zones[self.compiled.table].sort(key=self.age_of)

    def ban(self, card: int, actor: int, source: int) -> None:
        number, before = self.numbering.kinds[card], self.board
        token = next(each for each in self.compiled.decrees if each not in self.bans_on.values())
        self.board = before.banning(self.numbering.kinds[source], number)
        self.memory = self.memory.laying(key_of_ban_on(number), self.seat_of(actor))
        self.put_ban(token, number, actor)
        self.deeds.append(
            deeds.BanChanged(*self.about(actor), number, minus(self.board.totals, before.totals))
        )

    def lift(self, ban: int, actor: int) -> None:
        number, before = self.target_of(ban), self.board
        assert number is not None
        self.board = before.lifting(number)
        self.take_ban(number)
        self.note_spent()
        self.deeds.append(
            deeds.BanChanged(*self.about(actor), number, minus(self.board.totals, before.totals))
        )

    def show(self, cards: Any, actor: int, to: int) -> None:
        self.ticks += bool(cards)
        if cards:
            numbers = tuple(self.numbering.kinds[card] for card in cards)
            origin, known_to = self.where(self.locations[cards[0]]), None if to < 0 else (self.seat_of(to),)
            self.deeds.append(deeds.CardsShown(*self.about(actor), numbers, origin, known_to=known_to))

    def arrange(self, order: tuple[int, ...], chooser: int = 0) -> None:
        if order and self.where(self.locations[order[0]]) == "deck":
            super().arrange(order, chooser)
            numbers, known_to = tuple(self.numbering.kinds[card] for card in order), (self.seat_of(chooser),)
            self.deeds.append(deeds.CardsOrdered(*self.about(chooser), numbers, known_to=known_to))

    def shuffle(self, location: int) -> None:
        """The order of the table is history, and that of a hand means nothing."""
        if location == self.compiled.deck and self.zones[location]:
            super().shuffle(location)
            self.deeds.append(deeds.DeckShuffled(*self.about(0)))

    def roll(self, dice: int, sides: int, actor: int) -> int:
        total = super().roll(dice, sides, actor)
        self.deeds.append(deeds.DiceRolled(*self.about(actor), total, sides))
        return total

    # ---------- The tracks

    def count(self, slot: int, value: int, counter: int, owner: int) -> None:
        if slot not in (slots := self.compiled.track_slots):
            super().count(slot, value, counter, owner)
        elif change := max(0, min(value, limits.GAME_NUMBER)) - self.counters[slot]:
            granted = plus(self.memory.granted, as_totals(change if each == slot else 0 for each in slots))
            self.memory, self.ticks = self.memory._replace(granted=granted), self.ticks + 1
        self.recount(self.source)

    def recount(self, source: int | None = None) -> None:
        """A bonus that looks at the tracks sees them without bonuses, or it could depend on itself."""
        compiled, before, cards = self.compiled, self.board, self.board.rules.cards
        start, table, kinds = before.rules.settings.start, self.zones[compiled.table], self.numbering.kinds
        totals = plus((start, start, start), self.memory.granted)
        for number in before.played:
            if before.active >> number & 1:
                totals = plus(totals, cards[number].points)
        bonus = [0, 0, 0]
        for slot, points in zip(compiled.track_slots, totals, strict=True):
            self.counters[slot] = max(0, points)
        for track, field in zip(TRACKS, compiled.terms.points, strict=True):
            if value_of := self.program.fields.get(field.name):
                bonus[track] = sum(value_of(self, card) - field.values[kinds[card]] for card in table)
        totals = as_totals(max(0, points + more) for points, more in zip(totals, bonus, strict=True))
        for slot, points in zip(compiled.track_slots, totals, strict=True):
            self.counters[slot] = points
        target = self._target()
        self.board = before.showing(totals, target)
        if totals != before.totals:
            self.deeds.append(
                deeds.TracksMoved(None, self.round, source, self.board, minus(totals, before.totals))
            )
        if target != self.target:
            self.target = target
            self.deeds.append(deeds.TargetMoved(None, self.round, None, self.board))

    def _target(self) -> int:
        usual = self.board.rules.settings.target
        if (topic := self.program.topics.get(("before", Occasion("word", self.compiled.terms.need)))) is None:
            return usual
        ticks, outcome = self.ticks, self.outcome
        announce(self, 0, topic, (self.active, 0, self.compiled.goal, 0, usual, 0), True)
        target, self.ticks, self.outcome = self.outcome[1], ticks, outcome
        return max(1, target)

    # ---------- Turns and rules

    def change_course(self, what: int, player: int) -> None:
        if not player:
            return
        seat, memory = self.seat_of(player), self.memory
        if len(memory.skips) + len(memory.owed) >= limits.LASTING_EFFECTS:
            raise OverLimit
        if COURSES[what] == "skip":
            self.memory = memory._replace(skips=(*memory.skips, seat))
            self.deeds.append(deeds.TurnsChanged(*self.about(player), "skip"))
        else:
            self.memory = memory._replace(owed=(*memory.owed, seat))
            self.deeds.append(deeds.TurnsChanged(*self.about(player), "extra turn"))
        self.ticks += 1

    def begin(
        self, ability: int, you: int, this: int, captured: tuple[Any, ...], until: int, player: int, card: int
    ) -> None:
        super().begin(ability, you, this, captured, until, player, card)
        self.deeds.append(deeds.RuleBegun(*self.about(you), self.program.abilities[ability].citation.text))
        self.recount()

    def listeners(self, topic: int, concerned: Any) -> list[Listener]:
        """The oldest card first."""
        found = super().listeners(topic, concerned)
        return sorted(found, key=lambda listener: self.age_of(listener[2])) if found[1:] else found
