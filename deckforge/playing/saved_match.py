"""A match, which is one game or a tournament, saved after every move so that it can be taken up again."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from deckforge.engine.engine import Engine
from deckforge.engine.events import Seat
from deckforge.engine.game import Game, State
from deckforge.engine.records import Record, as_json_text, read_records
from deckforge.engine.replay import read_setup, replay
from deckforge.files.atomic import write_atomically
from deckforge.files.source import read_source
from deckforge.findings.finding import DeckError, Finding, shown_path

MOST_GAMES = 1_000


@dataclass
class SavedMatch:
    engine: Engine
    game: Game[Any]
    players: Sequence[str]
    """A bot's name or a person's for each seat of the first game. Who starts moves on by one each game."""
    games: int
    path: Path
    rng: Random
    states: list[State[Any]] = field(default_factory=list)

    @classmethod
    def resume(cls, engine: Engine, path: Path, elsewhere: Path, rng: Random) -> SavedMatch:
        """From any record. One that no match saved is for people in every seat, and goes on `elsewhere`."""
        records = []
        for record in read_records(read_source(path)):
            if isinstance(record, Finding):
                raise DeckError(record)
            records.append(record)
        states = [replay(engine, record) for record in records]
        setups = [read_setup(engine, record) for record in records]
        players, games = _read_players_and_games(records[-1], len(states[-1].result().scores))
        if any(setup != setups[0] for setup in setups) or any(state.to_move for state in states[:-1]):
            message = f"the games in {shown_path(path)} are not one tournament"
            raise DeckError(
                Finding("bad-record", message, hint="put the game to go on with in a file of its own")
            )
        path = path if "sitting" in records[-1].data else elsewhere
        return cls(engine, states[0].game, players, max(games, len(states)), path, rng, states)

    @property
    def state(self) -> State[Any]:
        return self.states[-1]

    @property
    def names(self) -> list[str]:
        """What to call each player, with a number where two would be alike."""
        plain = [f"{name.capitalize()} bot" if name in self.engine.bots else name for name in self.players]
        return [
            f"{name} {plain[: n + 1].count(name)}" if plain.count(name) > 1 else name
            for n, name in enumerate(plain)
        ]

    @property
    def is_over(self) -> bool:
        return len(self.states) >= self.games and not self.state.to_move

    def player_at(self, seat: Seat, game: int | None = None) -> int:
        """An index into `players`, in this game (from 0) or else the present one."""
        return (int(seat) - 1 + (len(self.states) - 1 if game is None else game)) % len(self.players)

    def is_person(self, seat: Seat) -> bool:
        return self._holder(seat) not in self.engine.bots

    def deal(self) -> None:
        self.states.append(self.game.start(self.rng))

    def move(self, seat: Seat, move: Any) -> None:
        self.state.apply(seat, move, self.rng)

    def move_bot(self, seat: Seat) -> None:
        self.move(seat, self.engine.bots[self._holder(seat)](self.state.view(seat), self.rng))

    def totals(self) -> list[int]:
        """Tournament points, in the order of `players`."""
        totals = [0] * len(self.players)
        for game, state in enumerate(self.states):
            for seat, score in enumerate(state.result().scores, 1):
                totals[self.player_at(seat, game)] += score
        return totals

    def save(self) -> None:
        about = {"sitting": {"players": list(self.players), "games": self.games}}
        records = [about | state.record() for state in self.states]
        if self.path.suffix.lower() == ".jsonl":
            text = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
        else:
            text = "".join(map(as_json_text, records))
        write_atomically(self.path, text.encode(errors="replace"))

    def _holder(self, seat: Seat) -> str:
        """A role that is no player's goes to the game's usual bot."""
        return self.players[self.player_at(seat)] if isinstance(seat, int) else self.game.usual_bot


def _read_players_and_games(record: Record, seats: int) -> tuple[list[str], int]:
    match record.data.get("sitting"):
        case None:
            return [f"Seat {seat}" for seat in range(1, seats + 1)], 1
        case {"players": list(players), "games": int(games)} if (
            len(players) == seats and all(isinstance(name, str) for name in players) and games <= MOST_GAMES
        ):
            return players, games
    message = 'sitting must give "players", a name for each seat, and "games", a whole number'
    raise DeckError(Finding("bad-record", message, record.place_of("sitting"), "mend it, or remove it"))
