"""What stands out in a contest."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from deckforge.engine.analyst import ContestAnalyst, Outcome
from deckforge.engine.game import State
from deckforge.names import counted
from deckforge.simulation.contest import TOO_STRONG, USELESS, Contest, ContestCard
from deckforge.simulation.estimates import Estimate
from deckforge.simulation.results import Simulation
from deckforge.simulation.wording import as_change, with_interval

Found = Iterator[tuple[str, str, str, State[Any] | None, str]]
"""Each is a kind, a claim, its evidence, a game, and what that game shows."""
_GETTING = {
    "drawn": "Drawing it in place of another card",
    "chosen": "Taking it in place of another on offer",
}


def contest_highlights(simulation: Simulation) -> Found:
    contest = Contest(simulation)
    yield from _stopped_games(simulation)
    yield from _best_seat(simulation)
    for card in contest.cards:
        if card.verdict == TOO_STRONG:
            yield from _too_strong(contest, card)
    for card in reversed(contest.cards):
        if card.verdict == USELESS:
            yield from _useless(contest, card)


def _stopped_games(simulation: Simulation) -> Found:
    """One such game proves it, so this needs no test."""
    main = simulation.main
    assert isinstance(main.analyst, ContestAnalyst)
    for ending in main.analyst.stopped:
        if games := main.ending_counts[ending]:
            claim = f"{with_interval(main.endings[ending])} of games never end."
            evidence = (
                f'The engine stopped {counted(games, "game")} as "{main.analyst.endings[ending].text}".'
            )
            yield "never-ends", claim, evidence, main.example(partial(_ends_as, ending)), "one of them"


def _ends_as(ending: str, outcome: Outcome) -> bool:
    return outcome.ending == ending


def _best_seat(simulation: Simulation) -> Found:
    main, lineup = simulation.main, simulation.plan.lineup
    if len({*lineup.bots}) > 1 and not lineup.rotates:
        return  # A seat's luck cannot be told from its bot's skill.
    if edges := {seat: edge.value for seat, edge in main.edges.items() if simulation.is_clear(edge)}:
        seat = max(edges, key=lambda seat: (round(abs(edges[seat]), 9), edges[seat]))
        is_ahead = edges[seat] > 0
        claim = f"Seat {seat} {'has an advantage' if is_ahead else 'is at a disadvantage'}."
        wins = with_interval(main.seats[seat].wins)
        evidence = f"It wins {wins} of games, which is {_points(main.edges[seat])} from an even share."
        game = main.example(lambda outcome: outcome.winners and (seat in outcome.winners) == is_ahead)
        yield "seat", claim, evidence, game, f"a game that {'it' if is_ahead else 'another seat'} wins"


def _too_strong(contest: Contest, card: ContestCard) -> Found:
    game = contest.lots.game(contest.lots.tally.facts.first.get(("won with", card.name)))
    yield (
        "too-strong",
        f"{card.name} is too strong.",
        _about_getting(card),
        game,
        "a game that is won with it",
    )


def _useless(contest: Contest, card: ContestCard) -> Found:
    assert card.worth_of_use
    using, leaving = ("Taking", "leaving it") if card.way == "chosen" else ("Using", "holding it back")
    evidence = (
        f"{_about_getting(card)} {using} it when these bots choose to is worth "
        f"{_points(card.worth_of_use)}, against {leaving} in the same games."
    )
    game = contest.lots.game(contest.lots.tally.facts.first.get(("lost with", card.name)))
    yield "useless", f"{card.name} is useless to these bots.", evidence, game, "a game that is lost with it"


def _about_getting(card: ContestCard) -> str:
    assert card.effect
    text = f"{_GETTING[card.way]} changes a seat's chance of winning by {_points(card.effect)}"
    if card.effect_at_random:
        text += f", and between random bots by {_points(card.effect_at_random)}"
    return f"{text}."


def _points(change: Estimate) -> str:
    return "{} points ({})".format(*as_change(change))
