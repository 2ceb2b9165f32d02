"""A simulation's figures, for programs."""

from collections.abc import Mapping
from typing import Any

from deckforge.project.project import Project
from deckforge.simulation.contest import Contest
from deckforge.simulation.estimates import Estimate
from deckforge.simulation.figures import Figures
from deckforge.simulation.plan import SimulationPlan
from deckforge.simulation.request import SimulationRequest
from deckforge.simulation.results import Simulation
from deckforge.simulation.run import simulate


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
        cards = {card: _added_card(simulation, changed, card) for card in plan.added}
        about = {"with": list(plan.added), "without": list(plan.removed), "cards": cards}
        data["comparison"] = about | _compared(simulation, changed)
    if sweep := plan.request.sweep:
        rows = [
            {"value": _typed(value)} | _compared(simulation, each) for value, each in simulation.swept.items()
        ]
        data["sweep"] = {"setting": sweep.name, "rows": rows}
    if plan.request.report and simulation.is_contest:
        data |= _contest(simulation)
    elif plan.request.report:
        data["cards"] = {
            card: _estimates(vars(figures))
            | {"effect": _differences(simulation, simulation.card_effects.get(card, {}))}
            for card, figures in main.cards.items()
        }
    return data


def _added_card(simulation: Simulation, changed: Figures, card: str) -> dict[str, Any]:
    if not simulation.is_contest:
        return _estimates(vars(changed.cards[card]))
    shares = _estimates({what: changed.share(what, card) for what in ("taken", "played")})
    return shares | {"effect": _difference(simulation, simulation.added_effects.get(card))}


def _contest(simulation: Simulation) -> dict[str, Any]:
    contest = Contest(simulation)
    cards = {
        row.name: _estimates({"taken": row.taken, "played": row.played})
        | {"way": row.way, "effect": _difference(simulation, row.effect), "verdict": row.verdict}
        | _estimates({"effect_at_random": row.effect_at_random, "worth_of_use": row.worth_of_use})
        | {"clauses": [{"text": text, "happens": share.as_json()} for text, share in row.clauses]}
        for row in contest.cards
    }
    return {
        "cards": cards,
        "edges": [_difference(simulation, edge) for edge in simulation.main.edges.values()],
        "strength": {"bot": simulation.plan.trial_bot} | _estimates({"wins": contest.strength}),
    }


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
    data = _totals(figures) | {
        "change": _differences(simulation, figures.changes),
        "ended_otherwise": figures.ended_otherwise.as_json(),
    }
    if simulation.is_contest:
        data["rounds_change"] = _difference(simulation, figures.shifts.get(0))
        data["seats"] = [
            _estimates(vars(standing)) | {"change": _difference(simulation, figures.shifts.get(seat))}
            for seat, standing in figures.seats.items()
        ]
    return data


def _differences(simulation: Simulation, changes: Mapping[str, Estimate]) -> dict[str, Any]:
    return {name: _difference(simulation, each) for name, each in changes.items()}


def _difference(simulation: Simulation, change: Estimate | None) -> dict[str, Any] | None:
    return None if change is None else change.as_json() | {"clear": simulation.is_clear(change)}


def _estimates(estimates: Mapping[str, Estimate | None]) -> dict[str, Any]:
    return {name: each and each.as_json() for name, each in estimates.items()}


def _typed(value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.isdecimal() else value
