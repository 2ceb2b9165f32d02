"""Keeps what self-play has taught in the user's cache folder, so that each game is learnt once."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from math import isfinite
from pathlib import Path

from deckforge.files.atomic import write_atomically
from deckforge.findings.finding import DeckError
from deckforge.rules.planning.policy import Lesson

_MOST_KEPT = 200


def remembered(about: object, learn: Callable[[], Lesson]) -> Lesson:
    """`about` is JSON data that tells one game from another. A cache that fails only costs time."""
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "deckforge", "lessons")
    except RuntimeError:
        return learn()
    name = sha256(json.dumps([_method(), about], sort_keys=True).encode()).hexdigest()[:32]
    path = folder / f"{name}.json"
    with suppress(OSError, ValueError, TypeError):
        return _read(path.read_bytes())
    lesson = learn()
    with suppress(OSError, DeckError):
        data = [lesson.usual_rounds, lesson.usual_margin, [*lesson.weights.items()]]
        write_atomically(path, json.dumps(data).encode())
        for old in sorted(folder.glob("*.json"), key=lambda each: each.stat().st_mtime)[:-_MOST_KEPT]:
            old.unlink()
    return lesson


def _read(text: bytes) -> Lesson:
    rounds, margin, weights = json.loads(text)
    lesson = Lesson({tuple(trait): weight for trait, weight in weights}, rounds, margin)
    if min(rounds, margin) <= 0 or not all(map(isfinite, (rounds, margin, *lesson.weights.values()))):
        raise ValueError
    return lesson


@cache
def _method() -> str:
    """Changes with the code that learns, so that a cached lesson is always the one that it would learn."""
    parts = ("learning", "playout", "policy", "situations", "traits")
    return sha256(b"".join(Path(__file__).with_name(f"{part}.py").read_bytes() for part in parts)).hexdigest()
