"""What has happened in a game, as typed facts. Every seat may know them all."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from deckforge.engine.events import CardPlayed, Fact
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.deeds import Answered, SentenceDeed, TargetMoved, TracksMoved
from deckforge.games.singularity.history import NO_MOVE, Turn
from deckforge.games.singularity.rules import LEAVE, REDRAW, Move, SentenceAnswer


@dataclass(slots=True)
class BoardChanged(CardPlayed):
    move: Move
    before: Board
    after: Board
    is_by_sentence: bool = False
    """Whether a sentence had it played, so that it is not a turn's own card."""
    then: tuple[SentenceDeed, ...] = ()
    """What the card's own sentences did before the next move."""


@dataclass(slots=True)
class PutUnder(Fact):
    """The world turned up a card that it could not play."""

    number: int
    forbidden_by: str = ""
    """The sentence, if one is why."""


@dataclass(slots=True)
class Redrew(Fact):
    cards: int


@dataclass(slots=True)
class LeftGame(Fact):
    pass


def facts_of(turns: Iterable[Turn], board: Board) -> Iterator[Fact]:
    """One for each turn and for each thing that a sentence did, from the opening board on."""
    rules = board.rules
    for seat, move, after, number, order, deeds, _ in turns:
        if move == NO_MOVE:
            yield from deeds
            board = after or board
        elif isinstance(move, SentenceAnswer):
            continue  # It is the first of the deeds that follow.
        elif move == LEAVE:
            yield LeftGame(seat, number)
        elif move == REDRAW:
            yield Redrew(seat, number, min(rules.settings.hand, len(order or ())))
        elif after is None:
            yield from deeds or (PutUnder(seat, number, move[0]),)
        else:
            yield BoardChanged(seat, number, rules.cards[move[0]].name, move, board, after)
            board = after


def grouped(facts: Iterable[Fact]) -> list[Fact]:
    """What one card's sentences do between two moves becomes one fact, with its play if it has one."""
    found: list[Fact] = []
    for fact in facts:
        last = found[-1] if found else None
        if (
            isinstance(fact, SentenceDeed)
            and isinstance(last, BoardChanged | SentenceDeed)
            and _goes_with(fact, last)
        ):
            found[-1] = replace(last, then=(*last.then, fact))
        else:
            found.append(fact)
    return found


def _goes_with(deed: SentenceDeed, earlier: BoardChanged | SentenceDeed) -> bool:
    if isinstance(deed, Answered) or earlier.round != deed.round:
        return False
    if deed.source is None:
        return isinstance(deed, TracksMoved | TargetMoved)
    return deed.source == (earlier.move[0] if isinstance(earlier, BoardChanged) else earlier.source)
