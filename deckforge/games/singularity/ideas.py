"""Reads a designer's table of ideas, with columns such as Type, Bio Points and Special Instructions."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from deckforge.deck import markup
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import Table, spelling
from deckforge.findings.finding import BadValue, DeckError, Finding, Place
from deckforge.games.singularity.cards import LASTING_KINDS, CardRules, Kind, to_kind
from deckforge.games.singularity.needs_in_words import NEEDS, read_needs
from deckforge.games.singularity.settings import to_points
from deckforge.names import fold, fold_key, listing

_KIND_COLUMNS = ("kind", "type", "card_type", "card_kind", "category", "class")
_BAN_TYPE_COLUMNS = ("type", "ban_type", "track")
_NEED_COLUMNS = ("requires", "requirements", "requirement", "prerequisites", "prerequisite", "needs")
_RULE_COLUMNS = ("effects", "effect", "special_instructions", "special_rules", "special_rule", "special")
_RULE_COLUMNS_TOO = ("instructions", "ability", "rules", "rule", "text")
_NOTHING = ("", "-", "–", "—", "none", "n/a")
_BETWEEN_RULES = re.compile(r"(?i);(?!\s*or\b)|\n|(?<=\.)\s+(?=(?:requires?|needs)\b)")
_EXTRA_TURN = re.compile(r"(?i)(take |get |gain |gives )?(an )?(another|extra) turn\.?")


@dataclass
class _Idea:
    row: Table
    kind: Kind = Kind.TECHNOLOGY
    ban_type: str = ""
    points: dict[str, int] = field(default_factory=dict)
    rules: list[tuple[Any, Place, bool]] = field(default_factory=list)
    """Each cell or entry, with whether its column is one of requirements."""
    used: set[str] = field(default_factory=set)


class IdeaTable:
    def __init__(
        self, deck: Deck, tracks: Sequence[str], rows: Sequence[Table], findings: list[Finding]
    ) -> None:
        self.deck, self.tracks, self.findings = deck, tracks, findings
        self._columns = list(dict.fromkeys(key for row in rows for key in row))
        self._kind_column = next((key for key in _KIND_COLUMNS if key in self._columns), "")
        self._track_columns = {
            key: track for track in tracks for key in self._columns if _is_points_of(key, fold_key(track))
        }
        self._names = {fold(spelling(row["name"])): spelling(row["name"]) for row in rows}
        lacking = [track for track in tracks if track not in self._track_columns.values()]
        if lacking and "points" not in self._columns:
            message = f"no column gives {listing(lacking, 'or')} points, so every card has none"
            self._warn("unread-idea", message, rows[0].place_of("name"), f'head one "{lacking[0]} points"')
        self._ideas = [self._idea(row) for row in rows]

    def cards(self) -> Iterator[dict[str, Any]]:
        for idea in self._ideas:
            requires, effects, text = self._rules(idea)
            read = {
                "kind": idea.kind.value,
                "type": idea.ban_type,
                "points": idea.points,
                "requires": requires,
                "effects": effects,
                "text": "\n".join(text),
            }
            rest = {key: value for key, value in idea.row.items() if key not in (*idea.used, "styled_rule")}
            yield {"name": idea.row["name"], **{key: value for key, value in read.items() if value}, **rest}

    def _warn(self, code: str, message: str, place: Place, hint: str) -> None:
        self.findings.append(Finding(code, message, place, hint, "warning"))

    # ---------- Kinds and points

    def _idea(self, row: Table) -> _Idea:
        idea = _Idea(self._unslipped(row), used={self._kind_column, *self._track_columns, "points", "type"})
        self._read_points(idea)
        for key in (*_NEED_COLUMNS, *_RULE_COLUMNS, *_RULE_COLUMNS_TOO):
            value = idea.row.get(key)
            idea.used.add(key)
            if key in ("rule", "text") and _is_worded_by_deckforge(idea.row, key):
                continue
            for each in value if isinstance(value, list) else [value]:
                if fold(spelling(each)).strip() not in _NOTHING:
                    idea.rules.append((each, idea.row.place_of(key), key in _NEED_COLUMNS))
        self._read_kind(idea)
        if idea.kind not in LASTING_KINDS:
            idea.points = {}
        return idea

    def _unslipped(self, row: Table) -> Table:
        """A row that lacks its Type cell has a number there, and every later cell one column early."""
        order = [key for key in self._columns if key == self._kind_column or key in self._track_columns]
        if order[:1] != [self._kind_column] or not isinstance(row.get(self._kind_column), int):
            return row
        mended = Table(row.source, row.start, row.end)
        for key in row:
            if key not in order:
                mended.take(row, key)
        for key, later in zip(order, [*order[1:], "effects"], strict=True):
            if key in row and not (later == "effects" and isinstance(row[key], int)):
                mended.take(row, key, later)
        return mended

    def _read_points(self, idea: _Idea) -> None:
        row, together = idea.row, idea.row.get("points")
        given = [
            (track, row[key], row.place_of(key)) for key, track in self._track_columns.items() if key in row
        ]
        if isinstance(together, Mapping):
            given += ((track, together.get(track), row.place_of("points")) for track in self.tracks)
        elif len(parts := re.split(r"\s*[/,]\s*", spelling(together))) == len(self.tracks):
            given += (
                (track, part, row.place_of("points")) for track, part in zip(self.tracks, parts, strict=True)
            )
        elif spelling(together).strip() not in _NOTHING:
            hint = f"give each track a column, or write {'/'.join(self.tracks)} like 2/0/1"
            self._warn(
                "unread-idea",
                f'"{spelling(together)}" is left out of the points',
                row.place_of("points"),
                hint,
            )
        for track, value, place in given:
            try:
                if spelling(value).strip() not in _NOTHING and (points := to_points(value)):
                    idea.points[track] = int(points)
            except BadValue as fault:
                hint = f'use a whole number; to take points away, add a rule like "Remove 2 {track}."'
                self._warn("unread-idea", f"{track} {fault.message}, so it is taken as 0", place, hint)

    def _read_kind(self, idea: _Idea) -> None:
        row, typed = idea.row, spelling(idea.row.get(self._kind_column))
        name, place = row["name"], row.place_of(self._kind_column if typed else "name")
        words = [word for word in re.split(r"[\s/,():]+", fold(typed)) if word]
        kinds = [Kind(kind) for word in ("_".join(words), *words) if (kind := _as_kind(word))]
        if kinds:
            idea.kind = kinds[0]
        else:
            points = listing(f"{points} {track}" for track, points in idea.points.items()) or "no points"
            start = f'"{typed}" is no kind of card, so "{name}"' if typed else f'"{name}" has no kind, so it'
            hint = f"if that is wrong, change it in cards.yaml to {listing([*Kind][1:-1], 'or')}"
            self._warn("unread-idea", f"{start} is taken as a Technology with {points}", place, hint)
        if idea.kind is Kind.BAN:
            cells = (typed, *(row.get(key) for key in _BAN_TYPE_COLUMNS), " ".join(idea.points))
            idea.used |= {*_BAN_TYPE_COLUMNS}
            named = next(filter(None, (self._tracks_in(spelling(cell)) for cell in cells)), [])
            idea.ban_type = (named or self.tracks)[0]
            if len(named) != 1:
                message = f'"{name}" is a Ban, which has one type, so it is taken as a {idea.ban_type} Ban'
                self._warn("unread-idea", message, place, f'write its kind like "{self.tracks[-1]} Ban"')

    def _tracks_in(self, text: str) -> list[str]:
        return [track for track in self.tracks if re.search(rf"\b{re.escape(fold(track))}\b", fold(text))]

    # ---------- Rules

    def _rules(self, idea: _Idea) -> tuple[list[Any], list[Any], list[str]]:
        requires: list[Any] = []
        effects: list[Any] = []
        text: list[str] = []
        for value, place, is_need in idea.rules:
            if isinstance(value, Mapping):
                (requires if is_need else effects).append(value)
                continue
            for part in _parts(spelling(value), is_need):
                try:
                    if found := NEEDS.match(part):
                        requires += read_needs(markup.plain(part[found.end() :]), self._names, self.tracks)
                    else:
                        effects.append(self._effect(part, spelling(idea.row["name"])))
                except BadValue as fault:
                    text.append(part)
                    message = f'"{part}" stays as text, which prints but does not run: {fault.message}'
                    self._warn("unread-idea", message, place, fault.hint)
        return requires, effects, text

    def _effect(self, text: str, name: str) -> Any:
        """Raises BadValue."""
        if _EXTRA_TURN.fullmatch(text) or fold_key(text) == "extra_turn":
            return "extra_turn"
        for track in self.tracks:
            if re.fullmatch(rf"prevents? (the )?{re.escape(fold(track))} catastrophe\.?", fold(text)):
                return {"prevent_catastrophe": track}
        sentence = text[0].upper() + text[1:] + ("." if text[-1].isalnum() else "")
        if fault := self._why_not(sentence, name):
            raise BadValue(fault.message, fault.hint)
        return sentence

    @cached_property
    def _why_not(self) -> Callable[[str, str], Finding | None]:
        from deckforge.games.singularity.sentences.reading import (
            SentenceReader,
        )  # Few tables need the parser.

        def as_rules(idea: _Idea) -> CardRules:
            card = Card(spelling(idea.row["name"]), "", 1, {}, idea.row, idea.row)
            points = dict.fromkeys(self.tracks, 0) | idea.points
            return CardRules(card, idea.kind, points, (), None, (), ())

        try:
            reader = SentenceReader(self.deck, self.tracks, [*map(as_rules, self._ideas)])
        except DeckError as error:
            (unusable,) = error.findings
            return lambda text, name: unusable
        place = self._ideas[0].row.place
        return lambda text, name: next(iter(reader.card(name, [(text, place)])[1]), None)


def _is_worded_by_deckforge(row: Table, key: str) -> bool:
    """In a table that `deckforge cards` wrote, `rule` only repeats `requires` and `effects`."""
    twin = row.get("styled_rule", row.get("text" if key == "rule" else "rule"))
    return twin is not None and markup.plain(spelling(twin)) == markup.plain(spelling(row.get(key)))


def _is_points_of(column: str, track: str) -> bool:
    return bool(re.fullmatch(rf"((points?|pts)_)?{re.escape(track)}(_(points?|pts|score|value))?", column))


def _as_kind(word: str) -> str:
    with suppress(BadValue):
        return to_kind(word.removesuffix("s").replace("technologie", "technology"))
    return ""


def _parts(cell: str, is_need: bool) -> Iterator[str]:
    """A requirement ends at its full stop. Other sentences stay together, as one may go on from another."""
    for part in filter(None, map(str.strip, _BETWEEN_RULES.split(cell))):
        if is_need and not NEEDS.match(part):
            yield f"Requires {part}"
        elif NEEDS.match(part):
            yield from filter(None, re.split(r"(?<=[a-z0-9]{3}\.)\s+(?=[A-Z+])", part, maxsplit=1))
        else:
            yield part
