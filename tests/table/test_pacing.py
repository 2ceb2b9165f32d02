"""When things happen at a table, and that at an anonymous one this gives no seat away."""

from collections import Counter

import pytest

from deckforge.table import pacing
from deckforge.table.choices import read_choices
from deckforge.table.hosted_game import Refused
from deckforge.table.table import GameTable, key_of
from deckforge.table.visibility import seen_by
from tests.table.conftest import hosted_game
from tests.table.playing import TableDriver

BOAST, SILENT = {"say": "I hold many points"}, {"talk": "none"}


def talk_heard(driver, person=1):
    return [each["seat"] for each in driver.seen(person)["scene"]["now"]["talk"]]


def seconds_of_step(driver):
    clock = driver.table.clock
    driver.play_until(lambda: driver.table.clock.step != clock.step)
    return driver.now - clock.began


def test_seats_and_aliases_are_drawn_by_lot():
    drivers = [TableDriver.begun("chairman", 1, seed, players=4, rules=SILENT) for seed in range(200)]
    assert all(30 < count < 70 for count in Counter(each.seat(1) for each in drivers).values())
    assert len({each.table.occupants[each.seat(1) - 1].name for each in drivers}) == 16


def test_the_lobby_looks_the_same_with_any_mix_of_people_and_bots():
    def lobby(people, bots):
        hosted = hosted_game("chairman")
        table = GameTable(hosted, 1, read_choices(hosted, {"players": 4, "bots": ["loyal"] * bots}))
        for number in range(people):
            table.join(f"token-{number}", f"Player {number}")
        return seen_by(table, key_of("token-0"), table.people)

    assert lobby(1, 3) == lobby(4, 0) == lobby(4, 3)


def test_nobody_sees_another_move_or_connect_between_beats():
    driver = TableDriver.begun("chairman", 3, players=3)
    before = seen_by(driver.table, key_of("token-1"), ())
    driver.move(2, BOAST)
    driver.move(3, {"ready": True})
    assert seen_by(driver.table, key_of("token-1"), driver.table.people) == before
    driver.wait()
    assert (driver.now, talk_heard(driver)) == (4, [driver.seat(2)])


def test_a_batch_has_one_sentence_a_seat_in_no_order_of_speed():
    firsts = Counter()
    for seed in range(100):
        driver = TableDriver.begun("chairman", 3, seed, players=3)
        for person in (1, 1, 2):
            driver.move(person, BOAST)
        driver.wait()
        assert sorted(talk_heard(driver)) == sorted([driver.seat(1), driver.seat(2)])
        firsts[talk_heard(driver)[0] == driver.seat(1)] += 1
        driver.wait()
        assert talk_heard(driver)[2:] == [driver.seat(1)]
    assert 35 < firsts[True] < 65


def test_a_bot_takes_time_over_each_sentence():
    driver, beats = TableDriver.begun("chairman", 1, players=4), {}
    for beat in range(1, 30):
        driver.wait()
        for remark in driver.table.position.state.talk[sum(map(len, beats.values())) :]:
            beats.setdefault(remark.seat, []).append(beat)
    gaps = [later - earlier for own in beats.values() for earlier, later in zip([0, *own], own, strict=False)]
    assert len(gaps) > 6
    assert min(gaps) >= 2
    assert len(set(gaps)) > 2


def test_a_step_lasts_as_long_among_bots_as_among_quick_people():
    def lengths(people):
        drivers = (TableDriver.begun("chairman", people, seed, players=4, rules=SILENT) for seed in range(60))
        return {seconds_of_step(driver) for driver in drivers}

    assert lengths(1) == lengths(4) == {8, 12, 16, 20, 24, 28}


def test_a_step_that_asks_only_some_runs_to_its_limit():
    driver = TableDriver.begun("chairman", 3, players=3, rules=SILENT | {"chairman": 1})
    driver.play_until(lambda: driver.step == "vote")
    ballot = driver.seen(1)["scene"]["ballot"]
    for person, vote in ((1, "for"), (2, "against"), (3, "abstain")):
        driver.move(person, {"vote": dict.fromkeys(ballot, vote)})
    driver.play_until(lambda: driver.step == "forced_vote")
    assert seconds_of_step(driver) == 25
    assert all(motion.passed for motion in driver.table.position.state.past[0].motions)


def test_the_computer_as_chairman_keeps_nobody_waiting():
    driver = TableDriver.begun("chairman", 4, players=4, rules=SILENT)
    driver.play_until(lambda: driver.step == "vote")
    ballot = driver.seen(1)["scene"]["ballot"]
    for person in range(1, 5):
        driver.move(person, {"vote": dict.fromkeys(ballot, "for" if person % 2 else "against")})
    driver.play_until(lambda: driver.step == "tie_break")
    assert seconds_of_step(driver) == 0


def test_when_time_runs_out_what_was_made_counts_and_the_rest_is_void():
    driver = TableDriver.begun("chairman", 3, players=3, time={"talk": 2, "propose": 10})
    for _ in range(2):
        driver.move(1, BOAST)
    driver.wait()
    assert (driver.now, driver.step, len(talk_heard(driver))) == (2, "propose", 2)
    driver.move(2)
    while driver.step == "propose":
        driver.wait()
    assert (driver.now, driver.seen(1)["scene"]["ballot"]) == (
        12,
        [f"{driver.seat(2)}.{n}" for n in "123"],
    )


def test_a_sealed_move_counts_once_and_can_be_taken_back():
    driver = TableDriver.begun("chairman", 1, rules=SILENT)
    void = {"propose": [None, None, None]}
    driver.move(1)
    with pytest.raises(Refused, match="already"):
        driver.move(1, void)
    driver.table.withdraw(driver.seat(1))
    driver.move(1, void)
    driver.play_until(lambda: driver.step == "vote")
    assert {"seat": driver.seat(1), **void} in driver.table.position.record["moves"]


def test_speaking_again_takes_back_being_done_and_talk_cannot_pile_up():
    driver = TableDriver.begun("chairman", 1)
    for move in ({"ready": True}, BOAST, BOAST, BOAST):
        driver.move(1, move)
    assert driver.seen(1)["you"]["held"] == [BOAST] * 3
    with pytest.raises(Refused, match="enough waiting"):
        driver.move(1, BOAST)


def test_a_bot_answers_an_offer_before_the_talk_ends_and_a_person_is_offered_the_same_words():
    driver = TableDriver.begun("chairman", 2, players=3)
    (bot,) = {1, 2, 3} - {driver.seat(1), driver.seat(2)}
    for person, move in (
        (1, {"say": "I offer to give you 2 points if you will vote for me"}),
        (2, {"ready": True}),
    ):
        driver.move(person, move)
    driver.move(1, {"ready": True})
    driver.wait()
    (offer,) = driver.seen(2)["scene"]["offers"]
    driver.move(2, {"say": offer["answers"]["accept"], "to": offer["seat"]})
    driver.wait()
    assert driver.seat(1) not in [each["seat"] for each in driver.seen(2)["scene"]["offers"]]
    driver.play_until(lambda: driver.step == "propose")
    said = [each["say"] for each in driver.seen(1)["scene"]["now"]["talk"] if each["seat"] == bot]
    assert set(said) & set(offer["answers"].values())


def test_players_guess_and_only_then_see():
    driver = TableDriver.begun("chairman", 2, players=3, rules=SILENT | {"round_limit": 1})
    table = driver.play_until(lambda: driver.step == "guess").table
    (bot,) = {1, 2, 3} - {driver.seat(1), driver.seat(2)}
    table.guess(key_of("token-1"), [bot])
    for _ in range(10):
        driver.wait()
    assert driver.seen(1)["unmasked"] is None
    table.guess(key_of("token-2"), [])
    driver.wait()
    unmasked = driver.seen(2)["unmasked"]
    assert [seat for seat, each in enumerate(unmasked, 1) if each["bot"]] == [bot]
    assert unmasked[driver.seat(1) - 1]["guess"] == [bot]


def test_free_talk_needs_people_in_every_seat_and_ends_without_guessing():
    rules = {"talk": "free", "round_limit": 1}
    with pytest.raises(Refused, match="it takes 3 people"):
        TableDriver.begun("chairman", 2, players=3, rules=rules)
    driver = TableDriver.begun("chairman", 3, players=3, rules=rules)
    driver.play_until(lambda: driver.table.phase != "playing")
    assert (driver.table.phase, driver.seen(1)["unmasked"]) == ("over", None)


def test_a_turn_that_runs_out_is_a_redraw_and_a_pause_stops_the_clock():
    driver = TableDriver.begun("singularity", 2, players=2, time={"turn": 30})
    pacing.pause(driver.table, 10)
    pacing.advance(driver.table, 100)
    assert driver.table.position.record["moves"] == []
    pacing.go_on(driver.table, 100)
    driver.wait()
    assert (driver.now, [*driver.table.position.record["moves"][0]]) == (120, ["seat", "redraw"])


def test_the_host_can_hurry_a_turn_but_not_an_anonymous_table():
    named, anonymous = (TableDriver.begun(game, 3, players=3).table for game in ("singularity", "chairman"))
    step = named.clock.id
    pacing.hurry(named, step, 1)
    assert named.position.state.to_move == (2,)
    for table, given in ((named, step), (anonymous, anonymous.clock.id)):
        with pytest.raises(Refused):
            pacing.hurry(table, given, 2)
