"""Writes a first layout that shows a spreadsheet's columns, each in the way that suits its values."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, StrictUndefined

from deckforge.deck import limits
from deckforge.deck.findings import BadValue
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.printing import CARDS, Size
from deckforge.deck.spreadsheets.vocabulary import WORD_START
from deckforge.deck.values import spelling
from deckforge.layout.color import to_color
from deckforge.layout.summary import PALETTE
from deckforge.project.importing.yaml_text import inline

_TEMPLATE = Path(__file__).with_name("front.yaml.jinja")
_COLORS = (*PALETTE, "#8a6d12", "#1d6fa5", "#6b4a35", "#5c6b1f", "#7d2348", "#22505c", "#584a9e", "#8f3f16")
_GROUPING = re.compile(r"suit|faction|colou?r|class|element|house|type|kind|category|group|sheet")
_MOST_STATS_ON_A_CARD = 6
_MOST_TAGS = 3
_MOST_NOTES = 8
_MOST_DETAILS = 30
_LONGEST_STAT = 4
_LONGEST_TAG = 24
_WORDY = 300  # characters on a poker card that leave no room for a picture


class Shown(NamedTuple):
    path: str
    """What follows `card.`"""
    label: str
    is_list: bool = False


@dataclass
class Plan:
    color: str | None = None
    group: str | None = None
    colors: dict[str, str] = field(default_factory=dict)
    corner: Shown | None = None
    stats: list[Shown] = field(default_factory=list)
    tags: list[Shown] = field(default_factory=list)
    notes: list[Shown] = field(default_factory=list)
    details: list[Shown] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def plan_layout(entries: Sequence[Mapping[str, Any]], headings: Mapping[str, str]) -> Plan:
    columns = _columns(entries, headings)
    plan = Plan()
    kinds = [shown for shown, values in columns.items() if _is_kind(values)]
    kinds.sort(key=lambda shown: (not _GROUPING.search(shown.path), -len(columns[shown])))
    for shown, values in columns.items():
        longest = max(len(spelling(value)) for value in values.values())
        if re.fullmatch("colou?r", shown.path) and _are_colors(values):
            plan.color = shown.path
        elif _is_stat(values) and not plan.corner and re.search(r"(^|_)(cost|mana|price|rank)$", shown.path):
            plan.corner = shown
        elif _is_stat(values) and _has_room([*plan.stats, shown], columns):
            plan.stats.append(shown)
        elif shown in kinds[:_MOST_TAGS]:
            plan.tags.append(shown)
        elif longest <= _LONGEST_TAG and not shown.is_list and len(plan.details) < _MOST_DETAILS:
            plan.details.append(shown)
        elif longest < limits.TEXT_CHARACTERS / 2 and len(plan.notes) < _MOST_NOTES:
            plan.notes.append(shown)
        else:
            plan.left_out.append(shown.path)
    plan.tags.sort(key=lambda shown: shown != kinds[0])
    plan.notes.sort(key=lambda shown: sum(len(spelling(value)) for value in columns[shown].values()))
    if plan.tags and not plan.color:
        groups = dict.fromkeys(map(spelling, columns[plan.tags[0]].values()))
        plan.group, plan.colors = plan.tags[0].path, dict(zip(groups, _COLORS, strict=False))
    return plan


def _columns(
    entries: Sequence[Mapping[str, Any]], headings: Mapping[str, str]
) -> dict[Shown, dict[int, Any]]:
    """Each field's values by card. A table of values, such as points by track, counts as several fields."""
    columns: dict[Shown, dict[int, Any]] = {}
    for name, heading in headings.items():
        values = {n: entry[name] for n, entry in enumerate(entries) if name in entry}
        if name in STANDARD_FIELDS or not values:
            continue
        parts = {(name, heading): values}
        if all(isinstance(value, Mapping) for value in values.values()):
            keys = dict.fromkeys(key for value in values.values() for key in value)
            if len(keys) <= _MOST_NOTES and all(key.isidentifier() for key in keys):
                parts = {(f"{name}.{k}", k): {n: v[k] for n, v in values.items() if k in v} for k in keys}
        for (path, words), part in parts.items():
            columns[Shown(path, _label(words), all(isinstance(v, list) for v in part.values()))] = part
    return columns


def _label(heading: str) -> str:
    words = WORD_START.sub(" ", heading)
    words = " ".join(re.sub(r"""[_{}\[\]*\\'":]""", " ", words).split())[:30]
    return words[:1].upper() + words[1:] or "Field"


def _is_stat(values: Mapping[int, Any]) -> bool:
    numbers = sum(type(v) is not bool and isinstance(v, int | float) for v in values.values())
    longest = max(len(spelling(value)) for value in values.values())
    scalars = all(isinstance(value, str | int | float) for value in values.values())
    # A rank may be "queen" now and then.
    return scalars and 2 * numbers >= len(values) and longest <= _LONGEST_STAT + 2 * (numbers < len(values))


def _is_kind(values: Mapping[int, Any]) -> bool:
    """A word that several cards share, such as a suit."""
    if not all(isinstance(value, str) and len(value) <= _LONGEST_TAG for value in values.values()):
        return False
    distinct = set(values.values())
    few = len(distinct) <= len(_COLORS) and (len(distinct) < len(values) or len(values) <= 4)
    return few and any(character.isalnum() for character in "".join(distinct))


def _are_colors(values: Mapping[int, Any]) -> bool:
    with suppress(BadValue):
        return all(map(to_color, values.values()))
    return False


def _has_room(stats: list[Shown], columns: Mapping[Shown, Mapping[int, Any]]) -> bool:
    return all(
        sum(card in columns[shown] for shown in stats) <= _MOST_STATS_ON_A_CARD for card in columns[stats[-1]]
    )


def layout_text(plan: Plan, card: Size) -> str:
    scale = min(card.width / CARDS["poker"].width, card.height / CARDS["poker"].height)
    # Other brackets than usual, since what it writes is full of Jinja's own.
    jinja = Environment(
        "<%", "%>", "<<", ">>", "<#", "#>", trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    jinja.filters |= {
        "yaml": inline,
        "defined": "card.{} is defined".format,
        "scaled": lambda length: f"{round(length * scale, 1):g}",
    }
    template = jinja.from_string(_TEMPLATE.read_text(encoding="utf-8"))
    return template.render(vars(plan), wordy=round(_WORDY * scale**2), plain=PALETTE[0]) + "\n"
