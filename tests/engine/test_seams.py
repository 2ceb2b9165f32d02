"""What the games share: one reading of a deck, scenarios, typed facts, and zones."""

from dataclasses import replace
from random import Random

import pytest

import deckforge as df
from deckforge.engine.events import CardPlayed, GameEnded
from deckforge.engine.scenarios import play_scenario
from deckforge.games.singularity import ruleset
from tests.engine.test_conformance import chairman
from tests.games.singularity.decks import frozen_engine

BAN = {
    "players": 2,
    "position": {"top": ["Internet", "Luddite Strike", "First Pet Cloned"]},
    "moves": [{"seat": 1, "play": "Internet"}, {"seat": 2, "play": "Luddite Strike", "target": "Internet"}],
}


@pytest.mark.parametrize("command", ["lint", "lint idea.yaml", "verify", "simulate --games 5 --jobs 1"])
def test_a_command_reads_the_rules_once(run, write, monkeypatch, command):
    run("new . --from singularity")
    write("idea.yaml", "{name: Idea, kind: event}")
    readings, read = [], ruleset.read_card_set
    monkeypatch.setattr(ruleset, "read_card_set", lambda *given: readings.append(1) or read(*given))
    run(command)
    assert len(readings) == 1


def test_a_deck_whose_cards_a_program_changed_is_read_again(frozen_yaml):
    project = df.Project.open(tolerant=True)
    fewer = replace(project, deck=replace(project.deck, cards=project.deck.cards[1:]))
    assert df.engine_of(project) is df.engine_of(project)
    assert df.engine_of(fewer).analyst.cards == df.engine_of(project).analyst.cards[1:]


def test_a_scenario_gives_typed_facts():
    state = play_scenario(frozen_engine(), BAN | {"expect": {"ending": None, "rounds": 2}})
    assert [(fact.seat, fact.card) for fact in state.facts() if isinstance(fact, CardPlayed)] == [
        (1, "Internet"),
        (2, "Luddite Strike"),
        ("world", "First Pet Cloned"),
    ]


def test_the_last_event_words_the_ending():
    state = frozen_engine().game(df.Setup()).start(rng := Random(1))
    while state.to_move:
        state.time_out(rng)
    result = state.result()
    assert state.story()[-1].fact == GameEnded(None, result.rounds, result.ending, result.winners)


def test_chairman_plays_a_scenario_of_the_same_form():
    script = {"players": 4, "position": {"chairman": 2}, "expect": {"points": [10] * 4}}
    assert play_scenario(chairman(), script).record()["chairman"] == 2


@pytest.mark.parametrize(
    ("change", "code", "said"),
    [
        ({"expect": {"rounds": 3}}, "stale-example", "expects rounds to be 3, but gets 2"),
        ({"expect": {"round": 2}}, "bad-example", 'a result has no "round"'),
        ({"expect": 3}, "bad-example", "keys and values"),
        ({"move": []}, "bad-example", 'an example has no "move"'),
        ({"position": {"top": ["Internet", "Internet"]}}, "bad-example", "more copies of Internet"),
        ({"position": {"top": ["Intranet"]}}, "bad-example", "Intranet"),
        ({"position": {"hand": []}}, "bad-example", 'a position has no "hand"'),
        ({"moves": [{"seat": 2, "play": "Internet"}]}, "stale-example", "seat 1's turn"),
        ({"players": 1}, "bad-example", "2 players or more"),
    ],
)
def test_a_scenario_at_fault_says_why(change, code, said):
    with pytest.raises(df.BadValue) as raised:
        play_scenario(frozen_engine(), BAN | {"expect": {}} | change)
    assert (raised.value.code, said in raised.value.message) == (code, True)


def test_a_screen_has_the_zones_as_its_seat_sees_them():
    state = play_scenario(frozen_engine(), BAN | {"expect": {}})
    zones = {(zone.label, zone.seat): zone for zone in state.view(2).screen().zones}
    assert zones["In play", None].cards == ("Internet", "First Pet Cloned")
    assert zones["Bans", None].cards == ("Luddite Strike",)
    assert [(zones["Hand", seat].size, len(zones["Hand", seat].cards)) for seat in (1, 2)] == [(6, 0), (5, 5)]
