"""What a report finds about a contest's cards: their figures, and which are too strong or useless."""

from dataclasses import dataclass
from functools import cached_property
from statistics import quantiles

from deckforge.engine.analyst import ContestAnalyst
from deckforge.names import counted
from deckforge.simulation.estimates import Estimate, rate, ratio
from deckforge.simulation.figures import Figures
from deckforge.simulation.results import Simulation
from deckforge.simulation.wording import with_interval

TOO_STRONG, USELESS = "too strong", "useless"
LARGE_EFFECT = 0.05
SMALL_WORTH = 0.02
"""Both are changes in a chance of winning."""
_MOST_DOUBTED = 6
_FEWEST_COMPARED = 4


@dataclass(frozen=True)
class ContestCard:
    name: str
    taken: Estimate
    played: Estimate
    clauses: list[tuple[str, Estimate]]
    way: str
    effect: Estimate | None
    effect_at_random: Estimate | None
    """The same between bots that pick at random."""
    worth_of_use: Estimate | None
    """What using it adds, against holding it back. Only a doubted card has one."""
    verdict: str | None


class Contest:
    def __init__(self, simulation: Simulation) -> None:
        assert isinstance(simulation.plan.analyst, ContestAnalyst)
        self._simulation, self._analyst = simulation, simulation.plan.analyst
        self.lots = simulation.studies["lots"][0]
        self.second, self.doubts = self._study("second"), self._study("doubts")

    def _study(self, name: str) -> Figures | None:
        return self._simulation.studies[name][0] if name in self._simulation.studies else None

    @cached_property
    def cards(self) -> list[ContestCard]:
        """The strongest first."""
        main, effects = self._simulation.main, self.lots.effects
        clauses: dict[str, list[tuple[str, Estimate]]] = {card: [] for card in self._analyst.cards}
        for index, (card, text) in enumerate(self._analyst.clauses):
            clauses.get(card, []).append((text, main.share("clause", index)))
        return [
            ContestCard(
                card,
                main.share("taken", card),
                main.share("played", card),
                clauses[card],
                self.lots.way_to(card),
                effects.get(card),
                self._second_opinion(card),
                self._worth_of_use(card),
                self._verdict(card),
            )
            for card in sorted(clauses, key=lambda card: -effects[card].value if card in effects else 2)
        ]

    @cached_property
    def doubted(self) -> list[str]:
        """The worst of those that surely lower a seat's chance by more than a little."""
        effects = self.lots.effects
        widened = {card: self.lots.effect(card, among=len(effects)) for card in effects}
        weak = [card for card, each in widened.items() if each and each.high < -SMALL_WORTH]
        return sorted(weak, key=lambda card: effects[card].value)[:_MOST_DOUBTED]

    def _verdict(self, card: str) -> str | None:
        effect, second = self.lots.effect(card, among=len(self.lots.effects) or 1), self._second_opinion(card)
        if effect and effect.low > self._fence(card) and not (second and second.high < 0):
            return TOO_STRONG
        worth = self._worth_of_use(card, among=len(self.doubted) or 1)
        # A learner can misplay a sound card, so random play must find it below the average too.
        is_misplayed = second and second.value > 0
        return USELESS if worth and worth.high < SMALL_WORTH and not is_misplayed else None

    def _fence(self, card: str) -> float:
        """Tukey's limit for an outlier, among the other cards that are come by in the same way."""
        lots = self.lots
        others = [
            effect.value
            for name, effect in lots.effects.items()
            if name != card and lots.way_to(name) == lots.way_to(card)
        ]
        if len(others) < _FEWEST_COMPARED:
            return max([LARGE_EFFECT, *others])
        low, _, high = quantiles(others, method="inclusive")
        return max(LARGE_EFFECT, high + 1.5 * (high - low))

    def _second_opinion(self, card: str) -> Estimate | None:
        is_alike = self.second and self.second.way_to(card) == self.lots.way_to(card)
        return self.second.effects.get(card) if self.second and is_alike else None

    def _worth_of_use(self, card: str, among: int = 1) -> Estimate | None:
        return ratio(self.doubts.tally.sums.get(("used", card)), among) if self.doubts else None

    @property
    def never_end(self) -> Estimate:
        main = self._simulation.main
        return rate(sum(main.ending_counts[name] for name in self._analyst.stopped), main.games)

    @property
    def strength(self) -> Estimate | None:
        """How often the bot of the trials wins, as one seat among bots that pick at random."""
        figures = self._study("strength")
        return figures.bots[self._simulation.plan.trial_bot].wins if figures and figures.games else None

    @property
    def about_the_bot(self) -> str:
        bot, figures = self._simulation.plan.trial_bot, self._study("strength")
        if bot == self._analyst.reckless_bot:
            return "The cards were measured between bots that pick at random, which is very weak play."
        text = (
            f"The cards were measured between {bot} bots, which have learnt this game but do not look ahead."
        )
        if figures and self.strength:
            rivals = counted(figures.players - 1, "random bot")
            theirs = with_interval(figures.bots[self._analyst.reckless_bot].wins)
            text += (
                f" Against {rivals}, one wins {with_interval(self.strength)} of "
                f"{counted(figures.games, 'game')}, where a random bot wins {theirs}."
            )
        elif self.second:
            own, theirs = (with_interval(each.seats[1].wins) for each in (self.lots, self.second))
            text += f" It wins {own} of games, where a random bot wins {theirs}."
        return text
