"""Chance as a record gives it, and as it is written into one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from deckforge.engine.chance import Chance, RandomChance, WrongChance, difference
from deckforge.engine.game import BadSetup
from deckforge.names import fold
from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.running.moves import zone_name

_LONGEST_QUOTED = 60
_SHUFFLE = 'write each like {"pile": "deck", "seat": 2, "order": ["A Card", …]}'


class SameLuck(Chance):
    """What a game has already had, to play it again."""

    def __init__(self, luck: Sequence[tuple[int | None, Any]]) -> None:
        self._luck = iter(luck)

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        return list(next(self._luck)[1])

    def roll(self, sides: int) -> int:
        return int(next(self._luck)[1])


class RecordedLuck(Chance):
    """A record's `shuffles` and `rolls`. Those of a scenario run out into chance that is always the same."""

    def __init__(self, numbering: Numbering, record: Mapping[str, Any], may_run_out: bool = False) -> None:
        """Raises BadSetup."""
        self._numbering, self._may_run_out = numbering, may_run_out
        self._shuffles, self._rolls = record.get("shuffles") or [], record.get("rolls") or []
        self.used = (0, 0)
        if not isinstance(self._rolls, list) or not all(type(each) is int for each in self._rolls):
            raise BadSetup("rolls must be a list of whole numbers", 'write it like "rolls": [3, 6]', "rolls")
        if not isinstance(self._shuffles, list):
            raise BadSetup("shuffles must be a list", _SHUFFLE, "shuffles")
        for index, each in enumerate(self._shuffles):
            if not (
                isinstance(each, Mapping)
                and isinstance(each.get("pile"), str)
                and isinstance(each.get("order"), list)
            ):
                raise BadSetup(
                    f'shuffle {index + 1} needs a "pile" and an "order"', _SHUFFLE, "shuffles", index
                )

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        numbering, index = self._numbering, self.used[0]
        zone, where = numbering.zones[pile], zone_name(numbering, pile)
        self.used = (index + 1, self.used[1])
        if index >= len(self._shuffles):
            return self._further(f"the record has no shuffle {index + 1}, which {where} needs").shuffle(cards)
        given = self._shuffles[index]
        if (
            not zone
            or fold(given["pile"]) != fold(zone.name)
            or (given.get("seat") or 0) != numbering.zone_seats[pile]
        ):
            raise WrongChance(f"shuffle {index + 1} of the record must be of {where}")
        by_name: dict[str, list[int]] = {}
        for card in cards:
            by_name.setdefault(fold(numbering.names[card]), []).append(card)
        names = [fold(str(name)) for name in given["order"]]
        if Counter(names) != {name: len(copies) for name, copies in by_name.items()}:
            wrong = _difference(numbering, cards, given["order"])
            raise WrongChance(
                f"shuffle {index + 1} of the record must hold the cards of {where}, but {wrong}"
            )
        return _by_copies(numbering, by_name, names, given.get("copies")) or [
            by_name[name].pop() for name in names
        ]

    def roll(self, sides: int) -> int:
        index = self.used[1]
        self.used = (self.used[0], index + 1)
        if index >= len(self._rolls):
            return self._further(f"the record has no roll {index + 1}").roll(sides)
        if not 1 <= self._rolls[index] <= sides:
            raise WrongChance(f"roll {index + 1} of the record must be from 1 to {sides}")
        return int(self._rolls[index])

    def _further(self, lack: str) -> Chance:
        if not self._may_run_out:
            raise WrongChance(lack)
        return RandomChance(Random(sum(self.used)))


def _difference(numbering: Numbering, cards: Sequence[int], order: list[Any]) -> str:
    real, given = [numbering.names[card] for card in cards], [str(name) for name in order]
    spellings = {fold(name): name[:_LONGEST_QUOTED] for name in (*given, *real)}
    numbers, spelt = {name: number for number, name in enumerate(spellings)}, list(spellings.values())
    has, needs = ([numbers[fold(name)] for name in names] for names in (given, real))
    return difference(has, needs, spelt.__getitem__)


def _by_copies(
    numbering: Numbering, by_name: dict[str, list[int]], names: list[str], copies: Any
) -> list[int]:
    """The order, if `copies` says of each card which of its copies it is. Otherwise any copy will do."""
    if (
        not isinstance(copies, list)
        or len(copies) != len(names)
        or not all(type(each) is int for each in copies)
    ):
        return []
    numbered = {
        (name, numbering.copy_number(card)): card for name, cards in by_name.items() for card in cards
    }
    wanted = list(zip(names, copies, strict=True))
    return [numbered[each] for each in wanted] if {*wanted} == numbered.keys() else []


def as_recorded(numbering: Numbering, luck: Sequence[tuple[int | None, Any]]) -> dict[str, Any]:
    record = {"shuffles": [_shuffle(numbering, pile, order) for pile, order in luck if pile is not None]}
    rolls = [number for pile, number in luck if pile is None]
    return record | {"rolls": rolls} if rolls else record


def _shuffle(numbering: Numbering, pile: int, order: list[int]) -> dict[str, Any]:
    zone, names = numbering.zones[pile], [numbering.names[card] for card in order]
    shuffle: dict[str, Any] = {"pile": zone.name if zone else ""}
    if seat := numbering.zone_seats[pile]:
        shuffle["seat"] = seat
    shuffle["order"] = names
    # Copies can differ, as in who owns them or what is on them.
    if len({*names}) < len(names):
        shuffle["copies"] = [numbering.copy_number(card) for card in order]
    return shuffle
