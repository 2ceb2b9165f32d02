"""Decks with a rules file, for the tests of the commands."""

import shutil
from functools import cache
from pathlib import Path

from deckforge.project.project import Project
from tests import ROOT

ARENA, DECK_BUILDER = ROOT / "tests/games/arena", ROOT / "tests/games/dominion"
EXAMPLES = [ROOT / "examples" / name for name in ("hearts", "crazy-eights", "goofspiel", "duel")]
ORCHARD_RULES = """\
players: 2
zones:
  shared: {deck: hidden, table: open}
  each player: {hand: private}
counters:
  each player: [points]
words:
  draw a card: Put the top card of the deck into your hand.
  play <a card from your hand>: Put it on the table. Do its text.
setup:
  - Shuffle all cards into the deck.
  - Each player draws 2 cards.
turn: Play a card.
ends when: every hand is empty
winner: most points
"""
ORCHARD_CARDS = """\
game: {title: Orchard, ruleset: rules.yaml}
cards:
  - {name: Apple, size: 2, copies: 2, text: Gain 2 points.}
  - {name: Plum, size: 1, copies: 2, text: Gain 1 point.}
"""


def write_orchard(more_cards="", rules=ORCHARD_RULES):
    """A game of two turns each, in the test's own folder."""
    Path("cards.yaml").write_text(ORCHARD_CARDS + more_cards, "utf-8")
    Path("rules.yaml").write_text(rules, "utf-8")


def copy_rules_and_cards(deck):
    for name in ("cards.yaml", "rules.yaml"):
        shutil.copy(deck / name, name)


def edit(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new, 1), "utf-8")


@cache
def opened(deck):
    return Project.open(deck)
