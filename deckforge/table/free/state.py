"""A table with no rules in progress: anyone may do anything at any time, and it never ends by itself."""

from collections.abc import Mapping, Sequence
from copy import copy
from random import Random
from typing import Any, NamedTuple, Self

from deckforge import limits
from deckforge.engine.chance import shuffled
from deckforge.engine.events import Event, Seat
from deckforge.engine.game import Game, IllegalMove, MalformedMove, Result, State, Step
from deckforge.names import counted, listing
from deckforge.table.free.hands import Hands, Phrase, SeenCards
from deckforge.table.free.moves import read_free_move
from deckforge.table.free.spread import TableSpread
from deckforge.table.free.view import FreeView, scene_of

_MOST_UNDONE, _LINES_KEPT, _MOST_NAMED = 50, 200, 6
FreeMove = Mapping[str, Any]


class Faces(NamedTuple):
    """Each of these has an item for every card of the deck that has copies."""

    names: Sequence[str]
    backs: Sequence[int]


class _Deed(NamedTuple):
    number: int
    before: TableSpread
    line: Phrase


class FreeState(State[FreeMove]):
    def __init__(
        self, game: Game[FreeMove], faces: Faces, head: Mapping[str, Any], spread: TableSpread
    ) -> None:
        """`head` is how its record starts."""
        self.game, self._faces, self._head, self._spread = game, faces, head, spread
        self.to_move = tuple(range(1, game.players + 1))
        self._entries: tuple[Mapping[str, Any], ...] = ()
        self._log: tuple[Phrase, ...] = ()
        self._undoable: tuple[_Deed, ...] = ()

    @property
    def step(self) -> Step:
        return Step("play", 1)

    def legal_moves(self, seat: Seat) -> Sequence[FreeMove]:
        return ()

    def read_move(self, seat: Seat, entry: Mapping[str, Any]) -> FreeMove:
        return read_free_move(entry, self._spread, self.game.players)

    def time_out(self, rng: Random) -> None:
        """Nobody is waited for."""

    def apply(self, seat: Seat, move: FreeMove, rng: Random) -> None:
        luck = []
        if move["do"] == "shuffle":
            luck = shuffled(range(len(self._spread.cards[move["pile"]])), rng)
        elif move["do"] == "roll":
            luck = [rng.randint(1, move["sides"]) for _ in range(move["dice"])]
        self._make(int(seat), move, luck)

    def apply_recorded(self, entry: Mapping[str, Any]) -> None:
        seat, luck = entry.get("seat"), entry.get("luck", [])
        if type(seat) is not int or seat not in self.to_move:
            raise MalformedMove("a move needs the number of its seat", 'write it like "seat": 1', "seat")
        move = self.read_move(seat, {key: entry[key] for key in entry if key not in ("seat", "luck")})
        if not (
            isinstance(luck, list) and all(type(each) is int for each in luck) and self._fits(move, luck)
        ):
            raise IllegalMove("its luck does not fit it")
        self._make(seat, move, luck)

    def view(self, seat: Seat) -> FreeView:
        last = self._undoable[-1] if self._undoable else None
        return FreeView(
            seat, scene_of(self._spread, int(seat), self._faces.backs) | {"undo": last and last.number}
        )

    def result(self) -> Result:
        return Result(None, (), (0,) * self.game.players, 1)

    def story(self, seat: Seat | None = None, names: Mapping[Seat, str] | None = None) -> list[Event]:
        """Only its latest part."""

        def worded(part: str | int | SeenCards) -> str:
            if isinstance(part, int):
                return (names or {}).get(part, f"Seat {part}")
            if isinstance(part, str):
                return part
            if len(part.faces) <= _MOST_NAMED and (seat is None or part.seen_by & 1 << int(seat)):
                return listing(self._faces.names[face] for face in part.faces)
            return counted(len(part.faces), "card") if part.faces[1:] else "a card"

        return [
            Event("".join(map(worded, line)) + ".", line[0] if type(line[0]) is int else None, 1, None, {})
            for line in self._log
        ]

    def record(self) -> dict[str, Any]:
        return {**self._head, "moves": list(self._entries)}

    def copy(self) -> Self:
        return copy(self)

    def _fits(self, move: FreeMove, luck: list[int]) -> bool:
        if move["do"] == "shuffle":
            return sorted(luck) == list(range(len(self._spread.cards[move["pile"]])))
        if move["do"] == "roll":
            return len(luck) == move["dice"] and all(1 <= each <= move["sides"] for each in luck)
        return not luck

    def _make(self, seat: int, move: FreeMove, luck: list[int]) -> None:
        if len(self._entries) >= limits.GAME_MOVES:
            raise IllegalMove(
                f"this game has had {limits.GAME_MOVES:,} moves: ask the host to set up another"
            )
        if move["do"] == "undo":
            line = (seat, " undoes this: ", *self._undo(move["number"]))
        else:
            hands = Hands(self._spread.copy(), seat, self.game.players, luck)
            deed = hands.return_ if move["do"] == "return" else getattr(hands, move["do"].replace(" ", "_"))
            line = (seat, " ", *deed(**{key: value for key, value in move.items() if key != "do"}))
            self._undoable = (*self._undoable, _Deed(len(self._entries) + 1, self._spread, line))[
                -_MOST_UNDONE:
            ]
            self._spread = hands.spread
        self._log = (*self._log, line)[-_LINES_KEPT:]
        self._entries += ({"seat": seat, **move, **({"luck": luck} if luck else {})},)

    def _undo(self, number: int) -> Phrase:
        if not self._undoable or self._undoable[-1].number != number:
            raise IllegalMove("that is no longer the last move")
        last, handles = self._undoable[-1], self._spread.handles
        self._undoable, self._spread = self._undoable[:-1], last.before.copy()
        self._spread.handles = handles  # A handle that was once another card's is never given out again.
        return last.line
