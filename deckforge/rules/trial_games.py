"""Plays a few seeded games, since a loop that never ends shows only in play."""

from collections.abc import Iterator
from random import Random

from deckforge.deck.model import Deck
from deckforge.engine.chance import RandomChance
from deckforge.engine.game import Setup
from deckforge.findings.finding import Finding, Note
from deckforge.rules.reading.card_texts import running_field
from deckforge.rules.running import course
from deckforge.rules.running.engine import IntricateRules, RulesEngine
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.story import endless_cards, endless_cause

_MOST_GAMES = 40
_MOST_MOVES = 4_000
_MOST_STEPS = 300_000


def endless_loops(engine: RulesEngine, deck: Deck) -> Iterator[Finding]:
    """Or else that the rules are too intricate to run."""
    try:
        game = engine.game(Setup())
    except IntricateRules as fault:
        yield Finding("limit", fault.message, fault.place or deck.game.place_of("ruleset"), fault.hint)
        return
    moves, steps, seen = _MOST_MOVES, _MOST_STEPS, set[frozenset[str]]()
    for seed in range(_MOST_GAMES):
        machine = game.staged(RandomChance(rng := Random(seed)))
        machine.steps_left = steps
        course.advance(machine)
        while machine.question and moves:
            _, _, options, may_stop = machine.question
            course.answer(machine, rng.randrange(len(options) + may_stop))
            moves -= 1
        if machine.ending == course.ENDLESS and (cards := frozenset(endless_cards(machine))) not in seen:
            seen.add(cards)
            yield _finding(machine, deck)
        machine.refuel()
        if not moves or (steps := machine.steps_left) <= 0:
            return


def _finding(machine: Machine, deck: Deck) -> Finding:
    cards = [deck.cards_called(name)[0] for name in endless_cards(machine)]
    places = [card.place_of(running_field(card)) for card in cards]
    rules = [code.citation.place for _, code in reversed(machine.running) if code]
    if machine.looping >= 0:
        rules.append(machine.program.citations[machine.looping].place)
    notes = tuple(
        Note(f"{card.name} is here", place) for card, place in zip(cards[1:], places[1:], strict=True)
    )
    hint = 'make each pass use something up, or limit it with "once per turn" or "may"'
    return Finding(
        "endless-loop",
        endless_cause(machine),
        next(filter(None, (*places, *rules)), deck.game.place_of("ruleset")),
        hint,
        "warning" if cards else "error",
        notes,
        cards[0].id if cards else None,
    )
