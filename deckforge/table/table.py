"""One table: who sits at it, and what they may do. A method that raises Refused spoils it, so use a copy."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from deckforge.engine.events import Seat
from deckforge.engine.game import BadSetup, IllegalMove, MalformedMove, Step
from deckforge.names import counted, fold
from deckforge.table.choices import TableChoices, read_choices
from deckforge.table.hosted_game import GUESSING, HostedGame, Refused
from deckforge.table.legible import is_legible, letters_in
from deckforge.table.position import TablePosition

LONGEST_NAME = 20
MOST_WAITING_TALK = 3
_SHORTEST_STEP = (2, 7)  # in beats


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    GUESSING = "guessing"
    OVER = "over"


class Person(NamedTuple):
    name: str
    """Empty at an anonymous table."""
    seat: int | None = None
    accepted: int = 0
    """How many of their requests have been, so that none counts twice."""
    guess: tuple[int, ...] | None = None


class Occupant(NamedTuple):
    name: str
    bot: str | None
    """A person's seat has one while it plays for them."""


class HeldMove(NamedTuple):
    """A move that has been made, but not yet shown to the game."""

    seat: Seat
    move: Any
    is_talk: bool
    entry: Mapping[str, Any] | None = None
    """As a person sent it. A bot's is not saved, since it can choose again."""
    beat: int = 0
    """For talk, the first at which it may be released."""


class Clock(NamedTuple):
    """Of the open step. It is not saved: a resumed step starts its time again."""

    step: Step
    began: float
    seconds: float
    """0 for no limit."""
    beat: int
    """How many batches there have been."""
    shortest: int
    """The beats that the step lasts however quick everyone is. A secret."""

    @property
    def id(self) -> str:
        return f"{self.step.name}-{self.step.number}"


class TablePause(NamedTuple):
    since: float
    is_until_all_return: bool = False
    """People may then still move. Otherwise it is the host's, and nothing moves until the host ends it."""


def key_of(token: str) -> str:
    """All that is kept of a token, so that a saved table opens no seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class GameTable:
    hosted: HostedGame
    number: int
    choices: TableChoices
    invite: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    games: int = 0
    """Begun so far."""
    phase: Phase = Phase.LOBBY
    people: dict[str, Person] = field(default_factory=dict)
    """By their keys, in the order in which they came."""
    occupants: tuple[Occupant, ...] = ()
    position: TablePosition | None = None
    held: tuple[HeldMove, ...] = ()
    clock: Clock | None = None
    pause: TablePause | None = None

    def copy(self) -> GameTable:
        return replace(self, people=dict(self.people))

    @property
    def hides_bots(self) -> bool:
        return self.hosted.is_anonymous and not self.choices.game.no_bots

    def bot_at(self, seat: Seat) -> str | None:
        return self.occupants[seat - 1].bot if isinstance(seat, int) else self.choices.game.usual_bot

    @property
    def playing_people(self) -> dict[str, Person]:
        """Those for whom no bot stands in."""
        return {key: each for key, each in self.people.items() if not (each.seat and self.bot_at(each.seat))}

    @property
    def is_halted(self) -> bool:
        return self.pause is not None and not self.pause.is_until_all_return

    @property
    def was_cut_short(self) -> bool:
        return self.phase == Phase.OVER and self.position is not None and bool(self.position.state.to_move)

    def join(self, token: str, name: Any) -> None:
        self._require(Phase.LOBBY, "this game has begun, so there is no seat to take")
        # Not the seats that the host leaves for people: being turned away would tell how many are bots.
        if len(self.people) >= max(variant.most for variant in self.hosted.hosting.ways):
            raise Refused("full", "this table is full")
        self.people[key_of(token)] = Person("" if self.hosted.is_anonymous else self._free_name(name))

    def leave(self, key: str) -> None:
        self._require(Phase.LOBBY, "this game has begun, so the seats are settled")
        self.people.pop(key, None)

    def set_choices(self, choices: TableChoices) -> None:
        self._require(Phase.LOBBY, "this game has begun, so its settings cannot change")
        self.choices = choices

    def why_not_start(self) -> str:
        people, seats = len(self.people), self.choices.seats_for_people
        if not people:
            return "Nobody has taken a seat yet."
        if self.hosted.seats_whoever_comes:
            return self._why_not_for(people)
        if people > seats:
            return f"{people} people have come for {counted(seats, 'seat')}. Add seats, or take a bot away."
        if people < seats and self.choices.game.no_bots:
            return f"Bots cannot play by these rules, so it takes {seats} people."
        return ""

    def start(self, now: float) -> None:
        self._require(Phase.LOBBY, "this game has begun already")
        if reason := self.why_not_start():
            raise Refused("cannot-start", reason)
        if self.hosted.seats_whoever_comes:
            self.choices = self._choices_for(len(self.people))
        game, hosting, rng = self.choices.game, self.hosted.hosting, self.hosted.rng
        empty = self.choices.seats_for_people - len(self.people)
        bots = [*self.choices.bots, *(rng.choice(hosting.stand_ins(game)) for _ in range(empty))]
        arrivals = [(key, Occupant(person.name, None)) for key, person in self.people.items()]
        arrivals += (("", Occupant("", bot)) for bot in bots)
        rng.shuffle(arrivals)
        occupants = [occupant for _, occupant in arrivals]
        names = rng.sample(hosting.aliases, game.players) if hosting.aliases else _names_at(occupants)
        self.occupants = tuple(map(Occupant, names, (occupant.bot for occupant in occupants)))
        for seat, (key, _) in enumerate(arrivals, 1):
            if key:
                self.people[key] = self.people[key]._replace(seat=seat)
        self.phase, self.games = Phase.PLAYING, self.games + 1
        self.reach(TablePosition(game.start(rng)), now)

    def give_to_bot(self, key: str) -> None:
        """Until its person takes it back."""
        self._require(Phase.PLAYING, "no game is going on")
        if (person := self.playing_people.get(key)) is None or person.seat is None:
            raise Refused("no-seat", "that person is not playing")
        if reason := self.choices.game.no_bots:
            raise Refused("illegal", reason, "wait for them, or end the game")
        self._seat_bot(person.seat, self.hosted.rng.choice(self.hosted.hosting.stand_ins(self.choices.game)))

    def take_back(self, key: str) -> None:
        self._require(Phase.PLAYING, "no game is going on")
        if (person := self.people.get(key)) is None or person.seat is None or key in self.playing_people:
            raise Refused("no-seat", "no bot is playing for you")
        self._seat_bot(person.seat, None)

    def cut_short(self) -> None:
        if self.clock is None:
            raise Refused("out-of-turn", "no game is going on")
        self.finish()

    def reopen(self) -> None:
        """For another game, with the same people."""
        self._require(Phase.OVER, "this game is not over")
        self.phase, self.occupants, self.position = Phase.LOBBY, (), None
        self.people = {key: person._replace(seat=None, guess=None) for key, person in self.people.items()}

    def accept(self, key: str, number: Any, step: Any) -> Person:
        """Counts a seat's request, which must be its next, and meant for the open step."""
        if (person := self.people.get(key)) is None:
            raise Refused("no-seat", "you have no seat at this table")
        if type(number) is not int or type(step) is not str or number > person.accepted + 1:
            raise Refused("malformed", 'a request needs "n" and "step", as the table last gave them')
        if number <= person.accepted:
            raise Refused("repeated", "that was received already, and counts only once")
        if self.clock is None:
            raise Refused("out-of-turn", "no game is going on")
        if step != self.clock.id:
            raise Refused("out-of-turn", "too late: the game has moved on")
        if self.is_halted:
            raise Refused("paused", "the host has paused the game", "try again when it goes on")
        if self.phase == Phase.PLAYING and key not in self.playing_people:
            raise Refused("out-of-turn", "a bot is playing for you", "take your seat back first")
        self.people[key] = person = person._replace(accepted=number)
        return person

    def move(self, seat: int, entry: Any, now: float, heard: Any = None) -> None:
        """`heard` is how many remarks the seat's page had shown."""
        self._require(Phase.PLAYING, "the game is over")
        assert self.position
        state, rng = self.position.state, self.hosted.rng
        if not isinstance(entry, dict) or "seat" in entry:
            raise Refused("malformed", 'a move is a set of keys and values, with no "seat"')
        if seat not in state.to_move:
            raise Refused("out-of-turn", "it is not your turn")
        try:
            move = state.read_move(seat, entry)
            if type(heard) is int and (
                reason := self.hosted.hosting.why_outdated(state.view(seat), move, heard)
            ):
                raise Refused("out-of-turn", reason)
            if self.hosted.is_anonymous:
                self._hold(HeldMove(seat, move, self.hosted.hosting.is_talk(move), entry), self.position)
            else:
                self.reach(self.position.after(lambda state: state.apply(seat, move, rng)), now)
        except MalformedMove as fault:
            raise Refused("malformed", fault.message, fault.hint) from None
        except IllegalMove as reason:
            raise Refused("illegal", str(reason)) from None

    def withdraw(self, seat: int) -> None:
        """Takes back the seat's sealed move."""
        kept = tuple(held for held in self.held if held.seat != seat or held.is_talk)
        if len(kept) == len(self.held):
            raise Refused("out-of-turn", "you have no move to take back")
        self.held = kept

    def guess(self, key: str, seats: Any) -> None:
        self._require(Phase.GUESSING, "this is not the time to guess")
        person = self.people[key]
        others = [seat for seat in range(1, len(self.occupants) + 1) if seat != person.seat]
        if not isinstance(seats, list) or any(type(seat) is not int or seat not in others for seat in seats):
            raise Refused("malformed", "a guess is a list of the other seats that you take for computers")
        if person.guess is not None:
            raise Refused("repeated", "you have guessed already")
        self.people[key] = person._replace(guess=tuple(sorted(set(seats))))

    def reach(self, position: TablePosition, now: float) -> None:
        """Goes on from this position, with a new clock if it is in a new step."""
        self.position, step = position, position.step
        if not position.state.to_move:
            if not self.hides_bots:
                self.finish()
                return
            self.phase, step = Phase.GUESSING, Step(GUESSING.step, 1)
        if self.clock is None or self.clock.step != step:
            shortest = self.hosted.rng.randint(*_SHORTEST_STEP) if self.hides_bots else 0
            self.clock, self.held = Clock(step, now, self.choices.time.get(step.name, 0), 0, shortest), ()
            self.pause = self.pause and self.pause._replace(since=now)

    def finish(self) -> None:
        self.phase, self.clock, self.held, self.pause = Phase.OVER, None, (), None

    def _seat_bot(self, seat: int, bot: str | None) -> None:
        occupants = list(self.occupants)
        occupants[seat - 1] = occupants[seat - 1]._replace(bot=bot)
        self.occupants, self.held = tuple(occupants), tuple(each for each in self.held if each.seat != seat)

    def _choices_for(self, players: int) -> TableChoices:
        return read_choices(self.hosted, self.choices.as_json() | {"players": players})

    def _why_not_for(self, players: int) -> str:
        try:
            self._choices_for(players)
        except BadSetup as fault:
            return str(Refused("cannot-start", fault.message))
        return ""

    def _hold(self, new: HeldMove, position: TablePosition) -> None:
        own = [held for held in self.held if held.seat == new.seat]
        talk = [held for held in own if held.is_talk]
        if not new.is_talk and len(talk) < len(own):
            raise Refused("repeated", "you have made your move already", "take it back to change it")
        if new.is_talk and len(talk) >= MOST_WAITING_TALK:
            raise Refused("too-fast", "you have enough waiting to be said", "wait until some has gone out")
        trial = position.state.copy()
        for held in (*talk, new):
            trial.apply(held.seat, held.move, self.hosted.rng)
        if trial.step != position.step and len(position.state.to_move) > 1:
            raise Refused("out-of-turn", "it is too early for that: this step is still open")
        # Whoever speaks again is no longer done.
        self.held = (*(held for held in self.held if held.seat != new.seat or held.is_talk), new)

    def _free_name(self, given: Any) -> str:
        name = " ".join(given.split()) if isinstance(given, str) else ""
        if not (0 < letters_in(name) <= LONGEST_NAME and is_legible(name)):
            raise Refused("malformed", f"give a name of 1 to {LONGEST_NAME} letters")
        if any(fold(person.name) == fold(name) for person in self.people.values()):
            raise Refused("name-taken", f"someone here is called {name} already", "choose another name")
        return name

    def _require(self, phase: Phase, otherwise: str) -> None:
        if self.phase != phase:
            raise Refused("out-of-turn", otherwise)


def _names_at(occupants: list[Occupant]) -> list[str]:
    bots = [occupant.bot for occupant in occupants]
    return [
        name or f"{str(bot).capitalize()} bot" + (f" {bots[:seat].count(bot)}" if bots.count(bot) > 1 else "")
        for seat, (name, bot) in enumerate(occupants, 1)
    ]
