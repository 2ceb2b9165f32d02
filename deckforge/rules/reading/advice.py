"""Says where a sentence fails and why, with the nearest sentences that would work."""

import difflib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from deckforge.findings.finding import Finding, Place
from deckforge.names import listing
from deckforge.rules.explaining.phrases import sample_sentences
from deckforge.rules.explaining.wording import reading_in_words
from deckforge.rules.parsing.english import SYNONYMS
from deckforge.rules.parsing.splitting import Written, joined, words_of
from deckforge.rules.reading.readings import Unreadable
from deckforge.rules.reading.texts import TextReader

_MOST_TRIED = 25
_MOST_ADVISED = 60
_CLASSES = {
    "ZONE": "a zone",
    "COUNTER": "a counter",
    "NUMBER": "a number",
    "KIND": "a kind of card",
    "FIELD": "a field",
    "NAME": "a card's name",
}
_Words = tuple[Written, ...]


def as_finding(error: Unreadable, place: Place, texts: TextReader) -> Finding:
    is_early = error.at >= len(error.tokens)
    token = error.tokens[min(error.at, len(error.tokens) - 1)] if error.tokens else None
    at = _place_of(token.words, error.words, place) if token else place
    if error.readings:
        readings = [reading_in_words(each) for each in error.readings[:3]]
        hint = " ".join(f"({number}) {text}" for number, text in enumerate(readings, 1))
        return Finding(
            "ambiguous-sentence",
            "this can be read in more than one way",
            at,
            f"reword it to mean just one of these: {hint}",
        )
    if error.fault:
        return Finding(error.fault.code, error.fault.message, at, error.fault.hint)
    said = joined([word.typed for word in token.words if word.typed]) if token else ""
    if said == "(":
        hint = "to make it a reminder, which is printed but not run, put it in italics: *(like this)*"
        return Finding("unknown-sentence", "words in brackets are not understood", at, hint)
    if is_early or not token:
        message = f'this sentence stops too soon after "{said}"' if token else "this is empty"
    elif not token.senses:
        message = f'"{said or token.text}" is not a word of this game'
    else:
        before = joined(
            [
                word.typed
                for each in error.tokens[max(0, error.at - 3) : error.at]
                for word in each.words
                if word.typed
            ]
        )
        message = f'"{said or token.text}" cannot ' + (
            f'come after "{before}"' if before else "start a sentence"
        )
    texts.advised += 1
    # Advice is slow to find, and a deck may have one slip on each of thousands of cards.
    hint = _nearest(error, texts) if texts.advised <= _MOST_ADVISED else ""
    return Finding(
        "unknown-sentence", message, at, hint or "see what this game can say with: deckforge phrases"
    )


def _place_of(words: _Words, sentence: _Words, place: Place) -> Place:
    """The words in the file, which may have folded or quoted the text."""
    index = next((at for at, word in enumerate(sentence) if word is words[0]), 0)
    typed = next((word for word in reversed(sentence[: index + 1]) if word.typed), None)
    if typed is None or place.cell:
        return place
    start, text = -1, place.text
    for _ in range(typed.occurrence + 1):
        if (start := text.find(typed.typed, start + 1)) < 0:
            return place
    end = start + len(typed.typed)
    for word in words[1:]:
        if word.typed and 0 <= (found := text.find(word.typed, end)) <= end + 2:
            end = found + len(word.typed)
    return replace(place, start=place.start + start, end=place.start + end)


def _nearest(error: Unreadable, texts: TextReader) -> str:
    expected = texts.parser.may_follow(error.tokens[: error.at], error.start)
    mended = (words for words in islice(_mendings(error, texts, expected), _MOST_TRIED) if error.works(words))
    found = [
        joined([word.typed for word in words if word.typed]) + "." * (error.start == "sentence")
        for words in islice(mended, 2)
    ]
    if error.start == "sentence":
        typed = joined([word.text for word in error.words])
        samples = sorted(sample_sentences(texts.game), key=lambda each: -_likeness(typed, each.casefold()))
        found += islice((each for each in samples[:8] if error.works(words_of(each))), 2 if not found else 1)
    if found:
        return "the nearest that would work: " + listing(
            (
                f'"{each[:1].upper()}{each[1:]}"' if error.start == "sentence" else f'"{each}"'
                for each in dict.fromkeys(found)
            ),
            "or",
        )
    classes = [name for terminal, name in _CLASSES.items() if terminal in expected]
    words = sorted(each for each in expected if each.islower())
    return (
        f"here it expects {listing([*classes, *(f'{chr(34)}{each}{chr(34)}' for each in words[:8])], 'or')}"
        if expected
        else ""
    )


def _likeness(typed: str, sample: str) -> float:
    shared = set(typed.split()) & set(sample.rstrip(".").split())
    return difflib.SequenceMatcher(None, typed, sample).ratio() + 0.05 * sum(len(word) > 3 for word in shared)


def _mendings(error: Unreadable, texts: TextReader, expected: set[str]) -> Iterator[_Words]:
    """The failing word respelt, then swapped for a name of the game's, then left out with what follows it."""
    start = sum(len(token.words) for token in error.tokens[: error.at])
    before, wrong, after = error.words[:start], error.words[start : start + 1], error.words[start + 1 :]
    names = [name for name, terminal in texts.game.lexicon.spellings.items() if terminal in expected]
    known = [
        *names,
        *(each for each in expected if each.islower()),
        *(other for other, meant in SYNONYMS.items() if meant & expected),
    ]
    by_folded = {each.casefold(): each for each in known}
    for size in (1, 2) if wrong else ():
        typed = " ".join(word.text for word in error.words[start : start + size])
        for close in difflib.get_close_matches(typed, by_folded, 3, 0.7):
            yield *before, *words_of(by_folded[close]), *error.words[start + size :]
    if wrong and not error.tokens[error.at].senses:
        terminals = texts.game.lexicon.spellings
        for name in [
            name
            for name in names
            if terminals[name] in ("ZONE", "COUNTER") or terminals[name].startswith("WORD")
        ][:12]:
            yield *before, *words_of(name), *after
    if wrong:
        yield *before, *after
    for word in ("to", "the", "a", ",", "your") if wrong else ():
        if word in expected:
            yield *before, *words_of(word), *wrong, *after
    if not wrong:
        for name in [name for name in names if texts.game.lexicon.spellings[name] != "NAME"][:4] + [
            "card"
        ] * ("card" in expected):
            yield *before, *words_of(name)
