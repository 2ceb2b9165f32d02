"""The game itself. A move is a card's name."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import deckforge as df

PILE = df.Setting("pile", 12, df.whole_between(1, 1_000), "The matches to start with.")
SETTINGS = df.Settings([PILE])
# A record or `--set` may go further than a deck.
OVERRIDES = df.Settings([replace(PILE, convert=df.whole_between(0, 9_999))])


class MatchEngine(df.Engine):
    ruleset, variants = "matchsticks", ("standard",)
    bots = {"random": lambda view, rng: rng.choice(view.moves)}

    def __init__(self, deck: df.Deck) -> None:
        self.pile, self.takes = deck.rules["pile"], {card.name: card.fields["takes"] for card in deck.cards}
        self.fingerprint, self.analyst = repr((self.pile, sorted(self.takes.items()))), MatchAnalyst()

    def game(self, setup: df.Setup) -> MatchGame:
        pile = OVERRIDES.overrides(setup.rules).get("pile", self.pile)
        if not 2 <= (players := setup.players or 2) <= 6:
            raise df.BadSetup("the game is for 2 to 6 players", "change the number", "players")
        return MatchGame(self.takes, pile, players)


@dataclass
class MatchGame(df.Game[str]):
    takes: Mapping[str, int]
    pile: int
    players: int
    variant, usual_bot, no_bots = "standard", "random", ""

    def start(self, rng: Random) -> Match:
        return Match(self)

    def start_recorded(self, record: df.Record) -> Match:
        return Match(self)


@dataclass
class Match(df.State[str]):
    game: MatchGame
    used: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.pile = self.game.pile - sum(self.game.takes[name] for name in self.used)
        self.usable = [name for name, takes in self.game.takes.items() if takes <= self.pile]
        self.to_move = (self._seat(len(self.used)),) if self.usable else ()

    @property
    def step(self) -> df.Step:
        return df.Step("turn", len(self.used))

    def legal_moves(self, seat: int | str) -> list[str]:
        return self.usable if seat in self.to_move else []

    def read_move(self, seat: int | str, entry: Mapping[str, Any]) -> str:
        if not isinstance(name := entry.get("use"), str):
            raise df.MalformedMove("it names no card", 'write it like {"seat": 1, "use": "Pinch"}')
        return name

    def apply(self, seat: int | str, move: str, rng: Random) -> None:
        if move not in self.legal_moves(seat):
            raise df.IllegalMove(f"seat {seat} cannot use {move} now")
        self.used += (move,)
        self.__post_init__()

    def apply_recorded(self, entry: Mapping[str, Any]) -> None:
        self.apply(entry.get("seat", 0), self.read_move(0, entry), Random())

    def time_out(self, rng: Random) -> None:
        self.apply(self._seat(len(self.used)), next(iter(self.usable), ""), rng)

    def view(self, seat: int | str) -> MatchView:
        return MatchView(seat, self.pile, self.legal_moves(seat))

    def result(self) -> df.Result:
        winners = (self._seat(len(self.used) - 1),) if self.pile == 0 else ()
        scores = tuple(int(seat in winners) for seat in range(1, self.game.players + 1))
        ending = None if self.to_move else "emptied" if winners else "stuck"
        return df.Result(ending, winners, scores, self._round(max(0, len(self.used) - 1)))

    def story(self, seat: Any = None, names: Mapping[Any, str] | None = None) -> list[df.Event]:
        events, pile = [], self.game.pile
        for turn, name in enumerate(self.used):
            pile, mover = pile - self.game.takes[name], self._seat(turn)
            text = f"{(names or {}).get(mover, f'Seat {mover}')} uses {name}."
            events.append(df.Event(text, mover, self._round(turn), turn + 1, {"Pile": pile}, (name,)))
        return events

    def record(self) -> dict[str, Any]:
        moves = [{"seat": self._seat(turn), "use": name} for turn, name in enumerate(self.used)]
        setup = {"players": self.game.players, "rules": {"pile": self.game.pile}}
        return {"format": 1, "ruleset": MatchEngine.ruleset, **setup, "moves": moves}

    def copy(self) -> Match:
        return replace(self)

    def _seat(self, turn: int) -> int:
        return turn % self.game.players + 1

    def _round(self, turn: int) -> int:
        return turn // self.game.players + 1


@dataclass
class MatchView(df.View[str]):
    seat: int | str
    pile: int
    usable: list[str]

    @property
    def moves(self) -> list[str]:
        return self.usable

    def as_json(self) -> dict[str, Any]:
        return vars(self)

    def screen(self) -> df.Screen[str]:
        choices = tuple(df.Choice(name, move=name) for name in self.usable)
        return df.Screen("Your turn", (), (("Pile", str(self.pile)),), choices)


class MatchAnalyst(df.Analyst):
    endings = {"emptied": df.Label("Pile emptied", "#2f9e68"), "stuck": df.Label("Stuck", "#8f9bbf")}
    usual_players, reckless_bot = 2, "random"

    def usual_games(self, bots: Collection[str]) -> int:
        return 10_000

    def outcome(self, state: Match) -> df.Outcome:
        result = state.result()
        return df.Outcome(str(result.ending), result.rounds, result.winners, result.scores)

    def dealer(self, game: MatchGame, like: MatchGame) -> Callable[[Random], Match]:
        return game.start

    def main_setting(self, game: MatchGame) -> tuple[str, list[int]]:
        return "pile", [game.pile, game.pile + 1, game.pile + 2]
