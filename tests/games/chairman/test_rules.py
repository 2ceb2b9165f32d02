import pytest

from deckforge.engine.game import BadSetup, IllegalMove, Setup
from tests.games.chairman.table import Table, engine, give, look, take


def test_a_proposal_passes_with_more_for_than_against():
    game = Table()
    game.propose({1: [take(2, 4)]})
    game.vote("for", "abstain", "abstain")
    game.propose({1: [give(3, 2)]})
    game.vote("for", "against", "against")
    assert game.points == [14, 6, 10]


def test_a_tie_forces_only_its_abstainers_and_only_on_that_proposal():
    game = Table()
    game.propose({1: [take(2, 4), take(3, 1)]})
    game.move(1, vote={"1.1": "for", "1.2": "for"})
    game.move(2, vote={"1.1": "against", "1.2": "for"})
    game.move(3, vote={"1.1": "abstain", "1.2": "abstain"})
    assert (game.state.step.name, game.state.to_move, game.state.view(3).ballot) == (
        "forced_vote",
        (3,),
        ("1.1",),
    )
    with pytest.raises(IllegalMove, match="must be for or against"):
        game.vote("abstain")
    game.vote("for")
    assert game.points == [15, 6, 9]


def test_no_votes_at_all_is_a_tie():
    game = Table()
    game.propose({1: [take(2, 1)]})
    game.vote("abstain", "abstain", "abstain")
    assert sorted(game.state.to_move) == [1, 2, 3]


@pytest.mark.parametrize(("chairman", "ruling", "points"), [("chairman", "for", 11), (2, "against", 10)])
def test_the_chairman_decides_what_is_still_level_without_seeing_it(chairman, ruling, points):
    game = Table(4, chairman=chairman)
    game.propose({1: [take(2, 1)]})
    game.vote("for", "against", "abstain", "abstain")
    game.vote("against", "for")
    assert game.state.to_move == (chairman,)
    assert game.state.view(chairman).now.motions[0].proposal is None
    game.vote(ruling)
    assert game.points[0] == points
    assert game.state.record()["moves"][-1] == {"seat": "chairman", "vote": {"1.1": ruling}}


def test_first_proposals_come_before_second_ones_from_a_first_seat_that_moves_on():
    game = Table(goal=30)
    game.carry({1: [look(2), take(3, 10)], 2: [take(3, 10)]})
    assert game.points == [10, 20, 0]
    game.carry({1: [give(3, 5)]})
    game.carry({1: [take(3, 5)], 3: [give(2, 3)]})
    assert game.points == [7, 23, 0]


def test_a_look_shows_its_author_alone_the_score_after_the_transfers():
    game = Table()
    game.carry({1: [look(2)], 3: [look(1), take(2, 3)]})
    assert "Seat 2 holds 7 points" in game.told(1)
    assert "Seat 2 holds" not in game.told(2) + game.told(3)


def test_the_variant_shows_a_proposal_only_to_those_involved():
    game = Table(report="involved")
    game.carry({1: [take(2, 3)]})
    assert ["take 3 points" in game.told(seat) for seat in (1, 2, 3)] == [True, True, False]
    assert engine().game(Setup("involved")).settings.report == "involved"


def test_the_goal_counts_only_after_the_last_effect():
    game = Table()
    game.carry({1: [take(2, 10)], 3: [take(1, 1)]})
    assert game.state.result().ending is None
    game.carry({1: [take(3, 1)]})
    assert game.state.result().as_json() == {
        "ending": "goal",
        "points": [20, 0, 10],
        "winners": [1],
        "rounds": 2,
    }


def test_the_chairman_picks_among_equals_and_nobody_else():
    game = Table(round_limit=1)
    game.carry({1: [take(3, 2)], 2: [take(3, 2)]})
    with pytest.raises(IllegalMove, match="pick seat 1 or 2"):
        game.move("chairman", winner=3)
    game.move("chairman", winner=2)
    assert (game.state.result().ending, game.state.result().winners) == ("round_limit", (2,))


def test_when_time_runs_out_proposals_are_void_votes_abstain_and_forced_votes_are_against():
    game = Table()
    game.state.time_out()
    game.move(1, propose=[take(2, 1), None, take(3, 1)])
    game.state.time_out()
    assert game.state.view(2).ballot == ("1.1", "1.3")
    game.move(1, vote={"1.1": "for", "1.3": "for"})
    game.move(2, vote={"1.1": "against", "1.3": "abstain"})
    game.state.time_out()
    assert game.state.to_move == (3,)
    game.state.time_out()
    assert game.points == [11, 10, 9]


def test_a_chairman_who_runs_out_of_time_rejects_and_picks_the_first_in_order():
    game = Table(4, round_limit=2)
    game.propose({})
    game.propose({1: [take(2, 1)]})
    game.vote("for", "for", "against", "against")
    game.state.time_out()
    game.state.time_out()
    assert (game.points, game.state.result().winners) == ([10] * 4, (2,))


def test_talk_ends_when_all_are_ready_and_news_makes_its_hearers_unready():
    game = Table()
    game.move(1, ready=True)
    game.move(2, ready=True)
    game.say(3, "I hold many points", to=2)
    assert [game.state.view(seat).is_ready for seat in (1, 2, 3)] == [True, False, False]
    with pytest.raises(IllegalMove, match="it is time to talk"):
        game.move(1, propose=[None] * 3)
    game.move(3, ready=True)
    game.move(2, ready=True)
    assert game.state.step == ("propose", 1)


@pytest.mark.parametrize(
    ("proposals", "reason"),
    [
        ([look(2)], "makes 3 proposals, not 1"),
        ([look(2), look(1), None], "proposal 1.2 must name another player: seat 2 or 3"),
        ([take(2, 0), None, None], "1 point or more"),
        ([give(2, -1), None, None], "1 point or more"),
        ([take(2, 6), None, None], "max_points is 5"),
    ],
)
def test_an_illegal_proposal_is_refused_and_changes_nothing(proposals, reason):
    game = Table(max_points=5, talk="none")
    with pytest.raises(IllegalMove, match=reason):
        game.move(1, propose=proposals)
    assert (game.state.record()["moves"], game.state.to_move) == ([], (1, 2, 3))


def test_a_seat_moves_once_in_a_step_and_votes_on_everything():
    game = Table()
    game.propose({1: [look(2), look(3)]})
    with pytest.raises(IllegalMove, match=r"there is no vote on 1\.2"):
        game.move(1, vote={"1.1": "for"})
    with pytest.raises(IllegalMove, match=r"not on 4\.1"):
        game.move(1, vote={"1.1": "for", "1.2": "for", "4.1": "for"})
    game.move(1, vote={"1.1": "for", "1.2": "for", "1.3": "for"})
    with pytest.raises(IllegalMove, match="seat 1 has already moved"):
        game.move(1, vote={"1.1": "for", "1.2": "for"})


def test_every_listed_move_is_legal_and_different():
    game = Table(start=1, goal=2, max_points=1, talk="none")
    listed = list(game.state.legal_moves(1))
    assert len({*listed}) == len(listed) == 6**3
    for move in listed:
        game.state.copy().apply(1, move)


@pytest.mark.parametrize(
    ("players", "rules", "reason"),
    [
        (2, {}, "3 to 8 players, not 2"),
        (9, {}, "3 to 8 players, not 9"),
        (3, {"goal": 10}, "more than the 10"),
        (3, {"goal": 31}, "at most the 30"),
        (3, {"start": 10_001}, "limit of 10,000"),
        (3, {"round_limit": 1_001}, "limit of 1,000"),
        (3, {"max_sentences": 101}, "limit of 100"),
        (3, {"chairman": 4}, "there are 3 players"),
        (3, {"gaol": 12}, 'no setting "gaol"'),
    ],
)
def test_a_game_that_cannot_be_played_is_not_set_up(players, rules, reason):
    with pytest.raises(BadSetup, match=reason):
        engine().game(Setup(None, players, rules))
