"""The names that a game's sentences can use, by what they are."""

from collections.abc import Iterator

from deckforge.engine.language import Passage
from deckforge.names import listing, some
from deckforge.rules.meaning.glossary import Glossary
from deckforge.rules.tree.parts import CardField, CounterKind, ZoneKind

_MOST_LISTED = 40
_SEEN = {"everyone": "open", "owner": "private", "nobody": "hidden"}
_HOLDERS = {"shared": "shared", "player": "each player's", "team": "each team's", "card": "each card's"}


def vocabulary(game: Glossary, terms: list[str], settings: list[str]) -> Passage:
    counters = {
        use: [each for each in game.counters if each.use == use] for use in ("counter", "marker", "state")
    }
    fields = [each for each in game.fields.values() if any(each.values)]
    rows = {
        "Zones": [_zone(game, each) for each in game.zones],
        "Counters": [_counter(game, each) for each in counters["counter"]],
        "Markers": [each.name for each in counters["marker"]],
        "States": [each.name for each in counters["state"]],
        "Numbers on cards": [each.name for each in fields if not each.choices and not each.is_keyword],
        **{f"Kinds of card, by {each.name}": each.choices for each in fields if each.choices},
        "Keywords": list(_keywords(game, fields)),
        "Terms": terms,
        "Settings": settings,
        "Verbs": [word.citation.text for word in game.objects],
        "Cards": game.cards,
    }
    under = [Passage(f"{what}: {_listed(names)}") for what, names in rows.items() if names]
    return Passage("The game's names", under)


def _listed(names: list[str]) -> str:
    return some(names, _MOST_LISTED) if len(names) > _MOST_LISTED else "; ".join(names)


def _spellings(game: Glossary, terminal: str, meant: object) -> str:
    names = (name for name, each in game.lexicon.spellings.items() if each == terminal)
    return " / ".join(name for name in names if meant in game.lexicon.senses_of(name).get(terminal, ()))


def _zone(game: Glossary, zone: ZoneKind) -> str:
    notes = ["each player's" if zone.is_personal else "shared", _SEEN[zone.seen_by]]
    if zone.is_in_play:
        notes.append("in play")
    return f"{_spellings(game, 'ZONE', zone) or zone.name} ({', '.join(notes)})"


def _counter(game: Glossary, counter: CounterKind) -> str:
    holders = listing(said for holder, said in _HOLDERS.items() if holder in counter.holders)
    resets = f", anew each {counter.resets}" if counter.resets else ""
    return f"{_spellings(game, 'COUNTER', counter) or counter.name} ({holders}{resets})"


def _keywords(game: Glossary, fields: list[CardField]) -> Iterator[str]:
    for keyword in game.keywords:
        name = keyword.field.name
        if keyword.opening:
            yield f"{name}: …"
        else:
            yield f"{name} <number>" if keyword.takes_number else name
    yield from (each.name for each in fields if each.is_keyword)
