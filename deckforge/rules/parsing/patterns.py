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
    forms = sorted(singulars(verb) - {verb}, key=len)
    return (
        verb
        if not forms
        else forms[0]
        if verb.endswith(("sses", "xes", "ches", "shes", "oes")) or (verb.endswith("ies") and len(verb) > 4)
        else verb[:-1]
    )


def grammar_rules(headings: list[tuple[Heading, list[int]]], terminals: dict[str, str]) -> str:
    """Each heading comes with its slots' places among its word's objects. No word of the game's gets in."""
    actions, passives, parts = ["NEVER"], ["NEVER"], []
    for number, (heading, places) in enumerate(headings):
        verb, options = terminals[heading.verb], _parts(heading, places, terminals)
        part = f"part_{number}"
        if options:
            parts.append(f"{part}: {' | '.join(options)}")
        again = f' ("and" {part})?' * bool(heading.unit and places)
        actions.append(f"{verb} {f'({part}{again})?' * bool(options)} -> word_{number}")
        unit = (
            f'how_much? ("more" | "less" | "extra")? {terminals[heading.unit]} equal_to?'
            if heading.unit
            else ""
        )
        if heading.is_counted:
            actions.append(f"SIGNED {terminals[heading.unit]} -> word_{number}")
        elif places and heading.subject is None:
            particles = " ".join(terminals[each] for each in _particles(heading))
            passives.append(f'"is" {verb} {unit} {particles} ("by" thing)? -> passive_{number}')
            if unit:
                passives.append(f'"take" {unit} ("from" thing)? -> passive_{number}')
    declared = " ".join(["NEVER", *terminals.values()])
    rules = [f"word_action: {' | '.join(actions)}", f"word_passive: {' | '.join(passives)}", *parts]
    return f"\n%declare {declared}\n" + "\n".join(rules).replace(" | SIGNED WORD", "\n | SIGNED WORD") + "\n"


def _particles(heading: Heading) -> list[str]:
    """Words after the last object, as in "set it aside"."""
    last = max((at for at, each in enumerate(heading.pieces) if isinstance(each, SlotText)), default=-1)
    return [each for each in heading.pieces[last + 1 :] if isinstance(each, str) and each != heading.unit]


def _parts(heading: Heading, places: list[int], terminals: dict[str, str]) -> list[str]:
    if heading.is_counted:
        unit = terminals[heading.unit]
        return [
            f'how_much? ("more" | "extra")? {unit} equal_to? ("from" ("the" "top" "of")? zone)? destination?',
            'how_much "more"?',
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
            unit = terminals[heading.unit]
            chunks.append(
                " ".join([*waiting, f'(how_much? ("more" | "less" | "extra")? {unit} equal_to? | how_much)'])
            )
        else:
            chunks.append(" ".join([*waiting, "(amount | how_much)"]))
        waiting = []
    if not chunks:
        return [" ".join(waiting)] * bool(waiting)
    end = " ".join(waiting)
    takes_place = len(chunks) == 1 and not heading.unit and not waiting and bool(places)
    options = [
        f"{chunks[0]} {' '.join(f'({each})?' for each in chunks[1:])} {end}{' destination?' * takes_place}"
    ]
    if end:
        options += [f"{end} {chunks[0]}", end]
    if len(heading.pieces) == 2 and heading.pieces[0] in _PARTICLES:
        options.append(" ".join(reversed(chunks[0].rsplit(" ", 1))))  # "Turn it over".
    return options + chunks[1:]
