"""A bot that guesses the hidden cards many times over, and plays each guess out to the end."""

from collections import Counter
from random import Random

from deckforge.games.singularity.bots import QUICK_BOTS
from deckforge.games.singularity.rules import NO_TARGET, REDRAW, Move
from deckforge.games.singularity.state import SingularityState, shuffled
from deckforge.games.singularity.view import SeatView

_GUESSES = (16, 16, 32)
"""For each stage. After a stage the worse half of the moves is dropped, down to the last two."""


def planner(view: SeatView, rng: Random) -> Move:
    """Makes the move that scores best for its own seat, if the game's usual bots play on from there."""
    seat, way, moves = int(view.seat), view.game.way, _different_moves(view)
    for play in view.plays:
        ending = view.board.after(play).ending
        if way.wins(seat, ending, seat):
            return play
        if ending and play in moves:
            moves.remove(play)
    if len(moves) == 1:
        return moves[0]
    unseen, scores, chance = unseen_cards(view), dict.fromkeys(moves, 0), Random()
    for guesses in _GUESSES:
        for _ in range(guesses):
            # Every move meets the same guess and the same luck, so that they differ by merit.
            guess, luck = SingularityState.imagined(view, shuffled(unseen, rng)), rng.getrandbits(32)
            for move in moves:
                chance.seed(luck)
                scores[move] += _score_after(guess.copy(), seat, move, chance)
        moves = sorted(moves, key=lambda move: -scores[move])[: max(2, (len(moves) + 1) // 2)]
    return moves[0]


def unseen_cards(view: SeatView) -> list[int]:
    """Those in the deck and in other hands, worked out from what lies face up."""
    board = view.board
    seen = (*view.hand, *board.played, *(ban for ban, _ in board.bans), *board.spent)
    return list((Counter(view.game.rules.deck) - Counter(seen)).elements())


def _different_moves(view: SeatView) -> list[Move]:
    """Two plain Bans of one type on one target are the same move, as are two plain Unbans."""
    moves: dict[object, Move] = {}
    for number, target in view.plays:
        card = view.game.rules.cards[number]
        is_plain = target != NO_TARGET and not card.conditions and not card.one_offs
        moves.setdefault(
            (card.is_ban, card.types, target) if is_plain else (number, target), (number, target)
        )
    return [*moves.values(), REDRAW]


def _score_after(state: SingularityState, seat: int, move: Move, rng: Random) -> int:
    way, bot = state.game.way, QUICK_BOTS[state.game.usual_bot]
    state.apply(seat, move, rng)
    while state.to_move:
        mover = state.to_move[0]
        state.apply(mover, bot(state.view(mover), rng), rng)
    return way.score(state.ending, True, way.wins(seat, state.ending, state.by))
