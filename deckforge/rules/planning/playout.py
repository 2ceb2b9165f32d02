"""Plays a machine on, with no views and no labels, and says how well a game went for each seat."""

from collections.abc import Callable
from random import Random

from deckforge.rules.planning.policy import Policy, drawn, odds_of
from deckforge.rules.running import course
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import card_of

SHARPNESS = 3.0
"""How much more firmly a bot follows its weights in earnest than while it learns."""
Picker = Callable[[Machine, int], int]
"""Gives the index of a move, from the machine and the card that its seat has just chosen."""


def by_policy(policy: Policy, rng: Random) -> Picker:
    return lambda machine, last_card: drawn(odds_of(policy.scored(machine, last_card), SHARPNESS), rng)


def chosen_card(machine: Machine, index: int) -> int:
    """0 if the move is about no card."""
    assert machine.question
    number, _, options, _ = machine.question
    if index >= len(options):
        return 0
    question = machine.program.questions[number]
    offer, value = options[index] if question.is_menu else (0, options[index])
    card = card_of(question.offers[offer], value)
    return card if card > machine.numbering.players else 0


def answer(machine: Machine, index: int) -> int:
    """Makes the move. Gives its card if the same seat is asked next, and otherwise 0."""
    assert machine.question
    seat, card = machine.question[1], chosen_card(machine, index)
    course.answer(machine, index)
    return card if machine.question and machine.question[1] == seat else 0


def play_out(machine: Machine, pick: Picker, most_moves: int, last_card: int = 0) -> int:
    """Gives the number of moves. After the most, the game is left as it stands."""
    for made in range(most_moves):
        if not (question := machine.question):
            return made
        last_card = answer(machine, pick(machine, last_card) if len(question[2]) + question[3] > 1 else 0)
    return most_moves


def margins(machine: Machine) -> list[float]:
    """By seat from 1, how far its score is better than the mean of its opponents'."""
    teams, rankings = machine.numbering.teams, machine.numbering.tree.rankings
    seats = range(1, machine.numbering.players + 1)
    if not rankings:
        return [0.0 for _ in seats]
    sign = 1 if rankings[0].wants_most else -1
    scores = machine.aside(
        lambda: {seat: sign * course.scores(machine, seat)[0] for seat in seats}, dict.fromkeys(seats, 0)
    )
    found = []
    for seat in seats:
        rivals = [scores[other] for other in seats if teams[other] != teams[seat]] or [0]
        found.append(scores[seat] - sum(rivals) / len(rivals))
    return found


def rewards(machine: Machine, usual_margin: float) -> list[float]:
    """By seat from 1. Winning counts, and so does the margin, which tells more about each move."""
    return [
        (seat in machine.winners) + max(-2, min(margin / usual_margin, 2)) * 0.7
        for seat, margin in enumerate(margins(machine), 1)
    ]
