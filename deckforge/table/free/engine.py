"""Lays out a print-only deck in piles."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from deckforge import limits
from deckforge.deck import markup
from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.parsing.convert import one_of
from deckforge.deck.parsing.values import spelling
from deckforge.engine.chance import shuffled
from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, Game, Setup
from deckforge.engine.records import Record, new_record
from deckforge.engine.setting_up import fingerprint_of, read_variant
from deckforge.engine.settings import Setting, Settings
from deckforge.names import fold
from deckforge.table.free.spread import TableSpread
from deckforge.table.free.state import Faces, FreeMove, FreeState

ONE_PILE = "none"
_MOST_PILES, _LONGEST_PILE_NAME = 24, 40
_USUAL_FIELDS = ("deck", "pile")


class FreeEngine(Engine):
    ruleset, variants = "none", ("standard",)

    def __init__(self, deck: Deck, cards: Sequence[Card], backs: Sequence[int]) -> None:
        self.cards, self.faces, self.bots = cards, Faces([card.name for card in cards], backs), {}
        self.fingerprint = fingerprint_of([])  # No change to a card changes a game under way.
        choices = {ONE_PILE: "Nothing: one deck"}
        for field in deck.field_names:
            is_offered = field in ("layout", "back") or field not in (*STANDARD_FIELDS, *deck.private_fields)
            piles = piles_by(field, cards) if is_offered and field != ONE_PILE else {}
            if 1 < len(piles) <= _MOST_PILES and max(map(len, piles)) <= _LONGEST_PILE_NAME:
                choices[field] = f"{field} ({len(piles)} piles)"
        self.usual = next((field for field in choices if fold(field) in _USUAL_FIELDS), ONE_PILE)
        self.settings = Settings(
            [Setting("piles", self.usual, one_of(choices), "", "Make piles by", choices)]
        )

    def game(self, setup: Setup) -> "FreeGame":
        read_variant(setup, self.variants)
        if (players := setup.players or 1) > limits.GAME_PLAYERS:
            raise BadSetup(f"a table has at most {limits.GAME_PLAYERS} seats", "use fewer", "players")
        return FreeGame(self, players, self.settings.overrides(setup.rules))


class FreeGame(Game[FreeMove]):
    variant, usual_bot, no_bots = "standard", "", "a table with no rules has no bots"

    def __init__(self, engine: FreeEngine, players: int, rules: Mapping[str, Any]) -> None:
        self._engine, self.players, self._field = engine, players, rules.get("piles", engine.usual)
        self._head = new_record(engine.ruleset, engine.fingerprint, rules, players=players)

    def start(self, rng: Random) -> FreeState:
        piles = piles_by(self._field, self._engine.cards)
        return self._laid_out({name: shuffled(faces, rng) for name, faces in piles.items()})

    def start_recorded(self, record: Record) -> FreeState:
        """From the record's own piles, so that the deck may have gained cards or changed them."""
        faces = {card.id: face for face, card in enumerate(self._engine.cards)}
        piles = record.data.get("piles")
        if not isinstance(piles, list) or not all(map(_is_pile, piles)):
            raise BadSetup(
                "piles must list each pile's name and cards", "put back a copy of the file", "piles"
            )
        for number, pile in enumerate(piles):
            for index, given in enumerate(pile["cards"]):
                if not isinstance(given, str) or given not in faces:
                    message = f'the deck no longer has the card "{str(given)[:60]}"'
                    hint = "put it back with that id, or start a new table"
                    raise BadSetup(message, hint, "piles", number, "cards", index)
        return self._laid_out({pile["name"]: [faces[each] for each in pile["cards"]] for pile in piles})

    def _laid_out(self, piles: Mapping[str, Sequence[int]]) -> FreeState:
        # A list, since moves name a pile by its place, and JSON's keys have no order.
        ids = [
            {"name": name, "cards": [self._engine.cards[face].id for face in faces]}
            for name, faces in piles.items()
        ]
        return FreeState(
            self, self._engine.faces, self._head | {"piles": ids}, TableSpread.dealt(self.players, piles)
        )


def piles_by(field: str, cards: Sequence[Card]) -> dict[str, list[int]]:
    """Each pile's name, and a face for each copy in it. Values that differ only in case make one pile."""
    names: dict[str, str] = {}
    piles: dict[str, list[int]] = {}
    for face, card in enumerate(cards):
        name = "deck" if field == ONE_PILE else _pile_name(card.fields.get(field))
        piles.setdefault(names.setdefault(fold(name), name), []).extend([face] * card.copies)
    return piles


def _is_pile(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and isinstance(value.get("name"), str)
        and isinstance(value.get("cards"), list)
    )


def _pile_name(value: Any) -> str:
    parts = value if isinstance(value, list | tuple) else [value]
    text = ", ".join(spelling(part) for part in parts if part is not None)
    return " ".join((markup.plain(text) or text).split()) or "other"
