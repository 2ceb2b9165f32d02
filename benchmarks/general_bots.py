"""How well the general `planner` plays Hearts and the deck-builder, from its seat's view alone."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from benchmarks.measure import HERE
from benchmarks.results import Row, at_least, at_most
from deckforge.engine.bots import at_random
from deckforge.engine.game import Bot, Result, Setup
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from deckforge.simulation.estimates import mean, rate

FIRST_SEED = 2_002_000
"""The bots were tuned on other seeds."""
DEALS, GAMES_A_KINGDOM, DUELS = 300, 80, 60
KINGDOMS = (
    "Cellar, Market, Merchant, Militia, Mine, Moat, Remodel, Smithy, Village, Workshop",
    "Artisan, Bandit, Bureaucrat, Chapel, Festival, Gardens, Sentry, Throne Room, Witch, Workshop",
    "Artisan, Bureaucrat, Council Room, Festival, Harbinger, Laboratory, Mine, Sentry, Vassal, Village",
    "Artisan, Cellar, Market, Merchant, Mine, Moat, Moneylender, Poacher, Remodel, Witch",
    "Bandit, Bureaucrat, Chapel, Harbinger, Laboratory, Merchant, Mine, Moneylender, Throne Room, Vassal",
)
_MONEY = (
    *(f"play {card}" for card in ("Gold", "Silver", "Copper")),
    *(f"buy {card}" for card in ("Province", "Gold", "Silver")),
    *(f"discard {card}" for card in ("Curse", "Estate", "Province", "Copper", "Silver")),
    "done",
)


def plain_money(view: Any, _: Random) -> str:
    """When it is attacked, it gives up its worst cards."""
    return str(next((move for move in _MONEY if move in view.moves), view.moves[0]))


def games(deck: str, rival: Bot | str, count: int, **rules: Any) -> Iterator[tuple[int, Result, float]]:
    """The planner's seat, which moves on each game, the result, and its slowest move in CPU seconds."""
    engine: Any = engine_of(Project.open(HERE.parent / deck))
    game = engine.game(Setup(rules=rules))
    engine.tutor.policy(game)
    others = engine.bots[rival] if isinstance(rival, str) else rival
    for number in range(count):
        rng, own, slowest = Random(FIRST_SEED + number), number % game.players + 1, 0.0
        state = game.start(rng)
        while state.to_move:
            seat, started = state.to_move[0], time.process_time()
            move = (engine.bots["planner"] if seat == own else others)(state.view(seat), rng)
            slowest = max(slowest, time.process_time() - started)
            state.apply(seat, move, rng)
        yield own, state.result(), slowest


def _wins(played: Sequence[tuple[int, Result, float]]) -> tuple[float, str]:
    """A tie is not a win."""
    wins = rate(sum(result.winners == (own,) for own, result, _ in played), len(played))
    return wins.value * 100, f"{wins.low * 100:.1f} to {wins.high * 100:.1f}"


def _slowest(name: str, played: Sequence[tuple[int, Result, float]]) -> Row:
    return at_most(f"{name}: the slowest move", max(seconds for _, _, seconds in played), 1, "CPU s")


def hearts() -> Iterator[Row]:
    played = list(games("examples/hearts", at_random, DEALS))
    leads = Counter(
        (sum(each.scores) - each.scores[own - 1]) / 3 - each.scores[own - 1] for own, each, _ in played
    )
    lead = mean(leads.items())
    assert lead
    work = f"Hearts: points fewer than three `random` bots, over {DEALS} deals"
    yield at_least(work, lead.value, 3.5, "a deal", f"{lead.low:.2f} to {lead.high:.2f}")
    yield _slowest("Hearts", played)


def deck_builder() -> Iterator[Row]:
    every: list[tuple[int, Result, float]] = []
    for number, kingdom in enumerate(KINGDOMS, 1):
        played = list(
            games("tests/games/dominion", plain_money, GAMES_A_KINGDOM, kingdom=kingdom.split(", "))
        )
        every += played
        yield Row(f"Deck-builder: wins in kingdom {number}", "{:.1f} % ({})".format(*_wins(played)))
    share, interval = _wins(every)
    yield at_least(
        f"Deck-builder: wins against plain money, over {len(every)} games", share, 45, "%", interval
    )
    yield _slowest("Deck-builder", every)


def duel() -> Iterator[Row]:
    played = list(games("examples/duel", "learner", DUELS))
    yield Row(f"Duel: wins against a `learner`, over {DUELS} games", "{:.1f} % ({})".format(*_wins(played)))
    yield _slowest("Duel", played)


def rows() -> Iterator[Row]:
    yield from hearts()
    yield from deck_builder()
    yield from duel()
