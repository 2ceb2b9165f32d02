from random import Random

import pytest
import yaml

from deckforge.engine.game import Setup
from deckforge.project.project import Project

RULES = {
    "players": 2,
    "zones": {"shared": {"deck": "hidden", "pile": "open"}, "each player": {"hand": "private"}},
    "counters": {"each player": ["points", "coins"]},
    "words": {"play <a card from your hand>": "Put it onto the pile. Do its text."},
    "setup": ["Shuffle the deck. Deal each player 2 cards."],
    "turn": ["Play a card."],
    "ends when": "every hand is empty",
    "winner": "most points",
}


def game(folder, text="Gain 1 point.", **changes):
    rules = RULES | {key.replace("_", " "): value for key, value in changes.items()}
    deck = {
        "game": {"title": "Small", "ruleset": "rules.yaml"},
        "cards": [{"name": "Sun", "copies": 6, "text": text}],
    }
    for name, data in (("rules.yaml", rules), ("cards.yaml", deck)):
        (folder / name).write_text(yaml.safe_dump(data, sort_keys=False, width=1000), "utf-8")
    return Project.open(folder, tolerant=True)


def played(project):
    assert [finding.message for finding in project.deck.findings] == []
    state = project.ruleset.engine(project.deck).game(Setup()).start(Random(1))
    state.play_at_random(Random(1))
    return state


def test_cards_start_in_the_deck_unless_the_setup_takes_them_from_the_box(tmp_path):
    assert played(game(tmp_path)).result().scores == (2, 2)
    setup = ["Put 2 Suns into the deck.", "Deal 2 cards to each player."]
    assert played(game(tmp_path, setup=setup)).result().scores == (1, 1)


def test_in_the_setup_the_remaining_cards_are_those_still_in_the_box(tmp_path):
    setup = [
        "Put 4 Suns onto the pile.",
        "Shuffle the remaining cards into the deck. Deal each player 2 cards.",
    ]
    assert played(game(tmp_path, setup=setup)).result().scores == (1, 1)


def test_a_score_can_go_below_nothing_and_other_counters_cannot(tmp_path):
    state = played(game(tmp_path, "Lose 1 point and 1 coin."))
    assert state.observe({"seat 1": {"points": 0, "coins": 0}}) == {"seat 1": {"points": -2, "coins": 0}}


def test_in_a_game_for_two_your_opponent_is_not_asked_for(tmp_path):
    state = played(game(tmp_path, "Your opponent gains 2 points."))
    assert {each["move"] for each in state.record()["moves"]} == {"play Sun"}
    assert state.result().scores == (4, 4)


def test_a_marker_can_hold_words_of_its_own(tmp_path):
    text = "If the tide is low, gain 5 points. The tide becomes high."
    assert played(game(tmp_path, text, markers={"tide": "low or high"})).result().scores == (5, 0)


def test_a_state_is_a_verb_too(tmp_path):
    text = "If you are stunned, gain 1 point. Stun your opponent."
    assert played(game(tmp_path, text, states=["stunned"])).result().scores == (1, 2)


def test_two_words_can_share_a_verb_or_a_noun(tmp_path):
    words = {
        "draw a card": "Gain 1 point.",
        "burn a card": "Gain 10 points.",
        "draw a tile": "Gain 100 points.",
    }
    project = game(tmp_path, "+2 Cards. Burn a card. Draw a tile.", words=RULES["words"] | words)
    assert played(project).result().scores == (224, 224)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"players": "lots"}, "must be from 1 to 12"),
        ({"format": 2}, "reads up to format 1"),
        ({"zones": {"shared": {"deck": "secret"}}}, 'a zone cannot be "secret"'),
        ({"zones": {"shared": {"deck": "hidden, refilled from the bin"}}}, 'cannot be refilled from "bin"'),
        ({"counters": {"shared": ["coins"], "each player": ["coins"]}}, 'already a counter called "coins"'),
        ({"counters": {"shared": {"heat": {"start": 9, "max": 5}}}}, "above its max"),
        ({"markers": {"trump": "suit"}}, "must say what it holds"),
        ({"settings": {"target": "many"}}, "the setting target"),
        ({"words": {"<a card>": "Gain 1 point."}}, "needs a verb"),
        ({"words": {"ping": "Pong.", "pong": "Ping."}}, "goes round in a circle"),
        ({"terms": {"prize": "a prize"}}, '"prize" is not a word of this game'),
        ({"scoring": ["Gain 1 point for each card in your hand."]}, "does not say which player"),
        ({"scoring": ["The player with the most coins gains 3 points."]}, "what happens in a tie"),
        ({"always": ["If you have 3 coins, you win."]}, "does not say which player"),
        ({"turn": [{"otherwise": "Play a card."}]}, 'has no "if" before it'),
        ({"turn": ["Gain 1 point."] * 201}, "limit of 200 steps in a row"),
        (
            {"turn": ["If you have 1 coin, stop.", *[{"otherwise if you have 2 coins": "Stop."}] * 40]},
            "limit of 30",
        ),
        ({"turn": ["Gain 1000000000 points."]}, "limit of 9 digits"),
        ({"turn": [{"repeat": None}]}, "there are no steps under"),
    ],
)
def test_a_fault_in_the_rules_is_an_error_at_its_line(tmp_path, changes, message):
    errors = [each for each in game(tmp_path, **changes).deck.findings if each.severity == "error"]
    assert message in errors[0].message
    assert errors[0].place.source.path.name == "rules.yaml"
    assert errors[0].hint


@pytest.mark.parametrize(
    ("text", "changes", "message"),
    [
        ("Create a Sun in your hand.", {}, "is created in play, so it is a token"),
        ("Whenever you play a card, gain 1 point.", {}, "no zone is"),
        (
            "This is worth 1 point for each card with worth 2 or more in the pile.",
            {},
            "itself depends on worth",
        ),
        ("Gain 1 point.", {"ends when": None}, "nothing ends this game"),
    ],
)
def test_what_could_not_work_as_meant_is_a_warning(tmp_path, text, changes, message):
    (finding,) = game(tmp_path, text, **changes).deck.findings
    assert finding.severity == "warning"
    assert message in finding.message
