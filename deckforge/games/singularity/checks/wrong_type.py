"""A card's `type` disagrees with its points or its kind.

A Technology's type is the track where it has most points, and a tie gives it each tied track, so
you may leave `type` out. A Ban has exactly one type. Events and Unbans have none. `--fix` mends all
but Bans.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 3, nano: 3}
    type: bio

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 3, nano: 3}
    type: [bio, nano]
"""

from collections.abc import Iterator

from deckforge.files.source import newline_of
from deckforge.findings.finding import Finding, Place
from deckforge.games.singularity.cards import CardRules, Kind
from deckforge.games.singularity.survey import Survey
from deckforge.names import listing


def check(survey: Survey) -> Iterator[Finding]:
    for rules in survey.cards:
        if rules.given_types is None or rules.given_types == rules.types:
            continue
        if rules.kind is not Kind.TECHNOLOGY:
            yield _has_no_type(rules)
        elif rules.card.id not in survey.unknown_points:
            yield _other_type(rules)


def _other_type(rules: CardRules) -> Finding:
    card, types = rules.card, rules.types
    points = " + ".join(f"{amount} {track}" for track, amount in rules.points.items())
    why = f"{types[0]} is highest" if len(types) == 1 else f"{listing(types)} tie for highest"
    given = listing(rules.given_types or ("empty",))
    message = f'"{card.name}" has {points}: {why}, so its type is {listing(types)}, not {given}'
    right = types[0] if len(types) == 1 else f"[{', '.join(types)}]"
    place = card.place_of("type")
    if place.text.startswith("-"):
        replacement = (newline_of(place.source) + " " * (place.column - 1)).join(
            f"- {track}" for track in types
        )
    else:
        replacement = right
    hint = f"write type: {right}, or leave the line out"
    return Finding("wrong-type", message, place, hint, card=card.id, replacement=_if_safe(rules, replacement))


def _has_no_type(rules: CardRules) -> Finding:
    card = rules.card
    key, value = card.table_with("type").key_place("type"), card.place_of("type")
    message = f'"{card.name}" has a type, which only Technologies and Bans have'
    starts_its_line = key.source.line(key.line).text.lstrip().startswith(key.text)
    removal = _if_safe(rules, "") if starts_its_line and not card.entry.place.text.startswith("{") else None
    whole = Place(key.source, key.start, value.end)
    return Finding("wrong-type", message, whole, "remove this line", card=card.id, replacement=removal)


def _if_safe(rules: CardRules, replacement: str) -> str | None:
    """Not if other cards share the value, or a comment stands inside it."""
    entry, place = rules.card.entry, rules.card.place_of("type")
    is_own = "type" in entry and entry.start <= place.start <= entry.end
    return replacement if is_own and not set("#&") & set(place.text) else None
