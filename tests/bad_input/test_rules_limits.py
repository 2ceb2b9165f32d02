"""No rules can hang, use up the memory or give a traceback. `test_limits.py` tries the limits that refuse."""

import json
from random import Random

import pytest

import deckforge as df
from deckforge import limits
from deckforge.rules.parsing.parser import SentenceParser
from tests.rules.running.small_games import BATTLE, Play, engine_for, files, spell, unit

SMALL = """
players: 2
zones: {shared: {deck: hidden, table: "open, in play"}}
counters: {each player: [points, gold], each card: [charge]}
ends when: the round number is 2
winner: most points
"""
BEAR = {"Bear": unit()}


def small(turn, more=""):
    return f"{SMALL}turn: {json.dumps(turn)}\n{more}"


def nested(heading, depth, inner="Gain 1 point."):
    for _ in range(depth):
        inner = {heading: inner}
    return inner


def named(number):
    """A word of letters alone."""
    return "z" + "".join(chr(ord("a") + int(digit)) for digit in str(number)) + "k"


def words(count, uses):
    """Each does the one before so many times."""
    bodies = ["Gain 1 point.", *(f"{named(number).capitalize()}. " * uses for number in range(count))]
    return "words: " + json.dumps({named(number): body for number, body in enumerate(bodies)})


def terms(count):
    """Each is twice as long as the one before, spelt out."""
    texts = ["your gold", *(f"the {named(number)} plus the {named(number)}" for number in range(count))]
    return "terms: " + json.dumps({named(number): text for number, text in enumerate(texts)})


def cases(count, last):
    return [
        {"if you have 1 gold": "Gain 1 point."},
        *[{"otherwise if you have 2 gold": "Gain 1 point."}] * count,
        {"otherwise": last},
    ]


_CHAIN = cases(27, cases(27, cases(27, cases(27, "Gain 1 point."))))
_FORKS = [{"one of": {named(number): "Gain 1 point." for number in range(60)}}, *["You may pay 1 gold."] * 20]
REFUSED = {
    "SENTENCE_WORDS": ("70 words", files(small("Gain 1 point" + " and gain 1 point" * 20), BEAR)),
    "SENTENCE_PARTS": ("too long", files(small("Gain 1 point.", terms(40)), BEAR)),
    "STEP_DEPTH": ("limit of 12", files(small(nested("repeat 2 times", 13)), BEAR)),
    "STEP_DEPTH, of words": ("limit of 12", files(small("Gain 1 point.", words(30, 1)), BEAR)),
    "STEPS_IN_A_ROW": ("limit of 200", files(small(["Gain 1 point."] * 201), BEAR)),
    "OTHERWISE_IFS": ("limit of 30", files(small(cases(31, "Stop.")), BEAR)),
    "GAME_CARDS": ("5,000 cards", files(small("Gain 1 point."), BEAR, copies=5_001)),
    "GAME_NAMES": (
        "limit of 200",
        files(small("Gain 1 point.", f"states: {[*map(named, range(201))]}"), BEAR),
    ),
    "FUNCTION_CODE": ("too long", files(small({"one of": {"fork": _FORKS, "stay": "Gain 1 gold."}}), BEAR)),
    "FUNCTION_CODE, nested": ("too deeply nested", files(small(_CHAIN), BEAR)),
}
"""By limit, what the message says and the deck's files."""
TRIED_HERE = {
    *(
        "GAME_PLAYERS",
        "SENTENCE_READINGS",
        "RULES_CODE",
        "TOKENS",
        "GAME_NUMBER",
        "OPTIONS",
        "STEPS_PER_MOVE",
    ),
    *("ABILITY_DEPTH", "LASTING_EFFECTS", "GAME_STEPS", "GAME_MOVES", "GAME_ROUNDS", "STORY_EVENTS"),
}
WAITING = {"one of": {"wait": "Gain 1 gold. Lose 1 gold."}}


def opened(write, rules, cards):
    for name, text in files(rules, cards).items():
        write(name, text)
    return df.Project.open(tolerant=True)


def loops_in(project):
    return [
        (each.severity, each.message, each.place.source.name, each.place.line)
        for each in project.ruleset.check(project.deck).findings
    ]


def test_too_many_players_are_refused(write):
    project = opened(write, small("Gain 1 point.").replace("players: 2", "players: 13"), BEAR)
    assert [each.message for each in project.deck.findings] == ["players must be from 1 to 12"]


def test_only_so_many_parses_of_a_sentence_are_tried(write, monkeypatch):
    parse, counts = SentenceParser.parse, []

    def counted(*arguments):
        counts.append(len(nodes := parse(*arguments)))
        return nodes

    monkeypatch.setattr(SentenceParser, "parse", counted)
    opened(write, small("Gain 1 point for each Bear" + " with cost at most the cost of a Bear" * 7), BEAR)
    assert max(counts) == limits.SENTENCE_READINGS


def test_rules_that_are_too_long_in_all_are_refused(write, monkeypatch):
    monkeypatch.setattr(limits, "RULES_CODE", 100)
    project = opened(write, small("Gain 1 point. Gain 1 gold."), BEAR)
    assert [each.code for each in project.ruleset.check(project.deck).findings] == ["limit"]
    with pytest.raises(df.BadSetup, match="too long"):
        df.engine_of(project).game(df.Setup())


def test_no_more_tokens_are_made_than_the_limit():
    game = Play(engine_for(small(["Create 500 Bears.", WAITING]), {"Bear": unit() | {"token": True}}))
    assert len(game.cards("table")) == limits.TOKENS


def test_a_number_stops_at_the_limit():
    squaring = {"repeat 50 times": "Set your points to your points times your points."}
    game = Play(engine_for(small(["Gain 2 points.", squaring, WAITING]), BEAR))
    assert game.counter("points") == [limits.GAME_NUMBER, 0]


def test_a_choice_of_a_number_has_only_so_many_options():
    game = Play(engine_for(small("Choose a number from 1 to 999999. Gain that many points."), BEAR))
    assert (len(game.legal), "choose 1000" in game.legal) == (limits.OPTIONS, True)


@pytest.mark.parametrize(
    ("turn", "more"),
    [
        ({"repeat": "Gain 1 point. Lose 1 point."}, ""),
        (nested("repeat 999999 times", 3, "Gain 1 point. Lose 1 point."), ""),
        ({"repeat": "Roll 100 dice."}, ""),
        ({"repeat 600 times": "This turn, when you gain gold, gain 1 point."}, ""),
        (
            "Gain 1 point.",
            "always: If a player has at least 1 point, that player gains 1 gold and loses 1 gold.",
        ),
        ("Gain 1 point.", "always: When a player gains a point, that player gains 1 point."),
    ],
    ids=["steps", "counted steps", "dice", "effects", "standing rule", "depth"],
)
def test_a_rule_that_goes_on_and_on_is_an_error_at_its_line(write, turn, more):
    assert loops_in(opened(write, small(turn, more), BEAR)) == [
        ("error", "a rule goes on without end", "rules.yaml", 7 if more else 6)
    ]


def test_an_endless_loop_names_its_cards(write):
    cards = {
        "Bear": unit("When a player gains mana, that player gains 1 life."),
        "Ping": unit("When you gain gold, gain 1 life."),
        "Pong": unit("When you gain life, gain 1 gold."),
        "Coin": spell("Gain 1 gold."),
    }
    project = opened(write, BATTLE, cards)
    game = Play(df.engine_of(project), one={"field": ["Ping", "Pong", "Bear"], "hand": ["Coin"]}).then(
        "play Coin"
    )
    assert game.result == ("endless_loop", ())
    assert game.story(2)[-1] == "The game is stopped: Ping and Pong set each other off without end."
    assert [each[:3] for each in loops_in(project)] == [
        ("warning", "Ping and Pong set each other off without end", "cards.yaml")
    ]


@pytest.mark.parametrize(
    ("turn", "moves", "rounds"),
    [
        ({"repeat": WAITING}, limits.GAME_MOVES, 1),
        (WAITING, 2 * limits.GAME_ROUNDS, limits.GAME_ROUNDS),
        ({"repeat": [WAITING, {"repeat 40000 times": "Set your gold to 1 minus your gold."}]}, 50, 1),
    ],
    ids=["moves", "rounds", "steps"],
)
def test_a_game_that_is_too_long_is_unfinished(turn, moves, rounds):
    state = Play(engine_for(small(turn).replace("is 2", "is 0"), BEAR)).state
    assert state.play_at_random(Random(0)) == moves
    assert (state.result().ending, state.result().winners, state.result().rounds) == (
        "unfinished",
        (),
        rounds,
    )


def test_a_story_stops_growing(monkeypatch):
    monkeypatch.setattr(limits, "STORY_EVENTS", 10)
    game = Play(engine_for(small({"repeat 50 times": "Gain 1 point."}), BEAR))
    assert len(game.story()) == 11 and game.story()[-1].startswith("The game is over")
