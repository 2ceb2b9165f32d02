"""What every ruleset must do, tried on seeded games. `test_conformance.py` lists the rulesets."""

import json
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

import deckforge as df

MOST_MOVES = 5_000


class Case(NamedTuple):
    engine: Callable[[], df.Engine]
    setups: list[df.Setup]
    change_secrets: Callable | None
    """Of a state, a seat and a Random: changes what that seat cannot know. None in a game without secrets."""
    imagines: bool = False
    games: int = 2
    """Of each setup."""
    looks: int = 12
    """At each game."""


def games(case):
    """Each game as some of its states, the first and the last among them, and the moves that were made."""
    engine = case.engine()
    for seed, setup in enumerate(case.setups * case.games):
        rng = Random(seed)
        state, states, moves = engine.game(setup).start(rng), [], []
        while state.to_move:
            assert len(moves) < MOST_MOVES, "the game does not end"
            states.append(state.copy())
            seat = rng.choice(state.to_move)
            moves.append(engine.bots["random"](state.view(seat), rng))
            state.apply(seat, moves[-1], rng)
        yield [*states[:: len(states) // case.looks + 1], state], moves


def positions(case):
    return (state for states, _ in games(case) for state in states)


def seats(state):
    return range(1, state.game.players + 1)


def seen_by(state, seat):
    view = state.view(seat)
    screen = view.screen()
    choices = [replace(each, more=None, typed=None) for each in screen.choices]
    return json.dumps(view.as_json()), replace(screen, choices=()), choices, state.story(seat)


def everything(state):
    seen = [seen_by(state, seat) for seat in seats(state)]
    return json.dumps(state.record()), state.to_move, state.step, state.result(), state.story(), seen


def records_replay(case):
    for state in positions(case):
        record = json.loads(json.dumps(state.record()))
        again = df.replay(case.engine(), record)
        assert (again.result(), again.step, again.story()) == (state.result(), state.step, state.story())
        assert again.record() == record
        assert (state.result().ending is None) == bool(state.to_move)


def a_seed_repeats(case):
    first, second = ([states[-1].record() for states, _ in games(case)] for _ in range(2))
    assert first == second


def copies_are_independent(case):
    for state in positions(case):
        before, twin, rng = everything(state), state.copy(), Random(0)
        assert everything(twin) == before
        for _ in range(20):
            if twin.to_move:
                seat = twin.to_move[0]
                twin.apply(seat, case.engine().bots["random"](twin.view(seat), rng), rng)
        assert everything(state) == before


def a_view_hides_secrets(case):
    changed = 0
    for number, state in enumerate(each for each in positions(case) if each.to_move):
        seat, twin = 1 + number % state.game.players, state.copy()
        if case.change_secrets:
            case.change_secrets(twin, seat, Random(number))
        assert seen_by(twin, seat) == seen_by(state, seat)
        changed += everything(twin) != everything(state)
    assert bool(changed) == bool(case.change_secrets)


def an_illegal_move_changes_nothing(case):
    refused, rng = 0, Random(0)
    for states, moves in games(case):
        for state in states:
            before = everything(state)
            for seat in seats(state):
                for move in rng.sample(moves, min(3, len(moves))):
                    trial = state.copy()
                    try:
                        trial.apply(seat, move, rng)
                    except df.IllegalMove as reason:
                        refused += 1
                        assert str(reason)
                        assert everything(trial) == before
                    else:
                        assert seat in state.to_move
    assert refused


def a_legal_move_is_accepted(case):
    rng = Random(0)
    for state in positions(case):
        for seat in seats(state):
            moves = state.legal_moves(seat)
            assert bool(moves) == (seat in state.to_move)
            if moves:
                state.copy().apply(seat, rng.choice(moves), rng)


def the_story_words_the_facts(case):
    for state in positions(case):
        for seat in (None, 1):
            told = [(event.seat, event.round) for event in state.story(seat)]
            assert [(fact.seat, fact.round) for fact in state.facts(seat)] == told


def an_imagined_game_looks_the_same(case):
    for state in (each for each in positions(case) if each.to_move):
        view = state.view(state.to_move[0])
        guess = view.imagine(Random(0))
        assert (guess is not None) == case.imagines
        if guess:
            assert guess.view(view.seat).as_json() == view.as_json()


RULES = [
    records_replay,
    a_seed_repeats,
    copies_are_independent,
    a_view_hides_secrets,
    an_illegal_move_changes_nothing,
    a_legal_move_is_accepted,
    the_story_words_the_facts,
    an_imagined_game_looks_the_same,
]
