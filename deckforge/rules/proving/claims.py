"""What `verify` must show of each card and each ending of a game with a rules file."""

import re
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from deckforge.deck.model import Card
from deckforge.engine.chance import WrongChance
from deckforge.engine.game import Setup, State
from deckforge.engine.verification import Claim, Effort, Impossible, Subject
from deckforge.findings.finding import Place, Source
from deckforge.names import default_id, listing, some
from deckforge.rules.ending_labels import STOPPED, endings_of
from deckforge.rules.proving.clauses import Clause, goals_in
from deckforge.rules.proving.readings import NO_CLAUSE, NO_KIND
from deckforge.rules.proving.reasoning.obstacles import Obstacle
from deckforge.rules.proving.reasoning.verdicts import Reasoning
from deckforge.rules.proving.records import played_again, record_of, with_todays_cards
from deckforge.rules.proving.searching.helps import HelpingCards
from deckforge.rules.proving.searching.search import SteeredSearch
from deckforge.rules.proving.searching.trials import Aim
from deckforge.rules.proving.twins import TwinGames
from deckforge.rules.proving.variants import ProbedVariants
from deckforge.rules.reading.card_texts import running_field
from deckforge.rules.running.engine import RulesEngine
from deckforge.rules.tree.steps import CardAbility, Sentence, Word


class RulesProver:
    def __init__(self, engine: RulesEngine, source: Source) -> None:
        """`source` is the rules file."""
        self.engine, self.variants, self._source = engine, ProbedVariants(engine), source
        self.search = SteeredSearch(self.variants)
        settings = engine.read.by_setting.items()
        numbers = {each: engine.values[declared.name] for each, declared in settings if each.form == "number"}
        self.reasoning = Reasoning(self.variants.marked, numbers)

    @cached_property
    def helps(self) -> HelpingCards:
        return HelpingCards(self.engine.read.tree)

    @cached_property
    def subjects(self) -> list[Subject]:
        """A card with no text that no player ever sees, such as one for reference, is not judged."""
        read, clauses, subjects = self.engine.read, defaultdict(list), []
        for clause in self.variants.marked.clauses:
            clauses[clause.kind].append(clause)
        for kind, card in enumerate(read.cards):
            if read.tree.cards[kind].is_manual:
                subjects.append(Subject(card.name, card.id, (), card, running_field(card)))
            elif claims := self._claims(kind, card, clauses[kind]):
                subjects.append(Subject(card.name, card.id, claims, card, ""))
        # Where there are several sides, that all of them lose at once is nobody's design.
        unplanned = {*STOPPED, *(["lost"] if read.tree.fewest > 1 else [])} - {*read.tree.endings}
        endings = {name: label for name, label in endings_of(read.tree).items() if name not in unplanned}
        return subjects + [
            Subject(label.text, default_id(name), [GameEnds(self, name)]) for name, label in endings.items()
        ]

    def place_of_ending(self, name: str) -> Place:
        """The line that names it, or else the first sentence that brings it about."""
        tree, text, words = self.engine.read.tree, self._source.text, re.escape(name).replace("_", "[ _-]")
        heading = re.search(r"^ends[ _-]when\b", text, re.MULTILINE | re.IGNORECASE)
        if heading and name in tree.endings:
            found = re.compile(rf"\b{words}(?= *:)", re.IGNORECASE).search(text, heading.end()) or heading
            return Place(self._source, *found.span())
        cited = (node for node in tree.nodes if isinstance(node, Sentence | CardAbility))
        places = (node.citation.place for node in cited if name in goals_in(node))
        return next(filter(None, places), self._source.line(1))

    def _claims(self, kind: int, card: Card, clauses: Sequence[Clause]) -> list["SearchedClaim"]:
        claims: list[SearchedClaim] = [
            ClauseMatters(self, card, clause, number) for number, clause in enumerate(clauses, 1)
        ]
        if all(clause.form == "condition" for clause in clauses):
            words = self.reasoning.uses_of(kind)
            if words or self.reasoning.may_be_seen(kind):
                claims.insert(0, CardIsUsed(self, card, kind, words))
        return sorted(claims, key=lambda claim: claim.obstacle is None)


class SearchedClaim(Claim):
    is_general = True
    kind, clause, card_name = NO_KIND, NO_CLAUSE, ""
    needs_ending = False
    obstacle: Obstacle | None
    denial: str
    """Reads on to "because"."""

    def __init__(self, prover: RulesProver) -> None:
        self.prover, self.variants = prover, prover.variants
        self._evidence = ""

    @abstractmethod
    def is_met(self, games: TwinGames) -> bool: ...

    def gauges(self) -> Sequence[int]:
        return ()

    def helps(self) -> list[list[int]]:
        return self.prover.helps.for_card(self.kind)

    def candidates(self, effort: Effort) -> Iterator[dict[str, Any]]:
        if self.obstacle:
            reason, hint = f"{self.denial}, because {self.obstacle.cause}", self.obstacle.hint
            if unread := [card.name for card in self.variants.marked.tree.cards if card.is_manual]:
                hint = f"the engine cannot run {some(unread, 3)}, which may change this; if not, {hint}"
            raise Impossible(reason, hint, is_warning=bool(unread))
        if effort.used_up:
            return
        name, setups = f"{self.card_name} {self.statement}", self.variants.setups(self.card_name)
        aim = Aim(
            name,
            self.kind,
            self.clause,
            frozenset(self.gauges()),
            self.helps(),
            setups,
            self.is_met,
            self.needs_ending,
        )
        for trial in self.prover.search.games(aim, effort):
            yield record_of(self.variants, trial)

    def recalled(self, record: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
        setup = None if self.obstacle else self._setup_of(record)
        if setup and (mended := with_todays_cards(self.variants, setup, record)):
            yield mended

    def is_shown_by(self, state: State[Any]) -> bool:
        record = state.record()
        if (setup := self._setup_of(record)) is None or "position" in record:
            return False
        try:
            games = played_again(self.variants, setup, record, self.kind, self.clause)
        except WrongChance:
            return False
        self._evidence = games.difference if games else ""
        return games is not None and self.is_met(games)

    def _setup_of(self, record: Mapping[str, Any]) -> Setup | None:
        given = Setup(None, record.get("players"), record.get("rules") or {})
        return next((each for each in self.variants.setups(self.card_name) if each == given), None)

    def evidence(self, state: State[Any]) -> str:
        """Of the game that was last shown."""
        return f"Without it, {self._evidence}." if self._evidence else ""


class ClauseMatters(SearchedClaim):
    def __init__(self, prover: RulesProver, card: Card, clause: Clause, number: int) -> None:
        super().__init__(prover)
        self.kind, self.clause, self.card_name = clause.kind, clause.number, card.name
        self.key, self.place = f"clause-{number}", clause.place or _place_of_text(card)
        self.statement = f"{clause} {'happens and ' if clause.form == 'deed' else ''}matters"
        self.needs_ending = clause.number in prover.variants.scoring
        self.obstacle = prover.reasoning.against_clause(clause)
        is_done = clause.form != "deed" or (self.obstacle and self.obstacle.is_attempted)
        self.denial = f"{clause} never {'matters' if is_done else 'happens'}"

    def is_met(self, games: TwinGames) -> bool:
        return bool(games.difference)

    def gauges(self) -> Sequence[int]:
        goals = [self.clause, *(self.variants.marked.tree.endings if self.needs_ending else ())]
        return [gauge for goal in goals for gauge in self.variants.probed.gauges.get(goal, ())]


class CardIsUsed(SearchedClaim):
    """For a card that does nothing of its own. With no words, it need only come into play."""

    key = "played"

    def __init__(self, prover: RulesProver, card: Card, kind: int, words: Sequence[Word]) -> None:
        super().__init__(prover)
        self.kind, self.card_name, self.place, self._words = kind, card.name, card.place_of("name"), words
        deeds = listing(dict.fromkeys(f'"{word.verb}"' for word in words), "or")
        done = "played" if deeds == '"play"' else f"used with {deeds}"
        self.statement = f"it is {done}" if words else "it comes into the game"
        self.obstacle = prover.reasoning.against_use(kind, words) if words else None
        self.denial = f"it is never {done}"

    def is_met(self, games: TwinGames) -> bool:
        if self._words:
            gauges = self.variants.probed.done_to_card
            return any(gauges[word] in self.variants.readings.nearest for word in self._words)
        numbering = games.machine.numbering
        seen = (
            games.machine.zones[at]
            for at, zone in enumerate(numbering.zones)
            if zone and zone.seen_by != "nobody"
        )
        return any(numbering.kinds[card] == self.kind for cards in seen for card in cards)


class GameEnds(SearchedClaim):
    key, needs_ending = "ending", True

    def __init__(self, prover: RulesProver, name: str) -> None:
        super().__init__(prover)
        self._name, self.statement = name, f'the ending is "{name}"'
        self.place = prover.place_of_ending(name)
        self.obstacle = prover.reasoning.against_ending(name)
        self.denial = f'the ending "{name}" never comes'

    def is_met(self, games: TwinGames) -> bool:
        return not games.machine.question and games.machine.ending == self._name

    def gauges(self) -> Sequence[int]:
        return self.variants.probed.gauges.get(self._name, ())

    def helps(self) -> list[list[int]]:
        return self.prover.helps.for_ending(self._name)


def _place_of_text(card: Card) -> Place:
    return card.place_of(running_field(card) if card.fields.get(running_field(card)) else "name")
