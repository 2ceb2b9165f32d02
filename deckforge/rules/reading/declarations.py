"""Reads the parts of rules.yaml that hold no sentences: players, zones, counters, markers and states."""

import re
from typing import Any, Literal

from deckforge import limits
from deckforge.deck.parsing.convert import list_of, one_of, to_bool, to_text, whole_between
from deckforge.deck.parsing.values import Table, spelling
from deckforge.findings.finding import BadValue, Place
from deckforge.names import fold, suggest
from deckforge.rules.meaning.glossary import Glossary, Trait
from deckforge.rules.reading.document import Declared, RulesDocument
from deckforge.rules.tree.parts import CardField, CounterKind, Sort, ZoneKind
from deckforge.rules.tree.values import Constant, CounterValue

to_game_number = whole_between(-limits.GAME_NUMBER, limits.GAME_NUMBER)
_SEEN_BY: dict[str, Literal["everyone", "owner", "nobody"]] = {
    "open": "everyone",
    "private": "owner",
    "hidden": "nobody",
}
_ZONE_WORDS = (*_SEEN_BY, "in play", "piles", "refilled from …")
_REFILL = re.compile(r"refill(?:ed|s)? from (?:the |your )?(.+)")
_HOLDERS = {
    "shared": "shared",
    "each player": "player",
    "each turn": "player",
    "each team": "team",
    "each card": "card",
}
_COUNTER_OPTIONS = {
    "start": to_game_number,
    "min": to_game_number,
    "max": to_game_number,
    "private": to_bool,
    "resets": one_of(("each turn", "each round", "each deal")),
}
_A_SCORE = re.compile(r"(?i)\b(points?|scores?|vps?)$")


def to_players(value: Any) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,3})(?:\s*(?:to|or|-|–|\.\.)\s*(\d{1,3}))?", spelling(value).strip())
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= limits.GAME_PLAYERS:
        raise BadValue(
            f"must be from 1 to {limits.GAME_PLAYERS}", "write it like players: 4, or players: 2 to 5"
        )
    return int(found[1]), int(found[2] or found[1])


def read_zones(game: Glossary, document: RulesDocument) -> None:
    reader, example = document.reader, "zones: {shared: {deck: hidden}, each player: {hand: private}}"
    groups = reader.known_keys(
        reader.table(document.table, "zones", example), ("shared", "each player"), "zones"
    )
    game.lexicon.add("box", "ZONE", game.box)
    refills = []
    for group in groups:
        for entry in document.declared(group, "zone", groups):
            place = entry.value_place
            given = reader.convert(entry.value or (), place, entry.key, list_of(to_text, commas=True))
            words = [fold(each).rstrip(".") for each in given or ()]
            game.zones.append(zone := _zone(document, entry.names[0], group != "shared", words, place))
            refills += [(zone, found[1], place) for word in words if (found := _REFILL.fullmatch(word))]
            for name in entry.names:
                game.lexicon.add(name, "ZONE", zone)
    for zone, name, place in refills:
        fitting = [
            each
            for each in game.zones
            if each is not zone and zone.is_personal >= each.is_personal and not each.has_piles
        ]
        zone.refill = next(
            (each for each in game.lexicon.senses_of(name).get("ZONE", ()) if each in fitting), None
        )
        if zone.refill is None:
            hint = suggest(name, [each.name for each in fitting]) or "add that zone"
            document.fault(place, f'the {zone.name} cannot be refilled from "{name}"', hint)


def _zone(document: RulesDocument, name: str, is_personal: bool, words: list[str], place: Place) -> ZoneKind:
    for word in words:
        if word not in _ZONE_WORDS and not _REFILL.fullmatch(word):
            document.fault(place, f'a zone cannot be "{word}"', suggest(word, _ZONE_WORDS))
    seen = [word for word in words if word in _SEEN_BY]
    if len(seen) != 1 or (seen == ["private"] and not is_personal):
        hint = "open is for all to see, hidden for nobody" + (
            ", and private for its owner" if is_personal else ""
        )
        document.fault(place, f'say who sees the {name}, like "{name}: open"', hint)
    elif "piles" in words and seen != ["open"]:
        document.fault(place, "a zone of piles must be open", "make it open, or leave out piles")
    return ZoneKind(
        name, is_personal, _SEEN_BY[seen[0]] if seen else "everyone", "in play" in words, "piles" in words
    )


def read_counters(game: Glossary, document: RulesDocument) -> None:
    reader, example = document.reader, "counters: {each player: {life: 20}}"
    groups = reader.known_keys(reader.table(document.table, "counters", example), _HOLDERS, "counters")
    for group in groups:
        for entry in document.declared(
            group, "card's counter" if group == "each card" else "counter", groups
        ):
            counter = _counter(game, document, entry, group)
            for name in entry.names:
                game.lexicon.add(name, "COUNTER", counter)


def _counter(game: Glossary, document: RulesDocument, entry: Declared, group: str) -> CounterKind:
    """Players and cards may have counters of one name, which are then one counter."""
    name, reader = entry.names[0], document.reader
    options: dict[str, Any] = {}
    if isinstance(entry.value, Table):
        options = reader.settings(entry.value, _COUNTER_OPTIONS, f"the counter {entry.key}")
    elif entry.value is not None:
        options["start"] = reader.convert(entry.value, entry.value_place, entry.key, to_game_number) or 0
    counter = next((each for each in game.counters if fold(each.name) == fold(name)), None)
    if counter is None:
        is_score = any(_A_SCORE.search(each) for each in entry.names)
        game.counters.append(counter := CounterKind(name, set(), least=None if is_score else 0))
    elif counter.holders | {_HOLDERS[group]} != {"player", "card"}:
        document.fault(entry.place, f'there is already a counter called "{name}"', "rename one of them")
    if group == "each card" and options.get("start"):
        hint = "for a number that a card starts with, give it a field"
        document.fault(entry.place, "a card's counter starts at 0", hint)
    counter.holders.add(_HOLDERS[group])
    counter.start = options.get("start", counter.start)
    counter.least, counter.most = options.get("min", counter.least), options.get("max", counter.most)
    counter.resets = (
        "turn" if group == "each turn" else options.get("resets", counter.resets).removeprefix("each ")
    )
    counter.is_private |= options.get("private", False)
    is_low = counter.least is not None and counter.start < counter.least
    if is_low or (counter.most is not None and counter.start > counter.most):
        side = "below its min" if is_low else "above its max"
        message = f"the counter {name} starts at {counter.start}, which is {side}"
        document.fault(entry.place, message, "write it like {start: 3, min: -10, max: 10}")
    return counter


def read_markers(game: Glossary, document: RulesDocument) -> None:
    sorts: dict[str, Sort] = {"player": "player", "card": "card"}
    sorts |= {name: field for name, field in game.fields.items() if field.choices}
    for entry in document.declared("markers", "marker"):
        name, said = entry.names[0], spelling(entry.value)
        words = (
            list(map(spelling, entry.value))
            if isinstance(entry.value, list)
            else re.split(r",? or |, *", said)
        )
        if len(words) > 1:  # "tide: low or high"
            holds = CardField(name, [0] * len(game.cards), words)
            marker = CounterKind(name, {"shared"}, start=1, holds=holds, use="marker")
            for number, word in enumerate(words, 1):
                game.lexicon.add(word, "CHOICE", Constant(number, holds))
        elif sort := sorts.get(re.sub(r"^an? ", "", fold(said))):
            marker = CounterKind(name, {"shared"}, holds=sort, use="marker")
        else:
            document.fault(
                entry.value_place, f'the marker "{name}" must say what it holds', suggest(said, sorts)
            )
            continue
        game.counters.append(marker)
        for each in entry.names:
            if isinstance(marker.holds, str):
                game.lexicon.add(each, "ROLE", marker)
            else:
                game.lexicon.add(each, "VALUE", CounterValue(marker, None))


def read_states(game: Glossary, document: RulesDocument) -> None:
    for entry in document.declared("states", "state"):
        game.counters.append(state := CounterKind(entry.names[0], {"card", "player"}, most=1, use="state"))
        for name in entry.names:
            game.lexicon.add(name, "TRAIT", Trait(name, state))
        for name in spelling(entry.value).split(" / ") if entry.value else ():
            game.lexicon.add(name, "TRAIT", Trait(name, state, holds=False))


def read_stats(game: Glossary, document: RulesDocument) -> None:
    names = document.reader.get(document.table, "stats", list_of(to_text, commas=True), ())
    numeric = {
        name: field for name, field in game.fields.items() if not field.choices and not field.is_keyword
    }
    found = tuple(numeric[name] for each in names if (name := fold(each).replace("_", " ")) in numeric)
    if len(found) == len(names) == 2:
        game.stats = found
    elif names:
        message = "stats must be two fields that hold numbers"
        document.fault(document.table.place_of("stats"), message, f"choose from {', '.join(numeric)}")
