"""Says where a sentence fails and why, with the nearest sentences that would work."""

from dataclasses import replace
from itertools import takewhile

from deckforge.findings.finding import Finding, Place
from deckforge.names import listing
from deckforge.rules.explaining.wording import reading_in_words
from deckforge.rules.parsing.splitting import Written
from deckforge.rules.reading.nearest import as_typed, nearest
from deckforge.rules.reading.readings import Unreadable
from deckforge.rules.reading.texts import TextReader

_WORDS_SHOWN = 30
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
    token = error.tokens[min(error.at, len(error.tokens) - 1)] if error.tokens else None
    at = _place_of(token.words, error.words, place) if token else place
    if error.readings:
        readings = _differences([reading_in_words(each).split() for each in error.readings[:3]])
        readings = [f"({number}) {text}" for number, text in enumerate(readings, 1)]
        hint = f"reword it to mean just one of these: {' '.join(readings)}"
        return Finding("ambiguous-sentence", "this can be read in more than one way", at, hint)
    if error.fault:
        return Finding(error.fault.code, error.fault.message, at, error.fault.hint)
    if token and token.text == "(":
        hint = "to make it a reminder, which is printed but not run, put it in italics: *(like this)*"
        return Finding("unknown-sentence", "words in brackets are not understood", at, hint)
    texts.advised += 1
    # Advice is slow to find, and a deck may have one slip on each of thousands of cards.
    hint = _hint(error, texts) if texts.advised <= _MOST_ADVISED else ""
    return Finding(
        "unknown-sentence", _problem(error), at, hint or "see what this game can say with: deckforge phrases"
    )


def _differences(readings: list[list[str]]) -> list[str]:
    """Of long readings, the words round where they first differ."""
    shared = sum(1 for _ in takewhile(lambda words: len(set(words)) == 1, zip(*readings, strict=False)))
    start = max(0, shared - _WORDS_SHOWN // 3) if max(map(len, readings)) > _WORDS_SHOWN else 0
    end = start + _WORDS_SHOWN
    return [
        " ".join(["…" if start else "", *words[start:end], "…" if words[end:] else ""]).strip()
        for words in readings
    ]


def _problem(error: Unreadable) -> str:
    if not error.tokens:
        return "this is empty"
    token = error.tokens[min(error.at, len(error.tokens) - 1)]
    said = (as_typed(token.words) or token.text)[:60]
    if error.at >= len(error.tokens):
        return f'this sentence stops too soon after "{said}"'
    if token.text.lstrip("+-").isdecimal() and not token.senses:
        return f"{said} is more than the limit of 9 digits"
    if not token.senses:
        return f'"{said}" is not a word of this game'
    before = as_typed(word for each in error.tokens[max(0, error.at - 3) : error.at] for word in each.words)
    return f'"{said}" cannot come after "{before}"' if before else f'"{said}" cannot start a sentence'


def _hint(error: Unreadable, texts: TextReader) -> str:
    if found := nearest(error, texts.game):
        return "the nearest that would work: " + listing([f'"{each}"' for each in found], "or")
    classes = [name for terminal, name in _CLASSES.items() if terminal in error.expected]
    words = [f'"{each}"' for each in sorted(error.expected) if each.islower()]
    return f"here it expects {listing([*classes, *words[:8]], 'or')}" if classes or words else ""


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
