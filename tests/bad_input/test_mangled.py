"""The fuzzer's targets, each on a few seeded manglings of its samples."""

from importlib import import_module
from random import Random

import pytest

from fuzz.mangling import mangled
from fuzz.targets import NAMES

TRIES = {"markup": 1000, "deck": 150, "spreadsheet": 40}


@pytest.mark.parametrize("name", NAMES)
def test_mangled_input_is_taken_or_refused_with_advice(name):
    target, rng = import_module(f"fuzz.targets.{name}"), Random(name)
    seeds = target.seeds()
    taken = [target.check(mangled(rng.choice(seeds), seeds, rng)) for _ in range(TRIES.get(name, 60))]
    assert any(taken) and (name == "markup" or not all(taken))


FOUND = {
    "a filter that asserts": ("layout", 'layers: [text: {value: "{{ card.name | truncate(1) }}"}]', False),
    "an infinite number": ("layout", 'layers: [text: {value: "{{ card.cost + 1e999 }}"}]', False),
    "a mapping by numbers": ("layout", "layers: [text: {value: \"{{ {1: 'a'}[1] }}\"}]", True),
}


@pytest.mark.parametrize("fault", FOUND)
def test_what_once_failed(fault):
    name, text, is_taken = FOUND[fault]
    assert import_module(f"fuzz.targets.{name}").check(text) == is_taken
