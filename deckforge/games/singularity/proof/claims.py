"""What `verify` shows of each card and ending, and how a replayed game is seen to show it."""

from functools import cached_property, partial
from typing import Any

from deckforge.deck import markup
from deckforge.engine.events import cards_played
from deckforge.engine.game import IllegalMove, State
from deckforge.engine.verification import Claim, Effort, Impossible, Subject
from deckforge.games.singularity.effects.base import Effect
from deckforge.games.singularity.effects.sentence import SentenceEffect
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.laws import SINGULARITY
from deckforge.games.singularity.proof import refutation
from deckforge.games.singularity.proof.goals import Blocked, Ends, Matters, Played
from deckforge.games.singularity.proof.prover import BoardClaim, Prover, Records, no_order_plays
from deckforge.games.singularity.proof.twin import first_difference
from deckforge.games.singularity.refusals import why_not
from deckforge.games.singularity.rules import DealtCard, Rules
from deckforge.games.singularity.state import SingularityState


def subjects(engine: SingularityEngine) -> list[Subject]:
    prover, found, of_sentences = Prover(engine), [], None
    if engine.script:
        from deckforge.games.singularity.proof.sentence_claims import SentenceClaims  # It needs the language.

        of_sentences = SentenceClaims(prover, engine.script)
    for card in engine.rules.cards:
        claims: list[Claim] = [IsPlayed(prover.until_played(card), card)]
        claims += (BlocksAlone(prover, card, index) for index in range(len(card.conditions)))
        for index, effect in enumerate(card.source.effects):
            if not isinstance(effect, SentenceEffect):
                claims.append(EffectMatters(prover, card, index))
            elif of_sentences:
                claims += of_sentences.of_entry(card, index)
        found.append(Subject(card.name, card.source.card.id, claims, card.source.card))
    found.append(Subject("Singularity", "singularity", [IsReached(prover, SINGULARITY, "the Singularity")]))
    for index, (track, name) in enumerate(
        zip(engine.rules.settings.tracks, engine.looks.catastrophes, strict=True)
    ):
        found.append(Subject(name, f"{track}-catastrophe", [IsReached(prover, 1 << index, name)]))
    return found


class IsPlayed(BoardClaim):
    def __init__(self, prover: Prover, card: DealtCard) -> None:
        self.prover, self.card = prover, card
        self.key, self.statement = "played", f"{card.name} is played"
        self.place = card.source.card.place_of("name")
        script = prover.engine.script
        self.is_general = bool(script and script.is_conditional(card.number))

    def candidates(self, effort: Effort) -> Records:
        prover, card = self.prover, self.card
        prover.check_deal()
        if prover.surveyed:
            prover.check_reach(card)
        # A game that goes on makes the better example.
        for and_go_on in (True, False):
            yield from prover.quickly(partial(Played, card=card, and_go_on=and_go_on), effort, self)
        prover.survey()
        prover.check_reach(card)
        yield from prover.thoroughly(
            Played(prover.reach, card, and_go_on=False), effort, self, no_order_plays(card)
        )

    def is_shown_by(self, state: State[Any]) -> bool:
        game = _own(state)
        return self.card.name in cards_played(game.facts()) and not (game.is_endless or game.game.overrides)


class BlocksAlone(BoardClaim):
    """The record ends with the card in the hand of the seat to move."""

    optional = True

    def __init__(self, prover: Prover, card: DealtCard, index: int) -> None:
        self.prover, self.card, self.condition = prover, card, card.conditions[index]
        self.wanted = markup.plain(self.condition.requirement.phrase())
        self.key, self.place = f"requirement-{index + 1}", self.condition.requirement.place
        self.statement = f"{card.name} is blocked only for want of {self.wanted}"

    def candidates(self, effort: Effort) -> Records:
        prover, card = self.prover, self.card
        lenient = prover.rules.without(card, self.condition.requirement)
        goal = partial(Blocked, card=card, unmet=self.condition, lenient=lenient)
        yield from prover.quickly(goal, effort, self)
        implied = Impossible(f"the need for {self.wanted} is never all that blocks it", "it can be left out")
        if prover.is_exact and refutation.never_alone(prover.first_reach, card, self.condition):
            raise implied
        yield from prover.thoroughly(goal(prover.first_reach), effort, self, implied)

    def is_shown_by(self, state: State[Any]) -> bool:
        def can_play(game: State[Any]) -> bool:
            return any(
                move[0] == self.card.number for seat in game.to_move for move in game.legal_moves(seat)
            )

        # The same position, not the same moves: under lenient rules the world might have played the card.
        lenient = _own(state).copy()
        lenient.board = lenient.board.under(self.prover.rules.without(self.card, self.condition.requirement))
        return can_play(lenient) and not can_play(state)

    def evidence(self, state: State[Any]) -> str:
        name, reason = self.card.name, why_not(_own(state).board, self.card)
        return f"It is the turn of seat {state.to_move[0]}, who holds {name} but cannot play it: it {reason}."


class EffectMatters(BoardClaim):
    def __init__(self, prover: Prover, card: DealtCard, index: int) -> None:
        self.prover, self.card = prover, card
        self.effect: Effect = card.source.effects[index]
        self.sentence = markup.plain(self.effect.sentence())
        self.key, self.place = f"effect-{index + 1}", self.effect.place
        self.statement = f'the effect of {card.name} matters ("{self.sentence}")'
        self.twin = self._without_effect

    def _without_effect(self, game: SingularityGame) -> SingularityGame:
        return game.under(self.plain)

    @cached_property
    def plain(self) -> Rules:
        return self.prover.rules.without(self.card, self.effect)

    def candidates(self, effort: Effort) -> Records:
        prover, card = self.prover, self.card
        goal = partial(Matters, card=card, effect=self.effect, plain=self.plain)
        yield from prover.quickly(goal, effort, self)
        prover.survey()
        plain = self.plain.cards[card.number]
        if proof := refutation.never_matters(prover.reach, card, self.effect, plain):
            raise proof
        reason = f'its effect "{self.sentence}" never matters: every game goes the same way without it'
        idle = Impossible(reason, "remove the effect, or change it or what the card requires")
        yield from prover.thoroughly(goal(prover.reach), effort, self, idle)

    def is_shown_by(self, state: State[Any]) -> bool:
        game = _own(state)
        if game.game.script:
            return bool(first_difference(game, self._without_effect(game.game)))
        other = SingularityState(game.game.under(self.plain), game.opening_deck)
        try:
            for entry in state.record()["moves"]:
                other.apply_recorded(entry)
        except IllegalMove:
            return True
        return other.result() != state.result()

    def evidence(self, state: State[Any]) -> str:
        game = _own(state)
        difference = first_difference(game, self._without_effect(game.game))
        return f"Without it, {difference}." if difference else ""


class IsReached(BoardClaim):
    def __init__(self, prover: Prover, ending: int, name: str) -> None:
        self.prover, self.ending, self.name = prover, ending, name
        self.key, self.statement = "reached", f"the end is {name}"
        document = prover.engine.deck.document
        self.place = document.key_place("rules" if "rules" in document else "cards")

    def candidates(self, effort: Effort) -> Records:
        prover = self.prover
        prover.check_deal()
        yield from prover.quickly(partial(Ends, ending=self.ending), effort, self)
        prover.survey()
        if proof := refutation.never_ends_so(prover.reach, self.ending, self.name):
            raise proof
        reason = f"in every order of play, the game ends otherwise or the cards run out before {self.name}"
        never = Impossible(reason, "change the target, or the balance of the cards' points")
        yield from prover.thoroughly(Ends(prover.reach, self.ending), effort, self, never)

    def is_shown_by(self, state: State[Any]) -> bool:
        return bool(_own(state).ending & self.ending)


def _own(state: State[Any]) -> SingularityState:
    assert isinstance(state, SingularityState)
    return state
