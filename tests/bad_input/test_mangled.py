"""The fuzzer's targets, each on a few seeded manglings of its samples."""

from importlib import import_module
from random import Random

import pytest

from fuzz.mangling import mangled
from fuzz.targets import NAMES

TRIES = {"markup": 1000, "deck": 200, "record": 150}


@pytest.mark.parametrize("name", NAMES)
def test_mangled_input_is_taken_or_refused_with_advice(name):
    target, rng = import_module(f"fuzz.targets.{name}"), Random(name)
    seeds = target.seeds()
    taken = [target.check(mangled(rng.choice(seeds), seeds, rng)) for _ in range(TRIES.get(name, 60))]
    assert any(taken) and (name == "markup" or not all(taken))
