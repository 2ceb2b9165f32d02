"""The figures with which the front page presents a game, as the side of its box would."""

import re
from collections.abc import Iterator
from typing import Any

from deckforge.deck.parsing.values import spelling
from deckforge.rulebook.book import Book


def at_a_glance(book: Book) -> Iterator[dict[str, str]]:
    """Each has a `label` and a `value`. The deck's own figure for the players wins over its ruleset's."""
    game, ruleset, say = book.values["game"], book.values["ruleset"], book.say
    bounds = ruleset.get("fewest_players"), ruleset.get("most_players")
    players = "–".join(map(str, sorted(set(bounds)))) if all(type(n) is int for n in bounds) else ""
    copies = sum(card.copies for card in book.catalog.gallery)
    figures = {
        say("Players"): _short(game.get("players")) or players,
        say("Minutes"): _short(game.get("minutes")),
        say("Age"): _short(game.get("age")),
        say("{capital_noun}s"): str(copies) if copies > 1 else "",
    }
    return ({"label": label, "value": value} for label, value in figures.items() if value)


def longest_word(title: str) -> int:
    """In letters. Chinese and Japanese, from U+2E80 on, can break anywhere."""
    return max(map(len, re.findall(r"[^\s\-\u2e80-\U0010ffff]+", title)), default=1)


def _short(value: Any) -> str:
    """A layout may use the same key for something else, such as a list of the players' colours."""
    return spelling(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""
