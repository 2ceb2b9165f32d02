"""Reads the parts of rules.yaml that hold no sentences: players, zones, counters, markers and states."""

import re
from collections.abc import Iterator
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.convert import list_of, one_of, to_bool, to_text, whole_between
from deckforge.deck.parsing.reading import Reader, entries
from deckforge.deck.parsing.values import Table, spelling
from deckforge.findings.finding import BadValue, Finding, Place
from deckforge.names import fold, suggest
from deckforge.rules.meaning.glossary import Glossary, Trait
from deckforge.rules.parsing.splitting import words_of
from deckforge.rules.tree.parts import CounterKind, Sort, ZoneKind
from deckforge.rules.tree.values import CounterValue

_SEEN_BY: dict[str, Any] = {"open": "everyone", "private": "owner", "hidden": "nobody"}
_ZONE_WORDS = (*_SEEN_BY, "in play", "piles", "refilled from …")
_REFILL = re.compile(r"refill(?:ed|s)? from (?:the |your )?(.+)")
_HOLDERS = {
    "shared": "shared",
    "each player": "player",
    "each turn": "player",
    "each team": "team",
    "each card": "card",
}
_to_number = whole_between(-limits.GAME_NUMBER, limits.GAME_NUMBER)
_COUNTER_OPTIONS = {
    "start": _to_number,
    "min": _to_number,
    "max": _to_number,
    "private": to_bool,
    "resets": one_of(("each turn", "each round", "each deal")),
}


def to_players(value: Any) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,3})(?:\s*(?:to|or|-|–|\.\.)\s*(\d{1,3}))?", spelling(value).strip())
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= limits.GAME_PLAYERS:
        raise BadValue(
            f"must be from 1 to {limits.GAME_PLAYERS}", "write it like players: 4, or players: 2 to 5"
        )
    return int(found[1]), int(found[2] or found[1])


class Declarations:
    def __init__(self, game: Glossary, document: Table, reader: Reader) -> None:
        self.game, self.document, self.reader = game, document, reader
        self._taken: dict[str, tuple[str, Place]] = {}

    def named(
        self, parent: Table, key: str, what: str
    ) -> Iterator[tuple[list[str], Any, Table | None, str, Place]]:
        """From a list of names, or names with values: each one's spellings, value, table, key and place."""
        listed: list[tuple[str, Any, Table | None, Place]] = []
        for value, place in entries(parent, key):
            if isinstance(value, Table):
                listed += ((name, value[name], value, value.key_place(name)) for name in value)
            else:
                listed += ((name, None, None, place) for name in spelling(value).split(","))
        if len(listed) > limits.GAME_NAMES:
            self.fault(
                parent.key_place(key),
                f"there are more than the limit of {limits.GAME_NAMES} here",
                "use fewer",
                "limit",
            )
        for name, value, table, place in listed[: limits.GAME_NAMES]:
            names = [
                re.sub(r"^(?:the|an?) ", "", each.strip().replace("_", " "), flags=re.I)
                if what != "word"
                else each.strip()
                for each in name.split(" / ")
            ]
            if all(self._is_free(each, what, place) for each in names):
                yield names, value, table, name, place

    def fault(self, place: Place, message: str, hint: str, code: str = "bad-rules") -> None:
        self.reader.report(Finding(code, message, place, hint))

    def read_zones(self) -> None:
        example = "zones: {shared: {deck: hidden}, each player: {hand: private}}"
        groups = self.reader.known_keys(
            self.reader.table(self.document, "zones", example), ("shared", "each player"), "zones"
        )
        self.game.lexicon.add("box", "ZONE", self.game.box)
        refills = []
        for group in groups:
            for names, value, table, key, place in self.named(groups, group, "zone"):
                place = table.place_of(key) if table else place
                words = [
                    fold(each)
                    for each in self.reader.convert(value or (), place, key, list_of(to_text, commas=True))
                    or ()
                ]
                zone = self._zone(names[0], group != "shared", words, place)
                refills += [(zone, found[1], place) for word in words if (found := _REFILL.fullmatch(word))]
                self.game.zones.append(zone)
                for name in names:
                    self.game.lexicon.add(name, "ZONE", zone)
        for zone, name, place in refills:
            source = next(iter(self.game.lexicon.senses_of(name).get("ZONE", ())), None)
            if source in (None, zone) or (source.is_personal and not zone.is_personal) or source.has_piles:
                others = [
                    each.name
                    for each in self.game.zones
                    if each is not zone and zone.is_personal >= each.is_personal
                ]
                self.fault(
                    place,
                    f'the {zone.name} cannot be refilled from "{name}"',
                    suggest(name, others) or "add that zone",
                )
            else:
                zone.refill = source

    def read_counters(self) -> None:
        example = "counters: {each player: {life: 20}}"
        groups = self.reader.known_keys(
            self.reader.table(self.document, "counters", example), _HOLDERS, "counters"
        )
        for group in groups:
            for names, value, table, key, place in self.named(
                groups, group, "card's counter" if group == "each card" else "counter"
            ):
                options = self._counter_options(value, table, key)
                twin = next((each for each in self.game.counters if fold(each.name) == fold(names[0])), None)
                counter = twin or CounterKind(names[0], set())
                counter.holders.add(_HOLDERS[group])
                if twin and counter.holders != {"player", "card"}:
                    self.fault(place, f'there is already a counter called "{names[0]}"', "rename one of them")
                if group == "each card" and options.get("start"):
                    self.fault(
                        place,
                        "a card's counter starts at 0",
                        "for a number that a card starts with, give it a field",
                    )
                counter.start = options.get("start", counter.start)
                counter.least, counter.most = (
                    options.get("min", counter.least),
                    options.get("max", counter.most),
                )
                counter.resets = (
                    "turn"
                    if group == "each turn"
                    else options.get("resets", counter.resets).removeprefix("each ")
                )
                counter.is_private |= options.get("private", False)
                if "min" in options:
                    self.game.bounded.add(counter)
                self.game.counters += [counter] * (not twin)
                for name in names:
                    self.game.lexicon.add(name, "COUNTER", counter)

    def read_markers(self) -> None:
        sorts: dict[str, Sort] = {"player": "player", "card": "card"}
        sorts |= {name: field for name, field in self.game.fields.items() if field.choices}
        for names, value, table, key, place in self.named(self.document, "markers", "marker"):
            if (sort := sorts.get(re.sub(r"^an? ", "", fold(spelling(value))))) is None:
                message = f'the marker "{names[0]}" must say what it holds'
                self.fault(table.place_of(key) if table else place, message, suggest(spelling(value), sorts))
                continue
            self.game.counters.append(marker := CounterKind(names[0], {"shared"}, holds=sort, use="marker"))
            for name in names:
                self.game.lexicon.add(
                    name,
                    *(("ROLE", marker) if isinstance(sort, str) else ("VALUE", CounterValue(marker, None))),
                )

    def read_states(self) -> None:
        for names, opposite, _, _, _ in self.named(self.document, "states", "state"):
            self.game.counters.append(state := CounterKind(names[0], {"card", "player"}, most=1, use="state"))
            for name in names:
                self.game.lexicon.add(name, "TRAIT", Trait(name, state))
            for name in spelling(opposite).split(" / ") if opposite else ():
                self.game.lexicon.add(name, "TRAIT", Trait(name, state, holds=False))

    def read_stats(self) -> None:
        names = self.reader.get(self.document, "stats", list_of(to_text, commas=True), ())
        numeric = {
            name: field
            for name, field in self.game.fields.items()
            if not field.choices and not field.is_keyword
        }
        found = [numeric[name] for each in names if (name := fold(each).replace("_", " ")) in numeric]
        if names and not len(found) == len(names) == 2:
            self.fault(
                self.document.place_of("stats"),
                "stats must be two fields that hold numbers",
                f"choose from {', '.join(numeric)}",
            )
        self.game.stats = tuple(found) if len(found) == 2 else ()

    def _zone(self, name: str, is_personal: bool, words: list[str], place: Place) -> ZoneKind:
        for word in words:
            if word not in _ZONE_WORDS and not _REFILL.fullmatch(word):
                self.fault(place, f'a zone cannot be "{word}"', suggest(word, _ZONE_WORDS))
        seen = [word for word in words if word in _SEEN_BY]
        if len(seen) != 1 or (seen == ["private"] and not is_personal):
            hint = "open is for all to see, hidden for nobody" + ", and private for its owner" * is_personal
            self.fault(place, f'say who sees the {name}, like "{name}: open"', hint)
        elif "piles" in words and seen != ["open"]:
            self.fault(place, "a zone of piles must be open", "make it open, or leave out piles")
        return ZoneKind(
            name, is_personal, _SEEN_BY[seen[0]] if seen else "everyone", "in play" in words, "piles" in words
        )

    def _counter_options(self, value: Any, table: Table | None, key: str) -> dict[str, Any]:
        if isinstance(value, Table):
            return self.reader.settings(value, _COUNTER_OPTIONS, f"the counter {key}")
        start = self.reader.get(table, key, _to_number, None) if table else None
        return {} if start is None else {"start": start}

    def _is_free(self, name: str, what: str, place: Place) -> bool:
        words = words_of(name)
        if what != "word" and not (
            words and len(words) <= 8 and all(word.text not in ",:;()" for word in words)
        ):
            self.fault(place, f'"{name[:60]}" cannot be the name of a {what}', "use a few plain words")
            return False
        key = " ".join(word.text for word in words)
        other = self._taken.get(key)
        if key == "box" and what == "zone":
            self.fault(
                place, "every game already has a box, for the cards that are not in use", "leave it out"
            )
        elif other and (other[0] == what or {other[0], what} <= {"term", "marker", "setting", "counter"}):
            self.fault(
                place,
                f'there is already a {other[0]} called "{name}", on line {other[1].line}',
                "rename one of them",
            )
        else:
            self._taken[key] = (what, place)
            return True
        return False
