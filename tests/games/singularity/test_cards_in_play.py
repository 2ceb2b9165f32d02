"""Points, prerequisites, Bans, Unbans and the endings that they bring."""

import pytest

from deckforge.engine.game import IllegalMove
from tests.games.singularity.decks import ban, tech
from tests.games.singularity.table import table


def test_a_card_adds_its_points():
    assert table().play("Desktop Fabrication").play("First Pet Cloned").points == (6, 8, 8)


def test_a_prerequisite_must_be_in_play():
    with pytest.raises(IllegalMove, match="Memetics needs Cognitive Engineering, which is not in play"):
        table().play("Memetics")


def test_a_banned_card_is_no_prerequisite():
    game = table((15, 15, 15), ["Friendly AI", "Direct Neural Interface"]).play(
        "Luddite Strike", on="Friendly AI"
    )
    with pytest.raises(IllegalMove, match=r"^Uploading needs Friendly AI, which is banned$"):
        game.play("Uploading")


def test_any_one_option_is_enough():
    assert table(in_play=["First Livestock Cloned"]).play("Reliable Cloning").points == (8, 5, 5)
    with pytest.raises(IllegalMove, match="or First Human Cloned, none of which is in play"):
        table().play("Reliable Cloning")


def test_a_threshold_counts_the_points_before_the_card():
    assert table((10, 10, 10)).play("Direct Neural Interface").points == (14, 10, 14)
    with pytest.raises(IllegalMove, match="at least 10 bio and 10 robo, but the world has only 9 robo"):
        table((10, 10, 9)).play("Direct Neural Interface")


def test_a_ban_takes_the_points_and_leaves_the_cards_that_needed_it():
    game = table(in_play=["Internet", "Distributed Personal Processing"]).play(
        "Luddite Strike", on="Internet"
    )
    assert (game.points, game.banned) == ((5, 5, 6), ["Internet"])


@pytest.mark.parametrize("card", ["Monopoly", "Luddite Strike"])
def test_a_tie_gives_a_technology_every_tied_type(card):
    assert table(in_play=["Desktop Fabrication"]).play(card, on="Desktop Fabrication").points == (5, 5, 5)


@pytest.mark.parametrize("card", ["Oversight Committee", "Monopoly", "Luddite Strike"])
def test_a_technology_without_points_has_all_three_types(card):
    assert table(in_play=["Fad"], cards=[tech("Fad")]).play(card, on="Fad").banned == ["Fad"]


@pytest.mark.parametrize(
    ("card", "target", "reason"),
    [
        ("Oversight Committee", "Internet", "Internet, which is of type robo, not bio"),
        ("Oversight Committee", "First Pet Cloned", "First Pet Cloned, which is not a Technology"),
        ("Luddite Strike", "Memetics", "Memetics, which is not in play"),
        ("Luddite Strike", None, "needs a Technology as its target"),
        ("Treaty Defection", "Internet", "Internet, which is not banned"),
        ("Treaty Defection", None, "has no Ban to lift"),
        ("Gigaflop Desktops", "Internet", "takes no target"),
    ],
)
def test_a_target_must_fit(card, target, reason):
    with pytest.raises(IllegalMove, match=reason):
        table(in_play=["Internet", "First Pet Cloned"]).play(card, on=target)


def test_a_technology_takes_one_ban_at_a_time():
    game = table(in_play=["Internet"]).play("Luddite Strike", on="Internet")
    with pytest.raises(IllegalMove, match="banned already"):
        game.play("National (In)security", on="Internet")


def test_an_unban_makes_the_technology_count_again():
    game = (
        table(in_play=["Internet"])
        .play("Luddite Strike", on="Internet")
        .play("Treaty Defection", on="Internet")
    )
    assert (game.play("Distributed Personal Processing").points, game.banned) == ((5, 5, 8), [])


def test_a_catastrophe_takes_as_many_points_as_the_other_two():
    assert table((17, 8, 12)).play("Surveillance Chips").result.ending is None
    result = table((18, 8, 12)).play("Surveillance Chips").result
    assert (result.catastrophes, result.by, result.scores) == (("bio",), 1, (-1, -1))


def test_a_ban_can_cause_a_catastrophe():
    assert table((12, 5, 8), ["Internet"]).play("Luddite Strike", on="Internet").result.catastrophes == (
        "bio",
    )


def test_an_unban_can_cause_a_catastrophe():
    game = table((18, 8, 12), ["Reliable Cloning"]).play("Patented Organism", on="Reliable Cloning")
    game.play("First Pet Cloned").play("First Livestock Cloned").play(
        "Treaty Defection", on="Reliable Cloning"
    )
    assert (game.points, game.result.catastrophes) == ((20, 8, 12), ("bio",))


def test_the_singularity_takes_every_track_at_the_target():
    assert table((19, 20, 19)).play("Internet").result.ending is None
    result = table((20, 20, 19)).play("Internet").result
    assert (result.ending, result.winners, result.scores) == ("singularity", (1,), (2, 1))


def test_if_both_endings_hold_it_is_a_catastrophe():
    assert table((45, 20, 19)).play("Internet").result.catastrophes == ("bio",)


def test_a_second_copy_of_a_technology_cannot_be_played():
    game = table(cards=[tech("Twin", 1, copies=2)]).play("Twin")
    with pytest.raises(IllegalMove, match="happens only once"):
        game.play("Twin")


def test_a_ban_obeys_its_requirements_and_one_off_effects_but_adds_no_points():
    odd = ban("Odd", "robo", points={"bio": 3}, requires=["First Pet Cloned"], effects=["extra_turn"])
    with pytest.raises(IllegalMove, match="Odd needs First Pet Cloned"):
        table(in_play=["Internet"], cards=[odd]).play("Odd", on="Internet")
    game = table(in_play=["Internet", "First Pet Cloned"], cards=[odd]).play("Odd", on="Internet")
    assert (game.points, game.seat) == ((6, 5, 5), 1)
