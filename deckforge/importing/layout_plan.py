"""Gives each of a spreadsheet's columns its place on a first layout."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from deckforge.deck.parsing.values import spelling
from deckforge.deck.spreadsheets.vocabulary import meaning_of
from deckforge.importing.column_uses import (
    Column,
    columns_of,
    is_too_long,
    paired,
    reason_to_leave_off,
    use_of,
)
from deckforge.layout.summary import PALETTE, is_figure
from deckforge.names import fold

_COLORS = (*PALETTE, "#8a6d12", "#1d6fa5", "#6b4a35", "#5c6b1f", "#7d2348", "#22505c", "#584a9e", "#8f3f16")
_COLOR_WORDS = {
    "#b3322f": "red rouge rot rojo rosso vermelho fire hearts",
    "#2563a8": "blue bleu blau azul blu water",
    "#2f7d3b": "green vert grün verde",
    "#e2b422": "yellow jaune gelb amarillo giallo amarelo gold",
    "#d9731a": "orange",
    "#74409a": "purple violet lila",
    "#d1568f": "pink rose",
    "#7a5230": "brown",
    "#3a3d47": "black noir schwarz negro nero preto spades",
    "#ddd5bd": "white blanc weiß blanco bianco branco",
    "#777c88": "grey gray gris grau colorless colourless neutral",
}
_BY_WORD = {word: code for code, words in _COLOR_WORDS.items() for word in words.split()}
_GROUPINGS = (
    "suit|faction|colou?r|couleur|farbe|element|house|realm|school",
    "class",
    "typ|tipo|kind|cat[eé]gor",
    "sheet",
)
_IN_THE_CORNER = re.compile(
    r"(mana |energy |card )?(cost|mana|rank|co[uû]t|kosten|costo?|koszt|コスト|费用|стоимость)"
)
ROW_WIDTH = 53  # mm on a poker card, as are the next
_DIGIT, _LETTER, _NARROWEST = 3.5, 1.1, 7
_MOST_STATS = 40
_LONG_NAME = 44
_TERSE = 180
_MOST_TAGS = 4
_MOST_NOTES = 16
_MOST_SHORT_VALUES = 72
_MOST_KEYS_OF_A_RECORD = 12


@dataclass
class LayoutPlan:
    has_titles: bool
    has_long_names: bool
    is_terse: bool = False
    """Whether the cards say so little that their text can be larger."""
    middle: Literal["initial", "name", "number", "text", "nothing"] = "initial"
    """What is large on a card that has no picture."""
    color: Column | None = None
    group: Column | None = None
    colors: dict[str, str] = field(default_factory=dict)
    corner: Column | None = None
    large: Column | None = None
    hides_zeros: bool = False
    by_use: dict[str, list[Column]] = field(default_factory=dict)
    left_off: dict[Column, str] = field(default_factory=dict)
    """Each with the reason."""


def plan_layout(
    entries: Sequence[Mapping[str, Any]], headings: Mapping[str, str], public: Mapping[str, bool]
) -> LayoutPlan:
    plan = LayoutPlan("name" in headings, any(len(entry["name"]) > _LONG_NAME for entry in entries))
    uses = plan.by_use = {
        use: [] for use in ("stat", "tag", "tick", "trait", "lines", "note", "records", "detail")
    }
    insisted = [name for name, is_public in public.items() if is_public]
    shown = [
        Column(
            name, name, headings[name], {n: entry[name] for n, entry in enumerate(entries) if name in entry}
        )
        for name in ("name", "text", "flavor", "id")
        if name in headings
    ]
    for column in paired([c for c in columns_of(entries, headings) if public.get(c.field, True)]):
        if not plan.color and re.search("colou?r", column.words) and _are_codes(column):
            plan.color = column
        elif column.field == "my_layout" and column.field not in insisted:
            continue  # The import has said how to use it.
        elif is_too_long(column):
            plan.left_off[column] = "is too long"
        elif column.field not in insisted and (reason := reason_to_leave_off(column, shown)):
            plan.left_off[column] = reason
        else:
            shown.append(column)
            uses[use_of(column, len(entries), "text" in headings, insisted)].append(column)
    has_text = any("text" in entry for entry in entries)
    if not (plan.has_titles or has_text or any(uses[use] for use in uses if use != "detail")):
        uses["stat"], uses["detail"] = uses["detail"][:1], uses["detail"][1:]
    # Where a date is a card's only number, it is what the game is about.
    dated = [c for c in uses["detail"] if c.words == "date" and all(map(is_figure, c.texts))]
    if dated and not uses["stat"]:
        uses["detail"].remove(dated[0])
        uses["stat"].append(dated[0])
    _choose_colors(plan)
    for sheet in [
        c for c in uses["tag"] + uses["trait"] if c.heading == "Sheet" and uses["tag"] not in ([], [c])
    ]:
        uses["tag" if sheet in uses["tag"] else "trait"].remove(sheet)
        uses["detail"].append(sheet)
    letters = Counter[int]()
    for column in (column for column in shown if column.field != "name"):
        letters.update(dict(zip(column.values, map(len, column.texts), strict=True)))
    plan.is_terse = max(letters.values(), default=0) <= _TERSE
    _choose_middle(plan, has_text)
    _place_stats(plan)
    uses["trait"] += uses["tag"][_MOST_TAGS:]
    del uses["tag"][_MOST_TAGS:]
    for use, columns in uses.items():
        most = _MOST_SHORT_VALUES if use in ("trait", "tick", "detail") else _MOST_NOTES
        plan.left_off |= dict.fromkeys(columns[most:], "has no room")
        del columns[most:]
    return plan


def _are_codes(column: Column) -> bool:
    is_for_letters = re.search("text|font", column.words)
    return not is_for_letters and all(text.startswith("#") for text in column.texts) and column.are_colors


def _choose_colors(plan: LayoutPlan) -> None:
    def rank(column: Column) -> tuple[object, ...]:
        are_words = 2 * sum(text.lower() in _BY_WORD for text in column.texts) > len(column.texts)
        order = next(
            (n for n, words in enumerate(_GROUPINGS) if re.search(words, column.words)), len(_GROUPINGS)
        )
        return not are_words, order, -len(column.values)

    kinds = [
        column
        for column in (*plan.by_use["tag"], *plan.by_use["trait"])
        if all(isinstance(value, str) and len(value) <= 40 for value in column.values.values())
        and (column.is_typed or not re.search("[0-9]", "".join(column.texts)))
        and 1 < len(set(column.texts)) <= min(len(_COLORS), max(len(column.texts) - 1, 4 * column.is_typed))
    ]
    if kinds and not plan.color:
        plan.group = min(kinds, key=rank)
        groups = {
            fold(text): text for text in plan.group.texts
        }.values()  # A layout looks them up in any case.
        spare = iter(_COLORS)
        plan.colors = {group: _BY_WORD.get(group.lower()) or next(spare) for group in groups}


def _choose_middle(plan: LayoutPlan, has_text: bool) -> None:
    uses, stats = plan.by_use, plan.by_use["stat"]
    if (
        not plan.has_titles and not uses["tag"] and plan.group and plan.group in uses["trait"]
    ):  # Such a card is known by its kind.
        uses["trait"].remove(plan.group)
        uses["tag"].append(plan.group)
    if has_text or uses["lines"] or uses["note"] or uses["records"]:
        plan.middle = "initial" if plan.has_titles else "text" if has_text else "nothing"
    elif not stats:
        plan.middle = "name"
    elif len(stats) <= (3 if not plan.has_titles else 0 if uses["tick"] or uses["trait"] else 1):
        plan.middle, plan.large = "number", stats[0]
        if not plan.has_titles:  # Where there are several, it keeps its labelled box too.
            plan.corner = stats[0] if stats[1:] else stats.pop()
    elif not plan.has_titles:
        plan.middle = "nothing"


def room_for(stat: Column) -> float:
    """The width of its box."""
    label = max(max(map(len, stat.label.split()), default=0), len(stat.label) / 2)
    return round(max(stat.longest * _DIGIT, label * _LETTER, _NARROWEST * (1 + stat.is_pictured)) + 1.5, 1)


def _place_stats(plan: LayoutPlan) -> None:
    """In rows of boxes. Those that would crowd the card are written out instead."""
    stats = plan.by_use["stat"]
    if corner := next((s for s in stats if not plan.corner and _IN_THE_CORNER.fullmatch(s.words)), None):
        plan.corner = corner
        stats.remove(corner)
    zeros = sum(value == 0 for stat in stats for value in stat.values.values())
    plan.hides_zeros = len(stats) > 4 and 3 * zeros > sum(len(stat.values) for stat in stats)
    used, boxed = Counter[int](), list[Column]()
    for stat in stats:
        cards = [n for n, value in stat.values.items() if value != 0 or not plan.hides_zeros]
        room = math.ceil(room_for(stat))
        if len(boxed) < _MOST_STATS and all(used[n] + room <= 2 * ROW_WIDTH - _NARROWEST for n in cards):
            used.update(dict.fromkeys(cards, room))
            boxed.append(stat)
        else:
            plan.by_use["trait"].append(stat)
    stats[:] = boxed


def record_keys(column: Column) -> list[tuple[str, str | None]]:
    """For a list of tables, such as abilities: each key, and whether it is the item's name or its text."""
    keys = dict.fromkeys(key for value in column.values.values() for item in value for key in item)
    usable = [key for key in keys if key.isidentifier() and len(key) < 40]
    if len(usable) < len(keys) or len(keys) > _MOST_KEYS_OF_A_RECORD:
        return []
    roles = []
    for key in usable:
        role, texts = (
            meaning_of(key)[0],
            (spelling(item.get(key)) for v in column.values.values() for item in v),
        )
        if role != "id":
            roles.append((key, "text" if role == "name" and max(map(len, texts)) > _LONG_NAME else role))
    return sorted(roles, key=lambda pair: {"name": 0, "text": 2}.get(pair[1] or "", 1))
