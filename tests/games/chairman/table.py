"""Games of Chairman for tests, played in the words of the table."""

import tempfile
from functools import cache
from pathlib import Path
from random import Random

from deckforge.engine.game import Setup
from deckforge.project.games import engine_of
from deckforge.project.project import Project

DECK = "game: {ruleset: chairman}\ncards: [{name: Rules, piece: reference}]\n"
CHARACTERS = ["loyal", "reciprocating", "treacherous"]


@cache
def engine(rules=""):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "cards.yaml")).write_text(DECK + rules, "utf-8")
        return engine_of(Project.open(path))


def give(player, points):
    return {"give": player, "points": points}


def take(player, points):
    return {"take": player, "points": points}


def look(player):
    return {"look": player}


class Table:
    def __init__(self, players=3, deck_rules="", **rules):
        self.engine = engine(deck_rules)
        self.game = self.engine.game(Setup(None, players, rules))
        self.state, self.rng = self.game.start(), Random(1)

    def move(self, seat, **entry):
        self.state.apply(seat, self.state.read_move(seat, entry), self.rng)

    def say(self, seat, sentence, to=None):
        self.move(seat, say=sentence, to=to)

    def propose(self, proposals):
        """By seat. What is left out is void."""
        if self.state.step.name == "talk":
            self.state.time_out()
        for seat in self.game.seats:
            self.move(seat, propose=[*proposals.get(seat, []), None, None, None][:3])

    def vote(self, *votes):
        """One vote a seat, on all of its ballot."""
        for seat, vote in zip(sorted(self.state.to_move, key=str), votes, strict=True):
            self.move(seat, vote=dict.fromkeys(self.state.view(seat).ballot, vote))

    def carry(self, proposals):
        self.propose(proposals)
        self.vote(*["for"] * self.game.players)

    def bot(self, seat, name):
        """Makes the bot's move, and gives it as a record would. In talk, it gives all that the bot says."""
        before = len(self.state.record()["moves"])
        while True:
            was_talk = self.state.step.name == "talk"
            self.state.apply(seat, self.engine.bots[name](self.state.view(seat), self.rng), self.rng)
            if not was_talk:
                return self.state.record()["moves"][-1]
            if self.state.step.name != "talk" or self.state.view(seat).is_ready:
                return [(m["say"], m.get("to")) for m in self.state.record()["moves"][before:] if "say" in m]

    @property
    def points(self):
        return list(self.state.result().points)

    def told(self, seat):
        return " ".join(event.text for event in self.state.story(seat))


def states(bots, seed, deck_rules="", **rules):
    """A game between bots, before each move and at the end. It is one object throughout."""
    table, rng = Table(len(bots), deck_rules, **rules), Random(seed)
    state = table.state
    while state.to_move:
        yield state
        seat = state.to_move[0]
        bot = "random" if seat == "chairman" else bots[seat - 1]
        state.apply(seat, table.engine.bots.get(bot, bot)(state.view(seat), rng), rng)
    yield state


def played(bots, seed, deck_rules="", **rules):
    return list(states(bots, seed, deck_rules, **rules))[-1]
