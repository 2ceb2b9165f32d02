"""Offers and answers at Chairman's table, and the way its bots talk."""

from collections import Counter
from random import Random

import pytest

from deckforge.table.hosted_game import Refused
from tests.games.chairman.table import Table, played
from tests.table.conftest import hosted_game
from tests.table.playing import TableDriver

FAIR = "I offer to vote for you if you will vote for me"
GREEDY = "I offer to look at you if you will give me 9 points"
YES = "I accept the offer from you"


def after_a_fair_offer(seed):
    game = TableDriver.begun("chairman", 3, seed, players=3)
    game.move(1, {"say": FAIR, "to": game.seat(2)})
    game.wait()
    return game


def heard_by(game, person):
    return [remark["say"] for remark in game.seen(person)["scene"]["now"]["talk"]]


@pytest.mark.parametrize("seed", range(6))
def test_a_yes_goes_out_before_an_offer_that_was_not_on_screen(seed):
    game = after_a_fair_offer(seed)
    game.move(1, {"say": GREEDY, "to": game.seat(2)})
    game.move(2, {"say": "I hold many points", "to": game.seat(3)})
    game.move(2, {"say": "I refuse the offer from you", "to": game.seat(3)})
    game.move(2, {"say": YES, "to": game.seat(1)})
    for _ in range(3):
        game.wait()
    assert heard_by(game, 1) == [FAIR, YES, GREEDY]


def test_a_yes_that_crosses_a_new_offer_is_refused():
    game = after_a_fair_offer(0)
    game.move(1, {"say": GREEDY, "to": game.seat(2)})
    game.wait()
    yes = {"say": YES, "to": game.seat(1)}
    with pytest.raises(Refused, match="Another offer"):
        game.table.move(game.seat(2), yes, game.now, heard=1)
    game.table.move(game.seat(2), yes, game.now, heard=2)


def test_the_tables_bots_vary_their_talk_and_still_reach_the_goal():
    bots = hosted_game("chairman").engine.bots
    seats = [bots[name] for name in ("loyal", "reciprocating", "treacherous", "reciprocating")]
    games = [played(seats, seed, max_points=3) for seed in range(5)]
    said = Counter(remark.said for game in games for minutes in game.past for remark in minutes.talk)
    assert sum(count for _, count in said.most_common(4)) < 0.45 * said.total()
    assert {game.result().ending for game in games} == {"goal"}


@pytest.mark.parametrize(
    ("wish", "answer"),
    [("vote for me", "if"), ("give me 9 points", "refuse"), ("take 2 points from seat 3", "promise")],
)
def test_a_bot_answers_a_request_with_a_price_a_no_or_a_promise(wish, answer):
    game = Table(4)
    game.say(1, f"I ask you to {wish}", to=2)
    reply = hosted_game("chairman").engine.bots["reciprocating"](game.state.view(2), Random(0))
    assert (reply.said.word, reply.to) == (answer, 1)
