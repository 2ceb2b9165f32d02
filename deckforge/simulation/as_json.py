"""A simulation's figures, for programs."""

from collections.abc import Mapping
from typing import Any

from deckforge.project.project import Project
from deckforge.simulation.estimates import Estimate
from deckforge.simulation.figures import Figures
from deckforge.simulation.plan import SimulationPlan
from deckforge.simulation.request import SimulationRequest
from deckforge.simulation.run import Simulation, simulate


def simulated(project: Project, request: SimulationRequest | None = None, *, jobs: int = 1) -> dict[str, Any]:
    """What `deckforge simulate --format json` prints. Raises BadSetup or DeckError."""
    return as_json(simulate(SimulationPlan(project, request or SimulationRequest()), jobs))


def as_json(simulation: Simulation) -> dict[str, Any]:
    plan, main = simulation.plan, simulation.main
    data = _totals(main) | {
        "variant": plan.game.variant,
        "players": plan.game.players,
        "rules": {name: _typed(value) for name, value in plan.setup.rules.items()},
        "seed": plan.request.seed,
        "fingerprint": plan.engine.fingerprint,
        "interrupted": simulation.was_interrupted,
        "manual_rules": plan.manual_rules,
        "lineup": plan.lineup.seating(plan.game.players),
        "rotate": plan.lineup.rotates,
        "seats": [_estimates(vars(standing)) for standing in main.seats.values()],
        "bots": {bot: _estimates(vars(standing)) for bot, standing in main.bots.items()},
    }
    if changed := simulation.changed:
        cards = {card: _estimates(vars(changed.cards[card])) for card in plan.added}
        about = {"with": list(plan.added), "without": list(plan.removed), "cards": cards}
        data["comparison"] = about | _compared(simulation, changed)
    if sweep := plan.request.sweep:
        rows = [
            {"value": _typed(value)} | _compared(simulation, each) for value, each in simulation.swept.items()
        ]
        data["sweep"] = {"setting": sweep.name, "rows": rows}
    if plan.request.report:
        data["cards"] = {
            card: _estimates(vars(figures))
            | {"effect": _differences(simulation, simulation.card_effects.get(card, {}))}
            for card, figures in main.cards.items()
        }
    return data


def _totals(figures: Figures) -> dict[str, Any]:
    return {
        "games": figures.games,
        "decisions": figures.tally.decisions,
        "endings": figures.ending_counts,
        "catastrophes": figures.catastrophe_counts,
        "mean_rounds": figures.mean_rounds,
        "estimates": {
            "endings": _estimates(figures.endings),
            "catastrophes": _estimates(figures.catastrophes),
            "ended_by": _estimates(figures.ended_by),
            **_estimates({"rounds": figures.rounds, **figures.marks, **figures.shares}),
        },
    }


def _compared(simulation: Simulation, figures: Figures) -> dict[str, Any]:
    return _totals(figures) | {
        "change": _differences(simulation, figures.changes),
        "ended_otherwise": figures.ended_otherwise.as_json(),
    }


def _differences(simulation: Simulation, changes: Mapping[str, Estimate]) -> dict[str, Any]:
    return {name: each.as_json() | {"clear": simulation.is_clear(each)} for name, each in changes.items()}


def _estimates(estimates: Mapping[str, Estimate | None]) -> dict[str, Any]:
    return {name: each and each.as_json() for name, each in estimates.items()}


def _typed(value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.isdecimal() else value
