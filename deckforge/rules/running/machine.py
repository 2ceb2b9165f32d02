"""A position and all that is going on in it: who plays, what is asked, and which abilities are at work."""

from functools import cache
from typing import Any, NamedTuple, Self

from deckforge import limits
from deckforge.rules.compiling.instructions import COURSES, PERIODS
from deckforge.rules.compiling.program import AbilityCode, Program
from deckforge.rules.running.position import OverLimit, Position

ABILITIES_A_CARD = 100


class Lasting(NamedTuple):
    code: AbilityCode
    you: int
    this: int
    captured: tuple[Any, ...]
    until: str
    player: int
    card: int
    turn: int


Listener = tuple[AbilityCode, int, int, tuple[Any, ...], Lasting | None]


class Interruption(Exception):
    """Ends the turn, the round, the deal or the game in the middle of a step."""

    def __init__(self, what: str) -> None:
        super().__init__(what)
        self.what = what


class Machine(Position):
    """Whatever is not copied by `copy` is never changed in place."""

    __slots__ = (
        "active",
        "answer",
        "deal",
        "direction",
        "ending",
        "events",
        "extra_turns",
        "floor",
        "had_turn",
        "history",
        "is_settling",
        "lately_run",
        "looping",
        "next_seat",
        "outcome",
        "question",
        "refusal",
        "result",
        "round",
        "rounds",
        "running",
        "sealed",
        "skips",
        "spared",
        "stack",
        "turn",
        "winners",
    )

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.stack: list[tuple[Any, tuple[Any, ...]]] = []
        """The functions that wait, each with its arguments, the innermost last."""
        self.base = self.floor = 0
        self.question: tuple[int, int, list[Any], bool] | None = None
        """Its number, the seat, the options, and whether `done` is one too."""
        self.answer: Any = None
        self.active, self.direction, self.deal, self.round, self.turn = 1, 1, 0, 0, 0
        self.orders = orders_of(tuple(range(1, self.numbering.players + 1)), self.numbering.players)
        self.rounds = 0
        """Over all the deals."""
        self.skips: tuple[int, ...] = ()
        self.extra_turns: tuple[int, ...] = ()
        self.had_turn: tuple[int, ...] = ()
        self.next_seat = 0
        self.history: tuple[Any, ...] = ()
        """This turn's events, of the kinds that some rule asks after."""
        self.outcome: tuple[bool, int] = (False, 0)
        """Of the event last announced: whether it was cancelled, and its number."""
        self.result: tuple[int, ...] = ()
        self.refusal = self.looping = -1
        self.lately_run: tuple[int, ...] = ()
        """The cards whose abilities ran as the steps ran out, to name those of an endless loop."""
        self.ending: str | None = None
        self.winners: tuple[int, ...] = ()
        self.drop_work()

    def drop_work(self) -> None:
        self.running: tuple[tuple[int, AbilityCode | None], ...] = ()
        self.events: tuple[tuple[bool, int], ...] = ()
        self.spared: tuple[tuple[int, int], ...] = ()
        self.sealed: tuple[tuple[int, int, int], ...] = ()
        self.is_settling = False

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in _SLOTS:
            setattr(twin, name, getattr(self, name, None))
        twin.zones = [zone.copy() for zone in self.zones]
        for name in ("locations", "counters", "holders", "owners", "beneath", "stack"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def refuse(self, citation: int) -> bool:
        self.refusal = citation
        return False

    # ---------- Options

    def likeness(self, card: int) -> Any:
        """Equal for copies that differ in nothing."""
        if card <= self.numbering.players:
            return card
        marks = tuple([self.counters[start + card] for start in self.program.card_counters])
        effects = tuple([(each.code, each.until) for each in self.lasting if card in (each.card, each.this)])
        return self.numbering.kinds[card], self.locations[card], marks, effects

    def distinct(self, options: Any) -> list[int]:
        """Sorted, since their order could give away that of a hidden pile."""
        return sorted({self.likeness(card): card for card in options}.values())

    def distinct_abilities(self, options: list[int]) -> list[int]:
        return [
            *{
                (self.likeness(each // ABILITIES_A_CARD), each % ABILITIES_A_CARD): each for each in options
            }.values()
        ]

    def usable(self, player: int) -> list[int]:
        found, topic = [], self.program.topics.get("PaidAbility")
        for code, you, card, _, _ in self.listeners(topic, ()) if topic is not None else ():
            if (
                card
                and (you == player or not self.zone_seats[self.locations[card]])
                and code.test(self, player, card)
            ):
                found.append(
                    card * ABILITIES_A_CARD + self.program.paid[self.numbering.kinds[card]].index(code)
                )
        return found

    def seal(self, key: int, seat: int, value: int) -> None:
        self.sealed += ((key, seat, value),)

    def unseal(self, key: int, seat: int) -> tuple[int, ...]:
        return tuple(value for *whose, value in self.sealed if whose == [key, seat])

    # ---------- Abilities

    def listeners(self, topic: int, concerned: Any) -> list[Listener]:
        """The game's rules, the cards that the event is about, others by seat and age, then effects."""
        table, kinds, holders = self.program.listeners[topic], self.numbering.kinds, self.holders
        found: list[Listener] = (
            [(code, self.active, 0, (), None) for code in table.always] if table.always else []
        )
        if by_kind := table.by_kind:
            for card in concerned:
                if kinds[card] in by_kind:
                    found += [
                        (code, holders[card], card, (), None)
                        for code in by_kind[kinds[card]]
                        if not code.zones
                    ]
            for location in table.locations[self.active]:
                for card in self.zones[location]:
                    if kinds[card] in by_kind:
                        zone = self.numbering.zones[location]
                        found += [
                            (code, holders[card] or self.active, card, (), None)
                            for code in by_kind[kinds[card]]
                            if code.zones and zone in code.zones
                        ]
        if self.lasting:
            found += [
                (each.code, each.you, each.this, each.captured, each)
                for each in self.lasting
                if each.code.topic == topic
            ]
        self.fuel -= 1 + len(found)
        if self.fuel < 0:
            raise OverLimit
        return found

    def modified(self, topic: int, card: int, value: int) -> int:
        """The newest rule that sets it wins, and the rest add to that."""
        more = 0
        for code, you, this, captured, _ in self.listeners(topic, (card,)):
            if (amount := code.test(self, you, this, card, *captured)) is not None:
                value, more = (amount, more) if code.is_set else (value, more + amount)
        return value + more

    def allows(self, topic: int, event: tuple[int, ...]) -> bool:
        for code, you, this, captured, _ in self.listeners(topic, {*event[1:4]}):
            if code.test(
                self, you if code.zones is not None or captured or this else event[0], this, *event, *captured
            ):
                return self.refuse(self.program.cite(code.citation))
        return True

    def narrowed(self, topic: int, options: list[int], offer: int, event: tuple[int, ...]) -> list[int]:
        for code, you, this, captured, lasting in self.listeners(topic, {*options, *event[1:]}):
            if (this or lasting) and (wanted := code.test(self, you, this, *event, options, *captured)):
                if self.watcher:
                    self.watcher.narrowed(offer, options, wanted, self.program.cite(code.citation))
                options = wanted
        return options

    def answer_event(self, cancels: bool, amount: int | None) -> None:
        if self.events:
            was_cancelled, old = self.events[-1]
            self.events = (
                *self.events[:-1],
                (was_cancelled or cancels, old if amount is None else max(0, amount)),
            )
            self.ticks += 1
            if self.watcher:
                self.watcher.note("answered", self.running[-1][0], amount)

    def spare(self, card: int, player: int) -> None:
        self.spared += ((card, player),)
        self.ticks += 1
        if self.watcher:
            self.watcher.note("spared", card, player)

    def begin(
        self, ability: int, you: int, this: int, captured: tuple[Any, ...], until: int, player: int, card: int
    ) -> None:
        if len(self.lasting) >= limits.LASTING_EFFECTS:
            raise OverLimit
        self.lasting += (
            Lasting(
                self.program.abilities[ability], you, this, captured, PERIODS[until], player, card, self.turn
            ),
        )
        self.ticks += 1
        if self.watcher:
            self.watcher.note("begun", self.lasting[-1].code.citation.text, card)

    def expire(self, *periods: str) -> None:
        def is_over(each: Lasting) -> bool:
            is_its_turn = each.player == self.active and each.turn != self.turn
            return each.until in periods and (is_its_turn or not each.until.endswith("of turn"))

        self.lasting = tuple(each for each in self.lasting if not is_over(each))

    # ---------- The course of the game

    def change_course(self, what: int, player: int) -> None:
        """Raises Interruption."""
        name, teams = COURSES[what], self.numbering.teams
        if not player or (name == "lose" and player not in self.orders[0]):
            return
        self.ticks += 1
        if self.watcher:
            self.watcher.note("course", name, player)
        left = tuple(seat for seat in self.orders[0] if seat != player or name != "lose")
        match name:
            case "skip":
                self.skips += (player,) * (len(self.skips) < limits.LASTING_EFFECTS)
            case "extra turn":
                self.extra_turns += (player,) * (len(self.extra_turns) < limits.LASTING_EFFECTS)
            case "go next":
                self.next_seat = player
            case "reverse":
                self.direction = -self.direction
            case "win":
                self._win("won", {teams[player]})
            case "lose":
                self.orders = orders_of(left, self.numbering.players)
                if len(sides := {teams[seat] for seat in left}) <= 1:
                    self._win("last_left" if left else "lost", sides)
                if player == self.active and self.floor:
                    raise Interruption("turn")
            case _:
                raise Interruption(name)

    def _win(self, ending: str, sides: set[int]) -> None:
        self.ending = ending
        self.winners = tuple(seat for seat, team in enumerate(self.numbering.teams) if seat and team in sides)
        raise Interruption("game")


_SLOTS = (*Position.__slots__, *Machine.__slots__)


@cache
def orders_of(seats: tuple[int, ...], players: int) -> list[tuple[int, ...]]:
    """By seat, these seats starting with that one."""
    return [
        (*(seat for seat in seats if seat >= first), *(seat for seat in seats if seat < first))
        for first in range(players + 1)
    ]
