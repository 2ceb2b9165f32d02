import pytest

import deckforge
from deckforge.engine.game import Setup
from tests import ROOT
from tests.rules.proving.conftest import SHOP, copy_game
from tests.rules.proving.random_decks import write_random_deck
from tests.rules.proving.soundness import prover_of, unfaithful, unsound


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ({"cost": 7}, "afford it (it takes 7 coins, and nobody ever has more than 6)"),
        ({"cost": 7, "text": "Gain 1 point."}, "nobody can ever afford it"),
        ({"cost": 7, "text": "At the start of your turn, gain 1 point."}, "nobody can ever afford it"),
        ("You may pay 9 coins to draw a card.", "it takes 9 coins"),
        ("When you bury a card, gain 1 point.", 'sets it off (no rule or card can ever do "bury")'),
        ("If you have 7 or more coins, gain 1 point.", '"coins" is never more than 6'),
        ("If you have 3 or more coins and you have less than 2 coins, gain 1 point.", "never true"),
        ("If the round number is at least 7, gain 1 point.", "the round number is never more than 6"),
        ("If you have 3 Bakers in play, gain 1 point.", "never more than 2"),
        ("If you have less than 7 coins, draw a card. Otherwise, gain 1 point.", "always true"),
        ("Play this only if you have 7 or more coins.", "it is never played"),
        ("Put a card from the vault into your hand.", "no card is ever in the vault"),
        ("Gain 1 point. Gain 2 fame.", '"Gain 2 fame." never matters, because it only changes "fame"'),
        ("Pay 1 coin: Draw a card.", "never let a player use an ability"),
    ],
)
def test_a_dead_clause_is_impossible_with_its_cause(judge, card, cause):
    judgement = judge(Baker=card)
    assert judgement.verdict == "impossible"
    assert cause in judgement.reason
    assert judgement.hint
    assert judgement.place.source.name == "cards.yaml"


@pytest.mark.parametrize(
    ("card", "other"),
    [
        ({"cost": 7}, "Cards cost 1 less."),
        ("When you bury a card, gain 1 point.", "Bury a card."),
        ("Put a card from the vault into your hand.", "Bury a card."),
        ("Gain 2 fame.", "If you have 2 or more fame, gain 1 point."),
    ],
)
def test_another_card_can_bring_it_to_life(judge, card, other):
    assert judge(Baker=card, Friend=other).verdict == "proved"


def test_what_all_the_turns_together_can_give_is_a_bound(judge):
    rules = SHOP.replace("coins: {max: 6}", "coins: 0")
    assert judge(Baker={"cost": 99}, rules=rules).verdict == "impossible"
    assert judge(Baker={"cost": 6}, rules=rules).verdict == "proved"


def test_an_ending_that_never_comes_is_named_at_its_line(shop):
    rules = SHOP.replace("winner:", "  riches: any player has 7 or more coins\nwinner:")
    closing, riches = deckforge.verify(shop(rules)).endings
    assert (closing.verdict, riches.verdict) == ("proved", "impossible")
    assert riches.place.text == "riches"
    assert '"coins" is never more than 6' in riches.reason


@pytest.mark.parametrize(
    ("game", "planted", "cause"),
    [
        (
            "hearts",
            "rank: Two, suit: Clubs, text: 'If there are at least 60 cards in the trick, gain 1 point.'",
            "never",
        ),
        ("goofspiel", "type: Bid, value: 1, text: 'Gain 1 point.'", "the rules never do this card's text"),
        (
            "crazy-eights",
            "rank: Two, suit: Clubs, text: 'If there are 6 players, draw a card.'",
            "never more than 5",
        ),
        (
            "duel",
            "type: Wave, cost: 1, text: 'If you have 10 or more food, draw a card.'",
            "never more than 9",
        ),
        ("duel", "type: Creature, cost: 1, text: 'When you spring a Wave, draw a card.'", "sets it off"),
        ("duel", "type: Find, cost: 1, text: 'Pay 10 food: Draw a card.'", "afford"),
        ("dominion", "cost: 2, text: 'When you set a Copper aside, +1 coin.'", "sets it off"),
        ("dominion", "type: Relic, cost: 2, text: '+1 coin.'", "ever brings it into the game"),
    ],
)
def test_a_dead_clause_planted_in_an_example_is_caught(tmp_path, game, planted, cause):
    project = deckforge.Project.open(copy_game(game, tmp_path, f"  - {{name: Planted, {planted}}}\n"))
    (judgement,) = deckforge.verify(project, ["planted"], effort=1_000).cards
    assert judgement.verdict == "impossible"
    assert cause in judgement.reason


@pytest.mark.parametrize(
    "folder",
    [
        "examples/hearts",
        "examples/crazy-eights",
        "examples/goofspiel",
        "examples/duel",
        "tests/games/dominion",
    ],
)
def test_random_games_of_an_example_stay_within_the_reasoning(folder):
    prover = prover_of(ROOT / folder)
    setup = prover.variants.setups()[0]
    assert [
        fault for seed in range(2) for check in (unsound, unfaithful) for fault in check(prover, setup, seed)
    ] == []


def test_no_random_game_of_a_random_deck_does_what_is_called_impossible(tmp_path):
    dead = 0
    for deck in range(8):
        prover = prover_of(write_random_deck(tmp_path / str(deck), deck))
        dead += sum(bool(prover.reasoning.against_clause(each)) for each in prover.variants.marked.clauses)
        for seed in range(4):
            assert [
                *unsound(prover, Setup(players=2), seed),
                *unfaithful(prover, Setup(players=2), seed),
            ] == []
    assert dead > 20


def test_the_check_of_soundness_notices_a_wrong_bound(shop, tmp_path):
    shop(Baker="If you have at least 2 coins, gain 1 point.")
    prover = prover_of(tmp_path)
    prover.reasoning.reach.reached.clear()
    assert any("happens, though" in fault for seed in range(30) for fault in unsound(prover, Setup(), seed))
