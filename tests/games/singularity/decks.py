"""Decks for tests, written as Python values."""

import json
from functools import cache
from pathlib import Path

from deckforge.findings.finding import Source, has_errors
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from tests.frozen import frozen_deck

TRACKS = ("bio", "nano", "robo")


def tech(name, bio=0, nano=0, robo=0, **fields):
    return {"name": name, "kind": "technology", "points": {"bio": bio, "nano": nano, "robo": robo}, **fields}


def event(name, *points, **fields):
    return tech(name, *points, **fields) | {"kind": "event"}


def ban(name, track, **fields):
    return {"name": name, "kind": "ban", "type": track, **fields}


def unban(name, **fields):
    return {"name": name, "kind": "unban", **fields}


def deck_text(cards, **rules):
    lines = ["game: {ruleset: singularity}", f"rules: {json.dumps(rules)}", "cards:"]
    return "\n".join(lines + [f"  - {json.dumps(card, ensure_ascii=False)}" for card in cards]) + "\n"


def project_of(cards, **rules):
    project = Project.from_source(Source(Path("cards.yaml").absolute(), deck_text(cards, **rules)))
    assert not has_errors(project.deck.findings), project.deck.findings
    return project


@cache
def frozen_project():
    return Project.open(frozen_deck())


@cache
def frozen_engine():
    return engine_of(frozen_project())


def frozen_cards():
    keys = ("name", "kind", "copies", "points", "requires", "effects")
    cards = [card.as_json() for card in frozen_project().deck.cards]
    return [{key: card[key] for key in (*keys, *["type"] * (card["kind"] == "ban"))} for card in cards]


def random_deck(rng):
    """A few cards with any rule in the contract, sound or not, and settings to go with them."""
    names = [f"Card {number}" for number in range(rng.randint(3, 6))]

    def requirement():
        floor = {track: rng.randint(3, 11) for track in rng.sample(TRACKS, rng.randint(1, 2))}
        return rng.choice(
            [rng.choice(names), rng.choice(names), {"any": rng.sample(names, 2)}, {"at_least": floor}]
        )

    def effect():
        track = rng.choice(TRACKS)
        return rng.choice(
            [
                "extra_turn",
                {"trigger_catastrophe": {"tracks": [track], "within": rng.randint(0, 6)}},
                {"prevent_catastrophe": track},
                {"catastrophe_ratio": {"track": track, "ratio": rng.choice(["1/2", "3/4", "9/10", "1"])}},
                {"prevent_ban": track},
            ]
        )

    def rules(rarely):
        return {
            "requires": [requirement() for _ in range(rng.choice([0] * rarely + [0, 0, 0, 1, 1, 2]))],
            "effects": [effect() for _ in range(rng.choice([0] * rarely + [0, 0, 1, 1, 2]))],
        }

    cards = [
        rng.choice([tech, tech, event])(name, *(rng.choice([0, 0, 1, 2, 3, 6]) for _ in TRACKS), **rules(0))
        for name in names
    ]
    for number in range(rng.randint(0, 2)):
        cards.append(ban(f"Ban {number}", rng.choice(TRACKS), copies=rng.randint(1, 2), **rules(20)))
    cards += [unban("Unban", **rules(20))] * rng.randint(0, 1)
    return cards, {
        "start": rng.choice([0, 3, 5, 5, 5, 5]),
        "target": rng.choice([5, 7, 9, 12, 20]),
        "hand": rng.randint(1, 3),
        "banned_effects": rng.choice(["suspend", "suspend", "keep"]),
    }
