"""A question's options as moves. A move is its label."""

from collections import Counter
from typing import Any

from deckforge.names import fold, listing
from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.compiling.program import Offer
from deckforge.rules.running.machine import ABILITIES_A_CARD, Machine
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.tree.parts import CardField, GameSetting

DONE = "done"
_MOST_NAMED = 8


def options_of(machine: Machine) -> list[tuple[Offer, int]]:
    if machine.question is None:
        return []
    question, options = machine.program.questions[machine.question[0]], machine.question[2]
    if question.is_menu:
        return [(question.offers[number], value) for number, value in options]
    return [(question.offers[0], value) for value in options]


def card_of(offer: Offer, value: int) -> int:
    """Or the player; 0 if it is about neither."""
    return (
        value // ABILITIES_A_CARD
        if offer.sort == "ability"
        else value
        if offer.sort in ("card", "player", "target")
        else 0
    )


def label_of(machine: Machine, offer: Offer, value: int) -> str:
    numbering = machine.numbering
    if offer.sort is None:
        return offer.label
    if isinstance(offer.sort, CardField | GameSetting):
        return f"{offer.label} {offer.sort.choices[value - 1]}"
    card = card_of(offer, value)
    if offer.sort == "ability" and machine.program.paid[numbering.kinds[card]][1:]:
        return f"{offer.label} {numbering.names[card]} (ability {value % ABILITIES_A_CARD + 1})"
    return f"{offer.label} {numbering.names[card] if card else value}"


def labels_of(machine: Machine) -> list[str]:
    """Where two would read the same, each says where its card is, and then its number there."""
    options = options_of(machine)
    labels = [label_of(machine, *each) for each in options]
    if len({*labels}) < len(labels):
        places = [machine.locations[card_of(*each)] for each in options]
        spread = Counter(label for label, _ in {*zip(labels, places, strict=True)})
        labels = [
            f"{label} in {zone_name(machine.numbering, at)}" if spread[label] > 1 and at else label
            for label, at in zip(labels, places, strict=True)
        ]
        totals, seen = Counter(labels), Counter[str]()
        for index in sorted(range(len(labels)), key=lambda index: _age(machine, card_of(*options[index]))):
            seen[label := labels[index]] += 1
            labels[index] += f" #{seen[label]}" * (totals[label] > 1)
    return labels + [DONE] * bool(machine.question and machine.question[3])


def zone_name(numbering: Numbering, location: int, called: Any = None) -> str:
    zone, seat = numbering.zones[location], numbering.zone_seats[location]
    name = zone.name if zone else "box"
    return f"{called[seat] if called else f'seat {seat}'}'s {name}" if seat else f"the {name}"


def why_not(watcher: Watcher, move: str) -> str:
    """It tells the seat that is asked nothing that it does not know."""
    machine = watcher.machine
    assert machine.question
    question, seat, wanted = machine.program.questions[machine.question[0]], machine.question[1], fold(move)
    for (number, value), citation in watcher.refusals.items():
        if number < len(question.offers) and citation >= 0:
            offer = question.offers[number]
            label = fold(offer.label if value is None else label_of(machine, offer, value))
            if wanted == label or (value is None and wanted.startswith(label + " ")):
                return f'"{move}" is against the rule {_quoted(machine.program.citations[citation])}'
    labels = labels_of(machine)
    some = listing(
        [f'"{each}"' for each in labels[:_MOST_NAMED]]
        + [f"{len(labels) - _MOST_NAMED} more"] * (len(labels) > _MOST_NAMED),
        "or",
    )
    return f'"{move[:80]}" does not answer {_quoted(question.citation)}: seat {seat} can {some}'


def _quoted(citation: Any) -> str:
    return f'"{citation.text}"' + (
        f" ({citation.place.source.path.name}, line {citation.place.line})" if citation.place else ""
    )


def _age(machine: Machine, card: int) -> int:
    zone = machine.zones[machine.locations[card]]
    return (
        zone.index(card)
        if card in zone
        and getattr(machine.numbering.zones[machine.locations[card]], "seen_by", "") != "nobody"
        else card
    )
