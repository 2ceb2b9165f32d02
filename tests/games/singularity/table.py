"""A game for scenarios. It sets the position by hand, and then only makes ordinary moves."""

from dataclasses import replace
from random import Random

from deckforge.engine.game import Setup
from deckforge.games.singularity.rules import LEAVE, NO_TARGET, REDRAW
from deckforge.games.singularity.state import SingularityState
from deckforge.project.games import engine_of
from tests.games.singularity.decks import frozen_cards, frozen_engine, project_of


def table(points=None, in_play=(), deck=(), players=None, variant=None, cards=None, **rules):
    """`deck` is what is left to draw, top first; `cards` are added to the frozen deck."""
    engine = engine_of(project_of(frozen_cards() + cards)) if cards else frozen_engine()
    game = engine.game(Setup(variant, players, rules))
    state = SingularityState(game, game.rules.deck)
    for name in in_play:
        state.board = state.board.after((game.rules.numbers[name], NO_TARGET))
    state.board = replace(state.board, totals=points or state.board.totals, ending=0)
    state.deck = [game.rules.numbers[name] for name in reversed(deck)]
    state.hands = [[] for _ in game.seats]
    return Table(state)


class Table:
    def __init__(self, state):
        self.state, self.rules = state, state.game.rules

    def give(self, *names):
        self.state.hands[self.seat - 1] += [self.rules.numbers[name] for name in names]
        return self

    def play(self, name, on=None):
        """The seat to move is given the card, and plays it."""
        self.give(name)
        target = self.rules.numbers[on] if on else NO_TARGET
        self.state.apply(self.seat, (self.rules.numbers[name], target), Random(0))
        return self

    def redraw(self, times=1):
        for _ in range(times):
            self.state.apply(self.seat, REDRAW, Random(0))
        return self

    def leave(self):
        self.state.apply(self.seat, LEAVE, Random(0))
        return self

    def hand(self, seat):
        return self.state.view(seat).as_json()["hand"]

    @property
    def seat(self):
        return self.state.to_move[0]

    @property
    def result(self):
        return self.state.result()

    @property
    def points(self):
        return self.state.board.totals

    @property
    def banned(self):
        return self.rules.names(self.state.board.banned)

    @property
    def deck(self):
        return [self.rules.cards[number].name for number in reversed(self.state.deck)]

    @property
    def story(self):
        return " ".join(event.text for event in self.state.story())
