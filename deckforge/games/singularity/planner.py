"""A bot that guesses the hidden cards many times over, and plays each guess out to the end."""

from random import Random

from deckforge.engine.game import Bot
from deckforge.games.singularity.bots import QUICK_BOTS, last_resort
from deckforge.games.singularity.laws import SINGULARITY, TRACKS
from deckforge.games.singularity.rules import NO_TARGET, REDRAW, DealtCard, Move
from deckforge.games.singularity.state import SingularityState
from deckforge.games.singularity.variants import STANDARD
from deckforge.games.singularity.view import SingularityView

_STAGES = 3
"""After each, the worse half of the moves is dropped, down to the last two."""
_TURNS_A_STAGE = 1_000
"""Imagined turns. Late in the game, where a move matters most, they go round more guesses."""
_TURNS_WITH_SENTENCES = 400
"""Such turns take several times as long."""
_HEAD_START = 3
"""In points over all guesses, for the move that habit would make: a few lucky guesses do not outweigh it."""
_AMPLE_MARGIN = 7
_WORTH_OF_UNBAN, _WORTH_OF_BAN = 8, 3
"""Of keeping one, in points."""


def planner(view: SingularityView, rng: Random) -> Move:
    """Makes the move that scores best for its own seat, if the others are the game's usual bots."""
    seat, variant, moves = int(view.seat), view.game.variant_rules, _different_moves(view)
    for play in view.plays:
        board, is_sure = view.forecast(play)
        if is_sure and variant.wins(seat, board.ending, view.pause.cause if view.pause else seat):
            return play
        if is_sure and board.ending and play in moves and moves[1:]:
            moves.remove(play)
    if len(moves) == 1:
        return moves[0]
    habit = _habit if variant is STANDARD else QUICK_BOTS[variant.usual_bot]
    unseen, chance, usual_move = view.unseen, Random(0), habit(view, rng)
    scores = {move: _HEAD_START * (move == usual_move) for move in moves}
    for _ in range(_STAGES):
        turns = 0
        while turns < (_TURNS_WITH_SENTENCES if view.memory else _TURNS_A_STAGE):
            # Every move meets the same guess and the same luck, so that they differ by merit.
            guess, luck = SingularityState.imagined(view, unseen, rng), rng.getrandbits(32)
            if guess.memory:
                guess.memory = guess.memory._replace(is_rough=True)
            for move in moves:
                chance.seed(luck)
                state = guess.copy()
                turns += _play_out(state, move, habit, chance)
                scores[move] += variant.score(state.ending, True, variant.wins(seat, state.ending, state.by))
        moves = sorted(moves, key=lambda move: -scores[move])[: max(2, (len(moves) + 1) // 2)]
    return moves[0]


def _different_moves(view: SingularityView) -> list[Move]:
    """Two plain Bans of one type on one target are the same move, as are two plain Unbans."""
    if view.query:
        return [*view.plays]
    moves: dict[object, Move] = {}
    for number, target in view.plays:
        card = view.game.rules.cards[number]
        is_plain = (
            target != NO_TARGET and not card.conditions and not card.one_offs and not card.source.sentences
        )
        moves.setdefault(
            (card.is_ban, card.types, target) if is_plain else (number, target), (number, target)
        )
    return [*moves.values(), REDRAW]


def _play_out(state: SingularityState, move: Move, habit: Bot, rng: Random) -> int:
    """Gives the number of turns that it took."""
    own, others, turns = state.to_move[0], QUICK_BOTS[state.game.usual_bot], 1
    state.apply(own, move, rng)
    while state.to_move:
        seat = state.to_move[0]
        state.apply(seat, (habit if seat == own else others)(state.view(seat), rng), rng)
        turns += 1
    return turns


def _habit(view: SingularityView, rng: Random) -> Move:
    """How it expects to play later: keep the world safe, and keep the cards that could finish the game."""
    merits, cards = {}, view.game.rules.cards
    for play in view.plays:
        after = view.forecast(play).board if view.memory else view.board.after(play)
        if after.ending == SINGULARITY:
            return play
        if not after.ending:
            margins = [after.laws.margin(track, after.totals) or _AMPLE_MARGIN for track in TRACKS]
            merits[play] = min(*margins, _AMPLE_MARGIN) - (0 if view.query else _worth(cards[play[0]]))
    return max(merits, key=merits.__getitem__) if merits else last_resort(view)


def _worth(card: DealtCard) -> int:
    return sum(card.points) if card.stays else _WORTH_OF_BAN if card.is_ban else _WORTH_OF_UNBAN
