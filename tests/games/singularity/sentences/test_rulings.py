"""How sentences meet the rest of the game."""

import gzip
import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from deckforge.engine.game import IllegalMove, Setup
from deckforge.engine.replay import ReplayError, replay
from deckforge.games.singularity.rules import REDRAW
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from tests.games.singularity.decks import event, project_of, tech
from tests.games.singularity.sentences.fans import fans_engine, fans_project, table

HERE = Path(__file__).parent


def test_every_game_of_a_second_implementation_gives_its_result():
    engine = engine_of(Project.open(HERE / "deck"))
    records = [
        json.loads(line) for line in gzip.decompress((HERE / "fan-cards.jsonl.gz").read_bytes()).splitlines()
    ]
    assert len(records) == 150
    for record in records:
        state = replay(engine, record)
        assert (state.result().as_json(), state.record()["moves"]) == (record["expected"], record["moves"])


def test_the_end_is_checked_only_after_the_sentences():
    # The card's own point makes it 6/3/3, which is a Catastrophe until the sentence has run.
    game = table("Yeast", start=3).play("Windfall")
    assert (game.points, game.result.ending) == ((6, 6, 3), None)
    assert table(start=3).play("Recall").result.by == 1


def test_an_ending_at_the_end_of_a_round_is_the_worlds_doing():
    result = table("Internet", players=1, target=11).play("Drift").result
    assert (result.ending, result.by) == ("singularity", "world")


def test_a_catastrophe_that_strikes_first_is_the_last_thing_to_happen():
    assert table("Publicity").play("Panic").points == (10, 10, 10)
    game = table("Publicity", hands=[["Panic"]]).play("Momentum").answer("play Panic")
    assert (game.result.ending, game.points) == ("catastrophe", (11, 10, 10))


def test_the_banned_card_goes_first_and_then_the_oldest():
    story = table("Red Tape", "Lobby", "Martyr", deck=["Gel"]).play("Bio Ban", on="Martyr").story
    assert story.index("Martyr:") < story.index("Red Tape:") < story.index("Lobby:")


@pytest.mark.parametrize(("setting", "robo"), [("suspend", 10), ("keep", 11)])
def test_a_banned_cards_rules_follow_the_setting(setting, robo):
    game = table("Standards", ("Bio Ban", "Standards"), banned_effects=setting)
    assert game.play("Dust").points[2] == robo


def test_a_track_stops_at_nothing():
    game = table("Dust", "Goalposts", start=0, target=99)
    game.state.ending, game.state.to_move = 0, (1,)
    assert game.play("Collapse").points[1] == 0
    game.state.ending, game.state.to_move = 0, (1,)
    assert game.play("Nano Ban", on="Dust").points[1] == 0


def test_the_world_takes_the_first_option_and_has_no_hand():
    def worlds(card, *in_play, **more):
        return table(*in_play, deck=[card, "Uplink", "Gel", "Dust"], players=1, **more).play("Fair")

    assert worlds("Grant").points == (13, 10, 10)
    assert worlds("Fork").points == (13, 10, 10)
    assert worlds("Injunction", "Drones", "Internet").banned == ["Drones"]
    assert worlds("Library").deck == worlds("Forecast").deck == ["Gel", "Dust"]
    assert worlds("Buyback", "Yeast").in_play == ["Yeast", "Fair", "Buyback"]
    assert worlds("Merger", hands=[["Expo"]]).hand(1) == ["Expo", "Uplink"]


def test_players_answer_a_card_of_the_worlds_from_seat_1():
    game = table(hands=[["Dust"], ["Gel"]], deck=["Uplink", "Audit"], players=2).play("Fair").play("Expo")
    assert (game.seat, game.answers, game.result.rounds) == (1, ["discard Dust"], 1)
    assert (game.answer("discard Dust", "discard Gel").seat, game.result.rounds) == (1, 2)


def test_the_worlds_ban_passes_over_a_protected_card():
    assert table("Yeast", "Open Source", deck=["Bio Ban"], players=1).play("Fair").banned == ["Yeast"]


def test_a_player_who_has_left_is_passed_over():
    game = table().play("Fair").leave().play("Expo").play("Outage")
    assert (game.seat, game.result.rounds) == (1, 3)


def test_a_rule_for_a_time_runs_out():
    game = table("Dust", players=2).play("Truce")
    assert not game.can_play("Nano Ban", on="Dust")
    assert game.play("Fair").can_play("Nano Ban", on="Dust")


def test_the_turns_own_draw_is_a_draw():
    assert table(deck=["Dust"]).play("Paperwork").points == (11, 10, 11)


def test_a_card_may_say_when_it_can_be_played():
    assert (table("Fair").can_play("Capstone"), table("Fair", "Expo").can_play("Capstone")) == (False, True)


def test_a_game_that_would_never_end_is_a_stagnation():
    boomerang = tech("Boomerang", effects=["Return this to your hand.", "Take another turn."])
    engine = engine_of(project_of([boomerang, event("Fair")], hand=1))
    state = replay(engine, {"deck": ["Boomerang", "Fair"], "moves": []})
    while state.to_move:
        state.apply(1, state.view(1).plays[0], Random(0))
    assert state.result().ending == "stagnation"
    assert "would go on for ever" in state.story()[-1].text


def test_a_question_must_be_answered_before_anything_else():
    game = table().play("Grant")
    with pytest.raises(IllegalMove, match=r'must first answer Grant .* "choose bio", "choose nano" and'):
        game.state.apply(1, REDRAW, Random(0))
    with pytest.raises(IllegalMove, match="no sentence is asking"):
        game.answer("Choose BIO", "choose bio")


def test_a_record_without_its_luck_is_refused_and_changes_nothing():
    game = table(deck=["Gel", "Dust", "Fair"]).play("Research")
    with pytest.raises(IllegalMove, match="the record has no shuffle 1"):
        game.state.apply_recorded({"seat": 1, "move": "choose Gel"})
    assert (game.deck, game.answers) == (["Gel", "Dust", "Fair"], ["choose Dust", "choose Gel"])


def test_an_answer_in_a_deck_without_sentences_is_no_move():
    engine = engine_of(project_of([event("Fair"), event("Expo")], hand=1))
    with pytest.raises(ReplayError, match="exactly one of"):
        replay(engine, {"deck": ["Fair", "Expo"], "moves": [{"seat": 1, "move": "choose bio"}]})


@pytest.mark.parametrize("bot", ["random", "careful", "villain"])
def test_whole_games_keep_every_card_and_replay(bot):
    engine, questions = fans_engine(), 0
    for seed in range(3):
        rng, game = Random(seed), engine.game(Setup(players=3))
        state = game.start(rng)
        while state.to_move:
            board, view = state.board, state.view(state.to_move[0])
            held = [card for hand in state.hands for card in hand]
            cards = Counter([*state.deck, *held, *board.played, *board.ban_cards, *board.spent])
            assert cards == Counter(game.rules.deck)
            assert view.imagine(rng).view(view.seat).as_json() == view.as_json()
            questions += bool(view.query)
            state.apply(view.seat, engine.bots[bot](view, rng), rng)
        again = replay(engine, json.loads(json.dumps(state.record())))
        assert (again.result(), again.hands) == (state.result(), state.hands)
        assert [each.move for each in state.story() if each.move] == [
            *range(1, len(state.record()["moves"]) + 1)
        ]
    assert questions > 3


@pytest.mark.parametrize("bot", ["careful", "planner"])
def test_bots_see_what_a_sentence_will_do(bot):
    def choice(game):
        return fans_engine().bots[bot](game.state.view(game.seat), Random(1))

    game = table("Yeast", "Internet", hands=[["Fair", "Grant", "Expo"]], target=12, players=1)
    assert game.rules.name_of(choice(game)[0]) == "Grant"
    assert str(choice(game.play("Grant"))) == "choose nano"


def test_the_screen_warns_of_what_a_sentence_will_do():
    (choice, *_) = table(hands=[["Recall"]], start=3).state.view(1).screen().choices
    assert choice.warning.startswith("This ends the world")


def test_a_guess_at_a_question_does_not_depend_on_the_hidden_cards():
    def guess(other_hand, deck):
        game = table(hands=[["Expo"], other_hand, ["Yeast", "Drones"]], deck=deck).play("Exchange")
        state = game.answer("pass Expo", f"pass {other_hand[0]}").state.view(3).imagine(Random(4))
        state.apply(3, state.legal_moves(3)[0], Random(0))
        return state.hands, state.deck

    assert guess(["Dust", "Gel"], ["Fair", "Internet"]) == guess(["Internet", "Fair"], ["Gel", "Dust"])


def test_a_rulebooks_example_may_use_cards_with_sentences():
    project = fans_project()
    script = {"turns": ["Standards", "Dust", "Windfall", "Fair", "Expo"], "ends": "nothing"}
    events = project.ruleset.guide(project.deck).example(script)
    assert (events[-1].text, events[-1].figures) == (
        "Player 2 plays Expo.",
        {"bio": 12, "nano": 15, "robo": 12},
    )
