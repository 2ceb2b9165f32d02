"""The JSON Schema comes from the readers' declarations, and takes the decks that they take."""

import pytest
import yaml
from jsonschema import Draft7Validator

from deckforge import Project
from deckforge.deck.fields import Field
from deckforge.deck.spreadsheets.recipe import Recipe
from deckforge.engine.ruleset import load_ruleset
from deckforge.lint.schema import deck_schema
from tests import ROOT
from tests.frozen import FROZEN_YAML

FOLDERS = (
    "examples/chairman",
    "deckforge/starting",
    "tests/compatibility/format-1",
    "tests/importing/version-1",
)
DECKS = [
    FROZEN_YAML,
    *(path for each in FOLDERS for path in sorted((ROOT / each).rglob("cards.yaml"))),
]
SINGULARITY = "game: {ruleset: singularity}\ncards: [{name: A, kind: event, %s}]\nrules: {%s}"


def faults(text, fields=None):
    validator = Draft7Validator(deck_schema(fields))
    return ["/".join(map(str, error.path)) for error in validator.iter_errors(yaml.safe_load(text))]


@pytest.mark.parametrize("path", DECKS, ids=lambda path: path.parent.relative_to(ROOT).as_posix())
def test_shipped_and_stored_decks_pass(path):
    assert faults(path.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        SINGULARITY % ("", "hand: '1', start: null, banned_effects: Keep, tracks: 'a, b, c'"),
        SINGULARITY % ("effects: [{prevent_ban: Bio}, {extra_turn: true}]", ""),
        SINGULARITY % ("effects: {trigger_catastrophe: {Tracks: bio, within: '2'}}", ""),
        "cards: [name: A]\nsource: {file: 1, link: 'no', Header Row: '3', encoding: 1252, columns: null}",
        "cards: [name: A]\nprint: {dpi: '300', margin: 0.25in, marks: 'Crop, outline', card: [63, 88]}",
        "cards: [name: A]\ngame: {ruleset: chairman}\nrules: {max_points: none}\ndefaults: {piece: give}",
    ],
)
def test_other_spellings_that_a_reader_takes_pass(write, text):
    assert Project.open(write("cards.yaml", text)).deck.findings == ()
    assert faults(text) == []


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("print: {backs: both}", "print/backs"),
        ("fields: {cost: {type: int, least: 1}}", "fields/cost"),
        ("cards: [{name: A, copies: -1}]", "cards/0/copies"),
        ("cards: [{name: A, deckforge: {every: {}}}]", "cards/0/deckforge"),
        ("cards: [{name: A, cost: 4}]", "cards/0/cost"),
        ("game: {ruleset: chairman}\nrules: {round_limit: 1001}", "rules/round_limit"),
        ("game: {ruleset: chairman}\nrules: {vocabulary: {acts: {sing: La}}}", "rules/vocabulary/acts"),
        (SINGULARITY % ("requires: [{all: [B]}]", ""), "cards/0/requires"),
    ],
)
def test_a_fault_is_marked_where_it_is(text, place):
    assert faults(text, {"cost": Field("int", max=3)}) == [place]


def test_the_keys_of_a_source_and_of_an_effect_are_completed():
    schema = deck_schema()
    source = schema["properties"]["source"]["properties"]
    assert list(source) == list(vars(Recipe())) and all(each["description"] for each in source.values())
    effects = load_ruleset("singularity").schema()["card"]["effects"]["anyOf"][1]["properties"]
    assert list(effects["catastrophe_ratio"]["properties"]) == ["track", "ratio"]
    assert "properties" not in effects["prevent_ban"]
