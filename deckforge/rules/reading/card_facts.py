"""Makes the cards' names and fields into words that sentences can use."""

import re
from collections.abc import Sequence
from typing import Any

from deckforge import limits
from deckforge.deck import markup
from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.parsing.values import spelling
from deckforge.names import fold
from deckforge.rules.meaning.glossary import CardNoun, Glossary, Trait
from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.values import Constant, IsKind, Named

_A_WORD = re.compile(r"[^\W\d_][\w'’-]*(?: [\w'’-]+){0,3}")
_BETWEEN_WORDS = re.compile(r"\s*[,/;·•|]\s*|\s+[-–—]\s+|\s*—\s*")
_MEMBER = Named(2, "card")


def spoken(name: str) -> str:
    return name.replace("_", " ")


def parts_of(value: Any) -> list[str]:
    """ "Action – Attack" is two words."""
    items = value if isinstance(value, list | tuple) else [value]
    return [part for item in items for part in _BETWEEN_WORDS.split(markup.plain(spelling(item))) if part]


def add_cards(game: Glossary, deck: Deck, cards: Sequence[Card]) -> None:
    game.cards = [card.name for card in cards]
    kind_of = {fold(card.name): kind for kind, card in enumerate(cards)}
    for card in deck.cards:
        # One with no copies can still be named, and is then never found.
        kinds = frozenset([kind_of[fold(card.name)]] if fold(card.name) in kind_of else [])
        is_number = not any(each.isalpha() for each in card.name)
        noun = CardNoun(card.name, _MEMBER, IsKind(_MEMBER, kinds, card.name))
        game.lexicon.add(markup.escape(card.name), "NUMBERED_NAME" if is_number else "NAME", noun)
    for name in deck.field_names:
        if name not in (*STANDARD_FIELDS, "does"):
            _add_field(game, deck, name, [card.fields.get(name) for card in cards])
    if "worth" not in game.fields:
        _add_field(game, deck, "worth", [0] * len(cards))


def _add_field(game: Glossary, deck: Deck, name: str, values: list[Any]) -> None:
    given, said = [value for value in values if value not in (None, "")], spoken(name)
    if given and all(isinstance(value, bool) for value in given):
        game.fields[said] = field = CardField(said, [int(bool(value)) for value in values], is_keyword=True)
        game.lexicon.add(said, "TRAIT", Trait(said, field))
        return
    if all(isinstance(value, int) and abs(value) <= limits.GAME_NUMBER for value in given):
        field = CardField(said, [int(value or 0) for value in values])
    elif all(_A_WORD.fullmatch(part) or part.isdecimal() for value in given for part in parts_of(value)):
        field = _of_words(game, said, values, deck.fields[name].of if name in deck.fields else ())
    else:
        return
    game.fields[said.casefold()] = field
    game.lexicon.add(said, "FIELD", field)


def _of_words(game: Glossary, name: str, values: list[Any], declared: Sequence[str]) -> CardField:
    """They rank in the order of `of:`, or else as they first appear."""
    words = [parts_of(value) for value in values]
    spellings = {
        fold(word): word for word in reversed([*declared, *(word for each in words for word in each)])
    }
    order = list(
        dict.fromkeys(fold(word) for word in (*declared, *(word for each in words for word in each)))
    )
    numbers = {word: number for number, word in enumerate(order, 1)}
    field = CardField(
        name, [numbers[fold(each[0])] if each else 0 for each in words], [spellings[word] for word in order]
    )
    having: dict[str, set[int]] = {word: set() for word in order}
    for kind, each in enumerate(words):
        for word in each:
            having[fold(word)].add(kind)
    for word, kinds in having.items():
        if not word.isdecimal() and "KEYWORD" not in game.lexicon.senses_of(word):
            test = IsKind(_MEMBER, frozenset(kinds), spellings[word])
            game.lexicon.add(
                spellings[word],
                "KIND",
                CardNoun(spellings[word], _MEMBER, test, None, Constant(numbers[word], field)),
            )
    return field
