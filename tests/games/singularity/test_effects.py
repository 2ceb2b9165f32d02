import pytest

from deckforge.engine.game import IllegalMove
from tests.games.singularity.decks import event, tech
from tests.games.singularity.table import table

HALF = event("Half", effects=[{"catastrophe_ratio": {"track": "robo", "ratio": "1/2"}}])
CHARTER = tech("Charter", 0, 1, effects=[{"prevent_ban": "robo"}])


def test_an_extra_turn_is_a_whole_turn():
    game = table(deck=["Internet", "Memetics"]).play("Cheap Space Access")
    assert (game.seat, game.hand(1)) == (1, ["Internet"])
    assert game.play("Gigaflop Desktops").seat == 2


def test_the_world_takes_extra_turns_too():
    game = table(variant="solo", deck=["Cheap Space Access", "Internet", "Memetics"]).play("First Pet Cloned")
    assert (game.points, game.hand(1)) == ((6, 6, 8), ["Memetics"])


def test_a_one_off_effect_does_not_happen_again_on_an_unban():
    game = table(in_play=["Cheap Space Access"], players=3).play("Monopoly", on="Cheap Space Access")
    assert game.play("Treaty Defection", on="Cheap Space Access").seat == 3


def test_a_trigger_at_the_opening_ends_the_game_twice_over_without_its_points():
    game = table().play("High Tech Terrorism")
    assert (game.result.catastrophes, game.points) == (("bio", "nano"), (5, 5, 5))


@pytest.mark.parametrize(("points", "catastrophes"), [((7, 5, 7), ("bio",)), ((6, 5, 7), ())])
def test_a_trigger_tests_each_track_alone(points, catastrophes):
    assert table(points).play("High Tech Terrorism").result.catastrophes == catastrophes


def test_a_trigger_obeys_prevention():
    assert table(in_play=["Earth Orbit Colonized"]).play("High Tech Terrorism").result.catastrophes == (
        "bio",
    )


def test_a_trigger_obeys_ratios_but_not_those_of_its_own_card():
    effects = [{"trigger_catastrophe": {"tracks": ["robo"], "within": 2}}]
    cards = [HALF, event("Spark", effects=effects), event("Both", effects=effects + HALF["effects"])]
    assert table((10, 10, 8), ["Half"], cards=cards).play("Spark").result.catastrophes == ("robo",)
    assert table((10, 10, 8), cards=cards).play("Both").result.ending is None


def test_a_lasting_effect_starts_before_the_end_is_checked():
    assert table((5, 5, 11), ["Uploading"]).play("Many People Uploaded").result.ending is None
    assert table((5, 5, 9)).play("Surveillance Chips").result.catastrophes == ("robo",)


@pytest.mark.parametrize(("robo", "ending"), [(8, None), (9, "catastrophe")])
def test_ratios_are_exact(robo, ending):
    # Three quarters of 13 is 9.75.
    assert table((7, 6, robo), ["Surveillance Chips"]).play("Gigaflop Desktops").result.ending == ending


@pytest.mark.parametrize("order", [["Half", "Surveillance Chips"], ["Surveillance Chips", "Half"]])
def test_the_lowest_ratio_applies(order):
    assert table((10, 10, 9), order, cards=[HALF]).play("Gigaflop Desktops").result.catastrophes == ("robo",)


@pytest.mark.parametrize("order", [["Half", "Many People Uploaded"], ["Many People Uploaded", "Half"]])
def test_prevention_beats_a_ratio(order):
    assert table((5, 5, 30), order, cards=[HALF]).play("Internet").result.ending is None


@pytest.mark.parametrize(("setting", "ending"), [("suspend", None), ("keep", "catastrophe")])
def test_a_lasting_effect_pauses_while_banned_unless_kept(setting, ending):
    game = table((8, 6, 9), ["Surveillance Chips"], banned_effects=setting)
    assert game.play("Patented Organism", on="Surveillance Chips").result.ending == ending


def test_a_lasting_effect_returns_with_an_unban():
    game = table((8, 6, 9), ["Surveillance Chips"]).play("Patented Organism", on="Surveillance Chips")
    game.play("Internet").play("Treaty Defection", on="Surveillance Chips")
    assert game.result.catastrophes == ("robo",)


def test_prevent_ban_stops_further_bans_of_its_type_only():
    game = table(in_play=["Internet", "Desktop Fabrication"], cards=[CHARTER], points=(9, 9, 9))
    game.play("Luddite Strike", on="Internet").play("Charter")
    with pytest.raises(IllegalMove, match="ruled out by Charter: no more robo Bans"):
        game.play("Luddite Strike", on="Desktop Fabrication")
    assert set(game.play("Monopoly", on="Desktop Fabrication").banned) == {"Internet", "Desktop Fabrication"}


def test_prevent_ban_stops_the_world_too():
    game = table(in_play=["Internet"], deck=["Luddite Strike"], variant="solo", cards=[CHARTER])
    assert game.play("Charter").banned == []
