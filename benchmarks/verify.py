"""How long `deckforge verify` takes, as a whole process."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measure import DECKFORGE, compare
from benchmarks.results import Row
from tests.frozen import frozen_deck

TRACKS = ("bio", "nano", "robo")


def generated_cards(count: int, seed: int = 1) -> list[dict[str, Any]]:
    """Chains and branches of prerequisites, thresholds, every effect, and a fifth Bans and Unbans."""
    rng = Random(seed)
    cards: list[dict[str, Any]] = []
    for number in range(count - count // 5):
        points = {track: rng.randint(1, 3) for track in rng.sample(TRACKS, rng.randint(1, 2))}
        kind = rng.choice(["technology"] * 3 + ["event"])
        card: dict[str, Any] = {"name": f"Card {number}", "kind": kind, "points": points, "requires": []}
        if number >= count // 10:
            earlier = [each["name"] for each in rng.sample(cards, 4)]
            threshold = {"at_least": {track: rng.randint(8, 25) for track in rng.sample(TRACKS, 2)}}
            options = [earlier[0], earlier[1], {"any": earlier[2:]}, threshold]
            card["requires"] = rng.sample(options, rng.choice([1, 1, 2]))
        if number % 12 == 11:
            card["effects"] = [_effect(number // 12, rng.choice(TRACKS))]
        cards.append(card)
    for number in range(count // 5):
        ban = {"name": f"Ban {number}", "kind": "ban", "type": TRACKS[number % 3]}
        cards.append(ban if number % 5 < 3 else {"name": f"Unban {number}", "kind": "unban"})
    return cards


def _effect(number: int, track: str) -> Any:
    return [
        "extra_turn",
        {"trigger_catastrophe": {"tracks": [track], "within": 3}},
        {"prevent_catastrophe": track},
        {"catastrophe_ratio": {"track": track, "ratio": "3/4"}},
        {"prevent_ban": track},
    ][number % 5]


def rows() -> Iterator[Row]:
    """Each run starts with no witness on disk, and fails unless every card and ending is proved."""
    with TemporaryDirectory() as scratch:
        deck = {"game": {"ruleset": "singularity"}, "rules": {"target": 40}, "cards": generated_cards(500)}
        Path(scratch, "cards.yaml").write_text(json.dumps(deck, indent=1))
        out = Path(scratch, "out")
        for work, folder in (("Singularity", frozen_deck()), ("500 generated cards", scratch)):
            (cost,) = compare((*DECKFORGE, "verify", "--deck", folder, "--out", out), runs=3, fresh=out)
            yield Row(work, f"{cost}, {len(list(out.iterdir()))} games saved")
