"""The rules under one setup. `engine.py` completes the class, as starting a game needs the state."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, Game
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.rules import Move, Rules
from deckforge.games.singularity.variants import Variant
from deckforge.names import counted, listing

if TYPE_CHECKING:
    from deckforge.games.singularity.sentences.script import Script


class TrackLooks(NamedTuple):
    """In track order."""

    catastrophes: Sequence[str]
    colors: Sequence[str | None]


class SingularityGame(Game[Move]):
    no_bots = ""

    def __init__(
        self,
        engine: Engine,
        looks: TrackLooks,
        rules: Rules,
        variant: Variant,
        players: int,
        overrides: Mapping[str, Any],
        script: "Script | None" = None,
    ) -> None:
        """Raises BadSetup."""
        _check_players(variant, players, rules)
        self.engine, self.looks, self.rules, self.overrides = engine, looks, rules, overrides
        self.variant_rules, self.variant, self.usual_bot = variant, variant.name, variant.usual_bot
        self.players, self.seats = players, tuple(range(1, players + 1))
        self.opening, self.script = Board.opening(rules), script

    def under(self, rules: Rules) -> Self:
        setup = (self.variant_rules, self.players, self.overrides)
        return type(self)(self.engine, self.looks, rules, *setup, self.script)

    def saying(self, script: "Script") -> Self:
        """The same game with other sentences."""
        game = copy(self)
        game.script = script
        return game

    def dealing(self, deck: list[int]) -> Self:
        """The same game with only these cards. Raises BadSetup."""
        rules = copy(self.rules)
        rules.deck = deck
        return self.under(rules)

    def catastrophes_in(self, ending: int) -> str:
        return listing(name for track, name in enumerate(self.looks.catastrophes) if ending >> track & 1)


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
