import gc
from collections import Counter
from itertools import islice
from random import Random

import pytest

from deckforge.engine.game import Setup
from deckforge.games.singularity.rules import REDRAW
from tests.games.singularity.decks import frozen_engine
from tests.games.singularity.table import table

BOTS = frozen_engine().bots


def positions(seed, players=3):
    """Every position of one game, in which seats sometimes redraw or leave."""
    rng = Random(seed)
    state = frozen_engine().game(Setup(players=players)).start(rng)
    while state.to_move:
        yield state, (seat := state.to_move[0])
        view = state.view(seat)
        state.apply(seat, rng.choice(view.moves) if rng.random() < 0.05 else BOTS["careful"](view, rng), rng)


def choice(bot, game):
    move = BOTS[bot](game.state.view(game.seat), Random(1))
    return "redraw" if move == REDRAW else game.rules.cards[move[0]].name


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_moves_alike_wherever_the_hidden_cards_are(bot):
    tried = 0
    for state, seat in positions(seed=4):
        twin = state.copy()
        piles = [twin.deck, *(hand for other, hand in enumerate(twin.hands, 1) if other != seat)]
        hidden = [card for pile in piles for card in pile]
        Random(tried).shuffle(hidden)
        for pile in piles:
            pile[:] = [hidden.pop() for _ in pile]
        assert twin.view(seat) == state.view(seat)
        assert BOTS[bot](twin.view(seat), Random(1)) == BOTS[bot](state.view(seat), Random(1))
        tried += twin.hands != state.hands
    assert tried > 10


def test_nothing_leads_from_a_view_to_the_hidden_cards():
    def reachable(start):
        found, waiting = {}, [start]
        while waiting:
            if id(each := waiting.pop()) not in found and not callable(each):
                found[id(each)] = each
                waiting += gc.get_referents(each)
        return found.keys()

    *_, (state, seat) = islice(positions(seed=4), 9)
    secrets = {id(each) for each in (state, state.deck, state.opening_deck, state.history, *state.hands)}
    assert secrets <= reachable(state)
    assert not secrets & reachable(state.view(seat))


def test_the_planner_imagines_games_that_look_like_the_real_one():
    spent = 0
    for seed in range(40):
        for state, seat in positions(seed):
            view = state.view(seat)
            hidden = Counter(card for pile in (state.deck, *state.hands) for card in pile) - Counter(
                view.hand
            )
            assert Counter(view.unseen) == hidden
            assert view.hand_sizes == tuple(map(len, state.hands))
            guess = view.imagine(Random(seed))
            assert (guess.view(seat).as_json(), guess.extra_turns) == (view.as_json(), state.extra_turns)
            spent += bool(view.board.spent)
    assert spent > 100


@pytest.mark.parametrize("bot", ["careful", "planner"])
def test_it_takes_a_singularity(bot):
    game = table(points=(20, 20, 18)).give("First Pet Cloned", "Internet", "Gigaflop Desktops")
    assert choice(bot, game) == "Internet"


@pytest.mark.parametrize("bot", ["careful", "planner"])
def test_it_redraws_rather_than_end_the_world(bot):
    assert choice(bot, table().give("High Tech Terrorism")) == "redraw"


def test_a_villain_causes_its_own_catastrophe_and_no_other():
    hand = ("Hermetic Life Support", "Internet")
    assert choice("villain", table(points=(8, 5, 6), variant="villains").give(*hand)) == hand[0]
    assert choice("villain", table(points=(5, 5, 9), variant="villains").give(hand[1])) == "redraw"
