"""Reads "Requires A and B", "Requires A or B" and "Requires at least 10 nano" as entries of `requires`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from deckforge.findings.finding import BadValue
from deckforge.names import did_you_mean, fold

NEEDS = re.compile(r"(?i)(?:requires?|required|needs?|prerequisites?)\b:?\s*")
_ANY_OF = re.compile(r"(?i)(?:either|(?:any one|at least one|any|one) of(?: the following| these)?)\b:?\s*")
_JOINER = re.compile(r"(?i)(\s*,\s*(?:and|or|&)\s+|\s+(?:and|or(?! more\b)|&|\+)\s+|\s*,\s*)")
_THRESHOLD = re.compile(
    r"(?:at least |a minimum of |≥ ?|>= ?)?(\d{1,6})\+?(?: or more)? (?:points? (?:in|of|on) )?(.+?)"
    r"(?: points?)?(?: or more)?"
)
_IN_PLAY = re.compile(r"(?i)^both | (?:to be )?in play$")
_MOST_PIECES = 6
"""Of one name, such as "Fear, Uncertainty, and Doubt"."""


def read_needs(text: str, names: Mapping[str, str], tracks: Sequence[str]) -> list[Any]:
    """`names` are the cards', by their folded spelling. Raises BadValue."""
    text = _IN_PLAY.sub("", text.strip() if fold(text.strip()) in names else text.strip().rstrip("."))
    is_any = bool(start := _ANY_OF.match(text))
    pieces = _JOINER.split(text[start.end() :] if start else text)
    cards, floor, joiners = list[str](), dict[str, int](), set[str]()
    while pieces:
        size = _length_of_name(pieces, names)
        if size:
            cards.append(names[fold("".join(pieces[:size]))])
        else:
            floor |= _threshold(pieces[0], names, tracks)
        size = size or 1
        joiners |= {joiner.strip(" ,").casefold() for joiner in pieces[size : size + 1]}
        pieces = pieces[size + 1 :]
    if not is_any and "or" not in joiners:
        return [*cards, *([{"at_least": floor}] if floor else [])]
    if floor:
        raise BadValue(
            "points cannot be one of several alternatives", 'join them with "and", or name only cards'
        )
    if not is_any and joiners - {"or", ""}:
        raise BadValue('"and" with "or" can be read two ways', 'split it, like "Requires A; requires B or C"')
    return [{"any": cards}]


def _length_of_name(pieces: list[str], names: Mapping[str, str]) -> int:
    """Pieces take turns with what joins them. The longest name wins."""
    sizes = range(min(len(pieces), 2 * _MOST_PIECES - 1), 0, -2)
    return next((size for size in sizes if fold("".join(pieces[:size])) in names), 0)


def _threshold(text: str, names: Mapping[str, str], tracks: Sequence[str]) -> dict[str, int]:
    found = _THRESHOLD.fullmatch(fold(text))
    for track in tracks:
        if found and found[2] == fold(track):
            return {track: int(found[1])}
    hint = (
        did_you_mean(text, names.values()) or f'name a card of this table, or say "at least 10 {tracks[0]}"'
    )
    raise BadValue(f'no card is called "{text[:60]}"', hint)
