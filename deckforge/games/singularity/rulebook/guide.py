"""Singularity's part of the rulebook: how cards relate, and the figures that the rules quote."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from deckforge.deck.model import Card
from deckforge.engine.deck_reading import color_at
from deckforge.engine.events import Event
from deckforge.engine.ruleset import Guide
from deckforge.findings.finding import DeckError
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.laws import SINGULARITY, STAGNATION, TRACKS
from deckforge.games.singularity.rulebook.examples import play_example
from deckforge.games.singularity.rules import members
from deckforge.games.singularity.sentences.suggestions import samples
from deckforge.games.singularity.settings import SingularitySettings
from deckforge.games.singularity.variants import SOLO, STANDARD

_COLORS = ("#5fd394", "#b9a2ff", "#ffac4d")
_EVENT_COLOR = "#f6c445"


class SingularityGuide(Guide):
    theme = Path(__file__).with_name("theme")

    def __init__(self, engine: SingularityEngine) -> None:
        self.engine, self.rules = engine, engine.rules
        self._dealt = {card.source.card.id: card for card in self.rules.cards}
        self._bans = [card for card in self.rules.cards if card.is_ban]

    @cached_property
    def values(self) -> Mapping[str, Any]:
        settings, cards = self.rules.settings, self.rules.cards
        tracks = [
            {
                "name": name,
                "catastrophe": self.engine.looks.catastrophes[track],
                "most": settings.start + sum(card.points[track] for card in cards),
            }
            for track, name in zip(TRACKS, settings.tracks, strict=True)
        ]
        colors = {
            name: color_at(self.engine.deck.game, "tracks", name, "bright") or color
            for name, color in zip(settings.tracks, _COLORS, strict=True)
        }
        return {
            "tracks": tracks,
            "fingerprint": self.engine.fingerprint,
            "colors": colors | {"event": _EVENT_COLOR},
            "opening": dict.fromkeys(settings.tracks, settings.start),
            "dealt": len(self.rules.deck),
            "fewest_players": 1,
            "most_players": len(self.rules.deck) // settings.hand,
            "scores": {
                "winner": STANDARD.score(SINGULARITY, True, True),
                "singularity": STANDARD.score(SINGULARITY, True, False),
                "left": STANDARD.score(SINGULARITY, False, False),
                "catastrophe": STANDARD.score(1, True, False),
                "variant_winner": SOLO.score(SINGULARITY, True, True),
                "variant_loser": SOLO.score(1, True, False),
                "stagnation": STANDARD.score(STAGNATION, True, False),
            },
        }

    def needs(self, card: Card) -> Sequence[Sequence[Card]]:
        conditions = self._dealt[card.id].conditions if card.id in self._dealt else ()
        return [self._cards(condition.any_of) for condition in conditions if condition.any_of]

    def related(self, card: Card) -> Mapping[str, Sequence[Card]]:
        if not (dealt := self._dealt.get(card.id)):
            return {}
        bannable = self.rules.bannable
        if dealt.is_ban:
            return {"It can ban": self._cards(bannable.get(dealt.types, 0))}
        if not dealt.stays:
            return {"It can lift": self._cards(sum(ban.bit for ban in self._bans))}
        hitting = sum(ban.bit for ban in self._bans if bannable.get(ban.types, 0) & dealt.bit)
        return {"Bans that hit it": self._cards(hitting)}

    def example(self, script: Mapping[str, Any]) -> Sequence[Event]:
        return play_example(self.engine, script)

    def sample_sentences(self, unpublished: Collection[str] = ()) -> Mapping[str, Sequence[str]]:
        tracks = self.rules.settings.tracks
        listed = samples(tracks)
        if tracks == SingularitySettings().tracks:  # All of them run, and the parser takes a second to load.
            return listed
        from deckforge.games.singularity.sentences.reading import SentenceReader

        try:
            reader = SentenceReader(self.engine.deck, tracks, [card.source for card in self.rules.cards])
        except DeckError:
            return {}
        return {topic: list(filter(reader.can_run, sentences)) for topic, sentences in listed.items()}

    def _cards(self, bits: int) -> list[Card]:
        deck = self.engine.deck
        return [deck.card(self.rules.cards[number].name) for number in members(bits)]
