"""A position and all that is going on in it: who plays, what is asked, and which abilities are at work."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, NamedTuple, Self, TypeVar

from deckforge import limits
from deckforge.rules.compiling.program import COURSES, PERIODS, AbilityCode, Program
from deckforge.rules.running.position import OverLimit, Placement

T = TypeVar("T")
ABILITIES_A_CARD = 100_000
"""A paid ability is its card times this, plus its number there. No rules that compile have so many."""
WON, LAST_LEFT, LOST = "won", "last_left", "lost"


class Lasting(NamedTuple):
    code: AbilityCode
    you: int
    this: int
    captured: tuple[Any, ...]
    until: str
    player: int
    card: int
    turn: int


class Announced(NamedTuple):
    """An event whose abilities are running."""

    is_cancelled: bool
    amount: int
    topic: int
    particulars: tuple[int, ...]


Listener = tuple[AbilityCode, int, int, tuple[Any, ...], Lasting | None]
"""An ability, its "you" and its "this", what it captured, and the effect that it is, if it is one."""


class Interruption(Exception):
    """Ends the deal or the game in the middle of a step."""


class Machine(Placement):
    """Whatever is not copied by `copy` is never changed in place."""

    __slots__ = (
        "active",
        "answer",
        "deal",
        "declared",
        "direction",
        "ending",
        "events",
        "extra_turns",
        "had_turn",
        "history",
        "is_cut_short",
        "is_decided",
        "is_last_deal",
        "is_round_over",
        "is_settling",
        "lately_run",
        "looping",
        "next_seat",
        "outcome",
        "phase",
        "place",
        "question",
        "refusal",
        "result",
        "round",
        "rounds",
        "running",
        "sealed",
        "settled_at",
        "skips",
        "spared",
        "stack",
        "steps_left",
        "turn",
        "winners",
    )

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.stack: list[tuple[Any, tuple[Any, ...]]] = []
        """The functions that wait, each with its arguments, the innermost last."""
        self.base = 0
        """Where in the stack the running functions leave their frames."""
        self.steps_left = limits.GAME_STEPS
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
        self.place = 0
        """The seat that the order of play has reached, which an extra turn does not change."""
        self.phase: Literal["setup", "round", "turn", "cleanup", "scoring"] = "setup"
        self.is_cut_short = self.is_round_over = self.is_last_deal = self.is_decided = False
        self.declared: tuple[int, ...] = ()
        """Those who win, once `decide` is called."""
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
        self.events: tuple[Announced, ...] = ()
        self.spared: tuple[tuple[int, int], ...] = ()
        self.sealed: tuple[tuple[int, int, int], ...] = ()
        self.is_settling, self.settled_at = False, -1
        """`settled_at` is what `ticks` was when the standing rules last had nothing to do."""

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

    def refuel(self) -> None:
        self.steps_left -= limits.STEPS_PER_MOVE - self.fuel
        self.fuel = limits.STEPS_PER_MOVE

    def aside(self, work: Callable[[], T], otherwise: T) -> T:
        """Works something out for an onlooker, so that it costs the game no steps and cannot stop it."""
        fuel, self.fuel = self.fuel, limits.STEPS_PER_MOVE
        try:
            return work()
        except (OverLimit, RecursionError):
            return otherwise
        finally:
            self.fuel = fuel

    # ---------- Options

    def note_refusals(
        self, offer: int, offered: Iterable[int], kept: Iterable[int], test: Callable[[int], Any]
    ) -> None:
        def rule_against(option: int) -> int:
            self.refusal = -1
            test(option)
            return self.refusal

        assert self.watcher
        refused = {*offered} - {*kept}
        self.watcher.refused(offer, self.aside(lambda: {each: rule_against(each) for each in refused}, {}))

    def could_then_pay(
        self, test: Callable[..., Any], you: int, card: int, payments: tuple[tuple[int, int], ...]
    ) -> Any:
        """Whether a card's own costs can be met once it has been taken up and paid for."""
        location, counters = self.locations[card], self.counters
        cards = self.zones[location]
        zone = self.numbering.zones[location]
        if zone and not zone.is_in_play:
            self.zones[location] = [each for each in self.charged(cards) if each != card]
        for slot, amount in payments:
            counters[slot] -= amount
        try:
            return test(self, you, card)
        finally:
            self.zones[location] = cards
            for slot, amount in payments:
                counters[slot] += amount

    def likeness(self, card: int) -> Any:
        """Equal for copies that differ in nothing."""
        if card <= self.numbering.players:
            return card
        program, counters, location = self.program, self.counters, self.locations[card]
        found: list[Any] = [self.numbering.kinds[card], location, program.has_owners and self.owners[card]]
        found += [counters[start + card] for start in program.card_counters]
        found += [counters[slot] == card for slot in program.card_markers]
        found += [(each.code, each.until) for each in self.lasting if each.card == card]
        if (zone := self.numbering.zones[location]) and zone.is_in_play:
            found += [each.code for each in self.lasting if each.this == card]
            found += [(topic, event.index(card, 1)) for topic, event in self.history if card in event[1:4]]
            found.append(any(card == running for running, _ in self.running))
        self.fuel -= (len(found) + len(self.lasting) + len(self.history)) // 20
        return tuple(found)

    def distinct(self, options: Any) -> list[int]:
        """Sorted, since their order could give away that of a hidden pile. Face-down cards go by place."""
        kinds, locations, face_down = self.numbering.kinds, self.locations, self.numbering.face_down
        if face_down and (unseen := {card for card in options if locations[card] in face_down}):
            by_place = [card for at in sorted(face_down) for card in self.zones[at] if card in unseen]
            return self.distinct([card for card in options if card not in unseen]) + by_place
        if len({kinds[card] for card in options}) == len(options):
            return sorted(options)
        return sorted({self.likeness(card): card for card in options}.values())

    def distinct_abilities(self, options: list[int]) -> list[int]:
        alike = {(self.likeness(each // ABILITIES_A_CARD), each % ABILITIES_A_CARD): each for each in options}
        return [*alike.values()]

    def usable(self, player: int) -> list[int]:
        """Their own paid abilities, and those of the cards in shared zones."""
        found, topic = [], self.program.topics.get("PaidAbility")
        for code, you, card, _, _ in self.listeners(topic, ()) if topic is not None else ():
            if card and (you == player or not self.zone_seats[self.locations[card]]):
                ability = card * ABILITIES_A_CARD + self.program.paid[self.numbering.kinds[card]].index(code)
                self.refusal = -1
                if code.test(self, player, card):
                    found.append(ability)
                elif self.watcher and you == player:
                    self.watcher.note("unusable", ability, code.cited if self.refusal < 0 else self.refusal)
        return found

    def seal(self, key: int, seat: int, values: Iterable[int]) -> None:
        self.sealed += tuple([(key, seat, value) for value in values])
        self.fuel -= len(self.sealed) // 50

    def unseal(self, key: int, seat: int, first: int) -> tuple[int, ...]:
        self.fuel -= len(self.sealed) // 50
        return tuple([value for name, whose, value in self.sealed[first:] if whose == seat and name == key])

    def remember(self, topic: int, event: tuple[int, ...]) -> None:
        self.history += ((topic, event),)
        self.fuel -= len(self.history) // 100

    # ---------- Abilities

    def listeners(self, topic: int, concerned: Iterable[int]) -> list[Listener]:
        """The game's rules, the cards that the event is about, others by seat and age, then effects."""
        table = self.program.listeners[topic]
        found: list[Listener] = []
        for code in table.always:
            found.append((code, self.active, 0, (), None))
        if by_kind := table.by_kind:
            kinds, holders = self.numbering.kinds, self.holders
            for card in concerned:
                for code in by_kind.get(kinds[card], ()):
                    if not code.zones:
                        found.append((code, holders[card] or self.active, card, (), None))
            for location in table.locations[self.active]:
                if cards := self.zones[location]:
                    self._add_listeners_in(location, cards, by_kind, found)
        for each in self.lasting:
            if each.code.topic == topic:
                found.append((each.code, each.you, each.this, each.captured, each))
        self.fuel -= 1 + len(found) + len(self.lasting) // 20
        if self.fuel < 0:
            raise OverLimit
        return found

    def _add_listeners_in(
        self, location: int, cards: list[int], by_kind: dict[int, list[AbilityCode]], found: list[Listener]
    ) -> None:
        """The cards of a player who is out do nothing."""
        kinds, zone, seat = self.numbering.kinds, self.numbering.zones[location], self.zone_seats[location]
        if seat and seat not in self.orders[0]:
            return
        self.fuel -= len(cards) // 20
        for card in cards:
            if kinds[card] in by_kind:
                for code in by_kind[kinds[card]]:
                    if code.zones and zone in code.zones:
                        found.append((code, self.holders[card] or self.active, card, (), None))

    def modified(self, topic: int, card: int, value: int) -> int:
        """The newest rule that sets it wins, and the rest add to that."""
        more = 0
        for code, you, this, captured, _ in self.listeners(topic, (card,)):
            if (amount := code.test(self, you, this, card, *captured)) is None:
                continue
            if code.is_set:
                value = amount
            else:
                more += amount
        return limited(value + more)

    def allows(self, topic: int, event: tuple[int, ...]) -> bool:
        for code, you, this, captured, lasting in self.listeners(topic, concerned_in(event)):
            if code.test(self, you if this or lasting else event[0], this, *event, *captured):
                return self.refuse(code.cited)
        return True

    def narrowed(self, topic: int, options: list[int], offer: int, event: tuple[int, ...]) -> list[int]:
        """By the obligations of cards and effects."""
        for code, you, this, captured, lasting in self.listeners(
            topic, dict.fromkeys((*event[1:], *options))
        ):
            if (this or lasting) and (wanted := code.test(self, you, this, *event, options, *captured)):
                if self.watcher:
                    self.watcher.narrowed(offer, options, wanted, code.cited)
                options = wanted
        return options

    def answer_event(self, cancels: bool, amount: int | None) -> None:
        if not self.events:
            return
        old = self.events[-1]
        new = old._replace(is_cancelled=old.is_cancelled or cancels)
        if amount is not None:
            new = new._replace(amount=max(0, amount))
        self.events = (*self.events[:-1], new)
        self.ticks += 1
        if self.watcher and new != old:
            self.watcher.note("answered", self.running[-1][0] if self.running else 0, old, new)

    def spare(self, card: int, player: int) -> None:
        if (card, player) not in self.spared:
            self.spared += ((card, player),)
        self.ticks += 1
        if self.watcher:
            self.watcher.note("spared", card, player)

    def begin(
        self, ability: int, you: int, this: int, captured: tuple[Any, ...], until: int, player: int, card: int
    ) -> None:
        if len(self.lasting) >= limits.LASTING_EFFECTS:
            raise OverLimit
        code = self.program.abilities[ability]
        self.lasting += (Lasting(code, you, this, captured, PERIODS[until], player, card, self.turn),)
        self.ticks += 1
        if self.watcher:
            self.watcher.note("begun", code.citation.text, card, this)

    def expire(self, *periods: str) -> None:
        """In a game without turns, a round is everyone's turn."""
        has_turns = "turn" in self.program.parts or not self.program.parts

        def is_over(each: Lasting) -> bool:
            is_its_turn = each.turn != self.turn and (each.player == self.active or not has_turns)
            return each.until in periods and (is_its_turn or not each.until.endswith("of turn"))

        self.lasting = tuple(each for each in self.lasting if not is_over(each))

    # ---------- The course of the game

    def change_course(self, what: int, player: int) -> None:
        """Raises Interruption. To win or lose takes effect at `decide`."""
        name = COURSES[what]
        if self._change_course(name, player):
            self.ticks += 1
            if self.watcher:
                self.watcher.note("course", name, player)

    def _change_course(self, name: str, player: int) -> bool:
        """Whether that changes anything, so that a standing rule may go on saying it."""
        is_playing = player in self.orders[0]
        match name:
            case "skip" if is_playing and len(self.skips) < limits.LASTING_EFFECTS:
                self.skips += (player,)
            case "extra turn" if is_playing and len(self.extra_turns) < limits.LASTING_EFFECTS:
                self.extra_turns += (player,)
            case "go next" if is_playing and self.next_seat != player:
                self.next_seat = player
            case "reverse":
                self.direction = -self.direction
            case "win" if is_playing and not self.is_decided and player not in self.declared:
                self.declared += (player,)
            case "lose" if is_playing and not self.is_decided:
                left = tuple(seat for seat in self.orders[0] if seat != player)
                self.orders = orders_of(left, self.numbering.players)
            case "turn" if self.phase == "turn" and not self.is_cut_short:
                self.is_cut_short = True
            case "round" if self.phase in ("round", "turn", "cleanup") and not self.is_round_over:
                self.is_round_over = True
                self.is_cut_short = self.phase != "cleanup"
            case "deal" | "game":
                self._end_deal(name == "game")
                return False
            case _:
                return False
        return True

    def decide(self) -> None:
        """Ends the game if someone has won or one side is left, and the turn if its player is out."""
        if self.is_decided:
            return
        teams, left = self.numbering.teams, self.orders[0]
        sides = {teams[seat] for seat in self.declared or left}
        if self.declared or not sides or len(sides) == 1 < max(teams):
            self.ending = WON if self.declared else LAST_LEFT
            if not sides:
                self.ending = LOST
            self.winners = tuple(seat for seat, team in enumerate(teams) if seat and team in sides)
            self.is_decided = True
            self._end_deal(True)
        elif self.phase == "turn" and self.active not in left and "turn" in self.program.parts:
            self.is_cut_short = True

    def _end_deal(self, is_last: bool) -> None:
        """The scoring is always done in full."""
        self.is_last_deal |= is_last
        if self.phase != "scoring":
            raise Interruption


_SLOTS = (*Placement.__slots__, *Machine.__slots__)


def limited(number: int) -> int:
    most = limits.GAME_NUMBER
    return number if -most <= number <= most else max(-most, min(most, number))


def concerned_in(event: tuple[int, ...]) -> tuple[int, ...]:
    """Its source and its objects, each once."""
    return tuple(dict.fromkeys(event[1:4]))


@cache
def orders_of(seats: tuple[int, ...], players: int) -> list[tuple[int, ...]]:
    """By seat, these seats starting with that one."""
    return [
        (*(seat for seat in seats if seat >= first), *(seat for seat in seats if seat < first))
        for first in range(players + 1)
    ]
