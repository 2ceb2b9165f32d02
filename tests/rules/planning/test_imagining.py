from collections import Counter
from itertools import islice
from random import Random

import pytest

from deckforge.engine.records import Record
from deckforge.rules.planning.guesses import dealt
from tests.rules.meaning.arena import arena_with
from tests.rules.planning.games import cards_in, game_in, positions, stored_game, write_deck

GAMES = [
    "examples/hearts",
    "examples/goofspiel",
    "examples/crazy-eights",
    "examples/duel",
    "tests/games/dominion",
]
SHELLS = """
format: 1
players: 2
zones:
  shared: {deck: hidden, table: open}
  each player: {hand: private}
counters:
  each player: [points]
setup:
  - Shuffle all cards into the deck. Deal 2 cards to each player.
turn:
  - Choose the top card of the deck.
  - one of:
      yes: Gain 1 point. If it is a Pea, gain 1 point.
      no: Gain 1 point.
  - End the game.
winner: most points
"""


def replayed(game, record):
    state = game.start_recorded(Record(record))
    for move in record["moves"]:
        state.apply_recorded(move)
    return state


def everything(state):
    machine = state.machine
    return [[machine.numbering.names[card] for card in zone] for zone in machine.zones], machine.counters


@pytest.mark.parametrize("path", GAMES)
def test_an_imagined_game_looks_the_same_has_every_card_and_plays_on(path):
    game, rng = stored_game(path), Random(1)
    for state in islice(positions(game, 3, most=80), 0, None, 7):
        view = state.view(state.to_move[0])
        guess = view.imagine(rng)
        assert guess.view(view.seat).as_json() == view.as_json()
        machine = guess.machine
        places = {card: at for at in range(len(machine.zones)) for card in machine.all_in(at)}
        assert places == {card: machine.locations[card] for card in machine.numbering.cards}
    guess.play_at_random(rng)
    assert guess.result().ending not in (None, "endless_loop")


def test_nobody_is_imagined_with_a_suit_that_they_failed_to_follow():
    voids, checked = set(), 0
    for state in positions(stored_game("examples/hearts"), 2):
        plays = [each for each in state.record()["moves"] if each["move"].startswith("play")]
        suits = [each["move"].split()[-1] for each in plays]
        voids |= {
            (plays[n]["seat"], suits[n - n % 4]) for n in range(len(plays)) if suits[n] != suits[n - n % 4]
        }
        for seed in range(3 * bool(voids)):
            guess = state.view(state.to_move[0]).imagine(Random(seed))
            assert not [
                card for seat, suit in voids for card in cards_in(guess, "hand", seat) if suit in card
            ]
            checked += 1
    assert checked > 50


def test_passed_cards_stay_with_whoever_got_them_and_the_rest_move_about():
    *_, state = positions(stored_game("examples/hearts"), 1, most=12)
    seat = state.to_move[0]
    passed = {each["move"].removeprefix("pass ") for each in state.record()["moves"] if each["seat"] == seat}
    hands = [{*cards_in(state.view(seat).imagine(Random(n)), "hand", seat % 4 + 1)} for n in range(30)]
    assert set.intersection(*hands) == passed
    assert len(set.union(*hands)) > 35


def test_a_deck_builder_knows_what_each_deck_holds_but_not_its_order():
    *_, state = positions(stored_game("tests/games/dominion"), 1, most=60)
    seat = state.to_move[0]
    guesses = [state.view(seat).imagine(Random(n)) for n in range(10)]

    def unseen(each, owner):
        return Counter(cards_in(each, "deck", owner) + cards_in(each, "hand", owner))

    assert all(unseen(guess, owner) == unseen(state, owner) for guess in guesses for owner in (1, 2))
    assert (
        len({(*cards_in(guess, "deck", 3 - seat), *cards_in(guess, "hand", 3 - seat)) for guess in guesses})
        > 3
    )


def test_games_that_differ_only_in_secrets_give_the_same_guesses_and_moves():
    game = stored_game("examples/hearts")
    *_, state = positions(game, 5, most=19)
    seat, record = state.to_move[0], state.record()
    named = {each["move"].split(" ", 1)[1] for each in record["moves"]}
    holders = {
        card: other for other in range(1, 5) if other != seat for card in cards_in(state, "hand", other)
    }
    swappable = [card for card in holders if card not in named and "Diamonds" in card]
    first, second = next((a, b) for a in swappable for b in swappable if holders[a] != holders[b])
    order = record["shuffles"][0]["order"]
    order[:] = [{first: second, second: first}.get(card, card) for card in order]
    twin = replayed(game, record)
    assert everything(twin) != everything(state)
    assert twin.view(seat) == state.view(seat)
    for seed in range(5):
        assert everything(twin.view(seat).imagine(Random(seed))) == everything(
            state.view(seat).imagine(Random(seed))
        )
    planner = game.engine.bots["planner"]
    assert planner(twin.view(seat), Random(1)) == planner(state.view(seat), Random(1))


def test_a_sealed_bid_is_guessed_afresh():
    def guessed_bids(real):
        state = stored_game("examples/goofspiel").start(Random(1))
        hand = {*cards_in(state, "hand", 1)}
        state.apply(1, state.legal_moves(1)[real], Random(1))
        for seed in range(12):
            guess = state.view(2).imagine(Random(seed))
            guess.apply(2, guess.legal_moves(2)[0], Random(1))
            yield (hand - {*cards_in(guess, "hand", 1)}).pop()

    assert [*guessed_bids(0)] == [*guessed_bids(12)]
    assert len({*guessed_bids(0)}) > 4


def test_a_hidden_card_that_a_waiting_step_holds_is_guessed_too():
    game = game_in(write_deck(".", SHELLS, {"Pea": "", "Shell": ""}, copies=6))
    view, rights = game.start(Random(1)).view(1), []
    for seed in range(20):
        guess = view.imagine(Random(seed))
        is_pea = cards_in(guess, "deck")[-1] == "Pea"
        guess.apply(1, "yes", Random(1))
        assert guess.result().scores[0] == 1 + is_pea
        rights.append(is_pea)
    assert {*rights} == {True, False}


def test_an_old_view_is_imagined_as_it_was():
    views = [state.view(state.to_move[0]) for state in positions(stored_game("examples/crazy-eights"), 1, 12)]
    for view in reversed(views):
        assert view.imagine(Random(1)).view(view.seat).as_json() == view.as_json()


def test_copies_that_go_different_ways_each_imagine_their_own_game():
    *_, state = positions(stored_game("examples/crazy-eights"), 1, 6)
    twins = [state.copy(), state.copy()]
    for seed, twin in enumerate(twins * 6):
        twin.apply(seat := twin.to_move[0], Random(seed).choice(twin.legal_moves(seat)), Random(seed))
        view = twin.view(twin.to_move[0])
        assert view.imagine(Random(1)).view(view.seat).as_json() == view.as_json()
    assert twins[0].record() != twins[1].record()


def test_cards_are_dealt_within_what_each_place_allows_even_if_only_one_way_fits():
    allowed = [0b0011, 0b0110, 0b0011, 0b1100]
    for seed in range(20):
        kinds = dealt(Counter(range(4)), allowed, Random(seed))
        assert (kinds[1], kinds[3], {kinds[0], kinds[2]}) == (2, 3, {0, 1})


def test_cards_that_peek_pass_search_and_swap_never_spoil_an_imagined_game(tmp_path):
    texts = [
        "Look at the top 3 cards of your deck. Keep one, and put the rest on the bottom of your deck.",
        "Look at an opponent's hand.",
        "Each player reveals their hand.",
        "Put a card from your hand on top of your deck.",
        "Search your deck for a Unit and put it into your hand. Shuffle your deck.",
        "Look at the top 3 cards of your deck. Put them back in any order.",
        "Swap hands with an opponent.",
        "Take a random card from an opponent's hand.",
        "Each player at once passes a card from their hand to the player to their left.",
    ]
    cards = [{"name": f"Trick {n}", "type": "Spell", "cost": 0, "text": text} for n, text in enumerate(texts)]
    arena_with(tmp_path, cards, turn=["Draw 3 cards.", "Play any number of Spells."])
    game = game_in(tmp_path, players=3)
    assert not any(card.is_manual for card in game.engine.read.tree.cards)
    for seed in range(3):
        for state in positions(game, seed, most=50):
            view = state.view(state.to_move[0])
            assert view.imagine(Random(seed)).view(view.seat).as_json() == view.as_json()
