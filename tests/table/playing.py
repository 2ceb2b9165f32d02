"""Tables with no server and a clock that the test turns, and a simple person to sit at them."""

import json

from deckforge.table import pacing
from deckforge.table.choices import read_choices
from deckforge.table.table import GameTable, key_of
from deckforge.table.visibility import seen_by
from tests.table.conftest import hosted_game


def simple_move(seen):
    """None if there is nothing to do. It abstains a lot, so as to meet forced votes."""
    scene = seen["scene"]
    if "choices" in scene and "zones" in scene:
        return next(({"move": choice["move"]} for choice in scene["choices"]), None)
    if "moves" in scene:
        return next(iter(scene["moves"]), None)
    if not scene["may_move"] or any("say" not in move for move in seen["you"]["held"]):
        return None
    other = scene["seat"] % scene["players"] + 1
    if scene["step"] == "talk":
        has_spoken = seen["you"]["held"] or scene["sentences_left"] < scene["rules"]["max_sentences"]
        return {"ready": True} if has_spoken else {"say": "I hold many points", "to": other}
    if scene["step"] == "propose":
        return {"propose": [{"give": other, "points": 1}, {"take": other, "points": 2}, {"look": other}]}
    if scene["step"] == "winner":
        return {"winner": scene["leaders"][0]}
    is_first = scene["step"] == "vote"
    return {"vote": {name: "abstain" if is_first and name[-1] == "1" else "for" for name in scene["ballot"]}}


class TableDriver:
    def __init__(self, table, now=0.0):
        self.table, self.now = table, now
        self.frames = {key: [{"type": "welcome", "about": {}}] for key in table.people}
        self._latest = {}

    @classmethod
    def begun(cls, game, people=2, seed=0, **choices):
        hosted = hosted_game(game, seed)
        table = GameTable(hosted, 1, read_choices(hosted, choices))
        for number in range(1, people + 1):
            table.join(f"token-{number}", f"Player {number}")
        table.start(0.0)
        return cls(table)

    def seat(self, person):
        return self.table.people[key_of(f"token-{person}")].seat

    def seen(self, person):
        return json.loads(json.dumps(seen_by(self.table, key_of(f"token-{person}"), self.table.people)))

    @property
    def step(self):
        return self.table.clock and self.table.clock.step.name

    def move(self, person, move=None):
        if move := move or simple_move(self.seen(person)):
            self.table.move(self.seat(person), move, self.now)
            self._note()

    def wait(self):
        """Until the next thing that happens by itself."""
        table = self.table
        for seat in pacing.undecided_bots(table):
            move = table.hosted.engine.bots[table.bot_at(seat)](
                table.position.state.view(seat), table.hosted.rng
            )
            pacing.hold_for_bot(table, seat, move, table.position)
        if (due := pacing.next_due(table)) is not None:
            self.now = max(self.now, due)
            pacing.advance(table, self.now)
        self._note()

    def play_until(self, holds):
        for _ in range(5_000):
            for person in range(1, len(self.table.people) + 1):
                if holds():
                    return self
                if self.table.phase == "playing":
                    self.move(person)
            if holds():
                return self
            self.wait()
        raise AssertionError("the game is stuck")

    def _note(self):
        for key, frames in self.frames.items():
            if (seen := seen_by(self.table, key, self.table.people)) != self._latest.get(key):
                self._latest[key] = seen
                frames.append(json.loads(json.dumps({"type": "update", **seen})))
