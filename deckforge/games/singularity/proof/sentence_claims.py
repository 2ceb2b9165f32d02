"""What `verify` shows of a sentence: that each of its clauses happens in a real game, and matters."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from deckforge.engine.game import State
from deckforge.engine.verification import Claim, Effort, Impossible
from deckforge.games.singularity.cards import Kind
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.proof.director import Scene
from deckforge.games.singularity.proof.goals import Played
from deckforge.games.singularity.proof.prover import Prover, Records
from deckforge.games.singularity.proof.twin import first_difference
from deckforge.games.singularity.rules import DealtCard
from deckforge.games.singularity.sentences.script import Script
from deckforge.games.singularity.state import SingularityState
from deckforge.rules.proving.clauses import Clause, mark_clauses, without_clause
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import Perform, Prohibition, Trigger, Word
from deckforge.rules.tree.values import THIS, Comparison


class SentenceClaims:
    def __init__(self, prover: Prover, script: Script) -> None:
        self.prover, self.script, self.marked = prover, script, mark_clauses(script.tree)
        done = {node.word for node in walk(script.tree.everything) if isinstance(node, Perform)}
        self.unused_words = [word for word in script.tree.words if word not in (*done, *script.terms)]
        """Those that neither the game nor any card does."""

    def of_entry(self, card: DealtCard, index: int) -> Iterator[Claim]:
        place = card.source.effects[index].place
        clauses = [
            clause
            for clause in self.marked.clauses
            if clause.kind == card.number and clause.place and place.start <= clause.place.start < place.end
        ]
        for number, clause in enumerate(clauses, 1):
            yield SentenceMatters(
                self, card, clause, f"effect-{index + 1}" + (f"-{number}" if clauses[1:] else "")
            )


class SentenceMatters(Claim):
    is_general = True

    def __init__(self, claims: SentenceClaims, card: DealtCard, clause: Clause, key: str) -> None:
        self.claims, self.card, self.clause = claims, card, clause
        self.key, self.place = key, clause.place
        self.statement = f"the rule of {card.name} matters: {clause}"

    @cached_property
    def _without(self) -> Script:
        return self.claims.script.with_cards(without_clause(self.claims.marked, self.clause.number).cards)

    def _twin(self, game: SingularityGame) -> SingularityGame:
        return game.saying(self._without)

    def candidates(self, effort: Effort) -> Records:
        prover = self.claims.prover
        self._refute()
        goal = Played(prover.first_reach, self.card, and_go_on=True)
        lasting = self.claims.script.cards[self.card.number].abilities
        is_once = not any(self.clause.sentence in each.citation.text for each in lasting)
        return prover.improvising(Scene(goal, self.is_shown_by, self._twin, is_once), effort)

    def _refute(self) -> None:
        """Raises Impossible for a rule that is on the wrong kind of card, or that nothing sets off."""
        kind, about = self.card.source.kind, f"its rule {self.clause} never matters"
        terms, abilities = self.claims.script.terms, self.claims.script.cards[self.card.number].abilities
        for own in (each for each in abilities if self.clause.sentence in each.citation.text):
            if kind is Kind.UNBAN and own.zones == (terms.table,):
                hint = "move the rule to a Technology or an Event, or make it happen once"
                raise Impossible(f"{about}: an Unban leaves the game as it is played", hint)
            rule = own.ability
            is_about_its_ban = (
                isinstance(rule, Trigger | Prohibition)
                and rule.occasion.of in (terms.ban, terms.unban)
                and Comparison("==", rule.particulars.first, THIS)
                in getattr(rule.test, "tests", (rule.test,))
            )
            if is_about_its_ban and kind is not Kind.TECHNOLOGY:
                raise Impossible(f"{about}: only a Technology can be banned", "make the card a Technology")
            if isinstance(rule, Trigger) and (word := rule.occasion.of) in self.claims.unused_words:
                assert isinstance(word, Word)
                hint = f"add a card that makes a player {word.verb} one, or wait for something else"
                raise Impossible(f"{about}: nothing in this deck makes anyone {word.verb} a card", hint)

    def is_shown_by(self, state: State[Any]) -> bool:
        return bool(self._difference(state))

    def evidence(self, state: State[Any]) -> str:
        return f"Without it, {self._difference(state)}."

    def _difference(self, state: State[Any]) -> str:
        assert isinstance(state, SingularityState)
        if state.is_endless or state.game.overrides:
            return ""
        return first_difference(state, self._twin(state.game))
