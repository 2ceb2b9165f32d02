"""Whose turn it is, who goes out, and how a deal and a match end."""

from tests.rules.running.small_games import BATTLE, Play, engine_for, spell, unit

CARDS = {
    "Bear": unit(),
    "Stun": spell("Skip the next player."),
    "Haste": spell("Take another turn."),
    "Gift": spell("An opponent takes another turn."),
    "Jump": spell("An opponent goes next."),
    "Turnabout": spell("Reverse the turn order."),
    "Nap": spell("If you have no gold, end your turn. Gain 1 life."),
    "Dusk": spell("End the round."),
    "Truce": spell("End the game."),
    "Bolt": spell("Deal 10 damage to any target."),
    "Plague": spell("Each player loses 10 life."),
    "Triumph": spell("Each player with at least 1 gold wins the game."),
    "Tithe": spell("Each opponent discards a card."),
    "Spy": unit("When an opponent plays a Spell, they lose 1 life."),
}
DEALS = """
players: 3
zones: {shared: {deck: hidden}, each player: {hand: private}}
counters: {each player: {points: 0, tricks: {resets: each deal}}}
always: If a player has at least 9 tricks, end the deal.
setup: Shuffle all cards into the deck. Deal 1 card to each player.
turn:
  one of:
    small: Gain 1 trick.
    big: Gain 9 tricks.
    quit: End the game.
scoring:
  - each player: Gain points equal to your tricks.
  - Each player gains 1 point.
match ends when: a player has at least 20 points
winner: most points
"""


def battle(rules=BATTLE, players=3, **position):
    return Play(engine_for(rules, CARDS), players, **position)


def turns(game, count):
    """Who has the next turns, each with its round."""
    return [(game.then("done").asked, game.state.result().rounds) for _ in range(count)]


def test_a_skipped_turn_does_not_move_the_start_of_the_round():
    game = battle(three={"hand": ["Stun"]}).then("done", "done", "play Stun")
    assert turns(game, 3) == [(2, 2), (3, 2), (1, 3)]


def test_skips_add_up():
    game = battle(one={"hand": ["Stun", "Stun"]}).then("play Stun", "play Stun")
    assert turns(game, 5) == [(3, 1), (1, 2), (3, 2), (1, 3), (2, 3)]


def test_an_extra_turn_does_not_change_who_is_next():
    game = battle(one={"hand": ["Haste", "Gift"]}).then("play Haste", "play Gift", "choose seat 3")
    assert turns(game, 5) == [(1, 1), (3, 1), (2, 1), (3, 1), (1, 2)]


def test_play_goes_on_from_whoever_goes_next():
    game = battle(players=4, one={"hand": ["Jump"]}).then("play Jump", "choose seat 3")
    assert turns(game, 3) == [(3, 1), (4, 1), (1, 2)]


def test_the_order_can_be_reversed():
    assert turns(battle(one={"hand": ["Turnabout"]}).then("play Turnabout"), 3) == [(3, 1), (2, 1), (1, 2)]


def test_a_card_that_ends_the_turn_is_put_away_and_the_cleanup_is_done():
    game = battle(one={"hand": ["Nap"]}).then("play Nap")
    assert (game.asked, game.cards("graveyard", 1)) == (2, ["Nap"])
    assert (game.counter("life")[0], game.counter("mana")[0]) == (10, 2)


def test_the_next_seat_starts_the_round_after_one_that_is_cut_short():
    game = battle(one={"hand": ["Dusk"]}).then("play Dusk")
    assert (game.asked, game.counter("mana")[0]) == (2, 2)
    assert turns(game, 3) == [(3, 2), (1, 2), (2, 3)]


def test_a_rounds_own_steps_start_from_its_first_player():
    game = battle(BATTLE + "round: The active player gains 1 gold.", one={"life": 10})
    assert game.counter("gold") == [1, 0, 0]
    assert game.then("done", "done", "done").counter("gold") == [2, 0, 0]


def test_standing_rules_wait_for_the_end_of_the_setup():
    rules = BATTLE.replace("life: 10", "life: 0").replace("Draw 4 cards.", "Draw 4 cards. Gain 5 life.")
    assert battle(rules).counter("life") == [5, 5, 5]


def test_a_player_who_is_out_has_no_turn_no_choice_and_no_abilities():
    game = battle(
        one={"hand": ["Bolt", "Tithe"]}, two={"field": ["Spy"], "hand": ["Bear"]}, three={"hand": ["Bear"]}
    )
    assert game.then("play Bolt", "choose seat 2", "play Tithe").asked == 3
    assert game.then("discard Bear").counter("life") == [9, 0, 10]
    assert turns(game, 3) == [(3, 1), (1, 2), (3, 2)]


def test_a_player_who_goes_out_in_their_own_turn_passes_it_on():
    game = battle(one={"hand": ["Bolt"]}).then("play Bolt", "choose seat 1")
    assert (game.asked, game.counter("mana")) == (2, [0, 0, 0])


def test_those_who_lose_by_one_sentence_lose_together():
    assert battle(one={"hand": ["Plague"]}).then("play Plague").result == ("lost", ())
    assert battle(one={"hand": ["Plague"]}, two={"life": 11}).then("play Plague").result == (
        "last_left",
        (2,),
    )


def test_those_who_win_by_one_sentence_win_together_whatever_the_score():
    game = battle(one={"hand": ["Triumph"], "life": 20}, two={"gold": 1}, three={"gold": 1})
    assert game.then("play Triumph").result == ("won", (2, 3))


def test_a_team_is_in_the_game_while_one_of_it_is():
    game = battle(BATTLE + "teams: 2", 4, one={"hand": ["Bolt"] * 3})
    assert game.then("play Bolt", "choose seat 3", "play Bolt", "choose seat 2").result == (None, ())
    assert game.then("play Bolt", "choose seat 4").result == ("last_left", (1, 3))


def test_a_team_scores_together_and_wins_with_its_fallen():
    game = battle(BATTLE + "teams: 2", 4, one={"hand": ["Bolt", "Truce"], "life": 21})
    assert game.then("play Bolt", "choose seat 3", "play Truce").result == ("ended", (1, 3))
    assert game.state.result().scores == (21, 20, 21, 20)


def test_opponents_are_the_other_team():
    hand = {"hand": ["Bear"]}
    game = battle(BATTLE + "teams: 2", 4, one={"hand": ["Tithe"]}, two=hand, three=hand, four=hand)
    assert [game.then(move).asked for move in ("play Tithe", "discard Bear", "discard Bear")] == [2, 4, 1]


def test_where_all_are_one_team_the_game_goes_on_until_all_are_out():
    game = battle(BATTLE + "teams: 1", 2, one={"hand": ["Bolt", "Bolt"]})
    assert game.then("play Bolt", "choose seat 2").result == (None, ())
    assert game.then("play Bolt", "choose seat 1").result == ("lost", ())


def test_a_match_keeps_points_deals_afresh_and_moves_the_first_turn_on():
    game = Play(engine_for(DEALS, {"Bear": unit()})).then("small", "big")
    assert (game.asked, game.counter("points"), game.counter("tricks")) == (2, [2, 10, 1], [0, 0, 0])
    assert (game.cards("hand", 1), game.cards("deck")) == (["Bear"], ["Bear"])
    assert game.then("big").result == ("ended", (2,))
    assert game.counter("points") == [3, 20, 2]


def test_to_end_the_game_ends_the_match():
    assert Play(engine_for(DEALS, {"Bear": unit()})).then("small", "quit").result == ("ended", (1,))


def test_a_long_game_with_no_choices_is_no_endless_loop():
    rules = """
    players: 2
    counters: {each player: [points]}
    turn:
      repeat 100 times: Gain 1 point.
    ends when: the round number is 900
    winner: most points
    """
    game = Play(engine_for(rules, {"Bear": unit()}))
    assert (game.result, game.counter("points")) == (("finished", (1,)), [90_000, 89_900])
