"""What holds in every game, tried on seeded random ones."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from deckforge.engine.game import IllegalMove, Setup
from deckforge.engine.replay import replay
from deckforge.games.singularity.rules import LEAVE, NO_TARGET, REDRAW
from deckforge.project.games import engine_of
from tests.games.singularity.decks import frozen_engine, project_of, random_deck

RECORDS = Path(__file__).with_name("singularity.jsonl").read_text(encoding="utf-8").splitlines()
SETUPS = [Setup(players=2), Setup(players=5), Setup(players=10), Setup("solo"), Setup("villains")]
MOST_MOVES = 2_000


def positions(seed):
    """Every state of one game: of the frozen deck for an even seed, and of a random deck for an odd one."""
    rng = Random(seed)
    if seed % 2:
        cards, rules = random_deck(rng)
        game = engine_of(project_of(cards, **rules | {"hand": 1})).game(Setup())
    else:
        game = frozen_engine().game(rng.choice(SETUPS))
    state = game.start(rng)
    for _ in range(MOST_MOVES):
        yield state
        if not state.to_move:
            return
        view = state.view(state.to_move[0])
        move = rng.choice(view.moves) if rng.random() < 0.1 else game.engine.bots["careful"](view, rng)
        state.apply(view.seat, move, rng)
    pytest.fail("the game did not end")


@pytest.mark.parametrize("line", RECORDS, ids=range(1, len(RECORDS) + 1))
def test_a_record_from_a_second_implementation_gives_its_result(line):
    record = json.loads(line)
    assert replay(frozen_engine(), record).result().as_json() == record["expected"]


def test_cards_are_conserved():
    for state in (state for seed in range(100) for state in positions(seed)):
        played = [turn.move[0] for turn in state.turns() if turn.board and turn.move[0] >= 0]
        held = [card for hand in state.hands for card in hand]
        assert Counter(played + held + state.deck) == Counter(state.game.rules.deck)


def test_totals_equal_a_recount():
    for state in (state for seed in range(100) for state in positions(seed)):
        seen, deck = state.view(1).as_json(), state.game.engine.deck
        counting = set(seen["in_play"]) - {ban["target"] for ban in seen["bans"]}
        for track, total in seen["points"].items():
            assert total == deck.rules["start"] + sum(
                deck.card(name).fields["points"][track] for name in counting
            )


def test_games_end_and_replay_from_their_own_records():
    endings = set()
    for seed in range(150):
        *_, state = positions(seed)
        again = replay(state.game.engine, json.loads(json.dumps(state.record())))
        assert (again.result(), again.story()) == (state.result(), state.story())
        endings.add(state.result().ending)
    assert endings == {"singularity", "catastrophe", "stagnation"}


def all_of(view):
    screen = view.screen()
    choices = [(replace(each, more=None), each.more and each.more()) for each in screen.choices]
    return view, view.as_json(), replace(screen, choices=()), choices


def test_a_view_is_the_same_whatever_the_deck_and_the_other_hands_hold():
    rng = Random(0)
    for state in (state for seed in range(0, 20, 2) for state in positions(seed)):
        other = state.copy()
        piles = [other.deck, *other.hands[1:]]
        hidden = rng.sample([card for pile in piles for card in pile], sum(map(len, piles)))
        for pile in piles:
            pile[:] = [hidden.pop() for _ in pile]
        assert all_of(state.view(1)) == all_of(other.view(1))


def test_the_story_names_no_card_that_is_not_face_up():
    *_, state = positions(2)
    rules, told = state.game.rules, " ".join(event.text for event in state.story(1))
    shown = {turn.move[0] for turn in state.turns()}
    secret = [card.name for card in rules.cards if card.number not in shown and not card.stays]
    assert secret
    assert not [name for name in secret if name in told]


def test_exactly_the_legal_moves_are_accepted_and_a_copy_leaves_its_original_alone():
    for state in (state for seed in range(1, 30, 2) for state in positions(seed)):
        before, numbers = (state.record(), state.view(1), state.view(2)), range(len(state.game.rules.cards))
        moves = [REDRAW, LEAVE, *((card, target) for card in numbers for target in (NO_TARGET, *numbers))]
        for seat in (1, 2):
            accepted = set()
            for move in moves:
                trial = state.copy()
                try:
                    trial.apply(seat, move, Random(0))
                    accepted.add(move)
                except IllegalMove:
                    assert (trial.record(), trial.view(1), trial.view(2)) == before
            assert accepted == set(state.legal_moves(seat))
        assert (state.record(), state.view(1), state.view(2)) == before


@pytest.mark.parametrize(
    ("bot", "rates", "rounds"), [("random", (10.9, 85.6, 3.5), 3.78), ("careful", (62.0, 24.0, 14.0), 7.87)]
)
def test_the_bots_end_games_as_those_of_a_second_implementation_do(bot, rates, rounds):
    game, choose = frozen_engine().game(Setup(players=4)), frozen_engine().bots[bot]
    rng, results = Random(1), []
    for _ in range(3_000):
        state = game.start(rng)
        while state.to_move:
            state.apply(state.to_move[0], choose(state.view(state.to_move[0]), rng), rng)
        results.append(state.result())
    endings = Counter(result.ending for result in results)
    found = [100 * endings[name] / len(results) for name in ("singularity", "catastrophe", "stagnation")]
    assert found == pytest.approx(rates, abs=2.5)
    assert sum(result.rounds for result in results) / len(results) == pytest.approx(rounds, abs=0.25)
