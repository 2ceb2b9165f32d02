"""Checks a request, and chooses the games that answer it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from deckforge.engine.analyst import ContestAnalyst, Trial
from deckforge.engine.game import BadSetup, Setup
from deckforge.findings.finding import BadValue, Finding
from deckforge.names import counted, fold_key, suggest
from deckforge.project.games import manual_cards
from deckforge.project.project import Project
from deckforge.simulation.decks import DeckTexts, with_ideas
from deckforge.simulation.request import SimulationRequest, Sweep
from deckforge.simulation.running.study import Arm, Lineup, Study

_MOST_USUAL_IN_A_SWEEP = 2_000
_PLAYER_COUNTS = range(1, 7)
# A report's further studies, as multiples of the main one.
_FOR_ALL_CARDS, _FOR_EACH_SETUP, _FOR_RECKLESS_PLAY = 10, 0.1, 0.5
# The same for a contest.
_FOR_LOTS, _FOR_SECOND_OPINION, _FOR_STRENGTH, _FOR_DOUBTS = 3, 1, 0.2, 1.5


class SimulationPlan:
    """Raises BadSetup, whose path starts with the part of the request at fault, or DeckError."""

    def __init__(self, project: Project, request: SimulationRequest) -> None:
        self.project, self.request, self._deck = project, request, DeckTexts.of(project)
        self.engine = self._deck.engine
        self.analyst = self.engine.analyst
        self.setup = self._seated(request.setup)
        self.base = Arm(self._deck, self.setup)
        self.game = _playable(self.base, None).game()
        self.lineup = self._lineup()
        self.warnings: list[Finding] = []
        self.removed = tuple(dict.fromkeys(map(self._dealt_card, request.remove)))
        self.added: tuple[str, ...] = ()
        self.manual_rules = manual_cards(project)
        """The cards that are played as if they had no `text`."""
        self.games = request.games or self._usual_games()
        arms = [replace(self.base, watches_cards=request.report)]
        if request.add or request.remove:
            if request.sweep:
                hint = "ask the two questions one after the other"
                raise BadSetup(
                    "a sweep is of the deck as it is, with no card added or removed", hint, "sweep"
                )
            arms.append(self._changed())
        elif request.sweep:
            arms += (self._swept(request.sweep, value) for value in request.sweep.values)
        self.studies = {"main": Study(tuple(arms), self.lineup, self.games, request.seed)}
        if isinstance(self.analyst, ContestAnalyst):
            self._plan_contest(arms[-1])
        elif request.report:
            self._plan_report()

    @property
    def trial_bot(self) -> str:
        """The one that plays the many games by which a contest's cards are measured."""
        if isinstance(self.analyst, ContestAnalyst) and {*self.lineup.bots} != {self.analyst.reckless_bot}:
            return self.analyst.quick_bot
        return self.analyst.reckless_bot

    def learn(self) -> None:
        """Once, here, and not again in each process that plays."""
        for study in self.studies.values():
            for arm in study.arms:
                if isinstance(analyst := arm.deck.engine.analyst, ContestAnalyst):
                    analyst.referee(arm.game(), study.usual_game(), study.lineup.bots)

    def study_of_doubts(self, cards: Sequence[str]) -> Study:
        """On other deals than those that raised the doubts."""
        study = self._trial_study([replace(self.base, trial=Trial(doubted=tuple(cards)))], _FOR_DOUBTS)
        return replace(study, seed=study.seed + 1)

    def _trial_study(self, arms: list[Arm], multiple: float, lineup: Lineup | None = None) -> Study:
        quicker = self.analyst.usual_games([self.trial_bot]) / self.analyst.usual_games(self.lineup.bots)
        games = max(1, int(self.games * multiple * quicker))
        return Study(tuple(arms), lineup or Lineup((self.trial_bot,)), games, self.request.seed)

    def _plan_contest(self, changed: Arm) -> None:
        lots, reckless = Trial(draws_lots=True), self.analyst.reckless_bot
        if self.added:
            arm = replace(changed, watches_cards=False, trial=lots)
            self.studies["added"] = replace(self._trial_study([arm], _FOR_LOTS), learns_from=self.base)
        if not self.request.report:
            return
        self.studies["lots"] = self._trial_study([replace(self.base, trial=lots)], _FOR_LOTS)
        if self.trial_bot != reckless:
            arms = [replace(self.base, trial=lots)]
            self.studies["second"] = self._trial_study(arms, _FOR_SECOND_OPINION, Lineup((reckless,)))
            if self.game.players > 1:
                lineup = Lineup((self.trial_bot, reckless), rotates=True)
                self.studies["strength"] = self._trial_study([self.base], _FOR_STRENGTH, lineup)

    def _seated(self, setup: Setup) -> Setup:
        """With as many players as bots are named, or else the usual number, or the most that can play."""
        if setup.players is None:
            named = len(self.request.bots)
            most = max(named, self.analyst.usual_players)
            for players in range(most, named - 1 if named else 0, -1):
                with suppress(BadSetup):
                    self.engine.game(replace(setup, players=players))
                    return replace(setup, players=players)
        return replace(setup, players=self.engine.game(setup).players)

    def _lineup(self) -> Lineup:
        usual = self.analyst.quick_bot if isinstance(self.analyst, ContestAnalyst) else self.game.usual_bot
        bots = self.request.bots or (usual,)
        for name in bots:
            if fold_key(name) not in self.engine.bots:
                raise BadSetup(f'there is no bot called "{name}"', suggest(name, self.engine.bots), "bot")
        if len(bots) > self.game.players:
            message = f"it names {len(bots)} bots for {counted(self.game.players, 'seat')}"
            raise BadSetup(message, "name fewer, or change --players", "bot")
        return Lineup(tuple(map(fold_key, bots)), self.request.rotate)

    def _usual_games(self) -> int:
        games = self.analyst.usual_games(self.lineup.bots)
        return min(games, _MOST_USUAL_IN_A_SWEEP) if self.request.sweep else games

    def _dealt_card(self, name: str) -> str:
        try:
            card = self.project.deck.card(name)
        except BadValue as fault:
            raise BadSetup(fault.message, fault.hint, "without") from None
        if card.name not in self.analyst.cards:
            raise BadSetup(f'"{card.name}" is never dealt', "name a card that is in the game", "without")
        return card.name

    def _changed(self) -> Arm:
        arm = replace(self.base, without=self.removed)
        if self.request.add:
            deck, self.warnings = with_ideas(self.project, self.request.add, self.removed)
            kept = {*self.analyst.cards} - {*self.removed}
            self.added = tuple(name for name in deck.engine.analyst.cards if name not in kept)
            if not self.added:
                hint = "give a card that players can draw, with one copy or more"
                raise BadSetup("no card in it would be dealt", hint, "with")
            self.manual_rules = list(dict.fromkeys(self.manual_rules + manual_cards(deck.project())))
            arm = Arm(deck, self.setup, watches_cards=True)
        return _playable(arm, "without")

    def _swept(self, sweep: Sweep, value: str) -> Arm:
        if fold_key(sweep.name) != "players":
            return _playable(self._arm(rules={sweep.name: value}), "sweep")
        if not (value.isdecimal() and len(value) < 10):
            raise BadSetup(f'"{value}" is not a number of players', "write it like players=2..6", "sweep")
        return _playable(self._arm(players=int(value)), "sweep")

    def _arm(self, players: int | None = None, rules: Mapping[str, str | int] | None = None) -> Arm:
        settings = {
            fold_key(key): value for key, value in (*self.setup.rules.items(), *(rules or {}).items())
        }
        return Arm(
            self._deck,
            Setup(self.setup.variant, self.setup.players if players is None else players, settings),
        )

    def _plan_report(self) -> None:
        def study(arms: list[Arm], share: float, lineup: Lineup = self.lineup) -> Study:
            return Study(tuple(arms), lineup, max(1, int(self.games * min(share, 1))), self.request.seed)

        cards = self.analyst.cards
        lacking = [replace(self.base, without=(card,)) for card in cards]
        if cards:
            share = _FOR_ALL_CARDS / len(cards)
            self.studies["cards"] = study([self.base, *_those_playable(lacking)], share)
            watched, reckless = replace(self.base, watches_cards=True), Lineup((self.analyst.reckless_bot,))
            self.studies["reckless"] = study([watched], _FOR_RECKLESS_PLAY, reckless)
        name, values = self.analyst.main_setting(self.game)
        sizes = sorted({*_PLAYER_COUNTS, self.game.players})
        setups = [self._arm(players, {name: value}) for players in sizes for value in values]
        self.studies["setups"] = study([*_those_playable(setups)], _FOR_EACH_SETUP)


def _playable(arm: Arm, part: str | None) -> Arm:
    """`part` takes the blame, in place of the part of the setup that is at fault."""
    try:
        if reason := arm.game().no_bots:
            raise BadSetup(reason, "change that setting with --set", "rules")
    except BadSetup as fault:
        raise BadSetup(fault.message, fault.hint, *([part] if part else fault.path)) from None
    return arm


def _those_playable(arms: list[Arm]) -> Iterator[Arm]:
    for arm in arms:
        with suppress(BadSetup):
            yield _playable(arm, "report")
