"""Finds the sentences nearest to one that fails, by small changes that are each tried."""

import difflib
from collections.abc import Iterable, Iterator
from itertools import islice

from deckforge.rules.explaining.phrases import sample_sentences
from deckforge.rules.meaning.glossary import Glossary
from deckforge.rules.parsing.english import SYNONYMS, singulars, with_s
from deckforge.rules.parsing.splitting import Written, joined, words_of
from deckforge.rules.reading.readings import Unreadable

_Words = tuple[Written, ...]
_MOST_TRIED = 80
_FEWEST_WORDS = 3
_MOST_LEFT_OUT = 4
_EASILY_FORGOTTEN = ("to", "the", "a", ",", "your", "from", "of", "card", "cards", "gain")
_OWN_WORDS = ("ZONE", "COUNTER", "KIND", "WORD")
_LOOSE_ENDS = ("a", "an", "the", "any", "all", "each", "and", "or", "to", ",")


def nearest(error: Unreadable, game: Glossary) -> list[str]:
    shortest = min(len(error.words), _FEWEST_WORDS)
    changes = (
        words
        for words in _changes(error, game)
        if words[shortest - 1 :] and words[-1].text not in _LOOSE_ENDS
    )
    working = (as_typed(words) for words in islice(changes, _MOST_TRIED) if error.works(words))
    found = list(islice(working, 2))
    if error.start != "sentence":
        return list(dict.fromkeys(found))
    found = [f"{each[:1].upper()}{each[1:]}." for each in found]
    typed = as_typed(error.words).casefold()
    samples = sorted(sample_sentences(game), key=lambda each: -_likeness(typed, each.casefold()))
    found += islice((each for each in samples[:8] if error.works(words_of(each))), 1 if found else 2)
    return list(dict.fromkeys(found))


def as_typed(words: Iterable[Written]) -> str:
    return joined([word.typed for word in words if word.typed])


def _likeness(typed: str, sample: str) -> float:
    shared = set(typed.split()) & set(sample.rstrip(".").split())
    return difflib.SequenceMatcher(None, typed, sample).ratio() + 0.05 * sum(len(word) > 3 for word in shared)


def _changes(error: Unreadable, game: Glossary) -> Iterator[_Words]:
    """Those that keep most of the meaning come first."""
    words, at = error.words, sum(len(token.words) for token in error.tokens[: error.at])
    names = {
        name: terminal for name, terminal in game.lexicon.spellings.items() if terminal in error.expected
    }
    is_unknown = error.at < len(error.tokens) and not error.tokens[error.at].senses
    yield from _respelt(words, at, names, error.expected)
    for word in _EASILY_FORGOTTEN:
        if singulars(word) & error.expected:
            yield *words[:at], *words_of(word), *words[at:]
    if is_unknown or at == len(words):
        usual = [name for name in names if name != "box" and names[name].startswith(_OWN_WORDS)]
        yield from ((*words[:at], *words_of(name), *words[at + 1 :]) for name in usual[:20])
    for size in range(1, _MOST_LEFT_OUT + 1):
        for start in range(at, max(at - size, 0) - 1, -1):
            if _is_clean_cut(words, start, start + size):
                yield *words[:start], *words[start + size :]
    yield from (
        words[:end] for end in range(at, max(at - _MOST_LEFT_OUT, 1), -1) if _is_clean_cut(words, end)
    )


def _is_clean_cut(words: _Words, *places: int) -> bool:
    """Not through the middle of "can't" or "+$2"."""
    return all(at == len(words) or (at < len(words) and words[at].typed) for at in places)


def _respelt(words: _Words, at: int, names: Iterable[str], expected: set[str]) -> Iterator[_Words]:
    synonyms = (other for other, meant in SYNONYMS.items() if meant & expected)
    known = {each.casefold(): each for each in (*names, *sorted(filter(str.islower, expected)), *synonyms)}
    for size in (1, 2):
        typed = " ".join(word.text for word in words[at : at + size])
        for close in difflib.get_close_matches(typed, known, 3, 0.7) if len(typed) > 3 else ():
            is_plural = typed.endswith("s") and not close.endswith("s") and size == 1
            yield (
                *words[:at],
                *words_of(with_s(known[close]) if is_plural else known[close]),
                *words[at + size :],
            )
