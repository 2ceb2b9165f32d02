"""Checks a request, and chooses the games that answer it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from deckforge.engine.game import BadSetup, Setup
from deckforge.findings.finding import BadValue, Finding
from deckforge.names import counted, fold_key, suggest
from deckforge.project.project import Project
from deckforge.simulation.decks import DeckTexts, with_ideas, with_manual_rules
from deckforge.simulation.request import SimulationRequest, Sweep
from deckforge.simulation.running.study import Arm, Lineup, Study

_MOST_USUAL_IN_A_SWEEP = 2_000
_PLAYER_COUNTS = range(1, 7)
# A report's further studies, as multiples of the main one.
_FOR_ALL_CARDS, _FOR_EACH_SETUP, _FOR_RECKLESS_PLAY = 10, 0.1, 0.5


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
        self.manual_rules = with_manual_rules(project)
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
        if request.report:
            self._plan_report()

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
        bots = self.request.bots or (self.game.usual_bot,)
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
            self.manual_rules = list(dict.fromkeys(self.manual_rules + with_manual_rules(deck.project())))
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
        choices = [{name: value} for value in values] or [{}]
        setups = [self._arm(players, rules) for players in sizes for rules in choices]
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
