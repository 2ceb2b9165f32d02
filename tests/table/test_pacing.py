"""When things happen at a table, and that at an anonymous one this gives no seat away."""

from collections import Counter

import pytest

from deckforge.table import pacing
from deckforge.table.choices import read_plan
from deckforge.table.hosted_game import Refused
from deckforge.table.table import GameTable, key_of
from deckforge.table.visibility import seen_by
from tests.table.conftest import venue_of
from tests.table.playing import Sitting

BOAST, SILENT = {"say": "I hold many points"}, {"talk": "none"}


def talk_heard(sitting, person=1):
    return [each["seat"] for each in sitting.seen(person)["scene"]["now"]["talk"]]


def seconds_of_step(sitting):
    clock = sitting.table.clock
    sitting.play_until(lambda: sitting.table.clock.step != clock.step)
    return sitting.now - clock.began


def test_seats_and_aliases_are_drawn_by_lot():
    sittings = [Sitting.begun("chairman", 1, seed, players=4, rules=SILENT) for seed in range(200)]
    assert all(30 < count < 70 for count in Counter(each.seat(1) for each in sittings).values())
    assert len({each.table.chairs[each.seat(1) - 1].name for each in sittings}) == 16


def test_the_lobby_looks_the_same_with_any_mix_of_people_and_bots():
    def lobby(people, bots):
        venue = venue_of("chairman")
        table = GameTable(venue, 1, read_plan(venue, {"players": 4, "bots": ["loyal"] * bots}))
        for number in range(people):
            table.join(f"token-{number}", f"Player {number}")
        return seen_by(table, key_of("token-0"), table.people)

    assert lobby(1, 3) == lobby(4, 0) == lobby(4, 3)


def test_nobody_sees_another_move_or_connect_between_beats():
    sitting = Sitting.begun("chairman", 3, players=3)
    before = seen_by(sitting.table, key_of("token-1"), ())
    sitting.move(2, BOAST)
    sitting.move(3, {"ready": True})
    assert seen_by(sitting.table, key_of("token-1"), sitting.table.people) == before
    sitting.wait()
    assert (sitting.now, talk_heard(sitting)) == (4, [sitting.seat(2)])


def test_a_batch_has_one_sentence_a_seat_in_no_order_of_speed():
    firsts = Counter()
    for seed in range(100):
        sitting = Sitting.begun("chairman", 3, seed, players=3)
        for person in (1, 1, 2):
            sitting.move(person, BOAST)
        sitting.wait()
        assert sorted(talk_heard(sitting)) == sorted([sitting.seat(1), sitting.seat(2)])
        firsts[talk_heard(sitting)[0] == sitting.seat(1)] += 1
        sitting.wait()
        assert talk_heard(sitting)[2:] == [sitting.seat(1)]
    assert 35 < firsts[True] < 65


def test_a_bot_takes_time_over_each_sentence():
    sitting, beats = Sitting.begun("chairman", 1, players=4), {}
    for beat in range(1, 30):
        sitting.wait()
        for remark in sitting.table.position.state.talk[sum(map(len, beats.values())) :]:
            beats.setdefault(remark.seat, []).append(beat)
    gaps = [later - earlier for own in beats.values() for earlier, later in zip([0, *own], own, strict=False)]
    assert len(gaps) > 6
    assert min(gaps) >= 2
    assert len(set(gaps)) > 2


def test_a_step_lasts_as_long_among_bots_as_among_quick_people():
    def lengths(people):
        sittings = (Sitting.begun("chairman", people, seed, players=4, rules=SILENT) for seed in range(60))
        return {seconds_of_step(sitting) for sitting in sittings}

    assert lengths(1) == lengths(4) == {8, 12, 16, 20, 24, 28}


def test_a_step_that_asks_only_some_runs_to_its_limit():
    sitting = Sitting.begun("chairman", 3, players=3, rules=SILENT | {"chairman": 1})
    sitting.play_until(lambda: sitting.step == "vote")
    ballot = sitting.seen(1)["scene"]["ballot"]
    for person, vote in ((1, "for"), (2, "against"), (3, "abstain")):
        sitting.move(person, {"vote": dict.fromkeys(ballot, vote)})
    sitting.play_until(lambda: sitting.step == "forced_vote")
    assert seconds_of_step(sitting) == 25
    assert all(motion.passed for motion in sitting.table.position.state.past[0].motions)


def test_the_computer_as_chairman_keeps_nobody_waiting():
    sitting = Sitting.begun("chairman", 4, players=4, rules=SILENT)
    sitting.play_until(lambda: sitting.step == "vote")
    ballot = sitting.seen(1)["scene"]["ballot"]
    for person in range(1, 5):
        sitting.move(person, {"vote": dict.fromkeys(ballot, "for" if person % 2 else "against")})
    sitting.play_until(lambda: sitting.step == "tie_break")
    assert seconds_of_step(sitting) == 0


def test_when_time_runs_out_what_was_made_counts_and_the_rest_is_void():
    sitting = Sitting.begun("chairman", 3, players=3, time={"talk": 2, "propose": 10})
    for _ in range(2):
        sitting.move(1, BOAST)
    sitting.wait()
    assert (sitting.now, sitting.step, len(talk_heard(sitting))) == (2, "propose", 2)
    sitting.move(2)
    while sitting.step == "propose":
        sitting.wait()
    assert (sitting.now, sitting.seen(1)["scene"]["ballot"]) == (
        12,
        [f"{sitting.seat(2)}.{n}" for n in "123"],
    )


def test_a_sealed_move_counts_once_and_can_be_taken_back():
    sitting = Sitting.begun("chairman", 1, rules=SILENT)
    void = {"propose": [None, None, None]}
    sitting.move(1)
    with pytest.raises(Refused, match="already"):
        sitting.move(1, void)
    sitting.table.withdraw(sitting.seat(1))
    sitting.move(1, void)
    sitting.play_until(lambda: sitting.step == "vote")
    assert {"seat": sitting.seat(1), **void} in sitting.table.position.record["moves"]


def test_speaking_again_takes_back_being_done_and_talk_cannot_pile_up():
    sitting = Sitting.begun("chairman", 1)
    for move in ({"ready": True}, BOAST, BOAST, BOAST):
        sitting.move(1, move)
    assert sitting.seen(1)["you"]["held"] == [BOAST] * 3
    with pytest.raises(Refused, match="enough waiting"):
        sitting.move(1, BOAST)


def test_a_bot_answers_an_offer_before_the_talk_ends_and_a_person_is_offered_the_same_words():
    sitting = Sitting.begun("chairman", 2, players=3)
    (bot,) = {1, 2, 3} - {sitting.seat(1), sitting.seat(2)}
    for person, move in (
        (1, {"say": "I offer to give you 2 points if you will vote for me"}),
        (2, {"ready": True}),
    ):
        sitting.move(person, move)
    sitting.move(1, {"ready": True})
    sitting.wait()
    (offer,) = sitting.seen(2)["scene"]["offers"]
    sitting.move(2, {"say": offer["answers"]["accept"], "to": offer["seat"]})
    sitting.wait()
    assert sitting.seat(1) not in [each["seat"] for each in sitting.seen(2)["scene"]["offers"]]
    sitting.play_until(lambda: sitting.step == "propose")
    said = [each["say"] for each in sitting.seen(1)["scene"]["now"]["talk"] if each["seat"] == bot]
    assert set(said) & set(offer["answers"].values())


def test_players_guess_and_only_then_see():
    sitting = Sitting.begun("chairman", 2, players=3, rules=SILENT | {"round_limit": 1})
    table = sitting.play_until(lambda: sitting.step == "guess").table
    (bot,) = {1, 2, 3} - {sitting.seat(1), sitting.seat(2)}
    table.guess(key_of("token-1"), [bot])
    for _ in range(10):
        sitting.wait()
    assert sitting.seen(1)["unmasked"] is None
    table.guess(key_of("token-2"), [])
    sitting.wait()
    unmasked = sitting.seen(2)["unmasked"]
    assert [seat for seat, each in enumerate(unmasked, 1) if each["bot"]] == [bot]
    assert unmasked[sitting.seat(1) - 1]["guess"] == [bot]


def test_free_talk_needs_people_in_every_seat_and_ends_without_guessing():
    rules = {"talk": "free", "round_limit": 1}
    with pytest.raises(Refused, match="it takes 3 people"):
        Sitting.begun("chairman", 2, players=3, rules=rules)
    sitting = Sitting.begun("chairman", 3, players=3, rules=rules)
    sitting.play_until(lambda: sitting.table.phase != "playing")
    assert (sitting.table.phase, sitting.seen(1)["unmasked"]) == ("over", None)


def test_a_turn_that_runs_out_is_a_redraw_and_a_pause_stops_the_clock():
    sitting = Sitting.begun("singularity", 2, players=2, time={"turn": 30})
    pacing.pause(sitting.table, 10)
    pacing.advance(sitting.table, 100)
    assert sitting.table.position.record["moves"] == []
    pacing.go_on(sitting.table, 100)
    sitting.wait()
    assert (sitting.now, [*sitting.table.position.record["moves"][0]]) == (120, ["seat", "redraw"])


def test_the_host_can_hurry_a_turn_but_not_an_anonymous_table():
    named, anonymous = (Sitting.begun(game, 3, players=3).table for game in ("singularity", "chairman"))
    step = named.clock.id
    pacing.hurry(named, step, 1)
    assert named.position.state.to_move == (2,)
    for table, given in ((named, step), (anonymous, anonymous.clock.id)):
        with pytest.raises(Refused):
            pacing.hurry(table, given, 2)
