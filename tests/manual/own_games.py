"""Makes decks of the examples on the pages about a game of one's own."""

import json
import re
from pathlib import Path
from random import Random

import yaml

import deckforge
from tests.manual.test_reference import page

A_UNIT = {"type": "Unit", "tribe": "Soldier", "attack": 1, "health": 3}


def section(name, title):
    return re.search(rf"^#+ {re.escape(title)}\n(.*?)(?=^##|\Z)", page(name), re.DOTALL | re.MULTILINE)[1]


def files_in(text):
    """The whole files among its examples, by the name in each one's first line."""
    return dict(re.findall(r"```yaml\n# (\w+\.yaml)\n(.*?)```", text, re.DOTALL))


def sample_game():
    return files_in(section("rules-sentences.md", "The sample game"))


def recipe(title):
    return files_in(section("rules-sentences.md", "Recipes")) | files_in(section("rules-sentences.md", title))


def sample_with(title):
    """The sample game, and the examples in that section of the page about the rules file."""
    files = sample_game()
    for block in re.findall(r"```yaml\n(.*?)```", section("rules-file.md", title), re.DOTALL):
        if block.startswith("# add to cards.yaml"):
            files["cards.yaml"] += block
        else:
            add_rules(files, yaml.safe_load(block))
    return files


def add_rules(files, rules):
    merged = _merged(yaml.safe_load(files["rules.yaml"]), rules)
    files["rules.yaml"] = yaml.safe_dump(merged, sort_keys=False, allow_unicode=True, width=1000)


def add_cards(files, texts, fields):
    for name, text in texts.items():
        files["cards.yaml"] += f"  - {json.dumps({'name': name, 'text': text, 'copies': 1, **fields})}\n"


def _merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new


def engine_for(files):
    """It fails the test if the deck has any finding."""
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    project = deckforge.Project.open(".")
    assert not project.deck.findings, "\n".join(
        f"{each.place}: {each.message}" for each in project.deck.findings
    )
    return deckforge.engine_of(project)


def played_out(state, seed):
    state.play_at_random(Random(seed))
    assert state.result().ending not in (None, "unfinished", "endless_loop")
    return state


def random_games(engine, games=5, players=None):
    game = engine.game(deckforge.Setup(players=players))
    return [played_out(game.start(Random(seed)), seed) for seed in range(games)]
