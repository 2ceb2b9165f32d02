"""One entry that stands for many cards: `deckforge: {each: {suit: [...], rank: [...]}}`."""

import math
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.convert import wrong
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Items, Table, number_or_text, spelling
from deckforge.findings.finding import DeckError, Finding, Place
from deckforge.names import default_id, fold_key, suggest

_SLOT = re.compile(r"\{\{\s*(?:card\.)?([^\W\d][\w-]*)\s*\}\}")
_RANGE = re.compile(r"(-?[0-9]{1,6}) *\.\. *(-?[0-9]{1,6})")
_EXAMPLE = "each: {suit: [Sun, Moon], rank: [1..9, Queen]}"


def expanded(
    entries: Iterable[tuple[Any, Place]], reader: Reader, private: Collection[str]
) -> list[tuple[Any, Place]]:
    """`private` are the fields, by `fold_key`, whose values must not show in an id."""
    result: list[tuple[Any, Place]] = []
    budget = _Budget()
    for entry, place in entries:
        settings = entry.get("deckforge") if isinstance(entry, Table) else None
        if isinstance(settings, Table) and (
            key := next((k for k in settings if fold_key(k) == "each"), None)
        ):
            result += ((member, place) for member in _Family(entry, key, reader, budget).members(private))
        else:
            result.append((entry, place))
    return result


class _Budget:
    """For the whole deck, as a few lines could otherwise ask for millions of cards."""

    def __init__(self) -> None:
        self.left = {
            "cards": limits.FAMILY_CARDS,
            "values": limits.YAML_VALUES,
            "characters": limits.YAML_BYTES,
        }
        self.whole = dict(self.left)

    def spend(self, what: str, amount: int, place: Place) -> None:
        self.left[what] -= amount
        if self.left[what] < 0:
            message = f"each makes more than the limit of {self.whole[what]:,} {what} in this deck"
            raise DeckError(Finding("limit", message, place, "use shorter lists"))


class _Family:
    def __init__(self, entry: Table, key: str, reader: Reader, budget: _Budget) -> None:
        self.entry, self.key, self.reader, self.budget = entry, key, reader, budget
        self.place = entry["deckforge"].key_place(key)
        self.each = reader.table(entry["deckforge"], key, _EXAMPLE)
        self.unknown: dict[str, Place] = {}

    def members(self, private: Collection[str]) -> Iterator[Table]:
        choices = [self._choices(field) for field in self.each]
        self.budget.spend("cards", math.prod(map(len, choices)), self.place)
        known = {key for options in choices for option in options for key in option}
        members = [self._member(combination, known) for combination in product(*choices)]
        ids = [
            spelling(member.get("id")) or default_id(spelling(member.get("name"))) for member, _ in members
        ]
        alike = len(set(ids)) < len(ids)
        is_secret = any(fold_key(next(iter(option))) in private for options in choices for option in options)
        for number, ((member, chosen), card_id) in enumerate(zip(members, ids, strict=True), 1):
            if alike and "name" in member:
                member["id"] = f"{card_id}-{number if is_secret else default_id(chosen)}"
                member.spans.setdefault("id", member.spans["name"])
            yield member
        for name, place in self.unknown.items():
            message = f'there is no "{name}" under this card\'s each'
            self.reader.report(Finding("unknown-field", message, place, suggest(name, sorted(known))))

    def _choices(self, field: str) -> list[Table]:
        """Each is the fields that it sets."""
        value, choices = self.each[field], []
        key_span = self.each.spans[field][:2]
        spans = value.spans if isinstance(value, Items) else [self.each.spans[field][2:]]
        for item, span in zip(value if isinstance(value, Items) else [value], spans, strict=True):
            if isinstance(item, Table) and item:
                choices.append(item)
                continue
            for one in self._counted(item):
                choices.append(choice := Table(self.each.source, *span))
                choice[field], choice.spans[field] = one, (*key_span, *span)
        if value is None or not choices:
            fault = wrong(None, "a list of values", f"write it like {_EXAMPLE}")
            self.reader.report(fault.at(self.each.key_place(field), field))
        return choices

    def _counted(self, item: Any) -> Iterable[Any]:
        if not (isinstance(item, str) and (match := _RANGE.fullmatch(item))):
            return [item]
        first, last = int(match[1]), int(match[2])
        self.budget.spend("values", 10 * abs(last - first), self.place)
        return range(first, last + 1) if first <= last else range(first, last - 1, -1)

    def _member(self, combination: tuple[Table, ...], known: set[str]) -> tuple[Table, str]:
        """The card, and words that tell it from the others."""
        values: dict[str, Any] = dict.fromkeys(known)
        for choice in combination:
            values |= choice
        member = Table(self.entry.source, self.entry.start, self.entry.end)
        for table in (self.entry, *combination):
            for key in table:
                member.take(table, key)
                member[key] = self._filled(
                    table[key], values, table.place_of(key), self.key * (key == "deckforge")
                )
        if not member["deckforge"]:
            del member["deckforge"]
        return member, " ".join(spelling(next(iter(choice.values()))) for choice in combination)

    def _filled(self, value: Any, values: dict[str, Any], place: Place, leave_out: str = "") -> Any:
        self.budget.spend("values", 2, self.place)
        if isinstance(value, Table):
            table = Table(value.source, value.start, value.end)
            table.spans = dict(value.spans)
            table.update(
                (k, self._filled(v, values, value.place_of(k))) for k, v in value.items() if k != leave_out
            )
            return table
        if isinstance(value, Items):
            items = Items(value.source, value.start, value.end)
            items.spans = value.spans
            items += (self._filled(item, values, value.place_of(n)) for n, item in enumerate(value))
            return items
        if not isinstance(value, str) or "{{" not in value:
            return value

        def fill(slot: re.Match[str]) -> str:
            if slot[1] not in values:
                self.unknown.setdefault(slot[1], place)
            self.budget.spend("characters", len(text := spelling(values.get(slot[1]))), self.place)
            return text

        self.budget.spend("characters", len(value), self.place)
        return number_or_text(_SLOT.sub(fill, value).strip())
