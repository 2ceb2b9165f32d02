"""Makes cards from the entries of `cards:`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from deckforge import limits
from deckforge.deck.families import expanded
from deckforge.deck.fields import Field, to_number_format
from deckforge.deck.model import CARD_SETTINGS, STANDARD_FIELDS, Card, to_piece
from deckforge.deck.parsing.convert import to_text, wrong
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import Finding, Note, Place
from deckforge.names import closest, default_id, fold_key, id_with_marks

_CONVERTERS = {name: key.convert for name, key in STANDARD_FIELDS.items() if name != "deckforge"}


class CardReader:
    def __init__(
        self,
        entries: Iterable[tuple[Any, Place]],
        defaults: Table,
        declared: Mapping[str, Field],
        ruleset_fields: Iterable[str],
        findings: list[Finding],
    ) -> None:
        private = {fold_key(name) for name, field in declared.items() if field.public is False}
        self.entries = expanded(entries, Reader(findings), private)
        self.declared, self.findings = declared, findings
        tables = [defaults, *(entry for entry, _ in self.entries if isinstance(entry, Table))]
        self.spellings = _proper_spellings(tables, (*declared, *ruleset_fields, *STANDARD_FIELDS))
        self.proper_keys = frozenset(self.spellings.values())
        self.defaults = Reader(findings).respelled(defaults, self.spellings)
        self.default_fields = self.fields_of(self.defaults, Reader(findings))

    def read(self) -> tuple[Card, ...]:
        by_id: dict[str, Card] = {}
        printed = 0
        for entry, place in self.entries:
            if not (card := self.card(entry, place)):
                continue
            if card.id in by_id:
                card = with_distinct_id(card, by_id[card.id])
            if by_id.setdefault(card.id, card) is not card:
                self.findings.append(_duplicate_id(by_id[card.id], card))
            if (printed := printed + card.copies) > limits.PRINTED_CARDS:
                message = f"with this card, the deck is over the limit of {limits.PRINTED_CARDS:,} copies"
                self.findings.append(Finding("limit", message, card.place_of("copies"), "use fewer copies"))
                break
        return tuple(by_id.values())

    def card(self, entry: Any, place: Place) -> Card | None:
        reader = Reader(self.findings)
        if not isinstance(entry, Table):
            hint = 'start each card with "- name: ", with a space after the colon'
            reader.report(wrong(entry, "a set of fields", hint).at(place, "a card"))
            return None
        if not self.proper_keys.issuperset(entry):
            entry = reader.respelled(entry, self.spellings)
        fields = self.fields_of(entry, reader)
        name = " ".join(fields.get("name", "").split())
        if not name:
            if entry.get("name") in (None, ""):
                reader.report(_nameless(entry))
            return None
        card_id = fields.get("id") or default_id(name)
        fields = {"name": name, "id": card_id, "copies": 1} | self.default_fields | fields
        fields["name"], fields["id"] = name, card_id
        return Card(name, card_id, fields["copies"], fields, entry, self.defaults)

    def fields_of(self, table: Table, reader: Reader) -> dict[str, Any]:
        fields = {}
        for key, value in table.items():
            if key in _CONVERTERS:
                if type(value) is not str or _CONVERTERS[key] is not to_text:
                    value = reader.get(table, key, _CONVERTERS[key], None)
            elif key == "deckforge":
                value = _card_settings(table, reader)
            elif key in self.declared and value is not None:
                value = self.declared[key].interpret(value)
            if value is not None:
                fields[key] = value
        for key, code in fields["deckforge"].get("formats", {}).items() if "deckforge" in fields else ():
            if key in fields and key not in STANDARD_FIELDS:
                fields[key] = self.declared.get(key, Field()).interpret(table[key], code)
        return fields


def with_distinct_id(card: Card, earlier: Card) -> Card:
    """With an id of its own, if its name only seems the same. So adding a card never changes another's id."""
    card_id = id_with_marks(card.name)
    if card.entry.get("id") or card_id == id_with_marks(earlier.name) or default_id(earlier.name) != card.id:
        return card
    card_id = f"{card_id}-2" if card_id == card.id else card_id
    return replace(card.with_fields(id=card_id), id=card_id)


def _proper_spellings(tables: list[Table], known: Iterable[str]) -> dict[str, str]:
    """`Cost` on one card and `cost` on the rest are one field, unless some card has both."""
    shapes = Counter(tuple(table) for table in tables)
    uses: Counter[str] = Counter()
    distinct = set()
    for keys, count in shapes.items():
        uses.update(dict.fromkeys(keys, count))
        distinct |= {key for key, times in Counter(map(fold_key, keys)).items() if times > 1}
    commonest = {fold_key(key): key for key, _ in reversed(uses.most_common())}
    spellings = {folded: key for folded, key in commonest.items() if folded not in distinct}
    return spellings | {fold_key(key): key for key in known}


def _card_settings(card: Table, reader: Reader) -> Table:
    settings = reader.table(card, "deckforge", "deckforge: {ignore: {some-code: the reason}}")
    settings = reader.known_keys(settings, CARD_SETTINGS, "a card's deckforge settings")
    if "ignore" in settings:
        settings["ignore"] = reader.table(settings, "ignore", "ignore: {some-code: the reason}")
    if "piece" in settings:
        settings["piece"] = reader.get(settings, "piece", to_piece, None)
    if "formats" in settings:
        codes = settings["formats"] = reader.table(settings, "formats", 'formats: {chance: "0%"}')
        codes.update({key: reader.get(codes, key, to_number_format, None) for key in codes})
    return settings


def _nameless(entry: Table) -> Finding:
    meant = closest("name", entry) or next((key for key in entry if fold_key(key) == "title"), "name")
    hint = "add a line like name: Dragon" if meant == "name" else f'write "name" in place of "{meant}"'
    return Finding("missing-key", "this card has no name", entry.key_place(meant), hint)


def _duplicate_id(first: Card, second: Card) -> Finding:
    earlier, later = first.place_of("id"), second.place_of("id")
    if earlier.cell or later.cell:
        both = f"at {earlier} and {later}"
    else:
        other = f"line {earlier.line}" if earlier.source is later.source else str(earlier)
        both = f"on {other} and line {later.line}"
    return Finding(
        "duplicate-id",
        f'the cards {both} have the same id, "{first.id}"',
        later,
        "rename one or give it an id of its own; for two of the same card, write copies: 2",
        notes=(Note("the other card is here", earlier),),
    )
