"""Which card, if any, each move puts to use."""

from typing import NamedTuple

from deckforge.rules.compiling.program import Program
from deckforge.rules.planning.playout import chosen_card
from deckforge.rules.running.machine import Machine
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.steps import Alternative, DoText, Perform

PLAY, TAKE, ABILITY = "play", "take", "ability"


class CardUse(NamedTuple):
    how: str
    kind: int


class CardUses:
    def __init__(self, program: Program) -> None:
        self._program, self._kinds = program, program.numbering.kinds
        self._labels = _labels_of_playing(program.numbering.tree)
        zones = program.numbering.zones
        self._is_market = [
            zone is not None and zone.seen_by == "everyone" and not (zone.is_personal or zone.is_in_play)
            for zone in zones
        ]
        self._is_hand = [zone is not None and zone.is_personal and not zone.is_in_play for zone in zones]

    def of(self, machine: Machine) -> list[CardUse | None]:
        """One for each move."""
        assert machine.question
        number, seat, options, may_stop = machine.question
        question = self._program.questions[number]
        reacting = machine.running[-1] if machine.running else (0, None)
        place = machine.locations[reacting[0]]
        if may_stop and reacting[1] and self._is_hand[place] and machine.zone_seats[place] == seat:
            return [*[CardUse(PLAY, self._kinds[reacting[0]])] * len(options), None]
        found: list[CardUse | None] = [None] * (len(options) + may_stop)
        for index, option in enumerate(options):
            if card := chosen_card(machine, index):
                offer, place = question.offers[option[0] if question.is_menu else 0], machine.locations[card]
                if offer.sort == "ability":
                    found[index] = CardUse(ABILITY, self._kinds[card])
                elif self._is_market[place]:
                    found[index] = CardUse(TAKE, self._kinds[card])
                elif self._is_hand[place] and (offer.label in self._labels or not self._labels):
                    found[index] = CardUse(PLAY, self._kinds[card])
        return found


def _labels_of_playing(tree: GameTree) -> set[str]:
    """Those of the moves that do a card's text or play it. With none, any choice from a hand is a play."""
    words = {
        word
        for word in tree.words
        if word.verb == "play" or any(isinstance(n, DoText) for n in walk(word.body))
    }
    named = (node for node in tree.nodes if isinstance(node, Alternative) and node.is_named)
    return {word.verb for word in words} | {
        each.label
        for each in named
        if any(isinstance(n, Perform) and n.word in words for n in walk(each.body))
    }
