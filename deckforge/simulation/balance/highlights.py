"""What stands out, in plain sentences, each with a game that shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from deckforge.engine.analyst import Outcome
from deckforge.engine.game import State
from deckforge.names import counted, listing
from deckforge.simulation.balance.contest_highlights import Found, contest_highlights
from deckforge.simulation.estimates import rate
from deckforge.simulation.figures import Figures
from deckforge.simulation.results import Simulation
from deckforge.simulation.wording import as_change, as_score, ender, sentence_case, with_interval

_RARELY = 0.10
_OFTEN = 0.10
"""Shares of games. A whole interval must lie beyond one for a sentence to say so."""
_MOST_NAMED = 6
_MOST_OF_A_KIND = 3


@dataclass(frozen=True)
class Highlight:
    kind: str
    claim: str
    evidence: str
    game: State[Any]
    game_shows: str


def highlights(simulation: Simulation) -> list[Highlight]:
    if simulation.is_contest:
        found = contest_highlights(simulation)
        return [Highlight(kind, claim, why, game, shows) for kind, claim, why, game, shows in found if game]
    finders = (_sudden_ends, _idle_cards, _marks, _other_enders, _strong_cards, _best_seat)
    needless = () if simulation.plan.analyst.cards else (_sudden_ends, _idle_cards, _strong_cards)
    return [
        Highlight(kind, claim, evidence, game, shows)
        for find in finders
        if find not in needless
        for kind, claim, evidence, game, shows in find(simulation)
        if game
    ]


def _sudden_ends(simulation: Simulation) -> Found:
    """One such game proves it, so this needs no test."""
    (reckless,) = simulation.studies["reckless"]
    ends = reckless.tally.ended_at_once
    for card in sorted(ends.games, key=lambda card: (-ends.games[card], card))[:_MOST_OF_A_KIND]:
        evidence = (
            f"It did in {with_interval(rate(ends.games[card], reckless.games))} of games between "
            f"{simulation.plan.analyst.reckless_bot} bots, which will make any legal play."
        )
        claim = f"{card} can end the game on the first turn."
        yield "first-turn", claim, evidence, reckless.game(ends.first[card]), "a game of one turn"


def _idle_cards(simulation: Simulation) -> Found:
    main, cards = simulation.main, simulation.main.cards
    plays = {card: main.tally.played.games.get(card, 0) for card in cards}
    idle = [card for card in cards if rate(plays[card], main.games, among=len(cards)).high < _RARELY]
    if not idle:
        return
    idle.sort(key=plays.__getitem__)
    named = idle[:_MOST_NAMED]
    more = [f"{len(idle) - len(named)} more"] if len(idle) > len(named) else []
    claim = f"{listing(named + more)} almost never {'gets' if len(idle) == 1 else 'get'} played."
    shares = listing(with_interval(cards[card].played) for card in named)
    evidence = f"{'It is' if len(idle) == 1 else 'In that order, they are'} played in {shares} of games."
    waits = [(turns, card) for card, turns in main.tally.dead.games if card in named and turns]
    if waits:
        turns, card = max(waits, key=lambda wait: (-named.index(wait[1]), wait[0]))
        number = main.tally.dead.first[card, turns]
        shows = f"a game in which {card} is held but unplayable on {counted(turns, 'turn')}"
    else:
        number, shows = 0, "the first game"
    yield "rarely-played", claim, evidence, main.game(number), shows


def _marks(simulation: Simulation) -> Found:
    main = simulation.main
    for mark, share in main.marks.items():
        if share.low > _OFTEN:
            clause, wanted = main.analyst.marks[mark], partial(_has_mark, mark)
            claim = f"{sentence_case(clause)} in {with_interval(share)} of games."
            game, shows = main.example(wanted), f"a game in which {clause}"
            yield mark.replace("_", "-"), claim, _how_they_end(main, wanted), game, shows


def _other_enders(simulation: Simulation) -> Found:
    main = simulation.main
    for who, share in main.ended_by.items():
        if who not in ("player", "nobody") and share.low > _OFTEN:
            claim = f"{ender(who)}, and not a player, ends {with_interval(share)} of games."
            wanted = partial(_is_ended_by, who)
            game, shows = main.example(wanted), f"a game that the {who} ends"
            yield f"ended-by-{who}", claim, _how_they_end(main, wanted), game, shows


def _strong_cards(simulation: Simulation) -> Found:
    """For each ending, the card that makes it likelier by the most."""
    with_card = simulation.studies["cards"][0]
    for ending, label in simulation.plan.analyst.endings.items():
        effects = {card: each[ending] for card, each in simulation.card_effects.items()}
        raising = [
            card for card, effect in effects.items() if effect.value > 0 and simulation.is_clear(effect)
        ]
        if not raising:
            continue
        card = max(raising, key=lambda card: effects[card].value)
        without, (points, interval) = simulation.without_each_card[card], as_change(effects[card])
        evidence = (
            f"It adds {points[1:]} percentage points ({interval}), the largest clear rise from any card. "
            f"Of {counted(without.games, 'deal')}, {with_card.ending_counts[ending]:,} ended so with it, "
            f"and {without.ending_counts[ending]:,} without."
        )
        number = without.tally.pairs.example(lambda pair: pair[0] == ending != pair[1])  # noqa: B023
        shows = "a deal that ends otherwise without it"
        yield f"more-{ending}", f"{card} makes {label.text} likelier.", evidence, without.game(number), shows


def _best_seat(simulation: Simulation) -> Found:
    main, lineup = simulation.main, simulation.plan.lineup
    if len({*lineup.bots}) > 1 and not lineup.rotates:
        return  # A seat's luck cannot be told from its bot's skill.
    leads = {
        seat: each.lead for seat, each in main.seats.items() if each.lead and simulation.is_clear(each.lead)
    }
    if not leads:
        return
    seat = max(leads, key=lambda seat: (round(abs(leads[seat].value), 9), leads[seat].value))
    is_ahead, (points, interval) = leads[seat].value > 0, as_score(leads[seat])
    claim = f"Seat {seat} {'has an advantage' if is_ahead else 'is at a disadvantage'}."
    evidence = f"Against the other seats it scores {points} points a game ({interval})."
    game = main.example(lambda outcome: outcome.winners and (seat in outcome.winners) == is_ahead)
    yield "seat", claim, evidence, game, f"a game that {'it' if is_ahead else 'another seat'} wins"


def _how_they_end(figures: Figures, wanted: Callable[[Outcome], bool]) -> str:
    counts = figures.counts(lambda outcome: (outcome.ending,) if wanted(outcome) else ())
    shares = (
        f"{with_interval(rate(counts[name], counts.total()))} in {label.text}"
        for name, label in figures.analyst.endings.items()
        if counts[name]
    )
    return f"Those games end {listing(shares)}."


def _has_mark(mark: str, outcome: Outcome) -> bool:
    return mark in outcome.marks


def _is_ended_by(who: str, outcome: Outcome) -> bool:
    return outcome.by == who
