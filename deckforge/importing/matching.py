"""Pairs the cards in cards.yaml with a changed spreadsheet's rows, which may be re-sorted or renamed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from deckforge.deck.parsing.values import spelling
from deckforge.names import fold

Entry = Mapping[str, Any]

_MOST_COMPARISONS = 250_000
_ALIKE_NAMES = 0.6


def matches(
    old: Sequence[Entry], new: Sequence[Entry], from_sheet: Collection[str], own: Collection[int]
) -> dict[int, int]:
    """For each row's index, its card's. A card that could be either of two rows is matched with neither.

    The `own` cards were added by hand, so no row can be one of them renamed.
    """
    fields = [field for field in from_sheet if field not in ("name", "id")]
    pairs: dict[int, int] = {}

    def groups(key: Callable[[Entry], Hashable]) -> list[tuple[list[int], list[int]]]:
        found: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (entries, taken) in enumerate(((new, pairs), (old, set(pairs.values())))):
            for index, entry in enumerate(entries):
                if index not in taken and (value := key(entry)):
                    found[value][side].append(index)
        return [(rows, cards) for rows, cards in found.values() if rows and cards]

    def cells(entry: Entry) -> tuple[str, ...]:
        return tuple(spelling(entry.get(field)).strip() for field in fields)

    def agreement(row: int, card: int) -> float:
        filled = [(a, b) for a, b in zip(cells(new[row]), cells(old[card]), strict=True) if a or b]
        return sum(a == b for a, b in filled) / max(len(filled), 1)

    def likeness_if_renamed(row: int, card: int) -> float:
        if (share := agreement(row, card)) < 0.5 and fields:
            return 0
        one, other = _name(new[row]), _name(old[card])
        names = 1 if one in other or other in one else SequenceMatcher(None, one[:80], other[:80]).ratio()
        tells = share == 1 and any(field in new[row] for field in fields if field not in ("copies", "sheet"))
        return share + names if tells or names >= _ALIKE_NAMES else 0

    exact = (
        lambda entry: (_name(entry), cells(entry)),
        lambda entry: "id" in from_sheet and spelling(entry.get("id")),
    )
    for key in exact:
        for rows, cards in groups(key):
            pairs.update(zip(rows, cards, strict=False))
    for rows, cards in groups(_name):
        pairs |= _surest(rows, cards, lambda row, card: 1 + agreement(row, card))
    for rows, cards in groups(lambda entry: True):
        pairs |= _surest(rows, [card for card in cards if card not in own], likeness_if_renamed)
    return pairs


def _name(entry: Entry) -> str:
    return fold(spelling(entry.get("name")))


def _surest(rows: list[int], cards: list[int], likeness: Callable[[int, int], float]) -> dict[int, int]:
    """Best first. Rows and cards that tie for each other are left out."""
    if len(rows) * len(cards) > _MOST_COMPARISONS:
        return {}
    by_score = defaultdict[float, list[tuple[int, int]]](list)
    for row in rows:
        for card in cards:
            by_score[likeness(row, card)].append((row, card))
    pairs: dict[int, int] = {}
    free_rows, free_cards = set(rows), set(cards)
    for score in sorted(by_score.keys() - {0}, reverse=True):
        open_pairs = [(row, card) for row, card in by_score[score] if row in free_rows and card in free_cards]
        row_uses, card_uses = Counter(row for row, _ in open_pairs), Counter(card for _, card in open_pairs)
        pairs |= {row: card for row, card in open_pairs if row_uses[row] == card_uses[card] == 1}
        free_rows -= row_uses.keys()
        free_cards -= card_uses.keys()
    return pairs
