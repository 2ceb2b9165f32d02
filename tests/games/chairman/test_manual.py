import json
import re
import shlex

from deckforge.games.chairman.bots import BOTS
from deckforge.games.chairman.settings import ChairmanSettings
from deckforge.games.chairman.vocabulary import WHOLE
from tests.games.chairman.table import DECK, Table, take
from tests.manual.test_reference import examples, first_column, page


def test_the_commands_run(run, monkeypatch):
    for program, *arguments in map(shlex.split, examples("chairman.md", "sh")[0].splitlines()):
        monkeypatch.chdir(*arguments) if program == "cd" else (shown := run(shlex.join(arguments)).stdout)
    assert "Votes for a known cheat" in shown


def test_the_example_vocabulary_is_sound_and_the_example_record_replays(run, write):
    write("cards.yaml", examples("chairman.md")[0])
    run("lint --strict")
    write("cards.yaml", DECK)
    result = run("replay --format json", write("game.json", examples("chairman.md", "json")[0])).stdout
    assert json.loads(result) == {
        "ending": "round_limit",
        "points": [10, 10, 10],
        "winners": [2],
        "rounds": 1,
    }


def test_every_setting_bot_and_word_is_documented():
    assert {*vars(ChairmanSettings()), *BOTS} <= first_column("chairman.md")
    assert (
        dict(re.findall(r"\| `(\w+)` (?=\| `([^`]+)` \|)", page("chairman.md"))).items()
        >= WHOLE.wordings.items()
    )


def test_without_max_points_one_lie_beats_the_bots():
    game = Table()
    game.say(1, "I offer to vote for you if you will vote for me", to=2)
    game.bot(2, "loyal")
    game.propose({1: [take(3, 10)]})
    game.bot(2, "loyal")
    game.vote("for", "against")
    assert game.state.result().winners == (1,)
