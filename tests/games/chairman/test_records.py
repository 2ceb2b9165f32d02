import json
from pathlib import Path

import pytest

from deckforge.engine.game import IllegalMove
from deckforge.engine.replay import replay
from tests.games.chairman.table import CHARACTERS, DECK, Table, engine, look, played, states, take

SECOND_IMPLEMENTATION = Path(__file__).with_name("chairman.jsonl")


@pytest.fixture(autouse=True)
def deck(write):
    write("cards.yaml", DECK)


def test_every_record_of_the_second_implementation_gives_its_result(run):
    results = run("replay --format json", SECOND_IMPLEMENTATION).stdout.splitlines()
    records = SECOND_IMPLEMENTATION.read_text().splitlines()
    assert [json.loads(line) for line in results] == [json.loads(line)["expected"] for line in records]
    assert len(results) == 15


@pytest.mark.parametrize("seed", range(4))
def test_a_game_replays_to_the_same_views_from_any_point(seed):
    bots = ["random", *CHARACTERS]
    for number, state in enumerate(states(bots, seed, chairman=seed + 1, goal=35, round_limit=3)):
        if number % 7 == 0 or not state.to_move:
            again = replay(engine(), json.loads(json.dumps(state.record())))
            assert (again.result(), again.step, again.story()) == (state.result(), state.step, state.story())
            assert again.view(2).as_json() | {"ready": 0} == state.view(2).as_json() | {"ready": 0}
            assert sum(state.result().points) == 40


@pytest.mark.parametrize("seat", [None, 1, "chairman"])
def test_a_story_only_grows(seat):
    told = []
    for state in states(["random"] * 4, 3, goal=40, round_limit=3):
        story = state.story(seat)
        assert story[: len(told)] == told
        told = story
    assert "wins with" in told[-1].text


def test_a_record_of_a_game_without_timeouts_has_none():
    assert not any("timeout" in move for move in played(CHARACTERS, 1).record()["moves"])


def test_talk_that_ran_dry_and_then_a_timeout_replays():
    game = Table()
    for seat in (1, 2, 3):
        game.move(seat, ready=True)
    game.state.time_out()
    assert replay(engine(), game.state.record()).step == game.state.step == ("talk", 2)


def test_an_illegal_first_proposal_does_not_end_the_talk():
    state = Table().state
    with pytest.raises(IllegalMove):
        state.apply_recorded({"seat": 1, "propose": [look(1), None, None]})
    assert (state.step.name, state.record()["moves"]) == ("talk", [])


@pytest.mark.parametrize("report", ["all", "involved"])
def test_a_view_is_the_same_whatever_others_have_sealed_or_whispered(report):
    def seen_by_seat_3(amount, vote, whispers):
        game, seen = Table(4, report=report), []
        if whispers:
            game.say(1, "I hold 3 points", to=2)
        seen.append(game.state.view(3).as_json())
        game.propose({1: [take(2, amount)]})
        if vote:
            game.move(1, vote={"1.1": vote})
        seen += (game.state.view(3).as_json(), game.state.story(3))
        if report == "involved":
            for seat in game.state.to_move:
                game.move(seat, vote={"1.1": "for"})
            seen += (game.state.view(3).as_json(), game.state.story(3))
        return seen

    assert seen_by_seat_3(1, None, False) == seen_by_seat_3(7, "for", True)


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ({"seat": 4, "say": "I hold points"}, "from 1 to 3"),
        ({"say": "I hold points"}, 'has a "seat"'),
        ({"seat": 1, "say": "hello"}, 'begin with "I offer to"'),
        ({"seat": 1, "say": "I hold points", "too": 2}, 'did you mean "to"'),
        ({"seat": 1, "say": "I hold points", "to": 1}, "can speak to all, or to seat 2 or 3"),
        ({"seat": "chairman", "say": "order"}, "the Chairman must wait"),
        ({"seat": 1, "timeout": True}, "only the Chairman"),
        ({"seat": 1, "propse": []}, 'did you mean "propose"'),
        ({"seat": 1, "propose": [{"give": 2}, None, None]}, 'a proposal with "give"'),
        ({"seat": 1, "propose": [take(2, 1.5), None, None]}, "must be a whole number"),
        ({"seat": 1, "vote": {"1.1": "yes"}}, "use for, against or abstain"),
        ({"seat": 1, "vote": {"1.1": "for"}}, "it is time to talk"),
        ({"seat": 1, "ready": True}, 'a move has no "ready"'),
    ],
)
def test_a_bad_move_is_named_with_its_line(run, write, move, said):
    path = write("game.json", '{"players": 3, "moves": [\n' + json.dumps(move) + "\n]}")
    output = run("replay", path, status=1).output
    assert said in output
    assert "game.json:2:" in output


def test_a_record_that_stops_early_has_no_ending(run, write):
    path = write("game.json", '{"players": 3, "chairman": 2, "moves": []}')
    result = json.loads(run("replay --format json", path).stdout)
    assert result == {"ending": None, "points": [10, 10, 10], "winners": [], "rounds": 1}
    assert (
        "there are 3 players"
        in run("replay", write("bad.json", '{"players": 3, "chairman": 5, "moves": []}'), status=1).output
    )
