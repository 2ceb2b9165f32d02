"""What a move would lead to once its sentences have run, worked out from one seat's view."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from deckforge.engine.chance import RandomChance
from deckforge.games.singularity.rules import Move
from deckforge.games.singularity.view import Forecast, SingularityView

if TYPE_CHECKING:
    from deckforge.games.singularity.sentences.machine import SentenceMachine

_MOST_OUTCOMES = 12
_MOST_ANSWERS = 6


def forecast(view: SingularityView, move: Move) -> Forecast:
    script, memory, seat = view.game.script, view.memory, int(view.seat)
    assert script and memory
    if view.pause:
        machine = view.pause.machine.copy()
        machine.reply(view.plays.index(move), "")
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
    """Other players are taken to give their first answer."""
    query = machine.run(RandomChance(Random(0)))
    is_sure = is_sure and not machine.luck
    if query is None or depth == _MOST_ANSWERS:
        yield Forecast(machine.board, is_sure and query is None)
        return
    for index in range(len(query.replies) if query.seat == seat else 1):
        following = machine.copy()
        following.reply(index, "")
        yield from _outcomes(following, seat, is_sure and query.seat == seat, depth + 1)
