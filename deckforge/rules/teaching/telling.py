"""Tells a game for the rulebook: where it starts, what happens, and the score as it goes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from deckforge.engine.chance import RandomChance
from deckforge.engine.events import Event, GameEnded, Seat
from deckforge.engine.game import State
from deckforge.names import listing
from deckforge.rules.compiling.numbering import BOX
from deckforge.rules.running.engine import RulesGame
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import zone_name
from deckforge.rules.running.story import CounterChanged
from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.values import CounterValue

_MOST_NAMED = 8
_MOST_SCORES = 4
_MOST_SENTENCES = 8
Names = Mapping[int, str]


def told(state: State[Any]) -> list[Event]:
    game, position = state.game, state.record().get("position")
    assert isinstance(game, RulesGame)
    names: Names = {seat: f"Player {seat}" for seat in range(1, game.players + 1)}
    opening = game.staged(RandomChance(Random(0)), position)
    start = list(_position(opening, names)) if position else []
    events = _with_scores([*start, *state.story(names=dict(names.items()))], opening)
    turns = {f"It is {name}'s turn." for name in names.values()}
    steps: list[list[Event]] = []
    for at, event in enumerate(events):
        is_new = (
            event.move or event.text in turns or isinstance(event.fact, GameEnded) or at in (0, len(start))
        )
        if is_new or len(steps[-1]) == _MOST_SENTENCES or event.round != steps[-1][0].round:
            steps.append([])
        steps[-1].append(event)
    return [_as_one(step) for step in steps]


def _as_one(events: list[Event]) -> Event:
    """A move with what follows from it."""
    cards = tuple(dict.fromkeys(card for event in events for card in event.cards))
    text = " ".join(event.text for event in events)
    return replace(events[0], text=text, cards=cards, figures=events[-1].figures)


def _position(machine: Machine, names: Names) -> Iterator[Event]:
    numbering = machine.numbering
    for location in range(BOX + 1, len(numbering.zones)):
        if cards := machine.all_in(location):
            shown = Counter(numbering.names[card] + _marks(machine, card) for card in reversed(cards))
            parts = [name if copies == 1 else f"{name} ×{copies}" for name, copies in shown.items()]
            held = listing(parts) if len(parts) <= _MOST_NAMED else f"{len(cards)} cards"
            text = f"In {zone_name(numbering, location, names)}: {held}."
            named = tuple(dict.fromkeys(numbering.names[card] for card in reversed(cards)))
            yield Event(text, None, 1, None, {}, named)
    for owner in range(numbering.players + 1):
        if numbers := list(_counters(machine, owner, names)):
            yield Event(f"{names.get(owner, 'The game')} starts with {listing(numbers)}.", None, 1, None, {})


def _marks(machine: Machine, card: int) -> str:
    marks = [
        counter.name if counter.use == "state" else f"{counter.name} {value}"
        for counter, start in machine.numbering.counter_start.items()
        if "card" in counter.holders and counter.use in ("counter", "state")
        if (value := machine.counters[start + card])
    ]
    return f" ({', '.join(marks)})" if marks else ""


def _counters(machine: Machine, owner: int, names: Names) -> Iterator[str]:
    """Those that the position has set. Owner 0 has the shared ones."""
    numbering = machine.numbering
    for counter in numbering.tree.counters:
        if counter.use in ("counter", "marker") and counter.holders & (
            {"player", "team"} if owner else {"shared"}
        ):
            value = machine.counters[numbering.slot(counter, owner)]
            if value == counter.start:
                continue
            if isinstance(counter.holds, CardField):
                yield f"the {counter.name} {counter.holds.choices[value - 1]}"
            elif counter.holds == "number":
                yield f"{counter.name} at {value}"
            else:
                yield f"{names.get(value) or numbering.names[value]} as the {counter.name}"


def _with_scores(events: list[Event], opening: Machine) -> list[Event]:
    """Only where the score is a plain counter, and it moves."""
    numbering = opening.numbering
    measure = numbering.tree.rankings[0].measure if numbering.tree.rankings else None
    if not isinstance(measure, CounterValue) or numbering.players > _MOST_SCORES:
        return events
    counter, seats = measure.counter, range(1, numbering.players + 1)
    if counter.resets or "player" not in counter.holders:
        return events
    scores: dict[Seat, int] = {seat: opening.counters[numbering.slot(counter, seat)] for seat in seats}
    scored, has_moved = [], False
    for event in events:
        fact = event.fact
        if isinstance(fact, CounterChanged) and fact.counter == counter.name and fact.seat in scores:
            scores[fact.seat], has_moved = fact.after, True
        scored.append(replace(event, figures={f"P{seat} {counter.name}": scores[seat] for seat in scores}))
    return scored if has_moved else events
