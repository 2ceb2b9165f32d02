"""Says how a game's twin differs in what counts: the result, the legal moves, or the cards that a seat knows.

A counter that merely shows another number does not count.
"""

from collections import Counter
from collections.abc import Sequence

from deckforge.names import counted, listing
from deckforge.rules.compiling.numbering import BOX
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import labels_of, zone_name
from deckforge.rules.running.watcher import Watcher


def difference(game: Machine, twin: Machine, scores: Sequence[int], twins_scores: Sequence[int]) -> str:
    """Reads on from "without it". Empty if there is none."""
    if found := _in_ending(game, twin) or _in_scores(scores, twins_scores):
        return found
    if game.question and twin.question and game.question[:2] != twin.question[:2]:
        return _in_moves(game, twin) or _in_cards(game, twin)  # Other cards would only follow from that.
    return _in_cards(game, twin) or _in_moves(game, twin)


def _in_ending(game: Machine, twin: Machine) -> str:
    if game.question:
        return "" if twin.question else "the game would be over"
    if twin.question:
        return "the game would go on"
    if game.winners != twin.winners:
        return f"{listing(f'seat {seat}' for seat in twin.winners) or 'nobody'} would win"
    return "" if game.ending == twin.ending else "the game would end in another way"


def _in_scores(scores: Sequence[int], twins_scores: Sequence[int]) -> str:
    for seat, (score, other) in enumerate(zip(scores, twins_scores, strict=True), 1):
        if score != other:
            return f"seat {seat}'s score would be {other}, not {score}"
    return ""


def _in_moves(game: Machine, twin: Machine) -> str:
    if not game.question or not twin.question or game.question == twin.question:
        return ""
    seat, moves, others = game.question[1], labels_of(game), labels_of(twin)
    if seat != twin.question[1]:
        return f"seat {twin.question[1]} would move next, not seat {seat}"
    if lost := [move for move in moves if move not in others]:
        return f'"{lost[-1]}" would not be a legal move for seat {seat}'
    more = [move for move in others if move not in moves]
    return f'"{more[0]}" would be a legal move for seat {seat}' if more else ""


def _in_cards(game: Machine, twin: Machine) -> str:
    if game.zones == twin.zones and game.locations == twin.locations and not game.watcher:
        return ""
    numbering = game.numbering
    places = [(place, zone) for place, zone in enumerate(numbering.zones) if zone and place > BOX]
    for place, zone in sorted(places, key=lambda each: each[1].seen_by == "nobody"):
        held, other = (Counter(numbering.names[card] for card in each.all_in(place)) for each in (game, twin))
        where = zone_name(numbering, place)
        if held.total() != other.total():
            return f"{where} would hold {counted(other.total(), 'card')}, not {held.total()}"
        if zone.seen_by != "nobody" and held != other:
            return f"{where} would hold {next(iter(other - held))} in place of {next(iter(held - other))}"
    for seat in range(1, numbering.players + 1) if game.watcher else ():
        for place, zone in places:
            if zone.seen_by != "everyone" and _known(game, place, seat) != _known(twin, place, seat):
                return f"seat {seat} would not know the same of {zone_name(numbering, place)}"
    return ""


def _known(machine: Machine, place: int, seat: int) -> list[str]:
    watcher, names = machine.watcher, machine.numbering.names
    assert isinstance(watcher, Watcher)
    cards = [names[card] if watcher.knowing(card) >> seat & 1 else "" for card in machine.all_in(place)]
    zone = machine.numbering.zones[place]
    return sorted(cards) if zone and zone.seen_by == "owner" else cards
