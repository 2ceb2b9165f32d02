"""What a move would lead to once its sentences have run, worked out from one seat's view."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from deckforge.engine.chance import Chance
from deckforge.games.singularity.rules import Move
from deckforge.games.singularity.view import Forecast, SingularityView

if TYPE_CHECKING:
    from deckforge.games.singularity.sentences.machine import SentenceMachine

_MOST_OUTCOMES = 12
_MOST_ANSWERS = 6


class _SomeLuck(Chance):
    """Any will do, since a forecast that meets luck is not sure."""

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        return list(cards)

    def roll(self, sides: int) -> int:
        return (sides + 1) // 2


def forecast(view: SingularityView, move: Move) -> Forecast:
    script, memory, seat = view.game.script, view.memory, int(view.seat)
    assert script and memory
    if memory.is_rough or not script.may_change_board(view.board, memory, None if view.pause else move[0]):
        return Forecast(view.board if view.pause else view.board.after(move))
    if view.pause:
        machine = view.pause.machine.copy()
        machine.take(view.plays.index(move))
        cause = view.pause.cause
    else:
        board, cause = view.board.after(move), seat
        if board.triggered or not script.hears_play(view.board, memory, move):
            return Forecast(board)
        hands, deck = view.dealing(view.unseen)
        hands[seat - 1].remove(move[0])
        memory = memory.after(seat, board.rules.cards[move[0]], move)
        machine = script.machine(board, memory, hands, deck, view.seated, seat, view.rounds)
        machine.follow_play(move, view.board)
    wins = view.game.variant_rules.wins
    outcomes = islice(_outcomes(machine, seat, script.is_foreseeable(view.board, move)), _MOST_OUTCOMES)
    return max(outcomes, key=lambda each: (wins(seat, each.board.ending, cause), not each.board.ending))


def _outcomes(machine: SentenceMachine, seat: int, is_sure: bool, depth: int = 0) -> Iterator[Forecast]:
    choices = machine.hurry(_SomeLuck(), seat)
    is_sure = is_sure and not machine.luck and not machine.has_answered_for_others
    if not choices or depth == _MOST_ANSWERS:
        yield Forecast(machine.board, is_sure and not choices)
        return
    for index in choices:
        following = machine if index == choices[-1] else machine.copy()
        following.take(index)
        yield from _outcomes(following, seat, is_sure, depth + 1)
