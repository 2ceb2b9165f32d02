"""Sentences that work in this game, and what to say of one that does not."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path
from string import Template

import yaml

_SAMPLES = Path(__file__).with_name("samples.yaml")
_NEAR_ENOUGH = 0.45
_ABOUT_CATASTROPHES = (
    "a rule about a Catastrophe is written by name: prevent_catastrophe, catastrophe_ratio or "
    "trigger_catastrophe, like {{prevent_catastrophe: {track}}}"
)


def samples(tracks: Sequence[str]) -> dict[str, list[str]]:
    names = dict(zip(("first", "second", "third"), tracks, strict=True))
    topics = yaml.safe_load(_SAMPLES.read_text(encoding="utf-8"))
    return {topic: [Template(each).substitute(names) for each in listed] for topic, listed in topics.items()}


def elsewhere(text: str, tracks: Sequence[str], catastrophes: Sequence[str]) -> str:
    """For a rule that is written in another way than as a sentence."""
    if re.match(r"(?i)(requires?|needs)\b", text):
        return "what a card needs goes under requires, like requires: [Another Card]"
    named = [
        track for track, name in zip(tracks, catastrophes, strict=True) if name.casefold() in text.casefold()
    ]
    if named or "catastroph" in text.casefold():
        return _ABOUT_CATASTROPHES.format(track=(named or tracks)[0])
    return ""


def nearest_sample(text: str, tracks: Sequence[str]) -> str:
    """Empty if none is much like it."""
    typed = text.casefold()[:300]
    stems = {word[:3] for word in re.findall(r"\w{3,}", typed)}

    def likeness(sample: str) -> float:
        own = {word[:3] for word in re.findall(r"\w{3,}", sample.casefold())}
        return (
            SequenceMatcher(None, typed, sample.casefold()).ratio() + len(stems & own) / len(stems | own)
        ) / 2

    best = max((each for listed in samples(tracks).values() for each in listed), key=likeness)
    return best if likeness(best) >= _NEAR_ENOUGH else ""
