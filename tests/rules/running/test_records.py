"""Recorded games replay with the same legal moves and the same result.

`records.jsonl` holds random games that this engine played, to notice a change in how it plays. Set
DECKFORGE_RECORDS to a folder of NAME.jsonl.gz files to replay games that other engines have played too.
"""

import gzip
import json
import os
from pathlib import Path
from random import Random

import pytest

import deckforge as df
from tests.rules.running.small_games import Play, engine_for, unit
from tests.rules.running.whole_games import engine_of

OWN = [json.loads(line) for line in Path(__file__).with_name("records.jsonl").read_text("utf-8").splitlines()]
MARKED = """
players: 1
zones: {shared: {deck: hidden, table: open}}
counters: {each player: [points], each card: [charge]}
setup:
  - Put 4 Bears on the table. Put 1 charge on the first card on the table.
  - Shuffle all cards on the table into the deck.
  - Put the top card of the deck on the table. Gain 1 point for each charge on it.
winner: most points
"""


def outcome(name, record):
    result = df.replay(engine_of(name), record).result().as_json()
    return {key: result[key] for key in record["expected"]}


@pytest.mark.parametrize("record", OWN, ids=[each["game"] for each in OWN])
def test_a_stored_game_replays(record):
    assert outcome(record["game"], record) == record["expected"]


@pytest.mark.skipif("DECKFORGE_RECORDS" not in os.environ, reason="needs other engines' records")
@pytest.mark.parametrize("name", ["hearts", "crazy-eights", "goofspiel", "dominion"])
def test_other_engines_games_replay(name):
    with gzip.open(
        Path(os.environ["DECKFORGE_RECORDS"], f"{name}.jsonl.gz"), "rt", encoding="utf-8"
    ) as lines:
        records = list(map(json.loads, lines))
    assert records
    assert [outcome(name, each) for each in records] == [each["expected"] for each in records]


def test_a_record_says_which_of_several_copies_lies_where():
    engine = engine_for(MARKED, {"Bear": unit()})
    states = [Play(engine, seed=seed).state for seed in range(12)]
    assert {state.result().scores for state in states} == {(0,), (1,)}
    assert [df.replay(engine, state.record()).result() for state in states] == [
        each.result() for each in states
    ]


def test_a_game_played_without_being_watched_has_the_same_record():
    state = engine_of("duel").game(df.Setup()).start(rng := Random(1))
    moves = state.play_at_random(rng)
    result, record = state.result(), state.record()
    assert (len(record["moves"]), df.replay(engine_of("duel"), record).result()) == (moves, result)


def shuffle_with(**changes):
    return lambda record: record | {"shuffles": [record["shuffles"][0] | changes]}


def first_move_with(**changes):
    return lambda record: record | {"moves": [record["moves"][0] | changes]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record | {"shuffles": []}, "the record has no shuffle 1, which the deck needs"),
        (lambda record: record | {"shuffles": [[]]}, 'shuffle 1 needs a "pile" and an "order"'),
        (lambda record: record | {"position": 7}, "a position is made of keys and values"),
        (lambda record: record | {"players": 3}, "this game is for 4 players, not 3"),
        (shuffle_with(pile="trick"), "shuffle 1 of the record must be of the deck"),
        (shuffle_with(order=["Joker" * 10_000, {}] * 500), "it has too many of JokerJoker"),
        (first_move_with(seat=2), "seat 1 is to move, not seat 2"),
        (first_move_with(seat="1"), "seat must be a whole number"),
        (first_move_with(move=["pass"]), 'a move has a "move", which is a text'),
        (first_move_with(move="pass " * 10_000), "does not answer"),
        (first_move_with(legal=["done"]), '"done" is not legal'),
    ],
)
def test_a_wrong_record_is_refused_in_a_few_words(change, message):
    with pytest.raises(df.DeckError) as error:
        df.replay(engine_of("hearts"), change(OWN[0]))
    assert message in error.value.findings[0].message and len(error.value.findings[0].message) < 600
