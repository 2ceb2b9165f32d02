"""The answers to a plan, and which differences among them are more than chance."""

from dataclasses import dataclass
from functools import cached_property
from itertools import cycle

from deckforge.engine.analyst import ContestAnalyst, Label
from deckforge.names import counted, listing
from deckforge.simulation.estimates import Estimate, chance_limit
from deckforge.simulation.figures import Figures
from deckforge.simulation.plan import SimulationPlan
from deckforge.simulation.wording import about_added_card, about_card, sentence_case

_SEAT_COLORS = ("#ec8d34", "#1fa3a3", "#b45fc9", "#a08a3c")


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

    @property
    def swept_shares(self) -> tuple[dict[str, Label], dict[str, dict[str, Estimate]]]:
        """What a sweep follows, and the rates for each value: the endings, and in a contest the seats."""
        swept, endings = self.swept, self.endings_shown
        seats = (
            range(1, min(each.players for each in swept.values()) + 1) if self.is_contest and swept else ()
        )
        if self.is_contest and len(endings) == 1:
            endings = {}
        labels = {f"seat {n}": Label(f"Seat {n} wins", color) for n, color in zip(seats, cycle(_SEAT_COLORS))}
        return labels | endings, {
            value: {f"seat {n}": each.seats[n].wins for n in seats} | {n: each.endings[n] for n in endings}
            for value, each in swept.items()
        }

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
    def is_contest(self) -> bool:
        return isinstance(self.plan.analyst, ContestAnalyst)

    @cached_property
    def endings_shown(self) -> dict[str, Label]:
        """A contest leaves out those that no game had, since its rules may allow many."""
        endings = self.main.ending_labels
        had = {name for each in self.studies["main"] for name, games in each.ending_counts.items() if games}
        return {name: label for name, label in endings.items() if name in had or not self.is_contest}

    @property
    def added_effects(self) -> dict[str, Estimate]:
        """In a contest, what having each added card does to a seat's chance of winning."""
        effects = self.studies["added"][0].effects if "added" in self.studies else {}
        return {card: effects[card] for card in self.plan.added if card in effects}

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
        changes = [estimate for each in compared for estimate in each.changes.values()]
        if self.is_contest:
            changes += (estimate for each in compared for estimate in each.shifts.values())
            changes += self.main.edges.values() if self.plan.request.report else ()
            changes += self.studies["lots"][0].effects.values() if self.plan.request.report else ()
            return [*changes, *self.added_effects.values()]
        standings = [*self.main.seats.values(), *self.main.bots.values()] if self.plan.request.report else []
        leads = [each.lead for each in standings if each.lead]
        return leads + changes

    def is_clear(self, difference: Estimate | None) -> bool:
        """Whether it is more than chance, given how many differences were looked at."""
        return difference is not None and difference.chance < self._chance_limit

    @cached_property
    def _chance_limit(self) -> float:
        return chance_limit(self.differences)

    @property
    def about_added_cards(self) -> list[str]:
        if not (changed := self.changed):
            return []
        if not self.is_contest:
            return [about_card(card, changed.cards[card]) for card in self.plan.added]
        effects = {card: self.added_effects.get(card) for card in self.plan.added}
        return [about_added_card(card, changed, each, self.is_clear(each)) for card, each in effects.items()]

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
