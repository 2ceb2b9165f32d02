"""Plays a plan's games, and holds the answers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from deckforge.names import counted, listing
from deckforge.simulation.estimates import Estimate, chance_limit
from deckforge.simulation.figures import Figures
from deckforge.simulation.plan import SimulationPlan
from deckforge.simulation.running.workers import run_studies
from deckforge.simulation.wording import sentence_case


@dataclass(frozen=True)
class Simulation:
    plan: SimulationPlan
    studies: dict[str, list[Figures]]

    @property
    def main(self) -> Figures:
        """The deck as it is, under the setup that was asked for."""
        return self.studies["main"][0]

    @property
    def changed(self) -> Figures | None:
        """With cards added or removed."""
        return self.studies["main"][1] if self.plan.added or self.plan.removed else None

    @property
    def swept(self) -> dict[str, Figures]:
        sweep = self.plan.request.sweep
        return dict(zip(sweep.values, self.studies["main"][1:], strict=True)) if sweep else {}

    @cached_property
    def without_each_card(self) -> dict[str, Figures]:
        """For a report. It lacks a card without which the deck is too small to deal."""
        return {each.arm.without[0]: each for each in self.studies.get("cards", [])[1:]}

    @cached_property
    def card_effects(self) -> dict[str, dict[str, Estimate]]:
        """What each card adds to each ending's rate."""
        return {
            card: {name: Estimate(-e.value, -e.high, -e.low, e.chance) for name, e in figures.changes.items()}
            for card, figures in self.without_each_card.items()
        }

    @property
    def was_interrupted(self) -> bool:
        return any(first.games < first.study.games for first, *_ in self.studies.values())

    @property
    def games_played(self) -> int:
        return sum(each.games for study in self.studies.values() for each in study)

    @cached_property
    def differences(self) -> list[Estimate]:
        """Every one that is put to the test."""
        compared = [*self.studies["main"][1:], *self.without_each_card.values()]
        standings = [*self.main.seats.values(), *self.main.bots.values()] if self.plan.request.report else []
        leads = [each.lead for each in standings if each.lead]
        return leads + [estimate for each in compared for estimate in each.changes.values()]

    def is_clear(self, difference: Estimate | None) -> bool:
        """Whether it is more than chance, given how many differences were looked at."""
        return difference is not None and difference.chance < self._chance_limit

    @cached_property
    def _chance_limit(self) -> float:
        return chance_limit(self.differences)

    @property
    def title(self) -> str:
        return self.plan.project.deck.title or self.plan.engine.ruleset.capitalize()

    @property
    def conditions(self) -> str:
        plan = self.plan
        bots = plan.lineup.seating(plan.game.players)
        seats = counted(len(bots), f"{bots[0]} bot") if len({*bots}) == 1 else ", ".join(bots)
        parts = [plan.game.variant, seats + " in rotating seats" * plan.lineup.rotates]
        parts += (f"{name} {value}" for name, value in plan.setup.rules.items())
        return " · ".join([counted(self.main.games, "game"), *parts, f"seed {plan.request.seed}"])

    @property
    def question(self) -> str:
        """Such as "With A, without B"."""
        added, removed = self.plan.added, self.plan.removed
        changes = (
            ("with", [f"a new {card}" if card in removed else card for card in added]),
            ("without", [card for card in removed if card not in added]),
        )
        return sentence_case(", ".join(f"{word} {listing(cards)}" for word, cards in changes if cards))


def simulate(
    plan: SimulationPlan, jobs: int = 1, progress: Callable[[float], None] | None = None
) -> Simulation:
    """After Ctrl-C it returns what has finished."""
    tallies = run_studies(list(plan.studies.values()), jobs, progress)
    studies = {
        name: [Figures(study, *each) for each in zip(study.arms, counted_arms, strict=True)]
        for (name, study), counted_arms in zip(plan.studies.items(), tallies, strict=True)
    }
    return Simulation(plan, studies)
