"""Carries what was added to cards.yaml by hand into the cards that an update writes anew."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from deckforge.deck.parsing.convert import describe
from deckforge.deck.parsing.values import Table, spelling
from deckforge.findings.finding import Finding, Place
from deckforge.importing.last_import import LastImport, digest
from deckforge.importing.matching import Entry, matches
from deckforge.names import default_id, fold, fold_key, listing

_MOVE_IT = (
    "if its row was renamed, give it the new name here too; if it has left the game, delete it here; "
    'to keep it, move it below the line "Cards below this line are your own"'
)


def id_of(entry: Entry) -> str:
    return spelling(entry.get("id")) or default_id(spelling(entry.get("name")))


@dataclass
class MergedCards:
    cards: list[Entry] = field(default_factory=list)
    imported: dict[str, Entry] = field(default_factory=dict)
    """By id, what the spreadsheet gives each."""
    new_ids: dict[str, str] = field(default_factory=dict)
    """By the ids that the cards had."""


class HandEdits:
    def __init__(
        self, written: Sequence[Table], last: LastImport, from_sheet: Collection[str], findings: list[Finding]
    ) -> None:
        """`written` are the cards that are to be replaced. `from_sheet` are the fields that columns give."""
        self.written, self.last, self.from_sheet, self.findings = written, last, from_sheet, findings
        proper = {fold_key(key): key for key in ("name", "id", "art", "copies", "deckforge", *from_sheet)}
        self.old = [
            {proper.get(fold_key(key), key): value for key, value in card.items() if value is not None}
            for card in written
        ]

    def merged(
        self, rows: Sequence[Entry], guessed_art: Collection[int], taken_ids: Collection[str]
    ) -> MergedCards:
        """`guessed_art` are the rows whose picture no cell names. Adds an error for what would be lost."""
        added = {index for index in range(len(self.old)) if self._is_own_card(index)}
        pairs, result = matches(self.old, rows, self.from_sheet, added), MergedCards()
        matched = set(pairs.values())
        left = [index for index in range(len(self.old)) if index not in matched]
        own = [self.old[index] for index in left if index in added]
        for index in (index for index in left if index not in added):
            self._refuse_to_lose(index, "has no row in the spreadsheet that is surely its own", _MOVE_IT)
        ids = self._ids(rows, pairs, {*taken_ids, *map(id_of, own)})
        for number, (row, card_id) in enumerate(zip(rows, ids, strict=True)):
            card = {key: value for key, value in row.items() if key != "id" or value == card_id}
            card |= {"id": card_id} if card_id != id_of(card) else {}
            result.imported[card_id] = dict(card)
            if number in pairs:
                result.new_ids[id_of(self.old[pairs[number]])] = card_id
                self._carry_over(pairs[number], card, number in guessed_art)
            result.cards.append(card)
        result.cards += own
        return result

    def refuse_to_link(self) -> list[Entry]:
        """Gives the cards that were added by hand, which a linked deck can keep."""
        hint = "add that to the spreadsheet, and delete it here; or leave out --link"
        for index in (index for index in range(len(self.old)) if not self._is_own_card(index)):
            self._refuse_to_lose(index, "is to be read from the spreadsheet", hint)
        return [card for index, card in enumerate(self.old) if self._is_own_card(index)]

    def _is_own_card(self, index: int) -> bool:
        return self.last.cards is not None and id_of(self.old[index]) not in self.last.cards

    def _by_hand(self, index: int) -> dict[str, Any]:
        card = self.old[index]
        if self.last.cards is None:
            by_hand = {key: value for key, value in card.items() if key not in (*self.from_sheet, "name")}
        else:
            imported = self.last.cards.get(id_of(card), {"name": digest(card["name"])})
            by_hand = {key: value for key, value in card.items() if imported.get(key) != digest(value)}
        by_hand.pop("id", None)
        settings = {key: value for key, value in by_hand.pop("deckforge", {}).items() if key != "formats"}
        return by_hand | ({"deckforge": settings} if settings else {})

    def _place(self, index: int, key: str) -> Place:
        card = self.written[index]
        return card.place_of(next((own for own in card if fold_key(own) == fold_key(key)), "name"))

    def _refuse_to_lose(self, index: int, why: str, hint: str) -> None:
        if by_hand := self._by_hand(index):
            name = self.old[index]["name"]
            message = f'"{name}" {why}, so the {listing(by_hand)} that you gave it would be lost'
            self.findings.append(Finding("lost-work", message, self._place(index, next(iter(by_hand))), hint))

    def _carry_over(self, index: int, card: dict[str, Any], art_is_guessed: bool) -> None:
        old, by_hand = self.old[index], self._by_hand(index)
        if by_hand and fold(spelling(old["name"])) != fold(card["name"]):
            message = (
                f'"{old["name"]}" is taken to be renamed "{card["name"]}", and keeps its {listing(by_hand)}'
            )
            self._warn("renamed-card", message, "if it is another card, delete that from it in cards.yaml")
        for key, value in by_hand.items():
            if key == "deckforge":
                card[key] = card.get(key, {}) | value
            elif key not in card or (key == "art" and art_is_guessed):
                card[key] = value
            elif digest(value) != digest(card[key]):
                yours = f"yours, which was {describe(value)}"
                message = f'on "{card["name"]}", the {key} in the spreadsheet replaces {yours}'
                self._warn("replaced-edit", message, "to keep such a change, make it in the spreadsheet")
        if self.last.cards is None and (blank := [key for key in old if key not in card and key != "id"]):
            message = f'"{card["name"]}" loses its {listing(blank)}, which the spreadsheet does not give it'
            self._warn("replaced-edit", message, "if you had added that by hand, copy it from the backup")

    def _warn(self, code: str, message: str, hint: str) -> None:
        self.findings.append(Finding(code, message, hint=hint, severity="warning"))

    def _ids(self, rows: Sequence[Entry], pairs: dict[int, int], taken: set[str]) -> list[str]:
        """A card keeps its id wherever its row goes, unless the id came from a name that it no longer has."""
        if "id" in self.from_sheet:
            return [*map(id_of, rows)]
        kept = {}
        for number, index in pairs.items():
            old = self.old[index]
            usual = default_id(spelling(old["name"]))
            if usual == default_id(rows[number]["name"]) or not re.fullmatch(
                rf"{re.escape(usual)}(-\d+)?", id_of(old)
            ):
                kept[number] = id_of(old)
        taken |= set(kept.values())
        for number, row in enumerate(rows):
            card_id, repeat = id_of(row), 1
            while number not in kept and card_id in taken:
                card_id = f"{default_id(row['name'])}-{(repeat := repeat + 1)}"
            taken.add(kept.setdefault(number, card_id))
        return [kept[number] for number in range(len(rows))]
