"""What a card does in the game, read from its fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from deckforge.deck.model import Card
from deckforge.deck.parsing.convert import list_of, one_of, to_text
from deckforge.deck.parsing.keys import Key, one_or_more
from deckforge.findings.finding import BadValue, Finding
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects import EFFECT_SCHEMA, read_effects
from deckforge.games.singularity.effects.base import Effect
from deckforge.games.singularity.effects.sentence import SentenceEffect
from deckforge.games.singularity.powers import Powers
from deckforge.games.singularity.requirements import REQUIREMENT_SCHEMA, Requirement, read_requirements
from deckforge.games.singularity.settings import POINTS_SCHEMA, TRACK_SCHEMA
from deckforge.names import listing


class Kind(StrEnum):
    TECHNOLOGY = "technology"
    EVENT = "event"
    BAN = "ban"
    UNBAN = "unban"
    REFERENCE = "reference"


LASTING_KINDS = (Kind.TECHNOLOGY, Kind.EVENT)
to_kind = one_of((kind.value for kind in Kind), tech="technology", un_ban="unban")
GIVEN_FIELDS = {
    "kind": Key("A reference card is printed but never dealt.", to_kind),
    "points": Key("What it adds to each track. An absent track is 0.", **POINTS_SCHEMA),
    "type": Key("A Ban's track. A Technology's comes from its points.", **one_or_more(TRACK_SCHEMA)),
    "requires": Key("All that must hold for it to be played.", **one_or_more(REQUIREMENT_SCHEMA)),
    "effects": Key("Its special rules.", **one_or_more(EFFECT_SCHEMA)),
}


@dataclass(frozen=True, eq=False)
class CardRules:
    card: Card
    kind: Kind
    points: Mapping[str, int]
    """Every track, in order."""
    types: tuple[str, ...]
    """A Technology's come from its points, a Ban's is given, and other kinds have none."""
    given_types: tuple[str, ...] | None
    requires: tuple[Requirement, ...]
    effects: tuple[Effect, ...]
    powers: Powers = Powers()  # noqa: RUF009 - It is a tuple.

    @property
    def is_dealt(self) -> bool:
        return self.kind is not Kind.REFERENCE and self.card.copies > 0

    @property
    def sentences(self) -> list[SentenceEffect]:
        return [effect for effect in self.effects if isinstance(effect, SentenceEffect)]


def read_card_rules(card: Card, context: Context) -> CardRules | None:
    """None if the card's kind cannot be told."""
    if (kind := _read_kind(card, context)) is None:
        return None
    points = dict.fromkeys(context.settings.tracks, 0) | context.points(card.table_with("points"), "points")
    given = context.reader.get(card.table_with("type"), "type", lambda value: _to_types(value, context), None)
    types: tuple[str, ...] = ()
    if kind is Kind.TECHNOLOGY:
        types = tuple(track for track in points if points[track] == max(points.values()))
    elif kind is Kind.BAN:
        types = given or ()
        if card.fields.get("type") is None or (given is not None and len(given) != 1):
            hint = f"write type: {listing(context.settings.tracks, 'or')}"
            message = f'"{card.name}" is a Ban, which has exactly one type'
            context.reader.report(Finding("wrong-type", message, card.place_of("type"), hint))
    requires = read_requirements(card.table_with("requires"), context)
    effects = read_effects(card.table_with("effects"), context)
    return CardRules(card, kind, points, types, given, requires, effects)


def _read_kind(card: Card, context: Context) -> Kind | None:
    if "kind" in card.fields:
        kind = context.reader.get(card.table_with("kind"), "kind", to_kind, None)
        return Kind(kind) if kind else None
    if kind := _as_kind(card.fields.get("type")):
        message = f'"{card.fields["type"]}" is a kind of card, and type: is for tracks'
        place = card.table_with("type").key_place("type")
        finding = Finding("kind-in-type", message, place, f"write kind: {kind}", replacement="kind")
    else:
        hint = f"add a line with kind: {listing(Kind, 'or')}"
        finding = Finding("missing-kind", f'"{card.name}" has no kind', card.place_of("name"), hint)
    context.reader.report(finding)
    return None


def _as_kind(value: Any) -> str | None:
    try:
        return to_kind(value)
    except BadValue:
        return None


def _to_types(value: Any, context: Context) -> tuple[str, ...]:
    if isinstance(value, str) and value not in context.settings.tracks:
        if _as_kind(value):
            hint = "remove this line: kind says what the card is, and type is one of the tracks"
            raise BadValue(f'cannot be "{value}", which belongs in kind', hint, "kind-in-type")
        value = to_text(value).replace("/", ",").replace(" and ", ",")
    listed = list_of(context.settings.to_track, commas=True)(value)
    return tuple(track for track in context.settings.tracks if track in listed)
