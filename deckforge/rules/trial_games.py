"""Plays a few seeded games, since a loop that never ends shows only in play."""

from collections.abc import Iterator
from random import Random

from deckforge.deck.model import Deck
from deckforge.engine.game import Setup
from deckforge.findings.finding import Finding, Note
from deckforge.rules.reading.card_texts import running_field
from deckforge.rules.running.course import ENDLESS
from deckforge.rules.running.engine import RulesEngine
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.story import endless_cards, endless_cause

_MOST_GAMES = 40
_MOST_MOVES = 4_000


def endless_loops(engine: RulesEngine, deck: Deck) -> Iterator[Finding]:
    game, moves, seen = engine.game(Setup()), 0, set[frozenset[str]]()
    for seed in range(_MOST_GAMES):
        state = game.start(rng := Random(seed))
        moves += state.play_at_random(rng)
        if state.machine.ending == ENDLESS:
            moves += _MOST_MOVES // 4
            if (cards := frozenset(endless_cards(state.machine))) not in seen:
                seen.add(cards)
                yield _finding(state.machine, deck)
        if moves > _MOST_MOVES:
            return


def _finding(machine: Machine, deck: Deck) -> Finding:
    cards = [deck.cards_called(name)[0] for name in endless_cards(machine)]
    places = [card.place_of(running_field(card)) for card in cards]
    rule = next((code.citation.place for _, code in reversed(machine.running) if code), None)
    rule = rule or (machine.program.citations[machine.looping].place if machine.looping >= 0 else None)
    notes = tuple(
        Note(f"{card.name} is here", place) for card, place in zip(cards[1:], places[1:], strict=True)
    )
    hint = 'make each pass use something up, or limit it with "once per turn" or "may"'
    return Finding(
        "endless-loop",
        endless_cause(machine),
        places[0] if places else rule,
        hint,
        "warning" if cards else "error",
        notes,
        cards[0].id if cards else None,
    )
