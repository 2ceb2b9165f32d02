"""The course of a game: the players' turns, the world's, the end of a round, and where sentences come in.

Each stage gives the one that follows, so that the game can stop wherever a sentence asks a question.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from deckforge import limits
from deckforge.engine.chance import Chance
from deckforge.engine.events import Fact, Seat
from deckforge.engine.game import State
from deckforge.games.singularity.deeds import TurnsChanged
from deckforge.games.singularity.facts import PutUnder
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.history import NO_MOVE, History
from deckforge.games.singularity.laws import STAGNATION
from deckforge.games.singularity.memory import SentenceMemory
from deckforge.games.singularity.rules import LEAVE, NO_TARGET, Move, SentenceAnswer
from deckforge.games.singularity.variants import WORLD
from deckforge.games.singularity.view import Pause

if TYPE_CHECKING:
    from deckforge.games.singularity.sentences.machine import SentenceMachine
    from deckforge.games.singularity.sentences.script import Script

Stage = tuple[str, Seat] | None
"""The name of a method and its seat. None while a move is awaited, and at the end."""
_MOST_TURNS = 2 * limits.GAME_ROUNDS
"""With sentences, a card can be played again and again."""


class GameInPlay(State[Move]):
    """The seat to move has already drawn its card."""

    game: SingularityGame
    __slots__ = (
        "_chance",
        "_plays",
        "_sizes",
        "board",
        "by",
        "deck",
        "deck_ran_out",
        "ending",
        "extra_turns",
        "game",
        "hands",
        "history",
        "is_endless",
        "last_busy_round",
        "memory",
        "opening_deck",
        "pause",
        "rounds",
        "seated",
        "to_move",
    )

    def __init__(self, game: SingularityGame, deck: Sequence[int]) -> None:
        """`deck` is the whole deck before the deal, top first."""
        size, dealt = game.rules.settings.hand, game.rules.settings.hand * game.players
        self.game, self.board = game, game.opening
        self.opening_deck = deck = list(deck)
        self.hands = [deck[first : first + size] for first in range(0, dealt, size)]
        self._sizes = (size,) * game.players
        """Of the hands, as the last turn left them. Most turns draw one and play one, and so change none."""
        self.deck = deck[: dealt - 1 : -1]
        """Top last."""
        self.seated = game.seats
        """The seats that have not left."""
        self.rounds, self.last_busy_round, self.extra_turns, self.ending = 1, 0, 0, 0
        self.by: Seat | None = None
        self.history: History = None
        self._plays: tuple[Move, ...] = ()
        """Known to be legal now, so not checked twice."""
        self.deck_ran_out = False
        """Whether a player has found no card to draw."""
        self.memory = SentenceMemory() if game.script else None
        """None in a game without sentences."""
        self.pause: Pause | None = None
        self.is_endless = False
        """Whether it was stopped because its sentences would have gone on for ever."""
        self._chance: Chance | None = None
        """That of the move being made, for its sentences."""
        self.to_move: tuple[int, ...] = ()
        self._draw(1)

    def forbidden(self, seat: Seat, cards: Iterable[int]) -> dict[Move, str]:
        """The board's plays of these cards that a sentence rules out, each with the reason."""
        if not self.memory:
            return {}
        plays = self.board.plays(cards)
        if not self._script.may_forbid(self.board, self.memory, plays):
            return {}
        return self._machine(seat).forbidden(seat, plays)

    # ---------- Moves

    def _go_on(self, stage: Stage) -> None:
        while stage:
            stage = getattr(self, stage[0])(stage[1])

    def _play(self, seat: Seat, play: Move) -> Stage:
        before = self.board
        self.board = board = before.after(play)
        self.history = (self.history, seat, play, board, self.rounds, None)
        self.last_busy_round = self.rounds
        if self.memory and not board.triggered:
            self.memory = self.memory.after(seat, board.rules.cards[play[0]], play)
            if self._script.hears_play(before, self.memory, play):
                machine = self._machine(seat)
                machine.follow_play(play, before)
                return self._run(machine, "_end_turn", seat)
        if board.ending:
            return self._end(board.ending, seat)
        self.extra_turns += board.extra_turns
        return ("_end_turn", seat) if self.memory else self._pass_turn(seat)

    def _reshuffle(self, seat: int, move: Move, chance: Chance) -> Stage:
        order = chance.shuffle(self.deck + self.hands[seat - 1])
        kept = 0 if move == LEAVE else self.game.rules.settings.hand
        self.hands[seat - 1], self.deck = order[:kept], order[kept:][::-1]
        self.history = (self.history, seat, move, self.board, self.rounds, order)
        if move == LEAVE:
            self.seated = tuple(each for each in self.seated if each != seat)
            self.extra_turns = 0
        return ("_end_turn", seat) if self.memory else self._pass_turn(seat)

    def _answer(self, seat: int, answer: SentenceAnswer) -> Stage:
        assert self.pause
        (paused, query, then, cause), self.pause = self.pause, None
        moves = [reply.move for reply in query.replies]
        index, machine = moves.index(answer), paused.copy()
        self.history = (self.history, seat, moves[index], self.board, self.rounds, None)
        machine.reply(index, str(moves[index]))
        return self._run(machine, then, cause)

    # ---------- Turns

    def _pass_turn(self, seat: Seat) -> Stage:
        self._plays, seated = (), self.seated
        if isinstance(seat, str):
            return self._pass_worlds_turn(seat)
        if len(self.hands[seat - 1]) != self._sizes[seat - 1]:
            self._sizes = tuple(map(len, self.hands))
        if self.extra_turns:
            self.extra_turns -= 1
        elif seat < seated[-1]:
            seat += 1
            while seat not in seated:
                seat += 1
        else:
            return ("_start_turn", WORLD) if self.memory else self._turn_up(WORLD)
        return ("_start_turn", seat) if self.memory else self._draw(seat)

    def _pass_worlds_turn(self, world: Seat) -> Stage:
        if self.extra_turns:
            self.extra_turns -= 1
            return "_start_turn" if self.memory else "_turn_up", world
        return self._hear("end of round", "_end_round", world) if self.memory else self._end_round(world)

    def _draw(self, seat: int) -> Stage:
        self.to_move = (seat,)
        if not self.deck:
            self.deck_ran_out = True
        elif self.memory and self.history and self._script.hears("draw", self.board, self.memory):
            return self._hear("draw", "_await_move", seat)  # The game's first draw is part of the deal.
        else:
            self.hands[seat - 1].append(self.deck.pop())
        return None

    def _turn_up(self, world: Seat) -> Stage:
        if self.deck:
            forbidden = self.forbidden(world, self.deck[-1:]) if self.memory else None
            number = self.deck.pop()
            if play := self.board.worlds_play(number, forbidden or ()):
                return self._play(world, play)
            self.deck.insert(0, number)
            self.history = (self.history, world, (number, NO_TARGET), None, self.rounds, None)
            if forbidden:
                self.history += ((PutUnder(world, self.rounds, number, next(iter(forbidden.values()))),),)
        return ("_end_turn", world) if self.memory else self._pass_worlds_turn(world)

    def _end_round(self, world: Seat) -> Stage:
        if self.rounds - self.last_busy_round >= self.game.rules.settings.idle_rounds:
            return self._end(STAGNATION, None)
        self.rounds += 1
        return (
            self._hear("start of round", "_start_round", world) if self.memory else self._draw(self.seated[0])
        )

    def _end(self, ending: int, by: Seat | None) -> Stage:
        self.ending, self.by, self.to_move = ending, by, ()
        return None

    # ---------- Only where there are sentences

    @property
    def _script(self) -> Script:
        assert self.game.script
        return self.game.script

    def _start_round(self, world: Seat) -> Stage:
        return "_start_turn", self.seated[0]

    def _start_turn(self, seat: Seat) -> Stage:
        memory = self.memory
        assert memory
        if memory.turn >= _MOST_TURNS + len(self.opening_deck):
            self.is_endless = True
            return self._end(STAGNATION, None)
        if seat in memory.skips:
            at = memory.skips.index(seat)
            self.memory = memory._replace(skips=memory.skips[:at] + memory.skips[at + 1 :])
            self._tell(TurnsChanged(seat, self.rounds, None, self.board, "skipped"))
            return "_pass_turn", seat
        self.memory = memory._replace(turn=memory.turn + 1, lately=())
        return self._hear("start of turn", "_turn_up" if seat == WORLD else "_draw", seat)

    def _await_move(self, seat: int) -> None:
        self.to_move = (seat,)

    def _end_turn(self, seat: Seat) -> Stage:
        return self._hear("end of turn", "_take_what_is_owed", seat)

    def _take_what_is_owed(self, seat: Seat) -> Stage:
        assert self.memory
        if seat in (owed := self.memory.owed):
            self.extra_turns += owed.count(seat) if seat == WORLD or seat in self.seated else 0
            self.memory = self.memory._replace(owed=tuple(each for each in owed if each != seat))
        return self._pass_turn(seat)

    def _hear(self, moment: str, then: str, seat: Seat) -> Stage:
        assert self.memory
        if not self._script.hears(moment, self.board, self.memory):
            return then, seat
        machine = self._machine(seat)
        machine.follow_moment(moment)
        return self._run(machine, then, seat)

    def _machine(self, active: Seat) -> SentenceMachine:
        assert self.memory
        return self._script.machine(
            self.board, self.memory, self.hands, self.deck, self.seated, active, self.rounds
        )

    def _run(self, machine: SentenceMachine, then: str, cause: Seat) -> Stage:
        """The end is checked only once the sentences are all done."""
        assert self._chance
        query = machine.run(self._chance)
        self.board, self.memory = machine.board, machine.remembered()
        self.hands, self.deck = machine.hands(), machine.deck()
        self._plays, self._sizes = (), tuple(map(len, self.hands))
        if machine.deeds or machine.luck:
            self._tell(*machine.deeds, luck=machine.recorded_luck())
        if machine.has_played:
            self.last_busy_round = self.rounds
        if query:
            self.pause, self.to_move = Pause(machine, query, then, cause), (query.seat,)
            return None
        if machine.is_endless:
            self.is_endless = True
            return self._end(STAGNATION, None)
        return (
            self._end(self.board.ending, cause)
            if self.board.ending and self.last_busy_round
            else (then, cause)
        )

    def _tell(self, *deeds: Fact, luck: dict[str, list[Any]] | None = None) -> None:
        self.history = (self.history, WORLD, NO_MOVE, self.board, self.rounds, None, deeds, luck or {})
