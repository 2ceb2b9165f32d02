"""A scenario that is wrong says what is wrong, at its line."""

from pathlib import Path

import pytest

from deckforge.files.source import read_source
from deckforge.rules.scenarios import play_scenarios
from tests.rules.running.small_games import BATTLE, engine_for
from tests.rules.running.test_abilities import CARDS

SCENARIO = """\
- name: A Bolt wounds
  position:
    seat 1: {hand: [Bolt]}
    seat 2: {field: [Guard, Guard: {wounds: 1}], life: 7}
  moves:
    - play Bolt
    - "choose Guard #1"
  expect:
    seat 2: {life: 7, hand: 0, field: [Guard: {wounds: 1}, Guard: {wounds: 3, attack: 1}]}
    asked: 1
    legal: [WAIT, done]
"""


def faults(text):
    Path("scenarios.yaml").write_text(text, "utf-8")
    results = play_scenarios(engine_for(BATTLE, CARDS), read_source(Path("scenarios.yaml").absolute()))
    return [result.fault for result in results]


def test_copies_may_be_expected_in_any_order():
    assert faults(SCENARIO) == [None]


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "said"),
    [
        ("life: 7, hand", "life: 6, hand", "failed", 8, "it expects seat 2's life to be 6, but gets 7"),
        ("wounds: 3", "wounds: 2", "failed", 8, '"wounds": 3'),
        ("asked: 1", "asked: 2", "failed", 8, "it expects asked to be 2, but gets 1"),
        ("[WAIT, done]", "[done]", "failed", 8, '["wait", "done"]'),
        ("Guard #1", "Bear", "failed", 7, 'move 2 is illegal: "choose Bear" does not answer'),
        ("- play Bolt", "- [play Bolt]", "bad", 6, "move 1 cannot be read"),
        ("[Bolt]", "[Blot]", "bad", 2, 'no card is called "Blot"'),
        ("[Bolt]", "[Bolt, Bolt, Bolt, Bolt, Bolt]", "bad", 2, "more copies of Bolt"),
        ("[Bolt]", "[{name: Bolt, wounds: 1}]", "bad", 2, "a zone is a list of cards"),
        ("[Bolt]", "[Bolt: 2]", "bad", 2, "what is on a card is keys and values"),
        ("seat 1: {hand: [Bolt]}", "hand: [Bolt]", "bad", 2, "each player has their own"),
        ("seat 1:", "seat 5:", "bad", 2, 'there is no "seat 5" here'),
        ("life: 7}", "life: -1}", "bad", 2, "life must be"),
        ("  position:", "  players: 9\n  position:", "bad", 2, "for 2 to 4 players, not 9"),
        ("hand: 0", "hand: [Blot]", "bad", 8, 'no card is called "Blot"'),
        ("asked: 1", "askd: 1", "bad", 8, 'there is no "askd" here did you mean "asked"'),
        ("  expect:", "  expects:", "bad", 8, 'did you mean "expect"'),
        (SCENARIO[SCENARIO.index("  expect:") :], "", "bad", 1, "does not say what to expect"),
        ('\n    - play Bolt\n    - "choose Guard #1"', " play Bolt", "bad", 5, "moves must be a list"),
        (SCENARIO, "- play Bolt", "bad", 1, "this is no scenario"),
    ],
)
def test_a_fault_is_placed_and_explained(old, new, code, line, said):
    (fault,) = faults(SCENARIO.replace(old, new, 1))
    assert (fault.code, fault.place.line) == (f"{code}-scenario", line)
    assert said in f"{fault.message} {fault.hint}"
