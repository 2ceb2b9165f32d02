"""Small games for the bots, and ways to reach a position in any game."""

from functools import cache
from pathlib import Path
from random import Random

import yaml

from deckforge.engine.game import Setup
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from tests import ROOT

PICNIC = """
format: 1
players: 2 to 3
settings: {head start: 0}
zones:
  shared: {deck: hidden}
  each player: {hand: private, basket: open}
counters:
  each player: [points, crumbs]
words:
  draw a card: Put the top card of the deck into your hand.
  play <a card from your hand>: Put it into your basket. Do its text.
setup:
  - Shuffle all cards into the deck.
  - Player 1 gains points equal to the head start.
turn:
  - Draw a card.
  - You may play a card.
ends when: the round number is 4 and it is player 2's turn
winner: most points
"""
FOOD = {f"Snack {n}": "Roll a die. Gain that many points." for n in range(1, 9)}


def write_deck(folder, rules, texts, copies=2):
    cards = [{"name": name, "text": text, "copies": copies} for name, text in texts.items()]
    deck = {"game": {"title": "Picnic", "ruleset": "rules.yaml"}, "cards": cards}
    Path(folder, "rules.yaml").write_text(rules, "utf-8")
    Path(folder, "cards.yaml").write_text(yaml.safe_dump(deck, sort_keys=False, width=1000), "utf-8")
    return Path(folder).absolute()


def game_in(folder, players=None, **rules):
    return engine_of(Project.open(folder)).game(Setup(None, players, rules))


@cache
def stored_game(path):
    return game_in(ROOT / path)


def positions(game, seed, most=1_000):
    """One state, as a random game changes it."""
    state = game.start(rng := Random(seed))
    for _ in range(most):
        if not state.to_move:
            return
        yield state
        state.apply(seat := state.to_move[0], rng.choice(state.legal_moves(seat)), rng)


def cards_in(state, zone, seat=None):
    """Secrets included."""
    numbering = state.machine.numbering
    (location,) = (
        at
        for at, each in enumerate(numbering.zones)
        if each and each.name == zone and numbering.zone_seats[at] == (seat or 0)
    )
    return [numbering.names[card] for card in state.machine.zones[location]]
