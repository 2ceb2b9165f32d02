"""What one seat may know: its own hand, the table, and how many cards are where."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from deckforge.engine.events import Seat
from deckforge.engine.game import View
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.memory import Query, SentenceMemory
from deckforge.games.singularity.notation import write_move
from deckforge.games.singularity.rules import LEAVE, REDRAW, Move

if TYPE_CHECKING:
    from deckforge.games.singularity.sentences.machine import SentenceMachine


class Pause(NamedTuple):
    """Sentences that wait for an answer."""

    machine: "SentenceMachine"
    """Never changed once here, so copies of a game share it."""
    query: Query
    then: str
    """The stage of the game that follows them."""
    cause: Seat


class Forecast(NamedTuple):
    board: Board
    is_sure: bool = True
    """Whether no luck, hidden card or other player's choice has a part in it."""


@dataclass(slots=True)
class SingularityView(View[Move]):
    """`state.py` completes the class, as its screen and its guesses are built on it."""

    game: SingularityGame
    seat: Seat
    plays: tuple[Move, ...]
    """The legal moves that play a card, or else those that answer the `query`."""
    hand: tuple[int, ...]
    board: Board
    sizes: tuple[int, ...]
    """Of the other seats' hands. Its own may be out of date: `hand_sizes` mends that."""
    deck_size: int
    seated: tuple[int, ...]
    to_move: tuple[Seat, ...]
    rounds: int
    last_busy_round: int
    """The last in which a card was played."""
    extra_turns: int
    """Still owed to the seat to move."""

    # Not fields, so that a game without sentences does not pay for setting them at every move.
    if TYPE_CHECKING:
        memory: SentenceMemory | None = None
        query: Query | None = None
        pause: Pause | None = None
        """For the seat that is asked, with the cards that it has not seen put in a fixed order."""
        forbidden: Mapping[Move, str] = MappingProxyType({})
        """The plays that a sentence rules out, each with that sentence."""
    else:
        memory = query = pause = None
        forbidden = MappingProxyType({})

    def forecast(self, move: Move) -> Forecast:
        """The board once one of `plays` and its sentences are done, if the seat chooses well on the way."""
        return Forecast(self.board.after(move))

    def dealing(self, unseen: list[int]) -> tuple[list[list[int]], list[int]]:
        """The hands and the deck, if the cards that it does not show lay in this order."""
        deck = unseen.copy()
        hands = [
            list(self.hand) if seat == self.seat else [deck.pop() for _ in range(size)]
            for seat, size in enumerate(self.hand_sizes, 1)
        ]
        return hands, deck

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(len(self.hand) if seat == self.seat else size for seat, size in enumerate(self.sizes, 1))

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.seat not in self.to_move:
            return ()
        if self.query:
            return self.plays
        return (*self.plays, REDRAW, LEAVE) if len(self.seated) > 1 else (*self.plays, REDRAW)

    @property
    def unseen(self) -> list[int]:
        """The cards in the deck and in other hands, worked out from what lies face up."""
        board = self.board
        seen = (*self.hand, *board.played, *board.ban_cards, *board.spent)
        unseen = self.game.rules.deck.copy()
        for number in seen:
            if number in unseen:
                unseen.remove(number)
        return unseen

    def as_json(self) -> dict[str, Any]:
        rules, board = self.game.rules, self.board
        cards = rules.cards
        return {
            "seat": self.seat,
            "hand": [cards[number].name for number in self.hand],
            "moves": [write_move(rules, move) for move in self.moves],
            "points": rules.by_track(board.totals),
            "in_play": [cards[number].name for number in board.played],
            "bans": [{"ban": cards[ban].name, "target": cards[target].name} for ban, target in board.bans],
            "hand_sizes": list(self.hand_sizes),
            "deck_size": self.deck_size,
            "seated": list(self.seated),
            "to_move": list(self.to_move),
            "rounds": self.rounds,
            "last_busy_round": self.last_busy_round,
        } | (self._of_sentences(self.memory) if self.memory else {})

    def _of_sentences(self, memory: SentenceMemory) -> dict[str, Any]:
        query, name_of = self.query, self.game.rules.name_of
        return {
            "target": self.board.laws.target,
            "skips": list(memory.skips),
            "banned_by_sentence": self.game.rules.names(self.board.decreed),
            "question": query
            and {"seat": query.seat, "card": name_of(query.card), "sentence": query.sentence},
        }
