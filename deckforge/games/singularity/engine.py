"""Sets up games of Singularity from a deck."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, replace
from random import Random
from typing import Any

from deckforge.deck.model import Deck
from deckforge.engine.chance import RecordedChance, WrongChance, shuffled
from deckforge.engine.deck_reading import color_at
from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, Setup
from deckforge.engine.records import Record
from deckforge.engine.setting_up import fingerprint_of, read_variant
from deckforge.findings.finding import BadValue
from deckforge.games.singularity import notation
from deckforge.games.singularity.analyst import SingularityAnalyst
from deckforge.games.singularity.bots import QUICK_BOTS
from deckforge.games.singularity.card_set import CardSet
from deckforge.games.singularity.game import SingularityGame, TrackLooks
from deckforge.games.singularity.planner import planner
from deckforge.games.singularity.rules import Rules
from deckforge.games.singularity.settings import SETTINGS, catastrophe_of
from deckforge.games.singularity.state import SingularityState
from deckforge.games.singularity.variants import STANDARD, VARIANTS
from deckforge.names import listing


class SingularityEngine(Engine):
    variants = tuple(VARIANTS)

    def __init__(self, deck: Deck, card_set: CardSet) -> None:
        self.deck, self.ruleset, self.bots = deck, str(deck.ruleset), QUICK_BOTS | {"planner": planner}
        self.rules, self.script = Rules.of(card_set.settings, card_set.cards), card_set.script
        self.fingerprint = _fingerprint(self.rules)
        tracks = card_set.settings.tracks
        self.looks = TrackLooks(
            [catastrophe_of(deck, track) for track in tracks],
            [color_at(deck.game, "tracks", track, "color") for track in tracks],
        )
        self.analyst = SingularityAnalyst(self.rules, self.looks)

    def game(self, setup: Setup) -> SingularityGame:
        variant = VARIANTS[read_variant(setup, VARIANTS) or STANDARD.name]
        overrides = self._read_overrides(setup.rules)
        rules = (
            Rules(replace(self.rules.settings, **overrides), self.rules.cards) if overrides else self.rules
        )
        players = (variant.players or 2) if setup.players is None else setup.players
        return _StartableSingularity(self, self.looks, rules, variant, players, overrides, self.script)

    def _read_overrides(self, given: Mapping[str, Any]) -> dict[str, Any]:
        overrides = SETTINGS.overrides(given)
        tracks = self.rules.settings.tracks
        if overrides.pop("tracks", tracks) != tracks:
            message = f"tracks must be {listing(tracks)}, in that order, as the cards' points are on those"
            raise BadSetup(message, "leave this setting out", "rules", "tracks")
        return overrides


class _StartableSingularity(SingularityGame):
    def start(self, rng: Random) -> SingularityState:
        return SingularityState(self, shuffled(self.rules.deck, rng))

    def start_recorded(self, record: Record) -> SingularityState:
        try:
            order = notation.read_cards(record.data.get("deck"), self.rules)
            return SingularityState(
                self, RecordedChance([order], self.rules.name_of).shuffle(self.rules.deck)
            )
        except BadValue as fault:
            raise BadSetup(f"deck {fault.message}", fault.hint, "deck") from None
        except WrongChance as difference:
            message = f"deck must hold every card that is dealt, but {difference}"
            hint = "list each copy once, or point to the right deck with --deck"
            raise BadSetup(message, hint, "deck") from None

    def start_at(self, position: Mapping[str, Any]) -> SingularityState:
        """`top` has the first cards to be drawn. The hands are dealt from the rest."""
        if unknown := next((key for key in position if key != "top"), None):
            raise BadSetup(f'a position has no "{unknown}"', 'write it like {"top": ["A Card", "Another"]}')
        try:
            top = notation.read_cards(position.get("top", []), self.rules)
        except BadValue as fault:
            raise BadSetup(f"top {fault.message}", fault.hint) from None
        hint, deck = "use other cards", Counter(self.rules.deck)
        if missing := Counter(top) - deck:
            raise BadSetup(
                f"it uses more copies of {self.rules.name_of(next(iter(missing)))} than the deck has", hint
            )
        rest, dealt = list((deck - Counter(top)).elements()), self.players * self.rules.settings.hand
        if len(rest) < dealt:
            raise BadSetup(f"it needs a deck of {dealt + len(top)} cards", hint)
        return SingularityState(self, rest[:dealt] + top + rest[dealt:])


def _fingerprint(rules: Rules) -> str:
    cards = [
        (card.name, card.copies, card.source.kind, card.points, card.types, parts)
        for card in sorted(rules.cards, key=lambda card: card.name)
        for parts in [[part.as_data() for part in (*card.source.requires, *card.source.effects)]]
    ]
    return fingerprint_of([asdict(rules.settings), cards])
