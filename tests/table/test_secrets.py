"""What a seat is sent holds no secret, in many games; and the check itself notices each kind of leak."""

import pytest

from deckforge.table.saved import as_saved
from deckforge.table.table import key_of
from deckforge.table.visibility import seen_by, seen_by_host
from tests.table.leaks import check_frames
from tests.table.playing import TableDriver

CHOICES = [
    ("singularity", {"players": 4}),
    ("singularity", {"variant": "villains"}),
    ("chairman", {"players": 4, "rules": {"round_limit": 2}}),
    ("chairman", {"players": 4, "variant": "involved", "rules": {"round_limit": 2, "chairman": 1}}),
]


def finished(game, seed=0, **choices):
    driver = TableDriver.begun(game, seed=seed, **choices)
    return driver.play_until(lambda: driver.table.phase == "over")


def check(driver, person=1):
    frames = driver.frames[key_of(f"token-{person}")]
    return check_frames(frames, as_saved(driver.table), driver.seat(person))


@pytest.mark.parametrize(("game", "choices"), CHOICES)
def test_nothing_sent_to_a_seat_holds_a_secret(game, choices):
    drivers = [finished(game, seed, **choices) for seed in range(5)]
    assert sum(check(driver, person) for driver in drivers for person in (1, 2)) > 40


def test_the_check_notices_a_card_from_another_hand():
    driver = finished("singularity", 1, players=4)
    frame = driver.frames[key_of("token-1")][1]
    frame["scene"]["aim"] = " ".join(driver.table.position.record["deck"][:20])
    with pytest.raises(AssertionError):
        check(driver)


@pytest.mark.parametrize(
    "leak",
    [
        lambda seen: [motion.update(proposal={"look": 1}) for motion in seen["scene"]["now"]["motions"]],
        lambda seen: seen["scene"]["now"]["motions"][0].update(votes=["for"]),
        lambda seen: [motion.update(score=3) for motion in seen["scene"]["now"]["motions"]],
        lambda seen: seen["scene"]["now"]["talk"].append({"seat": 8, "to": 7}),
        lambda seen: seen["seats"][0].update(away=False),
        lambda seen: seen["setup"].update(bots=["loyal"]),
        lambda seen: seen.update(result={"points": [1, 2]}),
        lambda seen: seen.update(seed=7),
    ],
    ids=["proposal", "vote", "score", "whisper", "connection", "bot", "points", "seed"],
)
def test_the_check_notices_a_leak_in_chairman(leak):
    driver = finished("chairman", players=4, rules={"round_limit": 1})
    assert check(driver)
    frames = driver.frames[key_of("token-1")]
    frame = next(each for each in frames[1:] if each["scene"]["step"] == "vote")
    leak(frame)
    with pytest.raises(AssertionError):
        check(driver)


@pytest.mark.parametrize("game", ["singularity", "chairman"])
def test_a_visitor_sees_nothing_of_a_game(game):
    table = TableDriver.begun(game).table
    for key in (None, key_of("a guess")):
        assert {part for part, value in seen_by(table, key, ()).items() if value} == {
            "phase",
            "game",
            "setup",
        }


def test_the_host_sees_the_same_however_the_seats_fell_and_whoever_has_moved():
    drivers = [TableDriver.begun("chairman", seed=seed, bots=["loyal"]) for seed in range(4)]
    drivers[0].move(1, {"ready": True})
    assert len({driver.seat(1) for driver in drivers}) > 1
    assert all(seen_by_host(driver.table) == seen_by_host(drivers[0].table) for driver in drivers)
