"""Small games written in the language, and a way to play them that reads like table talk."""

import json
import textwrap
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import deckforge as df

BATTLE = """
players: 2 to 4
zones:
  each player: {deck: hidden, hand: private, field: "open, in play", graveyard: open}
counters:
  each player: {life: 10, mana: 0, gold: 0}
  each card: [wounds, charge]
states: {exhausted: ready}
stats: [attack, health]
words:
  draw a card: Put the top card of your deck into your hand.
  discard <a card from your hand>: Put it into its owner's graveyard.
  play <a card from your hand>:
    - Pay its cost in mana. Put it into your field. Do its text.
    - If it is a Spell in play, put it into its owner's graveyard.
  destroy <a card in play> / <a card in play> dies: Put it into its owner's graveyard.
  sacrifice <a card in your field>: Destroy it.
  exhaust <a Unit>: It becomes exhausted.
  deal <number> damage to <any target>:
    - If it is a Unit, it gets <number> wounds. Otherwise, it loses <number> life.
always:
  - Destroy each Unit with wounds at least its health.
  - Each player with 0 life loses the game.
setup:
  - each player: Put one of each card into your deck. Shuffle your deck. Draw 4 cards.
turn:
  - repeat:
      up to one of:
        - Play a card.
        - Use an ability.
        - wait: Gain 0 gold.
cleanup: Draw a card. Gain 2 mana.
ends when: the round number is 8
winner: most life
"""
"""A player can always `wait`, so that a turn goes on until they are `done`."""


def unit(text="", attack=1, health=2, cost=0):
    return {"type": "Unit", "cost": cost, "attack": attack, "health": health, "text": text}


def spell(text, cost=0):
    return {"type": "Spell", "cost": cost, "text": text}


def files(rules, cards, copies=4):
    """`cards` gives each name its fields."""
    listed = [{"name": name, "copies": copies} | fields for name, fields in cards.items()]
    deck = {"game": {"ruleset": "rules.yaml"}, "cards": listed}
    return {
        "cards.yaml": json.dumps(deck, indent=1, ensure_ascii=False),
        "rules.yaml": textwrap.dedent(rules),
    }


def engine_for(rules, cards, copies=4):
    return _engine(tuple(files(rules, cards, copies).items()))


@cache
def _engine(texts):
    with TemporaryDirectory() as folder:
        for name, text in texts:
            Path(folder, name).write_text(text, "utf-8")
        project = df.Project.open(folder)
        unread = [str(each) for each in project.deck.findings if each.code.endswith("-sentence")]
        assert not unread, unread
        return df.engine_of(project)


class Play:
    """A game, from its setup or from a position in which `one` and `two` and so on are the seats."""

    def __init__(self, engine, players=None, seed=0, **position):
        seats = {"one": "seat 1", "two": "seat 2", "three": "seat 3", "four": "seat 4"}
        position = {seats.get(key, key): value for key, value in position.items()}
        game, self.engine, self.rng = engine.game(df.Setup(players=players)), engine, Random(seed)
        self._is_staged = bool(position)
        self.state = game.start_at(position) if position else game.start(self.rng)

    def then(self, *moves):
        for move in moves:
            if self._is_staged:
                self.state.apply_recorded({"move": move})
            else:
                self.state.apply(self.asked, move, self.rng)
        return self

    @property
    def asked(self):
        return self.state.to_move[0] if self.state.to_move else None

    @property
    def legal(self):
        return sorted(each for each in self.state.legal_moves(self.asked) if each != "wait")

    @property
    def result(self):
        return self.state.result().ending, self.state.result().winners

    def refusal(self, move):
        try:
            self.state.copy().apply(self.asked, move, self.rng)
        except df.IllegalMove as reason:
            return str(reason)
        raise AssertionError(f"{move} is legal")

    def counter(self, name):
        """By seat."""
        numbering = self.state.machine.numbering
        counter = next(each for each in numbering.tree.counters if each.name == name)
        seats = range(1, numbering.players + 1)
        return [self.state.machine.counters[numbering.slot(counter, seat)] for seat in seats]

    def cards(self, zone, seat=0):
        """From the bottom up."""
        machine, numbering = self.state.machine, self.state.machine.numbering
        kind = next(each for each in numbering.tree.zones if each.name == zone)
        return [numbering.names[card] for card in machine.all_in(numbering.location(kind, seat))]

    def marks(self, zone, seat):
        """What has changed about each card there, as its holder sees it, from the bottom up."""
        zones = self.state.view(seat).as_json()["zones"]
        cards = next(each["cards"] for each in zones if (each["name"], each["seat"]) == (zone, seat))
        return [card["marks"] for card in reversed(cards)]

    def story(self, seat=None):
        return [event.text for event in self.state.story(seat)]

    def seen_by(self, seat):
        return self.state.view(seat).as_json(), self.state.view(seat).screen(), self.state.story(seat)
