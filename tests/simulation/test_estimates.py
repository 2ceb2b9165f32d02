from random import Random

import pytest

from deckforge.simulation.estimates import Estimate, chance_limit, change, mean, rate


def test_a_rate_has_wilsons_interval():
    assert (rate(81, 263).low, rate(81, 263).high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (rate(0, 20).low, rate(0, 20).high) == pytest.approx((0, 0.1611), abs=1e-4)
    assert rate(81, 263, among=40).high > rate(81, 263).high


def test_a_mean_of_few_games_has_students_interval():
    estimate = mean((value, 1) for value in (1, 2, 3, 4, 5))
    assert (estimate.low, estimate.high) == pytest.approx((1.037, 4.963), abs=0.01)
    assert mean([(3, 1)]) is None


def test_the_interval_of_a_change_holds_the_truth_19_times_in_20():
    rng, held = Random(1), 0
    for _ in range(2000):
        pairs = rng.choices((1, -1, 0), (0.12, 0.07, 0.81), k=200)
        estimate = change(pairs.count(1), pairs.count(-1), 200)
        held += estimate.low <= 0.05 <= estimate.high
    assert held / 2000 == pytest.approx(0.95, abs=0.015)


def test_many_comparisons_of_noise_seldom_give_even_one_finding():
    rng, corrected, uncorrected = Random(1), 0, 0
    for _ in range(400):
        gains = [rng.getrandbits(400).bit_count() for _ in range(120)]
        changes = [change(gained, 400 - gained, 2000) for gained in gains]
        least = min(each.chance for each in changes)
        corrected += least < chance_limit(changes)
        uncorrected += least < 0.05
    assert corrected / 400 < 0.07 < 0.9 < uncorrected / 400


def test_holms_method_stops_at_the_first_difference_that_fails():
    differences = [Estimate(0, 0, 0, chance) for chance in (0.04, 0.001, 0.03, 0.015)]
    assert [each.chance < chance_limit(differences) for each in differences] == [False, True, False, True]
