"""The dealt cards as small numbers, and sets of them as bits, so that a move costs microseconds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deckforge.games.singularity.cards import LASTING_KINDS, CardRules, Kind
from deckforge.games.singularity.effects.base import Effect, LastingEffect, OneOffEffect
from deckforge.games.singularity.laws import NO_POINTS, TRACKS, Laws, Moment, Totals, as_totals, highest
from deckforge.games.singularity.requirements import Requirement
from deckforge.games.singularity.settings import SingularitySettings
from deckforge.names import fold

NO_TARGET = -1
Move = tuple[int, int]
"""A card's number and its target's, or one of the two below, or a SentenceAnswer."""
REDRAW: Move = (-1, NO_TARGET)
LEAVE: Move = (-2, NO_TARGET)

_MOST_CACHED_LAWS = 4096


class SentenceAnswer(tuple[int, int]):
    """A move that answers a sentence's question. It is known by its label, such as "choose bio"."""

    label: str

    def __new__(cls, label: str) -> SentenceAnswer:
        answer = super().__new__(cls, (-3, NO_TARGET))
        answer.label = label
        return answer

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.label,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SentenceAnswer) and fold(other.label) == fold(self.label)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(fold(self.label))

    def __repr__(self) -> str:
        return self.label


def members(cards: int) -> Iterator[int]:
    """The numbers in a set of bits, lowest first."""
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


class DealtCard:
    """Only Technologies and Events stay in play, so points and lasting effects count only on them."""

    def __init__(self, number: int, source: CardRules, bits: Mapping[str, int]) -> None:
        tracks = tuple(source.points)
        self.number, self.bit, self.source = number, 1 << number, source
        self.play: Move = (number, NO_TARGET)
        self.name, self.copies = source.card.name, source.card.copies
        self.stays, self.is_ban = source.kind in LASTING_KINDS, source.kind is Kind.BAN
        self.points = as_totals(source.points.values()) if self.stays else NO_POINTS
        self.types = sum(1 << tracks.index(track) for track in source.types)
        self.conditions = tuple(requirement.condition(bits, tracks) for requirement in source.requires)
        self.floor = highest(condition.floor for condition in self.conditions)
        # Most conditions name one card, and one comparison tests all of those.
        single = [each for each in self.conditions if each.any_of and each.any_of.bit_count() == 1]
        self.needs = sum({each.any_of or 0 for each in single})
        self.other_conditions = tuple(each for each in self.conditions if each not in single)
        self.one_offs = tuple(effect for effect in source.effects if isinstance(effect, OneOffEffect))
        lasting = tuple(effect for effect in source.effects if isinstance(effect, LastingEffect))
        self.lasting = lasting if self.stays else ()

    def meets_other_conditions(self, active: int, totals: Totals) -> bool:
        for condition in self.other_conditions:  # noqa: SIM110 - all() is slower.
            if not condition.holds(active, totals):
                return False
        return True

    def moment(self, totals: Totals, laws: Laws) -> Moment:
        """What its one-off effects would bring about."""
        moment = Moment(totals, laws)
        for effect in self.one_offs:
            effect.happen(moment)
        return moment

    def amend(self, laws: Laws) -> Laws:
        for effect in self.lasting:
            laws = effect.amend(laws)
        return laws

    def __repr__(self) -> str:
        return f"DealtCard({self.name!r})"


class Rules:
    def __init__(self, settings: SingularitySettings, cards: Sequence[DealtCard]) -> None:
        self.settings, self.cards = settings, tuple(cards)
        self.numbers = {card.name: card.number for card in cards}
        self.deck = [card.number for card in cards for _ in range(card.copies)]
        self.lasting = sum(card.bit for card in cards if card.lasting)
        self.keeps_banned_effects = settings.banned_effects == "keep"
        technologies = [card for card in cards if card.source.kind is Kind.TECHNOLOGY]
        self.bannable = {
            1 << track: sum(card.bit for card in technologies if card.types >> track & 1) for track in TRACKS
        }
        """The Technologies that a Ban can go on, by its `types`."""
        self.near_target = as_totals(settings.target - most for most in highest(c.points for c in cards))
        """With a track below this, no one card brings the Singularity."""
        self._laws: dict[int, Laws] = {}

    @classmethod
    def of(cls, settings: SingularitySettings, cards: Sequence[CardRules]) -> Rules:
        dealt = [each for each in cards if each.is_dealt]
        bits = {
            each.card.name: 1 << number for number, each in enumerate(dealt) if each.kind in LASTING_KINDS
        }
        return cls(settings, [DealtCard(number, each, bits) for number, each in enumerate(dealt)])

    def without(self, card: DealtCard, part: Requirement | Effect) -> Rules:
        """The same rules, but for one requirement or effect of one card."""
        source = replace(
            card.source,
            requires=tuple(each for each in card.source.requires if each is not part),
            effects=tuple(each for each in card.source.effects if each is not part),
        )
        cards = list(self.cards)
        cards[card.number] = DealtCard(card.number, source, {c.name: c.bit for c in cards if c.stays})
        return Rules(self.settings, cards)

    def laws(self, active: int, banned: int = 0) -> Laws:
        in_force = (active | banned if self.keeps_banned_effects else active) & self.lasting
        if (laws := self._laws.get(in_force)) is None:
            laws = Laws(self.settings.tracks, self.settings.target)
            for number in members(in_force):
                laws = self.cards[number].amend(laws)
            if len(self._laws) >= _MOST_CACHED_LAWS:
                self._laws.clear()
            self._laws[in_force] = laws
        return laws

    def ancestors(self, cards: int) -> int:
        """These cards, and all that they need outright, however indirectly."""
        found = 0
        while fresh := cards & ~found:
            found |= fresh
            for number in members(fresh):
                cards |= self.cards[number].needs
        return found

    def number_of(self, name: str) -> int | None:
        """In any case or Unicode form."""
        if name in self.numbers:
            return self.numbers[name]
        folded = fold(name)
        return next((card.number for card in self.cards if fold(card.name) == folded), None)

    def name_of(self, number: int) -> str:
        return self.cards[number].name

    def names(self, cards: int) -> list[str]:
        return [self.cards[number].name for number in members(cards)]

    def by_track(self, totals: Totals) -> dict[str, int]:
        return dict(zip(self.settings.tracks, totals, strict=True))

    def tracks_in(self, bits: int) -> list[str]:
        return [track for index, track in enumerate(self.settings.tracks) if bits >> index & 1]
