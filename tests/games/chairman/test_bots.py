from dataclasses import replace
from statistics import fmean

import pytest

from deckforge.games.chairman.bots import Player
from deckforge.games.chairman.bots.characters import CHARACTERS as TRAITS
from deckforge.games.chairman.commitments import Commitments
from deckforge.games.chairman.moves import READY, Say
from deckforge.games.chairman.vocabulary import WHOLE, Phrase
from tests.games.chairman.table import CHARACTERS, Table, engine, give, look, played, take

DEAL = "I offer to vote for you if you will vote for me"
YES, NO = ("I accept the offer from you", 1), ("I refuse the offer from you", 1)


def words_in(said):
    return {said.word}.union(*(words_in(part) for part in said.parts if isinstance(part, Phrase)))


def broken_by(seat, state):
    return [
        deed
        for minutes in state.past
        for deed, _ in Commitments.of(minutes.talk, state.game.players, 3).pledges
        if deed.doer == seat and deed.was_kept(minutes.motions, seat) is False
    ]


def after_a_deal(kept, report="all"):
    """Seats 1 and 2 have struck a deal. Either way, no points have moved."""
    game = Table(4, report=report)
    game.say(1, DEAL, to=2)
    game.say(2, YES[0], to=1)
    game.propose({2: [look(3)]})
    game.vote("for" if kept else "against", "for", "for", "for")
    return game


@pytest.mark.parametrize("bot", ["loyal", "reciprocating"])
def test_a_bot_takes_a_fair_deal_and_keeps_it(bot):
    game = Table(4)
    game.say(1, DEAL, to=2)
    assert game.bot(2, bot)[0] == YES
    game.propose({1: [take(3, 1)], 4: [take(3, 1)]})
    assert game.bot(2, bot)["vote"] == {"1.1": "for", "4.1": "against"}


@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        ("I offer to give you 2 points", YES),
        ("I offer to give you many points if you will vote for me", YES),
        ("I offer to vote for proposal 2.1 if you will vote for proposal 1.3", YES),
        ("I offer to vote for you if you will take a few points from seat 3", YES),
        ("I offer to vote for proposal 2.1 if you will vote for me", NO),
        ("I offer to vote for you if you will give me many points", NO),
        ("I offer to look at seat 3 if you will vote for me", NO),
        ("I offer to take 1 point from you", NO),
        ("I offer to give you 9 points if you will vote against you", NO),
    ],
)
def test_a_bot_weighs_an_offer(offer, answer):
    game = Table(4)
    game.say(1, offer, to=2)
    assert game.bot(2, "reciprocating")[0] == answer


def test_a_bot_grants_a_cheap_request_and_does_as_it_promised():
    game = Table(4)
    game.say(1, "I ask you to take 7 points from seat 3", to=2)
    game.say(1, "I ask you to give me 2 points", to=2)
    promises = [said for said in game.bot(2, "loyal") if "promise" in said[0]]
    assert promises == [("I promise I will take 7 points from seat 3", 1)]
    game.state.time_out()
    assert take(3, 7) in game.bot(2, "loyal")["propose"]


def test_a_bot_does_not_give_away_what_it_has_offered_to_trade():
    game = Table(3)
    partner = next(to for said, to in game.bot(2, "reciprocating") if said == DEAL)
    game.say(partner, "I ask you to vote for me", to=2)
    assert ("I promise I will vote for you", partner) not in game.bot(2, "reciprocating")


def test_a_bot_returns_a_promised_favour():
    game = Table(4)
    game.say(1, "I promise I will vote for you", to=2)
    game.propose({1: [give(2, 1)]})
    assert game.bot(2, "reciprocating")["vote"] == {"1.1": "for"}


@pytest.mark.parametrize(
    ("bot", "kept", "answer"),
    [("reciprocating", True, YES), ("reciprocating", False, NO), ("loyal", False, YES)],
)
def test_a_bot_remembers_who_kept_their_word_and_only_the_loyal_one_forgives(bot, kept, answer):
    game = after_a_deal(kept)
    game.say(1, DEAL, to=2)
    assert game.bot(2, bot)[0] == answer


def test_a_cheated_bot_warns_the_table_which_grows_wary():
    game = after_a_deal(kept=False)
    assert game.bot(2, "reciprocating")[:2] == [
        ("I accuse seat 1 of lying", None),
        ("I ask you to vote against seat 1", None),
    ]
    game.say(4, "I offer to vote for you if you will not vote for seat 3", to=2)
    assert (DEAL, 1) not in game.bot(3, "reciprocating")


def test_a_false_claim_is_a_lie_where_scores_can_be_worked_out_and_news_where_they_cannot():
    answers = {}
    for report, claim in [
        ("all", "2 points"),
        ("all", "10 points"),
        ("involved", "2 points"),
        ("involved", "19 points"),
    ]:
        game = Table(4, report=report)
        game.say(1, f"I hold {claim}")
        game.propose({})
        game.say(1, DEAL, to=2)
        answers[report, claim] = game.bot(2, "reciprocating")[0]
    assert list(answers.values()) == [NO, YES, YES, NO]


def test_a_bot_does_not_know_what_its_seat_was_not_shown():
    game = Table(4, report="involved")
    game.say(1, "I promise I will not take points from seat 3", to=2)
    game.carry({1: [take(3, 1)]})
    game.say(1, DEAL, to=2)
    assert game.bot(2, "reciprocating")[0] == YES


def test_an_offer_slipped_in_before_a_yes_cannot_empty_a_bots_purse():
    game = Table(4)
    game.say(1, "I offer to look at you if you will give me 10 points", to=2)
    game.say(2, YES[0], to=1)
    game.state.time_out()
    assert give(1, 10) not in game.bot(2, "loyal")["propose"]


def test_between_them_the_bots_use_every_word():
    games = [
        played([*CHARACTERS, "loyal"], seed, report=report)
        for seed in range(8)
        for report in ("all", "involved")
    ]
    said = [remark.said for game in games for minutes in game.past for remark in minutes.talk]
    assert set().union(*map(words_in, said)) == WHOLE.wordings.keys()


def test_the_loyal_bot_keeps_its_word_whatever_is_said_to_it_and_the_treacherous_one_does_not():
    def babbler(view, rng):
        if view.stage != "talk":
            return rng.choice(view.moves)
        return (
            Say(view.game.grammar(view.seat).sample(rng), rng.choice([None, 1]))
            if view.sentences_left
            else READY
        )

    games = [
        played(["loyal", "treacherous", "loyal", babbler], seed, round_limit=3, max_points=4)
        for seed in range(12)
    ]
    assert [broken_by(1, game) for game in games] == [[]] * len(games)
    assert any(broken_by(2, game) for game in games)


@pytest.mark.parametrize(
    ("deck_rules", "rules"),
    [
        ("", {"start": 1, "goal": 2}),
        ("", {"start": 10_000, "goal": 20_000, "max_points": 1, "round_limit": 3}),
        ("", {"max_sentences": 1, "chairman": 1}),
        ("rules: {vocabulary: {nouns: {me: me}}}", {"round_limit": 2}),
        (
            "rules: {vocabulary: {acts: {promise: I <deed>}, verbs: {vote_for: }, nouns: {you: }}}",
            {},
        ),
    ],
)
def test_bots_finish_a_game_under_any_settings(deck_rules, rules):
    for players in (3, 8):
        assert played(([*CHARACTERS, "random"] * 2)[:players], 1, deck_rules, **rules).result().ending


def test_with_talk_most_games_reach_the_goal_and_without_it_none():
    def goals(**rules):
        return [played([*CHARACTERS, "loyal"], seed, **rules).result().ending for seed in range(15)].count(
            "goal"
        )

    assert goals() >= 12
    assert goals(talk="none", round_limit=5) == 0


def test_a_known_cheat_gets_fewer_votes_and_memory_is_the_cause():
    def support(honest):
        games = [played([honest, honest, honest, "treacherous"], seed) for seed in range(25)]
        shares = [dict(engine().analyst.outcome(game).shares) for game in games]
        return [fmean(each[key] for each in shares if key in each) for key in engine().analyst.shares]

    for_cheats, for_others = support("reciprocating")
    from_the_forgetful, _ = support(Player(replace(TRAITS["reciprocating"], tolerance=99)))
    assert for_cheats < for_others / 2
    assert for_cheats < from_the_forgetful / 2
