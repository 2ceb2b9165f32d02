import json
import shutil
from pathlib import Path

import pytest

import deckforge
from tests import ROOT

SHOP = """\
format: 1
players: 2 to 3
zones:
  shared: {deck: hidden, vault: open}
  each player: {hand: private, table: "open, in play", discard pile: open}
counters:
  each player: {points: 0, coins: {max: 6}, fame: 0}
words:
  draw a card: Put the top card of the deck into your hand.
  discard <a card from your hand>: Put it into your discard pile.
  bury <a card from your hand>: Put it into the vault.
  play <a card from your hand>: Pay its cost in coins. Put it onto your table. Do its text.
setup:
  - Shuffle all cards into the deck. Each player draws 2 cards.
turn:
  - Gain 1 coin. Draw a card.
  - Play up to 2 cards.
ends when:
  closing: the round number is at least 6
winner: most points
"""


@pytest.fixture
def shop(write):
    """shop(Baker="Gain 1 point.") writes a small game with these cards. A card may also be its fields."""

    def write_deck(rules=SHOP, **cards):
        listed = [
            {"name": name, **(card if isinstance(card, dict) else {"text": card})}
            for name, card in (cards | {"Pebble": {"copies": 12}}).items()
        ]
        write("rules.yaml", rules)
        deck = {"game": {"ruleset": "rules.yaml"}, "defaults": {"cost": 1, "copies": 2}, "cards": listed}
        write("cards.yaml", json.dumps(deck, indent=1))
        return deckforge.Project.open()

    return write_deck


@pytest.fixture
def judge(shop):
    """The judgement on the first of these cards."""

    def judgement(effort=20_000, **cards):
        project = shop(**cards)
        return deckforge.verify(project, [project.deck.cards[0].id], effort=effort).cards[0]

    return judgement


def copy_game(name: str, to: Path, more_cards: str = "") -> Path:
    """Its rules and cards alone."""
    folder = next(each for each in (ROOT / "examples" / name, ROOT / "tests/games" / name) if each.is_dir())
    shutil.copy(folder / "rules.yaml", to)
    (to / "cards.yaml").write_text((folder / "cards.yaml").read_text("utf-8") + more_cards, "utf-8")
    return to
