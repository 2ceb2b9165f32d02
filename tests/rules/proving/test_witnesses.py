import pytest

import deckforge
from deckforge.engine.replay import replay
from tests import ROOT
from tests.rules.proving.conftest import SHOP


def moves_of(witness):
    return [each["move"] for each in witness.record["moves"]]


def test_each_clause_gets_a_short_game_that_replays(shop):
    project = shop(Baker="Gain 2 points. Draw a card.")
    baker, pebble = deckforge.verify(project).cards
    assert [each.statement for each in baker.witnesses] == [
        '"Gain 2 points." happens and matters',
        '"Draw a card." happens and matters',
    ]
    assert "score would be 0, not 2" in baker.witnesses[0].evidence
    assert [each.statement for each in pebble.witnesses] == ["it is played"]
    for witness in baker.witnesses:
        assert "play Baker" in moves_of(witness)
        assert len(moves_of(witness)) <= 6
        assert replay(project.ruleset.engine(project.deck), witness.record).record()["moves"]


def test_a_coin_matters_only_once_it_buys_something(judge):
    (witness,) = judge(Baker="Gain 1 coin.").witnesses
    assert "legal move" in witness.evidence or "would move next" in witness.evidence


def test_a_coin_that_can_buy_nothing_more_is_not_proved(judge):
    judgement = judge(
        3_000, Baker={"text": "Gain 1 coin.", "cost": 0}, rules=SHOP.replace("Gain 1 coin.", "Gain 6 coins.")
    )
    assert (judgement.verdict, judgement.witnesses) == ("not_found", ())


def test_points_that_the_scoring_overwrites_are_not_proved(judge):
    rules = SHOP + "scoring:\n  - each player: Set your points to the number of cards on your table.\n"
    assert judge(3_000, Baker="Gain 2 points.", rules=rules).verdict == "not_found"


def test_a_look_matters_by_what_a_seat_then_knows(judge):
    (witness,) = judge(Spy="Look at the top card of the deck.").witnesses
    assert "would not know the same" in witness.evidence


def test_a_clause_that_needs_three_players_gets_them(judge):
    (witness,) = judge(Mirror="Reverse the turn order.").witnesses
    assert witness.record["players"] == 3


def test_a_clause_that_needs_another_setting_gets_it(judge):
    rules = SHOP + "settings:\n  feast: false\n"
    (witness,) = judge(Cook="If feast is on, gain 1 point.", rules=rules).witnesses
    assert witness.record["rules"] == {"feast": True}


@pytest.mark.parametrize(
    "cards",
    [
        {"Gambler": "Roll 5 dice. If you roll 30, gain 1 point."},
        {
            "Collector": "If you have at least 5 Gems in your hand, gain 1 point.",
            "Gem": {"copies": 6},
            "Dust": {"copies": 40},
        },
    ],
    ids=["one roll in 7,776", "five cards of sixty"],
)
def test_the_search_steers_towards_what_random_play_would_miss(judge, cards):
    assert judge(100_000, **cards).verdict == "proved"


def test_a_game_in_which_the_clause_does_nothing_is_no_witness(shop):
    project = shop(Baker="If you have at least 2 coins, gain 1 point.")
    engine, claim = project.ruleset.engine(project.deck), project.ruleset.subjects(project.deck)[0].claims[0]
    shuffles = [{"pile": "deck", "order": ["Baker"] * 2 + ["Pebble"] * 12}]

    def is_shown(*moves):
        record = {"players": 2, "shuffles": shuffles, "moves": [{"move": each} for each in moves]}
        return claim.is_shown_by(replay(engine, record))

    assert not is_shown("play Baker")
    assert is_shown("done", "done", "done", "done", "play Baker")


@pytest.mark.parametrize("game", ["hearts", "crazy-eights", "goofspiel", "duel"])
def test_every_example_is_proved(game):
    verification = deckforge.verify(deckforge.Project.open(ROOT / "examples" / game))
    judgements = (*verification.cards, *verification.endings)
    assert verification.cards
    assert verification.endings
    assert [each.subject.name for each in judgements if each.verdict != "proved"] == []


def test_a_reaction_and_a_cards_worth_are_proved_in_the_deck_builder():
    project = deckforge.Project.open(ROOT / "tests/games/dominion")
    cards = deckforge.verify(project, ["moat", "gardens"]).cards
    assert [(each.verdict, len(each.witnesses)) for each in cards] == [("proved", n) for n in (3, 1)]
