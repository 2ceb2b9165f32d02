"""A deck with a card for each sentence, and a table at which to try them."""

from functools import cache
from random import Random

from deckforge.engine.game import Setup
from deckforge.games.singularity.rules import NO_TARGET, SentenceAnswer
from deckforge.games.singularity.state import SingularityState
from deckforge.project.games import engine_of
from tests.games.singularity.decks import ban, event, project_of, tech, unban
from tests.games.singularity.table import Table

# Model-written, as samples of what fans type. Each is a Technology with 1 bio, unless it is among EVENTS.
SENTENCES = {
    "Census": "Add 2 bio for each Event in play.",
    "Assemblers": "Add 1 robo for each nano Technology in play.",
    "Recall": "Remove 2 nano.",
    "Catch-up": "If robo is the lowest track, add 2 bio.",
    "Grant": "Add 2 to a track of your choice.",
    "Library": "Draw 2 cards.",
    "Audit": "Each player discards a card.",
    "Outage": "The next player skips their next turn.",
    "Martyr": "When this is banned, add 3 bio.",
    "Standards": "When another Technology is played, add 1 robo.",
    "Lobby": "When a Ban is played, its player draws a card.",
    "Drift": "At the end of each round, add 1 nano.",
    "Symbiosis": "Each other nano Technology has +1 bio.",
    "Open Source": "This cannot be banned.",
    "Tally": "+1 bio for each Event in play.",
    "Windfall": "The world gains 3 nano.",
    "Rust": "The world loses 2 robo points.",
    "Backlash": "When banned, the world gains 3 bio.",
    "Broadcast": "Everyone draws a card.",
    "Purge": "All players discard 2 cards.",
    "Sift": "Draw two cards, then discard one.",
    "Forecast": "Look at the top three cards of the deck and put them back in any order.",
    "Spy": "Look at another player's hand.",
    "Poach": "Take a random card from another player's hand.",
    "Merger": "Swap hands with a player of your choice.",
    "Exchange": "Each player passes a card to the left.",
    "Research": "Search the deck for a Technology and put it into your hand. Then shuffle the deck.",
    "Momentum": "You may play another card.",
    "Sacrifice": "You may discard a card. If you do, add 2 nano.",
    "Overtime": "Take another turn.",
    "Amnesty": "Lift the oldest Ban.",
    "Injunction": "Ban a robo Technology of your choice.",
    "Buyback": "Return a Technology in play to your hand.",
    "Rebalance": "Move 2 points from the highest track to the lowest.",
    "Broadband": "If Internet is in play, add 2 robo.",
    "Underground": "If there are 3 or more Bans in play, draw 2 cards.",
    "Charter": "While this is in play, Bans cannot be played.",
    "Red Tape": "Whoever plays a Ban skips their next turn.",
    "Sanctuary": "Bio Technologies can't be banned.",
    "Publicity": "Whenever an Event is played, +1 nano.",
    "Think Tank": "At the start of your turn, draw an extra card.",
    "Lull": "The world skips its next turn.",
    "Goalposts": "The Singularity needs 2 more points on each track.",
    "Fork": "Choose one: add 2 bio, or draw 2 cards.",
    "Collapse": "Remove 50 nano.",
    "Truce": "Until your next turn, Bans cannot be played.",
    "Paperwork": "Whenever a player draws a card, add 1 robo.",
    "Capstone": "Play this only if there are 2 or more Events in play.",
}
EVENTS = ("Census", "Publicity")
PLAIN = [
    tech("Internet", robo=2),
    tech("Drones", robo=3),
    tech("Dust", nano=2),
    tech("Gel", nano=1),
    tech("Yeast", bio=2),
    tech("Uplink", robo=1, requires=["Internet"]),
    event("Fair"),
    event("Expo"),
    event("Panic", effects=[{"trigger_catastrophe": {"tracks": ["bio"], "within": 30}}]),
    *(ban(f"{track.capitalize()} Ban", track, copies=3) for track in ("bio", "nano", "robo")),
    unban("Repeal", copies=2),
    unban("Spare", copies=6, requires=["Uplink"]),
]


@cache
def fans_project():
    fans = [
        event(name, effects=[text]) if name in EVENTS else tech(name, bio=1, effects=[text])
        for name, text in SENTENCES.items()
    ]
    return project_of([*PLAIN, *fans], start=10)


@cache
def fans_engine():
    return engine_of(fans_project())


def table(*in_play, hands=(), deck=(), players=3, **rules):
    """The tracks start at 10. Seat 1 has played `in_play`, with no card to draw, and is to move again."""
    game = fans_engine().game(Setup("solo" if players == 1 else None, players, rules))
    state = SingularityState(game, game.rules.deck)
    state.deck, state.hands = [], [[] for _ in game.seats]
    seated = FansTable(state)
    for name in in_play:
        seated.play(*name) if isinstance(name, tuple) else seated.play(name)
        state.to_move, state.history = (1,), None
    numbers = game.rules.numbers
    state.deck = [numbers[name] for name in reversed(deck)]
    state.hands = [[numbers[name] for name in hand] for hand in (*hands, *[()] * (players - len(hands)))]
    return seated


class FansTable(Table):
    def answer(self, *labels):
        for label in labels:
            self.state.apply(self.seat, SentenceAnswer(label), Random(0))
        return self

    def can_play(self, name, on=None):
        play = (self.rules.numbers[name], self.rules.numbers[on] if on else NO_TARGET)
        state = self.state.copy()
        state.hands[self.seat - 1].append(play[0])
        return play in state.legal_moves(self.seat)

    def told_to(self, seat):
        return " ".join(event.text for event in self.state.story(seat))

    @property
    def answers(self):
        return sorted(map(str, self.state.legal_moves(self.seat)))

    @property
    def in_play(self):
        return [self.rules.name_of(number) for number in self.state.board.played]
