"""What one seat may know: its own hand, the table, and how many cards are where."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from deckforge.engine.events import Seat
from deckforge.engine.game import View
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.notation import write_move
from deckforge.games.singularity.rules import LEAVE, REDRAW, Move


@dataclass(slots=True)
class SingularityView(View[Move]):
    """`state.py` completes the class, as its screen and its guesses are built on it."""

    game: SingularityGame
    seat: Seat
    plays: tuple[Move, ...]
    """The legal moves that play a card."""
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

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(len(self.hand) if seat == self.seat else size for seat, size in enumerate(self.sizes, 1))

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.seat not in self.to_move:
            return ()
        return (*self.plays, REDRAW, LEAVE) if len(self.seated) > 1 else (*self.plays, REDRAW)

    @property
    def unseen(self) -> list[int]:
        """The cards in the deck and in other hands, worked out from what lies face up."""
        board = self.board
        seen = (*self.hand, *board.played, *(ban for ban, _ in board.bans), *board.spent)
        return list((Counter(self.game.rules.deck) - Counter(seen)).elements())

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
        }
