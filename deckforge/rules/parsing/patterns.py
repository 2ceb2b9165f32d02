"""The heading of a word, such as "deal <number> damage to <a Unit>", and the grammar that it adds."""

import re
from typing import NamedTuple

from deckforge.findings.finding import BadValue
from deckforge.rules.parsing.english import singulars
from deckforge.rules.parsing.splitting import words_of

_SLOT = re.compile(r"<([^<>]*)>")
_EXAMPLE = 'write it like "discard <a card from your hand>" or "deal <number> damage to <a Unit>"'
_OBJECTS = ("first_object", "second_object")
_PARTICLES = ("over", "up", "down", "out", "aside", "off", "away", "back", "in")
_ALIKE = {"to": ("on",), "from": ("on", "to"), "on": ("to", "onto")}
"""Other words that may stand for one before an object."""


class SlotText(NamedTuple):
    name: str
    """Empty if it has none."""
    text: str

    @property
    def is_number(self) -> bool:
        return self.text.casefold() in ("number", "a number", "n", "x", "amount", "an amount")


HeadingPart = str | SlotText


class Heading(NamedTuple):
    pieces: tuple[HeadingPart, ...]
    """Those after the verb."""
    verb: str
    subject: SlotText | None
    unit: str
    is_counted: bool

    @property
    def slots(self) -> list[SlotText]:
        return [each for each in (self.subject, *self.pieces) if isinstance(each, SlotText)]

    @property
    def words(self) -> list[str]:
        return [
            self.verb,
            *(each for each in self.pieces if isinstance(each, str)),
            *filter(None, [self.unit]),
        ]


def read_heading(text: str) -> Heading:
    """Raises BadValue."""
    pieces: list[HeadingPart] = []
    for index, part in enumerate(_SLOT.split(text)):
        if index % 2:
            name, _, described = part.rpartition(" = ")
            pieces.append(SlotText(name.strip(), described.strip()))
        else:
            pieces += (word.text for word in words_of(part))
    subject = pieces.pop(0) if pieces and isinstance(pieces[0], SlotText) else None
    assert not isinstance(subject, str)
    slots = [each for each in pieces if isinstance(each, SlotText)]
    numbers = [each for each in slots if each.is_number]
    if not pieces or not isinstance(verb := pieces.pop(0), str) or (subject and subject.is_number):
        raise BadValue("needs a verb", _EXAMPLE)
    if not all(each.isalpha() for each in (verb, *pieces) if isinstance(each, str)):
        raise BadValue("can hold only words, and parts between < and >", _EXAMPLE)
    if numbers[1:] or len(slots) - len(numbers) + bool(subject) > 2:
        raise BadValue("can take one number, and two cards or players", "split it into two words")
    verb = _stem(verb) if subject else verb
    if len(pieces) == 2 and pieces[0] in ("a", "an") and isinstance(pieces[1], str):
        return Heading((), verb, subject, pieces[1], True)
    after = pieces[pieces.index(numbers[0]) + 1 :] if numbers else []
    has_unit = after and isinstance(after[0], str) and after[0] not in (*_ALIKE, "with", "for", "into", "of")
    return Heading(tuple(pieces), verb, subject, str(after[0]) if has_unit else "", False)


def _stem(verb: str) -> str:
    """ "Dies" is "die", and "flies" is "fly"."""
    if verb.endswith("ies") and len(verb) > len("dies"):
        return verb[:-3] + "y"
    if verb.endswith(("sses", "xes", "ches", "shes", "oes")):
        return verb[:-2]
    return verb[:-1] if verb[:-1] in singulars(verb) else verb


def grammar_rules(headings: list[tuple[Heading, list[int]]], terminals: dict[str, str]) -> str:
    """Each heading comes with its slots' places among its word's objects. No word of the game's gets in."""
    rules: dict[str, list[str]] = {}
    for number, (heading, places) in enumerate(headings):
        verb, part = terminals[heading.verb], f"part_{number}"
        rules[part] = _parts(heading, places, terminals)
        rules[f"word_{number}"] = actions = [verb]
        if rules[part]:
            actions.append(f"{verb} {part}")
        if heading.unit and places:
            actions.append(f'{verb} {part} "and" {part}')
            actions.append(f"{terminals[heading.unit]} first_object")  # "When this damages a player".
        if heading.pieces[:1] == ("the",) and not heading.slots:
            actions.append(f"{part} {verb}")  # "The tide turns".
        if heading.subject:
            actions.append(f'{verb} "with" by_whom')
        if heading.is_counted:
            if heading is next(each for each, _ in headings if each.is_counted and each.unit == heading.unit):
                actions.append(f"SIGNED {terminals[heading.unit]}")  # "+2 Cards" is of the first such word.
        elif places and (heading.subject is None or places[1:]):
            rules[f"passive_{number}"] = _passives(heading, terminals)
    for name, prefix in (("word_action", "word_"), ("word_passive", "passive_")):
        rules[name] = ["NEVER", *(each for each in rules if re.fullmatch(rf"{prefix}\d+", each))]
    lines = [f"{name}: {' | '.join(options)}" for name, options in rules.items() if options]
    return "\n".join(["", f"%declare {' '.join(['NEVER', *terminals.values()])}", *lines, ""])


def _measure(heading: Heading, terminals: dict[str, str]) -> str:
    return f'how_much? ("more" | "less" | "extra")? {terminals[heading.unit]} equal_to?'


def _passives(heading: Heading, terminals: dict[str, str]) -> list[str]:
    verb, particles = terminals[heading.verb], " ".join(terminals[each] for each in _particles(heading))
    if not heading.unit:
        return [f'"is" {verb} {particles} ("by" thing)?']
    measure = _measure(heading, terminals)
    return [
        f'"is" {verb} {measure} {particles} ("by" thing)?',
        f'"take" {measure} ("from" thing)?',
        f'"is" {terminals[heading.unit]} ("by" thing)?',
    ]


def _particles(heading: Heading) -> list[str]:
    """Words after the last object, as in "set it aside"."""
    last = max((at for at, each in enumerate(heading.pieces) if isinstance(each, SlotText)), default=-1)
    return [each for each in heading.pieces[last + 1 :] if isinstance(each, str) and each != heading.unit]


def _parts(heading: Heading, places: list[int], terminals: dict[str, str]) -> list[str]:
    if heading.is_counted:
        unit = terminals[heading.unit]
        places_said = '("from" ("the" "top" "of")? zone)? destination?'
        return [
            f'how_much? ("more" | "extra" | "new")? {unit} equal_to? {places_said}',
            'how_much "more"?',
            "first_object",  # "When you draw a Spell".
        ]
    objects = iter(_OBJECTS[place] for place in places[bool(heading.subject) :])
    chunks: list[str] = []
    waiting: list[str] = []
    for piece in heading.pieces:
        if isinstance(piece, str):
            if piece != heading.unit:
                waiting.append(
                    "("
                    + " | ".join([terminals[piece], *(f'"{each}"' for each in _ALIKE.get(piece, ()))])
                    + ")"
                )
            continue
        if not piece.is_number:
            chunks.append(" ".join([*waiting, next(objects)]))
        elif heading.unit:
            chunks.append(" ".join([*waiting, f"({_measure(heading, terminals)} | how_much)"]))
        else:
            chunks.append(" ".join([*waiting, "(amount | how_much)"]))
        waiting = []
    if not chunks:
        return [" ".join(waiting)] if waiting else []
    end = " ".join(waiting)
    takes_place = len(chunks) == 1 and not heading.unit and not waiting and bool(places)
    later = " ".join(f"({each})?" for each in chunks[1:])
    options = [f"{chunks[0]} {later} {'(destination late_modifier?)?' if takes_place else end}"]
    if end:
        options += [f"{end} {chunks[0]}", end]
    if len(heading.pieces) == 2 and heading.pieces[0] in _PARTICLES:
        options.append(" ".join(reversed(chunks[0].rsplit(" ", 1))))  # "Turn it over".
    if heading.unit and len(places) == 1:
        options.append(f"{_measure(heading, terminals)} divided")
    return options + chunks[1:]
