"""A question's options as moves. A move is its label."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from deckforge.names import fold, listing
from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.compiling.program import Offer, Question
from deckforge.rules.running.machine import ABILITIES_A_CARD, Machine
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.tree.parts import CardField, Citation, GameSetting

DONE = "done"
_MOST_NAMED = 8
_LONGEST_QUOTED = 80


def options_of(machine: Machine) -> list[tuple[Offer, int]]:
    if machine.question is None:
        return []
    question, options = machine.program.questions[machine.question[0]], machine.question[2]
    if question.is_menu:
        return [(question.offers[number], value) for number, value in options]
    return [(question.offers[0], value) for value in options]


def card_of(offer: Offer, value: int) -> int:
    """Or the player; 0 if it is about neither."""
    if offer.sort == "ability":
        return value // ABILITIES_A_CARD
    return value if offer.sort in ("card", "player", "target") else 0


def is_face_down(machine: Machine, card: int) -> bool:
    """Whether it is in play where the seat that is asked cannot see it."""
    location, numbering = machine.locations[card], machine.numbering
    zone = numbering.zones[location]
    if not zone or not machine.question or location not in numbering.face_down:
        return False
    return zone.seen_by == "nobody" or numbering.zone_seats[location] != machine.question[1]


def label_of(machine: Machine, offer: Offer, value: int) -> str:
    numbering = machine.numbering
    if offer.sort is None:
        return offer.label
    if isinstance(offer.sort, CardField | GameSetting):
        return f"{offer.label} {offer.sort.choices[value - 1]}"
    card = card_of(offer, value)
    if numbering.face_down and is_face_down(machine, card):
        location = machine.locations[card]
        place = machine.zones[location].index(card) + 1
        return f"{offer.label} card {place} in {zone_name(numbering, location)}"
    if offer.sort == "ability" and machine.program.paid[numbering.kinds[card]][1:]:
        return f"{offer.label} {numbering.names[card]} (ability {value % ABILITIES_A_CARD + 1})"
    return f"{offer.label} {numbering.names[card] if card else value}"


def labels_of(machine: Machine) -> list[str]:
    """Where two would read the same, each says where its card is, and then its number there."""
    options = options_of(machine)
    labels = [label_of(machine, *each) for each in options]
    last = [DONE] if machine.question and machine.question[3] else []
    if len({*labels, *last}) == len(labels) + len(last):
        return labels + last
    cards = [card_of(*each) for each in options]
    labels = _with_places(machine, labels, cards)
    totals, taken = Counter(labels + last), {*labels, *last}
    for index in sorted(range(len(labels)), key=lambda index: _age(machine, cards[index])):
        if totals[label := labels[index]] > 1:
            labels[index] = next(each for number in count(1) if (each := f"{label} #{number}") not in taken)
            taken.add(labels[index])
    return labels + last


def _with_places(machine: Machine, labels: list[str], cards: list[int]) -> list[str]:
    places = machine.places_of(cards)
    spread = Counter(label for label, _ in {*zip(labels, places, strict=True)})
    return [
        f"{label} in {zone_name(machine.numbering, at)}" if spread[label] > 1 and at else label
        for label, at in zip(labels, places, strict=True)
    ]


def _age(machine: Machine, card: int) -> int:
    """Its place in its zone, unless that is a secret."""
    location = machine.locations[card]
    zone, cards = machine.numbering.zones[location], machine.zones[location]
    return cards.index(card) if zone and zone.seen_by != "nobody" and card in cards else card


def zone_name(numbering: Numbering, location: int, called: Mapping[int, str] | None = None) -> str:
    zone, seat = numbering.zones[location], numbering.zone_seats[location]
    name = zone.name if zone else "box"
    if not seat:
        return f"the {name}"
    return f"{called[seat] if called else f'seat {seat}'}'s {name}"


def why_not(watcher: Watcher, move: str) -> str:
    """It tells the seat that is asked nothing that it does not know."""
    machine, typed = watcher.machine, f'"{move[:_LONGEST_QUOTED]}"'
    assert machine.question
    question, seat = machine.program.questions[machine.question[0]], machine.question[1]
    if rule := _rule_against(watcher, question, fold(move)):
        return f"{typed} is against the rule {_quoted(rule)}"
    labels = labels_of(machine)
    some = [f'"{each}"' for each in labels[:_MOST_NAMED]]
    if len(labels) > _MOST_NAMED:
        some.append(f"{len(labels) - _MOST_NAMED} more")
    started = (each.citation for each in question.offers if fold(move).startswith(fold(each.label) + " "))
    asked = next(started, None) or question.citation
    return f"{typed} does not answer {_quoted(asked)}: seat {seat} can {listing(some, 'or')}"


def _rule_against(watcher: Watcher, question: Question, wanted: str) -> Citation | None:
    machine = watcher.machine
    refusals = [
        (question.offers[number], value, rule)
        for (number, value), rule in watcher.refusals.items()
        if number < len(question.offers)
    ]
    refusals += [
        (offer, *each)
        for offer in question.offers
        if offer.sort == "ability"
        for each in watcher.unusable.items()
    ]
    for offer, value, rule in refusals:
        label = fold(offer.label if value is None else label_of(machine, offer, value))
        # A label may go on to say where its card is, or which copy it is.
        endings = (" ",) if value is None else (" in ", " #")
        is_meant = wanted == label or any(wanted.startswith(label + each) for each in endings)
        if is_meant and rule >= 0 and machine.program.citations[rule].text:
            return machine.program.citations[rule]
    return None


def _quoted(citation: Citation) -> str:
    if not (place := citation.place):
        return f'"{citation.text}"'
    return f'"{citation.text}" ({place.source.path.name}, line {place.line})'
