"""The fuzzer's targets, each on a few seeded manglings of its samples."""

from importlib import import_module
from random import Random

import pytest

from fuzz.mangling import mangled
from fuzz.targets import NAMES

TRIES = {"markup": 1000, "deck": 150, "spreadsheet": 40, "translation": 20, "keywords": 30}
SLOW = ("sentences", "rules")


@pytest.mark.parametrize("name", [name for name in NAMES if name not in SLOW])
def test_mangled_input_is_taken_or_refused_with_advice(name):
    target, rng = import_module(f"fuzz.targets.{name}"), Random(name)
    seeds = target.seeds()
    taken = [target.check(mangled(rng.choice(seeds), seeds, rng)) for _ in range(TRIES.get(name, 60))]
    assert any(taken) and (name == "markup" or not all(taken))


@pytest.mark.parametrize("name", SLOW)
def test_a_game_is_played_as_written_and_a_few_slips_get_advice(name):
    target, rng = import_module(f"fuzz.targets.{name}"), Random(name)
    seeds = target.seeds()
    assert target.check(seeds[0]) and not target.check(seeds[0] + "\nwibble")
    for _ in range(3):
        target.check(mangled(seeds[0], seeds, rng))


FOUND = {
    "a filter that asserts": ("layout", 'layers: [text: {value: "{{ card.name | truncate(1) }}"}]', False),
    "an infinite number": ("layout", 'layers: [text: {value: "{{ card.cost + 1e999 }}"}]', False),
    "a mapping by numbers": ("layout", "layers: [text: {value: \"{{ {1: 'a'}[1] }}\"}]", True),
}


@pytest.mark.parametrize("fault", FOUND)
def test_what_once_failed(fault):
    name, text, is_taken = FOUND[fault]
    assert import_module(f"fuzz.targets.{name}").check(text) == is_taken
