"""Secret and simultaneous choices, numbers, naming things, and chance."""

import json

import pytest

import deckforge as df
from tests.rules.running.small_games import Play, engine_for

PACK = {
    f"{rank} of {suit}": {"rank": rank, "suit": suit, "value": value}
    for suit in ("Suns", "Moons")
    for value, rank in enumerate(("Ace", "Jack", "Queen", "King"), 1)
}
ACE, JACK, QUEEN, KING, MOON_ACE, MOON_JACK, MOON_QUEEN, MOON_KING = PACK
RULES = """
players: 3
zones:
  shared: {deck: hidden, market: open, pile: open}
  each player: {hand: private, stash: hidden}
counters:
  each player: {gold: 5, points: 0, offer: {private: true}}
markers: {leader: player, trump: suit, prize: card}
words:
  discard <a card from your hand>: Put it onto the pile.
  buy <a card from the market>: Put it into your hand.
  pledge <number> coins: Set your offer to <number>.
turn:
  - %s
  - one of: {wait: Gain 0 points.}
winner: most points
"""


def game_of(step, **position):
    hands = {"one": {"hand": [ACE, JACK]}, "two": {"hand": [QUEEN, KING]}, "three": {"hand": [MOON_ACE]}}
    return Play(engine_for(RULES % json.dumps(step), PACK, copies=1), **hands | position)


def hands(game):
    return [game.cards("hand", seat) for seat in (1, 2, 3)]


# ---------- At once


def test_nothing_is_done_until_all_have_made_all_their_picks():
    game = game_of("Each player at once discards any number of cards.")
    assert game.then(f"discard {ACE}", f"discard {JACK}", f"discard {KING}", "done").cards("pile") == []
    assert game.then("done").cards("pile") == [ACE, JACK, KING]


def test_what_is_passed_at_once_cannot_be_passed_on():
    assert hands(game_of("Each player passes their hand to the left.")) == [
        [MOON_ACE],
        [ACE, JACK],
        [QUEEN, KING],
    ]
    for seed in range(1, 3):
        game = game_of("Each player passes a random card to the left.", rolls=[seed, 2, 1])
        assert [hand[-1] for hand in hands(game)] == [MOON_ACE, [ACE, JACK][seed - 1], KING]


def test_a_condition_is_tested_for_all_before_any_act():
    game = game_of({"each player at once": "If you have at least 5 gold, each opponent loses 1 gold."})
    assert game.counter("gold") == [3, 3, 3]


def test_of_two_who_pick_one_card_the_later_gets_nothing():
    game = game_of("Each player at once buys a card.", market=[MOON_KING, MOON_JACK])
    game.then(f"buy {MOON_KING}", f"buy {MOON_KING}", f"buy {MOON_JACK}")
    assert hands(game) == [[ACE, JACK, MOON_KING], [QUEEN, KING], [MOON_ACE, MOON_JACK]]


def test_each_gets_their_own_top_card():
    game = game_of(
        "Each player at once puts the top card of the deck into their hand.", deck=[MOON_KING, MOON_JACK]
    )
    assert [hand[-1] for hand in hands(game)] == [MOON_KING, MOON_JACK, MOON_ACE]


def test_sealed_bids_of_a_number():
    game = game_of({"each player at once": "Pay any number of gold. Gain that many points."}, two={"gold": 1})
    assert game.legal == [f"pay {number}" for number in range(6)]
    assert (game.then("pay 4").legal, game.counter("gold")) == (["pay 0", "pay 1"], [5, 1, 5])
    game.then("pay 0", "pay 5")
    assert (game.counter("gold"), game.counter("points")) == ([1, 1, 0], [4, 0, 5])


def test_may_and_if_you_do_at_once():
    step = {"each player at once": "You may pay 2 gold. If you do, gain 1 point. Otherwise, gain 9 points."}
    game = game_of(step, three={"gold": 1}).then("done")
    assert game.counter("points") == [0, 0, 0]
    game.then("pay 2 gold")
    assert (game.counter("gold"), game.counter("points")) == ([5, 3, 1], [9, 1, 9])


def test_a_menu_at_once():
    game = game_of(
        {"each player at once": {"one of": {"rest": "Gain 1 gold.", "sell": "Discard a card. Gain 3 gold."}}}
    )
    game.then("rest", f"sell {KING}", "rest")
    assert (game.counter("gold"), game.cards("pile")) == ([6, 8, 6], [KING])


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("Each player at once discards a card.", (f"discard {ACE}", f"discard {JACK}")),
        ({"each player at once": "You may discard a card."}, (f"discard {ACE}", "done")),
        ({"each player at once": "Pay any number of gold."}, ("pay 0", "pay 5")),
        ({"each player at once": {"one of": {"up": "Gain 1 gold.", "down": "Lose 1 gold."}}}, ("up", "down")),
        ("Secretly choose a number from 1 to 3.", ("choose 1", "choose 3")),
        ("Secretly choose an opponent.", ("choose seat 2", "choose seat 3")),
        ("Set your offer to a number from 1 to 3.", ("choose 1", "choose 3")),
        ("Pledge up to 3 coins.", ("pledge 1", "pledge 3")),
        ("Put a card from your hand into your stash.", (f"put {ACE}", f"put {JACK}")),
        ("Choose a card from your hand. It becomes the prize.", (f"choose {ACE}", f"choose {JACK}")),
    ],
)
def test_a_secret_choice_looks_the_same_to_others_whatever_it_is(step, moves):
    first, second = (game_of(step).then(move) for move in moves)
    for onlooker in (2, 3, "world"):
        assert first.seen_by(onlooker) == second.seen_by(onlooker)
        assert first.state.facts(onlooker) == second.state.facts(onlooker)
    assert first.seen_by(1) != second.seen_by(1)


# ---------- Naming


def test_naming_a_player_a_rank_and_a_suit():
    game = game_of(
        "Choose an opponent. That player becomes the leader. Name a rank. "
        "Take all cards of that rank from the leader's hand. Set the trump to a suit of your choice."
    )
    assert game.legal == ["choose seat 2", "choose seat 3"]
    assert game.then("choose seat 2").legal == ["name Ace", "name Jack", "name King", "name Queen"]
    assert game.then("name king").legal == ["choose Moons", "choose Suns"]
    assert hands(game) == [[ACE, JACK, KING], [QUEEN], [MOON_ACE]]
    expected = {"leader": "seat 2", "trump": "Moons"}
    assert game.then("choose Moons").state.observe(expected) == expected
    assert {"Seat 1 chooses Seat 2.", "Seat 1 names King."} <= {*game.story(3)}


def test_an_option_called_done_is_told_from_declining():
    game = game_of({"up to one of": {"done": "Gain 1 gold."}})
    assert game.legal == ["done", "done #1"]
    assert game.then("done #1").counter("gold")[0] == 6


def test_cards_are_put_in_order_from_the_top():
    step = "Look at the top 3 cards of the deck. Put them back in any order."
    game = game_of(step, deck=[MOON_JACK, MOON_QUEEN, MOON_KING]).then(f"top {MOON_KING}", f"top {MOON_JACK}")
    assert game.cards("deck") == [MOON_QUEEN, MOON_JACK, MOON_KING]
    assert MOON_KING in str(game.seen_by(1)[0]) and MOON_KING not in str(game.seen_by(2))


# ---------- Chance


def test_dice_and_coins_come_from_the_position_and_go_into_the_record():
    step = "Roll 2 dice. Gain points equal to the result. Flip a coin. If it is heads, gain 1 gold."
    game = game_of(step, rolls=[6, 5, 1, 1, 1, 2]).then("wait")
    assert (game.counter("points"), game.counter("gold")) == ([11, 2, 0], [6, 5, 5])
    assert "Seat 1 rolls 6 and 5." in game.story(2)
    record = json.loads(json.dumps(game.state.record()))
    assert record["rolls"] == [6, 5, 1, 1, 1, 2]
    assert df.replay(game.engine, record).story() == game.state.story()


@pytest.mark.parametrize(
    ("rolls", "message"),
    [
        ([6], "the record has no roll 2"),
        ([6, 7], "roll 2 of the record must be from 1 to 6"),
        ("6", "rolls must be a list"),
    ],
)
def test_a_record_with_wrong_rolls_is_refused(rolls, message):
    game = game_of("Roll a die. Gain points equal to the result.").then("wait")
    with pytest.raises(df.DeckError) as error:
        df.replay(game.engine, game.state.record() | {"rolls": rolls})
    assert message in error.value.findings[0].message


def test_a_move_that_lacks_its_roll_changes_nothing():
    game = game_of("Roll a die. Gain points equal to the result.")
    state = df.replay(game.engine, game.state.record())
    with pytest.raises(df.IllegalMove, match="no roll 2"):
        state.apply_recorded({"move": "wait"})
    assert (state.record(), state.story()) == (game.state.record(), game.state.story())
