"""Chairman's part of the rulebook: the vocabulary, the sums of the amount cards, and what goes with what."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from deckforge.deck.model import Card
from deckforge.engine.events import Event
from deckforge.engine.game import State
from deckforge.engine.ruleset import Guide
from deckforge.games.chairman import phrasebook
from deckforge.games.chairman.commitments import few_points
from deckforge.games.chairman.engine import ChairmanEngine
from deckforge.games.chairman.kit import Piece, cards_of
from deckforge.games.chairman.rulebook.examples import play_example
from deckforge.games.chairman.settings import MOST_PLAYERS
from deckforge.games.chairman.supply import amount_cards, largest_useful_amount

_TINTS = ("#f2b8b8", "#b5cff2", "#b3dfc2", "#f7cd9a", "#d8bdee", "#cfd2d6", "#a9e0e4", "#f3b9d9")
_AMOUNTS_SHOWN = 20
_PARTNERS = {
    Piece.GIVE: (Piece.PLAYER, Piece.AMOUNT, Piece.COURIER),
    Piece.TAKE: (Piece.PLAYER, Piece.AMOUNT, Piece.COURIER),
    Piece.LOOK: (Piece.PLAYER, Piece.AMOUNT),
    Piece.PLAYER: (Piece.GIVE, Piece.TAKE, Piece.LOOK, Piece.AMOUNT),
    Piece.AMOUNT: (Piece.GIVE, Piece.TAKE, Piece.LOOK, Piece.AMOUNT),
    Piece.BALLOT: (Piece.VOTE,),
    Piece.VOTE: (Piece.BALLOT,),
    Piece.PURSE: (Piece.POINTS, Piece.COURIER),
    Piece.COURIER: (Piece.POINTS,),
    Piece.ROUND_TRACK: (Piece.ROUND_MARKER,),
    Piece.ROUND_MARKER: (Piece.ROUND_TRACK,),
}


class ChairmanGuide(Guide):
    theme = Path(__file__).with_name("theme")
    noun = "piece"
    takes_suggestions = False

    def __init__(self, engine: ChairmanEngine) -> None:
        self.engine, self.deck, self.settings = engine, engine.deck, engine.settings

    @cached_property
    def values(self) -> Mapping[str, Any]:
        vocabulary, seats = self.settings.vocabulary, [f"Seat {n}" for n in range(1, MOST_PLAYERS + 1)]
        return {
            "colors": dict(zip(seats, _TINTS, strict=True)),
            "fewest_players": self.settings.fewest_players,
            "most_players": self.settings.players,
            "words": {
                group: [phrasebook.styled(wording) for wording in words.values()]
                for group, words in vocabulary.as_data().items()
                if words
            },
            "slots": phrasebook.slot_fillers(vocabulary),
            "sentences": phrasebook.sample_sentences(vocabulary),
            "few": few_points(self.settings.start),
            "largest_amount": largest_useful_amount(self.settings),
            "amounts": self._amounts(),
        }

    def needs(self, card: Card) -> Sequence[Sequence[Card]]:
        return ()

    def related(self, card: Card) -> Mapping[str, Sequence[Card]]:
        partners = _PARTNERS.get(card.fields["piece"], ())
        cards = [each for piece in partners for each in cards_of(self.deck, piece)]
        return {"It is used with": [each for each in cards if each is not card]}

    def example(self, script: Mapping[str, Any]) -> Sequence[Event]:
        return play_example(self.engine, script)

    def story(self, state: State[Any]) -> Sequence[Event]:
        return state.story()

    def _amounts(self) -> list[list[dict[str, Any]]]:
        """For each amount from 0, a card of each kind with the number to put on top."""
        ways: dict[int, list[dict[str, Any]]] = {0: []}
        for card, *_ in amount_cards(self.deck).values():
            ways = {
                total + number: [*way, {"card": card.name, "number": number, "turn": -90 * edge}]
                for total, way in ways.items()
                for edge, number in enumerate(card.fields["value"])
                if total + number <= _AMOUNTS_SHOWN
            }
        return [ways.get(amount, []) for amount in range(_AMOUNTS_SHOWN + 1)]
