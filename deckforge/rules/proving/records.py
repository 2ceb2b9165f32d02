"""Turns what the search found into an ordinary record, and plays a record beside its twin."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from deckforge.engine.chance import Chance
from deckforge.engine.game import Setup
from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.proving.readings import NO_CLAUSE
from deckforge.rules.proving.searching.trials import TriedGame
from deckforge.rules.proving.twins import TwinGames
from deckforge.rules.proving.variants import ProbedVariants
from deckforge.rules.running.luck import RecordedLuck, SameLuck, as_recorded
from deckforge.rules.running.moves import labels_of


def record_of(variants: ProbedVariants, trial: TriedGame) -> dict[str, Any]:
    """Each move lists those that were legal, so the replay also holds the probed game to the real one."""
    luck, moves = [each for entry in trial.tape for each in entry.luck], []
    variants.readings.start()
    games = TwinGames(variants, trial.setup, SameLuck(luck), NO_CLAUSE)
    for entry in trial.tape[1:]:
        question = games.machine.question
        assert question
        index = len(question[2]) if entry.option is None else question[2].index(entry.option)
        labels = labels_of(games.machine)
        moves.append({"seat": question[1], "move": labels[index], "legal": labels})
        games.answer(index)
    return _record(trial.setup, as_recorded(games.machine.numbering, luck), moves)


def played_again(
    variants: ProbedVariants, setup: Setup, record: Mapping[str, Any], kind: int, clause: int
) -> TwinGames | None:
    """As far as the first difference. None if the probed game cannot follow it. Raises WrongChance."""
    variants.readings.start((), kind)
    games = TwinGames(variants, setup, RecordedLuck(variants.program(setup).numbering, record), clause)
    return games if _follow(games, record["moves"]) else None


def with_todays_cards(
    variants: ProbedVariants, setup: Setup, record: Mapping[str, Any]
) -> dict[str, Any] | None:
    """An old record, with the cards that have been added since at the bottom of its shuffles."""
    numbering = variants.program(setup).numbering
    match record:
        case {"shuffles": list(shuffles), "moves": list(moves)} if isinstance(record.get("rolls", []), list):
            variants.readings.start()
            games = TwinGames(
                variants, setup, _OldLuck(numbering, shuffles, record.get("rolls", [])), NO_CLAUSE
            )
            if all(isinstance(move, dict) for move in moves) and _follow(games, moves):
                return _record(
                    setup, as_recorded(numbering, [each for _, luck in games.moves for each in luck]), moves
                )
    return None


def _record(setup: Setup, luck: Mapping[str, Any], moves: list[Any]) -> dict[str, Any]:
    return {"players": setup.players, "rules": dict(setup.rules), **luck, "moves": moves}


def _follow(games: TwinGames, moves: Sequence[Mapping[str, Any]]) -> bool:
    for move in moves:
        if games.difference:
            break
        if move.get("move") not in (labels := labels_of(games.machine)):
            return False
        games.answer(labels.index(move["move"]))
    return True


class _OldLuck(Chance):
    """It takes whatever it is given, since that comes from a file."""

    def __init__(self, numbering: Numbering, shuffles: list[Any], rolls: list[Any]) -> None:
        self._names, self._shuffles, self._rolls = numbering.names, iter(shuffles), iter(rolls)

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        match next(self._shuffles, None):
            case {"order": list(order)}:
                places = {each: place for place, each in enumerate(_numbered(list(map(str, order))))}
            case _:
                places = {}
        # As in a replay, the last of several copies is taken first.
        own = dict(zip(cards[::-1], _numbered([self._names[card] for card in cards[::-1]]), strict=True))
        return sorted(own, key=lambda card: places.get(own[card], len(places)))

    def roll(self, sides: int) -> int:
        number = next(self._rolls, 1)
        return number if type(number) is int and 1 <= number <= sides else 1


def _numbered(names: list[str]) -> list[tuple[str, int]]:
    seen, numbered = Counter[str](), []
    for name in names:
        seen[name] += 1
        numbered.append((name, seen[name]))
    return numbered
