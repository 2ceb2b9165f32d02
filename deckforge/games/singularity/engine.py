"""Sets up games of Singularity from a deck."""

from __future__ import annotations

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import asdict, replace
from random import Random
from typing import Any

from deckforge.deck.model import Deck
from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, Game, Setup
from deckforge.engine.records import Record
from deckforge.engine.setting_up import fingerprint_of, read_variant
from deckforge.findings.finding import BadValue
from deckforge.games.singularity import notation
from deckforge.games.singularity.analyst import SingularityAnalyst
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.bots import QUICK_BOTS
from deckforge.games.singularity.card_set import read_card_set
from deckforge.games.singularity.planner import planner
from deckforge.games.singularity.rules import Move, Rules
from deckforge.games.singularity.settings import SETTINGS
from deckforge.games.singularity.state import SingularityState, shuffled
from deckforge.games.singularity.variants import STANDARD, VARIANTS, Variant
from deckforge.names import counted, listing

_COLOR = re.compile(r"#[0-9a-fA-F]{6}")


class SingularityEngine(Engine):
    variants = tuple(VARIANTS)

    def __init__(self, deck: Deck) -> None:
        card_set = read_card_set(deck, [])
        self.deck, self.ruleset, self.bots = deck, str(deck.ruleset), QUICK_BOTS | {"planner": planner}
        self.rules = Rules.of(card_set.settings, card_set.cards)
        self.fingerprint = _fingerprint(self.rules)
        tracks = card_set.settings.tracks
        self.catastrophes = [
            _look(deck, track, "catastrophe") or f"the {track} Catastrophe" for track in tracks
        ]
        """Their names, in track order."""
        colors = (_look(deck, track, "color") for track in tracks)
        self.colors = [color if _COLOR.fullmatch(color) else None for color in colors]
        self.analyst = SingularityAnalyst(self)

    def game(self, setup: Setup) -> SingularityGame:
        variant = VARIANTS[read_variant(setup, VARIANTS) or STANDARD.name]
        overrides = self._read_overrides(setup.rules)
        rules = (
            Rules(replace(self.rules.settings, **overrides), self.rules.cards) if overrides else self.rules
        )
        players = (variant.players or 2) if setup.players is None else setup.players
        _check_players(variant, players, rules)
        return SingularityGame(self, rules, variant, players, overrides)

    def _read_overrides(self, given: Mapping[str, Any]) -> dict[str, Any]:
        overrides = SETTINGS.overrides(given)
        tracks = self.rules.settings.tracks
        if overrides.pop("tracks", tracks) != tracks:
            message = f"tracks must be {listing(tracks)}, in that order, as the cards' points are on those"
            raise BadSetup(message, "leave this setting out", "rules", "tracks")
        return overrides


class SingularityGame(Game[Move]):
    no_bots = ""

    def __init__(
        self,
        engine: SingularityEngine,
        rules: Rules,
        way: Variant,
        players: int,
        overrides: Mapping[str, Any],
    ) -> None:
        self.engine, self.rules, self.way, self.overrides = engine, rules, way, overrides
        self.variant, self.players, self.usual_bot = way.name, players, way.usual_bot
        self.seats = tuple(range(1, players + 1))
        self.opening = Board.opening(rules)

    def start(self, rng: Random) -> SingularityState:
        return SingularityState(self, shuffled(self.rules.deck, rng))

    def start_recorded(self, record: Record) -> SingularityState:
        try:
            deck = notation.read_cards(record.data.get("deck"), self.rules)
        except BadValue as fault:
            raise BadSetup(f"deck {fault.message}", fault.hint, "deck") from None
        if difference := notation.difference(deck, self.rules.deck, self.rules):
            message = f"deck must hold every card that is dealt, but {difference}"
            raise BadSetup(message, "list each copy once, or point to the right deck with --deck", "deck")
        return SingularityState(self, deck)

    def under(self, rules: Rules) -> SingularityGame:
        return SingularityGame(self.engine, rules, self.way, self.players, self.overrides)

    def dealing(self, deck: list[int]) -> SingularityGame:
        """The same game with only these cards. Raises BadSetup."""
        rules = copy(self.rules)
        rules.deck = deck
        _check_players(self.way, self.players, rules)
        return self.under(rules)

    def catastrophes_in(self, ending: int) -> str:
        return listing(name for track, name in enumerate(self.engine.catastrophes) if ending >> track & 1)


def _check_players(variant: Variant, players: int, rules: Rules) -> None:
    if variant.players and players != variant.players:
        message = f"{variant.title} is for {counted(variant.players, 'player')}, not {players}"
        raise BadSetup(message, "change the number of players, or the variant", "players")
    if not variant.players and players < 2:
        raise BadSetup(
            f"{variant.title} takes 2 players or more", "to play alone, use the variant solo", "players"
        )
    if (needed := players * rules.settings.hand) > len(rules.deck):
        message = (
            f"dealing {rules.settings.hand} each to {counted(players, 'player')} takes "
            f"{counted(needed, 'card')}, and the deck has {len(rules.deck):,}"
        )
        raise BadSetup(message, "use fewer players or a smaller hand, or add cards", "players")


def _look(deck: Deck, track: str, key: str) -> str:
    """A text under `game: tracks:`, which a deck is free to leave out or to use otherwise."""
    value: Any = deck.game
    for step in ("tracks", track, key):
        value = value.get(step) if isinstance(value, Mapping) else None
    return value if isinstance(value, str) else ""


def _fingerprint(rules: Rules) -> str:
    cards = [
        (card.name, card.copies, card.source.kind, card.points, card.types, parts)
        for card in sorted(rules.cards, key=lambda card: card.name)
        for parts in [[part.as_data() for part in (*card.source.requires, *card.source.effects)]]
    ]
    return fingerprint_of([asdict(rules.settings), cards])
