"""Each example on the page about the rules file works when it is added to the sample game."""

import re

import pytest

from deckforge.rules.reading.rules_file import KEYS
from tests.manual.own_games import engine_for, random_games, sample_game, sample_with, section
from tests.manual.test_reference import examples, page

PAGE = "rules-file.md"
TITLES = [
    title
    for title in re.findall(r"^##+ (.*)", page(PAGE), re.MULTILINE)
    if "```yaml" in section(PAGE, title) and title != "Scenarios"
]


@pytest.mark.parametrize("title", TITLES)
def test_the_example_is_read_and_plays_to_the_end(title):
    random_games(engine_for(sample_with(title)))


def test_every_key_is_in_the_first_table():
    table = page(PAGE).partition("\n## ")[0]
    cells = re.findall(r"^\| (.*?) \|", table, re.MULTILINE)
    assert {key for cell in cells for key in re.findall(r"`(.*?)`", cell)} == set(KEYS)


def test_the_record_replays(write, run):
    engine_for(sample_game())
    write("game.json", examples(PAGE, "json")[0])
    assert '"scores": [20, 17]' in run("replay game.json --format json").stdout
