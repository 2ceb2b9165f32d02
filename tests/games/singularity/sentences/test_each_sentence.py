"""What each sentence does. A card with a sentence adds 1 bio of its own, unless it is an Event."""

import pytest

from deckforge.engine.game import IllegalMove
from tests.games.singularity.sentences.fans import table

SPARE = ["Spare"] * 6
"""Cards to draw, which the world cannot play."""


def test_points_for_each_event_count_the_card_itself():
    assert table("Fair", "Expo").play("Census").points == (16, 10, 10)
    assert table("Fair", "Expo").play("Tally").points == (13, 10, 10)


def test_points_for_each_nano_technology_leave_out_a_banned_one():
    assert table("Dust", "Gel").play("Assemblers").points == (11, 13, 12)
    assert table("Dust", "Gel", ("Nano Ban", "Gel")).play("Assemblers").points == (11, 12, 11)


@pytest.mark.parametrize(
    ("card", "points"), [("Recall", (11, 8, 10)), ("Windfall", (11, 13, 10)), ("Rust", (11, 10, 8))]
)
def test_points_are_added_and_removed_for_good(card, points):
    game = table().play(card)
    assert game.points == points
    assert game.play("Bio Ban", on=card).points == (10, *points[1:])


def test_a_tie_for_the_lowest_track_counts():
    assert table().play("Catch-up").points == (13, 10, 10)
    assert table("Internet").play("Catch-up").points == (11, 10, 12)


def test_a_track_is_chosen_in_a_move_of_its_own():
    game = table().play("Grant")
    assert (game.seat, game.answers) == (1, ["choose bio", "choose nano", "choose robo"])
    assert (game.answer("choose nano").points, game.seat) == ((11, 12, 10), 2)


def test_a_draw_takes_what_there_is():
    assert table(deck=["Dust", "Gel", "Fair"]).play("Library").hand(1) == ["Dust", "Gel"]
    assert table(deck=["Dust"]).play("Library").hand(1) == ["Dust"]


def test_everyone_draws_starting_with_you():
    game = table(deck=["Dust", "Gel", "Fair"]).play("Broadcast")
    assert [game.hand(seat) for seat in (1, 2, 3)] == [["Dust"], ["Gel"], ["Fair"]]


def test_each_player_with_a_card_discards_one_under_the_deck():
    game = table(hands=[["Dust"], [], ["Gel", "Fair"]], deck=["Expo", "Yeast"]).play("Audit")
    assert (game.seat, game.answers) == (1, ["discard Dust"])
    assert (game.answer("discard Dust").seat, game.answers) == (3, ["discard Fair", "discard Gel"])
    assert (game.answer("discard Gel").deck, game.hand(3)) == (["Yeast", "Dust", "Gel"], ["Fair"])


def test_each_player_finishes_discarding_before_the_next():
    game = table(hands=[["Dust", "Gel", "Fair"], ["Expo"]], deck=["Yeast"]).play("Purge")
    game.answer("discard Gel", "discard Dust", "discard Expo")
    assert (game.hand(1), game.hand(2), game.deck) == (["Fair"], ["Yeast"], ["Gel", "Dust", "Expo"])


def test_draw_two_then_discard_one():
    game = table(deck=["Dust", "Gel", "Fair"]).play("Sift").answer("discard Dust")
    assert (game.hand(1), game.deck) == (["Gel"], ["Dust"])


def test_a_skipped_turn_has_no_draw():
    game = table(deck=SPARE).play("Outage")
    assert (game.seat, game.hand(2)) == (3, [])
    assert game.play("Fair").play("Expo").seat == 2


def test_whoever_plays_a_ban_skips_their_next_turn():
    game = table("Red Tape", "Dust", players=2).play("Nano Ban", on="Dust").play("Fair")
    assert (game.seat, game.result.rounds) == (2, 2)


def test_the_world_can_be_skipped_once():
    game = table(deck=["Uplink", "Dust", "Gel"], players=2).play("Lull").play("Fair")
    assert (game.in_play, game.hand(1)) == (["Lull", "Fair"], ["Dust"])


def test_another_turn_has_its_own_draw():
    game = table(deck=["Dust"]).play("Overtime")
    assert (game.seat, game.hand(1)) == (1, ["Dust"])
    assert game.play("Fair").seat == 2


@pytest.mark.parametrize("card", ["Martyr", "Backlash"])
def test_when_this_is_banned(card):
    assert table(card, "Yeast").play("Bio Ban", on="Yeast").points == (11, 10, 10)
    assert table(card).play("Bio Ban", on=card).points == (13, 10, 10)


def test_when_another_technology_is_played():
    game = table().play("Standards").play("Fair")
    assert game.points == (11, 10, 10)
    assert game.play("Dust").points == (11, 12, 11)


def test_when_an_event_is_played_is_not_set_off_by_its_own_card():
    game = table().play("Publicity").play("Dust")
    assert game.points == (10, 12, 10)
    assert game.play("Fair").points == (10, 13, 10)


def test_the_player_of_a_ban_draws():
    game = table("Lobby", "Dust", deck=["Gel", "Expo"]).play("Fair").play("Nano Ban", on="Dust")
    assert (game.hand(1), game.hand(2)) == ([], ["Gel", "Expo"])


def test_a_round_ends_after_the_worlds_turn():
    game = table(players=2).play("Drift")
    assert game.points == (11, 10, 10)
    assert game.play("Fair").points == (11, 11, 10)


def test_only_its_player_draws_an_extra_card():
    game = table(deck=SPARE, players=2).play("Think Tank").play("Fair")
    assert (len(game.hand(1)), len(game.hand(2))) == (2, 1)


def test_a_bonus_needs_both_cards_unbanned():
    assert table("Dust", "Symbiosis").play("Gel").points == (13, 13, 10)
    assert table("Dust", "Symbiosis").play("Nano Ban", on="Dust").points == (11, 10, 10)
    assert table("Dust", "Symbiosis").play("Bio Ban", on="Symbiosis").points == (10, 12, 10)


def test_this_cannot_be_banned():
    game = table("Open Source", "Yeast")
    assert (game.can_play("Bio Ban", on="Open Source"), game.can_play("Bio Ban", on="Yeast")) == (False, True)
    with pytest.raises(IllegalMove, match='Bio Ban is ruled out by "This cannot be banned"'):
        game.play("Bio Ban", on="Open Source")


def test_bio_technologies_cannot_be_banned():
    game = table("Sanctuary", "Yeast", "Dust")
    assert (game.can_play("Bio Ban", on="Yeast"), game.can_play("Nano Ban", on="Dust")) == (False, True)


def test_bans_cannot_be_played_by_the_world_either():
    assert not table("Charter", "Dust").can_play("Nano Ban", on="Dust")
    game = table("Charter", "Dust", deck=["Nano Ban"], players=1).play("Fair")
    assert game.banned == []
    assert 'turns up Nano Ban, which is ruled out by "While this is in play' in game.story


def test_the_top_three_cards_are_seen_and_put_in_order_in_secret():
    game = table(deck=["Dust", "Gel", "Fair", "Expo"]).play("Forecast").answer("top Fair", "top Dust")
    assert (game.hand(2), game.deck) == (["Fair"], ["Dust", "Gel", "Expo"])
    assert "looks at Dust, Gel and Fair" in game.told_to(1)
    assert "looks at 3 cards" in game.told_to(3)
    assert "Dust" not in game.told_to(3)


def test_a_hand_is_shown_to_one_player():
    game = table(hands=[[], ["Dust"], ["Gel"]]).play("Spy")
    assert game.answers == ["choose seat 2", "choose seat 3"]
    assert "looks at Gel from Seat 3's hand" in game.answer("choose seat 3").told_to(1)
    assert "Gel" not in game.told_to(2)


def test_a_random_card_is_taken():
    game = table(hands=[[], [], ["Dust", "Gel"]]).play("Poach").answer("choose seat 3")
    assert (len(game.hand(1)), sorted(game.hand(1) + game.hand(3))) == (1, ["Dust", "Gel"])
    assert "Seat 1 takes a card from Seat 3's hand" in game.told_to(2)


def test_hands_are_swapped():
    game = table(hands=[["Fair"], [], ["Dust", "Gel"]]).play("Merger").answer("choose seat 3")
    assert (game.hand(1), game.hand(3)) == (["Dust", "Gel"], ["Fair"])


def test_cards_are_passed_only_once_all_have_chosen():
    game = table(hands=[["Fair"], ["Dust"], ["Gel"]]).play("Exchange").answer("pass Fair")
    assert game.answers == ["pass Dust"]
    assert "Fair" not in game.told_to(2)
    game.answer("pass Dust", "pass Gel")
    assert [game.hand(seat) for seat in (1, 2, 3)] == [["Gel"], ["Fair"], ["Dust"]]


def test_the_deck_is_searched_and_shuffled():
    game = table(deck=["Fair", "Gel", "Expo", "Dust", "Repeal"]).play("Research")
    assert game.answers == ["choose Dust", "choose Gel"]
    assert game.answer("choose Dust").hand(1) == ["Dust"]
    (shuffle,) = game.state.record()["moves"][-1]["shuffles"]
    assert shuffle["order"] == game.hand(2) + game.deck
    assert sorted(shuffle["order"]) == ["Expo", "Fair", "Gel", "Repeal"]


def test_another_card_may_be_played_if_it_is_legal():
    game = table(hands=[["Dust", "Uplink", "Repeal"]]).play("Momentum")
    assert game.answers == ["done", "play Dust"]
    assert (game.answer("play Dust").points, game.seat) == ((11, 12, 10), 2)
    assert table(hands=[["Dust"]]).play("Momentum").answer("done").hand(1) == ["Dust"]


def test_a_ban_played_as_another_card_asks_for_its_target():
    game = table("Martyr", hands=[["Bio Ban"]]).play("Momentum").answer("play Bio Ban")
    assert game.answers == ["ban Martyr", "ban Momentum"]
    assert (game.answer("ban Martyr").banned, game.points) == (["Martyr"], (14, 10, 10))


def test_if_you_do():
    assert table(hands=[["Dust"]]).play("Sacrifice").answer("discard Dust").points == (11, 12, 10)
    assert table(hands=[["Dust"]]).play("Sacrifice").answer("done").points == (11, 10, 10)
    assert table().play("Sacrifice").points == (11, 10, 10)


def test_the_oldest_ban_is_lifted():
    game = table("Dust", "Internet", ("Robo Ban", "Internet"), ("Nano Ban", "Dust")).play("Amnesty")
    assert (game.banned, game.points) == (["Dust"], (11, 10, 12))


def test_a_sentence_bans_with_no_card_and_an_unban_lifts_that():
    game = table("Internet", "Drones", "Dust", "Lobby", deck=SPARE).play("Injunction")
    assert game.answers == ["ban Drones", "ban Internet"]
    assert (game.answer("ban Drones").banned, game.points, game.hand(1)) == (["Drones"], (12, 12, 12), [])
    assert (game.play("Repeal", on="Drones").banned, game.points) == ([], (12, 12, 15))


def test_a_card_that_is_returned_takes_its_points_and_rules_with_it():
    game = table("Dust", "Symbiosis").play("Buyback").answer("return Symbiosis")
    assert (game.hand(1), game.in_play, game.points) == (["Symbiosis"], ["Dust", "Buyback"], (11, 12, 10))


def test_points_move_from_the_highest_track_to_the_lowest():
    assert table("Drones").play("Rebalance").points == (11, 12, 11)


def test_if_a_named_card_is_in_play():
    assert table("Internet").play("Broadband").points == (11, 10, 14)
    assert table("Internet", ("Robo Ban", "Internet")).play("Broadband").points == (11, 10, 10)


def test_if_there_are_three_bans():
    two = ("Dust", "Gel", "Yeast", ("Nano Ban", "Dust"), ("Nano Ban", "Gel"))
    assert table(*two, deck=SPARE).play("Underground").hand(1) == []
    assert len(table(*two, ("Bio Ban", "Yeast"), deck=SPARE).play("Underground").hand(1)) == 2


def test_the_singularity_needs_more_while_the_card_counts():
    assert table("Dust", "Yeast", target=12).play("Internet").result.ending == "singularity"
    game = table("Goalposts", "Dust", "Yeast", target=12).play("Internet")
    assert game.result.ending is None
    assert game.state.view(1).screen().gauges[0].goal == 14
    assert game.play("Bio Ban", on="Goalposts").result.winners == (2,)


def test_choose_one():
    assert table(deck=SPARE).play("Fork").answers == ["add 2 bio", "draw 2 cards"]
    assert table(deck=SPARE).play("Fork").answer("add 2 bio").points == (13, 10, 10)
    assert len(table(deck=SPARE).play("Fork").answer("draw 2 cards").hand(1)) == 2
