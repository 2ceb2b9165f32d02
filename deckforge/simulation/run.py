"""Plays a plan's games."""

from collections.abc import Callable, Mapping

from deckforge.simulation.contest import Contest
from deckforge.simulation.figures import Figures
from deckforge.simulation.plan import SimulationPlan
from deckforge.simulation.results import Simulation
from deckforge.simulation.running.study import Study
from deckforge.simulation.running.workers import run_studies

Progress = Callable[[float], None]


def simulate(plan: SimulationPlan, jobs: int = 1, progress: Progress | None = None) -> Simulation:
    """After Ctrl-C it returns what has finished. A second round of games starts the progress again."""
    plan.learn()
    simulation = Simulation(plan, _played(plan.studies, jobs, progress))
    if "lots" in plan.studies and not simulation.was_interrupted and (cards := Contest(simulation).doubted):
        doubts = _played({"doubts": plan.study_of_doubts(cards)}, jobs, progress)
        return Simulation(plan, simulation.studies | doubts)
    return simulation


def _played(studies: Mapping[str, Study], jobs: int, progress: Progress | None) -> dict[str, list[Figures]]:
    tallies = run_studies(list(studies.values()), jobs, progress)
    return {
        name: [Figures(study, *each) for each in zip(study.arms, counted_arms, strict=True)]
        for (name, study), counted_arms in zip(studies.items(), tallies, strict=True)
    }
