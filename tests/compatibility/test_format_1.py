"""What people stored under format 1 keeps its meaning. Add to format-1/, but change nothing in it."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

import deckforge as df

FROZEN = Path(__file__).with_name("format-1")
GAMES = ["singularity", "chairman"]
DECKS = [*GAMES, "print-only", "duel"]
WITH_RULES_FILES = ["duel", "hearts", "crazy-eights", "goofspiel", "arena"]
_WORDED_BY_DECKFORGE = ("rule", "styled_rule")


@pytest.fixture
def deck(request):
    shutil.copytree(FROZEN / request.param, ".", dirs_exist_ok=True)


def holds(now, then):
    """A later release may add fields."""
    return {key: now.get(key) for key in then} == then


def looks_alike(one, other):
    """Blurred, so that the edge of a letter may differ, and its place may not."""
    one, other = (each.convert("RGB").filter(ImageFilter.GaussianBlur(1.5)) for each in (one, other))
    return one.size == other.size and ImageChops.difference(one, other).convert("L").getextrema()[1] < 24


@pytest.mark.parametrize("deck", DECKS, indirect=True)
def test_a_deck_has_the_same_cards_and_no_errors(run, deck):
    now, then = (
        json.loads(run("cards --format json").stdout),
        json.loads(Path("expected/cards.json").read_bytes()),
    )
    for card, frozen in zip(now, then, strict=True):
        assert holds(card, {key: value for key, value in frozen.items() if key not in _WORDED_BY_DECKFORGE})
    run("lint")


@pytest.mark.parametrize("deck", DECKS, indirect=True)
def test_a_layout_draws_the_same_card(run, deck):
    frozen = sorted(Path("expected").glob("*.png"))
    language = [f"--lang={path.stem}" for path in Path().glob("translations/*.po")]
    run("export png --dpi 100 --no-backs --cards", ",".join(path.stem for path in frozen), *language)
    assert len(frozen) == 2
    for path in frozen:
        with Image.open(path) as then, Image.open(next(Path("build").rglob(path.name))) as now:
            assert looks_alike(now, then), path.name
            assert not looks_alike(ImageChops.offset(now, 2, 0), then)


@pytest.mark.parametrize("deck", [*GAMES, *WITH_RULES_FILES], indirect=True)
def test_a_record_gives_the_same_result_and_knows_its_deck(run, deck):
    records = [json.loads(line) for line in Path("games.jsonl").read_text("utf-8").splitlines()]
    results = map(json.loads, run("replay games.jsonl --format json").stdout.splitlines())
    assert all(holds(result, record["expected"]) for result, record in zip(results, records, strict=True))
    assert {record["fingerprint"] for record in records} == {df.engine_of(df.Project.open()).fingerprint}


@pytest.mark.parametrize("deck", ["duel"], indirect=True)
def test_scenarios_still_hold(deck):
    project = df.Project.open()
    results = project.ruleset.scenarios(project.deck)
    assert len(results) > 40 and [each.name for each in results if each.fault] == []


@pytest.mark.parametrize("deck", ["print-only"], indirect=True)
def test_a_submission_is_accepted(run, deck):
    run("accept submission.yaml")
    assert holds(
        json.loads(run("cards --format json").stdout)[-1], {"name": "Fork", "cost": 2, "suit": "moon"}
    )
