"""Chance as a record gives it, and as it is written into one."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from deckforge.engine.chance import Chance, RandomChance, WrongChance, difference
from deckforge.engine.game import BadSetup
from deckforge.names import fold
from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.running.moves import zone_name

_SHUFFLE = 'write each like {"pile": "deck", "seat": 2, "order": ["A Card", …]}'


class SameLuck(Chance):
    """What a game has already had, to play it again."""

    def __init__(self, luck: Sequence[tuple[int | None, Any]]) -> None:
        self._luck = iter(luck)

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        return next(self._luck)[1]  # type: ignore[no-any-return]

    def roll(self, sides: int) -> int:
        return next(self._luck)[1]  # type: ignore[no-any-return]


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
        if sorted(names) != sorted(fold(numbering.names[card]) for card in cards):
            spelt = [
                *dict.fromkeys(
                    [
                        *(numbering.names[card] for card in cards),
                        *(str(name)[:60] for name in given["order"] if fold(str(name)) not in by_name),
                    ]
                )
            ]
            number = {fold(name): at for at, name in enumerate(spelt)}
            wrong = difference(
                [number[name[:60]] for name in names if name[:60] in number],
                [number[fold(numbering.names[card])] for card in cards],
                spelt.__getitem__,
            )
            raise WrongChance(
                f"shuffle {index + 1} of the record must hold the cards of {where}, but {wrong}"
            )
        return [by_name[name].pop() for name in names]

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


def as_recorded(numbering: Numbering, luck: Sequence[tuple[int | None, Any]]) -> dict[str, Any]:
    shuffles = [
        {
            "pile": getattr(numbering.zones[pile], "name", ""),
            **({"seat": seat} if (seat := numbering.zone_seats[pile]) else {}),
            "order": [numbering.names[card] for card in order],
        }
        for pile, order in luck
        if pile is not None
    ]
    rolls = [number for pile, number in luck if pile is None]
    return {"shuffles": shuffles} | ({"rolls": rolls} if rolls else {})
