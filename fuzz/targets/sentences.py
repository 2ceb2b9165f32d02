"""A card's text, in the battle game: it is explained and played, or the card gets advice."""

import json
from functools import cache
from random import Random

import yaml

from deckforge.engine.game import Setup
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from fuzz.common import accepted, refusing_politely, sample, write
from fuzz.playing import play_a_little
from tests.rules.running.test_abilities import CARDS

_OTHERS = ("Bear", "Sapper", "Captain", "Bolt", "Hush")
_SEAT = {
    "mana": 9,
    "gold": 5,
    "deck": ["Bear", "Bolt"],
    "field": ["Trial Unit", "Sapper"],
    "graveyard": ["Captain"],
}
_POSITION = {
    "seat 1": _SEAT | {"hand": ["Trial Spell", "Trial Unit", "Bear", "Bolt"]},
    "seat 2": _SEAT | {"hand": ["Trial Spell", "Hush", "Captain"]},
}


def seeds():
    tried = yaml.safe_load(sample("tests/rules/meaning/sentences.yaml"))
    texts = [each.get("spell") or each.get("unit") for each in tried]
    return [text for text in (*texts, *(card["text"] for card in CARDS.values())) if text]


@cache
def _arena():
    deck = yaml.safe_load(sample("tests/games/arena/cards.yaml"))
    return deck, [card for card in deck["cards"] if card["name"] in _OTHERS or not card.get("text")]


@refusing_politely
def check(text):
    deck, others = _arena()
    cards = [
        *others,
        {"name": "Trial Spell", "type": "Spell", "cost": 1, "text": text},
        {"name": "Trial Unit", "tribe": "Mage", "cost": 1, "attack": 1, "health": 3, "text": text},
    ]
    write("rules.yaml", sample("tests/games/arena/rules.yaml"))
    project = Project.open(write("cards.yaml", json.dumps(deck | {"cards": cards})))
    assert accepted(project.deck.findings)
    if any(each.card in ("trial-spell", "trial-unit") for each in project.deck.findings):
        return False
    assert project.ruleset.language(project.deck).explain(project.deck.cards[-1])
    engine = engine_of(project)
    for players in (2, 3):
        state = engine.game(Setup(players=players)).start_at(_POSITION)
        play_a_little(engine, state, Random(players), "Trial")
    return True
