"""What must hold of any game that a rules file gives, whatever its rules."""

import json
from random import Random

from deckforge.engine.replay import replay

_MOST_MOVES = 40


def play_a_little(engine, state, rng: Random, wanted=""):
    """Moves with `wanted` in their label come first. Then the game is watched, and replayed."""
    for _ in range(_MOST_MOVES):
        if not state.to_move:
            break
        moves = state.legal_moves(seat := state.to_move[0])
        assert moves and len({*moves}) == len(moves), moves
        preferred = [move for move in moves if wanted in move and rng.random() < 0.7]
        state.apply(seat, rng.choice(preferred or moves), rng)
        _each_card_is_in_one_place(state.machine)
    result, unwatched = state.result(), state.machine
    # Such a game would take seconds to play again.
    if unwatched.rounds > _MOST_MOVES:
        return
    for seat in range(1, state.game.players + 1):
        assert json.dumps(state.view(seat).as_json()) and state.view(seat).screen()
        assert all(event.text for event in state.story(seat))
    assert (state.machine.zones, state.machine.counters) == (unwatched.zones, unwatched.counters)
    again = replay(engine, json.loads(json.dumps(state.record())))
    assert (again.result(), again.story()) == (result, state.story())


def _each_card_is_in_one_place(machine):
    placed = [(card, at) for at in range(len(machine.zones)) for card in machine.all_in(at)]
    assert sorted(placed) == [(card, machine.locations[card]) for card in machine.numbering.cards]
