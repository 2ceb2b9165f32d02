"""The deal, a turn, the world, leaving, Stagnation and the variants."""

from random import Random

import pytest

from deckforge.engine.game import BadSetup, IllegalMove, Setup
from deckforge.games.singularity.rules import REDRAW
from deckforge.project.games import engine_of
from tests.games.singularity.decks import ban, frozen_engine, project_of
from tests.games.singularity.table import table

DUDS = ["Memetics", "Uploading", "Free Replicators", "Nanomedicine", "Friendly AI", "First Human Cloned"]


def test_the_deal_gives_five_each_in_seat_order_and_seat_one_draws():
    state = frozen_engine().game(Setup(players=3)).start(Random(1))
    deck, hands = state.record()["deck"], [state.view(seat).as_json()["hand"] for seat in (1, 2, 3)]
    assert (len(deck), hands) == (51, [[*deck[:5], deck[15]], deck[5:10], deck[10:15]])


def test_only_the_seat_whose_turn_it_is_may_move():
    with pytest.raises(IllegalMove, match="it is seat 1's turn, not seat 2's"):
        table().state.apply(2, REDRAW, Random(0))


def test_a_card_must_be_in_the_hand():
    with pytest.raises(IllegalMove, match="Internet is not in seat 1's hand"):
        table().state.apply_recorded({"seat": 1, "play": "Internet"})


def test_a_redraw_shuffles_the_whole_hand_in_and_draws_five():
    game = table(deck=["Internet"]).give(*DUDS).redraw()
    assert len(game.hand(1)) == 5
    assert sorted(game.hand(1) + game.hand(2) + game.deck) == sorted([*DUDS, "Internet"])


def test_with_an_empty_deck_there_is_no_draw_and_a_redraw_takes_what_there_is():
    game = table().give(*DUDS[:2]).redraw()
    assert (sorted(game.hand(1)), game.hand(2)) == (DUDS[:2], [])


def test_the_world_plays_the_top_card_after_all_the_players():
    game = table(deck=["Memetics", "Internet"]).play("First Pet Cloned")
    assert (game.points, game.result.rounds) == ((6, 5, 5), 1)
    assert (game.play("Gigaflop Desktops").points, game.result.rounds) == ((6, 5, 8), 2)


def test_a_card_that_the_world_cannot_play_goes_under_the_deck():
    game = table(variant="solo", deck=DUDS[:3]).play("Internet")
    assert (game.hand(1), game.deck) == (["Uploading"], ["Free Replicators", "Memetics"])


def test_the_worlds_ban_hits_the_newest_technology_of_its_type_that_is_not_banned():
    in_play = ["Internet", "Gigaflop Desktops", "Cognitive Engineering", "Hermetic Life Support"]
    game = table((15, 15, 15), in_play, ["Luddite Strike"], variant="solo")
    game.play("Luddite Strike", on="Cognitive Engineering")
    assert set(game.banned) == {"Cognitive Engineering", "Gigaflop Desktops"}


def test_an_unban_does_not_make_a_technology_newer():
    game = table(in_play=["Internet", "Gigaflop Desktops"], deck=["Memetics", "Luddite Strike"])
    game.play("Luddite Strike", on="Internet").play("Treaty Defection", on="Internet")
    assert game.banned == ["Gigaflop Desktops"]


def test_the_worlds_unban_lifts_the_oldest_ban():
    game = table(in_play=["Gigaflop Desktops", "Internet"], deck=["Memetics", "Treaty Defection"])
    game.play("Luddite Strike", on="Internet").play("Luddite Strike", on="Gigaflop Desktops")
    assert game.banned == ["Gigaflop Desktops"]


def test_a_singularity_by_the_world_scores_one_each():
    game = table((18, 20, 19), deck=["Memetics", "Internet"]).play("First Pet Cloned")
    result = game.play("First Livestock Cloned").result
    assert (result.by, result.winners, result.scores) == ("world", (), (1, 1))


def test_a_leavers_hand_goes_into_the_deck_and_the_seat_is_skipped():
    game = table(players=3).give(*DUDS).leave()
    assert (game.hand(1), sorted(game.deck + game.hand(2))) == ([], sorted(DUDS))
    assert game.play("Internet").play("First Pet Cloned").seat == 2


def test_the_last_player_cannot_leave():
    with pytest.raises(IllegalMove, match="the last player cannot leave"):
        table().leave().leave()


def test_a_leaver_scores_nothing_for_a_singularity_and_still_loses_to_a_catastrophe():
    assert table((20, 20, 19), players=3).leave().play("Internet").result.scores == (0, 2, 1)
    assert table(players=3).leave().play("High Tech Terrorism").result.scores == (-1, -1, -1)


def test_three_idle_rounds_end_in_stagnation():
    game = table().redraw(5)
    assert game.result.ending is None
    result = game.redraw().result
    assert (result.ending, result.by, result.rounds, result.scores) == ("stagnation", None, 3, (0, 0))


def test_a_played_card_starts_the_idle_count_again():
    assert table(idle_rounds=2).redraw(3).play("Internet").redraw(4).result.rounds == 4


def test_the_worlds_card_keeps_a_round_from_being_idle():
    game = table(deck=["Memetics"], idle_rounds=1, hand=1, variant="solo").give("Internet")
    game.state.apply_recorded({"seat": 1, "redraw": ["Memetics", "Internet"]})
    assert (game.points, game.result.ending) == ((5, 5, 7), None)


def test_solo_is_won_by_any_singularity_and_otherwise_scores_nothing():
    won = table((19, 20, 19), deck=["Internet"], variant="solo").play("First Pet Cloned").result
    assert (won.by, won.winners, won.scores) == ("world", (1,), (1,))
    assert table(variant="solo").redraw(3).result.scores == (0,)
    assert table(variant="solo").play("High Tech Terrorism").result.scores == (0,)


def test_every_villain_whose_catastrophe_happens_wins_unless_they_left():
    assert table(variant="villains").play("High Tech Terrorism").result.scores == (1, 1, 0)
    assert table(variant="villains").leave().play("High Tech Terrorism").result.winners == (2,)


def test_a_singularity_beats_all_the_villains():
    assert table((20, 20, 19), variant="villains").play("Internet").result.scores == (0, 0, 0)


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (Setup(players=1), "2 players or more"),
        (Setup(players=11), "takes 55 cards, and the deck has 51"),
        (Setup("solo", 2), "for 1 player, not 2"),
        (Setup("villains", 4), "for 3 players, not 4"),
    ],
)
def test_the_table_must_fit_the_variant_and_the_deck(setup, reason):
    with pytest.raises(BadSetup, match=reason):
        frozen_engine().game(setup)


def test_tracks_can_have_other_names():
    cards = [{"name": "Flood", "kind": "technology", "points": {"sea": 5}}, ban("Dam", "sea")]
    game = engine_of(project_of(cards, tracks=["sun", "sea", "sky"], hand=1)).game(Setup("solo"))
    state = game.start(Random(0))
    state.apply_recorded({"seat": 1, "play": "Flood"})
    assert (state.result().points, state.result().catastrophes) == ({"sun": 5, "sea": 10, "sky": 5}, ("sea",))
    assert "the sea Catastrophe" in state.story()[-1].text
