"""All the sentences of a deck: when they have something to say, and a machine to run them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from deckforge.deck import markup
from deckforge.engine.chance import Chance
from deckforge.engine.events import Seat
from deckforge.engine.game import BadSetup, MalformedMove
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.cards import CardRules, Kind
from deckforge.games.singularity.memory import SentenceMemory
from deckforge.games.singularity.powers import Powers
from deckforge.games.singularity.rules import NO_TARGET, Move, Rules, members
from deckforge.games.singularity.sentences.bounds import powers_of
from deckforge.games.singularity.sentences.machine import MOMENTS, SentenceMachine
from deckforge.games.singularity.sentences.position import Compiled
from deckforge.games.singularity.sentences.terms import Terms
from deckforge.games.singularity.sentences.words import compile_sentences
from deckforge.rules.compiling.survey import leading
from deckforge.rules.running.luck import RecordedLuck
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import CardKind, GameTree
from deckforge.rules.tree.steps import (
    Cost,
    Lately,
    Modifier,
    Occasion,
    Perform,
    Prohibition,
    Require,
    Trigger,
)
from deckforge.rules.tree.values import IsKind, Pile


class Script:
    """Most turns concern no sentence, and the sets of bits here let those go by without a machine."""

    def __init__(self, tree: GameTree, terms: Terms, dealt: Sequence[CardRules]) -> None:
        self.tree, self.terms, self.dealt = tree, terms, dealt
        self.cards = tree.cards[: len(dealt)]
        self._compiled: dict[tuple[int, bool], Compiled] = {}
        nodes = [list(walk((card.steps, card.abilities))) for card in self.cards]

        def having(test: Any) -> int:
            return sum(1 << number for number, own in enumerate(nodes) if any(map(test, own)))

        self.speaking = having(bool)
        """The cards that have sentences."""
        self.peeking = having(self._peeks)
        """Those whose doings depend on hidden cards."""
        self._lasting = sum(1 << number for number, card in enumerate(self.cards) if card.abilities)
        self._forbidding = having(lambda node: isinstance(node, Prohibition | Require | Cost))
        restless = having(lambda node: isinstance(node, Modifier)) | having(self._watching(terms.need))
        self._hearing = {
            moment: restless | having(lambda node, occasion=occasion: _is_set_off(node, occasion))
            for moment, occasion in MOMENTS.items()
        }
        self._hearing["draw"] = restless
        self._hears_all_plays = bool(having(lambda node: isinstance(node, Lately))) or any(
            zone is not terms.table for card in self.cards for own in card.abilities for zone in own.zones
        )
        watches_moves = having(lambda node: _is_set_off(node, Occasion("move")))
        self._hears_all_draws = bool(having(self._watching(terms.draw)) or watches_moves)

    @cached_property
    def powers(self) -> list[Powers]:
        return powers_of(self.terms, self.cards)

    def spoken_of(self, number: int) -> list[int]:
        """Each card that its sentences name, and each kind of card, as bits."""
        card, dealt = self.cards[number], len(self.cards)
        tests = (node for node in walk((card.steps, card.abilities)) if isinstance(node, IsKind))
        return [sum(1 << kind for kind in test.kinds if kind < dealt) for test in tests]

    def is_conditional(self, number: int) -> bool:
        """Whether a sentence of its own may keep it from being played."""
        return bool(leading(self.cards[number].steps))

    def with_cards(self, cards: Sequence[CardKind]) -> "Script":
        return Script(replace(self.tree, cards=list(cards)), self.terms, self.dealt)

    def hears_play(self, board: Board, memory: SentenceMemory, play: Move) -> bool:
        """`board` is from before it."""
        return bool(
            self.speaking >> play[0] & 1
            or _on_table(board) & self._lasting
            or min(memory.granted) < 0  # A Ban could then take a track below 0.
            or self._is_stirred(memory)
        )

    def hears(self, moment: str, board: Board, memory: SentenceMemory) -> bool:
        if moment == "draw" and self._hears_all_draws:
            return True
        return self._is_stirred(memory) or bool((cards := self._hearing[moment]) and cards & _on_table(board))

    def may_forbid(self, board: Board, memory: SentenceMemory, plays: Iterable[Move]) -> bool:
        if not self._forbidding:
            return False
        concerned = _on_table(board) | sum({1 << play[0] for play in plays})
        return bool(concerned & self._forbidding) or self._is_stirred(memory)

    def may_change_board(self, board: Board, memory: SentenceMemory, number: int | None) -> bool:
        """Whether sentences could move the tracks as this card is played, or with None on an answer."""
        if number is None:
            return bool(self._meddling)
        is_meddling = self._meddling & (1 << number | _on_table(board) & self._lasting)
        return (
            bool(is_meddling)
            or min(memory.granted) < 0
            or self._is_stirred(memory)
            or self._any_acts_unplayed
        )

    @cached_property
    def _meddling(self) -> int:
        return sum(1 << number for number, powers in enumerate(self.powers) if powers.changes_board)

    @cached_property
    def _any_acts_unplayed(self) -> bool:
        return any(powers.acts_unplayed for powers in self.powers)

    def is_foreseeable(self, board: Board, play: Move) -> bool:
        """Whether hidden cards have no part in what it does."""
        own = 1 << play[0] if play[0] > NO_TARGET else 0
        return not (_on_table(board) | own) & self.peeking

    def in_force(self, board: Board, memory: SentenceMemory) -> list[str]:
        """The sentences that last, in card markup."""
        counting = [
            *members(board.active | (board.banned if board.rules.keeps_banned_effects else 0)),
            *board.ban_cards,
        ]
        own = [(number, each.citation.text) for number in counting for each in self.cards[number].abilities]
        passing = [each.code.citation.text for each in memory.lasting]
        return [
            *map(
                markup.escape,
                [*(f"{self.cards[n].name}: {text}" for n, text in dict.fromkeys(own)), *passing],
            )
        ]

    def machine(
        self,
        board: Board,
        memory: SentenceMemory,
        hands: Sequence[Sequence[int]],
        deck: Sequence[int],
        seated: tuple[int, ...],
        active: Seat,
        rounds: int,
    ) -> SentenceMachine:
        machine = SentenceMachine(self._for_table(len(hands), board.rules), board, memory)
        machine.set_out(hands, deck, seated, active, rounds)
        return machine

    def luck_in(self, entry: Mapping[str, Any], rules: Rules, players: int) -> Chance:
        """The `shuffles` and `rolls` of a recorded move. Raises MalformedMove."""
        try:
            return RecordedLuck(self._for_table(players, rules).program.numbering, entry)
        except BadSetup as fault:
            raise MalformedMove(fault.message, fault.hint, str(fault.path[0])) from None

    def _for_table(self, players: int, rules: Rules) -> Compiled:
        if (key := (players, rules.keeps_banned_effects)) not in self._compiled:
            technologies = sum(each.kind is Kind.TECHNOLOGY for each in self.dealt)
            decrees = technologies if any(powers.bans for powers in self.powers) else 0
            self._compiled[key] = compile_sentences(self.tree, self.terms, len(self.dealt), decrees, *key)
        return self._compiled[key]

    def _is_stirred(self, memory: SentenceMemory) -> bool:
        return bool(memory.lasting or memory.marks or self._hears_all_plays)

    def _watching(self, word: object) -> Any:
        return lambda node: isinstance(node, Trigger | Prohibition | Lately) and node.occasion.of is word

    def _peeks(self, node: object) -> bool:
        if isinstance(node, Perform):
            return node.word is self.terms.play
        return isinstance(node, Pile) and node.zone in (self.terms.deck, self.terms.hand)


def _is_set_off(node: object, occasion: Occasion) -> bool:
    return isinstance(node, Trigger) and node.occasion == occasion


def _on_table(board: Board) -> int:
    cards = board.active | board.banned
    for ban, _ in board.bans:
        cards |= 1 << ban
    return cards
